//! The finder, for boards inside source code and prose. It gathers candidates, has the parser read
//! each, and then decides which are meant as boards.

mod embeds;
mod lists;
mod runs;

use super::Form;
use super::outcome::{
    self, Budget, Outcome, Parsed, Problem, address, addresses, check_board_count, is_square,
};
use super::parse::rows::placed;
use super::text::LETTER;
use crate::board::scan::{Cut, has_any, has_word};
use crate::memory::OutOfMemory;
use crate::prelude::*;
use crate::{Cell, ErrorKind, Message};
use alloc::collections::BinaryHeap;
use core::ops::Range;

/// A text with no more than this many other characters is little else than what was found in it.
const LITTLE_ELSE: usize = 60;
const WORDS_OF_PROGRAMS: [&str; 5] = ["return ", "def ", "fn ", "for (", "for("];

/// What a candidate looks like, going by its shape and place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Look {
    /// An answer, a helper list, or the argument in `split("/")`. It gives way to anything else.
    Lookalike,
    /// A lone number, row or column. It gives way to a board in another form.
    Slight,
    /// Numbers that could be a table, or rows with a fault. They give way in the same way.
    Table,
    /// Numbers that are likely a board, but are in doubt beside a board of strokes.
    Numbers,
    Board,
}

impl Look {
    /// Tables of directions and of pixels have no 2, or are not square.
    fn of_numbers_in_code(parsed: &Parsed) -> Self {
        if is_square(parsed) && !is_bitmap(parsed) { Self::Numbers } else { Self::Table }
    }
}

/// Whether it has only zeros and ones.
fn is_bitmap(parsed: &Parsed) -> bool {
    outcome::boards(parsed).iter().all(|found| !found.board.cells().contains(&Cell::Falling))
}

struct Candidate {
    place: Range<usize>,
    look: Look,
    form: Form,
    parsed: Parsed,
}

impl Candidate {
    /// Whether it neither is a board nor looks much like one.
    fn is_noise(&self) -> bool {
        self.look == Look::Lookalike && outcome::boards(&self.parsed).is_empty()
    }

    fn into_question(self) -> Parsed {
        let (address, choices) = (self.place.start, self.parsed?);
        let message = Message::new("text-ask-is-board");
        Err(Box::new(Problem { address, kind: ErrorKind::Ambiguous, message, choices }))
    }
}

#[derive(Default)]
struct Candidates {
    all: Vec<Candidate>,
    boards: usize,
    /// The addresses of what has been read, and must not be read again as something else.
    taken: Vec<Range<usize>>,
}

impl Candidates {
    /// Adds what was read from `text`, and perhaps from the lines under it. Fails only past a limit.
    fn add(&mut self, text: &str, look: Look, form: Form, parsed: Parsed) -> Parsed<()> {
        let ends = outcome::boards(&parsed).iter().map(|found| found.place.end);
        let place = address(text)..ends.fold(addresses(text).end, usize::max);
        let candidate = Candidate { place, look, form, parsed };
        // Code is full of things that are not boards, and only the first could be reported.
        if !candidate.is_noise() || self.all.is_empty() {
            self.boards += outcome::boards(&candidate.parsed).len().max(1);
            self.all.push(candidate);
        }
        check_board_count(text, self.boards)
    }

    /// Turns what has been taken into a word. The text stays where it is, so addresses still hold.
    fn cover_taken(&mut self, text: &mut String) {
        let start = address(text);
        let mut bytes = core::mem::take(text).into_bytes();
        for place in core::mem::take(&mut self.taken) {
            bytes[place.start - start..place.end - start].fill(LETTER.as_bytes()[0]);
        }
        *text = String::from_utf8(bytes).unwrap_or_default();
    }
}

pub fn boards(plain: &str, budget: &mut Budget) -> Outcome {
    let mut text = String::new();
    if text.try_reserve(plain.len()).is_err() {
        return Outcome::of(Err(placed(plain, OutOfMemory.into())), plain);
    }
    text.push_str(plain);
    match gather(&mut text, budget) {
        Ok(candidates) => decide(without_weaker(candidates), &text, plain),
        Err(problem) => Outcome::of(Err(problem), &text),
    }
}

