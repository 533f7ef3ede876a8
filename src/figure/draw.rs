//! Makes a figure's scene.

use super::{Edit, Figure, GridLines, Marks};
use crate::Cell;
use crate::board::places;
use crate::lesson::Look;
use crate::picture::{Frame, Pen, Point, Scene, Theme, cell_middle, square, stroke_ends};
use crate::prelude::*;

/// With more cells than this in view, grid lines and strokes are part of the fill. A canvas takes as
/// long over a few hundred lines as the fill does over two million pixels.
const MAX_LINED_CELLS: usize = 200;
/// Walls are made bolder only in cells of at least this many CSS pixels.
const SMALLEST_BOLD: f64 = 16.0;
/// Cells smaller than this have no room for their digits.
const SMALLEST_WITH_DIGIT: f64 = 16.0;

/// What a person is pointing at. It shows on screen, and is no part of the figure.
#[derive(Default)]
pub struct Pointing<'a> {
    /// The point of the board that is under the pointer.
    pub point: Option<Point>,
    /// A lesson's piece.
    pub piece: Option<usize>,
    /// What a click would draw.
    pub preview: Vec<Edit>,
    /// The row and column of the keyboard's cell.
    pub cursor: Option<(usize, usize)>,
    /// Marks that stand in for the figure's own.
    pub marks: Option<&'a Marks>,
}

impl Figure {
    /// The colours that this figure takes from `theme`.
    pub(crate) fn palette(&self, theme: &Theme) -> Theme {
        let mut palette = theme.clone();
        if self.options.line_art {
            palette.regions.fill(theme.paper);
        }
        palette
    }

    /// `theme` comes from [`Self::palette`].
    pub(crate) fn scene<'a>(
        &'a self,
        frame: Frame,
        theme: &'a Theme,
        pointing: &Pointing,
    ) -> Scene<'a> {
        let (mut scene, options) = (Scene::new(self.board(), theme, frame), &self.options);
        scene.has_grid_lines = options.grid_lines == GridLines::On;
        scene.is_line_art = options.line_art;
        match &self.lesson {
            Some(lesson) => lesson.draw(&mut scene, &self.look(pointing.piece)),
            None if self.shows_triangles() => {
                self.draw_triangles(&mut scene, pointing.point.filter(|_| self.hides_regions()));
            }
            None => {
                let point = pointing.point.filter(|_| !self.hides_regions());
                self.draw_regions(&mut scene, point.map(|point| self.regions().label_at(point)));
            }
        }
        self.draw_marks(&mut scene, pointing.marks.unwrap_or(&options.mark));
        self.draw_hint(&mut scene);
        for &edit in &pointing.preview {
            draw_preview(&mut scene, edit);
        }
        self.draw_numbers(&mut scene);
        if options.digits && frame.cell >= SMALLEST_WITH_DIGIT {
            let size = (frame.cell * 0.18).clamp(9.0, 26.0);
            for (row, col) in places(scene.in_view(1)) {
                let middle = cell_middle(row, col);
                scene.badge(middle, size, self.board().row(row)[col] as u32, theme.ink);
            }
        }
        if let Some((row, col)) = pointing.cursor {
            // The outline lies within a large cell, and around a tiny one.
            let side = (1.0 - 8.0 / frame.cell).max(10.0 / frame.cell);
            scene.outline(&square(row, col, side), Pen::new(2.5, theme.accent));
        }
        scene
    }

    /// How the lesson is drawn.
    pub(crate) fn look(&self, pointed: Option<usize>) -> Look<'_> {
        let options = &self.options;
        Look {
            colouring: &self.colouring,
            hide_count: self.hides_count(),
            labels: options.piece_labels,
            joins: options.joins,
            pointed,
        }
    }

    fn draw_regions<'a>(&'a self, scene: &mut Scene<'a>, pointed: Option<u32>) {
        let (colouring, regions, theme) = (&self.colouring, self.regions(), scene.theme);
        let is_revealing = self.is_revealing();
        let colours = theme.region_colours(self.hides_count() && !is_revealing);
        let lit =
            pointed.map(|label| (label, colours[colouring.colour(label)].toward(theme.paper, 0.3)));
        let colour = move |label| match lit {
            Some((pointed, lit)) if pointed == label => lit,
            _ if is_revealing && !self.has_revealed(label) => theme.paper,
            _ => colours[colouring.colour(label)],
        };
        scene.fill(1, move |row| {
            let (cells, above, below) =
                (regions.board().row(row), regions.line(row), regions.line(row + 1));
            move |col| {
                let (top, bottom) = (colour(above[col]), colour(below[col]));
                let [right, left] = core::hint::select_unpredictable(
                    cells[col] == Cell::Rising,
                    [bottom, top],
                    [top, bottom],
                );
                [top, right, bottom, left]
            }
        });

        let pen = scene.stroke_pen();
        let [cols, rows] = scene.in_view(1);
        if cols.len() * rows.len() > MAX_LINED_CELLS {
            scene.ruling = scene.grid_pen();
            scene.hatching = Some(pen).filter(|pen| pen.opacity > 0.0);
        } else {
            scene.grid_lines();
            scene.strokes(pen, &|_, _| true);
        }
        // The pointed region's walls are bolder, so that colour is not its only cue.
        if pointed.is_some() && scene.frame.cell >= SMALLEST_BOLD {
            let is_pointed = |line, col: usize| pointed == Some(regions.line(line)[col]);
            let is_wall = |row, col| is_pointed(row, col) != is_pointed(row + 1, col);
            scene.strokes(Pen::new(1.6 * pen.width, pen.colour), &is_wall);
        }
        scene.rim(pen);
    }
}

/// Shows what a click would do: the stroke that would go is paled, and the one to come is sketched.
fn draw_preview(scene: &mut Scene, edit: Edit) {
    let ((row, col), next) = (edit.place(), edit.cell);
    let (cell, pen) = (scene.board.row(row)[col], scene.stroke_pen());
    if cell == next {
        return;
    }
    if let Some(ends) = stroke_ends(row, col, cell) {
        scene.line(&ends, Pen::new(1.6 * pen.width + 1.0, scene.theme.paper).faded(0.5));
    }
    if let Some([from, to]) = stroke_ends(row, col, next) {
        let dashes = (scene.frame.cell / 14.0).clamp(1.0, 9.0) as u32;
        for dash in 0..dashes {
            let along = |part: f64| {
                let share = (f64::from(dash) + part) / f64::from(dashes);
                [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]))
            };
            scene.line(&[along(0.25), along(0.75)], Pen::new(pen.width, scene.theme.accent));
        }
    }
}
