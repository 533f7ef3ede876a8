//! The count alone, in the least code. The embed has it in place of the sweep, since there only
//! the hints of tasks need it.

use crate::disjoint_set::DisjointSet;
use crate::{Board, Cell};

/// How many regions the strokes cut `board` into.
pub fn count_regions(board: &Board) -> usize {
    let (rows, cols) = (board.rows(), board.cols());
    // The whole rim is one point.
    let corner = |row: usize, col: usize| {
        let is_on_rim = row == 0 || row == rows || col == 0 || col == cols;
        if is_on_rim { 0 } else { (row * cols + col) as u32 }
    };
    let mut groups = DisjointSet::new(rows * cols);
    let mut count = 1;
    for row in 0..rows {
        for (col, cell) in board.row(row).iter().enumerate() {
            let (top, bottom) = match cell {
                Cell::Blank => continue,
                Cell::Rising => (col + 1, col),
                Cell::Falling => (col, col + 1),
            };
            // A stroke that closes a cycle adds a region.
            count += usize::from(!groups.union(corner(row, top), corner(row + 1, bottom)));
        }
    }
    count
}

#[test]
fn agrees_with_the_sweep() {
    for seed in 0..900 {
        let (rows, cols) = (1 + seed % 30, 1 + seed / 30);
        let board = Board::random(rows, cols, 0.2, seed as u64).unwrap();
        assert_eq!(count_regions(&board), crate::count_regions(&board), "{board}");
    }
}
