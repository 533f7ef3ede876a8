//! What a task hides, and what it adds to the picture. The rules of tasks are in www/task.

use super::{Figure, Task};
use crate::Side;
use crate::board::places;
use crate::picture::{COLOURS, Pen, Point, Rgb, Scene, Theme, centroid, square, triangle};
use crate::prelude::*;

/// The task `join` is for boards up to this size, as www/task/join.ts tells its author.
const MAX_JOINED_SIDE: usize = 6;
/// A triangle's index is written on it only if it can be this many CSS pixels high.
const SMALLEST_INDEX: f64 = 6.0;

/// How far the reader has come with a task. It shows on screen, and is no part of a picture file.
#[derive(Default)]
pub struct Progress {
    /// Once a task is finished, it hides nothing.
    pub is_finished: bool,
    /// For `count`: the regions up to this number are coloured and numbered.
    pub shown_regions: u32,
    /// For `join`: by triangle, the number of its component, or 0 while it is alone.
    pub components: Vec<u32>,
    /// For `join`: the triangles that are outlined.
    pub outlined: Vec<u32>,
    /// For `make` and `break`: the index of the cell that a hint is about.
    pub hinted_cell: Option<usize>,
}

impl Figure {
    pub(crate) fn set_progress(&mut self, progress: Progress) {
        self.progress = progress;
    }

    /// Whether the task is about the given board's regions, so that the board must stay as it is.
    fn asks_for_regions(&self) -> bool {
        matches!(self.options.task, Some(Task::Count | Task::Join))
    }

    /// Whether anything that is told of a region would give the task's answer away.
    pub(crate) fn hides_regions(&self) -> bool {
        self.asks_for_regions() && !self.progress.is_finished
    }

    pub(crate) fn hides_count(&self) -> bool {
        self.hides_regions() || self.options.hide_count && !self.progress.is_finished
    }

    pub(crate) fn is_editable(&self) -> bool {
        !self.options.readonly && !self.asks_for_regions()
    }

    /// While the task `count` shows some regions, the others are bare paper.
    pub(super) fn is_revealing(&self) -> bool {
        self.progress.shown_regions > 0
    }

    /// Whether the task `count` has shown the region with `label`.
    pub(super) fn has_revealed(&self, label: u32) -> bool {
        self.number_of(label) <= self.progress.shown_regions
    }

    fn component_at(&self, row: usize, col: usize, side: Side) -> u32 {
        let index = 4 * (row * self.board().cols() + col) + side as usize;
        self.progress.components.get(index).copied().unwrap_or(0)
    }

    /// In the task `join`, the colour of each triangle.
    #[cfg(feature = "wasm")]
    pub(crate) fn triangle_colours(&self, theme: &Theme) -> Vec<Rgb> {
        let mut colours = Vec::new();
        if self.shows_triangles() {
            for (row, col) in self.board().places() {
                for side in Side::ALL {
                    colours.push(component_colour(self.component_at(row, col, side), theme));
                }
            }
        }
        colours
    }

    pub(super) fn shows_triangles(&self) -> bool {
        self.options.task == Some(Task::Join) && self.longer_side() <= MAX_JOINED_SIDE
    }

    /// Draws the task `join`: four triangles in each cell, in the colours of their components.
    pub(super) fn draw_triangles<'a>(&'a self, scene: &mut Scene<'a>, pointed: Option<Point>) {
        let theme = scene.theme;
        let colour =
            move |row, col, side| component_colour(self.component_at(row, col, side), theme);
        scene.fill(1, move |row| move |col| Side::ALL.map(|side| colour(row, col, side)));

        let stroke_pen = scene.stroke_pen();
        let text_size = (scene.frame.cell / 6.0).min(30.0);
        self.draw_triangle_borders(scene);
        scene.strokes(Pen { width: 1.3 * stroke_pen.width, ..stroke_pen }, &|_, _| true);
        scene.rim(stroke_pen);

        let marker = (scene.frame.cell / 24.0).clamp(2.0, 5.0);
        if let Some([x, y]) = pointed {
            let corners = triangle(y as usize, x as usize, Side::at(x.fract(), y.fract()));
            scene.inner_outline(&corners, Pen::new(marker / 2.0, theme.ink));
        }
        let cols = self.board().cols();
        for &index in &self.progress.outlined {
            let (cell, side) = (index as usize / 4, Side::ALL[index as usize % 4]);
            let corners = triangle(cell / cols, cell % cols, side);
            scene.inner_outline(&corners, Pen::new(marker, theme.accent));
        }

        if text_size >= SMALLEST_INDEX {
            for (row, col) in places(scene.in_view(1)) {
                for side in Side::ALL {
                    let index = 4 * (row * cols + col) + side as usize;
                    let middle = centroid(&triangle(row, col, side));
                    scene.text(middle, text_size, index as u32, colour(row, col, side));
                }
            }
        }
    }

    pub(super) fn draw_hint(&self, scene: &mut Scene) {
        if let Some(cell) = self.progress.hinted_cell {
            let cols = self.board().cols();
            let pen = Pen::new(4.0, scene.theme.accent);
            scene.outline(&square(cell / cols, cell % cols, 0.9), pen);
        }
    }

    /// Draws a thin line between each two triangles that are not yet in one component.
    fn draw_triangle_borders(&self, scene: &mut Scene) {
        let pen = Pen::new(1.0, scene.theme.ink).faded(0.4);
        for (row, col) in places(scene.in_view(1)) {
            for side in Side::ALL {
                let component = self.component_at(row, col, side);
                let is_apart = |row, col, side| {
                    component == 0 || component != self.component_at(row, col, side)
                };
                let [start, end, middle] = triangle(row, col, side);
                if is_apart(row, col, Side::ALL[(side as usize + 1) % 4]) {
                    scene.line(&[middle, end], pen);
                }
                let is_apart_from_next_cell = match side {
                    Side::Top => row > 0 && is_apart(row - 1, col, Side::Bottom),
                    Side::Left => col > 0 && is_apart(row, col - 1, Side::Right),
                    Side::Right | Side::Bottom => false,
                };
                if is_apart_from_next_cell {
                    scene.line(&[start, end], pen);
                }
            }
        }
    }
}

fn component_colour(number: u32, theme: &Theme) -> Rgb {
    number.checked_sub(1).map_or(theme.paper, |index| theme.regions[index as usize % COLOURS])
}
