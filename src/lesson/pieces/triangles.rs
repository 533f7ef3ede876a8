//! Four pieces to a cell, cut by both of its diagonals.

use super::Kind;
use crate::lesson::draw::Tiles;
use crate::lesson::{Counting, Flaw, FlawKind, Lesson, Look, PieceLabels, Step};
use crate::picture::{Point, Scene, triangle};
use crate::prelude::*;
use crate::{Board, Cell, Regions, Side};

/// Triangle `t` of a cell is piece `4 * (row * cols + col) + t`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize))]
#[cfg_attr(feature = "full", derive(tsify::Tsify))]
pub struct Triangles {
    /// Where each `t` lies.
    pub sides: [Side; 4],
}

impl Triangles {
    /// The triangle at one side of the cell with index `cell`.
    fn at_side(&self, cell: usize, side: Side) -> usize {
        4 * cell + self.sides.iter().position(|&other| other == side).unwrap_or(0)
    }

    /// The first join that goes through a stroke, or into another region.
    fn bad_join(&self, lesson: &Lesson, steps: &[Step]) -> Option<Flaw> {
        let (board, sides) = (&lesson.board, self.sides);
        let regions = Regions::new(board.clone());
        steps.iter().find_map(|step| {
            let &Step::Join { rule, a, b, .. } = step else { return None };
            let (a, b) = (a as usize, b as usize);
            // A join from another cell comes in at the side opposite to the one by which it left.
            let across = lesson.method.rules[rule].across;
            let entry = across.map_or(sides[a % 4], |side| Side::ALL[(side as usize + 2) % 4]);
            let cell = board.cells()[b / 4];
            if cell != Cell::Blank && cell.is_below(entry) != cell.is_below(sides[b % 4]) {
                return Some(Flaw::at(FlawKind::Crosses, board, b / 4, [a, b]));
            }
            let [here, there] = [a, b].map(|piece| regions.label_at(self.centre(board, piece)));
            (here != there).then(|| Flaw::at(FlawKind::Wraps, board, a / 4, [a, b]))
        })
    }
}

impl Kind for Triangles {
    fn len(&self, board: &Board) -> usize {
        4 * board.cells().len()
    }

    fn numbered(&self, board: &Board, row: usize, col: usize, number: usize) -> usize {
        4 * (row * board.cols() + col) + number
    }

    fn covering(&self, board: &Board, row: usize, col: usize, side: Side) -> usize {
        self.at_side(row * board.cols() + col, side)
    }

    fn outline(&self, board: &Board, piece: usize) -> Vec<Point> {
        let cell = piece / 4;
        triangle(cell / board.cols(), cell % board.cols(), self.sides[piece % 4]).to_vec()
    }

    fn triangle_sides(&self) -> [Side; 4] {
        self.sides
    }

    fn flaw(&self, lesson: &Lesson, steps: &[Step]) -> Option<Flaw> {
        if lesson.method.counting == Counting::Parents {
            let parents = &lesson.end.parents;
            let is_no_root = |&&parent: &&u32| parents[parent as usize] != parent;
            let piece = *parents.iter().find(is_no_root)? as usize;
            return Some(Flaw::at(FlawKind::Overcounts, &lesson.board, piece / 4, [piece; 2]));
        }
        let missed_join = || Flaw::missed_join(lesson, &|cell, side| self.at_side(cell, side));
        self.bad_join(lesson, steps).or_else(missed_join)
    }

    fn draw(&self, lesson: &Lesson, scene: &mut Scene, look: &Look) {
        let tiles = Tiles::fill(lesson, scene, look, true);
        tiles.draw_join(scene);
        tiles.label(scene, 0.0, if look.labels == PieceLabels::Side { 4 } else { usize::MAX });
        tiles.draw_marks(scene);
    }
}
