//! Reads boards written a row to a line, under titles and headers.

use super::grid::{Shelf, check_side};
use super::line::{Header, Line, SEPARATORS};
use super::text::{Fault, Span};
use super::titles::is_title;
use super::{Form, Reading, digits, picture};

pub(super) fn read(text: Span, shelf: &Shelf) -> Result<Vec<Reading>, Fault> {
    let (lines, mut shelf) = (Line::split(text)?, shelf.spare());
    let is_title = |index: usize| {
        let beside = lines.get(index + 1).or(lines[..index].last());
        is_title(lines[index].text, beside.map(|line| line.text))
    };
    // Words part boards only where the first has a title too; otherwise they are a slip.
    let titled = lines.iter().position(|line| !line.is_spacing()).is_some_and(is_title);
    let mut start = 0;
    for end in (0..lines.len()).filter(|&index| titled && is_title(index)).chain([lines.len()]) {
        let block = &lines[start..end];
        if block.iter().any(|line| !line.is_spacing()) {
            read_block(block, &mut shelf)?;
        }
        start = end + 1;
    }
    Ok(shelf.readings)
}

/// Reads the lines between titles, of which at least one is more than spacing.
fn read_block(block: &[Line], shelf: &mut Shelf) -> Result<(), Fault> {
    let lines = skip_spacing(block);
    let (first, rest) = (&lines[0], skip_spacing(&lines[1..]));
    let at = first.text.trim().at;
    if first.is_drawn() {
        return shelf.add(at, picture::read(block, None)?, Form::Picture);
    }
    if first.text.bytes.contains(&b'-')
        && !first.text.trim().bytes.iter().any(|byte| SEPARATORS.contains(byte))
    {
        let mut notations = lines.iter().filter(|line| !line.is_spacing());
        return notations.try_for_each(|line| {
            shelf.add(at, digits::read_notation(line.text.trim())?, Form::Notation)
        });
    }

    if !matches!(first.text.trim().bytes[0], b'0'..=b'9' | b'"' | b',' | b';') {
        return Err(Fault::unexpected(
            at,
            "rows of 0, 1 and 2, rows of / and \\, or a list of rows",
        ));
    }
    let header = Header::of(first);
    let grid = match (digits::read(lines), header) {
        (Ok(grid), Some(header)) => match (header.sides, grid.rows(), grid.cols()) {
            ([1, 1], 2, 1) => return read_headed(lines, shelf),
            (_, 1, _) if header.is_over_spaces(&lines[1..]) => return read_headed(lines, shelf),
            ([2, 2], 3, 2) => {
                let message = "2 2 could be the size of a 2×2 board or the first row of a 3×2 one; \
                               leave it out, or write the rows without separators";
                return Err(Fault::new(at, message));
            }
            _ => grid,
        },
        (Err(fault), Some(header)) => {
            // Blame the rows if the first line is more like a row than like their size.
            let width =
                rest.first().filter(|line| !line.is_drawn()).map(|line| digits::width(line.text));
            let like_a_row =
                |width| width == digits::width(first.text) || digits::read(&lines[..1]).is_ok();
            let as_rows =
                width.is_some_and(|width| !header.sides.contains(&width) && like_a_row(width));
            return if as_rows { Err(fault) } else { read_headed(lines, shelf) };
        }
        (grid, None) => grid?,
    };
    shelf.add(at, grid, Form::Digits)
}

/// Reads boards that each have a header, up to the end or a closing `0 0`.
fn read_headed(mut lines: &[Line], shelf: &mut Shelf) -> Result<(), Fault> {
    while let [first, rest @ ..] = skip_spacing(lines) {
        let header = Header::of(first).ok_or_else(|| {
            Fault::unexpected(
                first.text.trim().at,
                "the next board's size: the last one has all its rows",
            )
        })?;
        if header.sides == [0, 0] {
            return skip_spacing(rest).first().map_or(Ok(()), |line| {
                Err(Fault::unexpected(line.text.trim().at, "nothing after a size of 0"))
            });
        }
        check_side(header.at, header.sides[0].max(header.sides[1]), "cells a side")?;
        let drawn = rest.iter().take_while(|line| line.is_drawn()).count();
        let is_picture = rest[..drawn].iter().any(|line| !line.is_spacing());
        let (len, grid, form) = if is_picture || header.is_over_spaces(&rest[..drawn]) {
            (drawn, picture::read(&rest[..drawn], Some(header))?, Form::Picture)
        } else {
            let len = digits::len_under(header, rest)?;
            (len, digits::read(&rest[..len])?, Form::Digits)
        };
        shelf.add(header.at, grid, form)?;
        lines = &rest[len..];
    }
    Ok(())
}

fn skip_spacing<'a, 'text>(lines: &'a [Line<'text>]) -> &'a [Line<'text>] {
    &lines[lines.iter().take_while(|line| line.is_spacing()).count()..]
}
