//! For the `corners` method: which regions the strokes so far have closed, and by what cycle.

use super::{Corners, Kind};
use crate::lesson::{Lesson, Step};
use crate::prelude::*;
use crate::{Board, Cell, Regions, Side};

/// A cell's row and column.
type Place = (usize, usize);

/// The regions of the board with only the strokes that have been added.
pub(super) fn regions_so_far(lesson: &Lesson) -> Regions {
    let mut added = lesson.board.clone();
    for place in lesson.board.places() {
        let is_added =
            matches!(lesson.now.step, Some(Step::Join { row, col, .. }) if place <= (row, col));
        if !is_added {
            added.set(place.0, place.1, Cell::Blank);
        }
    }
    Regions::new(added)
}

/// The two corners that the stroke in a cell joins.
pub(super) fn ends_of(board: &Board, (row, col): Place) -> [usize; 2] {
    let (one, other) = if board.row(row)[col] == Cell::Rising { (3, 1) } else { (0, 2) };
    [Corners {}.numbered(board, row, col, one), Corners {}.numbered(board, row, col, other)]
}

/// The strokes on the shortest way round the region that the stroke at `last` has just closed.
pub(super) fn cycle(regions: &Regions, last: Place) -> Vec<Place> {
    let board = regions.board();
    let above = |(row, col): Place| regions.label(row, col, Side::Top);
    let below = |(row, col): Place| regions.label(row, col, Side::Bottom);
    // Cells are taken in order, so the side that is still open is the one with the last cell.
    let open = below((board.rows() - 1, board.cols() - 1));
    let closed = if above(last) == open { below(last) } else { above(last) };

    // By corner, the other walls of that region that end there.
    let mut walls = vec![Vec::new(); Corners {}.len(board)];
    for place in board.places() {
        if place != last && (above(place) == closed) != (below(place) == closed) {
            for corner in ends_of(board, place) {
                walls[corner].push(place);
            }
        }
    }
    let other_end = |place, corner| {
        let [one, other] = ends_of(board, place);
        if one == corner { other } else { one }
    };

    // A breadth-first search along the walls, from one end of the last stroke.
    let [start, end] = ends_of(board, last);
    let mut reached_by = vec![None; walls.len()];
    let mut queue = vec![start];
    let mut done = 0;
    while let Some(&from) = queue.get(done) {
        done += 1;
        for &wall in &walls[from] {
            let to = other_end(wall, from);
            if to != start && reached_by[to].is_none() {
                reached_by[to] = Some(wall);
                queue.push(to);
            }
        }
    }

    let mut cycle = vec![last];
    let mut corner = end;
    while let Some(wall) = reached_by[corner] {
        cycle.push(wall);
        corner = other_end(wall, corner);
    }
    cycle
}
