//! What pictures are made of: the regions' colours, the scene and its outlets.
//!
//! Points are `[x, y]` in cells, from the board's top left corner. Lengths on screen are in CSS
//! pixels; only the raster and the frame know the device's pixels.

mod colouring;
mod geometry;
mod grid;
mod outlines;
#[cfg(feature = "png")]
pub(crate) mod png;
pub(crate) mod raster;
mod scene;
pub(crate) mod svg;
mod theme;

pub use colouring::{COLOURS, Colouring};
pub(crate) use geometry::{cell_middle, centroid, triangle};
pub(crate) use grid::{has_stroke_at_corner, square, stroke_ends, stroke_width};
pub(crate) use scene::{Frame, Pen, Point, Scene, Shape};
pub use theme::{Rgb, Theme};
