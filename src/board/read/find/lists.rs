//! Finds lists, by trying the parser at every bracket and at the first of some strings.

use super::{Candidates, Look};
use crate::board::read::Form;
use crate::board::read::outcome::{Parsed, addresses, boards, check_limit};
use crate::board::read::parse::lines::{answer_word, is_row, split_mark};
use crate::board::read::parse::list::{self, List};
use crate::board::scan::{
    ALPHABET, Cut, QUOTES, begins_in, ends_in, fields, has_any, has_only, has_word, span, trim_end,
    until,
};

/// How far before a list a label such as `Output:` may begin.
const LONGEST_LABEL: usize = 40;
/// Parts of the names that programs give to a table of directions or of edges.
const DIRECTION_WORDS: [&str; 5] = ["dir", "move", "delta", "offset", "edge"];

pub fn find(text: &str, candidates: &mut Candidates) -> Parsed<()> {
    // A bracket that opens no list may have the parser look far ahead, through comments.
    let (mut looked_at, most_looked_at) = (0, 8 * text.len() + 1000);
    let mark_of = |line| split_mark(line).0;
    let (mut offset, mut mark) = (0, mark_of(text.before(until(text, "\n"))));
    loop {
        offset += until(text.after(offset), "[{(\"'\n");
        let (before, rest) = text.cut(offset);
        let Some(after_first) = rest.get(1..) else { return Ok(()) };
        offset += 1;
        if rest.starts_with('\n') {
            mark = mark_of(after_first.before(until(after_first, "\n")));
            continue;
        }
        // A string after one of these is inside a list or a sum, and does not begin one.
        if begins_in(rest, QUOTES) && ends_in(before.trim_ascii_end(), ",([{+") {
            continue;
        }
        let (list, len) = list::scan(rest, mark);
        looked_at += len;
        check_limit(rest, looked_at, most_looked_at, "text-too-tangled")?;
        let Some(list) = list else { continue };
        // Other strings with no brackets round them are rows of a table, or are prose.
        let is_clearly_list = list.wide_rows() > 1 && list.problem.is_none();
        if begins_in(rest, QUOTES) && !is_clearly_list && !before.trim_ascii_end().ends_with('=') {
            continue;
        }
        // In YAML, each row of a board may be a list of characters.
        if before.ends_with("- ") && is_row(list.text) {
            continue;
        }
        if add(list, before, rest.after(len), candidates)? {
            candidates.taken.push(addresses(rest.before(len)));
            offset += len - 1;
        }
    }
}

/// Adds a list that stands between `before` and `after`. Tells whether the text is used up.
fn add(mut list: List, before: &str, after: &str, candidates: &mut Candidates) -> Parsed<bool> {
    // `["/"] * n` is more than what is written out.
    let sign = after.after(span(after, " "));
    if matches!(sign.as_bytes(), [b'+' | b'*', b' ' | b'(' | b'0'..=b'9' | b'a'..=b'z', ..]) {
        list.refuse(sign, "text-not-a-row");
    }
    let (text, height, wide_rows) = (list.text, list.rows.len(), list.wide_rows());
    let first = list.rows[0].text;
    let is_digit_strings =
        list.form == Form::Strings && !first.is_empty() && has_only(first, "012");
    let form = if is_digit_strings { Form::Digits } else { list.form };
    let is_numbers = matches!(form, Form::Digits | Form::Numbers);
    let is_call = !begins_in(text, "[{");
    // As in `table['/']` and `{ print("/") }`.
    let follows_name = ends_in(before, ALPHABET) || ends_in(before, "])");
    let is_index = text.starts_with('[') && follows_name && form == Form::Strings;
    let is_block = text.starts_with('{') && has_any(text, "(");
    let label = before.after(before.len().saturating_sub(LONGEST_LABEL));
    let label = fields(label, "\n,{(").last().unwrap_or(label);
    let is_answer =
        is_numbers && ends_in(label.trim_ascii_end(), ":=") && answer_word(label).is_some();
    // As in `{'/': ["  /", " / ", "/  "]}`, which draws one kind of cell enlarged.
    let key = before.trim_ascii_end().strip_suffix(":").filter(|key| ends_in(key, QUOTES));
    let is_stamp = key.is_some_and(|key| ends_in(trim_end(key, QUOTES), "/\\ "));
    let name = label.to_ascii_lowercase();
    let names_directions = DIRECTION_WORDS.iter().any(|word| has_word(&name, word));
    let is_directions = is_numbers && (names_directions || list.has_tuples || has_any(text, "-"));
    let parsed = list.read(ends_in(before, QUOTES));

    let look = match boards(&parsed).first().map(|found| &found.board) {
        None if is_call && wide_rows == 0 => return Ok(false),
        _ if is_stamp || (height == 1 && (is_index || is_block)) => Look::Lookalike,
        _ if is_directions && Look::of_numbers_in_code(&parsed) == Look::Table => Look::Lookalike,
        None if is_call || 2 * wide_rows < height.max(2) => Look::Lookalike,
        None if is_numbers || wide_rows < 2 => Look::Table,
        Some(board) if is_call && (height == 1 || board.cols() == 1) => Look::Lookalike,
        Some(_) if is_answer => Look::Slight,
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
