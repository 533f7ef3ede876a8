//! Reads bare rows of `/` and `\`, with dots or spaces for blanks.

use super::grid::{Grid, check_side};
use super::line::{Header, Line};
use super::text::{Fault, Span};
use crate::Cell;

/// Reads at least one line.
pub(super) fn read(lines: &[Line], header: Option<Header>) -> Result<Grid, Fault> {
    let mut places = lines.iter().flat_map(|line| line.text.places());
    let dotted = places.any(|(_, byte)| byte == b'.');
    if dotted { read_dotted(lines, header) } else { read_spaced(lines, header) }
}

/// With dots for blanks nothing can have been trimmed, and spaces and empty lines are spacing.
fn read_dotted(lines: &[Line], header: Option<Header>) -> Result<Grid, Fault> {
    let rows = || lines.iter().filter(|line| !line.is_spacing()).map(|line| line.text.trim());
    let is_spread = |row: Span| row.bytes.iter().skip(1).step_by(2).all(|&byte| byte == b' ');
    let step = if rows().all(is_spread) { 2 } else { 1 };
    let mut grid = Grid::default();
    for row in rows() {
        for (at, byte) in row.places().step_by(step) {
            grid.push(at, cell(at, byte, b'.')?)?;
        }
        grid.end_row(row.end())?;
    }
    match header.filter(|header| !header.sizes().any(|size| size == (grid.rows(), grid.cols()))) {
        Some(header) => Err(header.mismatch(grid.rows(), grid.cols())),
        None => Ok(grid),
    }
}

/// Where the rows of a picture lie among its lines.
#[derive(Clone, Copy)]
struct Layout {
    rows: usize,
    cols: usize,
    /// `None` if empty lines are spacing; if they are blank rows, how many come first.
    blank_rows: Option<usize>,
}

/// With spaces for blanks, rows may have lost their ends, and blank rows may be empty lines.
fn read_spaced(lines: &[Line], header: Option<Header>) -> Result<Grid, Fault> {
    let mut places = lines.iter().flat_map(|line| line.text.places());
    places.try_for_each(|(at, byte)| cell(at, byte, b' ').map(drop))?;
    let Layout { rows, cols, blank_rows } = match header {
        Some(header) => layout_under(header, lines)?,
        None => bare_layout(lines)?,
    };
    let at = lines[0].text.at;
    check_side(at, rows, "rows")?;
    check_side(at, cols, "columns")?;

    let mut drawn: Vec<&[u8]> = vec![&[]; blank_rows.unwrap_or(0)];
    for line in lines {
        drawn.push(line.text.bytes);
        drawn.resize(rows.min(drawn.len() + blank_rows.map_or(0, |_| line.below)), &[]);
    }
    let mut grid = Grid::default();
    for row in drawn {
        let cells = row.iter().filter_map(|&byte| Cell::drawn_as(byte));
        grid.cells.extend(cells.chain(std::iter::repeat(Cell::Blank)).take(cols));
        grid.end_row(at)?;
    }
    Ok(grid)
}

/// With no size to go by, whatever could as well be stray spacing is refused.
fn bare_layout(lines: &[Line]) -> Result<Layout, Fault> {
    let drawn = lines.iter().filter(|line| !line.is_spacing()).map(|line| line.text.bytes);
    let (rows, cols) = (span(lines), drawn.clone().map(<[u8]>::len).max().unwrap_or(0));
    let doubt = |at, what: &str, (fewer_rows, fewer_cols)| {
        let message = format!(
            "{what}, which could be spacing ({fewer_rows}×{fewer_cols}) or blanks ({rows}×{cols}); \
             remove it, or write blanks as dots"
        );
        Err(Fault::new(at, message))
    };
    let (first, last) = (lines[0].text, lines[lines.len() - 1].text);
    if lines.len() > 1 && lines[1..].iter().all(|line| line.above == 1) {
        return doubt(first.end() + 1, "every second line is empty", (lines.len(), cols));
    }
    let is_stray = |text: &Span| text.trim().bytes.is_empty() && text.bytes.len() != cols;
    if let Some(stray) = [first, last].into_iter().find(is_stray) {
        return doubt(stray.at, "this line of spaces is not as long as a row", (rows - 1, cols));
    }
    let indent =
        drawn.clone().map(|row| row.len() - row.trim_ascii_start().len()).min().unwrap_or(0);
    if indent > 1 && rows != cols {
        return doubt(first.at, "the rows begin with space", (rows, cols - indent));
    }
    let inked = drawn.map(|row| row.trim_ascii_end().len()).max().unwrap_or(0);
    if inked < cols && rows != cols {
        return doubt(first.end() - 1, "the rows end in space", (rows, inked));
    }
    Ok(Layout { rows, cols, blank_rows: Some(0) })
}

fn layout_under(header: Header, lines: &[Line]) -> Result<Layout, Fault> {
    let width = lines.iter().map(|line| line.text.bytes.trim_ascii_end().len()).max().unwrap_or(0);
    let above = lines[0].above;
    let least = above + span(lines);
    let mut layouts =
        header.sizes().filter(|&(_, cols)| width <= cols).filter_map(|(rows, cols)| {
            let fits = rows == lines.len()
                || (least..=least + lines[lines.len() - 1].below).contains(&rows);
            fits.then_some(Layout {
                rows,
                cols,
                blank_rows: (rows != lines.len()).then_some(above),
            })
        });
    match (layouts.next(), layouts.next()) {
        (Some(layout), None) => Ok(layout),
        (Some(Layout { rows, cols, .. }), Some(_)) => {
            let message =
                format!("the rows fit both {rows}×{cols} and {cols}×{rows}; write blanks as dots");
            Err(Fault::new(header.at, message))
        }
        _ => Err(header.mismatch(lines.len(), width)),
    }
}

/// How many lines there are from the first to the last, empty ones included.
fn span(lines: &[Line]) -> usize {
    lines.len() + lines[1..].iter().map(|line| line.above).sum::<usize>()
}

fn cell(at: usize, byte: u8, blank: u8) -> Result<Cell, Fault> {
    let expected = if blank == b'.' { "/, \\ or a dot" } else { "/, \\ or a space" };
    let cell = Cell::drawn_as(byte).filter(|&cell| cell != Cell::Blank || byte == blank);
    cell.ok_or(Fault::unexpected(at, expected))
}
