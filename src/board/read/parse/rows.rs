//! Gathers cells into the rows of one board.

use crate::board::MAX_SIDE;
use crate::board::read::Form;
use crate::board::read::outcome::{Found, Parsed, Problem, addresses, check_limit, fault, placed};
use crate::board::scan::{Cut, DIGITS, begins_in, fields, span, until};
use crate::prelude::*;
use crate::{Board, Cell, Error, memory};

/// What the cells are written with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Alphabet {
    Digits,
    Strokes,
}

impl Alphabet {
    /// A row is all digits or has none, since between digits a space could be a blank or a gap.
    pub fn of_row(row: &str) -> Self {
        if begins_in(row, DIGITS) { Self::Digits } else { Self::Strokes }
    }
}

/// The cell for a character of either alphabet. It is arithmetic, so that many are done at once.
pub fn cell(character: u8) -> Cell {
    let is_rising = (character == b'/') | (character == b'1');
    let is_falling = (character == b'\\') | (character == b'2');
    match u8::from(is_rising) + 2 * u8::from(is_falling) {
        0 => Cell::Blank,
        1 => Cell::Rising,
        _ => Cell::Falling,
    }
}

/// Rows of equal length, and perhaps an unfinished one.
pub struct Rows {
    cells: Vec<Cell>,
    rows: usize,
    cols: usize,
    expected_rows: usize,
}

impl Rows {
    /// Memory for `expected_rows` is reserved when the first row ends.
    pub fn new(expected_rows: usize) -> Self {
        Self { cells: Vec::new(), rows: 0, cols: 0, expected_rows: expected_rows.min(MAX_SIDE) }
    }

    pub fn row_len(&self) -> usize {
        self.cells.len() - self.rows * self.cols
    }

    pub fn extend(&mut self, at: &str, cells: impl ExactSizeIterator<Item = Cell>) -> Parsed<()> {
        check_limit(at, self.row_len() + cells.len(), MAX_SIDE, "text-too-many-columns")?;
        self.reserve(at, cells.len())?;
        self.cells.extend(cells);
        Ok(())
    }

    fn reserve(&mut self, at: &str, more: usize) -> Parsed<()> {
        memory::reserve(&mut self.cells, more).map_err(|lack| placed(at, lack.into()))
    }

    /// Refuses `text` unless each of its characters is a cell.
    pub fn check(&self, text: &str, alphabet: Alphabet) -> Parsed<()> {
        let valid = match alphabet {
            Alphabet::Digits => span(text, "012"),
            Alphabet::Strokes => span(text, " ./\\"),
        };
        if valid < text.len() {
            return Err(self.bad_cell(text.after(valid), alphabet, valid));
        }
        Ok(())
    }

    /// The fault of a bad cell that is `ahead` cells on from the last one.
    pub fn bad_cell(&self, at: &str, alphabet: Alphabet, ahead: usize) -> Box<Problem> {
        let id = if alphabet == Alphabet::Digits { "text-bad-digit" } else { "text-bad-stroke" };
        fault(at, id).with("row", self.rows + 1).with("col", self.row_len() + ahead + 1)
    }

    /// Adds a cell for each character.
    pub fn push(&mut self, text: &str, alphabet: Alphabet) -> Parsed<()> {
        self.check(text, alphabet)?;
        self.extend(text, text.bytes().map(cell))
    }

    /// Adds blanks until this row has `width` cells.
    pub fn pad(&mut self, at: &str, width: usize) -> Parsed<()> {
        self.extend(at, (self.row_len()..width).map(|_| Cell::Blank))
    }

    /// Ends the row that was written as `row`.
    pub fn end_row(&mut self, row: &str) -> Parsed<()> {
        let len = self.row_len();
        if len == 0 || (self.rows > 0 && len != self.cols) {
            let id = if len == 0 { "text-empty-row" } else { "text-uneven-row" };
            let problem = fault(row.after(row.len()), id).with("row", self.rows + 1);
            return Err(problem.with("cells", len).with("cols", self.cols));
        }
        if self.rows == 0 {
            self.reserve(row, len * self.expected_rows.saturating_sub(1))?;
        }
        (self.rows, self.cols) = (self.rows + 1, len);
        check_limit(row, self.rows, MAX_SIDE, "text-too-many-rows")
    }

    pub fn into_board(self) -> Result<Board, Error> {
        Board::new(self.rows, self.cols, self.cells)
    }

    /// The board, which was written from the start of `first` to the end of `last`.
    pub fn finish(self, form: Form, first: &str, last: &str) -> Parsed {
        let board = self.into_board().map_err(|error| placed(first, error))?;
        let place = addresses(first).start..addresses(last).end;
        Ok(vec![Found { board, form, place, options: Vec::new() }])
    }
}

/// Digit notation, such as `12-21`.
pub fn notation(text: &str) -> Parsed {
    let width = until(text, "-");
    let mut rows = Rows::new((text.len() + 1) / (width + 1));
    for row in fields(text, "-") {
        rows.push(row, Alphabet::Digits)?;
        rows.end_row(row)?;
    }
    rows.finish(Form::Notation, text, text)
}
