//! Reads boards as people write them.
//!
//! [`text`] makes the text plain ASCII. If it is wholly boards, with their sizes and titles,
//! [`parse`] reads every line of it. Otherwise [`find`] looks for boards in it, has the parser read
//! each one, and says on which lines they are.

mod find;
mod outcome;
mod parse;
mod text;

use super::Board;
use crate::prelude::*;
use crate::{Error, ErrorKind, Message};
use core::ops::RangeInclusive;
use core::str::FromStr;
use outcome::{Budget, Report, report};

/// The longest text that is read: 64 MiB.
pub const MAX_TEXT_BYTES: usize = 64 << 20;

/// The way in which a board was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize), serde(rename_all = "lowercase"))]
pub enum Form {
    /// `12-21`
    Notation,
    /// Lines of digits.
    Digits,
    /// Lines of slashes.
    Picture,
    /// `["/\\", "\\/"]`
    Strings,
    /// `[['/', '\\'], ['\\', '/']]`
    Characters,
    /// `[[1, 2], [2, 1]]`
    Numbers,
}

/// A board that was read from a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The board.
    pub board: Board,
    /// How it was written.
    pub form: Form,
    /// The lines on which it was found, from 1. It is `None` if the text is wholly boards.
    pub lines: Option<RangeInclusive<usize>>,
    /// The options of the link, tag or fenced block that held it. They have not been checked.
    pub options: Vec<(String, String)>,
}

/// Every board in `text`; there is at least one. docs/formats.md lists the forms and limits.
pub fn read(text: &str) -> Result<Vec<Reading>, Error> {
    let (readings, error) = read_possible(text);
    error.map_or(Ok(readings), Err)
}

/// The board in `text`. It is an error if there are several.
pub fn read_one(text: &str) -> Result<Board, Error> {
    only_one(read(text)?).map(|reading| reading.board)
}

/// What [`read`] gives. With an error come the boards that the text may hold, to pick from.
pub fn read_possible(text: &str) -> (Vec<Reading>, Option<Error>) {
    read_within(text, &mut Budget::default()).unwrap_or_else(|error| (Vec::new(), Some(error)))
}

/// Refuses a text of `len` bytes if that is over [`MAX_TEXT_BYTES`]. Call it before loading one.
pub fn check_text_len(len: u64) -> Result<(), Error> {
    if len > MAX_TEXT_BYTES as u64 {
        return Err(Error::new(ErrorKind::Limit, Message::new("text-too-long")));
    }
    Ok(())
}

fn read_within(text: &str, budget: &mut Budget) -> Result<Report, Error> {
    check_text_len(text.len() as u64)?;
    let plain = text::plain(text)?;
    if let Some(parsed) = parse::whole_text(&plain, budget) {
        return Ok(report(parsed, &plain, text, false));
    }
    let mut copy = text::with_room_for(&plain)?;
    copy.push_str(&plain);
    let found = find::boards(&mut copy, budget);
    Ok(report(found, &copy, text, true))
}

pub(super) fn only_one(mut readings: Vec<Reading>) -> Result<Reading, Error> {
    if readings.len() != 1 {
        let message = Message::new("text-several-boards").with("count", readings.len());
        return Err(Error::new(ErrorKind::Board, message));
    }
    Ok(readings.remove(0))
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        read_one(text)
    }
}
