//! A spreadsheet may number its columns from 0, and under any header it may number its rows.

use super::lines::{Lines, Run, is_blank, trim};
use super::table::{self, PADDING, separator_of};
use crate::board::MAX_SIDE;
use crate::board::read::outcome::{Parsed, choose, is_square};
use crate::board::scan::{ALPHABET, Cut, count, fields, number, span, trim_start, until};
use crate::prelude::*;

pub fn reconsider(run: &Run, lines: Lines, written: Parsed) -> Parsed {
    if !is_square(&written)
        && let Some(bare) = without_numbering(run, trim(lines, &is_blank))
    {
        return choose(lines[0], "text-ask-header", written, bare);
    }
    written
}

fn without_numbering(run: &Run, lines: Lines) -> Option<Parsed> {
    let [first, .., last] = lines else { return None };
    let separator = separator_of(last)?;
    let names_in = |line| -> Vec<&str> {
        let names = fields(line, separator).map(str::trim_ascii).filter(|name| !name.is_empty());
        names.take(MAX_SIDE + 2).collect()
    };
    let width = names_in(last).len();
    // Over the numbers of the rows is nothing, or a name that is unlike the next, as in `id,a,b`.
    let is_over_row_numbers = |header, row| match &names_in(header)[..] {
        names if names.len() + 1 == width => span(header, PADDING) > span(row, PADDING),
        names @ [one, next, ..] if names.len() == width && separator != " " => {
            count(one, ALPHABET) != count(next, ALPHABET)
        }
        _ => false,
    };
    if run.title().is_some_and(|title| is_over_row_numbers(title, run.ink().next().unwrap_or(last)))
    {
        return without_row_numbers(lines, separator);
    }
    let numbers = names_in(first);
    if !counts_from(0, &numbers) {
        return None;
    }
    if is_over_row_numbers(first, last) {
        return without_row_numbers(&lines[1..], separator);
    }
    let bare = table::read(&lines[1..]);
    // Up to 2, the numbers could as well be cells.
    (numbers.len() == width && (width > 3 || is_square(&bare))).then_some(bare)
}

fn without_row_numbers(lines: Lines, separator: &str) -> Option<Parsed> {
    let (mut numbers, mut rows) = (Vec::new(), Vec::new());
    for line in lines.iter().filter(|line| !is_blank(line)) {
        let row = trim_start(line, PADDING);
        let end = until(row, separator);
        numbers.push(row.before(end).trim_ascii());
        rows.push(row.get(end + 1..)?);
    }
    (counts_from(0, &numbers) || counts_from(1, &numbers)).then(|| table::read(&rows))
}

fn counts_from(start: usize, names: &[&str]) -> bool {
    (start..).zip(names).all(|(next, name)| number(name) == Some(next))
}
