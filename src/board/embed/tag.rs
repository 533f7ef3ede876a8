//! Tags: `<stroke-board board="12-21" numbers>`, or `<stroke-board>12-21</stroke-board>`.

use super::Embed;
use crate::board::read::{only_one, read};
use crate::board::scan::{Cut, QUOTES, begins_in, has_any, has_word, trim_end, until, until_word};
use crate::board::{Board, Form, Reading};
use crate::{Error, ErrorKind, Message};

const OPENING: &str = "<stroke-board";
const CLOSING: &str = "</stroke-board>";
/// With one of these, what is inside a tag is only its fallback.
pub(super) const SOURCES: [&str; 4] = ["board", "src", "random", "board-from"];

/// The tag that `text` begins with, and its length.
pub fn in_text(text: &str) -> Option<(Embed, usize)> {
    let after_name = text.strip_prefix(OPENING).filter(|rest| begins_in(rest, " \t\n>"))?;
    // A tag that is not closed ends where the next one begins.
    let own = after_name.before(until_word(after_name, OPENING));
    let mut tag = Embed::default();
    let mut rest = own.trim_ascii_start();
    while !rest.is_empty() && !rest.starts_with('>') {
        rest = take_attribute(rest, &mut tag).trim_ascii_start();
    }
    rest = rest.get(1..).unwrap_or(rest);
    let (inside, closing) = rest.cut(until_word(rest, CLOSING));
    if let Some(after) = closing.strip_prefix(CLOSING) {
        if SOURCES.iter().all(|name| tag.value(name).is_none()) && !inside.trim_ascii().is_empty() {
            tag.push("board", without_edges(inside));
            tag.is_tag_text = true;
        }
        rest = after;
    }
    Some((tag, OPENING.len() + own.len() - rest.len()))
}

/// Adds the attribute that `text` begins with, and gives the text after it.
fn take_attribute<'a>(text: &'a str, tag: &mut Embed) -> &'a str {
    let (name, rest) = text.cut(until(text, " \t\n=>"));
    let (value, rest) = match rest.trim_ascii_start().strip_prefix('=').map(str::trim_ascii_start) {
        None => ("", rest),
        Some(rest) if begins_in(rest, QUOTES) => {
            // The quotes of a list were entities, and by now look like the one that closes it.
            let list_len = if rest.after(1).starts_with('[') { until(rest, "]>") } else { 1 };
            let end = list_len + until(rest.after(list_len), rest.before(1));
            (rest.before(end).after(1), rest.get(end + 1..).unwrap_or(""))
        }
        Some(rest) => rest.cut(until(rest, " \t\n>")),
    };
    // In a tag, `size` would be the post's own attribute.
    if name != "size" {
        tag.push(&name.to_ascii_lowercase(), value);
    }
    rest
}

/// The line breaks next to the two tags are not rows.
fn without_edges(text: &str) -> &str {
    let text = text.strip_prefix('\n').unwrap_or(text);
    trim_end(text, " \t").strip_suffix("\n").unwrap_or(text)
}

/// The board that is written inside a tag, or `None` if that is only words to show in its place.
pub fn read_text(text: &str) -> Result<Option<Board>, Error> {
    let text = without_edges(text);
    if text.trim_ascii().is_empty() {
        return Ok(None);
    }
    let reading = match read(text).and_then(only_one) {
        Err(error) if error.reason.id == "text-no-board" && !has_strokes(text) => return Ok(None),
        reading => reading?,
    };
    check_line_breaks(text, &reading)?;
    Ok(Some(reading.board))
}

/// A minifier turns each line break in a tag's text into a space, which would make one long row.
pub(super) fn check_line_breaks(text: &str, reading: &Reading) -> Result<(), Error> {
    let is_rows = matches!(reading.form, Form::Picture | Form::Digits) && reading.lines.is_none();
    if is_rows && reading.board.rows() == 1 && has_any(text.trim_ascii(), " ") {
        return Err(Error::new(ErrorKind::Ambiguous, Message::new("tag-one-line")));
    }
    Ok(())
}

/// Prose may name a stroke, but does not have two side by side.
fn has_strokes(text: &str) -> bool {
    ["/\\", "\\/", "\\\\"].iter().any(|pair| has_word(text, pair))
}
