//! Rows in which every cell is written out: digits, pictures with dots or bars, and CSV.

use super::lines::{Lines, is_blank, is_digits, trim};
use super::rows::{Alphabet, Rows, cell};
use super::strings;
use crate::Message;
use crate::board::read::Form;
use crate::board::read::outcome::{Parsed, Problem, choose, is_square};
use crate::board::scan::{
    Cut, QUOTES, begins_in, count, ends_in, fields, has_any, has_only, number, trim_end,
    trim_start, until,
};
use crate::prelude::*;

/// As [`read`], but a first row of `0,1,2…` may be the numbers of the columns.
pub fn without_size(lines: Lines) -> Parsed {
    let whole = read(lines);
    let [first, rest @ ..] = trim(lines, &is_blank) else { return whole };
    let mut numbers = fields(first, ",;\t ").filter(|field| !field.is_empty()).enumerate();
    let counts_up = numbers.all(|(col, field)| number(field) == Some(col));
    if !counts_up || rest.is_empty() || !has_any(first, "1") {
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
    let Some((first, last)) = ink.first().zip(ink.last()) else {
        return Err(Problem::fault(lines[0], Message::new("board-empty")));
    };
    if let Some(strings) = strings::one_on_each_line(ink) {
        return strings::read(&strings, false);
    }
    let mut table = Table::of(ink);
    let lines = if table.empty_field == EmptyField::Blank { lines } else { ink };
    for line in lines {
        table.push_line(line)?;
    }
    let may_be_padded =
        table.separator.is_some() && table.empty_field == EmptyField::Blank && !table.is_framed;
    let form = if table.alphabet == Alphabet::Digits { Form::Digits } else { Form::Picture };
    let found = table.rows.finish(form, first, last)?;
    let board = &found[0].board;
    if may_be_padded && board.rows() != board.cols() && board.has_blank_edge() {
        return Err(empty_field(first));
    }
    Ok(found)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum EmptyField {
    /// Among strokes with no dots, it is a blank cell.
    Blank,
    /// Where blanks are written out, it is a spreadsheet's padding.
    Padding,
    /// Among digits with no 0, it could be either.
    Unclear,
}

/// How a table is written, and its rows so far.
pub struct Table {
    pub rows: Rows,
    alphabet: Alphabet,
    /// Whether each row stands between bars or brackets.
    is_framed: bool,
    separator: Option<&'static str>,
    empty_field: EmptyField,
    /// How many fields of padding each row begins with.
    margin: Option<usize>,
}

impl Table {
    /// For the rows of `[[1, 2], [2, 1]]`.
    pub fn of_numbers(rows: Rows) -> Self {
        let (alphabet, empty_field) = (Alphabet::Digits, EmptyField::Unclear);
        Self { rows, alphabet, is_framed: false, separator: None, empty_field, margin: None }
    }

    fn of(lines: Lines) -> Self {
        let alphabet = if is_digits(lines[0]) { Alphabet::Digits } else { Alphabet::Strokes };
        let mut ink = lines.iter().filter(|line| !is_blank(line));
        let is_framed = ink.clone().all(|line| inside_frame(line).is_some());
        let first_with_gaps = ink.find(|line| !has_only(line, "012/\\."));
        let row = first_with_gaps.map(|line| inside_frame(line).unwrap_or(line));
        // Between bars, as in `|/ \|`, a space is a blank.
        let has_spaces_for_blanks = is_framed && alphabet == Alphabet::Strokes;
        let separator =
            row.and_then(separator_of).filter(|&it| it != " " || !has_spaces_for_blanks);
        let writes_blanks =
            || !has_spaces_for_blanks && lines.iter().any(|line| has_any(line, "0."));
        let empty_field = match alphabet {
            _ if separator.is_some() && writes_blanks() => EmptyField::Padding,
            Alphabet::Strokes => EmptyField::Blank,
            Alphabet::Digits => EmptyField::Unclear,
        };
        Self {
            rows: Rows::new(lines.len()),
            alphabet,
            is_framed,
            separator,
            empty_field,
            margin: None,
        }
    }

    fn push_line(&mut self, line: &str) -> Parsed<()> {
        let has_fields = || self.separator.is_some_and(|it| it != " " && has_any(line, it));
        let may_be_blank_row = self.empty_field != EmptyField::Padding && !self.is_framed;
        if is_blank(line) && !(may_be_blank_row && has_fields()) {
            return Ok(());
        }
        let row = inside_frame(line).filter(|_| self.is_framed).unwrap_or(line);
        match self.separator {
            Some(separator) => self.push_fields(row, separator)?,
            None if self.is_framed && self.alphabet == Alphabet::Strokes => {
                self.rows.push(row, self.alphabet)?
            }
            None => self.rows.push(row.trim_ascii(), self.alphabet)?,
        }
        self.rows.end_row(row.trim_ascii_end())
    }

    /// Adds a cell for each field of `row`.
    pub fn push_fields(&mut self, row: &str, separator: &str) -> Parsed<()> {
        let mut rest = Some(self.without_padding(row, separator)?);
        while let Some(mut text) = rest {
            if self.alphabet == Alphabet::Digits {
                text = push_plain_digits(&mut self.rows, text, separator.as_bytes()[0])?;
            }
            let end = until(text, separator);
            rest = text.get(end + 1..);
            let field = trim_start(trim_end(text.before(end).trim_ascii(), QUOTES), QUOTES);
            match field.len() {
                0 if separator == " " => {}
                0 if self.empty_field == EmptyField::Blank => {
                    self.rows.pad(field, self.rows.row_len() + 1)?
                }
                0 => return Err(empty_field(field)),
                _ if is_zero_fraction(field.after(1)) => {
                    self.rows.push(field.before(1), self.alphabet)?
                }
                len => {
                    let message = self.rows.bad_cell(self.alphabet, 0);
                    return Err(Problem::fault(
                        field,
                        message.with("found", field.before(len.min(20))),
                    ));
                }
            }
        }
        Ok(())
    }

    fn without_padding<'a>(&mut self, row: &'a str, separator: &str) -> Parsed<&'a str> {
        match self.empty_field {
            _ if separator == " " => Ok(row.trim_ascii()),
            EmptyField::Blank => Ok(row),
            EmptyField::Unclear => Ok(trim_end(row, " ").strip_suffix(separator).unwrap_or(row)),
            EmptyField::Padding => {
                let padding = [separator, " "].concat();
                let cells = trim_start(row, &padding);
                let margin = count(row.before(row.len() - cells.len()), separator);
                if *self.margin.get_or_insert(margin) != margin {
                    return Err(empty_field(row));
                }
                Ok(trim_end(cells, &padding))
            }
        }
    }
}

