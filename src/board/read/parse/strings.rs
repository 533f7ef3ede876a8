//! Rows that are written as strings.

use super::super::Form;
use super::super::outcome::{Parsed, Problem, address, choose};
use super::super::text::{has_any, plain, until};
use super::lines::{Lines, is_blank};
use super::rows::{Alphabet, Rows, cell};
use crate::{Board, Cell, Error, Message};

/// What stands between the quotes of a string.
#[derive(Clone, Copy)]
pub struct Quoted<'a> {
    pub text: &'a str,
    /// How many backslashes make one stroke: 1 in a raw string, 2, or 4 in a string in a string.
    pub backslashes: usize,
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
        [b'"' | b'\'', ..] => (1, &text[..1], if is_raw { 1 } else { 2 }),
        _ => return None,
    };
    let rest = &text[open..];
    let end = until(rest, "\"'`\n[]{}()").checked_sub(usize::from(backslashes == 4))?;
    Some((Quoted { text: &rest[..end], backslashes }, rest[end..].strip_prefix(close)?))
}

/// The rows, if some lines are each one string, as in YAML. A line with no quotes is raw.
pub fn one_on_each_line<'a>(lines: Lines<'a>) -> Option<Vec<Quoted<'a>>> {
    let whole =
        |line: &'a str| quoted(line.trim_ascii(), false).filter(|(_, rest)| rest.is_empty());
    lines.iter().find_map(|line| whole(line))?;
    let row = |line: &'a str| {
        whole(line).map_or(Quoted { text: line.trim_ascii(), backslashes: 1 }, |(row, _)| row)
    };
    Some(lines.iter().filter(|line| !is_blank(line)).map(|line| row(line)).collect())
}

/// Reads a row from each string. A list that is `in_string` may have been escaped once more.
pub fn read(strings: &[Quoted], in_string: bool) -> Parsed {
    let at = strings[0].text;
    let rescaled = |backslashes: &dyn Fn(usize) -> usize| {
        let rescale = |row: &Quoted<'_>| backslashes(row.backslashes);
        unescape(
            &strings
                .iter()
                .map(|row| Quoted { backslashes: rescale(row), ..*row })
                .collect::<Vec<_>>(),
            0,
        )
    };
    match unescape(strings, 0) {
        // A backslash that escapes nothing shows that the escapes were eaten, as by Markdown.
        Err(_) if strings.iter().any(has_lone_backslash) => {
            let eaten = rescaled(&|backslashes| backslashes.div_ceil(2));
            choose(
                at,
                "text-ask-json",
                eaten,
                Ok(with_escaped_slashes(strings).unwrap_or_default()),
            )
        }
        once if in_string && strings[0].backslashes == 2 => {
            choose(at, "text-ask-twice", rescaled(&|_| 4), once)
        }
        once => once,
    }
}

fn has_lone_backslash(row: &Quoted) -> bool {
    row.text.split(|character| character != '\\').any(|run| run.len() % row.backslashes != 0)
}

/// Reads strings just as they are escaped. Rows shorter than `least_width` end with blanks.
pub fn unescape(strings: &[Quoted], least_width: usize) -> Parsed {
    let mut rows = Rows::new(strings.len());
    for &row in strings {
        push_escaped(&mut rows, row)?;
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

fn push_escaped(rows: &mut Rows, Quoted { text, backslashes }: Quoted) -> Parsed<()> {
    if backslashes == 1 || !has_any(text, "\\") {
        return rows.push(text, Alphabet::of_row(text));
    }
    rows.check(text, Alphabet::Strokes)?;
    rows.reserve(text, text.len() / backslashes)?;
    // Every character is written, and kept unless it is an escape. A branch would often mispredict.
    let mut len = rows.cells.len();
    rows.cells.resize(len + text.len(), Cell::Blank);
    let (mut escapes, mut is_broken) = (0, false);
    for character in text.bytes() {
        let is_backslash = character == b'\\';
        is_broken |= !is_backslash & (escapes != 0);
        escapes = (escapes + usize::from(is_backslash)) & (backslashes - 1);
        rows.cells[len] = cell(character);
        len += usize::from(escapes == 0);
    }
    rows.cells.truncate(len);
    if is_broken || escapes != 0 {
        return Err(Problem::fault(text, Message::new("text-lone-backslash")));
    }
    Ok(())
}

/// The board if every `/` has a backslash before it, as some writers of JSON give it.
fn with_escaped_slashes(strings: &[Quoted]) -> Option<Vec<super::super::outcome::Found>> {
    let [first, .., last] = strings else { return None };
    let mut rows = Rows::new(strings.len());
    for row in strings {
        let digits = row.text.replace("\\\\", "2").replace("\\/", "1").replace(' ', "0");
        rows.push(&digits, Alphabet::Digits).and_then(|()| rows.end_row(&digits)).ok()?;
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
        let board = Self::from_rows(super::super::text::split(lines, b'\n'), len)?;
        if board.rows() != len {
            return Err(Error::new(crate::ErrorKind::Board, Message::new("input-line-break")));
        }
        Ok(board)
    }

    fn from_rows<'a>(strings: impl Iterator<Item = &'a str>, len: usize) -> Result<Self, Error> {
        let mut rows = Rows::new(len);
        for string in strings {
            // Few rows have look-alikes, so they are made plain only if they are refused as they are.
            if rows.push(string, Alphabet::of_row(string)).is_ok() {
                rows.end_row(string)
                    .map_err(|problem| Error::new(problem.kind, problem.message))?;
                continue;
            }
            let row = plain(string)?;
            let pushed = rows.push(&row, Alphabet::of_row(&row)).and_then(|()| rows.end_row(&row));
            pushed.map_err(|problem| Error {
                position: None,
                ..problem.into_error(address(&row), string)
            })?;
        }
        rows.into_board()
    }
}
