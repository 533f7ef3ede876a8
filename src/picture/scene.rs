//! A figure as shapes and text over a fill. It is made once, and canvas, SVG and PNG only draw it.

use super::{Rgb, Theme};
use crate::decimal::push_decimal;
use crate::prelude::*;
use crate::{Board, Side};
use core::ops::Range;

/// `[x, y]` in cells.
pub type Point = [f64; 2];

/// Shapes are measured in whole units, this many to a CSS pixel, since formatting a float would
/// add a fifth to the embed.
pub const UNITS: f64 = 16.0;

/// Canvases draw many short paths faster than one long one.
const LONG_PATH: usize = 100;

/// The part of a board that a picture shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Frame {
    /// Its width and height in device pixels.
    pub size: [usize; 2],
    /// The point of the board at its top left corner.
    pub origin: Point,
    /// The side of a cell in CSS pixels.
    pub cell: f64,
    /// Device pixels to a CSS pixel.
    pub density: f64,
}

/// How a line is drawn. Its ends and bends are round.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize))]
#[cfg_attr(feature = "full", derive(tsify::Tsify))]
pub struct Pen {
    /// In CSS pixels.
    pub width: f64,
    pub colour: Rgb,
    pub opacity: f64,
}

impl Pen {
    pub fn new(width: f64, colour: Rgb) -> Self {
        Self { width, colour, opacity: 1.0 }
    }

    pub fn faded(self, opacity: f64) -> Self {
        Self { opacity, ..self }
    }
}

/// Something drawn over the fill, in sixteenths of a CSS pixel.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize), serde(untagged))]
#[cfg_attr(feature = "full", derive(tsify::Tsify))]
pub enum Shape {
    /// `path` is SVG's path data.
    Line { path: String, pen: Pen },
    /// A number, with the middle of its baseline at `x` and `y`.
    Text { number: u32, x: i32, y: i32, size: i32, colour: Rgb },
}

/// Adds, for some columns of one row of squares, the colours of each one's four triangles.
type Colours<'a> = Box<dyn Fn(usize, &[usize], &mut Vec<[Rgb; 4]>) + 'a>;

pub struct Scene<'a> {
    pub board: &'a Board,
    pub theme: &'a Theme,
    pub frame: Frame,
    /// How many squares of the fill a cell has along a side.
    pub cuts: usize,
    pub(super) colours: Colours<'a>,
    /// Draws every stroke as part of the fill, where there are too many for shapes.
    pub hatching: Option<Pen>,
    /// Draws the grid lines as part of the fill, likewise.
    pub ruling: Option<Pen>,
    pub shapes: Vec<Shape>,
    pub has_grid_lines: bool,
    /// Line art has no fill to show the regions, so its strokes never fade.
    pub is_line_art: bool,
}

impl<'a> Scene<'a> {
    /// Bare paper.
    pub fn new(board: &'a Board, theme: &'a Theme, frame: Frame) -> Self {
        let colours: Colours = Box::new(|_, cols, out| out.resize(cols.len(), [theme.paper; 4]));
        Self {
            board,
            theme,
            frame,
            cuts: 1,
            colours,
            hatching: None,
            ruling: None,
            shapes: Vec::new(),
            has_grid_lines: true,
            is_line_art: false,
        }
    }

    /// Colours every square. `of_row` gives, for a row of them, the colours of a column's top,
    /// right, bottom and left triangles. It is asked only about squares that get a pixel.
    pub fn fill<Row: Fn(usize) -> [Rgb; 4]>(
        &mut self,
        cuts: usize,
        of_row: impl Fn(usize) -> Row + 'a,
    ) {
        self.cuts = cuts;
        self.colours = Box::new(move |row, cols, out| {
            let colours = of_row(row);
            out.extend(cols.iter().map(|&col| colours(col)));
        });
    }

