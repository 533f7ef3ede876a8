//! The colours that pictures are painted in.

use super::COLOURS;
use std::fmt;

/// A colour as `0xRRGGBB`. It displays as in CSS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u32);

/// Red, green, blue and alpha.
pub(super) type Pixel = [u8; 4];

impl Rgb {
    pub(super) fn pixel(self) -> Pixel {
        (self.0 << 8 | 0xff).to_be_bytes()
    }

    /// A mix with `share` of `other`, from 0 to 1.
    pub(super) fn toward(self, other: Self, share: f64) -> Self {
        Self(u32::from_be_bytes(mix(self.pixel(), other.pixel(), share)) >> 8)
    }
}

#[inline(always)]
pub(super) fn mix(under: Pixel, over: Pixel, share: f64) -> Pixel {
    let (under, over, share) =
        (u32::from_le_bytes(under), u32::from_le_bytes(over), (share * 256.0) as i32 as u32);
    // Red and blue lie far enough apart to be mixed in one sum.
    let channels = |mask: u32| ((under & mask) * (256 - share) + (over & mask) * share) >> 8 & mask;
    (channels(0xff_00ff) | channels(0xff00) | 0xff00_0000).to_le_bytes()
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

/// The colours of a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theme {
    /// The regions. The largest of a fresh board has the first.
    pub regions: [Rgb; COLOURS],
    /// Strokes and numbers.
    pub ink: Rgb,
    /// Pieces that have no group yet, and the ground under numbers.
    pub paper: Rgb,
    /// The cursor, and the pieces that a lesson is at.
    pub accent: Rgb,
    /// The place where a method goes wrong.
    pub alarm: Rgb,
}

/// The regions' colours differ in lightness as well as hue, so that they stay apart under each
/// kind of colour blindness, and all are light enough for dark ink. The tests hold them to both.
impl Default for Theme {
    fn default() -> Self {
        Self {
            regions: [
                0xa6e3ff, 0xffe04a, 0xf37a33, 0x46b07c, 0x9b80f6, 0x55c0ff, 0xb5cc87, 0xc378b8,
            ]
            .map(Rgb),
            ink: Rgb(0x12151c),
            paper: Rgb(0xffffff),
            accent: Rgb(0x1238c4),
            alarm: Rgb(0xc40d1e),
        }
    }
}
