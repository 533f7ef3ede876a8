//! The count alone, by a sweep over the grid's corners.
//!
//! Strokes join corners, and the whole rim is one point. Every stroke that closes a cycle adds a
//! region. Going down a row at a time, a corner inherits the group of the corner at the top of the
//! stroke that reaches it. So a cycle can only close where two strokes meet as `\/`.
//!
//! The top of a cycle is the rim, or a *fork*: a corner from which two strokes go down as `/\`.
//! Only those start a group. Strokes that hang from any other corner have no group, and need no
//! union when they meet others. On a random board, that saves about two unions in three.

mod line;

use super::mask::columns;
use crate::Board;
use crate::disjoint_set::DisjointSet;
use crate::prelude::*;
use line::{BLOCK, Group, Line, Meetings, NO_GROUP, RIM};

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
    let (rows, cols) = (board.rows(), board.cols());
    let len = (cols + 1).next_multiple_of(BLOCK);
    let mut above = Line::top(board.row(0), len);
    let mut below = above.clone();
    let mut meetings = Meetings::NONE;
    let mut groups = DisjointSet::new(1);
    groups.parents.reserve((rows * len / 2).min(NO_GROUP as usize));
    let mut count = 1;

    for row in 1..=rows {
        // The last line has no cells under it. A group that starts there is alone, and closes no cycle.
        if row < rows {
            below.cells[1..=cols].copy_from_slice(board.row(row));
        }
        // Two forks cannot be neighbours, so one new group for two corners is enough.
        if groups.len() + len / 2 > NO_GROUP as usize {
            renumber(&mut above.corners, &mut groups);
        }
        let unused = groups.len();
        groups.grow(unused + len / 2);
        for start in (0..len).step_by(BLOCK) {
            below.inherit(&above, start, (unused + start / 2) as Group, &mut meetings);
            count += join(&meetings, &mut below.corners[start + 1..], &mut groups);
        }
        // The last block has written over the corner outside the board.
        below.corners[cols + 2] = RIM;
        core::mem::swap(&mut above, &mut below);
    }
    // The last line of corners lies on the rim.
    let last_groups = above.corners[2..=cols].iter().filter(|&&group| group != NO_GROUP);
    count + last_groups.filter(|&&group| !groups.union(group as u32, RIM as u32)).count()
}

/// Joins the two groups at each meeting in a block of `corners`, and counts the cycles that close.
fn join(meetings: &Meetings, corners: &mut [Group], groups: &mut DisjointSet) -> usize {
    let mut cycles = meetings.same.count_ones() as usize;
    for i in columns(0, meetings.all & !meetings.same) {
        cycles += usize::from(!groups.union(corners[i] as u32, meetings.others[i] as u32));
        corners[i] = groups.parents[corners[i] as usize] as Group;
    }
    cycles
}

/// Forgets the groups that no longer reach `corners`, and numbers the others by their first corner.
fn renumber(corners: &mut [Group], groups: &mut DisjointSet) {
    let mut kept: Vec<_> = corners.iter_mut().filter(|group| **group != NO_GROUP).collect();
    kept.iter_mut().for_each(|group| **group = groups.find(**group as u32) as Group);
    // The parents have done their work, so their memory can hold the new numbers.
    let numbers = &mut groups.parents;
    kept.iter().enumerate().rev().for_each(|(i, root)| numbers[**root as usize] = i as u32);
    kept.iter_mut().for_each(|group| **group = numbers[**group as usize] as Group);
    numbers.clear();
    groups.grow(kept.len());
}
