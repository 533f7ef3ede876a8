//! Puts pictures on a canvas.

use super::Result;
use crate::picture::{self, Raster, Rgb, Theme};
use std::cell::RefCell;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

thread_local! {
    /// One buffer serves every board on the page.
    static RASTER: RefCell<Raster> = RefCell::default();
}

/// What a picture shows besides the board. Whatever draws with it uses it up.
#[wasm_bindgen]
pub struct Look(pub(super) picture::Look);

/// The colours of a theme, in the order in which they cross the boundary.
fn colours(theme: &mut Theme) -> impl Iterator<Item = &mut Rgb> {
    theme.regions.iter_mut().chain([
        &mut theme.ink,
        &mut theme.paper,
        &mut theme.accent,
        &mut theme.alarm,
    ])
}

#[wasm_bindgen(js_name = defaultColours)]
pub fn default_colours() -> Vec<u32> {
    colours(&mut Theme::default()).map(|colour| colour.0).collect()
}

#[wasm_bindgen]
impl Look {
    /// `cursor` is a row and a column, or empty.
    #[wasm_bindgen(constructor)]
    pub fn new(theme: &[u32], numbers: bool, pointed: Option<u32>, cursor: &[u32]) -> Self {
        let cursor = cursor.first_chunk().map(|&[row, col]| (row as usize, col as usize));
        let mut look = picture::Look { numbers, pointed, cursor, ..Default::default() };
        colours(&mut look.theme)
            .zip(theme)
            .for_each(|(colour, &given)| *colour = Rgb(given & 0xff_ffff));
        Self(look)
    }
}

/// Sizes the canvas to what `paint` makes, and shows it with its numbers in the font `family`.
pub(super) fn show(
    context: &CanvasRenderingContext2d,
    family: &str,
    ink: Rgb,
    paint: &mut dyn FnMut(&mut Raster),
) -> Result<()> {
    let mut raster = RASTER.take();
    paint(&mut raster);
    let [width, height] = raster.frame.size.map(|side| side as u32);
    if let Some(canvas) =
        context.canvas().filter(|canvas| (canvas.width(), canvas.height()) != (width, height))
    {
        // By way of nothing, since the new width with the old height might be over the limit.
        canvas.set_height(0);
        canvas.set_width(width);
        canvas.set_height(height);
    }
    let image = ImageData::new_with_u8_clamped_array(Clamped(raster.pixels.as_flattened()), width)?;
    context.put_image_data(&image, 0.0, 0.0)?;

    if let Some(first) = raster.numbers.first() {
        context.set_font(&format!("600 {}px {family}", first.size.round() as u32));
        context.set_text_align("center");
        context.set_fill_style_str(&ink.to_string());
    }
    for picture::Number { at: [x, y], size, value } in &raster.numbers {
        // Digits stand about 0.7 of the font's size above the baseline.
        context.fill_text(&value.to_string(), *x, y + 0.35 * size)?;
    }
    RASTER.set(raster);
    Ok(())
}
