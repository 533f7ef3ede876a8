//! Where marks lie on a board, and how they are drawn.

use super::{Figure, Mark, Marks};
use crate::Side;
use crate::board::places;
use crate::picture::{Pen, Point, Scene, stroke_ends, triangle};
use crate::prelude::*;

/// A region with more walls than this is plain to see without its outline.
const MAX_LINES: usize = 10_000;
/// A mark that spans under half this many CSS pixels gets a ring of this size.
const RING: f64 = 30.0;

/// Where a mark lies on a board.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Place {
    /// By its label.
    Region(u32),
    /// A cell's row and column, and one of its triangles or all of it.
    Cell(usize, usize, Option<Side>),
}

impl Figure {
    /// Where `mark` lies, if this figure has such a thing.
    pub(crate) fn place_of(&self, mark: Mark) -> Option<Place> {
        let board = self.board();
        let (row, col, side) = match mark {
            Mark::Region(number) => return self.label_numbered(number).map(Place::Region),
            Mark::Cell(row, col) => (row as usize, col as usize, None),
            Mark::Triangle(index) => {
                let (cell, side) = (index as usize / 4, self.triangle_sides()[index as usize % 4]);
                (cell / board.cols(), cell % board.cols(), Some(side))
            }
        };
        board.get(row, col).map(|_| Place::Cell(row, col, side))
    }

    /// The first mark that names nothing on this board.
    pub(crate) fn stray_mark(&self) -> Option<Mark> {
        self.options.mark.0.iter().copied().find(|&mark| self.place_of(mark).is_none())
    }

    /// Pales what is not marked, and outlines what is.
    pub(super) fn draw_marks<'a>(&'a self, scene: &mut Scene<'a>, marks: &Marks) {
        let places: Vec<_> = marks.0.iter().filter_map(|&mark| self.place_of(mark)).collect();
        let cell = scene.frame.cell;
        let pen = Pen::new((2.0 + cell / 40.0).min(6.0), scene.theme.accent);
        for &place in &places {
            let mut lines = self.lines_round(scene, place);
            let ([left, right], [top, bottom]) = (extent(&lines, 0), extent(&lines, 1));
            let is_tiny = (right - left).max(bottom - top) * cell < RING / 2.0;
            if is_tiny && !lines.is_empty() {
                let middle = [(left + right) / 2.0, (top + bottom) / 2.0];
                lines.extend(ring(middle, RING / 2.0 / cell));
            }
            scene.haloed(&lines, pen);
        }
        if !places.is_empty() {
            scene.pale_except(move |[x, y]| {
                let (row, col, side) = (y as usize, x as usize, Side::at(x.fract(), y.fract()));
                let region = Place::Region(self.regions().label(row, col, side));
                let here = [region, Place::Cell(row, col, None), Place::Cell(row, col, Some(side))];
                places.iter().any(|place| here.contains(place))
            });
        }
    }

    /// The lines round as much of a place as is in view.
    fn lines_round(&self, scene: &Scene, place: Place) -> Vec<[Point; 2]> {
        let (regions, board, mut lines) = (self.regions(), self.board(), Vec::new());
        let border = |row, col, side| {
            let [start, end, _] = triangle(row, col, side);
            [start, end]
        };
        match place {
            Place::Cell(row, col, None) => {
                lines.extend(Side::ALL.map(|side| border(row, col, side)))
            }
            Place::Cell(row, col, Some(side)) => {
                let [start, end, middle] = triangle(row, col, side);
                lines.extend([[start, end], [end, middle], [middle, start]]);
            }
            Place::Region(label) => {
                for (row, col) in places(scene.in_view(1)) {
                    let inside = Side::ALL.map(|side| regions.label(row, col, side) == label);
                    let on_rim =
                        [row == 0, col + 1 == board.cols(), row + 1 == board.rows(), col == 0];
                    if lines.len() > MAX_LINES {
                        return Vec::new();
                    }
                    if inside[Side::Top as usize] != inside[Side::Bottom as usize] {
                        lines.extend(stroke_ends(row, col, board.row(row)[col]));
                    }
                    for side in (0..4).filter(|&side| inside[side] && on_rim[side]) {
                        lines.push(border(row, col, Side::ALL[side]));
                    }
                }
            }
        }
        lines
    }
}

/// The least and the greatest place of some lines along one axis.
fn extent(lines: &[[Point; 2]], axis: usize) -> [f64; 2] {
    let (mut least, mut greatest) = (f64::MAX, 0.0_f64);
    for point in lines.as_flattened() {
        least = least.min(point[axis]);
        greatest = greatest.max(point[axis]);
    }
    [least, greatest]
}

/// A circle, as sixteen lines.
fn ring([x, y]: Point, radius: f64) -> impl Iterator<Item = [Point; 2]> {
    // Those of a sixteenth of a turn.
    const COS: f64 = 0.923_879_5;
    const SIN: f64 = 0.382_683_4;
    (0..16).scan([radius, 0.0], move |spoke, _| {
        let [across, down] = *spoke;
        *spoke = [across * COS - down * SIN, across * SIN + down * COS];
        Some([[x + across, y + down], [x + spoke[0], y + spoke[1]]])
    })
}
