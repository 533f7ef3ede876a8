//! What the pictures of all lessons share, and the drawing of pieces that tile the board.

use super::pieces::Kind;
use super::{Flaw, Lesson, Step, run};
use crate::Side;
use crate::board::places;
use crate::picture::{Colouring, Pen, Point, Rgb, Scene, triangle};
use crate::prelude::*;
use alloc::rc::Rc;

/// The colour of a join's second piece and its walk. The first has the theme's accent.
pub(super) const SECOND: Rgb = Rgb(0xc25400);

/// In CSS pixels.
pub(super) const SMALLEST_TEXT: f64 = 12.0;

/// What is written on a lesson's pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PieceLabels {
    /// Each one's index in the parent array.
    #[default]
    Index,
    /// A triangle's number within its cell, 0 to 3.
    Side,
    /// Nothing.
    None,
}

/// How a lesson is drawn.
pub(crate) struct Look<'a> {
    /// Of the lesson's board.
    pub colouring: &'a Colouring,
    pub hide_count: bool,
    pub labels: PieceLabels,
    /// Whether the joins so far are drawn.
    pub joins: bool,
    pub pointed: Option<usize>,
}

impl Lesson {
    /// Draws the part of the lesson that is in view.
    pub(crate) fn draw(&self, scene: &mut Scene, look: &Look) {
        self.method.pieces.kind().draw(self, scene, look);
    }

    /// The point between the two pieces whose groups the last step merged.
    #[cfg(feature = "wasm")]
    pub(crate) fn merge_point(&self) -> Option<Point> {
        let Some(Step::Join { a, b, merged: true, .. }) = self.now.step else { return None };
        let kind = Some(self.method.pieces.kind()).filter(|kind| kind.covers_board())?;
        let [a, b] = [a, b].map(|piece| kind.centre(&self.board, piece as usize));
        Some([(a[0] + b[0]) / 2.0, (a[1] + b[1]) / 2.0])
    }

    /// The flaw, once the lesson is over and may say so.
    pub(super) fn shown_flaw(&self, look: &Look) -> Option<Flaw> {
        self.flaw.filter(|_| self.is_over() && !look.hide_count)
    }
}

/// A lesson on triangles, cells or pixels, as it is being drawn.
pub(super) struct Tiles<'a> {
    lesson: &'a Lesson,
    look: &'a Look<'a>,
    pieces: &'static dyn Kind,
    colours: Rc<Vec<Rgb>>,
    /// In CSS pixels: the width of a line that picks a piece out, and the height of a label.
    marker: f64,
    text: f64,
}

impl<'a> Tiles<'a> {
    /// Draws the pieces in their groups' colours, with the lines between and round them.
    pub fn fill(
        lesson: &'a Lesson,
        scene: &mut Scene,
        look: &'a Look,
        has_diagonals: bool,
    ) -> Self {
        let (board, pieces, cell) = (scene.board, lesson.method.pieces.kind(), scene.frame.cell);
        let colours = Rc::new(lesson.piece_colours(look, scene.theme));
        let of_piece = colours.clone();
        scene.fill(pieces.scale(), move |row| {
            let of_piece = of_piece.clone();
            move |col| Side::ALL.map(|side| of_piece[pieces.covering(board, row, col, side)])
        });
        let marker = (cell / pieces.scale() as f64 / 24.0).clamp(2.0, 5.0);
        let text = (cell / 6.0).clamp(SMALLEST_TEXT, 30.0);
        let tiles = Self { lesson, look, pieces, colours, marker, text };
        tiles.draw_borders(scene, has_diagonals);
        scene.rim(scene.stroke_pen());
        tiles
    }

    fn centre(&self, piece: u32) -> Point {
        self.pieces.centre(&self.lesson.board, piece as usize)
    }

    /// Draws the strokes, and the join just made: its two pieces, and their walks to their roots.
    pub fn draw_join(&self, scene: &mut Scene) {
        let (lesson, pen, accent) = (self.lesson, scene.stroke_pen(), scene.theme.accent);
        scene.strokes(Pen { width: 1.3 * pen.width, ..pen }, &|_, _| true);
        let walks = lesson.now.trace.walks.iter().filter(|_| !lesson.is_over());
        for (walk, colour) in walks.zip([accent, SECOND]) {
            let pen = Pen::new(self.marker, colour);
            walk.iter().take(1).for_each(|&piece| self.outline(scene, piece as usize, pen));
            // While the joins are drawn, a reader would take these arrows for more of them.
            for pair in walk.windows(2).filter(|_| !self.look.joins) {
                self.arrow(scene, [self.centre(pair[0]), self.centre(pair[1])], pen);
            }
        }
        if self.look.joins {
            let pen = Pen::new(self.marker, accent);
            run(&lesson.board, lesson.method, lesson.now.position, &mut |step| {
                if let Step::Join { a, b, merged, .. } = step {
                    let ends = [self.centre(a), self.centre(b)];
                    scene.line(&ends, if merged { pen } else { pen.faded(0.35) });
                }
            });
        }
    }

    /// An arrow from one label to another.
    fn arrow(&self, scene: &mut Scene, [from, to]: [Point; 2], pen: Pen) {
        let [x, y] = [to[0] - from[0], to[1] - from[1]];
        let step = self.text / scene.frame.cell / (x * x + y * y).sqrt();
        // A point `along` the arrow before `end`, and `aside` from it, both in heights of a label.
        let back = |end: Point, along: f64, aside: f64| {
            [end[0] - step * (along * x + aside * y), end[1] - step * (along * y - aside * x)]
        };
        let tip = back(to, 0.7, 0.0);
        let lines = [back(from, -0.7, 0.0), back(to, 1.15, 0.3), back(to, 1.15, -0.3)];
        scene.haloed(&lines.map(|start| [start, tip]), Pen::new(0.7 * pen.width, pen.colour));
    }

