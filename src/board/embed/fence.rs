//! Fenced blocks. The first line may hold options, and the rest is the board.
//!
//! ````text
//! ```text
//! stroke-board numbers mark=region:2 cell:0,1
//! 12-21
//! ```
//! ````

use super::Embed;
use super::tag::SOURCES;
use crate::board::scan::{
    ALPHABET, Cut, DIGITS, QUOTES, begins_in, ends_in, fields, has_any, has_only, trim_end,
    trim_start, until, until_word,
};
use crate::figure::OPTIONS;
use crate::prelude::*;

const KEYWORD: &str = "stroke-board";
const GAPS: &str = " \t,;";
/// These end the name of an option.
const SIGNS: &str = " \t,;:=";

/// The fields of the text inside a fence.
pub fn parse(text: &str) -> Embed {
    let (heading, after) = split_heading(text.trim_ascii_start());
    // Blogs turn the spaces and quotes of a line of options into typographic ones.
    let heading: String = heading.chars().map(plain_punctuation).collect();
    let heading = heading.trim_ascii();
    let (mut options, rows) = match after_keyword(heading) {
        Some(options) => (options, after),
        None if holds_options(heading) => (heading, after),
        None => ("", text),
    };
    let mut fence = Embed::default();
    while !has_only(options, SIGNS) {
        options = take_option(trim_start(options, SIGNS), &mut fence);
    }
    if !rows.trim_ascii().is_empty() || SOURCES.iter().all(|name| fence.value(name).is_none()) {
        fence.fields.retain(|(name, _)| name != "board");
        // Empty lines stand for the heading, so that an error gives its line in the block.
        let heading = &text.as_bytes()[..text.len() - rows.len()];
        let mut board: String = heading.iter().filter(|&&it| it == b'\n').map(|_| '\n').collect();
        board.push_str(rows);
        fence.push("board", &board);
    }
    fence
}

fn plain_punctuation(character: char) -> char {
    match character {
        '\u{a0}' | '\r' | '\n' => ' ',
        '“' | '”' => '"',
        _ => character,
    }
}

/// The first line of `text`, and the lines after it.
fn split_line(text: &str) -> (&str, &str) {
    let (line, rest) = text.cut(until(text, "\n"));
    (line, rest.get(1..).unwrap_or(rest))
}

/// The first line with any further lines of options, which must not pass for a title, and the rest.
fn split_heading(text: &str) -> (&str, &str) {
    let mut rest = split_line(text).1;
    loop {
        let (line, after) = split_line(rest);
        let line = line.trim_ascii();
        let name = line.get(..until(line, " ="));
        if !holds_options(line) || OPTIONS.iter().all(|row| Some(row.name) != name) {
            return text.cut(text.len() - rest.len());
        }
        rest = after;
    }
}

fn after_keyword(line: &str) -> Option<&str> {
    let (word, rest) = line.split_at_checked(KEYWORD.len())?;
    let is_whole_word = rest.is_empty() || begins_in(rest, " \t,;:");
    (word.eq_ignore_ascii_case(KEYWORD) && is_whole_word).then_some(rest)
}

/// The first line may also be a row of the board, or a title. A title has brackets, a colon or a
/// capital.
fn holds_options(line: &str) -> bool {
    if has_any(line, "[{") || ends_in(line, ":=(") {
        return false;
    }
    let letters = line.before(line.bytes().take_while(u8::is_ascii_lowercase).count());
    let start = line.get(..4).unwrap_or(line).to_ascii_lowercase();
    letters.len() >= 3
        || letters == "id"
        || OPTIONS.iter().any(|row| row.name.get(..4) == Some(&start))
}

/// Adds the option that `text` begins with, and gives the text after it.
fn take_option<'a>(text: &'a str, fence: &mut Embed) -> &'a str {
    let (name, rest) = text.cut(until(text, SIGNS));
    let (value, rest) = match rest.trim_ascii_start() {
        sign if begins_in(sign, ":=") => split_value(sign.after(1).trim_ascii_start()),
        _ => ("", rest),
    };
    let name = name.to_ascii_lowercase();
    // `mark` may be given several times. The check on their number keeps the time linear.
    match fence.fields.iter_mut().take(OPTIONS.len()).find(|(known, _)| *known == name) {
        Some((_, earlier)) if earlier.is_empty() => earlier.push_str(value),
        Some((_, earlier)) => earlier.extend([" ", value]),
        None => fence.push(&name, value),
    }
    rest
}

/// A value with no quotes goes on while numbers follow, as in `region:2 cell:0,1`.
fn split_value(text: &str) -> (&str, &str) {
    if begins_in(text, QUOTES) && has_any(text.after(1), QUOTES) {
        let end = 1 + until(text.after(1), QUOTES);
        return (text.before(end).after(1), text.after(end + 1));
    }
    let mut rest = text;
    loop {
        rest = rest.after(until(rest, GAPS));
        let next = trim_start(rest, GAPS);
        let after_kind = trim_start(next, ALPHABET).strip_prefix(':');
        if !begins_in(after_kind.unwrap_or(next), DIGITS) {
            return text.cut(text.len() - rest.len());
        }
        rest = next;
    }
}

/// The block that `text` begins with, and its length. It may have been copied without its fences.
pub fn in_text(before: &str, text: &str) -> Option<(Embed, usize)> {
    let has_keyword = |text: &str| {
        let line = split_line(text.trim_ascii_start()).0;
        // With a brace it is the selector of a CSS rule.
        after_keyword(line).is_some() && !has_any(line, "{")
    };
    if before.is_empty() && has_keyword(text) {
        return Some((parse(text), text.len()));
    }
    let fence = ["```", "~~~"].into_iter().find(|fence| text.starts_with(fence))?;
    // In a list or a quotation, each line has the same margin as the fence.
    let margin = before.after(trim_end(before, " \t>").len());
    if !before.before(before.len() - margin.len()).ends_with('\n') && before.len() > margin.len() {
        return None;
    }
    let (info, rest) = split_line(text);
    let info = trim_start(info, "`~ ").trim_ascii_end();
    let without_margin = |line| str::strip_prefix(line, margin).unwrap_or(line);
    let len = until_word(rest, fence);
    let lines: Vec<_> = fields(rest.before(len), "\n").map(without_margin).collect();
    let mut inside = lines.join("\n");
    if after_keyword(info).is_some_and(|options| !options.is_empty()) {
        inside = [info, &inside].join("\n");
    } else if info != "strokes" && info != KEYWORD && !has_keyword(&inside) {
        return None;
    }
    let end = text.len() - rest.len() + len + fence.len();
    Some((parse(&inside), end.min(text.len())))
}
