//! The boards to try in place of one that fails.

use super::boards::{every, seeded, size, square};
use super::{Subject, Trial};
use crate::{Board, Cell};
use std::collections::HashSet;

/// Boards smaller than `failing` that have not been tried: first its parts, then all or a sample
/// of the others, since the smallest failure need not be a part of the first one found.
pub(super) fn candidates(failing: &Board, subject: Subject, trials: &[Trial]) -> Vec<Board> {
    let (most_boards, most_cells) = match subject {
        Subject::Function => (20_000, 320_000),
        Subject::OneFile => (1000, 9000),
        Subject::Program { .. } => (150, 1_000_000),
    };
    let limit = size(failing);
    let side = limit.0;
    let sample = |boards: &mut dyn Iterator<Item = Board>| -> Vec<Board> {
        let mut cells = 0;
        let within = |board: &Board| {
            cells += board.cells().len();
            cells <= most_cells
        };
        boards.take(most_boards).take_while(within).collect()
    };
    let all = |side| sample(&mut every(side).take_while(|board| size(board) < limit));

    let mut boards = sample(&mut crops(failing));
    boards.extend(sample(&mut without_a_line(failing)));
    boards.extend(sample(&mut with_fewer_strokes(failing)));
    boards.extend(all(3));
    if side > 4 || side == 4 && subject != Subject::Function {
        boards.extend(sample(&mut seeded(side - 1, 2).take(most_boards / side.min(10))));
    }
    if side == 4 {
        boards.extend(all(4));
    }
    let key = |board: &Board| board.cells().iter().map(|&cell| cell as u8).collect::<Vec<_>>();
    let mut seen: HashSet<_> = trials.iter().map(|trial| key(&trial.board)).collect();
    boards.retain(|board| size(board) < limit && seen.insert(key(board)));
    boards
}

/// `whole`, then half of it, and so on down to 1.
fn halvings(whole: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(whole), |&part| (part > 1).then_some(part.div_ceil(2)))
}

/// The squares in its corners, from half its side up to one less than it.
fn crops(board: &Board) -> impl Iterator<Item = Board> {
    halvings(board.rows()).skip(1).flat_map(move |cut| {
        [(0, 0), (cut, cut), (0, cut), (cut, 0)].into_iter().map(move |(top, left)| {
            square(board.rows() - cut, |row, col| board.row(top + row)[left + col])
        })
    })
}

/// The board with one row and one column taken out.
fn without_a_line(board: &Board) -> impl Iterator<Item = Board> {
    let past = |at: usize, gone: usize| at + usize::from(at >= gone);
    board.places().filter(|_| (2..=12).contains(&board.rows())).map(move |(row, col)| {
        square(board.rows() - 1, |i, j| board.row(past(i, row))[past(j, col)])
    })
}

/// The board with a run of its strokes erased: all of them, each half, each quarter...
fn with_fewer_strokes(board: &Board) -> impl Iterator<Item = Board> {
    let (side, strokes) = size(board);
    halvings(strokes.max(1)).flat_map(move |run| {
        (0..strokes.div_ceil(run)).map(move |erased| {
            let mut passed = 0;
            square(side, |row, col| {
                let (cell, is_erased) = (board.row(row)[col], passed / run == erased);
                passed += usize::from(cell != Cell::Blank);
                if is_erased { Cell::Blank } else { cell }
            })
        })
    })
}
