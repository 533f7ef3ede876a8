//! Finds runs of rows among other lines, and digit notation among words.

use super::{Candidates, Look, is_bitmap};
use crate::board::read::Form;
use crate::board::read::outcome::{Budget, Parsed, address, boards, choose, is_square};
use crate::board::read::parse::lines::{
    self, Lines, Marks, Run, answer_word, is_blank, is_digits, is_row, split_mark,
};
use crate::board::read::parse::{self, is_notation, rows, size};
use crate::board::scan::{Cut, ends_in, has_any, has_only, span, until_word};
use crate::prelude::*;

pub fn find(text: &str, candidates: &mut Candidates, budget: &mut Budget) -> Parsed<()> {
    let mut lines = Vec::new();
    for line in lines::of(text)? {
        push_without_delimiters(&mut lines, line);
    }
    for line in lines.iter().filter(|line| !is_row(split_mark(line).1)) {
        find_notation(line, candidates)?;
    }
    for run in lines::runs(&lines) {
        let Some(answer) = answer_above(&run) else {
            add(&run, None, candidates, budget)?;
            continue;
        };
        // An answer ends at an empty line, and a board may follow it.
        let is_end = |pair: Lines| is_digits(pair[0]) && is_blank(split_mark(pair[1]).1);
        let len = run.lines.windows(2).position(is_end).map_or(run.lines.len(), |last| last + 1);
        let (first, second) = run.lines.split_at(len);
        let after = if second.is_empty() { run.after } else { second };
        add(&Run { lines: first, after, ..run }, Some(answer), candidates, budget)?;
        add(&Run { before: first, lines: second, ..run }, None, candidates, budget)?;
    }
    Ok(())
}

/// What opens a long string may share its line with a size, and what closes one with a row.
fn push_without_delimiters<'a>(lines: &mut Vec<&'a str>, line: &'a str) {
    let (opening, rest) = line.cut(line.len().min(until_word(line, "\"\"\"") + 3));
    if rest == "\\" || size(rest).is_some() {
        lines.push(opening);
        lines.extend(size(rest).map(|_| rest));
        return;
    }
    let ends = ["*/", "\"\"\"", "'''", "`;", "</pre>"];
    let row = ends.iter().find_map(|end| line.strip_suffix(end)).map(str::trim_ascii_end);
    let row = row.filter(|row| is_row(split_mark(row).1) && !is_blank(split_mark(row).1));
    lines.push(row.unwrap_or(line));
}

/// The word, such as "output", with which the lines above `run` announce it as an answer.
fn answer_above(run: &Run) -> Option<&'static str> {
    let is_opening =
        |text: &str| ["`", "~", "<pre", "</"].iter().any(|start| text.starts_with(start));
    let above = run.before.iter().rev().map(|line| split_mark(line).1.trim_ascii());
    let label = above.take(lines::MAX_GAP).find(|text| !is_blank(text) && !is_opening(text))?;
    let has_answer = matches!(label.as_bytes(), [.., b':' | b'=', b' ', b'0'..=b'9']);
    answer_word(label).filter(|_| !has_answer)
}

fn find_notation(line: &str, candidates: &mut Candidates) -> Parsed<()> {
    let (mark, text) = split_mark(line);
    for word in lines::words(text).filter(|word| is_notation(word)) {
        let before = text.before(address(word) - address(text)).trim_ascii_end();
        let is_labelled = before.is_empty() || ends_in(before, ":=>\"'`*,");
        let parsed = rows::notation(word);
        // `0-1` is more often a range.
        if !is_labelled && (parsed.is_err() || word.after(1).starts_with('-')) {
            continue;
        }
        let may_be_range = !mark.is_empty() || word.len() == 3 || parsed.is_err();
        let look = match Look::of_numbers_in_code(&parsed) {
            _ if !is_labelled => Look::Lookalike,
            Look::Table if may_be_range => Look::Table,
            _ => Look::Board,
        };
        candidates.add(word, look, Form::Notation, parsed)?;
    }
    Ok(())
}

