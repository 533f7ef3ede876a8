//! The ways in which methods cut a board up. Each kind of piece is one module that implements
//! [`Kind`], and one variant of [`Pieces`].

mod cells;
mod corners;
mod cycle;
mod pixels;
mod triangles;

pub use {cells::Cells, corners::Corners, pixels::Pixels, triangles::Triangles};

use super::{Flaw, Lesson, Look, Method, State, Step, joins};
use crate::picture::{Point, Scene, centroid, square};
use crate::prelude::*;
use crate::{Board, Cell, Side};

/// What a method gives one element to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wasm",
    derive(serde::Serialize),
    serde(tag = "kind", rename_all = "lowercase")
)]
#[cfg_attr(feature = "full", derive(tsify::Tsify))]
pub enum Pieces {
    /// Four to a cell.
    Triangles(Triangles),
    /// One to a cell.
    Cells(Cells),
    /// The corners of the grid.
    Corners(Corners),
    /// The pixels of an enlarged picture.
    Pixels(Pixels),
}

impl Pieces {
    pub(crate) fn kind(&self) -> &dyn Kind {
        match self {
            Self::Triangles(kind) => kind,
            Self::Cells(kind) => kind,
            Self::Corners(kind) => kind,
            Self::Pixels(kind) => kind,
        }
    }

    /// How many pieces `board` has.
    pub fn len(self, board: &Board) -> usize {
        self.kind().len(board)
    }

    /// The piece at a point on the board, if one covers it.
    pub fn at(self, board: &Board, point: Point) -> Option<usize> {
        self.kind().at(board, point)
    }

    /// Where each of a cell's four triangles lies, by its number.
    pub(crate) fn triangle_sides(self) -> [Side; 4] {
        self.kind().triangle_sides()
    }
}

/// All that differs by kind of piece. The provided methods suit square pieces, numbered row by
/// row, that union-find groups.
pub(crate) trait Kind {
    /// Where the method, having taken all its `steps`, first went wrong.
    fn flaw(&self, lesson: &Lesson, steps: &[Step]) -> Option<Flaw>;

    /// Draws the part of the lesson that is in view.
    fn draw(&self, lesson: &Lesson, scene: &mut Scene, look: &Look);

    /// Runs `method` for at most `limit` steps, showing each to `watch`.
    fn run(&self, board: &Board, method: &Method, limit: usize, watch: &mut Watch) -> State {
        joins::run(board, method, limit, watch)
    }

    /// The count after the last step.
    fn count(&self, board: &Board, method: &Method) -> usize {
        joins::count(board, method)
    }

    /// How many squares a cell is cut into along each side.
    fn scale(&self) -> usize {
        1
    }

    fn len(&self, board: &Board) -> usize {
        board.cells().len() * self.scale() * self.scale()
    }

    /// The piece that a table of joins calls `number` within a cell.
    fn numbered(&self, board: &Board, row: usize, col: usize, _number: usize) -> usize {
        row * board.cols() + col
    }

    /// Whether a join may end in a cell that holds `cell`.
    fn can_join(&self, _cell: Cell) -> bool {
        true
    }

    /// Whether the pieces have an area, and so a colour.
    fn covers_board(&self) -> bool {
        true
    }

    /// The piece that covers one side of a square of the grid, enlarged by the scale.
    fn covering(&self, board: &Board, row: usize, col: usize, _side: Side) -> usize {
        row * board.cols() * self.scale() + col
    }

    fn at(&self, board: &Board, point: Point) -> Option<usize> {
        let [x, y] = point.map(|along| along * self.scale() as f64);
        let side = Side::at(x.fract(), y.fract());
        self.covers_board().then(|| self.covering(board, y as usize, x as usize, side))
    }

    /// The corners of a piece that covers part of the board.
    fn outline(&self, board: &Board, piece: usize) -> Vec<Point> {
        let (scale, across) = (self.scale(), board.cols() * self.scale());
        let corners = square(piece / across, piece % across, 1.0);
        corners.map(|[x, y]| [x / scale as f64, y / scale as f64]).to_vec()
    }

    fn centre(&self, board: &Board, piece: usize) -> Point {
        centroid(&self.outline(board, piece))
    }

    fn triangle_sides(&self) -> [Side; 4] {
        Side::ALL
    }
}

/// Is shown each step as it is taken.
pub(crate) type Watch<'a> = dyn FnMut(Step) + 'a;
