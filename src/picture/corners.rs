//! Paints the `corners` lesson: the graph so far, the regions it has closed, and the last cycle.

use super::board::{stroke_ends, stroke_width};
use super::{Colouring, Raster, Theme};
use crate::board::places;
use crate::lesson::{Closure, Lesson, Pieces, Step};
use crate::{Cell, Side};

impl Raster {
    pub(super) fn paint_corners(&mut self, lesson: &Lesson, colouring: &Colouring, theme: &Theme) {
        let (regions, board, cell) =
            (colouring.regions(), colouring.regions().board(), self.frame.cell);
        let Closure { regions: so_far, cycle } = Closure::of(lesson);
        let colour = |row, col, side| {
            let label = regions.label(row, col, side);
            let is_closed = regions.area(label) == so_far.area(so_far.label(row, col, side));
            (if is_closed { theme.regions[colouring.colour(label)] } else { theme.paper }).pixel()
        };
        let halves: Vec<_> = board
            .places()
            .map(|(row, col)| [colour(row, col, Side::Top), colour(row, col, Side::Bottom)])
            .collect();
        self.fill(board, 1, |row| {
            let (cells, halves) = (board.row(row), &halves[row * board.cols()..]);
            move |col, side| halves[col][usize::from(cells[col].is_below(side))]
        });
        let is_added = |row, col| so_far.board().row(row)[col] != Cell::Blank;
        self.paint_strokes(board, theme.ink, &|row, col| {
            if is_added(row, col) { [1.0, 1.0] } else { [0.6, 0.2] }
        });

        let last = match lesson.now().step {
            Some(Step::Join { row, col, .. }) => vec![(row, col)],
            _ => Vec::new(),
        };
        let (lit, colour) = (if cycle.is_empty() { last } else { cycle }, theme.accent);
        let mut uses_frame = false;
        for ends in
            lit.into_iter().filter_map(|(row, col)| stroke_ends(row, col, board.row(row)[col]))
        {
            self.line(ends, 2.0 * stroke_width(cell), colour, 1.0);
            uses_frame |= ends.iter().any(|&[x, y]| {
                x * y == 0.0 || x == board.cols() as f64 || y == board.rows() as f64
            });
        }
        self.paint_frame(board, if uses_frame { colour } else { theme.ink }, 3.5);

        // A corner is solid once it is connected to the frame, or numbered if there is room.
        let groups = &lesson.now().groups;
        let width = (cell * 0.36).min(48.0);
        for (row, col) in places(self.in_view(board, 1)) {
            let (corner, at) =
                (Pieces::Corners.numbered(board, row, col, 0), [col as f64, row as f64]);
            if corner != 0 {
                self.dot(at, width, theme.ink, 1.0);
                if width >= 20.0 || groups[corner as usize] != groups[0] {
                    self.dot(at, width - (width / 3.0).min(4.0), theme.paper, 1.0);
                }
                if width >= 20.0 {
                    self.write(at, width * 0.5, corner);
                }
            }
        }
    }
}
