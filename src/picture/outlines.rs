//! Traces the outlines of a scene's fill, one colour at a time.
//!
//! Every square of the fill is four triangles, and each triangle has three edges that run clockwise
//! round it. An outline is a loop of the edges that have another colour on their other side.
//!
//! ```text
//! +---outer--->+
//!  ^          /
//! outward  inward      Points are measured in halves of a square.
//!      \   v
//!        +
//! ```

use super::{Rgb, Scene};
use crate::prelude::*;
use crate::{Error, memory};
use core::fmt;

/// The corners of a square, clockwise from the top left.
const CORNERS: [[i32; 2]; 4] = [[0, 0], [2, 0], [2, 2], [0, 2]];

const OUTER: usize = 0;
const INWARD: usize = 1;
const OUTWARD: usize = 2;

#[derive(Clone, Copy, PartialEq)]
struct Edge {
    /// `4 * (row * cols + col) + side`.
    triangle: usize,
    kind: usize,
}

impl Edge {
    /// The edge of the same triangle that starts where this one ends.
    fn next(self) -> Self {
        Self { kind: (self.kind + 1) % 3, ..self }
    }
}

pub struct Outlines {
    rows: usize,
    cols: usize,
    /// By triangle.
    colours: Vec<Rgb>,
    /// By triangle and kind, whether an edge is in an outline that has been traced.
    traced: Vec<[bool; 3]>,
}

impl Outlines {
    pub fn of(scene: &Scene) -> Result<Self, Error> {
        let [cols, rows] = scene.in_view(scene.cuts).map(|range| range.end);
        let mut colours = memory::with_capacity(4 * rows * cols)?;
        let (every_col, mut of_row) = (Vec::from_iter(0..cols), Vec::new());
        for row in 0..rows {
            of_row.clear();
            (scene.colours)(row, &every_col, &mut of_row);
            colours.extend(of_row.as_flattened());
        }
        Ok(Self { rows, cols, traced: memory::filled([false; 3], colours.len())?, colours })
    }

    pub fn size(&self) -> [usize; 2] {
        [2 * self.cols, 2 * self.rows]
    }

    /// Every colour, with the one that covers most first.
    pub fn colours_by_area(&self) -> Vec<Rgb> {
        let mut areas: Vec<(Rgb, usize)> = Vec::new();
        for run in self.colours.chunk_by(|a, b| a == b) {
            match areas.iter_mut().find(|(colour, _)| *colour == run[0]) {
                Some((_, area)) => *area += run.len(),
                None => areas.push((run[0], run.len())),
            }
        }
        areas.sort_by_key(|&(_, area)| core::cmp::Reverse(area));
        areas.into_iter().map(|(colour, _)| colour).collect()
    }

    /// Gives `visit` each corner of each outline of `colour`, and whether it is its outline's first.
    /// The outline of a hole runs the other way round, so a fill leaves it open.
    pub fn trace(
        &mut self,
        colour: Rgb,
        visit: &mut dyn FnMut([i32; 2], bool) -> fmt::Result,
    ) -> fmt::Result {
        for triangle in 0..self.colours.len() {
            if self.colours[triangle] != colour {
                continue;
            }
            for kind in [OUTER, INWARD, OUTWARD] {
                let edge = Edge { triangle, kind };
                if !self.traced[triangle][kind] && self.twin_of_same_colour(edge).is_none() {
                    self.trace_loop(edge, visit)?;
                }
            }
        }
        Ok(())
    }

    fn trace_loop(
        &mut self,
        first: Edge,
        visit: &mut dyn FnMut([i32; 2], bool) -> fmt::Result,
    ) -> fmt::Result {
        let (mut edge, mut last_step) = (first, None);
        while !core::mem::replace(&mut self.traced[edge.triangle][edge.kind], true) {
            let (start, end) = (self.start_of(edge), self.start_of(edge.next()));
            let step = Some([end[0] - start[0], end[1] - start[1]]);
            if step != last_step {
                visit(start, edge == first)?;
            }
            last_step = step;
            // Turn about the end of this edge, through this colour, to the outline's next edge.
            edge = edge.next();
            while let Some(twin) = self.twin_of_same_colour(edge) {
                edge = twin.next();
            }
        }
        Ok(())
    }

    fn start_of(&self, Edge { triangle, kind }: Edge) -> [i32; 2] {
        let (square, side) = (triangle / 4, triangle % 4);
        let [x, y] = match kind {
            OUTER => CORNERS[side],
            INWARD => CORNERS[(side + 1) % 4],
            _ => [1, 1],
        };
        [2 * (square % self.cols) as i32 + x, 2 * (square / self.cols) as i32 + y]
    }

    /// The same line as an edge of the triangle on its other side, if that has the same colour.
    fn twin_of_same_colour(&self, Edge { triangle, kind }: Edge) -> Option<Edge> {
        let (square, side) = (triangle / 4, triangle % 4);
        let twin = match kind {
            OUTER => {
                Edge { triangle: 4 * self.square_beyond(square, side)? + (side + 2) % 4, kind }
            }
            INWARD => Edge { triangle: 4 * square + (side + 1) % 4, kind: OUTWARD },
            _ => Edge { triangle: 4 * square + (side + 3) % 4, kind: INWARD },
        };
        (self.colours[twin.triangle] == self.colours[triangle]).then_some(twin)
    }

    fn square_beyond(&self, square: usize, side: usize) -> Option<usize> {
        let (row, col) = (square / self.cols, square % self.cols);
        match side {
            0 => (row > 0).then(|| square - self.cols),
            1 => (col + 1 < self.cols).then(|| square + 1),
            2 => (row + 1 < self.rows).then(|| square + self.cols),
            _ => (col > 0).then(|| square - 1),
        }
    }
}
