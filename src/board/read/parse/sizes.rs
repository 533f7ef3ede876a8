//! Contest files: boards under their sizes, perhaps after the number of cases.

use super::lines::{Lines, is_blank, is_digits};
use super::{picture, table, without_size};
use crate::board::MAX_SIDE;
use crate::board::read::outcome::{
    Budget, Found, Parsed, boards, check_board_count, check_limit, choose, fault,
};
use crate::board::scan::{DIGITS, count, fields, has_any, has_only, number, trim_end};
use crate::prelude::*;

/// One or two numbers: the side of a square, `rows cols` or `width height`.
pub fn size(line: &str) -> Option<[usize; 2]> {
    if trim_end(line.trim_ascii(), ",;").len() > 40 {
        return None;
    }
    let side = |field: &str| number(field).filter(|_| !field.starts_with("0"));
    let mut numbers = fields(line, " \t,;x").filter(|field| !field.is_empty());
    let first = side(numbers.next()?)?;
    let second = numbers.next().map_or(Some(first), side)?;
    // Beside an empty field, small numbers could be a spreadsheet's cells.
    let could_be_cells = || first.max(second) <= 2 && count(line, "\t,;x") >= count(line, DIGITS);
    (numbers.next().is_none() && !could_be_cells()).then_some([first, second])
}

/// Reads lines whose first may be a size, a number of cases, or a row.
pub fn with_or_without(lines: Lines, in_code: bool, budget: &mut Budget) -> Parsed {
    let start = lines.iter().position(|line| !is_blank(line)).unwrap_or(0);
    let (first, rest) = (lines[start], &lines[start + 1..]);
    let Some([a, b]) = size(first) else { return without_size(lines, in_code, budget) };
    let mut sized = under_sizes(lines, budget);
    let mut ink = rest.iter().filter(|line| !is_blank(line));
    let Some(second) = ink.next() else {
        let has_spaces = rest.iter().any(|line| has_any(line, " "));
        if sized.is_ok() && has_spaces {
            return sized;
        }
        // One empty line is how many files end.
        let blank_board = if a.max(b) > 1 { sized } else { Ok(Vec::new()) };
        return choose(first, "text-ask-size", without_size(lines, false, budget), blank_board);
    };
    if !has_any(first.trim_ascii(), " \t,;x") {
        sized = or_cases(first, a, rest, sized, budget);
    }
    // If the size does not fit, its line is blamed only if it is unlike the row under it.
    let width = count(second, DIGITS);
    let is_unlike_row =
        width != count(first, DIGITS) && (width == a || width == b || has_any(first, "3456789"));
    let is_one_cell = sized.is_ok() && a == b && ink.next().is_none();
    if is_unlike_row || is_one_cell || !rest.iter().all(|line| is_blank(line) || is_digits(line)) {
        return sized;
    }
    match without_size(lines, false, budget) {
        Err(problem) if problem.message.id == "text-empty-field" => Err(problem),
        Err(_) if sized.as_ref().is_err_and(|it| it.message.id == "text-wrong-case-count") => sized,
        as_rows => choose(first, "text-ask-size", as_rows, sized),
    }
}

/// The number on the `first` line may be how many boards there are in `rest`, and not a size.
fn or_cases(first: &str, number: usize, rest: Lines, sized: Parsed, budget: &mut Budget) -> Parsed {
    let mut cases = under_sizes(rest, budget);
    if sized.is_err() && cases.is_err() && number > 1 {
        let unsized_cases = without_size(rest, false, budget);
        if unsized_cases.as_ref().is_ok_and(|found| found.len() > 1) {
            cases = unsized_cases;
        }
    }
    let starts_with_blank_row = !rest[0].is_empty() && is_blank(rest[0]);
    match (cases, sized) {
        (_, Ok(sized)) if starts_with_blank_row => Ok(sized),
        (Ok(cases), sized) if cases.len() == number => {
            choose(first, "text-ask-cases", Ok(cases), sized)
        }
        (Ok(cases), Err(_)) if !cases.is_empty() => {
            let problem = fault(first, "text-wrong-case-count");
            Err(problem.with("expected", number).with("cases", cases.len()))
        }
        (question @ Err(_), Err(_)) if !boards(&question).is_empty() => question,
        // The reading that got further is the more likely one.
        (Err(of_cases), Err(of_size)) if of_size.choices.is_empty() => {
            let second = rest.iter().find(|line| !is_blank(line)).and_then(|line| size(line));
            // A longer number by itself is more likely a row.
            let has_size = second.is_some_and(|[a, b]| a < 10 || a != b);
            Err(if has_size && of_cases.address > of_size.address { of_cases } else { of_size })
        }
        (_, sized) => sized,
    }
}

