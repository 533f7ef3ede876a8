//! What reading a part of a text gives: boards, or a problem.
//!
//! A place in the plain text is kept as its address, so that any slice knows where it is. Lines
//! and columns are worked out once, at the end.

use super::text::locate;
use super::{Form, Reading};
use crate::board::scan::{Cut, count, has_word};
use crate::prelude::*;
use crate::{Board, Error, ErrorKind, Message};
use core::ops::Range;

const MAX_BOARDS: usize = 100_000;
const MAX_CELLS: usize = 1 << 26;

pub type Parsed<T = Vec<Found>> = Result<T, Box<Problem>>;

pub fn address(text: &str) -> usize {
    text.as_ptr().addr()
}

pub fn addresses(text: &str) -> Range<usize> {
    address(text)..address(text) + text.len()
}

/// A board, and the addresses of the text that it was read from.
pub struct Found {
    pub board: Board,
    pub form: Form,
    pub place: Range<usize>,
    pub options: Vec<(String, String)>,
}

/// Something that is wrong, or in doubt.
pub struct Problem {
    pub address: usize,
    pub kind: ErrorKind,
    /// It is given the character at `address` as `found`, unless it has that value already.
    pub message: Message,
    /// The boards that a question is between.
    pub choices: Vec<Found>,
}

impl Problem {
    pub fn new(at: &str, kind: ErrorKind, message: Message) -> Box<Self> {
        Box::new(Self { address: address(at), kind, message, choices: Vec::new() })
    }

    pub fn fault(at: &str, message: Message) -> Box<Self> {
        Self::new(at, ErrorKind::Board, message)
    }
}

pub fn check_limit(at: &str, len: usize, limit: usize, message_id: &'static str) -> Parsed<()> {
    if len > limit {
        return Err(Problem::new(
            at,
            ErrorKind::Limit,
            Message::new(message_id).with("limit", limit),
        ));
    }
    Ok(())
}

/// What one text has used so far. A few characters can stand for a large blank board.
#[derive(Default)]
pub struct Budget {
    cells: usize,
    /// Whether the text is inside a link, tag or fenced block. Those do not nest.
    pub is_embedded: bool,
}

impl Budget {
    pub fn spend_cells(&mut self, at: &str, cells: usize) -> Parsed<()> {
        self.cells = self.cells.saturating_add(cells);
        check_limit(at, self.cells, MAX_CELLS, "text-too-many-cells")
    }
}

pub fn check_board_count(at: &str, boards: usize) -> Parsed<()> {
    check_limit(at, boards, MAX_BOARDS, "text-too-many-boards")
}

/// The boards that were read, or that a question is between.
pub fn boards(parsed: &Parsed) -> &[Found] {
    parsed.as_ref().unwrap_or_else(|problem| &problem.choices)
}

pub fn is_square(parsed: &Parsed) -> bool {
    let is_square = |Found { board, .. }: &Found| board.rows() == board.cols() && board.rows() > 1;
    parsed.as_ref().is_ok_and(|found| found.iter().all(is_square))
}

/// Chooses between two ways to read the same text. If both give boards, the first wins if it is
/// square, and otherwise it is a question. `question_id` says why, and how to settle it.
pub fn choose(at: &str, question_id: &'static str, first: Parsed, second: Parsed) -> Parsed {
    let (one, other) = (boards(&first), boards(&second));
    let are_same = one.iter().map(|found| &found.board).eq(other.iter().map(|found| &found.board));
    if is_square(&first) || other.is_empty() || are_same {
        return first;
    }
    if one.is_empty() {
        return second;
    }
    let message = Message::new(question_id).with("first", name(one)).with("second", name(other));
    let mut question = Problem::new(at, ErrorKind::Ambiguous, message);
    for parsed in [first, second] {
        question.choices.extend(parsed.unwrap_or_else(|problem| problem.choices));
    }
    Err(question)
}

fn name(boards: &[Found]) -> Message {
    match boards {
        [Found { board, .. }] => {
            Message::new("text-a-board").with("rows", board.rows()).with("cols", board.cols())
        }
        _ => Message::new("text-some-boards").with("count", boards.len()),
    }
}

/// All that a text gave.
#[derive(Default)]
pub struct Outcome {
    boards: Vec<Found>,
    first_problem: Option<Box<Problem>>,
    /// The address of the text that the places are in.
    start: usize,
    /// Whether the text holds more than boards, so that each must say where it is.
    pub tells_lines: bool,
}

impl Outcome {
    pub fn of(parsed: Parsed, text: &str) -> Self {
        let mut outcome = Self { start: address(text), ..Self::default() };
        outcome.add(parsed);
        outcome
    }

    pub fn add(&mut self, parsed: Parsed) {
        match parsed {
            Ok(found) => self.boards.extend(found),
            Err(mut problem) => {
                self.boards.append(&mut problem.choices);
                self.first_problem.get_or_insert(problem);
            }
        }
    }

    /// Turns addresses into the lines and columns of `text`, of which `plain` is the plain copy.
    pub fn locate(self, plain: &str, text: &str) -> (Vec<Reading>, Option<Error>) {
        let (mut offset, mut line) = (0, 1);
        // Counting on from the last place, in either direction, keeps the time linear.
        let mut line_at = |address: usize| {
            let target = address - self.start;
            line += count(plain.before(target).after(offset.min(target)), "\n");
            line -= count(plain.before(offset.max(target)).after(target), "\n");
            offset = target;
            line
        };
        let readings = self.boards.into_iter().map(|Found { board, form, place, options }| {
            let lines = self.tells_lines.then(|| line_at(place.start)..=line_at(place.end));
            Reading { board, form, lines, options }
        });
        let readings = readings.collect();
        let error = self.first_problem.map(|problem| problem.into_error(self.start, text));
        (readings, error)
    }
}

impl Problem {
    /// `start` is the address of the plain copy of `text`.
    pub fn into_error(self, start: usize, text: &str) -> Error {
        let (position, character) = locate(text, self.address - start);
        let mut message = self.message;
        if character == Some('\u{fffd}')
            || (message.id == "text-no-board" && has_word(text, "\u{fffd}"))
        {
            message = Message::new("text-not-text");
        } else if message.values.iter().all(|(name, _)| *name != "found") {
            let character = character.unwrap_or('\n');
            let code = format!("U+{:04X}", u32::from(character));
            message =
                message.with("found", if character.is_control() { code } else { character.into() });
        }
        Error { position: Some(position), ..Error::new(self.kind, message) }
    }
}
