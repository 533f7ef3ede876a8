//! Tests 64 pairs of neighbouring cells at once, so that labelling does not branch on each cell.

use crate::Cell;
use crate::prelude::*;
#[cfg(not(feature = "embed"))]
use wide::{CmpEq, i8x16, i32x8};

/// From this many bits of 64 on, a mask is dense.
const DENSE: u32 = 24;

/// Which of up to 64 cells hold each stroke: bit `i` is for cell `i`.
#[derive(Clone, Copy, Default)]
pub(super) struct Strokes {
    pub rising: u64,
    pub falling: u64,
}

impl Strokes {
    /// The masks for a row, 64 cells to each, with one empty mask after the last.
    pub fn of_row(row: &[Cell], masks: &mut Vec<Self>) {
        masks.clear();
        let (whole, rest) = row.as_chunks::<64>();
        masks.extend(whole.iter().map(Self::of));
        let mut padded = [Cell::Blank; 64];
        padded[..rest.len()].copy_from_slice(rest);
        masks.extend([Self::of(&padded), Self::default()]);
    }

    /// The embed has no vector instructions.
    #[cfg(feature = "embed")]
    fn of(cells: &[Cell; 64]) -> Self {
        let mut strokes = Self::default();
        for (i, &cell) in cells.iter().enumerate() {
            strokes.rising |= u64::from(cell == Cell::Rising) << i;
            strokes.falling |= u64::from(cell == Cell::Falling) << i;
        }
        strokes
    }

    #[cfg(not(feature = "embed"))]
    fn of(cells: &[Cell; 64]) -> Self {
        let mut strokes = Self::default();
        for (i, sixteen) in cells.as_chunks::<16>().0.iter().enumerate() {
            let digits = i8x16::new(sixteen.map(|cell| cell as i8));
            let mask_of =
                |cell| (digits.cmp_eq(i8x16::splat(cell as i8)).move_mask() as u64) << (16 * i);
            strokes.rising |= mask_of(Cell::Rising);
            strokes.falling |= mask_of(Cell::Falling);
        }
        strokes
    }

    /// The masks for the cells of `masks[word]` and for their right-hand neighbours.
    pub fn pairs(masks: &[Self], word: usize) -> (Self, Self) {
        let (here, after) = (masks[word], masks[word + 1]);
        let rising = here.rising >> 1 | after.rising << 63;
        let falling = here.falling >> 1 | after.falling << 63;
        (here, Self { rising, falling })
    }
}

/// The columns in `mask` whose group has the same name as the next one. In a dense
/// pattern most have, and they need no union. For a sparse mask it does not pay to look.
#[inline(always)]
pub(super) fn known_equal(mask: u64, groups: &[u32]) -> u64 {
    // The embed has no vector instructions, so there it never pays.
    let pays = mask.count_ones() >= DENSE && !cfg!(feature = "embed");
    match (groups.first_chunk(), groups.get(1..).and_then(<[u32]>::first_chunk)) {
        (Some(ones), Some(others)) if pays => mask & equal(ones, others),
        _ => 0,
    }
}

/// Which of 64 pairs of numbers are equal.
#[cfg(feature = "embed")]
pub(super) fn equal(ones: &[u32; 64], others: &[u32; 64]) -> u64 {
    (0..64).fold(0, |mask, i| mask | u64::from(ones[i] == others[i]) << i)
}

#[cfg(not(feature = "embed"))]
#[inline(always)]
pub(super) fn equal(ones: &[u32; 64], others: &[u32; 64]) -> u64 {
    let (ones, others) = (ones.as_chunks::<8>().0, others.as_chunks::<8>().0);
    let mut mask = 0;
    for i in 0..8 {
        let (one, other): (i32x8, i32x8) = (bytemuck::cast(ones[i]), bytemuck::cast(others[i]));
        mask |= (one.cmp_eq(other).move_mask() as u64) << (8 * i);
    }
    mask
}

/// The columns whose bits are set in the mask for `word`, in order.
pub(super) fn columns(word: usize, mut mask: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros())?;
        mask &= mask - 1;
        Some(64 * word + bit as usize)
    })
}
