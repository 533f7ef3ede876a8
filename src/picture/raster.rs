//! A scene's fill as pixels. The cost goes by the pixels alone, whatever the board holds.
//!
//! The loops over pixels are written with indexes, since the embed is compiled not to inline iterators.

use super::theme::mix;
use super::{Frame, Pen, Rgb, Scene, has_stroke_at_corner};
use crate::prelude::*;
use core::ops::Range;

/// Pixels are handed over in strips of about this many, which stay in the processor's cache.
const STRIP: usize = 1 << 16;
/// Further from a stroke, in squares, than any ink reaches.
const FAR: f32 = 1e3;

/// Paints some `rows` of pixels. It gives `take` each strip's first row, and its pixels as red,
/// green, blue and alpha.
#[allow(clippy::needless_range_loop)]
pub fn paint(scene: &Scene, rows: Range<usize>, take: &mut dyn FnMut(usize, &[u8])) {
    let Frame { size: [width, _], origin, cell, density } = scene.frame;
    let (board, cuts, scale) = (scene.board, scene.cuts, cell * density);
    let locate = |axis: usize, pixel: usize| {
        let along = (origin[axis] + (pixel as f64 + 0.5) / scale) * cuts as f64;
        let square = (along as usize).min([board.cols(), board.rows()][axis] * cuts - 1);
        (square, (along - square as f64) as f32)
    };
    // By column of pixels: which of `cols` it is in, how far across that, and how far from its
    // nearer side. Then, for one row of squares: the colours of the top, bottom and nearer side
    // triangles, how far down the stroke is, and how far off the nearest corner with a stroke is.
    let mut wholes = vec![0_u32; 4 * width];
    let mut fractions = vec![0.0_f32; 4 * width];
    let [within, tops, bottoms, sides] = quarters(&mut wholes, width);
    let [acrosses, insets, strokes, corners] = quarters(&mut fractions, width);
    let mut cols = Vec::new();
    for x in 0..width {
        let (col, across) = locate(0, x);
        if cols.last() != Some(&col) {
            cols.push(col);
        }
        (within[x], acrosses[x], insets[x]) =
            (cols.len() as u32 - 1, across, across.min(1.0 - across));
    }

    let ruling = scene.ruling.map(|pen| Ruling::new(scene.frame, pen));
    let rows_in_strip = STRIP.div_ceil(width);
    let (mut strip, mut colours) = (vec![[0; 4]; rows_in_strip * width], Vec::new());
    let (mut last_row, mut last_line) = (usize::MAX, usize::MAX);
    for y in rows.clone() {
        let row_in_strip = (y - rows.start) % rows_in_strip;
        let (row, down) = locate(1, y);
        if core::mem::replace(&mut last_row, row) != row {
            colours.clear();
            (scene.colours)(row, &cols, &mut colours);
            for x in 0..width {
                let four = &colours[within[x] as usize];
                let side = if acrosses[x] < 0.5 { four[3] } else { four[1] };
                (tops[x], bottoms[x], sides[x]) = (four[0].0, four[2].0, side.0);
            }
            if scene.hatching.is_some() {
                let cells = board.row(row);
                for x in 0..width {
                    let cell = cells[cols[within[x] as usize]];
                    strokes[x] = [FAR, 1.0 - acrosses[x], acrosses[x]][cell as usize];
                }
            }
        }

        let (middles, inset) = if down < 0.5 { (&*tops, down) } else { (&*bottoms, 1.0 - down) };
        let (middles, pixels) = (&middles[..width], &mut strip[row_in_strip * width..][..width]);
        if let Some(pen) = scene.hatching {
            // A stroke's square end reaches into the four cells round its corner.
            let line = row + usize::from(down >= 0.5);
            if core::mem::replace(&mut last_line, line) != line {
                let (mut last, mut off) = (usize::MAX, FAR);
                for x in 0..width {
                    let corner = cols[within[x] as usize] + usize::from(acrosses[x] >= 0.5);
                    if core::mem::replace(&mut last, corner) != corner {
                        off = FAR * f32::from(!has_stroke_at_corner(board, line, corner));
                    }
                    corners[x] = off + insets[x];
                }
            }
            // A pixel's share of the ink, of 256, falls with its distance from the stroke.
            let most = 256.0 * pen.opacity as f32;
            let at_stroke = most * (pen.width * density / 2.0 + 0.5) as f32;
            let fall = most * (scale / core::f64::consts::SQRT_2) as f32;
            for x in 0..width {
                let (side, middle) = (sides[x], middles[x]);
                let off = lesser((down - strokes[x]).abs(), corners[x] + inset);
                let share = whole(at_stroke - fall * off, most);
                pixels[x] = pixel(mix(
                    Rgb(if insets[x] <= inset { side } else { middle }),
                    pen.colour,
                    share,
                ));
            }
        } else {
            for x in 0..width {
                let (side, middle) = (sides[x], middles[x]);
                pixels[x] = pixel(Rgb(if insets[x] <= inset { side } else { middle }));
            }
        }
        if let Some(ruling) = &ruling {
            ruling.draw(y, pixels);
        }
        if row_in_strip + 1 == rows_in_strip || y + 1 == rows.end {
            take(y - row_in_strip, strip[..(row_in_strip + 1) * width].as_flattened());
        }
    }
}

