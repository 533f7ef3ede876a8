//! The lines of a text that is written a row to a line, and the header that one may be.

use super::text::{Fault, Span};

const MAX_LINES: usize = 1_000_000;

/// What may stand between digits.
pub(super) const SEPARATORS: &[u8] = b" \t,;";

/// A line that is not empty.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: Span<'a>,
    /// How many empty lines come just before it, and just after.
    pub above: usize,
    pub below: usize,
}

impl<'a> Line<'a> {
    pub fn split(text: Span<'a>) -> Result<Vec<Self>, Fault> {
        let (mut lines, mut above) = (Vec::<Self>::new(), 0);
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
                lines.push(Self { text, above: std::mem::take(&mut above), below: 0 });
            }
        }
        Ok(lines)
    }

    /// Whether it has only spaces, or only the separators of a spreadsheet's empty row.
    pub fn is_spacing(&self) -> bool {
        self.text.bytes.iter().all(|byte| SEPARATORS.contains(byte))
    }

    /// Whether it begins like a row of a picture.
    pub fn is_drawn(&self) -> bool {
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
    pub fn of(line: &Line) -> Option<Self> {
        let text = line.text.trim().bytes;
        text.first().filter(|first| first.is_ascii_digit() && !text.ends_with(b"x"))?;
        let fields = text.split(|byte| SEPARATORS.contains(byte) || *byte == b'x');
        let mut numbers = fields.filter(|field| !field.is_empty()).map(number);
        let (first, second) = (numbers.next()??, numbers.next());
        let sides = [first, second.unwrap_or(Some(first))?];
        // With an empty field beside them, small numbers could be a spreadsheet's row of cells.
        let fields =
            1 + line.text.bytes.iter().filter(|byte| SEPARATORS[1..].contains(byte)).count();
        let could_be_cells = fields > 1 + usize::from(second.is_some()) && first.max(sides[1]) <= 2;
        (numbers.next().is_none() && !could_be_cells)
            .then_some(Self { at: line.text.trim().at, sides })
    }

    /// The rows and columns that it may mean.
    pub fn sizes(self) -> impl Iterator<Item = (usize, usize)> {
        let [a, b] = self.sides;
        [(a, b), (b, a)].into_iter().take(if a == b { 1 } else { 2 })
    }

    /// Whether `lines`, which are only spacing, are the very rows of a blank board of this size.
    pub fn is_over_spaces(self, lines: &[Line]) -> bool {
        let fits = |(rows, cols)| {
            rows == lines.len() && lines.iter().all(|line| line.text.bytes.len() == cols)
        };
        !lines.is_empty() && self.sizes().any(fits)
    }

    pub fn mismatch(self, rows: usize, cols: usize) -> Fault {
        let [a, b] = self.sides;
        let found = if rows * cols == 0 { "no".into() } else { format!("{rows}×{cols}") };
        Fault::new(
            self.at,
            format!("this line gives a size of {a}×{b}, but {found} cells follow it"),
        )
    }
}

/// A number with no leading zero; one that is too large stays too large.
fn number(field: &[u8]) -> Option<usize> {
    let digit = |number: usize, &byte: &u8| {
        byte.is_ascii_digit()
            .then(|| number.saturating_mul(10).saturating_add(usize::from(byte - b'0')))
    };
    field.iter().try_fold(0, digit).filter(|_| field == b"0" || field[0] != b'0')
}
