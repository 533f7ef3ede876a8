//! Labels every border in one sweep down the rows, and one pass to number the groups.
//!
//! The borders are the elements of a union-find, whose parents are then replaced by labels, so it
//! takes no memory of its own. A border under a row shares the parent of the one it is open to:
//!
//! ```text
//!   a       a   b     a   b
//! +---+   +---+---+ +---+---+ +---+---+
//! |   |   | / | / | | \ | \ | | / | \ |
//! +---+   +---+---+ +---+---+ +---+---+
//!   a       b             a    new new
//! ```
//!
//! Two groups are joined where neighbouring borders above a row are open to each other
//! through it, that is, where no stroke hangs from the corner between them.

use super::mask::{Strokes, columns, equal, known_equal};
use crate::disjoint_set::DisjointSet;
use crate::prelude::*;
use crate::{Board, Cell, Error, Side, memory};
use core::hint::select_unpredictable;

/// The label of each border, and the area of each region in half cells.
pub(super) fn label_borders(board: &Board) -> Result<(Vec<u32>, Vec<u32>), Error> {
    let cols = board.cols();
    let (mut labels, count) = join_borders(board)?.into_labels();
    // The first two lines were joined in the order of their triangles; put each in its place.
    let first_row = labels[..2 * cols].to_vec();
    for (half, &label) in first_row.iter().enumerate() {
        labels[half % 2 * cols + half / 2] = label;
    }
    let areas = measure(&labels, cols, count)?;
    Ok((labels, areas))
}

/// The borders in groups, one for each region.
fn join_borders(board: &Board) -> Result<DisjointSet, Error> {
    let cols = board.cols();
    let mut groups = DisjointSet { parents: memory::with_capacity((board.rows() + 1) * cols)? };
    let (mut above, mut below) = (memory::filled(0, cols)?, memory::filled(0, cols)?);
    join_first_row(board.row(0), &mut above, &mut groups);
    let (mut masks_above, mut masks) = (Vec::new(), Vec::new());
    Strokes::of_row(board.row(0), &mut masks_above);

    for row in 1..board.rows() {
        let cells = board.row(row);
        Strokes::of_row(cells, &mut masks);
        for word in 0..cols.div_ceil(64) {
            // Borders with no stroke standing on the corner between them are joined already.
            let (left, right) = Strokes::pairs(&masks, word);
            let (up_left, up_right) = Strokes::pairs(&masks_above, word);
            let meeting = (up_left.falling | up_right.rising) & !(left.rising | right.falling);
            let meeting = meeting & !known_equal(meeting, &above[64 * word..]);
            for col in columns(word, meeting) {
                if let Some(&[a, b]) = above[col..].first_chunk() {
                    groups.union(a, b);
                }
            }
        }
        inherit(cells, &above, &mut below, groups.len() as u32);
        groups.parents.extend_from_slice(&below);
        core::mem::swap(&mut above, &mut below);
        core::mem::swap(&mut masks_above, &mut masks);
    }
    Ok(groups)
}

/// Adds the borders over and under the first row in turn, the order in which their triangles come.
fn join_first_row(cells: &[Cell], below: &mut [u32], groups: &mut DisjointSet) {
    groups.grow(2 * cells.len());
    let half = |col: usize, side| 2 * col as u32 + u32::from(cells[col].is_below(side));
    for (col, &cell) in cells.iter().enumerate() {
        below[col] = half(col, Side::Bottom);
        if cell == Cell::Blank {
            groups.union(half(col, Side::Top), below[col]);
        }
        if col > 0 {
            groups.union(half(col - 1, Side::Right), half(col, Side::Left));
        }
    }
}

/// Hands parents down through a row. A border that is shut off from all above it starts a new
/// group. `first` is the element of the first border under the row.
fn inherit(cells: &[Cell], above: &[u32], below: &mut [u32], first: u32) {
    let last = cells.len() - 1;
    for col in [0, last] {
        below[col] = match cells[col] {
            Cell::Blank => above[col],
            Cell::Rising if col == last || cells[col + 1] == Cell::Falling => first + col as u32,
            Cell::Rising => above[col + 1],
            Cell::Falling if col == 0 => first,
            Cell::Falling if cells[col - 1] == Cell::Rising => first + col as u32 - 1,
            Cell::Falling => above[col - 1],
        };
    }
    // The same for the other columns, but with no branch, so that many are done at once.
    let inner = last.saturating_sub(1);
    let [left, middle, right] = [0, 1, 2].map(|skip| &cells[skip.min(last)..][..inner]);
    let [up_left, up, up_right] = [0, 1, 2].map(|skip| &above[skip.min(last)..][..inner]);
    let below = &mut below[1..][..inner];
    for i in 0..inner {
        let own = first + 1 + i as u32;
        let rising = select_unpredictable(right[i] == Cell::Falling, own, up_right[i]);
        let falling = select_unpredictable(left[i] == Cell::Rising, own - 1, up_left[i]);
        let stroke = select_unpredictable(middle[i] == Cell::Rising, rising, falling);
        below[i] = select_unpredictable(middle[i] == Cell::Blank, up[i], stroke);
    }
}

/// The area of each region, in half cells.
fn measure(labels: &[u32], cols: usize, count: usize) -> Result<Vec<u32>, Error> {
    // The room left over is for regions that edits add; the first would double a full array.
    let mut areas = memory::filled(0, count + count / 16)?;
    // Adding to one area over and over makes each addition wait for the one before. So the first
    // label of a stretch, which is often most of it, is counted all at once.
    let (stretches, rest) = labels.as_chunks::<64>();
    for stretch in stretches {
        let others = !equal(stretch, &[stretch[0]; 64]);
        areas[stretch[0] as usize] += 2 * others.count_zeros();
        columns(0, others).for_each(|i| areas[stretch[i] as usize] += 2);
    }
    rest.iter().for_each(|&label| areas[label as usize] += 2);
    areas.truncate(count);
    for &label in labels[..cols].iter().chain(&labels[labels.len() - cols..]) {
        areas[label as usize] -= 1;
    }
    Ok(areas)
}
