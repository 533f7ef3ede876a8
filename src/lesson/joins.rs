//! The union-find engine: goes cell by cell through a method's table of joins.

use super::{Method, Pieces, State, Step};
use crate::disjoint_set::DisjointSet;
use crate::{Board, Cell, Side};

pub(super) fn run(
    board: &Board,
    method: &Method,
    limit: usize,
    watch: &mut dyn FnMut(Step),
) -> State {
    let pieces = method.pieces;
    let len = pieces.len(board);
    let (mut groups, mut sizes) = (DisjointSet::new(len), vec![1_u32; len]);
    // Corners count the cycles that close, and the others count the groups that are left.
    let counts_cycles = pieces == Pieces::Corners;
    let mut state = State { count: if counts_cycles { 1 } else { len }, ..State::default() };

    'cells: for (index, &cell) in board.cells().iter().enumerate() {
        let (row, col) = (index / board.cols(), index % board.cols());
        for (rule_index, rule) in method.rules.iter().enumerate() {
            let (other_row, other_col) = beside(row, col, rule.across);
            let joinable = |other| pieces != Pieces::Cells || other == Cell::Blank;
            if !rule.when.contains(&cell) || !board.get(other_row, other_col).is_some_and(joinable)
            {
                continue;
            }
            for (join, &(here, there)) in rule.joins.iter().enumerate() {
                if state.position == limit {
                    break 'cells;
                }
                let a = pieces.numbered(board, row, col, here);
                let b = pieces.numbered(board, other_row, other_col, there);
                let (mut child, mut root) = (groups.find(a), groups.find(b));
                let merged = child != root;
                if merged {
                    if method.by_size && sizes[child as usize] >= sizes[root as usize] {
                        (child, root) = (root, child);
                    }
                    groups.attach(child, root);
                    sizes[root as usize] += sizes[child as usize];
                }
                state.count += usize::from(counts_cycles && !merged);
                state.count -= usize::from(!counts_cycles && merged);
                let step = Step::Join {
                    row,
                    col,
                    cell,
                    rule: rule_index,
                    join,
                    a,
                    b,
                    merged,
                    count: state.count,
                };
                watch(step);
                (state.position, state.step) = (state.position + 1, Some(step));
            }
        }
    }
    if let Some(Step::Join { a, b, .. }) = state.step {
        state.touched = vec![a, b];
    }
    state.parents = groups.parents().to_vec();
    state.groups = (0..len as u32).map(|piece| groups.find(piece)).collect();
    state
}

/// The cell at one side of another; it may be off the board.
fn beside(row: usize, col: usize, side: Option<Side>) -> (usize, usize) {
    match side {
        None => (row, col),
        Some(Side::Top) => (row.wrapping_sub(1), col),
        Some(Side::Right) => (row, col + 1),
        Some(Side::Bottom) => (row + 1, col),
        Some(Side::Left) => (row, col.wrapping_sub(1)),
    }
}
