//! Rows in which every cell is written out: digits, pictures with dots or bars, and CSV.

use super::lines::{Lines, is_blank, is_digits, trim};
use super::rows::{Alphabet, Rows, cell};
use super::strings;
use crate::board::read::Form;
use crate::board::read::outcome::{Parsed, fault};
use crate::board::scan::{
    Cut, QUOTES, begins_in, count, ends_in, fields, has_any, has_only, span, trim_end, trim_start,
};
use crate::prelude::*;

/// What stands round the cells of a row.
pub const PADDING: &str = " \t,;|";

pub fn read(lines: Lines) -> Parsed {
    let ink: Vec<_> = lines.iter().copied().filter(|line| !is_blank(line)).collect();
    let Some((first, last)) = ink.first().zip(ink.last()) else {
        return Err(fault(lines[0], "board-empty"));
    };
    if let Some(strings) = strings::one_on_each_line(&ink) {
        return strings::read(&strings, false);
    }
    let is_drawn = !is_digits(first);
    let (alphabet, form) = if is_drawn {
        (Alphabet::Strokes, Form::Picture)
    } else {
        (Alphabet::Digits, Form::Digits)
    };
    let unframed: Option<Vec<_>> = ink.iter().copied().map(inside_frame).collect();
    let texts = unframed.as_ref().unwrap_or(&ink);
    // Between bars, as in `|/ \|`, a space is a blank.
    let keeps_spaces = is_drawn && unframed.is_some();
    let with_gaps = texts.iter().copied().find(|text| !has_only(text, "012/\\."));
    let separator = with_gaps.and_then(separator_of).filter(|&it| it != " " || !keeps_spaces);
    let mut rows = Rows::new(texts.len());
    let Some(separator) = separator else {
        for text in texts {
            rows.push(if keeps_spaces { text } else { text.trim_ascii() }, alphabet)?;
            rows.end_row(text.trim_ascii_end())?;
        }
        return rows.finish(form, first, last);
    };

    // Where blanks are written out, empty fields round the board are a spreadsheet's padding.
    let is_padded = !keeps_spaces && ink.iter().any(|line| has_any(line, "0."));
    let has_empty_cells = !is_padded && unframed.is_none() && separator != " ";
    let mut texts = texts.clone();
    if has_empty_cells {
        texts = if is_drawn { lines } else { trim(lines, &is_blank) }.to_vec();
        texts.retain(|line| !is_blank(line) || has_any(line, separator));
    }
    let margin = |text: &str| count(text.before(span(text, PADDING)), separator);
    for &text in &texts {
        if is_padded && separator != " " && margin(text) != margin(texts[0]) {
            return Err(fault(text, "text-empty-field"));
        }
        let cells = if is_padded { trim_start(trim_end(text, PADDING), PADDING) } else { text };
        push_row(&mut rows, cells, separator, alphabet)?;
    }
    let found = rows.finish(form, first, last)?;
    let board = &found[0].board;
    if is_drawn && has_empty_cells && board.rows() != board.cols() && board.has_blank_edge() {
        return Err(fault(first, "text-empty-field"));
    }
    Ok(found)
}

/// Adds a cell for each field of `row`. Among strokes, an empty field is a blank.
pub fn push_row(rows: &mut Rows, row: &str, separator: &str, alphabet: Alphabet) -> Parsed<()> {
    let is_drawn = alphabet == Alphabet::Strokes;
    let mut cells = row;
    if !is_drawn {
        cells = trim_end(row, " \n").strip_suffix(separator).unwrap_or(row);
        cells = push_plain_digits::<2>(rows, cells, separator.as_bytes()[0])?;
        cells = push_plain_digits::<3>(rows, cells, separator.as_bytes()[0])?;
    }
    for field in fields(cells, separator) {
        let field = trim_start(trim_end(field.trim_ascii(), QUOTES), QUOTES);
        match field.len() {
            0 if separator == " " => {}
            0 if is_drawn => rows.pad(field, rows.row_len() + 1)?,
            0 => return Err(fault(field, "text-empty-field")),
            _ if is_zero_fraction(field.after(1)) => rows.push(field.before(1), alphabet)?,
            // As a string or Markdown has it.
            2 if is_drawn && field == "\\\\" => rows.push(field.after(1), alphabet)?,
            len => {
                let found = field.before(len.min(20));
                return Err(rows.bad_cell(field, alphabet, 0).with("found", found));
            }
        }
    }
    rows.end_row(row.trim_ascii_end())
}

/// What is between the bars or brackets at the two ends of a line.
fn inside_frame(line: &str) -> Option<&str> {
    let row = line.trim_ascii();
    (row.len() > 1 && begins_in(row, "|[") && ends_in(row, "|]"))
        .then(|| row.before(row.len() - 1).after(1))
}

pub fn separator_of(row: &str) -> Option<&'static str> {
    let trimmed = row.trim_ascii();
    // A tab parts fields, unless it only indents a row of several cells.
    let text = if trimmed.len() == 1 && has_any(row, "\t") { row } else { trimmed };
    [",", ";", "|", "\t", " "].into_iter().find(|separator| has_any(text, separator))
}

/// Most rows of a large table are `1,` or `1, ` over and over, which is `STEP` characters a cell.
/// If `row` is such a row, this adds all its cells but the last, and gives what is left.
fn push_plain_digits<'a, const STEP: usize>(
    rows: &mut Rows,
    row: &'a str,
    separator: u8,
) -> Parsed<&'a str> {
    let (fields, _) = row.as_bytes().as_chunks::<STEP>();
    // With no branch and no early end, many fields are tested at once.
    let is_plain = |field: &[u8; STEP]| {
        matches!(field[0], b'0'..=b'2') & (field[1] == separator) & (STEP == 2 || field[2] == b' ')
    };
    if !fields.iter().fold(true, |all, field| all & is_plain(field)) {
        return Ok(row);
    }
    rows.extend(row, fields.iter().map(|field| cell(field[0])))?;
    Ok(row.after(STEP * fields.len()))
}

/// Whether `text` adds nothing to the digit before it, as `.0` and `.00e+00` do.
fn is_zero_fraction(text: &str) -> bool {
    let fraction = text.strip_suffix("e+00").or(text.strip_suffix("E+00")).unwrap_or(text);
    fraction.is_empty() || fraction.strip_prefix('.').is_some_and(|zeros| has_only(zeros, "0"))
}
