//! Tells a title from a row with a slip in it. To drop a row as a title would give a wrong board.

use super::line::SEPARATORS;
use super::text::{Span, is_letter, letter_weight};

/// Whether `line` is a title; `beside` is the line after it, or before it if it is the last.
pub(super) fn is_title(line: Span, beside: Option<Span>) -> bool {
    let (line, beside) = (line.trim().bytes, beside.map_or(&[][..], |beside| beside.trim().bytes));
    let is_worded = match line {
        // A heading or a closing tag.
        [b'#', b' ' | b'#', ..] | [b'<', b'/', ..] => true,
        // A comment, as against a row.
        [b'/', b'/', b' ', ..] | [b'/', b'*', ..] => has_word(line),
        [b'/' | b'\\' | b'.', ..] => false,
        // An underline.
        [b'-' | b'=', _, _, ..] => line.iter().all(|&byte| byte == line[0]),
        // As in `n = 2`, or a spreadsheet's `a,b,c`.
        [first, b' ', b'=', ..] | [first, b',' | b';' | b'\t', ..] if is_letter(*first) => true,
        _ => has_word(line),
    };
    is_worded && !hides_row(line, beside) && !is_spoilt_row(line, beside)
}

/// What follows the titles at the top of `text`.
pub(super) fn skip(text: Span) -> Span {
    let first = text.lines().find(|&line| !line.trim().bytes.is_empty() && !is_title(line, None));
    first.map_or(text, |first| Span { at: first.at, bytes: &text.bytes[first.at - text.at..] })
}

/// Whether there are three letters together that do not grow out of a row.
fn has_word(line: &[u8]) -> bool {
    let mut weight = Some(0);
    line.iter().any(|&byte| {
        weight = match byte {
            b'0'..=b'9' | b'/' | b'\\' => None,
            _ if is_letter(byte) => weight.map(|weight| weight + letter_weight(byte)),
            _ => Some(0),
        };
        weight >= Some(3)
    })
}

/// Whether it begins or ends with what could be a row.
fn hides_row(line: &[u8], beside: &[u8]) -> bool {
    let in_row = |byte: &&u8| b"012/\\.".contains(byte) || SEPARATORS.contains(byte);
    let head = line[..line.iter().take_while(in_row).count()].trim_ascii();
    let (words, tail) = line.split_at(line.len() - line.iter().rev().take_while(in_row).count());
    let is_as_long = |part: &[u8], least| {
        part.len() == beside.len()
            && part.len() >= least
            && part.last().is_some_and(u8::is_ascii_digit)
    };
    // "Test 1" is a title over any board, and "Input: 1" is not.
    let is_labelled = matches!(words, [.., b':' | b'=' | b'>']);
    is_as_long(head.strip_suffix(b"//").unwrap_or(head).trim_ascii(), 2)
        || is_as_long(tail.trim_ascii(), if is_labelled { 1 } else { 2 })
        || (tail.iter().any(|byte| b"/\\".contains(byte)) && !words.ends_with(b"*"))
        || (is_labelled && tail.contains(&b'.'))
}

/// Whether it has as many fields as `beside`, and cells in all but one, as in `NaN,1,2`.
fn is_spoilt_row(line: &[u8], beside: &[u8]) -> bool {
    let separators = beside.iter().filter(|byte| SEPARATORS.contains(byte));
    let Some(&separator) = separators.max_by_key(|&&byte| (byte != b' ', byte)) else {
        return false;
    };
    let count = |text: &[u8], only_cells: bool| {
        let fields = text.split(|&byte| byte == separator).map(<[u8]>::trim_ascii);
        fields
            .filter(
                |field| if only_cells { matches!(field, [b'0'..=b'2']) } else { !field.is_empty() },
            )
            .count()
    };
    // "Board 1" over `1 2` is a title.
    let (least, cells) = (if separator == b' ' { 2 } else { 1 }, count(beside, true));
    count(line, false) == cells && count(line, true) >= least.max(cells.saturating_sub(1))
}
