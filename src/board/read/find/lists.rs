//! Finds lists, by trying the parser at every bracket and at the first of some strings.

use super::super::Form;
use super::super::outcome::{Parsed, Problem, addresses, boards, check_limit};
use super::super::parse::lines::split_mark;
use super::super::parse::list::{self, List, Row};
use super::super::text::{has_any, has_only, is_letter, span, until};
use super::{Candidates, Look};
use crate::Message;

pub fn find(text: &str, candidates: &mut Candidates) -> Parsed<()> {
    // A bracket that opens no list may have the parser look far ahead, through comments.
    let (mut looked_at, most_looked_at) = (0, 8 * text.len() + 1000);
    let mark_of = |line| split_mark(line).0;
    let (mut offset, mut mark) = (0, mark_of(&text[..until(text, "\n")]));
    loop {
        offset += until(&text[offset..], "[{(\"'\n");
        let (before, rest) = text.split_at(offset);
        let Some(after_first) = rest.get(1..) else { return Ok(()) };
        offset += 1;
        if rest.starts_with('\n') {
            mark = mark_of(&after_first[..until(after_first, "\n")]);
            continue;
        }
        let is_bare = rest.starts_with(['"', '\'']);
        if is_bare && before.trim_ascii_end().ends_with([',', '(', '[', '{', '+']) {
            continue;
        }
        let (list, len) = list::scan(rest, mark);
        looked_at += len;
        check_limit(rest, looked_at, most_looked_at, "text-too-tangled")?;
        let Some(list) = list else { continue };
        let is_whole_line =
            before.trim_end_matches([' ', '\t']).ends_with('\n') || before.is_empty();
        let wide_rows = list.rows.iter().filter(|row| row.is_wide()).count();
        // Strings with no brackets are rows of a table, or of prose, unless they are clearly a list.
        if is_bare
            && (wide_rows < 2 || list.problem.is_some())
            && (is_whole_line || !before.trim_ascii_end().ends_with('='))
        {
            continue;
        }
        if add(list, before, &rest[len..], candidates)? {
            candidates.taken.push(addresses(&rest[..len]));
            offset += len - 1;
        }
    }
}

/// Adds a list that stands between `before` and `after`. Tells whether the text is used up.
fn add(mut list: List, before: &str, after: &str, candidates: &mut Candidates) -> Parsed<bool> {
    let sign = &after[span(after, " ")..];
    if matches!(sign.as_bytes(), [b'+' | b'*', b' ' | b'(' | b'0'..=b'9' | b'a'..=b'z', ..]) {
        list.problem.get_or_insert_with(|| Problem::fault(sign, Message::new("text-not-a-row")));
    }
    let (text, height) = (list.text, list.rows.len());
    let wide_rows = list.rows.iter().filter(|row| row.is_wide()).count();
    let is_digit_strings = matches!(list.rows[0], Row::String(row) if has_only(row.text, "012") && !row.text.is_empty());
    let form = if is_digit_strings { Form::Digits } else { list.rows[0].form() };
    let is_numbers = is_digit_strings || form == Form::Numbers;
    let is_call = !text.starts_with(['[', '{']);
    let is_index = height == 1
        && form == Form::Strings
        && before.ends_with(|last| is_letter(last) || "])".contains(last))
        && text.starts_with('[');
    let is_block = height == 1 && text.starts_with('{') && has_any(text, "(");
    let is_directions = is_numbers && (list.has_tuples || has_any(text, "-"));
    let parsed = list.read(before.ends_with(['"', '\'']));

    let look = match boards(&parsed).first().map(|found| &found.board) {
        None if is_call && wide_rows == 0 => return Ok(false),
        _ if is_index || is_block => Look::Lookalike,
        _ if is_directions && Look::of_numbers_in_code(&parsed) == Look::Table => Look::Lookalike,
        None if is_call || 2 * wide_rows < height.max(2) => Look::Lookalike,
        None if is_numbers || wide_rows < 2 => Look::Table,
        Some(board) if is_call && (height == 1 || board.cols() == 1) => Look::Lookalike,
        Some(_) if is_numbers => Look::of_numbers_in_code(&parsed),
        Some(board) if form == Form::Strings && board.cols() == 1 && height > 1 => {
            // `[" ", "/"]` names each kind of cell once.
            let cells = board.cells();
            let is_legend = (1..height).all(|last| !cells[..last].contains(&cells[last]));
            if is_legend { Look::Lookalike } else { Look::Slight }
        }
        _ => Look::Board,
    };
    let is_used_up = look > Look::Lookalike || (parsed.is_ok() && height > 1);
    candidates.add(text, look, form, parsed)?;
    Ok(is_used_up)
}
