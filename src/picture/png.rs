//! Writes a scene as PNG: resvg draws its shapes over the raster's fill.

use super::{Scene, Shape, raster, svg};
use crate::{Error, memory};
use png::{ColorType, DeflateCompression, Encoder, EncodingError, Filter};
use resvg::tiny_skia::{PixmapMut, Transform};
use resvg::usvg::{Options, Tree};

pub fn write(scene: &Scene) -> Result<Vec<u8>, Error> {
    let [width, height] = scene.frame.size;
    let mut pixels = memory::with_capacity(4 * width * height)?;
    raster::paint(scene, 0..height, &mut |_, strip| pixels.extend_from_slice(strip));

    let mut options = Options::default();
    if scene.shapes.iter().any(|shape| matches!(shape, Shape::Text { .. })) {
        // The font is built in, so that a machine with none still gets its numbers.
        options.fontdb_mut().load_font_data(dejavu::sans::bold().into());
        options.fontdb_mut().set_sans_serif_family("DejaVu Sans");
    }
    let shapes =
        Tree::from_str(&svg::write_shapes(scene)?, &options).expect("a scene is valid SVG");
    let (width, height) = (width as u32, height as u32);
    let mut picture =
        PixmapMut::from_bytes(&mut pixels, width, height).expect("a frame is never empty");
    resvg::render(&shapes, Transform::identity(), &mut picture);
    Ok(encode(&pixels, width, height).expect("encoding to memory cannot fail"))
}

/// The pixels are opaque, so it does not matter that resvg premultiplies them.
fn encode(pixels: &[u8], width: u32, height: u32) -> Result<Vec<u8>, EncodingError> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, width, height);
    encoder.set_color(ColorType::Rgba);
    // On a large board these take a seventh of the defaults' time, for a file up to 40% larger.
    encoder.set_filter(Filter::Up);
    encoder.set_deflate_compression(DeflateCompression::Level(2));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    writer.finish()?;
    Ok(file)
}