fn gather(text: &mut String, budget: &mut Budget) -> Parsed<Vec<Candidate>> {
    let mut candidates = Candidates::default();
    if !budget.is_embedded {
        embeds::find(text, &mut candidates, budget)?;
        candidates.cover_taken(text);
    }
    lists::find(text, &mut candidates)?;
    candidates.cover_taken(text);
    runs::find(text, &mut candidates, budget)?;
    Ok(in_order(candidates.all))
}

/// Sorts by place. A heap is a small part of the code of `sort`, which the script for posts would carry.
fn in_order(candidates: Vec<Candidate>) -> Vec<Candidate> {
    let starts = candidates.iter().map(|candidate| candidate.place.start);
    let order = starts.zip(0..).collect::<BinaryHeap<(usize, usize)>>().into_sorted_vec();
    let mut candidates: Vec<_> = candidates.into_iter().map(Some).collect();
    order.into_iter().filter_map(|(_, index)| candidates[index].take()).collect()
}

/// The candidates that give way to no other.
fn without_weaker(mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    let mut kinds = Vec::new();
    for Candidate { look, form, .. } in &candidates {
        if !kinds.contains(&(*look, *form)) {
            kinds.push((*look, *form));
        }
    }
    candidates.retain(|candidate| {
        let mut better = kinds.iter().filter(|(look, _)| *look > candidate.look);
        match candidate.look {
            Look::Lookalike => better.next().is_none(),
            Look::Slight | Look::Table => better.all(|(_, form)| *form == candidate.form),
            Look::Numbers | Look::Board => true,
        }
    });
    candidates
}

/// Makes a question of each candidate that is in doubt. `text` is the copy of `plain` they are in.
fn decide(candidates: Vec<Candidate>, text: &str, plain: &str) -> Outcome {
    let around = match &candidates[..] {
        [Candidate { place, .. }] => Some([
            plain.before(place.start - address(text)),
            plain.after(place.end - address(text)),
        ]),
        _ => None,
    };
    // A backslash near a lone row may belong to another row that was not understood.
    let is_little_else = around.is_some_and(|[before, after]| {
        before.len() + after.len() <= LITTLE_ELSE && !has_any(before, "\\") && !has_any(after, "\\")
    });
    if candidates.iter().all(Candidate::is_noise) && !is_little_else {
        let id = if plain.trim_ascii().is_empty() { "board-empty" } else { "text-no-board" };
        return Outcome::of(Err(Problem::fault(text, Message::new(id))), text);
    }

    let are_several = candidates.len() > 1;
    // A board of strokes, or in digit notation.
    let is_plainly_board = |it: &Candidate| it.look == Look::Board && it.form != Form::Digits;
    let has_strokes = candidates.iter().any(|it| is_plainly_board(it) && it.form != Form::Notation);
    let has_plain_board = candidates.iter().any(is_plainly_board);
    let are_all_bitmaps = candidates.iter().all(|it| is_bitmap(&it.parsed));
    let is_program = WORDS_OF_PROGRAMS.iter().any(|word| has_word(text, word));
    let mut outcome = Outcome::of(Ok(Vec::new()), text);
    outcome.tells_lines =
        around.is_none_or(|parts| parts.iter().any(|it| !it.trim_ascii().is_empty()));
    for candidate in candidates {
        let is_program_bitmap = is_program && is_bitmap(&candidate.parsed);
        let is_in_doubt = match candidate.look {
            Look::Lookalike => !is_little_else,
            Look::Slight => are_several,
            Look::Table => is_program_bitmap || (are_several && (is_program || are_all_bitmaps)),
            Look::Numbers => {
                has_strokes
                    || is_program_bitmap
                    || (has_plain_board && is_bitmap(&candidate.parsed))
            }
            Look::Board => false,
        };
        outcome.add(if is_in_doubt { candidate.into_question() } else { candidate.parsed });
    }
    outcome
}