    /// Numbers the pieces in view, `lift` cells above their middles. The numbers start again from 0
    /// at `period`. Where there is no room for them all, only the two that were just joined get one.
    pub fn label(&self, scene: &mut Scene, lift: f64, period: usize) {
        if self.look.labels == PieceLabels::None {
            return;
        }
        // A digit is about 0.6 of its height wide.
        let digits = (self.colours.len().min(period) - 1).max(10).ilog10() + 1;
        let widest = 0.6 * SMALLEST_TEXT * f64::from(digits);
        let numbers_across = scene.frame.cell / widest;
        if numbers_across < 3.3 {
            return self.label_join(scene, period, widest);
        }
        // In a tight cell the numbers move inwards, or neighbours' would read as one number.
        let pull = if numbers_across < 5.0 { 0.15 } else { 0.0 };
        let pieces_in_cell = self.colours.len() / scene.board.cells().len();
        for (row, col) in places(scene.in_view(1)) {
            for number in 0..pieces_in_cell {
                let piece = self.pieces.numbered(scene.board, row, col, number);
                let [x, y] = self.centre(piece as u32);
                let at = [x + pull * (col as f64 + 0.5 - x), y - lift];
                let (number, ground) = ((piece % period) as u32, self.colours[piece]);
                match self.look.joins {
                    // Smaller, so that its patch stays clear of the rim.
                    true => scene.badge(at, (0.8 * self.text).max(SMALLEST_TEXT), number, ground),
                    false => scene.text(at, self.text, number, ground),
                }
            }
        }
    }

    /// Numbers a join's two pieces from above and below, where neither number hides them.
    fn label_join(&self, scene: &mut Scene, period: usize, widest: f64) {
        if self.lesson.is_over() {
            return;
        }
        let [gap, margin] = [1.5 * SMALLEST_TEXT, widest].map(|pixels| pixels / scene.frame.cell);
        let (cols, rows) = (scene.board.cols() as f64, scene.board.rows() as f64);
        let marks = [(-gap, scene.theme.accent), (gap, SECOND)];
        for (&piece, (down, colour)) in self.lesson.now.touched.iter().zip(marks) {
            let [x, y] = self.centre(piece);
            let at =
                [x.min(cols - margin).max(margin), (y + down).min(rows - gap / 2.0).max(gap / 2.0)];
            scene.badge(at, SMALLEST_TEXT, (piece as usize % period) as u32, colour);
        }
    }

    /// Picks out the piece that is pointed at, and the flaw.
    pub fn draw_marks(&self, scene: &mut Scene) {
        let theme = scene.theme;
        if let Some(piece) = self.look.pointed {
            self.outline(scene, piece, Pen::new(self.marker, theme.ink));
        }
        let Some(flaw) = self.lesson.shown_flaw(self.look) else { return };
        for piece in flaw.pieces {
            if scene.frame.cell / (self.pieces.scale() as f64) < 24.0 {
                scene.line(&[self.centre(piece as u32)], Pen::new(44.0, theme.alarm).faded(0.3));
            }
            self.outline(scene, piece, Pen::new(self.marker, theme.alarm));
        }
    }

    fn outline(&self, scene: &mut Scene, piece: usize, pen: Pen) {
        scene.inner_outline(&self.pieces.outline(scene.board, piece), pen);
    }

    /// Draws the lines between pieces: plain between groups, and faint within one.
    fn draw_borders(&self, scene: &mut Scene, has_diagonals: bool) {
        let (board, pieces, groups) = (scene.board, self.pieces, &self.lesson.now.groups);
        let cuts = pieces.scale();
        let square = scene.frame.cell / cuts as f64;
        if square < 10.0 {
            return;
        }
        // The first index says whether a line is between cells, and the second whether between groups.
        let mut borders: [[Vec<_>; 2]; 2] = Default::default();
        for (row, col) in places(scene.in_view(cuts)) {
            let group = |row, col, side| groups[pieces.covering(board, row, col, side)];
            let point =
                |[x, y]: [f64; 2]| [(col as f64 + x) / cuts as f64, (row as f64 + y) / cuts as f64];
            let mut border = |ends: [[f64; 2]; 2], apart: bool, between_cells: bool| {
                if between_cells && !apart && !scene.has_grid_lines {
                    return;
                }
                borders[usize::from(between_cells)][usize::from(apart && !self.look.hide_count)]
                    .push(ends.map(point));
            };
            if row > 0 {
                let apart = group(row, col, Side::Top) != group(row - 1, col, Side::Bottom);
                border([[0.0, 0.0], [1.0, 0.0]], apart, row % cuts == 0);
            }
            if col > 0 {
                let apart = group(row, col, Side::Left) != group(row, col - 1, Side::Right);
                border([[0.0, 0.0], [0.0, 1.0]], apart, col % cuts == 0);
            }
            if has_diagonals {
                for side in Side::ALL {
                    let next_side = Side::ALL[(side as usize + 1) % 4];
                    let apart = group(row, col, side) != group(row, col, next_side);
                    let [_, corner, middle] = triangle(0, 0, side);
                    border([middle, corner], apart, false);
                }
            }
        }
        let cell_width = if square >= 24.0 { 1.5 } else { 1.0 };
        let styles = [(1.0, 0.12), (1.0, 0.6), (cell_width, 0.22), (cell_width, 0.6)];
        for (lines, (width, opacity)) in borders.as_flattened().iter().zip(styles) {
            let pen = Pen::new(width, scene.theme.ink).faded(opacity * (square / 24.0).min(1.0));
            lines.iter().for_each(|ends| scene.line(ends, pen));
        }
    }
}
