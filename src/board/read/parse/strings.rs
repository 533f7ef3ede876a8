//! Rows that are written as strings.

use super::lines::Lines;
use super::rows::{Alphabet, Rows, cell};
use crate::board::MAX_SIDE;
use crate::board::read::Form;
use crate::board::read::outcome::{Found, Parsed, check_limit, choose, fault};
use crate::board::read::text::plain;
use crate::board::scan::{Cut, count, fields, has_any, until};
use crate::prelude::*;
use crate::{Board, Error};
use alloc::borrow::Cow;

/// What stands between the quotes of a string.
#[derive(Clone, Copy)]
pub struct Quoted<'a> {
    pub text: &'a str,
    /// How many backslashes make one stroke: 1 in a raw string, 2, or 4 in a string in a string.
    pub backslashes: usize,
}

impl<'a> Quoted<'a> {
    pub fn raw(text: &'a str) -> Self {
        Self { text, backslashes: 1 }
    }
}

/// The string that `text` begins with, and the text after it. No row has a quote or a bracket, so
/// the first of those must close it.
pub fn quoted(text: &str, is_raw: bool) -> Option<(Quoted<'_>, &str)> {
    let (open, close, backslashes) = match text.as_bytes() {
        // These two are within another string.
        [b'\\', b'"', ..] => (2, "\\\"", 4),
        [b'"', b'"', b' ' | b'/' | b'\\' | b'.' | b'0'..=b'2', ..] => (2, "\"\"", 2),
        [b'"', b'(', ..] if is_raw => (2, ")\"", 1),
        [b'`', ..] => (1, "`", 1),
        [b'"' | b'\'', ..] => (1, text.before(1), if is_raw { 1 } else { 2 }),
        _ => return None,
    };
    let rest = text.after(open);
    let end = until(rest, "\"'`\n[]{}()").checked_sub(usize::from(backslashes == 4))?;
    Some((Quoted { text: rest.before(end), backslashes }, rest.after(end).strip_prefix(close)?))
}

/// The rows, if some lines are each one string, as in YAML. A line with no quotes is raw.
pub fn one_on_each_line<'a>(lines: Lines<'a>) -> Option<Vec<Quoted<'a>>> {
    let as_string = |line: &'a str| match quoted(line.trim_ascii(), false) {
        Some((string, "")) => Some(string),
        _ => None,
    };
    lines.iter().copied().find_map(as_string)?;
    Some(
        lines
            .iter()
            .map(|line| as_string(line).unwrap_or(Quoted::raw(line.trim_ascii())))
            .collect(),
    )
}

/// Reads a row from each string. A list that is `in_string` may have been escaped once more.
pub fn read(strings: &[Quoted], in_string: bool) -> Parsed {
    let at = strings[0].text;
    let rescaled = |change: fn(usize) -> usize| {
        let mut strings = strings.to_vec();
        strings.iter_mut().for_each(|string| string.backslashes = change(string.backslashes));
        unescape(&strings, 0)
    };
    let as_written = unescape(strings, 0);
    // A backslash that escapes nothing shows that the escapes were eaten, as by Markdown.
    if as_written.is_err() && strings.iter().any(has_lone_backslash) {
        let eaten = rescaled(|backslashes| backslashes.div_ceil(2));
        let json = with_escaped_slashes(strings).unwrap_or_default();
        return choose(at, "text-ask-json", eaten, Ok(json));
    }
    if in_string && strings[0].backslashes == 2 {
        return choose(at, "text-ask-twice", rescaled(|_| 4), as_written);
    }
    as_written
}

fn has_lone_backslash(row: &Quoted) -> bool {
    fields(row.text, " ./").any(|run| !count(run, "\\").is_multiple_of(row.backslashes))
}

