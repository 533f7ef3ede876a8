//! The steps of a lesson, and how things stand after each.

use crate::Cell;
use crate::prelude::*;

/// The group of a pixel that is blocked, or that the fill has not reached.
pub const NO_GROUP: u32 = u32::MAX;

/// One thing that a method does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize),
    serde(tag = "kind", rename_all = "lowercase")
)]
#[cfg_attr(feature = "full", derive(tsify::Tsify))]
pub enum Step {
    /// Union-find joins two pieces.
    Join {
        /// The row of the cell whose turn it is.
        row: usize,
        /// Its column.
        col: usize,
        /// What it holds.
        cell: Cell,
        /// Which of the method's rules applies.
        rule: usize,
        /// Which of that rule's joins this is.
        join: usize,
        /// One piece.
        a: u32,
        /// The other.
        b: u32,
        /// False if they were in one group already.
        merged: bool,
        /// The method's count so far.
        count: usize,
    },
    /// A flood fill starts, or spreads by one pixel in every direction.
    Fill {
        /// The row of the pixel at which this fill started.
        row: usize,
        /// Its column.
        col: usize,
        /// How many times this fill has spread; 0 as it starts.
        wave: usize,
        /// How many pixels this step filled.
        pixels: usize,
        /// The method's count so far.
        count: usize,
    },
    /// A recursive flood fill is called on an open pixel, and fills it.
    Call {
        /// The pixel's row.
        row: usize,
        /// Its column.
        col: usize,
        /// The move that led to it: 0 up, 1 right, 2 down, 3 left. None as a fill starts.
        direction: Option<usize>,
        /// How many calls are on the stack, this one included.
        depth: usize,
        /// The method's count so far.
        count: usize,
    },
}

/// The parts of a step, and what the steps so far have cost.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "full", derive(tsify::Tsify))]
pub struct Trace {
    /// The method's count before the step.
    pub count_before: usize,
    /// The ways from a join's two pieces up to their roots, both ends included. Compression
    /// follows each walk, and moves the pointers of all but its last two pieces.
    pub walks: [Vec<u32>; 2],
    /// The size of each of those roots' trees, or its rank in a method that goes by rank.
    pub weights: [u32; 2],
    /// The root of both pieces after the join.
    pub root: u32,
    /// How many pointers the longest walk to a root would now follow.
    pub tallest: usize,
    /// How many pointers all the walks so far have followed.
    pub followed: usize,
    /// The pixels that a fill took from its queue, or whose calls returned.
    pub finished: Vec<u32>,
    /// The most pixels that a fill's queue or call stack has held.
    pub most_waiting: usize,
}

/// How things stand after some steps.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct State {
    /// How many steps have been taken.
    pub position: usize,
    /// The last of them.
    pub step: Option<Step>,
    /// Its parts.
    pub trace: Trace,
    /// A join's two pieces, or what is in a fill's queue or on its call stack.
    pub touched: Vec<u32>,
    /// The method's count so far.
    pub count: usize,
    /// By piece, the piece that names its group, or [`NO_GROUP`].
    pub groups: Vec<u32>,
    /// By piece, its parent in the union-find forest; empty for a flood fill.
    pub parents: Vec<u32>,
    /// A fill's first move between two blocked pixels, and so through a stroke.
    pub leak: Option<[usize; 2]>,
}

impl State {
    pub(super) fn record(&mut self, step: Step) {
        let (Step::Join { count, .. } | Step::Fill { count, .. } | Step::Call { count, .. }) = step;
        self.trace.count_before = self.count;
        self.count = count;
        self.step = Some(step);
        self.position += 1;
    }
}
