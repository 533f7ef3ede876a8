//! Pictures with spaces for blanks. Editors trim spaces, so short rows have lost their last blanks.

use super::lines::{Lines, Run, is_blank, is_digits, trim};
use super::rows::{Alphabet, Rows};
use super::strings::{self, Quoted};
use crate::board::MAX_SIDE;
use crate::board::read::Form;
use crate::board::read::outcome::{Budget, Parsed, boards, choose, is_square};
use crate::board::scan::{Cut, QUOTES, ends_in, has_any, span, trim_end};
use crate::prelude::*;
use core::ops::Range;

pub fn has_spaces_for_blanks(lines: Lines) -> bool {
    !lines.iter().any(|line| has_any(line, ".|,;\t\"'"))
}

/// Where the longest line ends, without its spaces.
pub fn right_edge(lines: Lines) -> usize {
    lines.iter().map(|line| line.trim_ascii_end().len()).max().unwrap_or(0)
}

/// The board in some columns of `lines`.
pub fn read(at: &str, lines: Lines, cols: Range<usize>, budget: &mut Budget) -> Parsed {
    budget.spend_cells(at, lines.len().min(MAX_SIDE) * cols.len().min(MAX_SIDE))?;
    let mut rows = Rows::new(lines.len());
    for line in lines {
        let row = line.before(cols.end.min(line.len())).after(cols.start.min(line.len()));
        rows.push(row, Alphabet::Strokes)?;
        rows.pad(row, cols.len())?;
        rows.end_row(row)?;
    }
    rows.finish(Form::Picture, lines.first().unwrap_or(&at), lines.last().unwrap_or(&at))
}

/// The picture as it is written, or with its indent and spacing taken off.
pub fn without_size(lines: Lines, in_code: bool, budget: &mut Budget) -> Parsed {
    let (at, rows) = (lines[0], trim(lines, &str::is_empty));
    let ink = rows.iter().filter(|row| !is_blank(row));
    let blank_width = rows.first().map_or(0, |row| row.len());
    let width = ink.clone().map(|row| row.len()).max().unwrap_or(blank_width);
    let written = read(at, rows, 0..width, budget);
    if is_square(&written) || written.is_err() {
        return written;
    }
    let indent = ink.map(|row| span(row, " ")).min().unwrap_or(0);
    let left = if indent > 1 || in_code { indent } else { 0 };
    let is_double_spaced = rows.iter().enumerate().all(|(i, row)| row.is_empty() == (i % 2 == 1));
    let mut tidy_rows = trim(rows, &|row| is_blank(row) && row.len() != width).to_vec();
    tidy_rows.retain(|row| !(is_double_spaced && row.is_empty()));
    let tidy_cols = left..right_edge(rows);
    if (tidy_rows.len(), tidy_cols.len()) == (rows.len(), width) {
        return written;
    }
    let tidy = read(at, &tidy_rows, tidy_cols, budget);
    let (first, second) = if in_code && left > 1 { (tidy, written) } else { (written, tidy) };
    choose(at, "text-ask-spaces", first, second)
}

/// A picture that is not square may be a square one that was damaged on its way here.
pub fn reconsider(run: &Run, lines: Lines, written: Parsed, budget: &mut Budget) -> Parsed {
    let (at, rows) = (lines[0], trim(lines, &str::is_empty));
    if is_square(&written) || is_digits(rows[0]) {
        return written;
    }
    // Markdown and strings double each backslash. A text with no words in it came from neither.
    if run.title().is_some() || run.is_in_code() {
        let title = run.title().unwrap_or("");
        let in_string = ends_in(title, QUOTES) && !ends_in(trim_end(title, QUOTES), "r");
        let strings: Vec<_> = rows.iter().map(|&text| Quoted { text, backslashes: 2 }).collect();
        let halved = strings::unescape(&strings, if in_string { 0 } else { rows.len() });
        if rows.iter().any(|row| has_any(row, "\\")) && halved.is_ok() {
            if in_string {
                return choose(at, "text-ask-doubled", halved, written);
            } else if is_square(&halved) {
                return choose(at, "text-ask-doubled", written, halved);
            }
        }
    }
    // A blank first or last row that was trimmed is an empty line. Beside words, that is spacing.
    let is_edge =
        |line: Option<&&str>| line.is_none_or(|line| line.trim_ascii().starts_with("```"));
    let top = lines.iter().take_while(|line| line.is_empty()).count();
    let above = if is_edge(run.before.last()) { top } else { 0 };
    let below = if is_edge(run.after.first()) { lines.len() - top - rows.len() } else { 0 };
    let side = boards(&written)[0].board.cols();
    let was_trimmed = has_spaces_for_blanks(rows) && !rows.iter().any(|row| row.ends_with(' '));
    if !was_trimmed || side <= rows.len() || side > above + rows.len() + below {
        return written;
    }
    let first = top - above.min(side - rows.len());
    choose(at, "text-ask-spaces", written, read(at, &lines[first..first + side], 0..side, budget))
}
