//! Passes groups down from one line of corners to the next, sixteen at a time and with no branch.

use crate::Cell;
use crate::prelude::*;
use wide::{CmpEq, i8x16, i16x16};

/// A group's number is small, so that the processor can work on many at once.
pub type Group = i16;

/// The group of every corner on the rim.
pub const RIM: Group = 0;
/// It is higher than every group, so `min` prefers any group to it.
pub const NO_GROUP: Group = Group::MAX;

/// How many corners are passed down in one call. A mask has one bit for each.
pub const BLOCK: usize = 64;

/// Which new group each of sixteen corners gets, if it is a fork.
const NEW_GROUPS: i16x16 = i16x16::new([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7]);

/// A line of corners, and the row of cells under it. Both have one more at each end, outside the
/// board. There a stroke brings in the group [`RIM`], so the rim needs no code of its own.
///
/// ```text
/// RIM  o   o   o  RIM    corners
///    \   ?   ?   /       cells
/// ```
#[derive(Clone)]
pub struct Line {
    pub corners: Vec<Group>,
    pub cells: Vec<Cell>,
}

/// The corners of one block that two strokes reach, if both strokes have a group.
pub struct Meetings {
    /// A mask of those corners.
    pub all: u64,
    /// A mask of those where the two groups have the same number.
    pub same: u64,
    /// The group that each corner did not inherit.
    pub others: [Group; BLOCK],
}

impl Meetings {
    pub const NONE: Self = Self { all: 0, same: 0, others: [NO_GROUP; BLOCK] };
}

impl Line {
    /// The line above the first row. It has room for `len` corners, a whole number of blocks.
    pub fn top(row: &[Cell], len: usize) -> Self {
        let mut cells = vec![Cell::Blank; len + 1];
        cells[0] = Cell::Falling;
        cells[1..=row.len()].copy_from_slice(row);
        cells[row.len() + 1] = Cell::Rising;
        Self { corners: vec![RIM; len + 2], cells }
    }

    /// Gives groups to the block of corners from `start`, and writes its `meetings`. New groups are
    /// counted from `unused`.
    pub fn inherit(&mut self, above: &Self, start: usize, unused: Group, meetings: &mut Meetings) {
        let tops = &above.corners[start..][..BLOCK + 2];
        let (over, under) = (&above.cells[start..][..=BLOCK], &self.cells[start..][..=BLOCK]);
        let corners = &mut self.corners[start + 1..][..BLOCK];
        let none = i16x16::splat(NO_GROUP);
        let only_if = |condition, groups| i16x16::from_i8x16(condition).blend(groups, none);
        (meetings.all, meetings.same) = (0, 0);

        for i in (0..BLOCK).step_by(16) {
            let from_left = only_if(are(&over[i..], Cell::Falling), sixteen(&tops[i..]));
            let from_right = only_if(are(&over[i + 1..], Cell::Rising), sixteen(&tops[i + 2..]));
            let is_fork = are(&under[i..], Cell::Rising) & are(&under[i + 1..], Cell::Falling);
            let new = only_if(is_fork, NEW_GROUPS + (unused + i as Group / 2));
            let inherited = from_left.min(from_right).min(new);
            corners[i..i + 16].copy_from_slice(&inherited.to_array());

            let others = from_left.max(from_right);
            meetings.others[i..i + 16].copy_from_slice(&others.to_array());
            meetings.all |= u64::from(!others.cmp_eq(none).move_mask() as u16) << i;
            meetings.same |= (from_left.cmp_eq(from_right).move_mask() as u64) << i;
        }
        meetings.same &= meetings.all;
    }
}

/// Which of the first sixteen `cells` hold `stroke`.
fn are(cells: &[Cell], stroke: Cell) -> i8x16 {
    let digits = i8x16::new(cells.as_chunks().0[0].map(|cell| cell as i8));
    digits.cmp_eq(i8x16::splat(stroke as i8))
}

fn sixteen(groups: &[Group]) -> i16x16 {
    i16x16::new(groups.as_chunks().0[0])
}
