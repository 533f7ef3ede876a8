//! The part of a board that is in view on a *stage*: the box that the page has for it.

use crate::picture::{Frame, Point, cell_middle};
#[cfg(feature = "embed")]
use crate::prelude::Float;

/// iOS refuses a canvas of more than 4096 × 4096 pixels, and some browsers one with a longer side
/// than this.
const MAX_PIXELS: f64 = 16_700_000.0;
const MAX_SIDE_PIXELS: f64 = 16_384.0;

/// Zooming in stops when this many cells span the stage's shorter side.
const FEWEST_CELLS: f64 = 3.0;
/// No cell need be larger than this, however thin the stage.
const LARGE_CELL: f64 = 48.0;

/// A board that would be under `TOO_THIN` CSS pixels thick is zoomed in, until it is `THICK_ENOUGH`.
const TOO_THIN: f64 = 8.0;
const THICK_ENOUGH: f64 = 32.0;

/// How a board lies on a stage. Pairs are `[x, y]`.
#[derive(Clone, Debug)]
pub struct Viewport {
    /// In cells.
    board: [f64; 2],
    /// In CSS pixels.
    stage: [f64; 2],
    /// Device pixels to a CSS pixel.
    density: f64,
    /// 1 when the whole board just fits.
    zoom: f64,
    /// The point of the board at the middle of the stage.
    centre: [f64; 2],
}

impl Viewport {
    /// The whole of a board, on a stage that has a pixel for each cell.
    pub fn new(rows: usize, cols: usize) -> Self {
        let board = [cols as f64, rows as f64];
        Self { board, stage: board, density: 1.0, zoom: 1.0, centre: board.map(|side| side / 2.0) }
    }

    /// Shows another board. The view is kept if it has the same size.
    pub fn show(&mut self, rows: usize, cols: usize) {
        if self.board != [cols as f64, rows as f64] {
            let (stage, density) = (self.stage, self.density);
            *self = Self::new(rows, cols);
            self.resize(stage, density);
        }
    }

    /// Takes the stage's size. The density is lowered if a canvas would be too large.
    pub fn resize(&mut self, stage: [f64; 2], density: f64) {
        let (was_whole, was_fitted) = (self.zoom == 1.0, self.zoom == self.min_zoom());
        self.stage = stage.map(|side| side.max(1.0));
        let [width, height] = self.stage;
        // Rounding may add a pixel to each side.
        let most = (MAX_PIXELS / (width * height)).sqrt() - 1.0 / width.min(height).max(64.0);
        self.density = density.min(most).min(MAX_SIDE_PIXELS / width.max(height)).max(0.01);
        self.zoom = if was_fitted { self.min_zoom() } else { self.within_limits(self.zoom) };
        // A thin board opens at its start.
        self.centre_on(if was_whole { [0.0; 2] } else { self.centre });
    }

    /// The side of a cell in CSS pixels.
    pub fn cell(&self) -> f64 {
        self.zoom * self.cell_of_whole()
    }

    /// The side of a cell when the whole board just fits.
    fn cell_of_whole(&self) -> f64 {
        (self.stage[0] / self.board[0]).min(self.stage[1] / self.board[1])
    }

    /// 1, unless the whole board would be too thin to see.
    pub fn min_zoom(&self) -> f64 {
        let thickness = self.cell_of_whole() * self.board[0].min(self.board[1]);
        let wanted = THICK_ENOUGH.min(self.stage[0]).min(self.stage[1]);
        if thickness < TOO_THIN { (wanted / thickness).max(1.0) } else { 1.0 }
    }

    fn within_limits(&self, zoom: f64) -> f64 {
        zoom.min(self.max_zoom()).max(self.min_zoom())
    }

    /// How many times larger the board is than when it fits.
    pub fn zoom(&self) -> f64 {
        self.zoom
    }