/// Boards that each have a size. A last line of `0 0` closes the file.
fn under_sizes(mut lines: Lines, budget: &mut Budget) -> Parsed {
    let mut all: Vec<Found> = Vec::new();
    while let [line, rest @ ..] = lines {
        let text = line.trim_ascii();
        lines = rest;
        let closes_file = matches!(text, "0" | "0 0") && rest.iter().all(|line| is_blank(line));
        if is_blank(text) || closes_file {
            continue;
        }
        let extra_row = || fault(text, "text-extra-row");
        let size = size(line).ok_or_else(extra_row)?;
        let is_like_row =
            has_only(text, "012") && all.last().is_some_and(|last| last.board.cols() == text.len());
        let (parsed, len) = under_size(text, size, rest, budget);
        all.extend(parsed.map_err(|problem| if is_like_row { extra_row() } else { problem })?);
        check_board_count(text, all.len())?;
        lines = &rest[len..];
    }
    Ok(all)
}

/// The board that `lines` begin with, and how many of them it takes. Its rows tell which of the
/// two numbers is which.
fn under_size(at: &str, [a, b]: [usize; 2], lines: Lines, budget: &mut Budget) -> (Parsed, usize) {
    if let Err(problem) = check_limit(at, a.max(b), MAX_SIDE, "text-too-large-size") {
        return (Err(problem), 0);
    }
    let mut read = |len: usize| {
        let parsed = fit(at, &lines[..len], [a, b], budget);
        let turned = if a == b { Ok(Vec::new()) } else { fit(at, &lines[..len], [b, a], budget) };
        (choose(at, "text-ask-sides", parsed, turned), len)
    };
    let picture_len = lines.iter().take_while(|line| !is_digits(line)).count();
    let is_drawn = |line: &&str| !is_blank(line) || [a, b].contains(&count(line, " "));
    if picture_len == lines.len() || lines[..picture_len].iter().any(is_drawn) {
        return read(picture_len);
    }
    let height = if count(lines[picture_len], DIGITS) == a { b } else { a };
    let mut rows = (1..).zip(lines).filter(|(_, line)| !is_blank(line));
    let digits = read(rows.nth(height - 1).map_or(lines.len(), |(len, _)| len));
    // A blank picture whose spaces were trimmed is only empty lines.
    let may_be_blank = picture_len > 1 && picture_len >= a.min(b);
    if digits.0.is_err() && may_be_blank { read(picture_len) } else { digits }
}

/// The board of this size that `lines` make, if they do.
fn fit(at: &str, lines: Lines, [height, width]: [usize; 2], budget: &mut Budget) -> Parsed {
    let filled: Vec<_> = lines.iter().copied().filter(|line| !line.is_empty()).collect();
    let (mut rows, mut cols) = (filled.len(), picture::right_edge(lines));
    if lines.iter().any(|line| is_digits(line)) || !picture::has_spaces_for_blanks(lines) {
        let found = table::read(lines)?;
        (rows, cols) = (found[0].board.rows(), found[0].board.cols());
        if [rows, cols] == [height, width] {
            return Ok(found);
        }
    } else if cols <= width {
        // Empty lines are spacing if the others are enough, and otherwise blank rows.
        if rows == height {
            return picture::read(at, &filled, 0..width, budget);
        }
        if lines.len() >= height && lines[height..].iter().all(|line| line.is_empty()) {
            return picture::read(at, &lines[..height], 0..width, budget);
        }
    }
    let problem = fault(at, "text-wrong-size").with("height", height).with("width", width);
    Err(problem.with("rows", rows).with("cols", cols))
}
