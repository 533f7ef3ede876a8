//! Options cross the boundary as names and texts, the way that links and attributes have them.

use super::board::Board;
use super::js::OptionTexts;
use super::{Result, to_js};
use crate::figure::goal::{self, Reach};
use crate::figure::{OPTIONS, Options};
use crate::prelude::*;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const OPTION_TEXT: &str = "export type OptionText = [name: string, text: string | null];";

/// `options`, with each of `texts` set in it.
pub(super) fn with_options(mut options: Options, texts: &OptionTexts) -> Result<Options> {
    for pair in (0..).map_while(|index| texts.get(index)) {
        let (name, text) = (pair.get(0), pair.get(1));
        options.set(&name.unwrap_or_default(), text.as_deref())?;
    }
    Ok(options)
}

/// Each option's name, and whether it is a flag.
#[wasm_bindgen(js_name = optionTable, unchecked_return_type = "[name: string, isFlag: boolean][]")]
pub fn option_table() -> JsValue {
    to_js(&OPTIONS.iter().map(|row| (row.name, row.value.is_empty())).collect::<Vec<_>>())
}

/// Those of `texts` that are not defaults, each as it is always written, in the table's order.
#[wasm_bindgen(js_name = tidyOptions, unchecked_return_type = "[name: string, text: string][]")]
pub fn tidy_options(texts: &OptionTexts) -> Result<JsValue> {
    Ok(to_js(&with_options(Options::default(), texts)?.written().collect::<Vec<_>>()))
}

/// The board that the option `random` asks for. `any_seed` is used if there is no `seed`.
#[wasm_bindgen(js_name = boardOfOptions)]
pub fn board_of_options(texts: &OptionTexts, any_seed: u32) -> Result<Option<Board>> {
    Ok(with_options(Options::default(), texts)?.random_board(any_seed)?.map(Board))
}

/// A board with `goal` regions that differs from `start` in at most `moves` cells, or why there is none.
#[wasm_bindgen(
    js_name = reachGoal,
    unchecked_return_type = r#"{ rows: number; cols: number; cells: Uint8Array } | "never" | "unknown""#
)]
pub fn reach_goal(start: Board, goal: usize, moves: Option<usize>) -> Result<JsValue> {
    match goal::reach(&start.0, goal, moves)? {
        Reach::By(board) => Ok(Board(board).grid()),
        Reach::Never => Ok("never".into()),
        Reach::Unknown => Ok("unknown".into()),
    }
}
