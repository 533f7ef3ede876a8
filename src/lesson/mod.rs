//! Every method of counting, right and wrong, run step by step.
//!
//! A method is a way to cut the board into [`Pieces`], and one of two engines to group them:
//! union-find, or flood fill. No state is kept for each step; any step is reached by running the
//! engine from the start.

mod colours;
mod draw;
mod fill;
mod flaw;
mod forest;
mod joins;
mod language;
mod method;
mod pieces;
mod views;

pub(crate) use draw::Look;
pub use draw::PieceLabels;
pub use flaw::{Flaw, FlawKind};
pub use language::Language;
pub use method::{Counting, METHODS, Method, Rule, Switches};
pub use pieces::{Cells, Corners, Pieces, Pixels, Triangles};
pub use views::Views;

use crate::prelude::*;
use crate::{Board, Cell, Error, ErrorKind, Message};

/// The largest side of a board that a lesson steps through.
pub const MAX_STEPPED_SIDE: usize = 64;
/// The largest side of a board that a method counts.
pub const MAX_COUNTED_SIDE: usize = 500;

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
    fn record(&mut self, step: Step) {
        let (Step::Join { count, .. } | Step::Fill { count, .. } | Step::Call { count, .. }) = step;
        self.trace.count_before = self.count;
        self.count = count;
        self.step = Some(step);
        self.position += 1;
    }
}

/// Runs `method` for at most `limit` steps, showing each to `watch`.
fn run(board: &Board, method: &Method, limit: usize, watch: &mut dyn FnMut(Step)) -> State {
    method.pieces.kind().run(board, method, limit, watch)
}

fn run_to(board: &Board, method: &Method, limit: usize) -> State {
    run(board, method, limit, &mut |_| {})
}

fn check_side(board: &Board, limit: usize, message_id: &'static str) -> Result<(), Error> {
    let (rows, cols) = (board.rows(), board.cols());
    match rows.max(cols) <= limit {
        true => Ok(()),
        false => Err(Error::new(
            ErrorKind::Limit,
            Message::new(message_id).with("limit", limit).with("rows", rows).with("cols", cols),
        )),
    }
}

/// The count that `method` gives for `board`, be it right or wrong.
pub fn count_with(board: &Board, method: &Method) -> Result<usize, Error> {
    check_side(board, MAX_COUNTED_SIDE, "lesson-too-large-to-count")?;
    Ok(method.pieces.kind().count(board, method))
}

/// Every step that `method` takes on `board`.
pub fn steps(board: &Board, method: &Method) -> Result<Vec<Step>, Error> {
    Ok(run_whole(board, method)?.0)
}

/// Every step, and how things stand after the last.
fn run_whole(board: &Board, method: &Method) -> Result<(Vec<Step>, State), Error> {
    check_side(board, MAX_STEPPED_SIDE, "lesson-too-large-to-step")?;
    let mut steps = Vec::new();
    let end = run(board, method, usize::MAX, &mut |step| steps.push(step));
    Ok((steps, end))
}

/// A method on a board, stopped at some step.
#[derive(Clone, Debug)]
pub struct Lesson {
    board: Board,
    method: &'static Method,
    switches: Switches,
    now: State,
    end: State,
    flaw: Option<Flaw>,
}

impl Lesson {
    /// A lesson that has taken no step yet.
    pub fn new(board: &Board, method: &'static Method, switches: Switches) -> Result<Self, Error> {
        let (steps, end) = run_whole(board, &method.with(switches))?;
        let now = run_to(board, method, 0);
        let mut lesson = Self { board: board.clone(), method, switches, now, end, flaw: None };
        if !method.right {
            lesson.flaw = method.pieces.kind().flaw(&lesson, &steps);
        }
        Ok(lesson)
    }

    /// Goes to just after step `position`, counted from 1, or to the end if there are fewer.
    pub fn go(&mut self, position: usize) {
        self.now = self.at(position);
    }

    /// How things stand just after step `position`.
    pub fn at(&self, position: usize) -> State {
        run_to(&self.board, &self.method.with(self.switches), position)
    }

    /// The method.
    pub fn method(&self) -> &'static Method {
        self.method
    }

    /// How things stand.
    pub fn now(&self) -> &State {
        &self.now
    }

    /// How things will stand after the last step.
    pub fn end(&self) -> &State {
        &self.end
    }

    /// Whether the last step has been taken.
    pub fn is_over(&self) -> bool {
        self.now.position == self.end.position
    }

    /// The first place where the method goes wrong.
    pub fn flaw(&self) -> Option<Flaw> {
        self.flaw
    }

    /// The first square board on which the method is wrong with this lesson's switches.
    pub fn failing_board(&self) -> Option<Board> {
        flaw::failing_board(&self.method.with(self.switches))
    }
}
