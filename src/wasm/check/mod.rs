//! The checker's bindings, which are built apart from the others. Boards and answers cross as the
//! texts that the harnesses read and write.

mod class;
mod examples;
mod held;
mod languages;

use crate::check::{self, Fault, Language, OneFile, Outcome, Run, Subject, Verdict, batch_text};
use crate::{Board, Message};
use js_sys::Function;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

type Result<T> = std::result::Result<T, JsValue>;

/// The page's own reasons why it cannot check some code. Each may have `$details`.
const PAGE_LACKS: [&str; 6] = [
    "check-sandbox-blocked",
    "check-sandbox-failed",
    "check-python-from-file",
    "check-python-not-loaded",
    "check-class-compiled",
    "check-class-unreadable",
];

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
    /// The board as a batch.
    rows: Option<String>,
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
            rows: verdict.board.map(|board| batch_text(&[board])),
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

/// A one-file program, and how a person runs it.
#[derive(Serialize, Tsify)]
struct ProgramFile {
    /// The language's title.
    language: &'static str,
    name: &'static str,
    command: &'static str,
    text: String,
    boards: usize,
}

#[wasm_bindgen]
pub struct Checker {
    inner: check::Checker,
    language: Option<&'static Language>,
    file: Option<OneFile>,
}

#[wasm_bindgen]
impl Checker {
    #[wasm_bindgen(constructor)]
    pub fn new(is_one_file: bool) -> Self {
        let subject = if is_one_file { Subject::OneFile } else { Subject::Function };
        Self { inner: check::Checker::new(subject), language: None, file: None }
    }

    /// Gives the name of a file's language, or else ends the check with the reason.
    pub fn recognise(&mut self, file: &str, code: &str) -> Option<String> {
        let language = Language::of_file(file, code);
        self.language = language.map_err(|fault| self.inner.refuse(fault)).ok();
        self.language.map(|language| language.name.into())
    }

    /// Shows the checker the code, and gives the text to run. If the code is plainly in a language
    /// that is not run, that ends the check.
    pub fn prepare(&mut self, language: &str, code: &str) -> Result<String> {
        let code = self.inner.prepare(self.language.insert(language_named(language)?), code);
        if let Some(fault) = Language::not_run(&code) {
            self.inner.refuse(fault);
        }
        Ok(code)
    }

    /// Ends the check, for one of the page's own reasons.
    pub fn refuse(&mut self, reason: &str, details: &str) -> Result<()> {
        let id = PAGE_LACKS.into_iter().find(|&id| id == reason).ok_or(JsError::new(reason))?;
        self.inner.refuse(Fault::lacking(Message::new(id).with("details", details)));
        Ok(())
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

    /// The batch and code in a compiled language, as one file. If there can be none, that ends
    /// the check.
    #[wasm_bindgen(unchecked_return_type = "ProgramFile | undefined")]
    pub fn file(&mut self, language: &str, code: &str) -> Result<JsValue> {
        self.prepare(language, code)?;
        let (language, boards) = (language_named(language)?, self.batch_size());
        let Some(usage) = language.one_file.as_ref().filter(|_| boards > 0) else {
            return Ok(JsValue::UNDEFINED);
        };
        match OneFile::new(&mut self.inner, language, code) {
            Ok(file) => to_js(&ProgramFile {
                language: language.title,
                name: usage.name,
                command: usage.command,
                text: self.file.insert(file).text.clone(),
                boards,
            }),
            Err(fault) => {
                self.inner.refuse(fault);
                Ok(JsValue::UNDEFINED)
            }
        }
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
