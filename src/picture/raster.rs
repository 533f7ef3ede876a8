//! Pixels, and the two ways of painting them: flat triangles, and smooth lines on top.

use super::theme::{Pixel, mix};
use super::{Frame, Rgb};
use crate::{Board, Side};
use std::ops::Range;

/// A number to be written over the pixels by whoever has a font.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    /// Its middle, in device pixels.
    pub at: [f64; 2],
    /// The font's size, in device pixels.
    pub size: f64,
    /// The number.
    pub value: u32,
}

/// A picture of the part of a board that is in view. Painting costs by its pixels.
#[derive(Clone, Debug, Default)]
pub struct Raster {
    /// What it shows.
    pub frame: Frame,
    /// Red, green, blue and alpha, row by row.
    pub pixels: Vec<[u8; 4]>,
    /// The numbers that go on top.
    pub numbers: Vec<Number>,
}

impl Raster {
    /// Readies it for another picture, keeping its memory.
    pub fn reset(&mut self, frame: Frame) {
        self.frame = frame;
        self.pixels.resize(frame.size[0] * frame.size[1], [0; 4]);
        self.numbers.clear();
    }

    fn scale(&self) -> f64 {
        self.frame.cell * self.frame.density
    }

    fn to_pixels(&self, point: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| (point[axis] - self.frame.origin[axis]) * self.scale())
    }

    /// The columns and rows of the squares in view, where a cell has `cuts` of them along a side.
    pub(super) fn in_view(&self, board: &Board, cuts: usize) -> [Range<usize>; 2] {
        [0, 1].map(|axis| {
            let (start, cells) = (self.frame.origin[axis], [board.cols(), board.rows()][axis]);
            let end = start + self.frame.size[axis] as f64 / self.scale();
            // A little more, since a stroke's round end reaches into the next cell.
            let range = ((start - 0.1) as usize)..((end + 1.1) as usize).min(cells);
            range.start * cuts..range.end * cuts
        })
    }

    /// Paints every pixel. `of_row` gives, for a row of squares, the colour of each triangle by
    /// its column and side. A cell has `cuts` squares along a side.
    pub(super) fn fill<Row: Fn(usize, Side) -> Pixel>(
        &mut self,
        board: &Board,
        cuts: usize,
        of_row: impl Fn(usize) -> Row,
    ) {
        let (origin, scale, [width, _]) = (self.frame.origin, self.scale(), self.frame.size);
        let locate = |axis: usize, pixel: usize| {
            let along = (origin[axis] + (pixel as f64 + 0.5) / scale) * cuts as f64;
            let square = (along as usize).min([board.cols(), board.rows()][axis] * cuts - 1);
            (square, along - square as f64)
        };
        let columns: Vec<_> = (0..width).map(|x| locate(0, x)).collect();
        let is_large = scale > 12.0 * cuts as f64;
        for (y, line) in self.pixels.chunks_mut(width).enumerate() {
            let (row, down) = locate(1, y);
            let colour = of_row(row);
            // A row of pixels crosses each square's left triangle, then its top or bottom, then its right.
            let (middle, inset) =
                if down < 0.5 { (Side::Top, down) } else { (Side::Bottom, 1.0 - down) };
            let sides = [Side::Left, middle, Side::Right];
            let side = |across| usize::from(across > inset) + usize::from(across > 1.0 - inset);
            let (mut last, mut colours) = (usize::MAX, [[0; 4]; 3]);
            for (pixel, &(col, across)) in line.iter_mut().zip(&columns) {
                if is_large && col != last {
                    (last, colours) = (col, sides.map(|side| colour(col, side)));
                }
                *pixel =
                    if is_large { colours[side(across)] } else { colour(col, sides[side(across)]) };
            }
        }
    }

    /// Draws a line with round ends, `width` CSS pixels wide.
    pub(super) fn line(&mut self, ends: [[f64; 2]; 2], width: f64, colour: Rgb, opacity: f64) {
        let ([x0, y0], [x1, y1]) = (self.to_pixels(ends[0]), self.to_pixels(ends[1]));
        let (dx, dy) = (x1 - x0, y1 - y0);
        let per_length = 1.0 / (dx * dx + dy * dy + 1e-9);
        let reach = width * self.frame.density / 2.0 + 0.5;
        let ([columns, rows], colour) = (self.frame.size, colour.pixel());
        let pixel_at = |along: f64| (along + 0.5) as i32;
        let bounds = |a: f64, b: f64, len: usize| {
            let (low, high) = if a < b { (a, b) } else { (b, a) };
            (pixel_at(low - reach).max(0), pixel_at(high + reach).min(len as i32))
        };
        let ((left, right), (top, bottom)) = (bounds(x0, x1, columns), bounds(y0, y1, rows));
        // How far the line reaches to either side along a row of pixels, and how its middle moves.
        let (spread, slope) =
            if dy == 0.0 { (1e9, 0.0) } else { (reach / (per_length.sqrt() * dy.abs()), dx / dy) };

        for y in top..bottom {
            let down = f64::from(y) + 0.5 - y0;
            let middle = x0 + down * slope;
            for x in left.max(pixel_at(middle - spread))..right.min(pixel_at(middle + spread)) {
                let across = f64::from(x) + 0.5 - x0;
                let along = ((across * dx + down * dy) * per_length).clamp(0.0, 1.0);
                let (off_x, off_y) = (across - along * dx, down - along * dy);
                let cover = (reach - (off_x * off_x + off_y * off_y).sqrt()).clamp(0.0, 1.0);
                let pixel = &mut self.pixels[y as usize * columns + x as usize];
                *pixel = mix(*pixel, colour, cover * opacity);
            }
        }
    }

    pub(super) fn dot(&mut self, at: [f64; 2], width: f64, colour: Rgb, opacity: f64) {
        self.line([at, at], width, colour, opacity);
    }

    /// Draws a closed outline with a halo of `ground`, so that it shows on any colour.
    pub(super) fn outline(&mut self, points: &[[f64; 2]], width: f64, colour: Rgb, ground: Rgb) {
        for (width, colour) in [(width + 2.5, ground), (width, colour)] {
            for (index, &point) in points.iter().enumerate() {
                self.line([point, points[(index + 1) % points.len()]], width, colour, 1.0);
            }
        }
    }

    pub(super) fn write(&mut self, at: [f64; 2], size: f64, value: u32) {
        self.numbers.push(Number {
            at: self.to_pixels(at),
            size: size * self.frame.density,
            value,
        });
    }
}
