//! The judge's examples, which the page runs one at a time.

use super::{Result, to_js};
use crate::check::{Run, batch_text};
use crate::{Board, Message, count_regions};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// Those in the statement of LeetCode 959.
const EXAMPLES: [&str; 3] = ["01-10", "01-00", "12-21"];

#[derive(Serialize, Tsify)]
struct Example {
    board: &'static str,
    /// The board as a list of strings.
    literal: String,
    /// The board as a batch.
    rows: String,
    expected: usize,
}

/// What code made of one board.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Answer {
    has_started: bool,
    got: Option<f64>,
    error: Option<Message>,
    line: Option<usize>,
}

#[wasm_bindgen(js_name = judgeExamples, unchecked_return_type = "Example[]")]
pub fn judge_examples() -> Result<JsValue> {
    let example = |notation: &'static str| {
        let board: Board = notation.parse()?;
        let (literal, expected) = (board.to_literal(), count_regions(&board));
        Ok(Example { board: notation, literal, rows: batch_text(&[board]), expected })
    };
    to_js(&EXAMPLES.into_iter().map(example).collect::<Result<Vec<_>>>()?)
}

/// Reads what a harness wrote for a batch of one board.
#[wasm_bindgen(js_name = readAnswer, unchecked_return_type = "Answer")]
pub fn read_answer(text: &str) -> Result<JsValue> {
    let (Run { started, counts, fault, .. }, _) = Run::read(text);
    to_js(&Answer {
        has_started: started,
        got: counts.first().map(|&count| count as f64),
        error: fault.as_ref().map(|fault| fault.placed()),
        line: fault.and_then(|fault| fault.line),
    })
}
