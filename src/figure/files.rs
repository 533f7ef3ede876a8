//! A figure as a picture file. SVG and PNG have one layout, in which all that was asked for shows.

use super::Figure;
use super::draw::Pointing;
use super::numbers::SMALLEST_NUMBERED;
use crate::lesson::{Lesson, check_side};
use crate::picture::{Frame, Scene, Theme, svg};
use crate::prelude::*;
use crate::{Error, ErrorKind, Message, memory};

/// A larger board would make an SVG of many megabytes.
const MAX_SVG_SIDE: usize = 500;
/// The longer side of a PNG, at the most.
#[cfg(any(feature = "png", feature = "wasm"))]
const MAX_PIXELS: usize = 4096;
/// The longer side of a picture of a small board, in CSS pixels.
const USUAL_SIZE: usize = 480;
/// A cell that has room for a lesson's labels, and a cell that shows its stroke.
const LESSON_CELL: f64 = 72.0;
const PLAIN_CELL: f64 = 8.0;

impl Figure {
    /// An SVG picture of a board up to 500×500, `size` pixels along its longer side or else a size
    /// that suits it.
    pub fn to_svg(&self, theme: &Theme, size: Option<usize>) -> Result<String, Error> {
        check_side(self.board(), MAX_SVG_SIDE, "option-too-large-for-svg")?;
        let frame = self.layout(size, 1.0)?;
        let (rows, cols, count) =
            (self.board().rows(), self.board().cols(), self.regions().count());
        let mut label = format!("A {rows} by {cols} board");
        if !self.hides_count() {
            label += &format!(" with {count} region{}", if count == 1 { "" } else { "s" });
        }
        svg::write(&self.whole_scene(frame, &self.palette(theme))?, &label)
    }

    /// A PNG picture, at most 4096 pixels along its longer side.
    #[cfg(feature = "png")]
    pub fn to_png(&self, theme: &Theme) -> Result<Vec<u8>, Error> {
        let frame = self.pixel_frame(None)?;
        crate::picture::png::write(&self.whole_scene(frame, &self.palette(theme))?)
    }

    /// The scene of a picture file, unless there is too little memory for its shapes.
    pub(crate) fn whole_scene<'a>(
        &'a self,
        frame: Frame,
        theme: &'a Theme,
    ) -> Result<Scene<'a>, Error> {
        memory::check_room(self.bytes_of_shapes(theme))?;
        Ok(self.scene(frame, theme, &Pointing::default()))
    }

    /// An upper bound. Shapes are many small strings, which cannot be refused one by one.
    fn bytes_of_shapes(&self, theme: &Theme) -> usize {
        const BADGE: usize = 500;
        const CELL_OF_PIECES: usize = 6000;
        const OUTLINE: usize = 1 << 20;
        let cells = self.board().cells().len();
        let numbers = if self.shows_numbers(theme) { self.regions().count() } else { 0 };
        let digits = if self.options.digits { cells } else { 0 };
        let pieces = if self.shows_pieces() { cells } else { 0 };
        let outlines = (self.options.mark.0.len() * OUTLINE).min(cells.saturating_mul(BADGE));
        (numbers + digits) * BADGE + pieces * CELL_OF_PIECES + outlines
    }

    /// The frame of a picture in pixels: twice the SVG's size, where that fits.
    #[cfg(any(feature = "png", feature = "wasm"))]
    pub(crate) fn pixel_frame(&self, size: Option<usize>) -> Result<Frame, Error> {
        if let Some(cell) = self.cell_for_text() {
            check_side(self.board(), MAX_PIXELS / cell as usize, "option-too-large-for-png")?;
        }
        let whole = self.layout(size, 2.0)?;
        let side = self.longer_side();
        if whole.size[0].max(whole.size[1]) <= MAX_PIXELS {
            return Ok(whole);
        }
        // Whole pixels to a cell, or equal cells would look unequal.
        let cell = MAX_PIXELS / side;
        let size = [self.board().cols() * cell, self.board().rows() * cell];
        let css_cell = whole.cell.min(cell as f64);
        Ok(Frame { size, cell: css_cell, density: cell as f64 / css_cell, ..whole })
    }

    /// The whole board, with cells no smaller than what is in them needs, scaled to `size`.
    fn layout(&self, size: Option<usize>, density: f64) -> Result<Frame, Error> {
        // A figure keeps no lesson on a board that is too large. Trying again gives the reason.
        if let (None, Some(method)) = (&self.lesson, self.options.lesson_method()) {
            Lesson::new(self.board(), method, self.options.switches())?;
        }
        if let Some(mark) = self.stray_mark() {
            return Err(Error::new(
                ErrorKind::Option,
                Message::new("option-stray-mark").with("mark", mark.text()),
            ));
        }
        let least = self.cell_for_text().unwrap_or(PLAIN_CELL);
        let least = if self.shows_pieces() { least.max(LESSON_CELL) } else { least };
        let side = self.longer_side() as f64;
        let cell = (size.unwrap_or(USUAL_SIZE) as f64 / side).max(least);
        let pixels = density * size.map_or(cell, |size| size as f64 / side);
        let size = [self.board().cols(), self.board().rows()]
            .map(|cells| (cells as f64 * pixels).round().max(1.0) as usize);
        Ok(Frame { size, origin: [0.0; 2], cell, density: pixels / cell })
    }

    /// The smallest cell that has room for the numbers and digits, if there are any.
    fn cell_for_text(&self) -> Option<f64> {
        if self.shows_numbers(&Theme::default()) {
            return Some(self.roomy_cell());
        }
        self.options.digits.then_some(SMALLEST_NUMBERED)
    }

    /// Whether the picture is of a method's pieces, and not of regions.
    fn shows_pieces(&self) -> bool {
        self.lesson.is_some() || self.shows_triangles()
    }
}
