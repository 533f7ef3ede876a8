//! Rows in which every cell is written out: digits, pictures with dots or bars, and CSV.

use super::super::Form;
use super::super::outcome::{Parsed, Problem, choose, is_square};
use super::super::text::{has_any, has_only};
use super::lines::{Lines, is_blank, is_digits, trim};
use super::rows::{Alphabet, Rows, cell};
use super::strings;
use crate::Message;

/// As [`read`], but a first row of `0,1,2…` may be the numbers of the columns.
pub fn without_size(lines: Lines) -> Parsed {
    let whole = read(lines);
    let [first, rest @ ..] = trim(lines, &is_blank) else { return whole };
    let mut fields = first.trim_ascii().split([',', ';', '\t']).enumerate();
    let counts_up = fields.all(|(col, field)| field.trim_ascii().parse() == Ok(col));
    if !counts_up || !has_any(first, ",;\t") || rest.is_empty() {
        return whole;
    }
    let under_header = read(rest);
    if !has_any(first, "2") && !is_square(&under_header) {
        return whole;
    }
    choose(first, "text-ask-header", whole, under_header)
}

pub fn read(lines: Lines) -> Parsed {
    let ink = trim(lines, &is_blank);
    let Some(first) = ink.first() else {
        return Rows::new(0).finish(Form::Digits, lines[0], lines[0]);
    };
    if let Some(strings) = strings::one_on_each_line(ink) {
        return strings::read(&strings, false);
    }
    let alphabet = if is_digits(first) { Alphabet::Digits } else { Alphabet::Strokes };
    let is_framed = ink.iter().all(|line| is_blank(line) || inside_frame(line).is_some());
    let content = |line| if is_framed { inside_frame(line).unwrap_or(line) } else { line };
    let first_with_gaps = ink
        .iter()
        .filter(|line| !is_blank(line))
        .map(|line| content(line))
        .find(|row| !has_only(row, "012/\\."));
    let separator = first_with_gaps.and_then(separator_of);
    // Between bars, as in `|/ \|`, a space is a blank.
    let keeps_spaces = is_framed && alphabet == Alphabet::Strokes;
    let separator = separator.filter(|&separator| separator != b' ' || !keeps_spaces);

    // Where blanks are written out, an empty field can only be a spreadsheet's padding.
    let has_padding =
        separator.is_some() && !keeps_spaces && ink.iter().any(|line| has_any(line, "0."));
    let empty = match alphabet {
        _ if has_padding => EmptyField::Padding,
        Alphabet::Strokes => EmptyField::Blank,
        Alphabet::Digits => EmptyField::Unclear,
    };
    let lines = if empty == EmptyField::Blank { lines } else { ink };
    let mut rows = Rows::new(lines.len());
    let mut margin = None;
    for &line in lines {
        let is_empty_row = || {
            empty != EmptyField::Padding
                && !is_framed
                && separator.is_some_and(|it| it != b' ' && line.contains(char::from(it)))
        };
        if is_blank(line) && !is_empty_row() {
            continue;
        }
        let row = content(line);
        match separator {
            None => rows.push(if keeps_spaces { row } else { row.trim_ascii() }, alphabet)?,
            Some(separator) => {
                let cells = without_padding(row, separator, empty, &mut margin)?;
                push_fields(&mut rows, cells, separator, alphabet, empty == EmptyField::Blank)?;
            }
        }
        rows.end_row(row.trim_ascii_end())?;
    }
    let form = if alphabet == Alphabet::Digits { Form::Digits } else { Form::Picture };
    let parsed = rows.finish(form, first, ink[ink.len() - 1]);
    let may_be_padded = empty == EmptyField::Blank && separator.is_some() && !is_framed;
    match parsed.as_deref() {
        Ok([found]) if may_be_padded && !is_square(&parsed) && found.board.has_blank_edge() => {
            Err(empty_field(first))
        }
        _ => parsed,
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum EmptyField {
    Blank,
    Padding,
    Unclear,
}

fn empty_field(at: &str) -> Box<Problem> {
    Problem::fault(at, Message::new("text-empty-field"))
}

/// What is between the bars or brackets at the two ends of a line.
fn inside_frame(line: &str) -> Option<&str> {
    line.trim_ascii().strip_prefix(['|', '['])?.strip_suffix(['|', ']'])
}

fn separator_of(row: &str) -> Option<u8> {
    let trimmed = row.trim_ascii();
    // A tab parts fields, unless it only indents a row of several cells.
    let text = if trimmed.len() == 1 && has_any(row, "\t") { row } else { trimmed };
    b",;|\t ".iter().copied().find(|separator| text.as_bytes().contains(separator))
}

/// A row without the empty fields at its ends. Every row must have the same `margin` of them.
fn without_padding<'a>(
    row: &'a str,
    separator: u8,
    empty: EmptyField,
    margin: &mut Option<usize>,
) -> Parsed<&'a str> {
    if separator == b' ' {
        return Ok(row.trim_ascii());
    }
    let separator = char::from(separator);
    match empty {
        EmptyField::Blank => Ok(row),
        EmptyField::Unclear => Ok(row.trim_end_matches(' ').strip_suffix(separator).unwrap_or(row)),
        EmptyField::Padding => {
            let cells = row.trim_start_matches([separator, ' ']);
            let fields_before = row[..row.len() - cells.len()].matches(separator).count();
            if *margin.get_or_insert(fields_before) != fields_before {
                return Err(empty_field(row));
            }
            Ok(cells.trim_end_matches([separator, ' ']))
        }
    }
}

