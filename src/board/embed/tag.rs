//! Tags: `<stroke-board board="12-21" numbers>`, or `<stroke-board>12-21</stroke-board>`.

use super::Embed;
use crate::board::read::{only_one, read};
use crate::board::{Board, Form, Reading};
use crate::{Error, ErrorKind, Message};

const OPENING: &str = "<stroke-board";
/// With one of these, what is inside a tag is only its fallback.
pub(super) const SOURCES: [&str; 4] = ["board", "src", "random", "board-from"];

/// The tag that `text` begins with, and its length.
pub fn in_text(text: &str) -> Option<(Embed, usize)> {
    let after_name =
        text.strip_prefix(OPENING).filter(|rest| rest.starts_with([' ', '\t', '\n', '>']))?;
    // A tag that is not closed ends where the next one begins.
    let own = &after_name[..after_name.find(OPENING).unwrap_or(after_name.len())];
    let mut tag = Embed::default();
    let mut rest = own.trim_ascii_start();
    while !rest.is_empty() && !rest.starts_with('>') {
        rest = take_attribute(rest, &mut tag).trim_ascii_start();
    }
    rest = rest.get(1..).unwrap_or(rest);
    if let Some((inside, after)) = rest.split_once("</stroke-board>") {
        if SOURCES.iter().all(|name| tag.value(name).is_none()) && !inside.trim_ascii().is_empty() {
            tag.push("board", without_edges(inside));
        }
        rest = after;
    }
    Some((tag, OPENING.len() + own.len() - rest.len()))
}

/// Adds the attribute that `text` begins with, and gives the text after it.
fn take_attribute<'a>(text: &'a str, tag: &mut Embed) -> &'a str {
    let word_len = |text: &str, ends: &[char]| text.find(ends).unwrap_or(text.len());
    let (name, rest) = text.split_at(word_len(text, &[' ', '\t', '\n', '=', '>']));
    let (value, rest) = match rest.trim_ascii_start().strip_prefix('=').map(str::trim_ascii_start) {
        None => ("", rest),
        Some(rest) if rest.starts_with(['"', '\'']) => {
            // The quotes of a list were entities, and by now look like the one that closes it.
            let list_len = if rest[1..].starts_with('[') { word_len(rest, &[']', '>']) } else { 1 };
            let end = rest[list_len..].find(&rest[..1]).map_or(rest.len(), |len| list_len + len);
            (&rest[1..end], rest.get(end + 1..).unwrap_or(""))
        }
        Some(rest) => rest.split_at(word_len(rest, &[' ', '\t', '\n', '>'])),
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
    text.rsplit_once('\n')
        .filter(|(_, last)| last.trim_ascii().is_empty())
        .map_or(text, |(rows, _)| rows)
}

/// The board that is written inside a tag, or `None` if that is only words to show in its place.
pub fn read_text(text: &str) -> Result<Option<Board>, Error> {
    let text = without_edges(text);
    if text.trim_ascii().is_empty() {
        return Ok(None);
    }
    let Reading { board, form, lines, .. } = match read(text).and_then(only_one) {
        Err(error) if error.reason.id == "text-no-board" && !has_strokes(text) => return Ok(None),
        reading => reading?,
    };
    // A minifier turns each line break into a space.
    let is_rows = matches!(form, Form::Picture | Form::Digits) && lines.is_none();
    if is_rows && board.rows() == 1 && text.trim_ascii().contains(' ') {
        return Err(Error::new(ErrorKind::Ambiguous, Message::new("tag-one-line")));
    }
    Ok(Some(board))
}

/// Prose may name a stroke, but does not have two side by side.
fn has_strokes(text: &str) -> bool {
    ["/\\", "\\/", "\\\\"].iter().any(|pair| text.contains(pair))
}
