//! The colours that pictures are painted in.

use super::COLOURS;
use core::fmt;

/// A colour as `0xRRGGBB`. It displays as in CSS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize))]
#[cfg_attr(feature = "full", derive(tsify::Tsify))]
pub struct Rgb(pub u32);

impl Rgb {
    /// A mix with `share` of `other`, from 0 to 1.
    pub(crate) fn toward(self, other: Self, share: f64) -> Self {
        mix(self, other, (share * 256.0) as u32)
    }

    /// Relative luminance plus 0.05, near enough: two of these make WCAG's contrast ratio.
    fn brightness(self) -> f64 {
        let [_, red, green, blue] = self.0.to_be_bytes().map(|channel| {
            let value = f64::from(channel) / 255.0;
            value * value * (0.75 + 0.25 * value)
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    }
}

/// `share` is of 256.
#[inline(always)]
pub(super) fn mix(Rgb(under): Rgb, Rgb(over): Rgb, share: u32) -> Rgb {
    // Red and blue lie far enough apart to be mixed in one sum.
    let channels = |mask: u32| ((under & mask) * (256 - share) + (over & mask) * share) >> 8 & mask;
    Rgb(channels(0xff_00ff) | channels(0xff00))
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
    /// The cursor, the marks, and the pieces that a lesson is at.
    pub accent: Rgb,
    /// The place where a method goes wrong.
    pub alarm: Rgb,
    /// Whether the reader has forced colours of their own. The regions' are then too faint to go
    /// by, so regions are numbered.
    pub forced: bool,
}

impl Theme {
    /// The regions' colours; all one where they must not tell the count.
    pub(crate) fn region_colours(&self, hide_count: bool) -> [Rgb; COLOURS] {
        if hide_count { [self.paper.toward(self.regions[0], 0.6); COLOURS] } else { self.regions }
    }

    /// The ink if it can be read on `ground`, and otherwise black or white.
    pub(crate) fn text_on(&self, ground: Rgb) -> Rgb {
        let (ink, ground) = (self.ink.brightness(), ground.brightness());
        match ink.max(ground) >= 4.5 * ink.min(ground) {
            true => self.ink,
            false => Rgb(if ground > 0.229 { 0 } else { 0xff_ffff }),
        }
    }

    /// Every colour: the regions', then ink, paper, accent and alarm.
    #[cfg(feature = "wasm")]
    pub(crate) fn colours(&mut self) -> impl Iterator<Item = &mut Rgb> {
        let others = [&mut self.ink, &mut self.paper, &mut self.accent, &mut self.alarm];
        self.regions.iter_mut().chain(others)
    }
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
            forced: false,
        }
    }
}