/// Reads strings just as they are escaped. Rows shorter than `least_width` end with blanks.
pub fn unescape(strings: &[Quoted], least_width: usize) -> Parsed {
    let mut rows = Rows::new(strings.len());
    let mut buffer = Vec::new();
    for &row in strings {
        push_string(&mut rows, row, &mut buffer)?;
        rows.pad(row.text, least_width)?;
        rows.end_row(row.text).map_err(|mut problem| {
            if problem.message.id == "text-uneven-row" {
                problem.message.id = "text-uneven-string";
            }
            problem
        })?;
    }
    rows.finish(Form::Strings, strings[0].text, strings[strings.len() - 1].text)
}

/// A string without its escapes. It is put in `buffer`, which is used again for each row.
fn without_escapes<'a>(string: Quoted, buffer: &'a mut Vec<u8>) -> Option<&'a [u8]> {
    buffer.resize(string.text.len(), 0);
    let (kept, mut len) = (buffer.as_mut_slice(), 0);
    let (mut escapes, mut lone_escapes) = (0, 0);
    // Every character is written, and kept unless it is an escape. A branch would often mispredict.
    for character in string.text.bytes() {
        let backslash = usize::from(character == b'\\');
        lone_escapes |= escapes * (1 - backslash);
        escapes = (escapes + backslash) & (string.backslashes - 1);
        kept[len] = character;
        len += usize::from(escapes == 0);
    }
    (lone_escapes == 0 && escapes == 0).then_some(&kept[..len])
}

fn push_string(rows: &mut Rows, string: Quoted, buffer: &mut Vec<u8>) -> Parsed<()> {
    let text = string.text;
    if string.backslashes == 1 || !has_any(text, "\\") {
        return rows.push(text, Alphabet::of_row(text));
    }
    rows.check(text, Alphabet::Strokes)?;
    check_limit(text, text.len() / string.backslashes, MAX_SIDE, "text-too-many-columns")?;
    let row = without_escapes(string, buffer).ok_or_else(|| fault(text, "text-lone-backslash"))?;
    rows.extend(text, row.iter().copied().map(cell))
}

/// The board if every `/` has a backslash before it, as some writers of JSON give it.
fn with_escaped_slashes(strings: &[Quoted]) -> Option<Vec<Found>> {
    let [first, .., last] = strings else { return None };
    let mut rows = Rows::new(strings.len());
    for row in strings {
        let mut rest = row.text;
        while !rest.is_empty() {
            let len = match rest.as_bytes() {
                [b'\\', b'\\' | b'/', ..] => 2,
                [b' ', ..] => 1,
                _ => return None,
            };
            rows.push(rest.before(len).after(len - 1), Alphabet::Strokes).ok()?;
            rest = rest.after(len);
        }
        rows.end_row(row.text).ok()?;
    }
    rows.finish(Form::Strings, first.text, last.text).ok()
}

impl Board {
    /// A board from strings of `/`, `\` and space, one for each row, with no escapes.
    pub fn from_strings(strings: &[impl AsRef<str>]) -> Result<Self, Error> {
        Self::from_rows(strings.iter().map(AsRef::as_ref), strings.len())
    }

    /// As [`Self::from_strings`], for `len` strings that have been joined by line breaks.
    #[cfg(feature = "wasm")]
    pub(crate) fn from_lines(lines: &str, len: usize) -> Result<Self, Error> {
        let board = Self::from_rows(fields(lines, "\n"), len)?;
        if board.rows() != len {
            let message = crate::Message::new("input-line-break");
            return Err(Error::new(crate::ErrorKind::Board, message));
        }
        Ok(board)
    }

    fn from_rows<'a>(strings: impl Iterator<Item = &'a str>, len: usize) -> Result<Self, Error> {
        let mut rows = Rows::new(len);
        for string in strings {
            let mut row = Cow::Borrowed(string);
            let mut pushed = rows.push(string, Alphabet::of_row(string));
            // Few rows have look-alikes, so they are made plain only if they are refused as they are.
            if pushed.is_err() {
                row = plain(string)?;
                pushed = rows.push(&row, Alphabet::of_row(&row));
            }
            if let Err(problem) = pushed.and_then(|()| rows.end_row(&row)) {
                return Err(problem.into_error(&row, string).at(None));
            }
        }
        rows.into_board()
    }
}
