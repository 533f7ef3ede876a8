//! For the `corners` method: which regions the strokes so far have closed, and by what cycle.

use super::{Corners, Kind};
use crate::lesson::{Lesson, Step};
use crate::prelude::*;
use crate::{Cell, Regions, Side};

/// The board with only the strokes that have been added.
pub(super) struct Closure {
    pub regions: Regions,
    /// The cells whose strokes make the cycle that the last step closed, if it closed one.
    pub cycle: Vec<(usize, usize)>,
}

impl Closure {
    pub fn of(lesson: &Lesson) -> Self {
        let last = match lesson.now.step {
            Some(Step::Join { row, col, merged, .. }) => Some(((row, col), merged)),
            _ => None,
        };
        let mut added = lesson.board.clone();
        for (row, col) in lesson.board.places().filter(|&at| last.is_none_or(|(last, _)| at > last))
        {
            added.set(row, col, Cell::Blank);
        }
        let regions = Regions::new(added);
        let cycle =
            last.filter(|&(_, merged)| !merged).map_or(Vec::new(), |(at, _)| cycle(&regions, at));
        Self { regions, cycle }
    }
}

/// The shortest way round the region that the stroke at `last` has just closed.
fn cycle(regions: &Regions, last: (usize, usize)) -> Vec<(usize, usize)> {
    let board = regions.board();
    let sides = |(row, col)| [Side::Top, Side::Bottom].map(|side| regions.label(row, col, side));
    let ends = |(row, col): (usize, usize)| {
        let numbers = if board.row(row)[col] == Cell::Rising { [3, 1] } else { [0, 2] };
        numbers.map(|corner| Corners {}.numbered(board, row, col, corner))
    };
    // Cells are taken in order, so the side that is still open is the one with the last cell.
    let [top, bottom] = sides(last);
    let closed = if top == sides((board.rows() - 1, board.cols() - 1))[1] { bottom } else { top };

    let mut strokes_at = vec![Vec::new(); Corners {}.len(board)];
    for at in board
        .places()
        .filter(|&at| at != last && (sides(at)[0] == closed) != (sides(at)[1] == closed))
    {
        ends(at).into_iter().for_each(|corner| strokes_at[corner].push(at));
    }
    let other_end = |at, corner| ends(at)[0] + ends(at)[1] - corner;
    let [start, mut corner] = ends(last);
    let (mut queue, mut reached_by) = (vec![start], vec![None; strokes_at.len()]);
    let mut done = 0;
    while let Some(&from) = queue.get(done) {
        done += 1;
        for &at in &strokes_at[from] {
            let to = other_end(at, from);
            if to != start && reached_by[to].is_none() {
                reached_by[to] = Some(at);
                queue.push(to);
            }
        }
    }
    let mut cycle = vec![last];
    while let Some(at) = reached_by[corner] {
        cycle.push(at);
        corner = other_end(at, corner);
    }
    cycle
}