    /// Pales the fill, but for the triangles whose middles `keep` holds.
    pub fn pale_except(&mut self, keep: impl Fn(Point) -> bool + 'a) {
        let plain = core::mem::replace(&mut self.colours, Box::new(|_, _, _| {}));
        let (cuts, paper) = (self.cuts as f64, self.theme.paper);
        self.colours = Box::new(move |row, cols, out| {
            plain(row, cols, out);
            for (colours, &col) in out.iter_mut().zip(cols) {
                for (colour, side) in colours.iter_mut().zip(Side::ALL) {
                    let [x, y] = [[0.5, 0.2], [0.8, 0.5], [0.5, 0.8], [0.2, 0.5]][side as usize];
                    if !keep([(col as f64 + x) / cuts, (row as f64 + y) / cuts]) {
                        *colour = colour.toward(paper, 0.7);
                    }
                }
            }
        });
    }

    /// The columns and rows of the squares in view, where a cell has `cuts` of them along a side.
    pub fn in_view(&self, cuts: usize) -> [Range<usize>; 2] {
        let Frame { size, origin, cell, density } = self.frame;
        [0, 1].map(|axis| {
            let end = origin[axis] + size[axis] as f64 / (cell * density);
            let cells = [self.board.cols(), self.board.rows()][axis];
            // A little more, since a stroke's round end reaches into the next cell.
            (origin[axis] - 0.1) as usize * cuts..((end + 1.1) as usize).min(cells) * cuts
        })
    }

    fn in_units(&self, point: Point) -> [i32; 2] {
        let Frame { origin, cell, .. } = self.frame;
        [0, 1].map(|axis| ((point[axis] - origin[axis]) * cell * UNITS + 0.5) as i32)
    }

    /// A line through `points`; a dot if there is one.
    pub fn line(&mut self, points: &[Point], pen: Pen) {
        let mut path = match self.shapes.pop() {
            Some(Shape::Line { path, pen: last }) if last == pen && path.len() < LONG_PATH => path,
            other => {
                self.shapes.extend(other);
                String::new()
            }
        };
        path.push('M');
        for &point in points {
            for units in self.in_units(point) {
                if units < 0 {
                    path.push('-');
                }
                push_decimal(&mut path, units.unsigned_abs() as usize);
                path.push(' ');
            }
        }
        path.pop();
        // A canvas need not draw a line of no length.
        path.push_str(if points.len() == 1 { "h1" } else { "" });
        self.shapes.push(Shape::Line { path, pen });
    }

    /// Lines with a halo of paper, so that they show on any colour.
    pub fn haloed(&mut self, lines: &[[Point; 2]], pen: Pen) {
        for pen in [Pen::new(pen.width + 2.5, self.theme.paper), pen] {
            lines.iter().for_each(|ends| self.line(ends, pen));
        }
    }

    /// A closed line with a halo.
    pub fn outline(&mut self, points: &[Point], pen: Pen) {
        let side = |index: usize| [points[index], points[(index + 1) % points.len()]];
        self.haloed(&(0..points.len()).map(side).collect::<Vec<_>>(), pen);
    }

    /// Writes a number, `size` CSS pixels high, so that it can be read on `ground`.
    pub fn text(&mut self, at: Point, size: f64, number: u32, ground: Rgb) {
        let ([x, y], size) = (self.in_units(at), (size * UNITS) as i32);
        // Digits stand about 0.7 of the font's size above the baseline.
        let (y, colour) = (y + size * 35 / 100, self.theme.text_on(ground));
        self.shapes.push(Shape::Text { number, x, y, size, colour });
    }

    /// Writes a number on a disc or a pill of `ground`, moved in from the rim if it would be cut off.
    pub fn badge(&mut self, [x, y]: Point, size: f64, number: u32, ground: Rgb) {
        let height = 1.35 * size;
        let half = (f64::from(number.max(1).ilog10()) * 0.3 * size + 0.1) / self.frame.cell;
        let radius = height / 2.0 / self.frame.cell;
        let x = x.min(self.board.cols() as f64 - half - radius).max(half + radius);
        let y = y.min(self.board.rows() as f64 - radius).max(radius);
        self.line(&[[x - half, y], [x + half, y]], Pen::new(height, ground));
        self.text([x, y], size, number, ground);
    }
}
