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
use crate::figure::OPTIONS;

const KEYWORD: &str = "stroke-board";
const GAPS: [char; 5] = [' ', '\t', '\u{a0}', ',', ';'];

/// The fields of the text inside a fence.
pub fn parse(text: &str) -> Embed {
    let from_first_line = text.trim_start();
    let (first_line, after) = from_first_line.split_once('\n').unwrap_or((from_first_line, ""));
    let first_line = first_line.trim_end();
    let (mut options, rows) = match after_keyword(first_line) {
        Some(options) => (options, after),
        None if holds_options(first_line) => (first_line, after),
        None => ("", text),
    };
    let mut fence = Embed::default();
    while let Some(start) = options.find(|it| !GAPS.contains(&it) && it != ':' && it != '=') {
        options = take_option(&options[start..], &mut fence);
    }
    if !rows.trim().is_empty() || SOURCES.iter().all(|name| fence.value(name).is_none()) {
        fence.fields.retain(|(name, _)| name != "board");
        fence.push("board", rows);
    }
    fence
}

fn after_keyword(line: &str) -> Option<&str> {
    let (word, rest) = line.split_at_checked(KEYWORD.len())?;
    let is_whole_word = rest.is_empty() || rest.starts_with(GAPS) || rest.starts_with(':');
    (word.eq_ignore_ascii_case(KEYWORD) && is_whole_word).then_some(rest)
}

/// The first line may also be a row of the board, or a title. A title has brackets, a colon or a
/// capital.
fn holds_options(line: &str) -> bool {
    if line.contains(['[', '{']) || line.ends_with([':', '=', '(']) {
        return false;
    }
    let letters = &line[..line.bytes().take_while(u8::is_ascii_lowercase).count()];
    let start = line.get(..4).unwrap_or(line).to_ascii_lowercase();
    letters.len() >= 3
        || letters == "id"
        || OPTIONS.iter().any(|row| row.name.get(..4) == Some(&start))
}

/// Adds the option that `text` begins with, and gives the text after it.
fn take_option<'a>(text: &'a str, fence: &mut Embed) -> &'a str {
    let name_len = text.find(|it| GAPS.contains(&it) || it == ':' || it == '=');
    let (name, rest) = text.split_at(name_len.unwrap_or(text.len()));
    let (value, rest) = match rest.trim_start().strip_prefix([':', '=']) {
        Some(rest) => split_value(rest.trim_start()),
        None => ("", rest),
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
    let quoted =
        text.strip_prefix(['"', '\'', '“']).and_then(|rest| rest.split_once(['"', '\'', '”']));
    if let Some(parts) = quoted {
        return parts;
    }
    let mut rest = text;
    loop {
        rest = &rest[rest.find(GAPS).unwrap_or(rest.len())..];
        let next = rest.trim_start_matches(GAPS);
        let after_kind =
            next.trim_start_matches(|it: char| it.is_ascii_alphabetic()).strip_prefix(':');
        if !after_kind.unwrap_or(next).starts_with(|it: char| it.is_ascii_digit()) {
            return text.split_at(text.len() - rest.len());
        }
        rest = next;
    }
}

/// The block that `text` begins with, and its length. It may have been copied without its fences.
pub fn in_text(before: &str, text: &str) -> Option<(Embed, usize)> {
    let has_keyword = |text: &str| {
        let line = text.trim_ascii_start().lines().next().unwrap_or("");
        // With a brace it is the selector of a CSS rule.
        after_keyword(line).is_some() && !line.contains('{')
    };
    if before.is_empty() && has_keyword(text) {
        return Some((parse(text), text.len()));
    }
    let fence = ["```", "~~~"].into_iter().find(|fence| text.starts_with(fence))?;
    // In a list or a quotation, each line has the same margin as the fence.
    let margin = &before[before.trim_end_matches([' ', '\t', '>']).len()..];
    if !before[..before.len() - margin.len()].ends_with('\n') && before.len() > margin.len() {
        return None;
    }
    let (info, rest) = text.split_once('\n')?;
    let info = info.trim_start_matches(['`', '~', ' ']).trim_ascii_end();
    let without_margin = |line| str::strip_prefix(line, margin).unwrap_or(line);
    let len = rest.find(fence).unwrap_or(rest.len());
    let lines = rest[..len].split_inclusive('\n').map(without_margin);
    let mut inside: String = lines.collect();
    if after_keyword(info).is_some_and(|options| !options.is_empty()) {
        inside = format!("{info}\n{inside}");
    } else if info != "strokes" && info != KEYWORD && !has_keyword(&inside) {
        return None;
    }
    let end = text.len() - rest.len() + len + fence.len();
    Some((parse(&inside), end.min(text.len())))
}
