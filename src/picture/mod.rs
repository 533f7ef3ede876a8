//! Pictures of boards: the regions' colours, the part in view, pixels and SVG.
//!
//! Points are `[x, y]` in cells, from the board's top left corner. Lengths on screen are in CSS
//! pixels; only [`Raster`] and [`Frame`] know the device's pixels.

mod board;
mod colouring;
mod corners;
mod lesson;
mod numbers;
mod raster;
mod svg;
mod theme;
mod viewport;

pub use board::Look;
pub use colouring::{COLOURS, Colouring};
pub use raster::{Number, Raster};
pub use svg::to_svg;
pub use theme::{Rgb, Theme};
pub use viewport::{Frame, Viewport};
