//! The finder, for boards inside source code and prose. It gathers candidates, has the parser read
//! each, and then decides which are meant as boards.

mod embeds;
mod lists;
mod runs;

use super::Form;
use super::outcome::{
    self, Budget, Outcome, Parsed, Problem, addresses, check_board_count, is_square,
};
use super::parse::rows::placed;
use super::text::{LETTER, has_any};
use crate::memory::OutOfMemory;
use crate::{Cell, ErrorKind, Message};
use std::ops::Range;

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

#[derive(Default)]
struct Candidates {
    all: Vec<Candidate>,
    boards: usize,
    /// The addresses of what has been read, and must not be read again as something else.
    taken: Vec<Range<usize>>,
}

impl Candidates {
    /// Fails only past a limit.
    fn add(&mut self, text: &str, look: Look, form: Form, parsed: Parsed) -> Parsed<()> {
        // Code is full of things that are not boards, and only the first could be reported.
        let is_noise = look == Look::Lookalike && outcome::boards(&parsed).is_empty();
        if !is_noise || self.all.is_empty() {
            self.boards += outcome::boards(&parsed).len().max(1);
            self.all.push(Candidate { place: addresses(text), look, form, parsed });
        }
        check_board_count(text, self.boards)
    }

    /// Turns what has been taken into a word. The text stays where it is, so addresses still hold.
    fn cover_taken(&mut self, text: &mut String) {
        let start = outcome::address(text);
        for place in self.taken.drain(..) {
            let word = String::from(LETTER).repeat(place.len());
            text.replace_range(place.start - start..place.end - start, &word);
        }
    }
}

pub fn boards(plain: &str, budget: &mut Budget) -> Outcome {
    let mut text = String::new();
    if text.try_reserve(plain.len()).is_err() {
        return Outcome::of(Err(placed(plain, OutOfMemory.into())), plain);
    }
    text.push_str(plain);
    match gather(&mut text, budget) {
        Ok(candidates) => decide(candidates, &text, plain),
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
    candidates.all.sort_by_key(|candidate| candidate.place.start);
    Ok(candidates.all)
}

/// `text` is the copy of `plain` that the candidates are in.
fn decide(mut candidates: Vec<Candidate>, text: &str, plain: &str) -> Outcome {
    let mut best = [Look::Lookalike; 6];
    for Candidate { form, look, .. } in &candidates {
        best[*form as usize] = best[*form as usize].max(*look);
    }
    let best_of_other_forms =
        |form: Form| (0..6).filter(|&other| other != form as usize).map(|other| best[other]).max();
    let best_of_all = best.into_iter().max().unwrap_or(Look::Lookalike);
    candidates.retain(|&Candidate { look, form, .. }| match look {
        Look::Lookalike => best_of_all == look,
        Look::Slight | Look::Table => best_of_other_forms(form) <= Some(look),
        Look::Numbers | Look::Board => true,
    });

    let start = outcome::address(text);
    let around =
        |place: &Range<usize>| [&plain[..place.start - start], &plain[place.end - start..]];
    let is_little_else = matches!(&candidates[..], [only] if {
        let [before, after] = around(&only.place);
        before.len() + after.len() <= LITTLE_ELSE && !has_any(before, "\\") && !has_any(after, "\\")
    });
    let has_no_board = candidates
        .iter()
        .all(|it| it.look == Look::Lookalike && outcome::boards(&it.parsed).is_empty());
    if has_no_board && !is_little_else {
        let id = if plain.trim_ascii().is_empty() { "board-empty" } else { "text-no-board" };
        return Outcome::of(Err(Problem::fault(text, Message::new(id))), text);
    }

    let are_several = candidates.len() > 1;
    let has_strokes = [Form::Picture, Form::Strings, Form::Characters]
        .iter()
        .any(|&form| best[form as usize] == Look::Board);
    let is_program = WORDS_OF_PROGRAMS.iter().any(|word| text.contains(word));
    let may_be_stamps =
        is_program || (are_several && candidates.iter().all(|it| is_bitmap(&it.parsed)));
    let mut outcome = Outcome::of(Ok(Vec::new()), text);
    outcome.tells_lines =
        are_several || around(&candidates[0].place).iter().any(|it| !it.trim_ascii().is_empty());
    for Candidate { place, look, parsed, .. } in candidates {
        let is_in_doubt = match look {
            Look::Lookalike => !is_little_else,
            Look::Slight => are_several,
            Look::Table => may_be_stamps && (are_several || is_bitmap(&parsed)),
            Look::Numbers => has_strokes || (is_program && is_bitmap(&parsed)),
            Look::Board => false,
        };
        outcome.add(match parsed {
            Ok(choices) if is_in_doubt => {
                let message = Message::new("text-ask-is-board");
                Err(Box::new(Problem {
                    address: place.start,
                    kind: ErrorKind::Ambiguous,
                    message,
                    choices,
                }))
            }
            parsed => parsed,
        });
    }
    outcome
}
