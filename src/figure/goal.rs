//! Looks for a board with a given number of regions, for the task `make`.
//!
//! All of it rests on one fact: changing one cell changes the count by at most one.

use crate::{Board, Cell, Error, count_regions};

/// A search gives up after about this many cells have been counted, so that it never holds the page up.
const BUDGET: usize = 4_000_000;
/// Counting any board costs as much as this many cells.
const COST_OF_A_COUNT: usize = 60;
/// A deeper search might use up the stack.
const MAX_DEPTH: usize = 200;

/// Whether a goal can be reached.
#[derive(Debug, PartialEq)]
pub enum Reach {
    /// This board reaches it.
    By(Board),
    /// No board does.
    Never,
    /// There are too many boards to try.
    Unknown,
}

/// The most regions that a board of this size can have. Tiled diamonds have that many.
///
/// A region on the frame has at least two of the frame's unit sides, and an area of at least 1, or
/// a half in a corner. An enclosed region has an area of at least 2. The bound follows.
pub fn most_regions(rows: usize, cols: usize) -> usize {
    ((rows + 1) * (cols + 1)).div_ceil(2)
}

/// Looks for a board with `goal` regions that differs from `start` in at most `moves` cells.
pub fn reach(start: &Board, goal: usize, moves: Option<usize>) -> Result<Reach, Error> {
    let (rows, cols) = (start.rows(), start.cols());
    let moves = moves.unwrap_or(usize::MAX).min(rows * cols);
    let fewest = count_regions(start).abs_diff(goal);
    if goal == 0 || goal > most_regions(rows, cols) || fewest > moves {
        return Ok(Reach::Never);
    }

    // The fewest changes make the best answer, so those are tried first.
    let mut search = Search { board: start.try_clone()?, goal, budget: BUDGET };
    if (fewest..=moves.min(MAX_DEPTH)).any(|depth| search.try_changes(0, depth)) {
        return Ok(Reach::By(search.board));
    }
    if search.budget > 0 && moves <= MAX_DEPTH {
        return Ok(Reach::Never);
    }
    let board = by_halving(start, goal)?;
    let changed = board.cells().iter().zip(start.cells()).filter(|(a, b)| a != b).count();
    Ok(if changed <= moves { Reach::By(board) } else { Reach::Unknown })
}

struct Search {
    board: Board,
    goal: usize,
    budget: usize,
}

impl Search {
    /// Tries every way to change up to `moves` cells from index `first` on. A way that works is kept.
    fn try_changes(&mut self, first: usize, moves: usize) -> bool {
        let (cells, cols) = (self.board.cells().len(), self.board.cols());
        self.budget = self.budget.saturating_sub(cells + COST_OF_A_COUNT);
        if self.budget == 0 {
            return false;
        }
        let distance = count_regions(&self.board).abs_diff(self.goal);
        if distance == 0 || distance > moves {
            return distance == 0;
        }
        for index in first..cells {
            let before = self.board.cells()[index];
            for cell in Cell::ALL.into_iter().filter(|&cell| cell != before) {
                self.board.set(index / cols, index % cols, cell);
                if self.try_changes(index + 1, moves - 1) {
                    return true;
                }
            }
            self.board.set(index / cols, index % cols, before);
            if self.budget == 0 {
                break;
            }
        }
        false
    }
}

/// Turning `start` cell by cell into a blank board, or into diamonds, passes every count between.
fn by_halving(start: &Board, goal: usize) -> Result<Board, Error> {
    let (rows, cols) = (start.rows(), start.cols());
    let needs_more = count_regions(start) < goal;
    let mut board = start.try_clone()?;
    // Changing the first `too_few` cells falls short of the goal, and changing `enough` does not.
    let (mut too_few, mut enough) = (0, rows * cols);
    loop {
        let middle = (too_few + enough).div_ceil(2);
        for index in too_few..enough {
            let (row, col) = (index / cols, index % cols);
            let diamond = [Cell::Rising, Cell::Falling][(row + col) % 2];
            let changed = if needs_more { diamond } else { Cell::Blank };
            board.set(row, col, if index < middle { changed } else { start.cells()[index] });
        }
        if middle == enough {
            return Ok(board);
        }
        let count = count_regions(&board);
        let has_reached_goal = if needs_more { count >= goal } else { count <= goal };
        if has_reached_goal {
            enough = middle;
        } else {
            too_few = middle;
        }
    }
}
