//! Finds a good place in each region for its number.

use crate::board::places;
use crate::{Cell, Regions, Side};
use std::ops::Range;

/// Numbers need cells of at least this many CSS pixels.
const SMALLEST_CELL: f64 = 20.0;

/// A region's number, on a disc or a pill of paper.
pub(super) struct Badge {
    pub at: [f64; 2],
    /// People count from 1.
    pub value: u32,
    /// The font's size and the pill's height, in CSS pixels.
    pub size: f64,
    pub height: f64,
    /// The ends of the pill's straight part.
    pub ends: [[f64; 2]; 2],
}

/// A badge for each region in the given columns and rows: at a roomy spot near the middle of
/// what can be seen of it.
pub(super) fn badges(regions: &Regions, [cols, rows]: [Range<usize>; 2], cell: f64) -> Vec<Badge> {
    if cell < SMALLEST_CELL {
        return Vec::new();
    }
    let board = regions.board();
    // Each spot has a label, a place, and a penalty for being cramped.
    let mut spots = Vec::new();
    for (row, col) in places([cols.clone(), rows.clone()]) {
        let mut add = |side, [x, y]: [f64; 2], cramped| {
            spots.push((regions.label(row, col, side), [col as f64 + x, row as f64 + y], cramped));
        };
        let here = board.row(row)[col];
        if here == Cell::Blank {
            add(Side::Top, [0.5, 0.5], 0.0);
        } else {
            let x = if here == Cell::Rising { 0.29 } else { 0.71 };
            add(Side::Top, [x, 0.29], 1.0);
            add(Side::Bottom, [1.0 - x, 0.71], 1.0);
        }
        if row > rows.start && col > cols.start {
            let (above, left) = (&board.row(row - 1)[col - 1..], board.row(row)[col - 1]);
            if ![above[0], above[1].flipped(), left.flipped(), here].contains(&Cell::Falling) {
                add(Side::Top, [0.0, 0.0], 0.0);
            }
        }
    }

    // A table of the labels in view, so that the cost does not go by the board's regions.
    let mut labels: Vec<u32> = Vec::new();
    for &(label, ..) in &spots {
        if let Err(index) = labels.binary_search(&label) {
            labels.insert(index, label);
        }
    }
    let index = |label| labels.binary_search(&label).unwrap_or(0);
    let mut sums = vec![[0.0; 3]; labels.len()];
    for &(label, [x, y], _) in &spots {
        let sum = &mut sums[index(label)];
        *sum = [sum[0] + x, sum[1] + y, sum[2] + 1.0];
    }
    let mut best = vec![(f64::MAX, [0.0; 2]); labels.len()];
    for &(label, [x, y], cramped) in &spots {
        let ([sum_x, sum_y, spots], best) = (sums[index(label)], &mut best[index(label)]);
        let (off_x, off_y) = (x - sum_x / spots, y - sum_y / spots);
        let cost = off_x * off_x + off_y * off_y + cramped;
        if cost < best.0 {
            *best = (cost, [x, y]);
        }
    }

    let size = (cell * 0.2).clamp(10.0, 30.0);
    let badge = |(label, (_, [x, y])): (&u32, (f64, [f64; 2]))| {
        let half = f64::from((label + 1).ilog10()) * 0.28 * size / cell;
        Badge {
            at: [x, y],
            value: label + 1,
            size,
            height: 1.35 * size,
            ends: [[x - half, y], [x + half, y]],
        }
    };
    labels.iter().zip(best).map(badge).collect()
}