fn empty_field(at: &str) -> Box<Problem> {
    Problem::fault(at, Message::new("text-empty-field"))
}

/// What is between the bars or brackets at the two ends of a line.
fn inside_frame(line: &str) -> Option<&str> {
    let row = line.trim_ascii();
    (row.len() > 1 && begins_in(row, "|[") && ends_in(row, "|]"))
        .then(|| row.before(row.len() - 1).after(1))
}

fn separator_of(row: &str) -> Option<&'static str> {
    let trimmed = row.trim_ascii();
    // A tab parts fields, unless it only indents a row of several cells.
    let text = if trimmed.len() == 1 && has_any(row, "\t") { row } else { trimmed };
    [",", ";", "|", "\t", " "].into_iter().find(|separator| has_any(text, separator))
}

/// Most of a large table is `1,` or `1, ` over and over. This adds those cells, and gives the rest.
fn push_plain_digits<'a>(rows: &mut Rows, text: &'a str, separator: u8) -> Parsed<&'a str> {
    let step = if text.as_bytes().get(2) == Some(&b' ') { 3 } else { 2 };
    let fields = text.as_bytes().chunks_exact(step);
    let is_plain = |field: &&[u8]| {
        matches!(field[0], b'0'..=b'2') && field[1] == separator && (step == 2 || field[2] == b' ')
    };
    let len = fields.clone().take_while(is_plain).count();
    rows.reserve(text, len)?;
    rows.cells.extend(fields.take(len).map(|field| cell(field[0])));
    Ok(text.after(step * len))
}

/// Whether `text` adds nothing to the digit before it, as `.0` and `.00e+00` do.
fn is_zero_fraction(text: &str) -> bool {
    let fraction = text.strip_suffix("e+00").or(text.strip_suffix("E+00")).unwrap_or(text);
    fraction.is_empty() || fraction.strip_prefix('.').is_some_and(|zeros| has_only(zeros, "0"))
}
