//! Gathers cells into a board, or says what stops that.

use crate::ErrorKind::{self, Limit};
use crate::board::MAX_SIDE;
use crate::{Board, Cell, Error, memory};

/// One reading of a part of a text.
pub type Read = Result<Vec<Board>, Fault>;

/// Boxed, since a result that fits a register makes far less code.
pub type Fault = Box<Trouble>;

/// Something wrong, or in doubt, at a byte of the plain text.
pub struct Trouble {
    pub at: *const u8,
    /// If its message begins with "expected", what was found there is put before it.
    pub error: Error,
    /// The boards that a question is between.
    pub boards: Vec<Board>,
}

pub fn fault(at: *const u8, kind: ErrorKind, message: &str) -> Fault {
    Box::new(Trouble { at, error: error(kind, message), boards: Vec::new() })
}

pub fn error(kind: ErrorKind, details: &str) -> Error {
    let reason = crate::Message::new("board-unreadable").with("details", details);
    Error { kind, reason, message: details.into(), position: None }
}

pub fn refusal(at: *const u8, message: &str) -> Fault {
    fault(at, ErrorKind::Board, message)
}

pub fn expected(at: *const u8, what: &str) -> Fault {
    refusal(at, &format!("expected {what}"))
}

pub fn check_limit(at: *const u8, len: usize, limit: usize, of: &str) -> Result<(), Fault> {
    let over = || fault(at, Limit, &format!("this is over the limit of {limit} {of}"));
    if len <= limit { Ok(()) } else { Err(over()) }
}

/// Rows of equal length, the last of which may be unfinished.
#[derive(Default)]
pub struct Grid {
    cells: Vec<Cell>,
    rows: usize,
    cols: usize,
    row_len: usize,
}

impl Grid {
    pub fn push(&mut self, at: *const u8, cell: Cell) -> Result<(), Fault> {
        self.row_len += 1;
        if self.row_len > MAX_SIDE || self.cells.len() == self.cells.capacity() {
            check_limit(at, self.row_len, MAX_SIDE, "columns")?;
            memory::reserve(&mut self.cells, 1)
                .map_err(crate::Error::from)
                .map_err(|no| fault(at, no.kind, &no.message))?;
        }
        self.cells.push(cell);
        Ok(())
    }

    pub fn push_byte(&mut self, byte: &u8, is_digit: bool) -> Result<(), Fault> {
        let digit = Cell::from_digit(byte.wrapping_sub(b'0'));
        let Some(cell) = (if is_digit { digit } else { Cell::drawn_as(*byte) }) else {
            let cells = if is_digit { "0, 1 or 2" } else { "/, \\ or a blank" };
            let (row, col) = (self.rows + 1, self.row_len + 1);
            return Err(expected(byte, &format!("{cells} for row {row}, column {col}")));
        };
        self.push(byte, cell)
    }

    /// Ends a row; `at` is the place to blame if it is not like the others.
    pub fn end_row(&mut self, at: *const u8) -> Result<(), Fault> {
        let (row, len, cols) = (self.rows + 1, self.row_len, self.cols);
        (self.rows, self.cols, self.row_len) = (row, len, 0);
        let cells = if len == 1 { "cell" } else { "cells" };
        if len > 0 && (row == 1 || len == cols) {
            return check_limit(at, row, MAX_SIDE, "rows");
        }
        let message = format!("row {row} has {len} {cells}, expected {cols} as in row 1");
        Err(if len == 0 { expected(at, "a cell") } else { refusal(at, &message) })
    }

    pub fn into_board(self) -> Result<Board, Error> {
        Board::new(self.rows, self.cols, self.cells)
    }

    pub fn finish(self, at: *const u8) -> Read {
        Ok(vec![self.into_board().map_err(|_| expected(at, "a row"))?])
    }
}
