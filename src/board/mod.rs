//! Boards, and the texts that they are written as.
//!
//! Rows and columns count from 0 at the top left; messages for people count them from 1.

mod cell;
// Only the bindings use all of it.
#[cfg_attr(not(feature = "wasm"), allow(dead_code))]
pub(crate) mod embed;
mod read;
pub(crate) mod scan;
mod write;

pub use cell::{Cell, Side};
pub use read::{Form, MAX_TEXT_BYTES, Reading, check_text_len, read, read_one, read_possible};

use crate::prelude::*;
use crate::{Error, ErrorKind, Message, Random, memory};
use core::ops::Range;

/// The most cells that a board may have along one side.
pub const MAX_SIDE: usize = 4096;

/// A grid of cells, 1 to [`MAX_SIDE`] a side. It displays as digit notation, and parses
/// from that or anything else that [`read_one`] takes.
#[derive(Clone, PartialEq, Eq)]
pub struct Board {
    rows: usize,
    cols: usize,
    cells: Vec<Cell>,
}

impl Board {
    /// A board of the given cells, row by row.
    pub fn new(rows: usize, cols: usize, cells: Vec<Cell>) -> Result<Self, Error> {
        check_size(rows, cols)?;
        if cells.len() != rows * cols {
            let message = Message::new("board-wrong-cell-count")
                .with("rows", rows)
                .with("cols", cols)
                .with("expected", rows * cols)
                .with("found", cells.len());
            return Err(Error::new(ErrorKind::Board, message));
        }
        Ok(Self { rows, cols, cells })
    }

    /// A board of the numbers 0, 1 and 2, row by row.
    pub fn from_digits(rows: usize, cols: usize, digits: Vec<u8>) -> Result<Self, Error> {
        check_size(rows, cols)?;
        // Eight at a time: a byte is over 2 if it has a high bit, or both of the lowest two.
        let (eights, rest) = digits.as_chunks();
        let excess =
            eights.iter().map(|&eight| u64::from_le_bytes(eight)).fold(0, |excess, bytes| {
                excess | bytes & 0xfcfc_fcfc_fcfc_fcfc | bytes & bytes >> 1 & 0x0101_0101_0101_0101
            });
        let suspects = if excess == 0 { digits.len() - rest.len() } else { 0 };
        if let Some(index) = (suspects..digits.len()).find(|&index| digits[index] > 2) {
            let message = Message::new("board-bad-number")
                .with("row", index / cols + 1)
                .with("col", index % cols + 1)
                .with("found", usize::from(digits[index]));
            return Err(Error::new(ErrorKind::Board, message));
        }
        // A cell is one byte too, so this takes no new memory.
        let cell = |digit| match digit {
            0 => Cell::Blank,
            1 => Cell::Rising,
            _ => Cell::Falling,
        };
        Self::new(rows, cols, digits.into_iter().map(cell).collect())
    }

    /// A board whose cells are given by a function of row and column, called row by row.
    pub fn from_fn(
        rows: usize,
        cols: usize,
        mut cell: impl FnMut(usize, usize) -> Cell,
    ) -> Result<Self, Error> {
        check_size(rows, cols)?;
        let mut cells = memory::with_capacity(rows * cols)?;
        for row in 0..rows {
            cells.extend((0..cols).map(|col| cell(row, col)));
        }
        Ok(Self { rows, cols, cells })
    }

    /// A board whose cells are blank with chance `blanks`, and otherwise either stroke alike.
    pub fn random(rows: usize, cols: usize, blanks: f64, seed: u64) -> Result<Self, Error> {
        const CHANCES: usize = 1 << 24;
        let mut random = Random::new(seed);
        let blanks = (blanks * CHANCES as f64) as usize;
        Self::from_fn(rows, cols, |_, _| {
            let draw = random.below(CHANCES);
            Cell::ALL[usize::from(draw >= blanks) * (1 + draw % 2)]
        })
    }

    /// How many rows it has.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// How many columns it has.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The cells of one row. Panics if there is no such row.
    #[inline]
    pub fn row(&self, row: usize) -> &[Cell] {
        &self.cells[row * self.cols..][..self.cols]
    }

    /// The row and column of every cell, row by row.
    pub(crate) fn places(&self) -> impl Iterator<Item = (usize, usize)> {
        places([0..self.cols, 0..self.rows])
    }

    /// One cell, or `None` off the board.
    pub fn get(&self, row: usize, col: usize) -> Option<Cell> {
        (row < self.rows && col < self.cols).then(|| self.cells[row * self.cols + col])
    }

    /// Changes one cell. Panics if there is no such cell.
    pub fn set(&mut self, row: usize, col: usize, cell: Cell) {
        self.cells[row * self.cols..][..self.cols][col] = cell;
    }

    /// Whether its first or last row or column is all blank.
    pub(crate) fn has_blank_edge(&self) -> bool {
        let is_blank = |row, col| self.get(row, col) == Some(Cell::Blank);
        let is_blank_row = |row| (0..self.cols).all(|col| is_blank(row, col));
        let is_blank_col = |col| (0..self.rows).all(|row| is_blank(row, col));
        [0, self.rows - 1].into_iter().any(is_blank_row)
            || [0, self.cols - 1].into_iter().any(is_blank_col)
    }

    /// A copy, or an error if there is no memory for one.
    pub(crate) fn try_clone(&self) -> Result<Self, Error> {
        let mut cells = memory::with_capacity(self.cells.len())?;
        cells.extend_from_slice(&self.cells);
        Ok(Self { cells, ..*self })
    }

    /// This board at another size: what still fits is kept, and new cells are blank.
    pub fn resized(&self, rows: usize, cols: usize) -> Result<Self, Error> {
        Self::from_fn(rows, cols, |row, col| self.get(row, col).unwrap_or(Cell::Blank))
    }

    /// This board with every cell put through `change`, such as [`Cell::flipped`].
    pub fn map(&self, change: impl Fn(Cell) -> Cell) -> Self {
        Self { cells: self.cells.iter().map(|&cell| change(cell)).collect(), ..*self }
    }
}

/// One blank cell.
impl Default for Board {
    fn default() -> Self {
        Self { rows: 1, cols: 1, cells: vec![Cell::Blank] }
    }
}

/// Each row and column within some columns and rows, row by row.
pub(crate) fn places([cols, rows]: [Range<usize>; 2]) -> impl Iterator<Item = (usize, usize)> {
    // `flat_map` would do, but each use of it is half a kilobyte of the embed.
    let (mut row, mut col) = (rows.start, cols.start);
    core::iter::from_fn(move || {
        if col >= cols.end {
            (row, col) = (row + 1, cols.start);
        }
        let place = (row < rows.end && col < cols.end).then_some((row, col))?;
        col += 1;
        Some(place)
    })
}

/// Refuses a size that no board may have. Call it before reserving memory for the cells.
pub(crate) fn check_size(rows: usize, cols: usize) -> Result<(), Error> {
    let too_many = match (rows, cols) {
        (0, _) | (_, 0) => return Err(Error::new(ErrorKind::Board, Message::new("board-empty"))),
        (..=MAX_SIDE, ..=MAX_SIDE) => return Ok(()),
        (..=MAX_SIDE, _) => Message::new("board-too-many-columns").with("cols", cols),
        _ => Message::new("board-too-many-rows").with("rows", rows),
    };
    Err(Error::new(ErrorKind::Limit, too_many.with("limit", MAX_SIDE)))
}
