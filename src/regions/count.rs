//! The count alone, by a sweep over the grid's corners.
//!
//! Strokes join corners, and the whole rim is one point. Every stroke that closes
//! a cycle adds a region. Going down a row at a time, a corner inherits the group of the corner at
//! the top of the stroke that reaches it, so a cycle can only close where two strokes meet as `\/`
//! or where a stroke comes down onto the rim.

use super::mask::{Strokes, columns, known_equal};
use crate::disjoint_set::DisjointSet;
use crate::prelude::*;
use crate::{Board, Cell};
use core::hint::select_unpredictable;

/// The group of every corner on the rim.
const RIM: u32 = 0;

/// The groups are renumbered after this many rows, which keeps them in the processor's cache.
const ROWS_BETWEEN_RENUMBERING: usize = 32;

/// A board with fewer columns than this is swept from the side.
const NARROW: usize = 40;

/// How many regions the strokes cut `board` into. It takes memory for a few rows only.
pub fn count_regions(board: &Board) -> usize {
    // Each row has a fixed cost. Swapping rows with columns changes neither stroke nor the count.
    if board.cols() < NARROW && board.rows() > 2 * NARROW {
        let swapped = |row, col| board.cells()[col * board.cols() + row];
        if let Ok(wide) = Board::from_fn(board.cols(), board.rows(), swapped) {
            return sweep(&wide);
        }
    }
    sweep(board)
}

fn sweep(board: &Board) -> usize {
    let cols = board.cols();
    let mut groups = DisjointSet::new(cols + 1);
    groups.parents.reserve(cols * board.rows().min(ROWS_BETWEEN_RENUMBERING));
    let (mut above, mut below) = (vec![RIM; cols + 1], vec![RIM; cols + 1]);
    let mut masks = Vec::new();
    let (mut count, mut was_blank) = (1, false);

    for row in 0..board.rows() {
        let cells = board.row(row);
        Strokes::of_row(cells, &mut masks);
        // Under a blank row every corner is alone, so a second one changes nothing.
        let is_blank = masks.iter().all(|mask| mask.rising | mask.falling == 0);
        if core::mem::replace(&mut was_blank, is_blank) && is_blank {
            continue;
        }
        for word in 0..cols.div_ceil(64) {
            let (left, right) = Strokes::pairs(&masks, word);
            count +=
                join_meetings(left.falling & right.rising, &mut above[64 * word..], &mut groups);
        }
        if cells[0] == Cell::Rising {
            count += usize::from(!groups.union(above[1], RIM));
        }
        if cells[cols - 1] == Cell::Falling {
            count += usize::from(!groups.union(above[cols - 1], RIM));
        }

        inherit(cells, &above, &mut below, groups.len() as u32);
        groups.grow(groups.len() + cols);
        core::mem::swap(&mut above, &mut below);
        if groups.len() > cols * (ROWS_BETWEEN_RENUMBERING + 1) {
            renumber(&mut above, &mut groups);
        }
    }
    // The last line of corners lies on the rim.
    count + above[1..cols].iter().filter(|&&corner| !groups.union(corner, RIM)).count()
}

/// Joins the two top corners of each `\/` in the mask `meetings`, and counts the cycles that closes.
#[inline(always)]
fn join_meetings(meetings: u64, corners: &mut [u32], groups: &mut DisjointSet) -> usize {
    let closed = known_equal(meetings, corners, 2);
    let mut cycles = closed.count_ones() as usize;
    for col in columns(0, meetings & !closed) {
        let (left, right) = (corners[col], corners[col + 2]);
        cycles += usize::from(!groups.union(left, right));
        corners[col] = groups.parents[left as usize];
    }
    cycles
}

/// Gives a group to each corner under a row, bar the two on the rim. A corner that no stroke
/// reaches gets a new one, counted from `unused`.
fn inherit(cells: &[Cell], above: &[u32], below: &mut [u32], unused: u32) {
    let inner = cells.len() - 1;
    let (left, right) = (&cells[..inner], &cells[1..][..inner]);
    let (up_left, up_right, below) =
        (&above[..inner], &above[2..][..inner], &mut below[1..][..inner]);
    for i in 0..inner {
        let group = select_unpredictable(right[i] == Cell::Rising, up_right[i], unused + i as u32);
        below[i] = select_unpredictable(left[i] == Cell::Falling, up_left[i], group);
    }
}

/// Forgets the groups that no longer reach `corners`, and names the others by their first corner.
fn renumber(corners: &mut [u32], groups: &mut DisjointSet) {
    corners.iter_mut().for_each(|corner| *corner = groups.find(*corner));
    // The parents have done their work, so their memory can hold the names.
    let names = &mut groups.parents;
    corners.iter().enumerate().rev().for_each(|(col, &root)| names[root as usize] = col as u32);
    corners.iter_mut().for_each(|corner| *corner = names[*corner as usize]);
    names.clear();
    groups.grow(corners.len());
}
