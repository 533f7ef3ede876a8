//! The ways in which code gives no count.

use crate::{Message, MessageValue};

const MAX_QUOTED_CHARS: usize = 300;

/// What sort of thing kept the code from giving a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// It did not compile, threw, crashed, or gave something that is not a whole number.
    Error,
    /// It took too long.
    Hang,
    /// It used up a stack that may be smaller than a judge's.
    Stack,
    /// It used too much memory.
    Memory,
    /// This machine or page lacks something that it needs. The code is not to blame.
    Lacking,
}

/// Why code gave no count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// What sort of fault it is.
    pub kind: FaultKind,
    /// Where in the code's own file, counted from 1.
    pub line: Option<usize>,
    /// What happened.
    pub message: Message,
}

/// Text that the code may have written, cut short and made one harmless line.
pub fn quoted(text: &str) -> String {
    let harmless = |char: char| if char.is_control() { ' ' } else { char };
    text.trim().chars().take(MAX_QUOTED_CHARS).map(harmless).collect()
}

/// A message that is the same in every language.
pub(super) fn as_written(text: impl Into<String>) -> Message {
    Message::new("verdict-as-written").with("text", text.into())
}

impl Fault {
    /// An error of the code's, in our words.
    pub fn error(message: Message) -> Self {
        Self { kind: FaultKind::Error, line: None, message }
    }

    /// An error in the words of the code's own compiler or interpreter.
    pub fn reported(text: &str) -> Self {
        Self::error(as_written(quoted(text)))
    }

    /// A reason why the code cannot be run here.
    pub fn lacking(message: Message) -> Self {
        Self { kind: FaultKind::Lacking, line: None, message }
    }

    /// The code passed the time limit.
    pub fn out_of_time() -> Self {
        Self { kind: FaultKind::Hang, line: None, message: Message::new("verdict-out-of-time") }
    }

    /// The code passed the memory limit.
    pub fn out_of_memory() -> Self {
        Self { kind: FaultKind::Memory, line: None, message: Message::new("verdict-out-of-memory") }
    }

    /// This fault, at a line of the code.
    pub fn at(self, line: Option<usize>) -> Self {
        Self { line, ..self }
    }

    /// What the compiler or interpreter wrote, if the fault is in its words.
    pub(super) fn report(&self) -> Option<&str> {
        match &self.message.values[..] {
            [("text", MessageValue::Text(text))] => Some(text),
            _ => None,
        }
    }

    /// The message with its line.
    pub(crate) fn placed(&self) -> Message {
        let reason = self.message.clone();
        match self.line {
            Some(line) => Message::new("verdict-at-line").with("line", line).with("reason", reason),
            None => reason,
        }
    }

    /// Reads a fault as a harness writes it: a mark, the line, a space and a text.
    pub(super) fn read(written: &str) -> Option<Self> {
        let (mark, rest) = written.split_at_checked(1)?;
        let (line, text) = rest.split_once(' ')?;
        let (word, name) = text.split_once(' ').unwrap_or((text, ""));
        let named = |id| Message::new(id).with("name", quoted(name));
        let fault = match (mark, word) {
            ("!", _) => Self::reported(text),
            ("^", _) => Self { kind: FaultKind::Stack, ..Self::reported(text) },
            ("?", _) => Self::out_of_time(),
            ("%", _) => Self::out_of_memory(),
            ("~", "function") => Self::lacking(Message::new("verdict-no-function")),
            ("~", "input") => Self::lacking(Message::new("verdict-reads-input")),
            ("~", "package") => Self::lacking(named("verdict-lacks-package")),
            ("~", "newer") => Self::lacking(named("verdict-lacks-version")),
            ("~", "feature") => Self::lacking(named("verdict-lacks-feature")),
            ("~", _) => Self::lacking(named("verdict-lacks-module")),
            ("&", "returned") => Self::error(named("verdict-not-a-count")),
            ("&", "exception") => Self::error(named("verdict-exception")),
            ("&", "exit") => Self::error(Message::new("verdict-exits")),
            ("&", "constructor") => Self::error(named("verdict-constructor")),
            ("&", "parameter") => Self::error(Message::new("verdict-java-parameter")),
            ("&", _) => Self::of_crash(word),
            _ => return None,
        };
        Some(fault.at(line.parse().ok().filter(|&line| line > 0)))
    }

    /// A crash, by the address sanitizer's name for it.
    pub(super) fn of_crash(name: &str) -> Self {
        Self::error(match name {
            "rss-limit-exceeded" | "out-of-memory" => return Self::out_of_memory(),
            "stack-overflow" => Message::new("verdict-stack-overflow"),
            "ABRT" | "ILL" | "TRAP" => Message::new("verdict-aborted"),
            "FPE" => Message::new("verdict-division-by-zero"),
            "SEGV" | "BUS" => Message::new("verdict-segmentation-fault"),
            _ => Message::new("verdict-sanitizer").with("name", quoted(name)),
        })
    }
}
