//! The union-find engine: goes cell by cell through a method's table of joins.

use super::forest::Forest;
use super::pieces::Watch;
use super::{Method, Rule, State, Step};
use crate::prelude::*;
use crate::{Board, Cell, Side};

/// One join of the table, at one cell. [`Step::Join`] explains the parts.
struct Join {
    row: usize,
    col: usize,
    cell: Cell,
    rule: usize,
    join: usize,
    a: u32,
    b: u32,
}

/// The method's count at the end. It is much quicker than [`run`], since it records no step.
pub(super) fn count(board: &Board, method: &Method) -> usize {
    let mut forest = Forest::new(method, method.pieces.len(board));
    each_join(board, method, usize::MAX, &mut |join| {
        let (first, second) = (forest.find(join.a, true), forest.find(join.b, true));
        forest.link(first, second);
    });
    forest.count()
}

pub(super) fn run(board: &Board, method: &Method, limit: usize, watch: &mut Watch) -> State {
    let mut forest = Forest::new(method, method.pieces.len(board));
    let mut state = State { count: forest.count(), ..State::default() };
    // The nodes that are no longer roots, in the order in which they got a parent.
    let mut linked = Vec::new();
    each_join(board, method, limit, &mut |&Join { row, col, cell, rule, join, a, b }| {
        let trace = &mut state.trace;
        forest.walk(a, &mut trace.walks[0]);
        let first = forest.find(a, false);
        forest.walk(b, &mut trace.walks[1]);
        let second = forest.find(b, false);
        trace.followed += trace.walks[0].len() + trace.walks[1].len() - 2;
        trace.weights = [forest.weight(first), forest.weight(second)];
        trace.root = forest.link(first, second);
        let merged = first != second;
        if merged {
            linked.push(if trace.root == first { second } else { first });
        }
        let step = Step::Join { row, col, cell, rule, join, a, b, merged, count: forest.count() };
        state.record(step);
        watch(step);
    });
    if let Some(Step::Join { a, b, .. }) = state.step {
        state.touched = vec![a, b];
    }
    state.parents = forest.parents();
    (state.groups, state.trace.tallest) = roots_and_height(&state.parents, &linked);
    state
}

/// Each node's root, and how many pointers the longest walk to a root follows.
fn roots_and_height(parents: &[u32], linked: &[u32]) -> (Vec<u32>, usize) {
    let (mut roots, mut depths) = (parents.to_vec(), vec![0_u32; parents.len()]);
    let mut height = 0;
    // A parent is linked later than its child, or never, so this reaches the parent first.
    for &child in linked.iter().rev() {
        let (child, parent) = (child as usize, parents[child as usize] as usize);
        roots[child] = roots[parent];
        depths[child] = depths[parent] + 1;
        height = height.max(depths[child]);
    }
    (roots, height as usize)
}

/// Shows `visit` the method's joins in order, but no more than `limit` of them.
fn each_join(board: &Board, method: &Method, mut limit: usize, visit: &mut dyn FnMut(&Join)) {
    let kind = method.pieces.kind();
    let mut rules_by_cell = [const { Vec::new() }; Cell::ALL.len()];
    for (index, rule) in method.rules.iter().enumerate() {
        for &cell in rule.when {
            rules_by_cell[cell as usize].push((index, rule));
        }
    }
    for row in 0..board.rows() {
        for (col, &cell) in board.row(row).iter().enumerate() {
            for &(index, rule) in &rules_by_cell[cell as usize] {
                let (other_row, other_col) = beside(board, row, col, rule);
                if !board.get(other_row, other_col).is_some_and(|other| kind.can_join(other)) {
                    continue;
                }
                for (join, &(here, there)) in rule.joins.iter().enumerate() {
                    if limit == 0 {
                        return;
                    }
                    limit -= 1;
                    let a = kind.numbered(board, row, col, here) as u32;
                    let b = kind.numbered(board, other_row, other_col, there) as u32;
                    visit(&Join { row, col, cell, rule: index, join, a, b });
                }
            }
        }
    }
}

/// The cell of a rule's second piece; it may be off the board.
fn beside(board: &Board, row: usize, col: usize, rule: &Rule) -> (usize, usize) {
    match rule.across {
        None => (row, col),
        Some(Side::Top) => (row.wrapping_sub(1), col),
        Some(Side::Right) if rule.wraps && col + 1 == board.cols() => (row + 1, 0),
        Some(Side::Right) => (row, col + 1),
        Some(Side::Bottom) => (row + 1, col),
        Some(Side::Left) => (row, col.wrapping_sub(1)),
    }
}
