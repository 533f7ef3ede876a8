//! The finder, for boards inside source code and prose. It gathers candidates, has the parser read
//! each, and then decides which are meant as boards.

mod embeds;
mod lists;
mod runs;

use super::Form;
use super::outcome::{
    self, Budget, Found, Parsed, address, addresses, check_board_count, doubt, fault, is_square,
    join,
};
use super::text::LETTER;
use crate::Cell;
use crate::board::scan::{Cut, has_any, has_word};
use crate::prelude::*;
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

    /// A backslash near a lone row may belong to another row that was not understood.
    fn is_most_of(&self, text: &str) -> bool {
        let before = text.before(self.place.start - address(text));
        let after = text.after(self.place.end - address(text));
        before.len() + after.len() <= LITTLE_ELSE && !has_any(before, "\\") && !has_any(after, "\\")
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

    /// Turns what has been taken into words. The text stays where it is, so addresses still hold.
    fn cover_taken(&mut self, text: &mut String) {
        let start = address(text);
        let mut bytes = core::mem::take(text).into_bytes();
        for place in core::mem::take(&mut self.taken) {
            let taken = bytes[place.start - start..place.end - start].iter_mut();
            taken.filter(|byte| **byte != b'\n').for_each(|byte| *byte = LETTER.as_bytes()[0]);
        }
        *text = String::from_utf8(bytes).unwrap_or_default();
    }
}

pub fn boards(text: &mut String, budget: &mut Budget) -> Parsed {
    let mut candidates = Candidates::default();
    if !budget.is_embedded {
        embeds::find(text, &mut candidates, budget)?;
        candidates.cover_taken(text);
    }
    lists::find(text, &mut candidates)?;
    candidates.cover_taken(text);
    runs::find(text, &mut candidates, budget)?;
    let found = decide(without_weaker(in_order(candidates.all)), text)?;
    match first_stamp(&found) {
        Some(stamp) => Err(doubt(stamp.place.start, found)),
        None => Ok(found),
    }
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

/// Makes a question of each candidate that is in doubt.
fn decide(candidates: Vec<Candidate>, text: &str) -> Parsed {
    let is_little_else = matches!(&candidates[..], [only] if only.is_most_of(text));
    if candidates.iter().all(Candidate::is_noise) && !is_little_else {
        let id = if text.trim_ascii().is_empty() { "board-empty" } else { "text-no-board" };
        return Err(fault(text, id));
    }
    let are_several = candidates.len() > 1;
    // A board of strokes, or in digit notation.
    let is_plainly_board = |it: &Candidate| it.look == Look::Board && it.form != Form::Digits;
    let has_strokes = candidates.iter().any(|it| is_plainly_board(it) && it.form != Form::Notation);
    let has_plain_board = candidates.iter().any(is_plainly_board);
    let are_all_bitmaps = candidates.iter().all(|it| is_bitmap(&it.parsed));
    let is_program = WORDS_OF_PROGRAMS.iter().any(|word| has_word(text, word));
    let mut parts = candidates.into_iter().map(|Candidate { place, look, parsed, .. }| {
        let is_bitmap = is_bitmap(&parsed);
        let is_in_doubt = match look {
            Look::Lookalike => !is_little_else,
            Look::Slight => are_several,
            Look::Table if are_several => is_program || are_all_bitmaps,
            Look::Table => is_program && is_bitmap,
            Look::Numbers => has_strokes || (is_bitmap && (is_program || has_plain_board)),
            Look::Board => false,
        };
        if is_in_doubt { Err(doubt(place.start, parsed?)) } else { parsed }
    });
    join(text, &mut parts)
}

/// A solution that enlarges each cell keeps a bare diagonal for `/` next to one for `\`. They may be
/// drawn with strokes or with ones.
fn first_stamp(found: &[Found]) -> Option<&Found> {
    let is_drawn = |it: &&Found| it.board.cells().iter().any(|&cell| cell != Cell::Blank);
    let drawn: Vec<_> = found.iter().filter(is_drawn).collect();
    let are_stamps = |rising: &Found, falling: &Found| {
        let side = rising.board.rows();
        is_drawn_only(rising, side, &|row, col| row + col + 1 == side)
            && is_drawn_only(falling, side, &|row, col| row == col)
    };
    let is_pair = |pair: &&[&Found]| are_stamps(pair[0], pair[1]) || are_stamps(pair[1], pair[0]);
    drawn.windows(2).find(is_pair).map(|pair| pair[0])
}

/// Whether it is a square of this `side`, which is blank except at some `places`.
fn is_drawn_only(found: &Found, side: usize, places: &dyn Fn(usize, usize) -> bool) -> bool {
    let Found { board, form, .. } = found;
    let fits = |(row, col)| (board.row(row)[col] != Cell::Blank) == places(row, col);
    let is_square = side > 1 && [board.rows(), board.cols()] == [side, side];
    *form != Form::Notation && is_square && board.places().all(fits)
}
