//! Writes a scene as PNG: resvg draws its shapes over the raster's fill.

use super::{Scene, raster, svg};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

pub fn write(scene: &Scene) -> Result<Vec<u8>, crate::Error> {
    let [width, height] = scene.frame.size;
    let mut picture = Pixmap::new(width as u32, height as u32).expect("a frame is never empty");
    raster::paint(scene, &mut |row, strip| {
        picture.data_mut()[4 * width * row..][..strip.len()].copy_from_slice(strip);
    });
    // The font is built in, so that a machine with none still gets its numbers.
    let mut options = Options::default();
    options.fontdb_mut().load_font_data(dejavu::sans::bold().into());
    options.fontdb_mut().set_sans_serif_family("DejaVu Sans");
    let shapes =
        Tree::from_str(&svg::write_shapes(scene)?, &options).expect("a scene is valid SVG");
    resvg::render(&shapes, Transform::identity(), &mut picture.as_mut());
    Ok(picture.encode_png().expect("encoding to memory cannot fail"))
}
