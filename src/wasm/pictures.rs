//! Pictures. Rust puts a scene's fill on a canvas, and gives its shapes for the canvas to draw.

use super::board::Board;
use super::editor::Editor;
use super::js::{Context, ImageData, OptionTexts};
use super::options::with_options;
use super::{Result, to_js};
use crate::figure::{Figure, Options};
use crate::picture::{Frame, Shape, Theme, raster};
use crate::prelude::*;
use core::ops::Range;
use serde::Serialize;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

/// Painting this many takes about as long as one frame of the screen.
const PIXELS_IN_BAND: usize = 2_000_000;

/// What is left to do once the fill is on a canvas.
#[derive(Serialize)]
#[cfg_attr(feature = "full", derive(tsify::Tsify))]
struct Painted {
    shapes: Vec<Shape>,
    /// Device pixels to a CSS pixel.
    density: f64,
    /// The canvas's left, top, width and height, as fractions of the stage's.
    place: Vec<f64>,
}

/// The eight regions' colours, then ink, paper, accent and alarm.
#[wasm_bindgen(js_name = defaultColours)]
pub fn default_colours() -> Vec<u32> {
    Theme::default().colours().map(|colour| colour.0).collect()
}

/// Sizes the canvas to `frame`, and gives the function that puts a strip of pixels on it.
fn strips_on(context: &Context, frame: Frame) -> impl FnMut(usize, &[u8]) {
    let [width, height] = frame.size.map(|side| side as u32);
    let canvas = context.canvas();
    if (canvas.width(), canvas.height()) != (width, height) {
        // By way of nothing, since the new width with the old height might be over the limit.
        canvas.set_height(0);
        canvas.set_width(width);
        canvas.set_height(height);
    }
    move |row, pixels| {
        // Neither call fails for whole rows of pixels.
        let _ = ImageData::new(Clamped(pixels), width)
            .and_then(|image| context.put_image(&image, 0, row as u32));
    }
}

/// A whole figure as its file has it. Later edits of the open figure do not change it.
#[cfg_attr(feature = "full", wasm_bindgen)]
pub struct Picture {
    figure: Figure,
    frame: Frame,
    palette: Theme,
}

impl Picture {
    fn paint_rows(&self, context: &Context, rows: Range<usize>) -> Result<JsValue> {
        let scene = self.figure.whole_scene(self.frame, &self.palette)?;
        raster::paint(&scene, rows, &mut strips_on(context, self.frame));
        Ok(to_js(&Painted { shapes: scene.shapes, density: self.frame.density, place: Vec::new() }))
    }
}

#[cfg(feature = "full")]
#[wasm_bindgen]
impl Picture {
    /// How many bands it is painted in. The page can answer between them.
    pub fn bands(&self) -> usize {
        let [width, height] = self.frame.size;
        (width * height).div_ceil(PIXELS_IN_BAND)
    }

    /// Paints one band of the fill, and gives the shapes of the whole picture.
    #[wasm_bindgen(js_name = paintBand, unchecked_return_type = "Painted")]
    pub fn paint_band(&self, context: &Context, band: usize) -> Result<JsValue> {
        let start_of = |band| band * self.frame.size[1] / self.bands();
        self.paint_rows(context, start_of(band)..start_of(band + 1))
    }
}

#[wasm_bindgen]
impl Editor {
    /// Paints what is in view.
    #[wasm_bindgen(unchecked_return_type = "Painted")]
    pub fn paint(&self, context: &Context) -> JsValue {
        let (frame, place) = (self.open.viewport.frame(), self.open.viewport.place().into());
        let shapes = self.open.paint(&mut strips_on(context, frame));
        to_js(&Painted { shapes, density: frame.density, place })
    }

    /// Paints the whole figure as its file has it, with `changes` to its options.
    #[wasm_bindgen(js_name = paintWhole, unchecked_return_type = "Painted")]
    pub fn paint_whole(
        &self,
        context: &Context,
        changes: &OptionTexts,
        size: Option<usize>,
    ) -> Result<JsValue> {
        let picture = self.new_picture(changes, size)?;
        picture.paint_rows(context, 0..picture.frame.size[1])
    }

    fn new_picture(&self, changes: &OptionTexts, size: Option<usize>) -> Result<Picture> {
        let figure = self.figure_with(changes)?;
        let (frame, palette) = (figure.pixel_frame(size)?, figure.palette(&self.open.theme));
        Ok(Picture { figure, frame, palette })
    }

    /// A picture is of the figure as others will open it, and leaves the open one alone.
    fn figure_with(&self, changes: &OptionTexts) -> Result<Figure> {
        let figure = self.open.figure();
        Ok(figure.reopened(with_options(figure.options().clone(), changes)?)?)
    }
}

#[cfg(feature = "full")]
#[wasm_bindgen]
impl Editor {
    pub fn picture(&self, changes: &OptionTexts, size: Option<usize>) -> Result<Picture> {
        self.new_picture(changes, size)
    }

    pub fn svg(&self, changes: &OptionTexts, size: Option<usize>) -> Result<String> {
        Ok(self.figure_with(changes)?.to_svg(&self.open.theme, size)?)
    }
}

#[cfg(feature = "full")]
#[wasm_bindgen]
impl Board {
    pub fn svg(self, options: &OptionTexts, size: Option<usize>) -> Result<String> {
        let figure = Figure::new(self.0, with_options(Options::default(), options)?)?;
        Ok(figure.to_svg(&Theme::default(), size)?)
    }
}
