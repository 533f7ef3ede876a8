//! The one error type.

use crate::Message;
use crate::prelude::*;
use core::fmt;
use core::ops::Deref;

/// A place in a text, counted from 1 in lines and characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(any(feature = "wasm", feature = "check"), derive(serde::Serialize))]
#[cfg_attr(any(feature = "full", feature = "check"), derive(tsify::Tsify))]
pub struct Position {
    /// The line.
    pub line: usize,
    /// The character within the line.
    pub column: usize,
}

/// What sort of thing was refused, for programs to tell errors apart by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    any(feature = "wasm", feature = "check"),
    derive(serde::Serialize),
    serde(rename_all = "lowercase")
)]
#[cfg_attr(any(feature = "full", feature = "check"), derive(tsify::Tsify))]
#[non_exhaustive]
pub enum ErrorKind {
    /// What was given is not one board.
    Board,
    /// A text can be read in more than one way.
    Ambiguous,
    /// Something is past a stated limit.
    Limit,
    /// There is too little memory.
    Memory,
    /// An option or a method is unknown, or has a bad value.
    Option,
}

/// Why an input was refused. Its fields are those of [`ErrorDetails`].
// They are boxed, since each `?` would otherwise be code that copies them all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<ErrorDetails>);

/// What an [`Error`] holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ErrorDetails {
    /// What sort of thing was refused.
    pub kind: ErrorKind,
    /// Why, as data that a program can test or translate.
    pub reason: Message,
    /// The reason in English.
    pub message: String,
    /// Where, if the input was a text and one place in it is at fault.
    pub position: Option<Position>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, reason: Message) -> Self {
        Self(Box::new(ErrorDetails { kind, message: reason.text(), reason, position: None }))
    }

    pub(crate) fn at(mut self, position: Option<Position>) -> Self {
        self.0.position = position;
        self
    }

    /// Its fields, to be moved out.
    pub fn into_details(self) -> ErrorDetails {
        *self.0
    }
}

impl Deref for Error {
    type Target = ErrorDetails;

    fn deref(&self) -> &ErrorDetails {
        &self.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some(Position { line, column }) = self.position else {
            return f.write_str(&self.message);
        };
        let placed = Message::new("error-at").with("line", line).with("column", column);
        placed.with("reason", self.message.as_str()).fmt(f)
    }
}

impl core::error::Error for Error {}
