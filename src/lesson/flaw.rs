//! Where a wrong method first goes wrong. Each kind of piece finds its own flaws.

use super::{Lesson, METHODS, Method, Step, run};
use crate::{Board, Cell, Side, count_regions};

/// How a method can go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "full", derive(tsify::Tsify))]
pub enum FlawKind {
    /// A join or a move of the fill goes through a stroke.
    Crosses,
    /// One piece holds parts of two regions.
    Straddles,
    /// A join goes off one side of the board, and into another region at the other.
    Wraps,
    /// One region is left in several groups.
    Splits,
    /// One region has no piece at all.
    Loses,
    /// A cycle is left uncounted, since it is not connected to the frame.
    Floats,
    /// A piece is counted as a parent, though it is no root.
    Overcounts,
}

/// A place where a method goes wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize))]
#[cfg_attr(feature = "full", derive(tsify::Tsify))]
pub struct Flaw {
    /// What is wrong.
    pub kind: FlawKind,
    /// The row of the cell at fault: where a stroke is crossed, the one that holds it.
    pub row: usize,
    /// Its column.
    pub col: usize,
    /// The two pieces at fault; they are the same where one piece is.
    pub pieces: [usize; 2],
}

impl Flaw {
    /// `cell` is an index, row by row.
    pub(super) fn at(kind: FlawKind, board: &Board, cell: usize, pieces: [usize; 2]) -> Self {
        Self { kind, row: cell / board.cols(), col: cell % board.cols(), pieces }
    }

    /// The first join of the four-triangle method whose two ends the lesson leaves apart.
    /// `stand_in` gives the lesson's piece for one side of a cell.
    pub(super) fn missed_join(
        lesson: &Lesson,
        stand_in: &dyn Fn(usize, Side) -> usize,
    ) -> Option<Self> {
        let (board, groups, mut first) = (&lesson.board, &lesson.end.groups, None);
        run(board, &METHODS[0], usize::MAX, &mut |step| {
            if let Step::Join { a, b, .. } = step {
                let pieces =
                    [a, b].map(|end| stand_in(end as usize / 4, Side::ALL[end as usize % 4]));
                if groups[pieces[0]] != groups[pieces[1]] {
                    first.get_or_insert(Self::at(FlawKind::Splits, board, a as usize / 4, pieces));
                }
            }
        });
        first
    }
}

/// A method's own `fails_on`, unless other switches have made it right there. Then it is the first
/// square board, by size and then digit order, on which the count is wrong.
pub(super) fn failing_board(method: &Method) -> Option<Board> {
    let fails = |board: &Board| method.pieces.kind().count(board, method) != count_regions(board);
    if let Some(usual) = method.fails_on?.parse().ok().filter(fails) {
        return Some(usual);
    }
    (1..4).find_map(|side: usize| {
        let boards = 3_usize.pow((side * side) as u32);
        (0..boards).find_map(|index| square_board(side, index).filter(fails))
    })
}

/// The square board whose digits spell `index` in base 3.
fn square_board(side: usize, mut index: usize) -> Option<Board> {
    let mut board = Board::default().resized(side, side).ok()?;
    for cell in (0..side * side).rev() {
        board.set(cell / side, cell % side, Cell::ALL[index % 3]);
        index /= 3;
    }
    Some(board)
}
