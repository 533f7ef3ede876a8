//! The four-triangle method, written plainly. The fast code is tested against it.

use crate::disjoint_set::DisjointSet;
use crate::prelude::*;
use crate::{Board, Cell};

/// The label of every triangle, and the number of regions.
///
/// Triangle `t` of cell (`row`, `col`) is at `4 * (row * cols + col) + t`, and regions are
/// numbered from 0 in order of first appearance.
pub fn four_triangles(board: &Board) -> (Vec<u32>, usize) {
    let (rows, cols) = (board.rows(), board.cols());
    let triangle = |row, col, t| (4 * (row * cols + col) + t) as u32;
    let mut groups = DisjointSet::new(4 * rows * cols);

    for row in 0..rows {
        for (col, cell) in board.row(row).iter().enumerate() {
            let inside: &[_] = match cell {
                Cell::Blank => &[(0, 1), (1, 2), (2, 3)],
                Cell::Rising => &[(0, 3), (1, 2)],
                Cell::Falling => &[(0, 1), (2, 3)],
            };
            for &(a, b) in inside {
                groups.union(triangle(row, col, a), triangle(row, col, b));
            }
            // A border between cells is never a wall.
            if col + 1 < cols {
                groups.union(triangle(row, col, 1), triangle(row, col + 1, 3));
            }
            if row + 1 < rows {
                groups.union(triangle(row, col, 2), triangle(row + 1, col, 0));
            }
        }
    }
    groups.into_labels()
}
