//! Reads rows of digits, with or without separators.

use super::grid::Grid;
use super::line::{Header, Line, SEPARATORS};
use super::text::{Fault, Span};
use crate::Cell;

/// Reads digit notation, such as `12-21`.
pub(super) fn read_notation(text: Span) -> Result<Grid, Fault> {
    let mut grid = Grid::default();
    for (at, byte) in text.places() {
        if byte == b'-' { grid.end_row(at)? } else { push(&mut grid, at, byte)? }
    }
    grid.end_row(text.end())?;
    Ok(grid)
}

/// Reads lines that are all rows, written alike.
pub(super) fn read(lines: &[Line]) -> Result<Grid, Fault> {
    let mut grid = Grid::default();
    let (mut first_style, mut empty_row, mut empty_field) = (None, None, None);
    for line in lines {
        if line.is_spacing() {
            empty_row = empty_row.or(line
                .text
                .places()
                .find(|(_, byte)| b",;".contains(byte))
                .map(|(at, _)| at));
            continue;
        }
        let (style, padding) = read_row(line.text, &mut grid)?;
        grid.end_row(line.text.trim().end())?;
        if *first_style.get_or_insert(style) != style {
            let message = format!("row {} is not separated in the same way as row 1", grid.rows());
            return Err(Fault::new(line.text.at, message));
        }
        empty_field = empty_field.or(empty_row).or(padding);
    }
    // Where blanks are written as 0, empty fields around the rows can only be padding.
    match empty_field.filter(|_| !grid.cells.contains(&Cell::Blank)) {
        Some(at) => Err(Fault::new(
            at,
            "an empty field could be a blank cell or padding; write 0, or remove it",
        )),
        None => Ok(grid),
    }
}

/// The separator between a row's digits (0 for none), and how many empty fields come before them.
type Style = (u8, usize);

/// Gives the row's style, and the place of any empty field before or after its digits.
fn read_row(text: Span, grid: &mut Grid) -> Result<(Style, Option<usize>), Fault> {
    // A tab parts fields, unless it only indents a row that has no tab within.
    let trimmed = text.trim().bytes;
    let tabs = trimmed.len() == 1 || trimmed.contains(&b'\t');
    let (mut separator, mut leading) = (None, 0);
    // Since the last digit: the strongest separator, and how many fields have ended.
    let (mut gap, mut fields) = (0, 0);
    for (at, byte) in text.places() {
        if SEPARATORS.contains(&byte) {
            let ends_field = byte > b' ' || (byte == b'\t' && tabs);
            fields += usize::from(ends_field);
            gap = gap.max(byte.max(b' '));
        } else if byte != b'"' {
            push(grid, at, byte)?;
            if grid.row_len() == 1 {
                leading = fields;
            } else if fields > 1 {
                return Err(Fault::new(at - 1, "found an empty field, expected 0, 1 or 2"));
            } else if *separator.get_or_insert(gap) != gap {
                return Err(Fault::unexpected(at, "single digits, all separated in the same way"));
            }
            (gap, fields) = (0, 0);
        }
    }
    let padding = if leading > 0 { Some(text.at) } else { (fields > 1).then(|| text.end() - 1) };
    Ok(((separator.unwrap_or(0), leading), padding))
}

fn push(grid: &mut Grid, at: usize, byte: u8) -> Result<(), Fault> {
    let cell = Cell::from_digit(byte.wrapping_sub(b'0')).ok_or_else(|| {
        let (row, col) = (grid.rows() + 1, grid.row_len() + 1);
        Fault::unexpected(at, format!("0, 1 or 2 for row {row}, column {col}"))
    })?;
    grid.push(at, cell)
}

/// How many cells a line would have as a row.
pub(super) fn width(text: Span) -> usize {
    text.bytes.iter().filter(|&byte| !SEPARATORS.contains(byte) && *byte != b'"').count()
}

/// How many of `lines` belong to `header`. The first row's width tells which side is which.
pub(super) fn len_under(header: Header, lines: &[Line]) -> Result<usize, Fault> {
    let rows = || (1..).zip(lines).filter(|(_, line)| !line.is_spacing());
    let cols = rows().next().map_or(0, |(_, line)| width(line.text));
    let size = header.sizes().find(|size| size.1 == cols);
    let last = size.and_then(|(count, _)| rows().nth(count.checked_sub(1)?));
    let alike = || rows().take_while(|(_, line)| width(line.text) == cols).count();
    last.map(|(len, _)| len).ok_or_else(|| header.mismatch(alike(), cols))
}
