//! One piece to a cell.

use super::Kind;
use crate::lesson::draw::Tiles;
use crate::lesson::{Flaw, FlawKind, Lesson, Look, Step};
use crate::picture::Scene;
use crate::{Cell, Regions, Side};

/// One piece to a cell, row by row. Only blank cells are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize))]
#[cfg_attr(feature = "full", derive(tsify::Tsify))]
pub struct Cells {}

impl Kind for Cells {
    fn can_join(&self, cell: Cell) -> bool {
        cell == Cell::Blank
    }

    fn flaw(&self, lesson: &Lesson, _steps: &[Step]) -> Option<Flaw> {
        let (board, regions) = (&lesson.board, Regions::new(lesson.board.clone()));
        let holds_two = |(row, col)| {
            regions.label(row, col, Side::Top) != regions.label(row, col, Side::Bottom)
        };
        match board.places().position(holds_two) {
            Some(cell) => Some(Flaw::at(FlawKind::Straddles, board, cell, [cell; 2])),
            None => Flaw::missed_join(lesson, &|cell, _| cell),
        }
    }

    fn draw(&self, lesson: &Lesson, scene: &mut Scene, look: &Look) {
        let tiles = Tiles::fill(lesson, scene, look, false);
        tiles.draw_join(scene);
        // A stroke runs through the middle of a whole cell.
        tiles.label(scene, 0.27, usize::MAX);
        tiles.draw_marks(scene);
    }
}
