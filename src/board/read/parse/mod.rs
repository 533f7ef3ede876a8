//! The parser, for a text that is wholly boards: one list, or runs of rows with their sizes and
//! titles. It accounts for every line, so it can drop nothing.

pub mod lines;
pub mod list;
mod picture;
pub mod rows;
mod sizes;
mod strings;
mod table;

use super::Form;
use super::outcome::{Budget, Parsed, Problem, boards, check_board_count, choose, is_square};
use crate::Message;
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
    let mut all = Vec::new();
    for run in &runs {
        let parsed = self::run(run, run.lines, false, budget);
        let count = check_board_count(run.lines[0], all.len() + boards(&parsed).len());
        match count.and(parsed) {
            Ok(found) => all.extend(found),
            // The finder gives the sound boards along with the problem.
            Err(_) if runs.len() > 1 => return None,
            Err(problem) => return Some(Err(problem)),
        }
    }
    // Digits beside a picture may be its answer, or the picture enlarged.
    let is_drawn = all[0].form == Form::Picture;
    let is_uniform = all.iter().all(|found| (found.form == Form::Picture) == is_drawn);
    (is_uniform || runs.len() == 1).then_some(Ok(all))
}

/// Whether there are rows, and each line of words is the title of the rows under it.
fn is_only_titled_runs(lines: Lines, runs: &[Run]) -> bool {
    let titles = runs.iter().filter_map(Run::title).filter(|title| lines::is_title(title)).count();
    let rows: usize = runs.iter().map(|run| run.ink().count()).sum();
    let is_sure = |run: &Run| {
        let is_alone = runs.len() == 1;
        let is_under_title = run.title().is_some();
        let is_indented = is_under_title && run.indent() >= 4;
        let is_slight = run.is_lone_number() || (!is_under_title && run.ink().count() == 1);
        !run.is_comment() && !is_indented && (is_alone || !is_slight)
    };
    let is_all_counted = titles + rows == lines.iter().filter(|line| !is_blank(line)).count();
    !runs.is_empty() && is_all_counted && runs.iter().all(is_sure)
}

/// Reads a run, whose lines are `rows` once any comment marks are off. `in_code` is whether they
/// are in a comment, or indented under other lines.
pub fn run(run: &Run, rows: Lines, in_code: bool, budget: &mut Budget) -> Parsed {
    if let Some(at) = run.broken_row(rows) {
        return Err(Problem::fault(at, Message::new("text-row-among-words")));
    }
    let parsed = sizes::with_or_without(rows, in_code, budget);
    match parsed.as_deref() {
        Ok([found]) if found.form == Form::Picture => {
            picture::reconsider(run, rows, parsed, budget)
        }
        _ => parsed,
    }
}

/// Lines with no size: one board, or one for each paragraph, or one for each line of notation.
fn without_size(lines: Lines, in_code: bool, budget: &mut Budget) -> Parsed {
    let first = lines.iter().find(|line| !is_blank(line)).unwrap_or(&lines[0]).trim_ascii();
    if is_digits(first) && has_any(first, "-") && !has_any(first, " \t,;|") {
        let ink = lines.iter().filter(|line| !is_blank(line));
        return each(&mut ink.map(core::slice::from_ref), &mut |line| {
            rows::notation(line[0].trim_ascii())
        });
    }
    let has_spaces = !is_digits(first) && picture::has_spaces_for_blanks(lines);
    let whole = match has_spaces {
        true => picture::without_size(lines, in_code, budget),
        false => table::without_size(lines),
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
    let apart = each(&mut paragraphs.into_iter(), &mut |rows| without_size(rows, in_code, budget));
    choose(lines[0], "text-ask-empty-line", apart, whole)
}

fn each<'a>(
    parts: &mut dyn Iterator<Item = Lines<'a>>,
    read: &mut dyn FnMut(Lines) -> Parsed,
) -> Parsed {
    let mut all = Vec::new();
    for part in parts {
        all.extend(read(part)?);
        check_board_count(part[0], all.len())?;
    }
    Ok(all)
}

/// Whether a word is digit notation with at least two rows.
pub fn is_notation(word: &str) -> bool {
    has_only(word, "012-") && has_any(word, "-") && !word.starts_with('-') && !lines::is_date(word)
}
