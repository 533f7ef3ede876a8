//! What reading a part of a text gives: boards, or a problem.
//!
//! A place in the plain text is kept as its address, so that any slice knows where it is. Lines
//! and columns are worked out once, at the end.

use super::text::locate;
use super::{Form, Reading};
use crate::board::scan::{Cut, count, has_word};
use crate::prelude::*;
use crate::{Board, Cell, Error, ErrorDetails, ErrorKind, Message, MessageValue};
use core::ops::Range;

const MAX_BOARDS: usize = 100_000;
const MAX_CELLS: usize = 1 << 26;

pub type Parsed<T = Vec<Found>> = Result<T, Box<Problem>>;
pub type Report = (Vec<Reading>, Option<Error>);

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
    /// The boards that a question is between, or the sound ones beside a fault.
    pub choices: Vec<Found>,
}

pub fn fault(at: &str, message_id: &'static str) -> Box<Problem> {
    let message = Message::new(message_id);
    Box::new(Problem { address: address(at), kind: ErrorKind::Board, message, choices: Vec::new() })
}

pub fn placed(at: &str, error: Error) -> Box<Problem> {
    let ErrorDetails { kind, reason: message, .. } = error.into_details();
    Box::new(Problem { address: address(at), kind, message, choices: Vec::new() })
}

impl Problem {
    pub fn with(
        mut self: Box<Self>,
        name: &'static str,
        value: impl Into<MessageValue>,
    ) -> Box<Self> {
        self.message = self.message.with(name, value);
        self
    }

    /// `plain` is the plain copy of `text`.
    pub fn into_error(self, plain: &str, text: &str) -> Error {
        let (position, character) = locate(text, self.address - address(plain));
        let character = character.unwrap_or('\n');
        let mut message = self.message;
        if character == '\u{fffd}' || (message.id == "text-no-board" && has_word(text, "\u{fffd}"))
        {
            message = Message::new("text-not-text");
        } else if message.values.iter().all(|(name, _)| *name != "found") {
            let code = control_code(character);
            let found = if character.is_control() { code } else { character.into() };
            message = message.with("found", found);
        }
        Error::new(self.kind, message).at(Some(position))
    }
}

pub fn check_limit(at: &str, len: usize, limit: usize, message_id: &'static str) -> Parsed<()> {
    if len <= limit {
        return Ok(());
    }
    let mut problem = fault(at, message_id).with("limit", limit);
    problem.kind = ErrorKind::Limit;
    Err(problem)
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
    match parsed {
        Ok(found) => found,
        Err(problem) if problem.kind == ErrorKind::Ambiguous => &problem.choices,
        Err(_) => &[],
    }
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
    let choices = [first, second].into_iter().flat_map(|it| it.unwrap_or_else(|it| it.choices));
    Err(question(address(at), message, choices.collect()))
}

fn question(address: usize, message: Message, choices: Vec<Found>) -> Box<Problem> {
    Box::new(Problem { address, kind: ErrorKind::Ambiguous, message, choices })
}

/// Asks whether what is at `address` is meant as a board at all.
pub fn doubt(address: usize, choices: Vec<Found>) -> Box<Problem> {
    question(address, Message::new("text-ask-is-board"), choices)
}

fn name(boards: &[Found]) -> Message {
    match boards {
        [Found { board, .. }] => {
            Message::new("text-a-board").with("rows", board.rows()).with("cols", board.cols())
        }
        _ => Message::new("text-some-boards").with("count", boards.len()),
    }
}

/// The boards of all the `parts` of `text`. The first problem, if there is one, carries them.
pub fn join(text: &str, parts: &mut dyn Iterator<Item = Parsed>) -> Parsed {
    let (mut all, mut first_problem) = (Vec::<Found>::new(), None);
    for part in parts {
        let found = part.unwrap_or_else(|mut problem| {
            let choices = core::mem::take(&mut problem.choices);
            first_problem.get_or_insert(problem);
            choices
        });
        if let Some((last, next)) = all.last().zip(found.first())
            && (may_be_pixels(next, &last.board) || may_be_pixels(last, &next.board))
        {
            first_problem.get_or_insert(doubt(next.place.start, Vec::new()));
        }
        all.extend(found);
        check_board_count(text, all.len())?;
    }
    let Some(mut problem) = first_problem else { return Ok(all) };
    problem.choices = all;
    Err(problem)
}

/// Whether `found` may be the `small` board drawn larger, in zeros and ones.
fn may_be_pixels(Found { board, form, .. }: &Found, small: &Board) -> bool {
    let is_larger = board.rows() >= 2 * small.rows() && board.cols() >= 2 * small.cols();
    let has = |cell| board.cells().contains(&cell);
    let is_numbers = matches!(form, Form::Digits | Form::Numbers);
    is_numbers && is_larger && small.rows() > 1 && Cell::ALL.map(has) == [true, true, false]
}

/// Turns addresses into the lines and columns of `text`, of which `plain` is the plain copy.
pub fn report(parsed: Parsed, plain: &str, text: &str, tells_lines: bool) -> Report {
    let (found, error) = match parsed {
        Ok(found) => (found, None),
        Err(mut problem) => {
            (core::mem::take(&mut problem.choices), Some(problem.into_error(plain, text)))
        }
    };
    let (mut offset, mut line) = (0, 1);
    // Counting on from the last place, in either direction, keeps the time linear.
    let mut line_at = |place: usize| {
        let target = place - address(plain);
        line += count(plain.before(target).after(offset.min(target)), "\n");
        line -= count(plain.before(offset.max(target)).after(target), "\n");
        offset = target;
        line
    };
    let whole = addresses(plain.trim_ascii());
    let readings = found.into_iter().map(|Found { board, form, place, options }| {
        let is_among_more = tells_lines && place != whole;
        let lines = is_among_more.then(|| line_at(place.start)..=line_at(place.end));
        Reading { board, form, lines, options }
    });
    (readings.collect(), error)
}

/// Such as `U+001B`. No control character is above `U+009F`.
fn control_code(character: char) -> String {
    let digit = |value: u8| char::from(b"0123456789ABCDEF"[usize::from(value % 16)]);
    let mut code = String::from("U+00");
    code.push(digit(character as u8 / 16));
    code.push(digit(character as u8));
    code
}
