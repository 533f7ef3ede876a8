//! Reads boards as people write them: it finds every candidate, and then decides once.
//!
//! 1. [`text`] turns the text into plain bytes, and [`embeds`] unwraps links and tags in them.
//! 2. [`lists`] finds lists by their shape, and [`strings`] reads their quoted rows.
//! 3. [`lines`] finds runs of like lines in what is left, and [`runs`] and [`rows`] read them.
//! 4. [`candidates`] decides among them. What it leaves open is a question.

mod bytes;
mod candidates;
mod embeds;
mod grid;
mod lines;
mod lists;
mod rows;
mod runs;
mod strings;
mod text;

use super::Board;
use crate::{Error, ErrorKind};
use candidates::{Candidate, Candidates, Rank};
use grid::{Fault, refusal};
use std::str::FromStr;

/// The longest text that is read: 64 MiB.
pub const MAX_TEXT_BYTES: usize = 64 << 20;

const NOT_TEXT: &str = "this is not text but a file such as an image or a workbook, or UTF-16 \
                        with no byte-order mark; save the board as UTF-8 text or CSV";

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

/// A board that was found in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The board.
    pub board: Board,
    /// How it was written.
    pub form: Form,
}

/// Every board in `text`; there is at least one. docs/formats.md lists the forms and limits.
pub fn read(text: &str) -> Result<Vec<Reading>, Error> {
    let (readings, error) = read_possible(text);
    error.map_or(Ok(readings), Err)
}

/// The board in `text`. It is an error if there are several.
pub fn read_one(text: &str) -> Result<Board, Error> {
    match <[Reading; 1]>::try_from(read(text)?) {
        Ok([reading]) => Ok(reading.board),
        Err(all) => Err(grid::error(
            ErrorKind::Board,
            &format!("found several boards ({}), expected one", all.len()),
        )),
    }
}

/// What [`read`] gives. With an error come the boards that the text may hold, to pick from.
pub fn read_possible(text: &str) -> (Vec<Reading>, Option<Error>) {
    let (mut readings, mut first_fault) = (Vec::new(), None);
    let mut plain = match check_text_len(text.len() as u64).and_then(|()| text::plain(text)) {
        Ok(plain) => plain,
        Err(error) => return (readings, Some(error)),
    };
    let found = find(&mut plain).map_err(|fault| first_fault = Some(fault));
    for Candidate { form, mut read, .. } in found.unwrap_or_default() {
        let boards = read.as_mut().unwrap_or_else(|fault| &mut fault.boards);
        readings.extend(boards.drain(..).map(|board| Reading { board, form }));
        first_fault = first_fault.or(read.err());
    }
    (readings, first_fault.map(|fault| text::locate(*fault, &plain, text)))
}

/// Refuses a text of `len` bytes if that is over [`MAX_TEXT_BYTES`]. Call it before loading one.
pub fn check_text_len(len: u64) -> Result<(), Error> {
    match len <= MAX_TEXT_BYTES as u64 {
        true => Ok(()),
        false => Err(grid::error(ErrorKind::Limit, "the text is over the limit of 64 MiB")),
    }
}

fn find(plain: &mut [u8]) -> Result<Vec<Candidate>, Fault> {
    if let Some(byte) = plain.iter().find(|&&byte| byte == 0) {
        return Err(refusal(byte, NOT_TEXT));
    }
    embeds::unwrap(plain)?;
    let (mut lists, mut runs) = (Candidates::default(), Candidates::default());
    lists::find(plain, false, &mut lists)?;
    for list in lists.all.iter().filter(|list| list.rank > Rank::Remark) {
        let [start, end] = [list.place.start, list.place.end].map(|at| bytes::offset(plain, at));
        plain[start..end].fill(bytes::LETTER);
    }
    lines::find(plain, &mut runs)?;
    candidates::decide([lists, runs], plain)
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        read_one(text)
    }
}
