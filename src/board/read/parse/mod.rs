//! The parser, for a text that is wholly boards: one list, or runs of rows with their sizes and
//! titles. It accounts for every line, so it can drop nothing.

mod header;
pub mod lines;
pub mod list;
mod picture;
pub mod rows;
mod sizes;
mod strings;
mod table;

use super::Form;
use super::outcome::{Budget, Found, Parsed, choose, fault, is_square, join};
use crate::board::scan::{has_any, has_only};
use crate::prelude::*;
use lines::{Lines, Run, is_blank, is_digits};
pub use sizes::size;

/// `None` if the text holds anything besides boards, sizes and titles.
pub fn whole_text(text: &str, budget: &mut Budget) -> Option<Parsed> {
    let trimmed = text.trim_ascii();
    if trimmed.starts_with('[')
        && let Some(list) = list::scan(trimmed, "").0
        && list.text.len() == trimmed.len()
    {
        return Some(list.read(false));
    }
    let lines = lines::of(text).ok()?;
    let runs = lines::runs(&lines);
    if !is_only_titled_runs(&lines, &runs) {
        return None;
    }
    let mut parts = runs.iter().map(|run| self::run(run, run.lines, false, budget));
    let parsed = join(text, &mut parts);
    // What is not like the rest may be an answer or a diagram, which the finder passes over.
    let is_all_boards = match &parsed {
        Ok(all) => runs.len() == 1 || all.chunk_by(are_alike).count() == 1,
        Err(_) => runs.len() == 1 && lines::above_answer(runs[0].lines).is_none(),
    };
    is_all_boards.then_some(parsed)
}

fn are_alike(one: &Found, other: &Found) -> bool {
    (one.form == Form::Picture) == (other.form == Form::Picture)
}

/// Whether there are rows, and each line of words is the title of the rows under it.
fn is_only_titled_runs(lines: Lines, runs: &[Run]) -> bool {
    let titles = runs.iter().filter_map(Run::title).filter(|title| lines::is_title(title)).count();
    let rows: usize = runs.iter().map(|run| run.ink().count()).sum();
    let is_sure = |run: &Run| {
        let is_stray_row = run.title().is_none() && run.ink().count() == 1;
        let is_slight = run.is_lone_number() || is_stray_row;
        !run.is_in_code() && (runs.len() == 1 || !is_slight)
    };
    let is_all_counted = titles + rows == lines.iter().filter(|line| !is_blank(line)).count();
    !runs.is_empty() && is_all_counted && runs.iter().all(is_sure)
}

/// Reads a run, whose lines are `rows` once any comment marks are off. `in_code` is whether they
/// are in a comment, or indented under other lines.
pub fn run(run: &Run, rows: Lines, in_code: bool, budget: &mut Budget) -> Parsed {
    if let Some(at) = run.broken_row(rows) {
        return Err(fault(at, "text-row-among-words"));
    }
    let parsed = sizes::with_or_without(rows, in_code, budget);
    match parsed.as_deref() {
        Ok([found]) if found.form == Form::Picture => {
            picture::reconsider(run, rows, parsed, budget)
        }
        _ => header::reconsider(run, rows, parsed),
    }
}

/// Lines with no size: one board, or one for each paragraph, or one for each line of notation.
fn without_size(lines: Lines, in_code: bool, budget: &mut Budget) -> Parsed {
    let first = lines.iter().find(|line| !is_blank(line)).unwrap_or(&lines[0]).trim_ascii();
    if is_digits(first) && has_any(first, "-") && !has_any(first, " \t,;|") {
        let ink = lines.iter().filter(|line| !is_blank(line));
        return join(first, &mut ink.map(|line| rows::notation(line.trim_ascii())));
    }
    let has_spaces = !is_digits(first) && picture::has_spaces_for_blanks(lines);
    let whole = match has_spaces {
        true => picture::without_size(lines, in_code, budget),
        false => table::read(lines),
    };
    if is_square(&whole) {
        return whole;
    }
    let is_gap = |line: &&str| is_blank(line) && !(has_spaces && line.len() > 1);
    let paragraphs: Vec<_> = lines.split(is_gap).filter(|rows| !rows.is_empty()).collect();
    // A row by itself is part of a board that is spaced out, or that has a blank row.
    let lone_rows = paragraphs.iter().filter(|rows| rows.len() == 1).count();
    let is_one = lone_rows == paragraphs.len() || (lone_rows > 0 && (has_spaces || whole.is_err()));
    if is_one || paragraphs.len() == 1 {
        return whole;
    }
    let apart = join(first, &mut paragraphs.iter().map(|rows| without_size(rows, in_code, budget)));
    choose(lines[0], "text-ask-empty-line", apart, whole)
}

/// Whether a word is digit notation with at least two rows.
pub fn is_notation(word: &str) -> bool {
    has_only(word, "012-") && has_any(word, "-") && !word.starts_with('-') && !lines::is_date(word)
}
