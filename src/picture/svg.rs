//! Writes a scene as SVG.

use super::outlines::Outlines;
use super::scene::UNITS;
use super::{Pen, Scene, Shape};
use crate::decimal::push_decimal;
use crate::memory::{OutOfMemory, Text};
use crate::prelude::*;
use crate::{Board, Cell, Error};
use core::fmt::{self, Write};

/// The whole of `scene`. `label` must need no escaping.
pub fn write(scene: &Scene, label: &str) -> Result<String, Error> {
    let outlines = Outlines::of(scene)?;
    document(scene, &format!(r#" role="img" aria-label="{label}""#), |svg| {
        // The fill is measured in halves of a square.
        let half = scene.frame.cell * UNITS / (2 * scene.cuts) as f64;
        write!(svg, r#"<g transform="scale({half:.3})">"#)?;
        write_fill(svg, outlines)?;
        if let Some(pen) = scene.ruling {
            start_line(svg, pen, UNITS / half)?;
            write_grid_lines(svg, scene.board)?;
            svg.write_str(r#""/>"#)?;
        }
        if let Some(pen) = scene.hatching {
            start_line(svg, pen, UNITS / half)?;
            write_strokes(svg, scene.board)?;
            svg.write_str(r#""/>"#)?;
        }
        svg.write_str("</g>")
    })
}

/// The shapes alone, to go over the raster's pixels.
#[cfg(feature = "png")]
pub fn write_shapes(scene: &Scene) -> Result<String, Error> {
    document(scene, "", |_| Ok(()))
}

fn document(
    scene: &Scene,
    attributes: &str,
    under_shapes: impl FnOnce(&mut Text) -> fmt::Result,
) -> Result<String, Error> {
    let [width, height] = scene.frame.size;
    let [across, down] = [scene.board.cols(), scene.board.rows()]
        .map(|cells| (cells as f64 * scene.frame.cell * UNITS).round());
    let mut svg = Text::default();
    let write_all = || {
        write!(
            svg,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {across} {down}\" \
             width=\"{width}\" height=\"{height}\"{attributes}><g fill=\"none\" stroke-linecap=\"round\" \
             stroke-linejoin=\"round\" font-family=\"sans-serif\" font-weight=\"600\" \
             text-anchor=\"middle\">"
        )?;
        under_shapes(&mut svg)?;
        scene.shapes.iter().try_for_each(|shape| write_shape(&mut svg, shape))?;
        svg.write_str("</g></svg>")
    };
    write_all().or(Err(OutOfMemory))?;
    Ok(svg.0)
}

fn write_shape(svg: &mut Text, shape: &Shape) -> fmt::Result {
    match shape {
        Shape::Line { path, pen } => {
            start_line(svg, *pen, UNITS)?;
            write!(svg, r#"{path}"/>"#)
        }
        Shape::Text { number, x, y, size, colour } => {
            write!(
                svg,
                r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}">{number}</text>"#
            )
        }
    }
}

/// Writes a path's tag, up to where its data goes. `units` is how many there are to a CSS pixel.
fn start_line(svg: &mut Text, pen: Pen, units: f64) -> fmt::Result {
    write!(svg, r#"<path stroke="{}" stroke-width="{:.2}""#, pen.colour, pen.width * units)?;
    if pen.opacity < 1.0 {
        write!(svg, r#" stroke-opacity="{:.2}""#, pen.opacity)?;
    }
    svg.write_str(r#" d=""#)
}

/// The commonest colour is the background, and each of the others is one path over it.
fn write_fill(svg: &mut Text, mut outlines: Outlines) -> fmt::Result {
    let ([width, height], colours) = (outlines.size(), outlines.colours_by_area());
    write!(svg, r#"<path fill="{}" d="M0 0H{width}V{height}H0z"/>"#, colours[0])?;
    for &colour in &colours[1..] {
        write!(svg, r#"<path fill="{colour}" d=""#)?;
        let mut path = Path::new(svg);
        outlines.trace(colour, &mut |corner, is_first| {
            if is_first { path.move_to(corner) } else { path.line_to(corner) }
        })?;
        svg.write_str(r#""/>"#)?;
    }
    Ok(())
}

/// Writes the grid lines, in halves of a cell.
fn write_grid_lines(svg: &mut Text, board: &Board) -> fmt::Result {
    let (width, height) = (2 * board.cols(), 2 * board.rows());
    (1..board.cols()).try_for_each(|col| write!(svg, "M{} 0v{height}", 2 * col))?;
    (1..board.rows()).try_for_each(|row| write!(svg, "M0 {}h{width}", 2 * row))
}

/// Writes every stroke, in halves of a cell. Strokes that continue each other are one line.
fn write_strokes(svg: &mut Text, board: &Board) -> fmt::Result {
    let mut path = Path::new(svg);
    for (row, col) in board.places() {
        let cell = board.row(row)[col];
        let (row, col) = (row as i32, col as i32);
        // Each line is drawn downwards, from the corner where it starts.
        let (x, rightwards) = match cell {
            Cell::Blank => continue,
            Cell::Rising => (col + 1, -1),
            Cell::Falling => (col, 1),
        };
        let continues = |steps: &i32| {
            board.get((row + steps) as usize, (col + steps * rightwards) as usize) == Some(cell)
        };
        if !continues(&-1) {
            let length = (0..).take_while(continues).count() as i32;
            path.move_to([2 * x, 2 * row])?;
            path.line_to([2 * (x + length * rightwards), 2 * (row + length)])?;
        }
    }
    Ok(())
}

/// Path data, with each point measured from the one before, which keeps the numbers short.
struct Path<'a> {
    svg: &'a mut Text,
    at: [i32; 2],
    /// The last point, as it is written.
    numbers: String,
}

impl<'a> Path<'a> {
    fn new(svg: &'a mut Text) -> Self {
        Self { svg, at: [0, 0], numbers: String::new() }
    }

    fn move_to(&mut self, point: [i32; 2]) -> fmt::Result {
        self.svg.write_char('m')?;
        self.line_to(point)
    }

    /// After a move, each further pair of numbers is a line.
    fn line_to(&mut self, point: [i32; 2]) -> fmt::Result {
        // A large board has half a million of these numbers, and `write!` is slow.
        self.numbers.clear();
        for step in [point[0] - self.at[0], point[1] - self.at[1]] {
            self.numbers.push(if step < 0 { '-' } else { ' ' });
            push_decimal(&mut self.numbers, step.unsigned_abs() as usize);
        }
        self.at = point;
        let is_after_move = self.svg.0.ends_with('m');
        self.svg.write_str(if is_after_move {
            self.numbers.trim_ascii_start()
        } else {
            &self.numbers
        })
    }
}
