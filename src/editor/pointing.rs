//! The pointer, the keyboard's cursor and the marks, as they lie in the view.

use super::Editor;
use crate::figure::{Edit, Marks, Place, Pointing, SMALLEST_NUMBERED};
use crate::picture::{Point, Shape, cell_middle, raster};
use crate::prelude::*;

/// Cells smaller than this, in CSS pixels, can't be seen well enough to be edited.
const SMALLEST_EDITABLE: f64 = 6.0;

impl Editor {
    pub fn cells_are_editable(&self) -> bool {
        self.viewport.cell() >= SMALLEST_EDITABLE
    }

    /// Whether numbers are wanted, and cells are too small for them.
    pub fn hides_numbers(&self) -> bool {
        self.figure.shows_numbers(&self.theme) && self.viewport.cell() < SMALLEST_NUMBERED
    }

    /// The point of the board that is under the pointer.
    pub fn pointed(&self) -> Option<Point> {
        let [x, y] = self.viewport.to_board(self.pointer?.0);
        let is_on_board =
            x >= 0.0 && y >= 0.0 && self.board().get(y as usize, x as usize).is_some();
        is_on_board.then_some([x, y])
    }

    /// The lesson's piece that is pointed at, on the board or beside it.
    pub fn pointed_piece(&self) -> Option<usize> {
        let pieces = self.figure.lesson()?.method().pieces;
        let piece = self.pointed().and_then(|point| pieces.at(self.board(), point)).or(self.piece);
        piece.filter(|&piece| piece < pieces.len(self.board()))
    }

    /// Moves the cursor by some columns and rows, and shows it. With no cursor in view, it only
    /// puts one there: in the first cell if the board fits, and otherwise in the middle.
    pub fn move_cursor(&mut self, by: [i32; 2]) {
        let moved = |at: usize, by, len: usize| at.saturating_add_signed(by as isize).min(len - 1);
        let viewport = &self.viewport;
        let is_at_start = viewport.shows(0, 0) && viewport.zoom() == viewport.min_zoom();
        let (row, col) = match self.cursor {
            Some((row, col)) => {
                (moved(row, by[1], self.board().rows()), moved(col, by[0], self.board().cols()))
            }
            None if is_at_start => (0, 0),
            None => (viewport.centre()[1] as usize, viewport.centre()[0] as usize),
        };
        self.viewport.reveal(row, col);
        self.cursor = Some((row, col));
        self.shows_cursor = true;
        self.pointer = None;
    }

    /// Zooms or pans. Keys must not edit a cell that nobody sees, so a hidden cursor is forgotten,
    /// and one that leaves the view is put back into it.
    pub fn move_view(&mut self, factor: f64, about: Point, by: [f64; 2]) {
        self.viewport.pan(by);
        self.viewport.zoom_at(factor, about);
        self.cursor =
            self.cursor.filter(|&(row, col)| self.shows_cursor && self.viewport.shows(row, col));
        if self.shows_cursor && self.cursor.is_none() {
            self.move_cursor([0, 0]);
        }
    }

    /// Zooms about the cursor, which stays in its cell.
    pub fn zoom_at_cursor(&mut self, factor: f64) {
        self.move_cursor([0, 0]);
        let Some((row, col)) = self.cursor else { return };
        let middle = self.viewport.to_stage(cell_middle(row, col));
        self.viewport.zoom_at(factor, middle);
        self.viewport.reveal(row, col);
    }

    /// What a click would draw now, mirror images included.
    fn preview(&self) -> Vec<Edit> {
        let would_edit = self.pointer.is_some_and(|(_, edits)| edits)
            && self.cells_are_editable()
            && self.figure.is_editable();
        let Some([x, y]) = self.pointed().filter(|_| would_edit) else { return Vec::new() };
        let (row, col) = (y as usize, x as usize);
        let next = self.pen.next(self.board().row(row)[col]);
        let mut images = Vec::new();
        self.mirror.push_images(Edit::new(row, col, next), self.board(), &mut images);
        images
    }

    /// Pans to the last of `marks`, if that is out of view.
    pub fn reveal_marks(&mut self, marks: &Marks) {
        let regions = self.figure.regions();
        let (row, col) = match marks.0.last().and_then(|&mark| self.figure.place_of(mark)) {
            Some(Place::Cell(row, col, _)) => (row, col),
            Some(Place::Region(label)) if self.viewport.zoom() > 1.0 => {
                let holds = |&(row, col): &(usize, usize)| {
                    regions.line(row)[col] == label || regions.line(row + 1)[col] == label
                };
                let mut cells = self.board().places().filter(holds);
                let Some(first) = cells.next() else { return };
                cells.find(|&(row, col)| self.viewport.shows(row, col)).unwrap_or(first)
            }
            _ => return,
        };
        if !self.viewport.shows(row, col) {
            self.viewport.centre_on(cell_middle(row, col));
        }
    }

    /// Hands the pixels in view to `take`, as [`raster::paint`] does, and gives what goes on top.
    pub fn paint(&self, take: &mut dyn FnMut(usize, &[u8])) -> Vec<Shape> {
        let pointing = Pointing {
            point: self.pointed(),
            piece: self.pointed_piece(),
            preview: self.preview(),
            cursor: self.cursor.filter(|_| self.shows_cursor),
            marks: self.highlight.as_ref(),
        };
        let palette = self.figure.palette(&self.theme);
        let scene = self.figure.scene(self.viewport.frame(), &palette, &pointing);
        raster::paint(&scene, 0..scene.frame.size[1], take);
        scene.shapes
    }
}
