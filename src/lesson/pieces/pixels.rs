//! The pixels of the board, enlarged. A stroke blocks the pixels on its diagonal.

use super::{Kind, Watch};
use crate::lesson::draw::{SECOND, Tiles};
use crate::lesson::{Flaw, FlawKind, Lesson, Look, Method, NO_GROUP, State, Step, fill};
use crate::picture::{Pen, Scene};
use crate::prelude::*;
use crate::{Board, Cell, Regions, Side};

/// Of a longer call stack, only the newest calls are drawn.
const MAX_DRAWN_CALLS: usize = 500;

/// The pixels of an enlarged picture, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "full", derive(tsify::Tsify))]
pub struct Pixels {
    /// How many pixels a cell has along each side.
    pub scale: usize,
    /// Whether the fill also moves diagonally.
    pub diagonal: bool,
    /// Whether the fill is recursive. If not, it keeps a queue.
    pub depth_first: bool,
}

impl Pixels {
    /// How many neighbours a pixel has.
    pub(in crate::lesson) fn moves(&self) -> usize {
        if self.diagonal { 8 } else { 4 }
    }

    /// By pixel, whether a stroke blocks it. Each row ends in `margin` more blocked pixels.
    pub(in crate::lesson) fn blocked(&self, board: &Board, margin: usize) -> Vec<bool> {
        let scale = self.scale;
        let width = board.cols() * scale + margin;
        let mut blocked = vec![false; board.rows() * scale * width];
        for (y, line) in blocked.chunks_mut(width).enumerate() {
            for (col, cell) in board.row(y / scale).iter().enumerate() {
                match cell {
                    Cell::Blank => {}
                    Cell::Rising => line[col * scale + scale - 1 - y % scale] = true,
                    Cell::Falling => line[col * scale + y % scale] = true,
                }
            }
            line[width - margin..].fill(true);
        }
        blocked
    }

    /// Marks the queue with dots, or the call stack with a line from its first call to its last.
    fn draw_waiting(&self, now: &State, scene: &mut Scene) {
        let (board, accent) = (scene.board, scene.theme.accent);
        let side = scene.frame.cell / self.scale as f64;
        let centre = |pixel: &u32| self.centre(board, *pixel as usize);
        let dots = |scene: &mut Scene, pixels: &[u32], pen: Pen| {
            pixels.iter().for_each(|pixel| scene.line(&[centre(pixel)], pen));
        };
        let newest = |pixels: &[u32], most: usize| pixels.len().saturating_sub(most)..;
        let finished = &now.trace.finished[newest(&now.trace.finished, MAX_DRAWN_CALLS)];
        dots(scene, finished, Pen::new(0.2 * side, SECOND));
        if self.depth_first && !now.touched.is_empty() {
            let calls = &now.touched[newest(&now.touched, MAX_DRAWN_CALLS)];
            scene.line(&calls.iter().map(centre).collect::<Vec<_>>(), Pen::new(0.1 * side, accent));
            dots(scene, &calls[newest(calls, 1)], Pen::new(0.4 * side, accent));
        } else {
            dots(scene, &now.touched, Pen::new(0.4 * side, accent));
        }
    }
}

impl Kind for Pixels {
    fn scale(&self) -> usize {
        self.scale
    }

    fn run(&self, board: &Board, _method: &Method, limit: usize, watch: &mut Watch) -> State {
        fill::run(board, self, limit, watch)
    }

    fn count(&self, board: &Board, _method: &Method) -> usize {
        fill::count(board, self)
    }

    fn flaw(&self, lesson: &Lesson, _steps: &[Step]) -> Option<Flaw> {
        let (board, scale) = (&lesson.board, self.scale);
        let (cols, width) = (board.cols(), board.cols() * scale);
        if let Some([from, to]) = lesson.end.leak {
            let cell = from / width / scale * cols + to % width / scale;
            return Some(Flaw::at(FlawKind::Crosses, board, cell, [from, to]));
        }
        if scale == 1 {
            return flaw_of_islands(lesson);
        }
        // Each half of a cell is stood for by the pixel in its right-angled corner.
        Flaw::missed_join(lesson, &|cell, side| {
            let is_below = board.cells()[cell].is_below(side);
            let is_right = is_below == (board.cells()[cell] == Cell::Rising);
            let [y, x] = [is_below, is_right].map(|is_far| usize::from(is_far) * (scale - 1));
            (cell / cols * scale + y) * width + cell % cols * scale + x
        })
    }

    fn draw(&self, lesson: &Lesson, scene: &mut Scene, look: &Look) {
        let (tiles, pen) = (Tiles::fill(lesson, scene, look, false), scene.stroke_pen());
        // The strokes run over the blocked pixels, which are ink already.
        let pale = Pen::new(0.4 * pen.width, scene.theme.paper).faded(0.7 * pen.opacity);
        scene.strokes(pale, &|_, _| true);
        if !lesson.is_over() {
            self.draw_waiting(&lesson.now, scene);
        }
        tiles.draw_marks(scene);
    }
}

/// With one pixel a cell, a stroke blocks all of it.
fn flaw_of_islands(lesson: &Lesson) -> Option<Flaw> {
    let (board, end, cols) = (&lesson.board, &lesson.end, lesson.board.cols());
    let regions = Regions::new(board.clone());
    let label = |cell: usize, side| regions.label(cell / cols, cell % cols, side) as usize;
    let (mut latest, mut split) = (vec![None; regions.count()], None);
    for pixel in (0..end.groups.len()).filter(|&pixel| end.groups[pixel] != NO_GROUP) {
        if let Some(other) = latest[label(pixel, Side::Top)].replace(pixel)
            && end.groups[other] != end.groups[pixel]
        {
            split.get_or_insert(Flaw::at(FlawKind::Splits, board, pixel, [other, pixel]));
        }
    }
    let is_lost = |&cell: &usize| {
        latest[label(cell, Side::Top)].is_none() || latest[label(cell, Side::Bottom)].is_none()
    };
    let lost = (0..end.groups.len()).find(is_lost);
    let lost = lost.map(|cell| Flaw::at(FlawKind::Loses, board, cell, [cell; 2]));
    // Where there are both, the one that explains the count.
    if end.count < regions.count() { lost } else { split }
}
