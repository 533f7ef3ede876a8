//! What undo and redo remember.

use crate::{Board, Cell};
use std::collections::VecDeque;

/// Undo and redo together keep at most this much, and forget the oldest steps first.
pub const MAX_HISTORY_BYTES: usize = 32 << 20;

/// A cell, and what to put in it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edit {
    pub row: u16,
    pub col: u16,
    pub cell: Cell,
}

/// How to take one step back, or forward again.
#[derive(Clone, Debug)]
pub(super) enum Entry {
    /// To be made last first.
    Edits(Vec<Edit>),
    /// A whole board, four cells to a byte.
    Snapshot { rows: usize, cols: usize, packed: Vec<u8> },
}

impl Entry {
    pub fn snapshot(board: &Board) -> Self {
        let pack = |four: &[Cell]| four.iter().rfold(0, |byte, &cell| byte << 2 | cell as u8);
        Self::Snapshot {
            rows: board.rows(),
            cols: board.cols(),
            packed: board.cells().chunks(4).map(pack).collect(),
        }
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Edits(edits) => size_of_val(&edits[..]),
                Self::Snapshot { packed, .. } => packed.len(),
            }
    }
}

/// The cell at `index` of a snapshot.
pub(super) fn unpack(packed: &[u8], index: usize) -> Cell {
    Cell::ALL[usize::from(packed[index / 4] >> (2 * (index % 4)) & 3)]
}

/// Steps that can be taken in one direction, the nearest last.
#[derive(Clone, Debug, Default)]
pub(super) struct Stack {
    entries: VecDeque<Entry>,
    pub bytes: usize,
}

impl Stack {
    /// Adds a step, and forgets far ones until this and `other` are within the cap.
    pub fn push(&mut self, entry: Entry, other: &mut Self) {
        self.bytes += entry.bytes();
        self.entries.push_back(entry);
        while self.bytes + other.bytes > MAX_HISTORY_BYTES {
            let longer =
                if self.entries.len() > 1 || other.bytes == 0 { &mut *self } else { &mut *other };
            longer.bytes -= longer.entries.pop_front().map_or(0, |entry| entry.bytes());
        }
    }

    pub fn pop(&mut self) -> Option<Entry> {
        self.entries.pop_back().inspect(|entry| self.bytes -= entry.bytes())
    }
}
