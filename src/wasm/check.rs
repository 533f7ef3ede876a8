//! The checker's bindings, which are built apart from the others. Boards and answers cross as the
//! texts that the harnesses read and write.

use crate::check::{self, OneFile, Run, Subject, Variable, batch_text};
use crate::lesson::Language;
use crate::{Board, Regions};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

type Result<T> = std::result::Result<T, JsValue>;

fn to_js(value: &impl Serialize) -> Result<JsValue> {
    Ok(serde_wasm_bindgen::to_value(value)?)
}

/// A verdict with all its words.
#[derive(Serialize, Tsify)]
struct FullVerdict {
    passed: bool,
    boards: usize,
    board: Option<String>,
    /// The board as a list of strings.
    literal: Option<String>,
    /// The region of each of its triangles.
    labels: Vec<u32>,
    expected: Option<f64>,
    got: Option<f64>,
    error: Option<String>,
    line: Option<usize>,
    mistake: Option<String>,
    lesson: String,
    headline: String,
    notes: Vec<String>,
    text: String,
}

#[wasm_bindgen]
pub struct Checker {
    inner: check::Checker,
    file: Option<OneFile>,
}

#[wasm_bindgen]
impl Checker {
    #[wasm_bindgen(constructor)]
    pub fn new(is_one_file: bool) -> Self {
        let subject = if is_one_file { Subject::OneFile } else { Subject::Function };
        Self { inner: check::Checker::new(subject), file: None }
    }

    /// Empty when the check is over.
    pub fn batch(&self) -> String {
        batch_text(self.inner.batch())
    }

    #[wasm_bindgen(js_name = batchSize)]
    pub fn batch_size(&self) -> usize {
        self.inner.batch().len()
    }

    pub fn tried(&self) -> usize {
        self.inner.tried()
    }

    pub fn take(&mut self, answers: &str) {
        self.inner.take(Run::read(answers).0);
    }

    /// The batch and some C++ or Java as one file.
    pub fn file(&mut self, is_java: bool, code: &str) -> Result<String> {
        let language = if is_java { Language::Java } else { Language::Cpp };
        Ok(self.file.insert(OneFile::new(language, code, self.inner.batch())?).text.clone())
    }

    /// Takes the line that the last file printed, once.
    #[wasm_bindgen(js_name = takeLine)]
    pub fn take_line(&mut self, pasted: &str) -> Result<()> {
        if let Some(file) = &self.file {
            self.inner.take(file.read(pasted)?);
            self.file = None;
        }
        Ok(())
    }

    /// Says at which line the code hangs on the failing board.
    #[wasm_bindgen(js_name = placeFault)]
    pub fn place_fault(&mut self, line: usize) {
        if let Some((_, fault)) = self.inner.fault_mut() {
            fault.line = Some(line);
        }
    }

    #[wasm_bindgen(unchecked_return_type = "FullVerdict")]
    pub fn verdict(&self) -> Result<JsValue> {
        let verdict = self.inner.verdict();
        to_js(&FullVerdict {
            text: verdict.to_string(),
            lesson: verdict.lesson().into(),
            passed: verdict.passed,
            boards: verdict.boards,
            board: verdict.board.as_ref().map(Board::to_string),
            literal: verdict.board.as_ref().map(Board::to_literal),
            labels: verdict.board.map_or(Vec::new(), |board| Regions::new(board).triangle_labels()),
            expected: verdict.expected.map(|count| count as f64),
            got: verdict.got.map(|count| count as f64),
            error: verdict.error,
            line: verdict.line,
            mistake: verdict.mistake.map(|method| method.name.into()),
            headline: verdict.headline,
            notes: verdict.notes,
        })
    }
}

/// A board on which a variable's value shows how the code numbers its pieces, as a batch.
#[wasm_bindgen]
pub fn probe() -> String {
    batch_text(&[Variable::probe()])
}

/// The code gave `got` for a square board of `cells`. Each variable is three strings: its name,
/// its value there, and its value on the probe board.
#[wasm_bindgen(unchecked_return_type = "Grouping[]")]
pub fn groupings(cells: Vec<u8>, got: f64, variables: Vec<String>) -> Result<JsValue> {
    let side = cells.len().isqrt();
    let variables = variables.as_chunks().0.iter();
    let variables: Vec<_> =
        variables.map(|[name, value, on_probe]| Variable { name, value, on_probe }).collect();
    to_js(&check::groupings(&Board::from_digits(side, side, cells)?, got as i64, &variables))
}
