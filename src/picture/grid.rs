//! The lines that every picture of a board has: grid lines, strokes and the rim.

use super::{Pen, Point, Scene};
use crate::board::places;
use crate::{Board, Cell};

/// Cells smaller than this, in CSS pixels, get no grid lines.
const SMALLEST_WITH_GRID_LINES: f64 = 8.0;
/// However small the cells are, the rim shows that the whole board is in view. In CSS pixels.
const THINNEST_RIM: f64 = 2.0;

/// The width of a stroke for cells of some size, both in CSS pixels.
pub fn stroke_width(cell: f64) -> f64 {
    (0.5 + cell * 0.06).clamp(1.0, 3.0) + (cell * 0.012).min(4.0)
}

/// The two ends of a cell's stroke.
pub fn stroke_ends(row: usize, col: usize, cell: Cell) -> Option<[Point; 2]> {
    let [top_left, top_right, bottom_right, bottom_left] = square(row, col, 1.0);
    match cell {
        Cell::Blank => None,
        Cell::Rising => Some([bottom_left, top_right]),
        Cell::Falling => Some([top_left, bottom_right]),
    }
}

/// Whether a stroke ends at the top left corner of a cell, which may be just off the board.
#[inline(always)]
pub fn has_stroke_at_corner(board: &Board, row: usize, col: usize) -> bool {
    let (above, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
    let holds = |row, col, stroke| board.get(row, col) == Some(stroke);
    holds(above, left, Cell::Falling)
        | holds(above, col, Cell::Rising)
        | holds(row, left, Cell::Rising)
        | holds(row, col, Cell::Falling)
}

/// The corners of a square about a cell's middle, clockwise from the top left.
pub fn square(row: usize, col: usize, side: f64) -> [Point; 4] {
    [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]]
        .map(|[x, y]| [col as f64 + 0.5 + x * side, row as f64 + 0.5 + y * side])
}

impl Scene<'_> {
    /// The pen for grid lines, if there are any. It is too faint for them to be taken for walls.
    pub fn grid_pen(&self) -> Option<Pen> {
        let cell = self.frame.cell;
        let pen = Pen::new(1.0, self.theme.ink).faded((0.08 + cell / 400.0).min(0.24));
        (self.has_grid_lines && cell >= SMALLEST_WITH_GRID_LINES).then_some(pen)
    }

    /// Draws the grid lines.
    pub fn grid_lines(&mut self) {
        let Some(pen) = self.grid_pen() else { return };
        let [cols, rows] = self.in_view(1);
        let [left, right, top, bottom] =
            [cols.start, cols.end, rows.start, rows.end].map(|along| along as f64);
        cols.skip(1).for_each(|col| self.line(&[top, bottom].map(|y| [col as f64, y]), pen));
        rows.skip(1).for_each(|row| self.line(&[left, right].map(|x| [x, row as f64]), pen));
    }

    /// The usual pen for strokes, which fade as cells shrink.
    pub fn stroke_pen(&self) -> Pen {
        let cell = self.frame.cell;
        if self.is_line_art {
            return Pen::new(stroke_width(cell).min(cell / 4.0), self.theme.ink);
        }
        Pen::new(stroke_width(cell), self.theme.ink).faded(((cell - 3.0) / 5.0).clamp(0.0, 1.0))
    }

    /// Draws the strokes in view whose row and column are `wanted`.
    pub fn strokes(&mut self, pen: Pen, wanted: &dyn Fn(usize, usize) -> bool) {
        for (row, col) in places(self.in_view(1)).filter(|&(row, col)| wanted(row, col)) {
            if let Some(ends) = stroke_ends(row, col, self.board.row(row)[col]) {
                self.line(&ends, pen);
            }
        }
    }

    /// Draws the rim, which is a wall like any stroke. Half of its width is off the board.
    pub fn rim(&mut self, pen: Pen) {
        let (x, y) = (self.board.cols() as f64, self.board.rows() as f64);
        let pen = Pen::new(pen.width.min(self.frame.cell).max(THINNEST_RIM), pen.colour);
        self.line(&[[0.0, 0.0], [x, 0.0], [x, y], [0.0, y], [0.0, 0.0]], pen);
    }
}
