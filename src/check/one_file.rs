//! A solution and a batch as one file, which a person compiles and runs for the page.

use super::run::END;
use super::{Checker, Fault, Language, Parts, Run, SECONDS_A_BOARD, batch_text};
use crate::{Error, ErrorKind, Message};
use std::hash::{DefaultHasher, Hash, Hasher};

const LABEL_START: &str = "answers-";

/// A solution and a batch as one file for any compiler. It prints its answers as one line.
pub struct OneFile {
    /// The file.
    pub text: String,
    language: &'static Language,
    /// What its line starts with. Other code or other boards get another.
    label: String,
    boards: usize,
}

fn refusal(message: Message) -> Error {
    Error::new(ErrorKind::Option, message)
}

impl OneFile {
    /// Wraps the checker's batch, and code in a language that has a [`Language::one_file`].
    pub fn new(
        checker: &mut Checker,
        language: &'static Language,
        code: &str,
    ) -> Result<Self, Fault> {
        let code = checker.prepare(language, code);
        let boards = checker.batch();
        let mut hasher = DefaultHasher::new();
        (&code, batch_text(boards)).hash(&mut hasher);
        let label = format!("{LABEL_START}{}:", hasher.finish() as u32);

        let parts =
            Parts { code: &code, helpers: &[], seconds: SECONDS_A_BOARD, label: &label, boards };
        let mut files = (language.wrap)(&parts)?;
        Ok(Self { text: files.swap_remove(0).text, language, label, boards: boards.len() })
    }

    /// Finds the file's line in what was pasted, which a terminal may have broken up.
    pub fn read(&self, pasted: &str) -> Result<Run, Error> {
        let joined = pasted.replace(['\r', '\n'], "");
        let Some((_, line)) = joined.rsplit_once(&self.label) else {
            let is_another = joined.contains(LABEL_START);
            let id = if is_another { "verdict-line-from-other-file" } else { "verdict-no-line" };
            return Err(refusal(Message::new(id)));
        };
        let (mut run, has_ended) = Run::read(line);
        if !has_ended {
            // Go and Rust cannot go on after some crashes, and print only their own report.
            run.fault = self.language.read_crash(pasted);
        }
        if run.fault.is_some() || has_ended && run.counts.len() == self.boards {
            return Ok(run);
        }
        let message = Message::new("verdict-line-cut-short").with("found", run.counts.len());
        Err(refusal(message.with("expected", self.boards).with("end", END)))
    }
}