/// Adds a cell for each field of `row`.
pub fn push_fields(
    rows: &mut Rows,
    row: &str,
    separator: u8,
    alphabet: Alphabet,
    empty_is_blank: bool,
) -> Parsed<()> {
    let mut rest = Some(row);
    while let Some(text) = rest {
        let text = push_plain_digits(rows, text, separator, alphabet)?;
        let end = text.bytes().position(|byte| byte == separator).unwrap_or(text.len());
        rest = text.get(end + 1..);
        let field = text[..end].trim_ascii().trim_matches(['"', '\'']);
        match field.len() {
            0 if separator == b' ' => {}
            0 if empty_is_blank => rows
                .push(" ", alphabet)
                .map_err(|problem| Problem::new(field, problem.kind, problem.message))?,
            0 => return Err(empty_field(field)),
            _ if is_zero_fraction(&field[1..]) => rows.push(&field[..1], alphabet)?,
            _ => {
                let found = &field[..field.len().min(20)];
                return Err(Problem::fault(field, rows.bad_cell(alphabet, 0).with("found", found)));
            }
        }
    }
    Ok(())
}

/// Most of a large table is `1,` or `1, ` over and over. This adds those cells, and gives the rest.
fn push_plain_digits<'a>(
    rows: &mut Rows,
    text: &'a str,
    separator: u8,
    alphabet: Alphabet,
) -> Parsed<&'a str> {
    let step = if text.as_bytes().get(2) == Some(&b' ') { 3 } else { 2 };
    let fields = text.as_bytes().chunks_exact(step);
    let is_plain = |field: &&[u8]| {
        matches!(field[0], b'0'..=b'2') && field[1] == separator && (step == 2 || field[2] == b' ')
    };
    let len =
        if alphabet == Alphabet::Digits { fields.clone().take_while(is_plain).count() } else { 0 };
    rows.reserve(text, len)?;
    rows.cells.extend(fields.take(len).map(|field| cell(field[0])));
    Ok(&text[step * len..])
}

/// Whether `text` adds nothing to the digit before it, as `.0` and `.00e+00` do.
fn is_zero_fraction(text: &str) -> bool {
    let fraction = text.strip_suffix("e+00").or(text.strip_suffix("E+00")).unwrap_or(text);
    fraction.is_empty() || fraction.strip_prefix('.').is_some_and(|zeros| has_only(zeros, "0"))
}