/// The grid lines, which touch few of the pixels.
struct Ruling {
    frame: Frame,
    pen: Pen,
    /// Each column of pixels that a line touches, and its share of the ink.
    columns: Vec<(usize, u32)>,
}

impl Ruling {
    fn new(frame: Frame, pen: Pen) -> Self {
        let mut ruling = Self { frame, pen, columns: Vec::new() };
        let shares = (0..frame.size[0]).map(|x| (x, ruling.share(0, x)));
        ruling.columns = shares.filter(|&(_, share)| share > 0).collect();
        ruling
    }

    /// The share of the ink, of 256, that a column or a row of pixels gets from the nearest line.
    fn share(&self, axis: usize, pixel: usize) -> u32 {
        let Frame { origin, cell, density, .. } = self.frame;
        let along = (origin[axis] + (pixel as f64 + 0.5) / (cell * density)).fract();
        let distance = along.min(1.0 - along) * cell * density;
        let covered = (self.pen.width * density / 2.0 + 0.5 - distance).clamp(0.0, 1.0);
        (256.0 * self.pen.opacity * covered) as u32
    }

    fn draw(&self, y: usize, pixels: &mut [[u8; 4]]) {
        let inked =
            |old, share| pixel(mix(Rgb(u32::from_be_bytes(old) >> 8), self.pen.colour, share));
        for &(x, share) in &self.columns {
            pixels[x] = inked(pixels[x], share);
        }
        let share = self.share(1, y);
        if share > 0 {
            for old in pixels {
                *old = inked(*old, share);
            }
        }
    }
}

#[inline(always)]
fn quarters<T>(list: &mut [T], len: usize) -> [&mut [T]; 4] {
    let (first, rest) = list.split_at_mut(len);
    let (second, rest) = rest.split_at_mut(len);
    let (third, rest) = rest.split_at_mut(len);
    [first, second, third, &mut rest[..len]]
}

#[inline(always)]
fn pixel(colour: Rgb) -> [u8; 4] {
    (colour.0 << 8 | 0xff).to_be_bytes()
}

/// Unlike `min`, this vectorises.
#[inline(always)]
fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// A number rounded to within 0 and `most`. Unlike a cast, this vectorises.
#[inline(always)]
fn whole(number: f32, most: f32) -> u32 {
    // From 2 to the 23rd on, a float's lowest bits count in ones.
    (lesser(if number > 0.0 { number } else { 0.0 }, most) + 8_388_608.0).to_bits() & 0x1ff
}
