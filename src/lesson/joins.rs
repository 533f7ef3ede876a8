//! The union-find engine: goes cell by cell through a method's table of joins.

use super::forest::Forest;
use super::pieces::Watch;
use super::{Counting, Method, Rule, State, Step};
use crate::prelude::*;
use crate::{Board, Side};

pub(super) fn run(board: &Board, method: &Method, limit: usize, watch: &mut Watch) -> State {
    let kind = method.pieces.kind();
    let mut run = Run::new(method, kind.len(board));
    'cells: for (index, &cell) in board.cells().iter().enumerate() {
        let (row, col) = (index / board.cols(), index % board.cols());
        for (rule_index, rule) in method.rules.iter().enumerate() {
            let (other_row, other_col) = beside(board, row, col, rule);
            let other = board.get(other_row, other_col);
            if !rule.when.contains(&cell) || !other.is_some_and(|other| kind.can_join(other)) {
                continue;
            }
            for (join, &(here, there)) in rule.joins.iter().enumerate() {
                if run.state.position == limit {
                    break 'cells;
                }
                let a = kind.numbered(board, row, col, here) as u32;
                let b = kind.numbered(board, other_row, other_col, there) as u32;
                let merged = run.union(a, b);
                let count = run.count(merged);
                let step =
                    Step::Join { row, col, cell, rule: rule_index, join, a, b, merged, count };
                run.state.record(step);
                watch(step);
            }
        }
    }
    run.finish()
}

struct Run<'a> {
    method: &'a Method,
    forest: Forest,
    /// By root, how many cycles its group has closed.
    cycles: Vec<u32>,
    /// The root of piece 0, which among corners is the frame.
    frame: u32,
    state: State,
}

impl<'a> Run<'a> {
    fn new(method: &'a Method, len: usize) -> Self {
        let count = match method.counting {
            Counting::Groups | Counting::Roots | Counting::Parents => len,
            Counting::Cycles | Counting::FrameCycles => 1,
            Counting::CyclesFromZero => 0,
        };
        let state = State { count, ..State::default() };
        Self { method, forest: Forest::new(len), cycles: vec![0; len], frame: 0, state }
    }

    /// Says whether it merged two groups.
    fn union(&mut self, a: u32, b: u32) -> bool {
        let Self { method, forest, cycles, .. } = self;
        let trace = &mut self.state.trace;
        let first = forest.find(a, method.compression, &mut trace.walks[0]);
        let second = forest.find(b, method.compression, &mut trace.walks[1]);
        trace.followed += trace.walks[0].len() + trace.walks[1].len() - 2;
        let weights = if method.by_rank { &forest.ranks } else { &forest.sizes };
        trace.weights = [weights[first as usize], weights[second as usize]];

        let first_wins = method.by_size && trace.weights[0] >= trace.weights[1];
        let (child, root) = if first_wins { (second, first) } else { (first, second) };
        trace.root = root;
        if child == root {
            cycles[root as usize] += 1;
            return false;
        }
        forest.link(child, root);
        cycles[root as usize] += cycles[child as usize];
        if self.frame == child {
            self.frame = root;
        }
        true
    }

    /// The method's count after a union.
    fn count(&self, merged: bool) -> usize {
        match self.method.counting {
            Counting::Groups | Counting::Roots => self.state.count - usize::from(merged),
            Counting::Parents => self.forest.distinct,
            Counting::Cycles | Counting::CyclesFromZero => self.state.count + usize::from(!merged),
            Counting::FrameCycles => 1 + self.cycles[self.frame as usize] as usize,
        }
    }

    fn finish(self) -> State {
        let mut state = self.state;
        if let Some(Step::Join { a, b, .. }) = state.step {
            state.touched = vec![a, b];
        }
        (state.groups, state.trace.tallest) = self.forest.roots_and_height();
        state.parents = self.forest.parents;
        state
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
