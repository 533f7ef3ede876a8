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
mod state;
mod views;

pub(crate) use draw::Look;
pub use draw::PieceLabels;
pub use flaw::{Flaw, FlawKind};
pub use language::Language;
pub use method::{Counting, METHODS, Method, Rule, Switches};
pub use pieces::{Cells, Corners, Pieces, Pixels, Triangles};
pub use state::{NO_GROUP, State, Step, Trace};
pub use views::Views;

use crate::prelude::*;
use crate::{Board, Error, ErrorKind, Message};

/// The largest side of a board that a lesson steps through.
pub const MAX_STEPPED_SIDE: usize = 64;
/// The largest side of a board that a method counts.
pub const MAX_COUNTED_SIDE: usize = 500;

/// Runs `method` for at most `limit` steps, showing each to `watch`.
fn run(board: &Board, method: &Method, limit: usize, watch: &mut dyn FnMut(Step)) -> State {
    method.pieces.kind().run(board, method, limit, watch)
}

fn run_to(board: &Board, method: &Method, limit: usize) -> State {
    run(board, method, limit, &mut |_| {})
}

/// Refuses a board that has a side longer than `limit`.
pub(crate) fn check_side(
    board: &Board,
    limit: usize,
    message_id: &'static str,
) -> Result<(), Error> {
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
