//! The checker's bindings, which are built apart from the others. Boards and answers cross as the
//! texts that the harnesses read and write.

use crate::check::class::{self, Row};
use crate::check::{
    self, LANGUAGES, Language, OneFile, Outcome, Run, Subject, Variable, Verdict, batch_text,
};
use crate::{Board, Message, Regions};
use js_sys::Function;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

type Result<T> = std::result::Result<T, JsValue>;

fn to_js(value: &impl Serialize) -> Result<JsValue> {
    Ok(serde_wasm_bindgen::to_value(value)?)
}

/// Only JavaScript has the sentences, so it lends a function that puts a message into words.
fn in_words(words: &Function) -> impl Fn(&Message) -> String {
    |message| {
        let text = to_js(message).and_then(|message| words.call1(&JsValue::NULL, &message));
        text.ok().and_then(|text| text.as_string()).unwrap_or_default()
    }
}

fn language_named(name: &str) -> Result<&'static Language> {
    Language::named(name).ok_or_else(|| JsError::new(name).into())
}

/// A verdict, with its board in the forms that a page needs.
#[derive(Serialize, Tsify)]
struct FullVerdict {
    outcome: Outcome,
    boards: usize,
    board: Option<String>,
    /// The board as a list of strings.
    literal: Option<String>,
    /// The region of each of its triangles.
    labels: Vec<u32>,
    expected: Option<f64>,
    got: Option<f64>,
    error: Option<Message>,
    line: Option<usize>,
    mistake: Option<String>,
    lesson: String,
    headline: Message,
    /// What was found, and then how the code was run.
    notes: Vec<Message>,
}

impl From<Verdict> for FullVerdict {
    fn from(verdict: Verdict) -> Self {
        Self {
            lesson: verdict.lesson().into(),
            outcome: verdict.outcome,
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
            notes: [verdict.notes, verdict.remarks].concat(),
        }
    }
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

    /// Shows the checker the code, and gives the text to run.
    pub fn prepare(&mut self, language: &str, code: &str) -> Result<String> {
        Ok(self.inner.prepare(language_named(language)?, code))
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

    /// The batch and code in a compiled language, as one file.
    pub fn file(&mut self, language: &str, code: &str) -> Result<String> {
        let file = OneFile::new(&mut self.inner, language_named(language)?, code)?;
        Ok(self.file.insert(file).text.clone())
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
        self.inner.place_fault(line);
    }

    #[wasm_bindgen(unchecked_return_type = "FullVerdict")]
    pub fn verdict(&self) -> Result<JsValue> {
        to_js(&FullVerdict::from(self.inner.verdict()))
    }

    /// The verdict as the command's `--json` prints it.
    pub fn record(
        &self,
        #[wasm_bindgen(unchecked_param_type = "(message: Message) => string")] words: &Function,
    ) -> Result<JsValue> {
        let record = self.inner.verdict().record(&in_words(words));
        Ok(record.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
    }

    /// The verdict as the command prints it.
    pub fn text(
        &self,
        #[wasm_bindgen(unchecked_param_type = "(message: Message) => string")] words: &Function,
    ) -> String {
        self.inner.verdict().text(&in_words(words))
    }
}

/// What a page needs of a row of the table of languages.
#[derive(Serialize, Tsify)]
struct LanguageRow {
    name: &'static str,
    title: &'static str,
    extensions: Vec<&'static str>,
    listing: &'static str,
    /// The name to save the one file under, and the command that runs it.
    #[serde(rename = "oneFile")]
    one_file: Option<(&'static str, &'static str)>,
}

#[wasm_bindgen(js_name = checkedLanguages, unchecked_return_type = "LanguageRow[]")]
pub fn checked_languages() -> Result<JsValue> {
    let rows = LANGUAGES.map(|language| LanguageRow {
        name: language.name,
        title: language.title,
        extensions: language.extensions.to_vec(),
        listing: language.listing,
        one_file: language.one_file.as_ref().map(|file| (file.name, file.command)),
    });
    to_js(&rows)
}

/// The name of a file's language, or else why it cannot be checked. A paste has no `name`.
#[wasm_bindgen(js_name = languageOf, unchecked_return_type = "string | Message")]
pub fn language_of(name: &str, code: &str) -> Result<JsValue> {
    match Language::of_file(name, code) {
        Ok(language) => Ok(language.name.into()),
        Err(fault) => to_js(&fault.message),
    }
}

/// The verdicts on a class's files.
#[wasm_bindgen]
#[derive(Default)]
pub struct ClassTable {
    rows: Vec<Row>,
}

#[wasm_bindgen]
impl ClassTable {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file's row, and gives its time ratio. `listing` has checked our listing.
    pub fn add(
        &mut self,
        file: String,
        language: &str,
        checker: &Checker,
        listing: &Checker,
    ) -> Option<f64> {
        let (language, verdict) = (Language::named(language), checker.inner.verdict());
        let mut row = Row { file, language, verdict, time_ratio: None };
        row.time_against(listing.inner.verdict().time);
        let time_ratio = row.time_ratio;
        self.rows.push(row);
        time_ratio
    }

    #[wasm_bindgen(unchecked_return_type = "Message[]")]
    pub fn summary(&self) -> Result<JsValue> {
        to_js(&class::summary(&self.rows))
    }

    pub fn csv(
        &self,
        #[wasm_bindgen(unchecked_param_type = "(message: Message) => string")] words: &Function,
    ) -> String {
        class::csv(&self.rows, &in_words(words))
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
