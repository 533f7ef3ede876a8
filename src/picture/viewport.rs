//! The part of a board that is in view on a *stage*: the box that the page has for it.

/// iOS refuses a canvas of more than 4096 × 4096 pixels, and some browsers one with a longer side
/// than this.
const MAX_PIXELS: f64 = 16_700_000.0;
const MAX_SIDE_PIXELS: f64 = 16_384.0;

/// Zooming in stops when this many cells span the stage's shorter side.
const FEWEST_CELLS: f64 = 3.0;
/// No cell need be larger than this, however thin the stage.
const LARGE_CELL: f64 = 48.0;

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

/// The part of the stage that the board covers, which is all that gets a canvas.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Frame {
    /// Its width and height in device pixels.
    pub size: [usize; 2],
    /// Its left, top, width and height, as fractions of the stage's.
    pub place: [f64; 4],
    /// The point of the board at its top left corner.
    pub origin: [f64; 2],
    /// The side of a cell in CSS pixels.
    pub cell: f64,
    /// Device pixels to a CSS pixel.
    pub density: f64,
}

impl Viewport {
    /// The whole of a board, on a stage that has a pixel for each cell.
    pub fn new(rows: usize, cols: usize) -> Self {
        let board = [cols as f64, rows as f64];
        Self { board, stage: board, density: 1.0, zoom: 1.0, centre: board.map(|side| side / 2.0) }
    }

    /// The whole of a board at the size for a picture file: 1024 pixels or more along its longer
    /// side where that suits, and never more than 4096.
    pub fn for_export(rows: usize, cols: usize) -> Self {
        let side = rows.max(cols);
        let cell = (1024 / side).clamp(8, 256).min(4096 / side);
        let density = if cell >= 32 { 2.0 } else { 1.0 };
        let stage = [cols, rows].map(|cells| (cells * cell) as f64 / density);
        Self { stage, density, ..Self::new(rows, cols) }
    }

    /// Shows another board. The view is kept if it has the same size.
    pub fn show(&mut self, rows: usize, cols: usize) {
        if self.board != [cols as f64, rows as f64] {
            *self = Self { stage: self.stage, density: self.density, ..Self::new(rows, cols) };
        }
    }

    /// Takes the stage's size. The density is lowered if a canvas would be too large.
    pub fn resize(&mut self, stage: [f64; 2], density: f64) {
        self.stage = stage.map(|side| side.max(1.0));
        let [width, height] = self.stage;
        // Rounding may add a pixel to each side.
        let most = (MAX_PIXELS / (width * height)).sqrt() - 1.0 / width.min(height).max(64.0);
        self.density = density.min(most).min(MAX_SIDE_PIXELS / width.max(height)).max(0.01);
        self.zoom_at(1.0, [0.0; 2]);
    }

    /// The side of a cell in CSS pixels.
    pub fn cell(&self) -> f64 {
        self.zoom * (self.stage[0] / self.board[0]).min(self.stage[1] / self.board[1])
    }

    /// How many times larger the board is than when it fits.
    pub fn zoom(&self) -> f64 {
        self.zoom
    }

    /// The zoom at which only a few cells are in view.
    pub fn max_zoom(&self) -> f64 {
        let largest = (self.stage[0].min(self.stage[1]) / FEWEST_CELLS).max(LARGE_CELL);
        (largest / (self.cell() / self.zoom)).max(1.0)
    }

    /// The point of the board under a point of the stage; it may be off the board.
    pub fn to_board(&self, at: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| self.centre[axis] + (at[axis] - self.stage[axis] / 2.0) / self.cell())
    }

    /// Zooms by `factor`, keeping still the point of the stage `at`.
    pub fn zoom_at(&mut self, factor: f64, at: [f64; 2]) {
        let before = self.to_board(at);
        self.zoom = (self.zoom * factor).min(self.max_zoom()).max(1.0);
        let after = self.to_board(at);
        self.pan([0, 1].map(|axis| (after[axis] - before[axis]) * self.cell()));
    }

    /// Drags the board by some CSS pixels, as far as its edges allow.
    pub fn pan(&mut self, by: [f64; 2]) {
        for axis in [0, 1] {
            let margin = (self.stage[axis] / self.cell()).min(self.board[axis]) / 2.0;
            let centre = self.centre[axis] - by[axis] / self.cell();
            self.centre[axis] = centre.max(margin).min(self.board[axis] - margin);
        }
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

    /// Where the canvas goes, and what it shows.
    pub fn frame(&self) -> Frame {
        let mut frame = Frame { cell: self.cell(), density: self.density, ..Frame::default() };
        for axis in [0, 1] {
            let length = (self.board[axis] * frame.cell).min(self.stage[axis]);
            frame.size[axis] = (length * self.density).round().max(1.0) as usize;
            frame.origin[axis] = self.centre[axis] - length / frame.cell / 2.0;
            // Whole device pixels, or the browser would blur the canvas to fit.
            let pixels = self.stage[axis] * self.density;
            frame.place[axis] =
                ((pixels - frame.size[axis] as f64) / 2.0).round().max(0.0) / pixels;
            frame.place[axis + 2] = frame.size[axis] as f64 / pixels;
        }
        frame
    }
}
