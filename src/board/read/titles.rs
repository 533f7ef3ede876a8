//! Tells a title from a row with a slip in it. To drop a row as a title would give a wrong board.

use super::text::{Span, is_letter, letter_weight};

/// Whether `line` is a title over `next`.
pub(super) fn is_title(line: Span, next: Option<Span>) -> bool {
    let line = line.trim().bytes;
    let is_heading = line.starts_with(b"# ") || line.starts_with(b"##");
    let is_drawn = matches!(line, [b'/' | b'\\' | b'.', ..])
        && !line.starts_with(b"// ")
        && !line.starts_with(b"/*");
    let next = next.map_or(&[][..], |next| next.trim().bytes);
    (is_heading || has_word(line))
        && !is_drawn
        && !hides_row(line, next)
        && !is_spoilt_row(line, next)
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

/// Whether a row as long as `next` comes before the words, or after them and a colon.
fn hides_row(line: &[u8], next: &[u8]) -> bool {
    let is_row = |bytes: &[u8]| {
        let bytes = bytes.trim_ascii();
        bytes.len() > 1
            && bytes.len() == next.len()
            && bytes.iter().all(|byte| b"012/\\. ,;\t".contains(byte))
    };
    let before = line.split(|&byte| is_letter(byte) || b"#<(".contains(&byte)).next();
    let before = before.map(|bytes| bytes.strip_suffix(b"// ").unwrap_or(bytes));
    before.is_some_and(is_row)
        || line.rsplit(|byte| b":=".contains(byte)).next().is_some_and(is_row)
}

/// Whether it has as many fields as `next`, and cells in all but one, as in `NaN,1,2`.
fn is_spoilt_row(line: &[u8], next: &[u8]) -> bool {
    let separator = next
        .iter()
        .filter(|byte| b" \t,;".contains(byte))
        .max_by_key(|&&byte| (byte != b' ', byte));
    let Some(&separator) = separator else { return false };
    let count = |text: &[u8], only_cells: bool| {
        let fields = text.split(|&byte| byte == separator).map(<[u8]>::trim_ascii);
        fields
            .filter(
                |field| if only_cells { matches!(field, [b'0'..=b'2']) } else { !field.is_empty() },
            )
            .count()
    };
    // "Board 1" over `1 2` is a title.
    let least = if separator == b' ' { 2 } else { 1 };
    count(line, false) == count(next, true)
        && count(line, true) >= least.max(count(next, true).saturating_sub(1))
}