fn add(
    run: &Run,
    answer: Option<&str>,
    candidates: &mut Candidates,
    budget: &mut Budget,
) -> Parsed<()> {
    let (marks, in_code) = (run.marks(), run.is_in_code());
    let rows = without_margin(run, marks != Marks::None);
    let ink: Vec<_> =
        rows.iter().filter(|row| !is_blank(row)).map(|row| row.trim_ascii()).collect();
    if ink.is_empty() && !run.is_blank_board() {
        return Ok(());
    }
    let mut parsed = parse::run(run, &rows, in_code, budget);
    if let Some(board) = lines::above_answer(&rows).filter(|_| parsed.is_err()) {
        parsed = parse::run(run, board, in_code, budget).or(parsed);
    }
    if marks == Marks::CommentOrStrokes {
        let with_slashes = parse::run(run, run.lines, false, budget);
        parsed = choose(run.lines[0], "text-ask-comment", parsed, with_slashes);
    }
    let likely_form =
        if ink.iter().all(|row| is_digits(row)) { Form::Digits } else { Form::Picture };
    let form = boards(&parsed).first().map_or(likely_form, |found| found.form);
    let look = look(&ink, &parsed, answer, in_code, run.title().is_some());
    candidates.add(ink.first().unwrap_or(&rows[0]), look, form, parsed)
}

/// The lines of `run` without their marks, the space after a mark, tabs, or the title's indent.
fn without_margin<'a>(run: &Run<'a>, is_comment: bool) -> Vec<&'a str> {
    let text_of = |line| if is_comment { split_mark(line).1 } else { line };
    let rows: Vec<_> = run.lines.iter().copied().map(text_of).collect();
    let ink = rows.iter().filter(|row| !is_blank(row));
    let indent = ink.clone().map(|row| span(row, " \t")).min().unwrap_or(0);
    let own_margin =
        ink.clone().next().map_or(0, |top| span(top, if is_digits(top) { " " } else { "\t" }));
    let title = run.title().filter(|title| split_mark(title).0.is_empty() != is_comment);
    let title_margin = title.map_or(0, |title| span(split_mark(title).1, " \t"));
    let margin = own_margin.max(title_margin).max(is_comment.into()).min(indent);
    rows.iter().map(|row| row.after(margin.min(span(row, " \t")))).collect()
}

fn look(
    ink: &[&str],
    parsed: &Parsed,
    answer: Option<&str>,
    in_code: bool,
    has_title: bool,
) -> Look {
    let has_just = |characters| ink.iter().all(|row| has_only(row, characters));
    let found = boards(parsed);
    let is_faulty = found.is_empty();
    let is_drawn = found.iter().any(|found| matches!(found.form, Form::Picture | Form::Strings));
    let is_numbers = !is_drawn && ink.iter().all(|row| is_digits(row));
    let longest_number = if ink.len() == 1 { 2 } else { 1 };
    let is_number = is_numbers && ink.iter().all(|row| row.len() <= longest_number);
    // Comments have ellipses, rules of slashes, and diagrams with numbers or frames.
    let is_ornament = !ink.is_empty() && (has_just(".") || (has_just("/") && ink[0].len() > 1));
    let is_diagram = is_faulty && !has_just(if is_numbers { " 012" } else { " ./\\" });
    let is_one_row = ink.len() == 1 && found.iter().all(|found| found.board.rows() == 1);
    let is_slight = is_number || is_ornament || is_one_row;
    let is_stray_row = is_one_row && (!has_title || answer.is_some());
    let is_quoted_row = is_one_row && has_any(ink[0], "\"'[");
    match answer {
        Some("explanation") => Look::Lookalike,
        Some(_) if is_number || is_faulty => Look::Lookalike,
        _ if in_code && is_ornament && is_square(parsed) => Look::Slight,
        _ if in_code && (is_slight || is_diagram) => Look::Lookalike,
        _ if is_quoted_row || (is_number && is_faulty) => Look::Lookalike,
        _ if is_faulty && !is_numbers && !is_diagram => Look::Board,
        _ if is_faulty || (is_ornament && ink.len() > 1) => Look::Table,
        Some(_) if is_numbers => Look::Slight,
        _ if ink.is_empty() || is_number || is_ornament || is_stray_row => Look::Slight,
        _ if is_numbers && in_code => Look::of_numbers_in_code(parsed),
        _ if is_numbers && is_bitmap(parsed) => Look::Numbers,
        _ => Look::Board,
    }
}
