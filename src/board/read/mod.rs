//! Reads boards as people write them. A wrong board is worse than an error, so a doubt that the
//! rest of the text does not settle is refused.
//!
//! 1. [`text`] turns the text into plain bytes, one for each character.
//! 2. [`sections`] leaves out published answers, and what lies outside Markdown fences.
//! 3. [`lists`] looks in each section for boards written as code, by [`tokens`] and [`list`].
//! 4. Failing that, [`lines`] takes [`titles`] and headers off, and hands the rows to [`digits`]
//!    or [`picture`].
//!
//! Every step puts its cells in a [`grid`], which keeps to the limits.

mod digits;
mod grid;
mod lines;
mod list;
mod lists;
mod picture;
mod sections;
mod text;
mod titles;
mod tokens;

use super::{Board, Cell};
use crate::Error;
use grid::{Grid, Shelf};
use std::str::FromStr;
use text::Fault;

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
    check_text_len(text.len() as u64)?;
    read_plain(text::plain(text)).map_err(|fault| fault.locate(text))
}

/// Refuses a text of `len` bytes if that is over [`MAX_TEXT_BYTES`]. Call it before loading one.
pub fn check_text_len(len: u64) -> Result<(), Error> {
    match len <= MAX_TEXT_BYTES as u64 {
        true => Ok(()),
        false => Err(Error::new("the text is over the limit of 64 MiB")),
    }
}

/// The board in `text`. It is an error if there are several.
pub fn read_one(text: &str) -> Result<Board, Error> {
    match <[Reading; 1]>::try_from(read(text)?) {
        Ok([reading]) => Ok(reading.board),
        Err(all) => Err(Error::new(format!("found several boards ({}), expected one", all.len()))),
    }
}

fn read_plain(mut plain: Vec<u8>) -> Result<Vec<Reading>, Fault> {
    sections::erase_answers(&mut plain);
    let mut shelf = Shelf::default();
    for section in sections::sections(&plain) {
        let before = shelf.readings.len();
        let near_miss = lists::read(section, &mut shelf)?;
        if shelf.readings.len() == before {
            lines::read(section, &mut shelf).map_err(|fault| near_miss.unwrap_or(fault))?;
        }
    }
    if shelf.readings.is_empty() {
        return Err(Fault::new(0, "the board is empty: found no rows, expected some like 12-21"));
    }
    Ok(shelf.readings)
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        read_one(text)
    }
}

impl Board {
    /// A board from strings of `/`, `\` and space, one for each row, with no escapes.
    pub fn from_strings(rows: &[impl AsRef<str>]) -> Result<Self, Error> {
        let mut grid = Grid::default();
        for (number, row) in (1..).zip(rows) {
            let row = row.as_ref();
            let mut add = || {
                for (at, byte) in text::plain_bytes(row).enumerate() {
                    let cell = Cell::from_written(byte);
                    grid.push(at, cell.ok_or(Fault::unexpected(at, "/, \\ or a space"))?)?;
                }
                grid.end_row(grid.row_len().min(grid.cols()))
            };
            add().map_err(|fault| {
                let Error { message, position } = fault.locate(row);
                let column = position.map_or(1, |position| position.column);
                Error::new(format!("row {number}, column {column}: {message}"))
            })?;
        }
        grid.into_board()
    }
}

impl Cell {
    /// The cell for a character of a picture, or for a digit.
    fn from_written(byte: u8) -> Option<Self> {
        match byte {
            b' ' | b'.' | b'0' => Some(Self::Blank),
            b'/' | b'1' => Some(Self::Rising),
            b'\\' | b'2' => Some(Self::Falling),
            _ => None,
        }
    }
}
