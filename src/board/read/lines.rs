//! Reads boards written a row to a line, under titles and headers.

use super::grid::{Shelf, check_side};
use super::text::{Fault, Span};
use super::titles::is_title;
use super::{Form, digits, picture};

const MAX_LINES: usize = 1_000_000;

/// A line that is not empty.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: Span<'a>,
    /// How many empty lines come just before it, and just after.
    pub above: usize,
    pub below: usize,
}

impl Line<'_> {
    /// Whether it has only spaces, or only the separators of a spreadsheet's empty row.
    pub fn is_spacing(&self) -> bool {
        self.text.bytes.iter().all(|byte| b" \t,;".contains(byte))
    }

    fn is_drawn(&self) -> bool {
        matches!(self.text.trim().bytes, [] | [b'/' | b'\\' | b'.', ..])
    }
}

/// A line of one or two numbers: the size of a square, `rows cols` or `width height`.
#[derive(Clone, Copy)]
pub(super) struct Header {
    pub at: usize,
    pub sides: [usize; 2],
}

impl Header {
    fn of(line: &Line) -> Option<Self> {
        // An empty field before it would make it a row, and `x` stands only between two numbers.
        let text = line.text.trim().bytes;
        text.first().filter(|first| first.is_ascii_digit() && !text.ends_with(b"x"))?;
        let mut fields =
            text.split(|byte| b" \t,;x".contains(byte)).filter(|field| !field.is_empty());
        let number = |field: &[u8]| {
            let digit = |number: usize, &byte: &u8| {
                byte.is_ascii_digit()
                    .then(|| number.saturating_mul(10).saturating_add(usize::from(byte - b'0')))
            };
            field.iter().try_fold(0, digit).filter(|_| field == b"0" || field[0] != b'0')
        };
        let first = number(fields.next()?)?;
        let second = fields.next().map_or(Some(first), number)?;
        fields.next().is_none().then_some(Self { at: line.text.trim().at, sides: [first, second] })
    }

    /// The rows and columns that it may mean.
    pub fn sizes(self) -> impl Iterator<Item = (usize, usize)> {
        let [a, b] = self.sides;
        [(a, b), (b, a)].into_iter().take(if a == b { 1 } else { 2 })
    }

    /// Whether `lines`, which are only spacing, are the very rows of a blank board of this size.
    fn is_over_spaces(self, lines: &[Line]) -> bool {
        let fits = |(rows, cols)| {
            rows == lines.len() && lines.iter().all(|line| line.text.bytes.len() == cols)
        };
        !lines.is_empty() && self.sizes().any(fits)
    }

    pub fn mismatch(self, rows: usize, cols: usize) -> Fault {
        let [a, b] = self.sides;
        Fault::new(self.at, format!("found {rows}×{cols} cells under this size, expected {a}×{b}"))
    }
}

pub(super) fn read(text: Span, shelf: &mut Shelf) -> Result<(), Fault> {
    let lines = split(text)?;
    let is_title =
        |index: usize| is_title(lines[index].text, lines.get(index + 1).map(|line| line.text));
    // Words part boards only where the first has a title too; otherwise they are a slip.
    let titled = lines.iter().position(|line| !line.is_spacing()).is_some_and(is_title);
    let mut start = 0;
    for end in (0..lines.len()).filter(|&index| titled && is_title(index)).chain([lines.len()]) {
        let block = &lines[start..end];
        if block.iter().any(|line| !line.is_spacing()) {
            read_block(block, shelf)?;
        }
        start = end + 1;
    }
    Ok(())
}

fn split(text: Span<'_>) -> Result<Vec<Line<'_>>, Fault> {
    let (mut lines, mut above) = (Vec::<Line>::new(), 0);
    for text in text.lines() {
        if text.bytes.is_empty() {
            above += 1;
            lines.last_mut().into_iter().for_each(|line| line.below = above);
        } else if lines.len() == MAX_LINES {
            let message = format!(
                "the text is over the limit of {MAX_LINES} lines, and a board's is 4096 rows"
            );
            return Err(Fault::new(text.at, message));
        } else {
            lines.push(Line { text, above: std::mem::take(&mut above), below: 0 });
        }
    }
    Ok(lines)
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
        && !first.text.trim().bytes.iter().any(|byte| b" ,;\t".contains(byte))
    {
        let mut notations = lines.iter().filter(|line| !line.is_spacing());
        return notations.try_for_each(|line| {
            shelf.add(at, digits::read_notation(line.text.trim())?, Form::Notation)
        });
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
