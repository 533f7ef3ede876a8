//! Links: `#size=2x2&board=12-21&method=triangles&step=7&hide-count`.

use super::{Embed, refusal};
use crate::board::MAX_SIDE;
use crate::board::read::{only_one, read};
use crate::board::scan::{Cut, DIGITS, begins_in, has_any, number, trim_start, until};
use crate::{Board, Error, Message};

/// What prose leaves on the end of a link.
const PUNCTUATION: [&str; 16] =
    [".", ",", ";", ":", "!", "?", "'", ")", "]", "}", ">", "\"", "*", "_", "%22", "%3E"];

/// The fields of what follows the `#` of a link.
pub fn parse(fragment: &str) -> Embed {
    let fragment = without_punctuation(fragment);
    let mut link = Embed::default();
    // The size is first, so that even a link that was cut inside its name is noticed.
    if !fragment.is_empty() && "size".starts_with(fragment) {
        link.push("size", "");
        return link;
    }
    for (name, value) in form_urlencoded::parse(fragment.as_bytes()) {
        link.push(&name, &value);
    }
    link
}

/// The board of a link, if it has one.
pub fn board(fragment: &str) -> Result<Option<Board>, Error> {
    let reading = parse(fragment).reading(&mut |text| only_one(read(text)?))?;
    Ok(reading.map(|reading| reading.board))
}

fn without_punctuation(fragment: &str) -> &str {
    let last_field =
        |text: &str| text.bytes().rposition(|byte| byte == b'&').map_or(0, |at| at + 1);
    // Slides are in base64url, which may end with `_`.
    let is_slides = fragment.after(last_field(fragment)).starts_with("slides=");
    let marks = PUNCTUATION.iter().filter(|&&mark| !(is_slides && mark == "_"));
    let mut bare = fragment;
    while let Some(shorter) = marks.clone().find_map(|mark| bare.strip_suffix(mark)) {
        bare = shorter;
    }
    // A board in another notation, such as a list, may end with a mark of its own.
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"_=:,+-".contains(&byte);
    if bare.after(last_field(bare)).bytes().all(is_plain) { bare } else { fragment }
}

/// The rows and columns that a link gives, if it does. It is an error if its board is too short.
pub(super) fn checked_size(link: &Embed) -> Result<Option<[usize; 2]>, Error> {
    let Some(size) = link.value("size") else { return Ok(None) };
    let (rows, cols) = size.cut(until(size, "x"));
    let [rows, cols] =
        [rows, trim_start(cols, "x")].map(|side| number(side).unwrap_or(0).min(MAX_SIDE + 1));
    let len = link.value("board").map_or(0, str::len);
    if len == 0 || len + 1 < rows * (cols + 1) {
        return Err(refusal(Message::new("link-cut-short")));
    }
    Ok((!size.is_empty()).then_some([rows, cols]))
}

/// The link whose `#` begins `text`, and its length.
pub fn in_text(text: &str) -> Option<(Embed, usize)> {
    let fragment = text.strip_prefix('#')?;
    let (fragment, after) = fragment.cut(until(fragment, " \t\n\"'`<>)]#"));
    let link = parse(fragment);
    // `#board=[…]` is a line of code that was commented out.
    let has_board =
        link.value("board").is_some_and(|board| board.len() > 1 || has_any(board, DIGITS));
    if !has_board && !fragment.starts_with("size=") {
        return None;
    }
    // Markdown writes a link twice, as `[address](address)`.
    let is_label = after.starts_with("](") && begins_in(after.after(until(after, ")\n #")), "#");
    Some((if is_label { Embed::default() } else { link }, 1 + fragment.len()))
}