    /// The zoom at which only a few cells are in view.
    pub fn max_zoom(&self) -> f64 {
        let largest = (self.stage[0].min(self.stage[1]) / FEWEST_CELLS).max(LARGE_CELL);
        (largest / self.cell_of_whole()).max(1.0)
    }

    /// The point of the board under a point of the stage; it may be off the board.
    pub fn to_board(&self, at: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| self.centre[axis] + (at[axis] - self.stage[axis] / 2.0) / self.cell())
    }

    /// The point of the stage over a point of the board.
    pub fn to_stage(&self, at: Point) -> [f64; 2] {
        [0, 1].map(|axis| self.stage[axis] / 2.0 + (at[axis] - self.centre[axis]) * self.cell())
    }

    /// Zooms by `factor`, keeping still the point of the stage `at`.
    pub fn zoom_at(&mut self, factor: f64, at: [f64; 2]) {
        let before = self.to_board(at);
        self.zoom = self.within_limits(self.zoom * factor);
        let after = self.to_board(at);
        self.pan([0, 1].map(|axis| (after[axis] - before[axis]) * self.cell()));
    }

    /// The point of the board at the middle of the stage.
    pub fn centre(&self) -> Point {
        self.centre
    }

    /// Drags the board by some CSS pixels.
    pub fn pan(&mut self, by: [f64; 2]) {
        self.centre_on([0, 1].map(|axis| self.centre[axis] - by[axis] / self.cell()));
    }

    /// The board always covers the place that it has when it fits, and need cover no more. So a
    /// zoom can hold any point of it still, even one near the rim.
    pub fn centre_on(&mut self, point: Point) {
        self.centre = [0, 1].map(|axis| {
            let fitted_cell = self.cell_of_whole() * self.min_zoom();
            let covered = self.stage[axis].min(self.board[axis] * fitted_cell);
            let margin = (covered / self.cell()).min(self.board[axis]) / 2.0;
            point[axis].max(margin).min(self.board[axis] - margin)
        });
    }

    /// Whether the middle of a cell is in view.
    pub fn shows(&self, row: usize, col: usize) -> bool {
        let (first, last) = (self.to_board([0.0; 2]), self.to_board(self.stage));
        let middle = cell_middle(row, col);
        (0..2).all(|axis| first[axis] <= middle[axis] && middle[axis] <= last[axis])
    }

    /// Pans just enough to bring a cell into view.
    pub fn reveal(&mut self, row: usize, col: usize) {
        let (first, last) = (self.to_board([0.0; 2]), self.to_board(self.stage));
        let cell = [col as f64, row as f64];
        let hidden = |axis: usize| {
            (first[axis] - cell[axis]).max(0.0) - (cell[axis] + 1.0 - last[axis]).max(0.0)
        };
        self.pan([0, 1].map(|axis| hidden(axis) * self.cell()));
    }

    /// Along each axis, the first of the stage's device pixels that the board covers, and how many.
    /// They are whole, or the browser would blur the canvas to fit.
    fn covered(&self) -> [[f64; 2]; 2] {
        let (first, scale) = (self.to_board([0.0; 2]), self.cell() * self.density);
        [0, 1].map(|axis| {
            let pixels = (self.stage[axis] * self.density).round();
            let [start, end] = [0.0, self.board[axis]]
                .map(|along| ((along - first[axis]) * scale).max(0.0).min(pixels));
            [start.round(), (end - start).round().max(1.0)]
        })
    }

    /// What the canvas shows. It covers only the part of the stage that the board does.
    pub fn frame(&self) -> Frame {
        let size = self.covered().map(|[_, pixels]| pixels as usize);
        let origin = self.to_board([0.0; 2]).map(|along| along.max(0.0));
        Frame { size, origin, cell: self.cell(), density: self.density }
    }

    /// The canvas's left, top, width and height, as fractions of the stage's.
    pub fn place(&self) -> [f64; 4] {
        let [[left, width], [top, height]] = self.covered();
        let [across, down] = self.stage.map(|side| side * self.density);
        [left / across, top / down, width / across, height / down]
    }
}
