//! Gathers cells into boards, and refuses what is past a limit before making room for it.

use super::text::Fault;
use super::{Form, Reading};
use crate::board::MAX_SIDE;
use crate::{Board, Cell, Error};

const MAX_BOARDS: usize = 100_000;
/// Trimmed pictures can stand for far more cells than they have characters.
const MAX_CELLS: usize = 4 * MAX_SIDE * MAX_SIDE;

/// Rows of equal length, the last of which may be unfinished.
#[derive(Default)]
pub(super) struct Grid {
    pub cells: Vec<Cell>,
    rows: usize,
    cols: usize,
}

impl Grid {
    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    /// How many cells the unfinished row has.
    pub fn row_len(&self) -> usize {
        self.cells.len() - self.rows * self.cols
    }

    pub fn push(&mut self, at: usize, cell: Cell) -> Result<(), Fault> {
        check_side(at, self.row_len() + 1, "columns")?;
        self.cells.push(cell);
        Ok(())
    }

    /// Ends a row; `at` is the place to blame if it is not like the others.
    pub fn end_row(&mut self, at: usize) -> Result<(), Fault> {
        let (row, len) = (self.rows + 1, self.row_len());
        check_side(at, row, "rows")?;
        if len == 0 {
            return Err(Fault::new(at, format!("row {row} is empty, expected at least one cell")));
        }
        if row > 1 && len != self.cols {
            let (cells, cols) = (if len == 1 { "cell" } else { "cells" }, self.cols);
            return Err(Fault::new(
                at,
                format!("row {row} has {len} {cells}, expected {cols} as in row 1"),
            ));
        }
        (self.rows, self.cols) = (row, len);
        Ok(())
    }

    pub fn into_board(self) -> Result<Board, Error> {
        Board::new(self.rows, self.cols, self.cells)
    }
}

pub(super) fn check_side(at: usize, len: usize, of: &str) -> Result<(), Fault> {
    match len <= MAX_SIDE {
        true => Ok(()),
        false => Err(Fault::new(at, format!("the board is over the limit of {MAX_SIDE} {of}"))),
    }
}

/// The boards read so far.
#[derive(Default)]
pub(super) struct Shelf {
    pub readings: Vec<Reading>,
    cells: usize,
}

impl Shelf {
    /// An empty shelf with only the room that this one has left.
    pub fn spare(&self) -> Self {
        Self { readings: Vec::new(), cells: self.cells }
    }

    pub fn add(&mut self, at: usize, grid: Grid, form: Form) -> Result<(), Fault> {
        let board = grid.into_board().map_err(|error| Fault::new(at, error.message))?;
        self.put(at, Reading { board, form })
    }

    pub fn put(&mut self, at: usize, reading: Reading) -> Result<(), Fault> {
        self.cells += reading.board.cells().len();
        if self.readings.len() == MAX_BOARDS || self.cells > MAX_CELLS {
            let message =
                format!("the text is over the limit of {MAX_BOARDS} boards or {MAX_CELLS} cells");
            return Err(Fault::new(at, message));
        }
        self.readings.push(reading);
        Ok(())
    }
}
