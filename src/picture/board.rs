//! Paints a board: its regions, strokes, numbers and cursor.

use super::numbers::badges;
use super::{Colouring, Raster, Rgb, Theme};
use crate::board::places;
use crate::{Board, Cell};

/// What a picture shows besides the board.
#[derive(Clone, Debug, Default)]
pub struct Look {
    /// The colours.
    pub theme: Theme,
    /// Whether regions show their numbers.
    pub numbers: bool,
    /// The region that is pointed at or, in a lesson, the piece.
    pub pointed: Option<u32>,
    /// The row and column of the keyboard's cell.
    pub cursor: Option<(usize, usize)>,
}

/// The width of a stroke for cells of some size, both in CSS pixels.
pub(super) fn stroke_width(cell: f64) -> f64 {
    (0.5 + cell * 0.06).clamp(1.0, 3.0) + (cell * 0.012).min(4.0)
}

/// The two ends of a cell's stroke.
pub(super) fn stroke_ends(row: usize, col: usize, cell: Cell) -> Option<[[f64; 2]; 2]> {
    let (x, y) = (col as f64, row as f64);
    match cell {
        Cell::Blank => None,
        Cell::Rising => Some([[x, y + 1.0], [x + 1.0, y]]),
        Cell::Falling => Some([[x, y], [x + 1.0, y + 1.0]]),
    }
}

fn rectangle([x, y]: [f64; 2], [width, height]: [f64; 2]) -> [[f64; 2]; 4] {
    [[x, y], [x + width, y], [x + width, y + height], [x, y + height]]
}

impl Raster {
    /// Paints the regions in view.
    pub fn paint_board(&mut self, colouring: &Colouring, look: &Look) {
        let (regions, theme) = (colouring.regions(), &look.theme);
        let (board, cell) = (regions.board(), self.frame.cell);
        let plain = &theme.regions.map(Rgb::pixel);
        let pointed = look.pointed.filter(|&label| regions.area(label) > 0.0);
        let lit = pointed.map_or([0; 4], |label| {
            theme.regions[colouring.colour(label)].toward(theme.paper, 0.3).pixel()
        });
        self.fill(board, 1, |row| {
            let (cells, lines) = (board.row(row), [regions.line(row), regions.line(row + 1)]);
            move |col, side| {
                let label = lines[usize::from(cells[col].is_below(side))][col];
                if pointed == Some(label) { lit } else { plain[colouring.colour(label)] }
            }
        });

        // Dots at the corners show where the cells are, without cutting regions as lines would.
        if cell >= 14.0 {
            for (row, col) in places(self.in_view(board, 1)) {
                self.dot([col as f64, row as f64], stroke_width(cell), theme.ink, 0.3);
            }
        }
        // The pointed region's border is bolder, so that colour is not its only cue.
        self.paint_strokes(board, theme.ink, &|row, col| {
            let is_pointed = |line| pointed.is_some_and(|label| label == regions.line(line)[col]);
            [if is_pointed(row) == is_pointed(row + 1) { 1.0 } else { 1.6 }, 1.0]
        });
        self.paint_frame(board, theme.ink, 1.0);
        if look.numbers {
            for badge in badges(regions, self.in_view(board, 1), cell) {
                self.line(badge.ends, badge.height, theme.paper, 0.85);
                self.write(badge.at, badge.size, badge.value);
            }
        }
    }

    /// Draws the strokes in view, which fade as cells shrink. `style` gives each one's width and
    /// opacity, as multiples of the usual.
    pub(super) fn paint_strokes(
        &mut self,
        board: &Board,
        ink: Rgb,
        style: &dyn Fn(usize, usize) -> [f64; 2],
    ) {
        let (width, fade) =
            (stroke_width(self.frame.cell), ((self.frame.cell - 3.0) / 5.0).min(1.0));
        let [cols, rows] = self.in_view(board, 1);
        for row in rows.filter(|_| fade > 0.0) {
            for col in cols.clone() {
                if let Some(ends) = stroke_ends(row, col, board.row(row)[col]) {
                    let [weight, opacity] = style(row, col);
                    self.line(ends, width * weight, ink, fade * opacity);
                }
            }
        }
    }

    /// Draws the board's edge, which is a wall like any stroke. Half of its width is off the board.
    pub(super) fn paint_frame(&mut self, board: &Board, ink: Rgb, weight: f64) {
        let corners = rectangle([0.0; 2], [board.cols() as f64, board.rows() as f64]);
        let width = (weight * stroke_width(self.frame.cell)).min(self.frame.cell);
        (0..4)
            .for_each(|side| self.line([corners[side], corners[(side + 1) % 4]], width, ink, 1.0));
    }

    /// Outlines the keyboard's cell, if there is one.
    pub fn paint_cursor(&mut self, look: &Look) {
        if let Some((row, col)) = look.cursor {
            // Within a large cell, and around a tiny one.
            let size = (1.0 - 8.0 / self.frame.cell).max(10.0 / self.frame.cell);
            let corner = [col, row].map(|along| along as f64 + (1.0 - size) / 2.0);
            self.outline(&rectangle(corner, [size; 2]), 2.5, look.theme.accent, look.theme.paper);
        }
    }
}
