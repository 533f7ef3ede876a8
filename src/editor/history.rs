//! What undo and redo remember.

use crate::figure::Edit;
use crate::prelude::*;
use crate::{Board, Cell, Error, memory};
use alloc::collections::VecDeque;

/// Undo and redo together keep at most this much, and forget the oldest entries first.
pub const MAX_HISTORY_BYTES: usize = 32 << 20;

/// How to take one action back, or forward again.
pub(super) enum Entry {
    /// They are made in reverse order.
    Edits(Vec<Edit>),
    Board(Packed),
}

impl Entry {
    fn bytes(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Edits(edits) => size_of_val(&edits[..]),
                Self::Board(packed) => packed.bytes.len(),
            }
    }
}

/// A whole board, four cells to a byte.
pub(super) struct Packed {
    rows: usize,
    cols: usize,
    bytes: Vec<u8>,
}

impl Packed {
    pub fn new(board: &Board) -> Result<Self, Error> {
        let pack = |four: &[Cell]| four.iter().rfold(0, |byte, &cell| byte << 2 | cell as u8);
        let mut bytes = memory::with_capacity(board.cells().len().div_ceil(4))?;
        bytes.extend(board.cells().chunks(4).map(pack));
        Ok(Self { rows: board.rows(), cols: board.cols(), bytes })
    }

    pub fn unpack(&self) -> Result<Board, Error> {
        Board::from_fn(self.rows, self.cols, |row, col| self.cell(row, col))
    }

    /// One cell, which is blank if it is off the board.
    pub fn cell(&self, row: usize, col: usize) -> Cell {
        if row >= self.rows || col >= self.cols {
            return Cell::Blank;
        }
        let index = row * self.cols + col;
        Cell::ALL[usize::from(self.bytes[index / 4] >> (2 * (index % 4)) & 3)]
    }
}

/// What can be undone, or redone. The last entry is the next to be used.
#[derive(Default)]
pub(super) struct Stack {
    entries: VecDeque<Entry>,
    pub bytes: usize,
}

impl Stack {
    /// Adds an entry, and forgets the oldest until this stack and `other` are within the limit.
    pub fn push(&mut self, entry: Entry, other: &mut Self) {
        self.bytes += entry.bytes();
        self.entries.push_back(entry);
        while self.bytes + other.bytes > MAX_HISTORY_BYTES {
            // The new entry is the last to go.
            let has_older = self.entries.len() > 1 || other.bytes == 0;
            let stack = if has_older { &mut *self } else { &mut *other };
            stack.bytes -= stack.entries.pop_front().map_or(0, |entry| entry.bytes());
        }
    }

    pub fn pop(&mut self) -> Option<Entry> {
        self.entries.pop_back().inspect(|entry| self.bytes -= entry.bytes())
    }
}
