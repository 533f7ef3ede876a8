//! The middle and the triangles of a cell, and outlines that pick such a piece out.

use super::{Pen, Point, Scene, square};
use crate::Side;
use crate::prelude::*;

/// An inner outline is this share of its piece's size.
const INNER_SIZE: f64 = 0.8;

pub fn cell_middle(row: usize, col: usize) -> Point {
    [col as f64 + 0.5, row as f64 + 0.5]
}

/// A triangle's two corners on the side of its cell, clockwise, and then the middle of the cell.
pub fn triangle(row: usize, col: usize, side: Side) -> [Point; 3] {
    let corners = square(row, col, 1.0);
    [corners[side as usize], corners[(side as usize + 1) % 4], cell_middle(row, col)]
}

/// The mean of some points.
pub fn centroid(points: &[Point]) -> Point {
    let (mut x, mut y) = (0.0, 0.0);
    for point in points {
        x += point[0];
        y += point[1];
    }
    [x / points.len() as f64, y / points.len() as f64]
}

impl Scene<'_> {
    /// Outlines a piece just inside its `corners`, which leaves the strokes in sight.
    pub fn inner_outline(&mut self, corners: &[Point], pen: Pen) {
        let [x, y] = centroid(corners);
        let mut inner: Vec<Point> = corners.to_vec();
        for point in &mut inner {
            *point = [x + INNER_SIZE * (point[0] - x), y + INNER_SIZE * (point[1] - y)];
        }
        self.outline(&inner, pen);
    }
}
