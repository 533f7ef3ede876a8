//! The methods, as rows of data for the two engines.

use super::{Cells, Corners, Pieces, Pixels, Triangles};
use crate::Cell::{self, Blank, Falling, Rising};
use crate::Side::{self, Bottom, Left, Right, Top};
use crate::message::{listed, short};
use crate::{Error, ErrorKind, Message};

/// A way to count regions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "full", derive(tsify::Tsify))]
pub struct Method {
    /// What links, attributes and the command call it.
    pub name: &'static str,
    /// Whether it gives the true count on every board.
    pub right: bool,
    /// If not, the first square board on which it is wrong, by size and then digit order.
    pub fails_on: Option<&'static str>,
    /// What it cuts the board into.
    pub pieces: Pieces,
    /// What union-find does at each cell, in order; empty for a flood fill.
    pub rules: &'static [Rule],
    /// Whether the smaller group goes under the larger. If not, the first goes under the second.
    pub by_size: bool,
    /// Whether "smaller" goes by the roots' ranks, and not by the groups' sizes.
    pub by_rank: bool,
    /// Whether a find points everything that it passes straight at the root.
    pub compression: bool,
    /// What it takes for the number of regions.
    pub counting: Counting,
}

/// What a method takes for the number of regions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "full", derive(tsify::Tsify))]
pub enum Counting {
    /// How many groups there are.
    Groups,
    /// How many pieces are their own parents: the same number, found at the end.
    Roots,
    /// How many different values the parent array holds.
    Parents,
    /// One, and one more for each cycle.
    Cycles,
    /// One for each cycle.
    CyclesFromZero,
    /// One, and one more for each cycle that is connected to the frame.
    FrameCycles,
}

/// Turns union-find's two improvements on or off. `None` leaves a method its own way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Switches {
    /// Union by size, or by rank in a method that goes by rank.
    pub by_size: Option<bool>,
    /// Path compression.
    pub compression: Option<bool>,
}

/// A row of a method's table of joins.
#[derive(Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize))]
#[cfg_attr(feature = "full", derive(tsify::Tsify))]
pub struct Rule {
    /// The cells that it applies to.
    pub when: &'static [Cell],
    /// The side at which the cell of the second piece lies; `None` if both are in this cell.
    pub across: Option<Side>,
    /// Whether the next row's first cell is taken to lie to the right of a row's last.
    pub wraps: bool,
    /// The pairs of pieces, by their numbers within a cell.
    pub joins: &'static [(usize, usize)],
}

const fn inside(when: &'static [Cell], joins: &'static [(usize, usize)]) -> Rule {
    Rule { when, across: None, wraps: false, joins }
}

const fn across(side: Side, joins: &'static [(usize, usize)]) -> Rule {
    Rule { when: &Cell::ALL, across: Some(side), wraps: false, joins }
}

const fn triangles(name: &'static str, rules: &'static [Rule]) -> Method {
    let (pieces, counting) = (Pieces::Triangles(Triangles { sides: Side::ALL }), Counting::Groups);
    Method {
        name,
        right: true,
        fails_on: None,
        pieces,
        rules,
        by_size: true,
        by_rank: false,
        compression: true,
        counting,
    }
}

const fn corners(name: &'static str, counting: Counting) -> Method {
    const STROKES: &[Rule] = &[inside(&[Rising], &[(3, 1)]), inside(&[Falling], &[(0, 2)])];
    Method { pieces: Pieces::Corners(Corners {}), counting, ..triangles(name, STROKES) }
}

const fn pixels(name: &'static str, pixels: Pixels) -> Method {
    let pieces = Pieces::Pixels(pixels);
    Method { pieces, by_size: false, compression: false, ..triangles(name, &[]) }
}

/// The usual fill: breadth first, over four neighbours.
const fn scaled(scale: usize) -> Pixels {
    Pixels { scale, diagonal: false, depth_first: false }
}

const fn wrong(fails_on: &'static str, method: Method) -> Method {
    Method { right: false, fails_on: Some(fails_on), ..method }
}

const BLANK: Rule = inside(&[Blank], &[(0, 1), (1, 2), (2, 3)]);
const RISING: Rule = inside(&[Rising], &[(0, 3), (1, 2)]);
const FALLING: Rule = inside(&[Falling], &[(0, 1), (2, 3)]);
const RIGHT: Rule = across(Right, &[(1, 3)]);
const BELOW: Rule = across(Bottom, &[(2, 0)]);

/// Every method: the right ones, then the mistakes.
#[rustfmt::skip]
pub static METHODS: [Method; 22] = [
    triangles("triangles", &[BLANK, RISING, FALLING, RIGHT, BELOW]),
    Method {
        pieces: Pieces::Triangles(Triangles { sides: [Top, Left, Right, Bottom] }),
        by_size: false,
        counting: Counting::Roots,
        ..triangles("triangles-four-way", &[
            inside(&[Blank, Rising], &[(0, 1), (2, 3)]),
            inside(&[Blank, Falling], &[(0, 2), (1, 3)]),
            across(Bottom, &[(3, 0)]),
            across(Top, &[(0, 3)]),
            across(Right, &[(2, 1)]),
            across(Left, &[(1, 2)]),
        ])
    },
    triangles("triangles-look-back", &[
        across(Top, &[(0, 2)]),
        across(Left, &[(3, 1)]),
        inside(&[Blank, Falling], &[(0, 1), (2, 3)]),
        inside(&[Blank, Rising], &[(0, 3), (2, 1)]),
    ]),
    Method { by_rank: true, ..triangles("triangles-by-rank", &[BLANK, RISING, FALLING, RIGHT, BELOW]) },
    corners("corners", Counting::Cycles),
    pixels("pixels-3", scaled(3)),
    pixels("pixels-3-depth-first", Pixels { depth_first: true, ..scaled(3) }),
    pixels("pixels-4", scaled(4)),
    pixels("pixels-5", scaled(5)),
    wrong("1", Method {
        pieces: Pieces::Cells(Cells {}),
        ..triangles("cells", &[
            Rule { when: &[Blank], ..across(Right, &[(0, 0)]) },
            Rule { when: &[Blank], ..across(Bottom, &[(0, 0)]) },
        ])
    }),
    wrong("1", pixels("pixels-1", scaled(1))),
    wrong("00-11", pixels("pixels-2", scaled(2))),
    wrong("1", pixels("pixels-3-diagonal", Pixels { diagonal: true, ..scaled(3) })),
    wrong("00-01", triangles("stroke-1-backwards", &[BLANK, inside(&[Rising], FALLING.joins), FALLING, RIGHT, BELOW])),
    wrong("00-01", triangles("strokes-swapped", &[
        BLANK, inside(&[Rising], FALLING.joins), inside(&[Falling], RISING.joins), RIGHT, BELOW,
    ])),
    wrong("00-01", triangles("right-meets-right", &[BLANK, RISING, FALLING, across(Right, &[(1, 1)]), BELOW])),
    wrong("2", triangles("backslash-ignored", &[BLANK, RISING, inside(&[Falling], BLANK.joins), RIGHT, BELOW])),
    wrong("0", triangles("blank-half-joined", &[inside(&[Blank], FALLING.joins), RISING, FALLING, RIGHT, BELOW])),
    wrong("00-20", triangles("right-wraps", &[BLANK, RISING, FALLING, Rule { wraps: true, ..RIGHT }, BELOW])),
    wrong("0", Method {
        counting: Counting::Parents,
        by_size: false,
        ..triangles("distinct-parents", &[BLANK, RISING, FALLING, RIGHT, BELOW])
    }),
    wrong("0", corners("corners-from-zero", Counting::CyclesFromZero)),
    wrong("0000-0120-0210-0000", corners("corners-frame-only", Counting::FrameCycles)),
];

impl Method {
    /// This method, with union-find's improvements as `switches` has them.
    pub fn with(&self, switches: Switches) -> Self {
        Self {
            by_size: switches.by_size.unwrap_or(self.by_size),
            compression: switches.compression.unwrap_or(self.compression),
            ..*self
        }
    }

    /// The method called `name`. The error lists the known names.
    pub fn named(name: &str) -> Result<&'static Self, Error> {
        METHODS.iter().find(|method| method.name == name).ok_or_else(|| {
            let known = listed(&mut METHODS.iter().map(|method| method.name), ", ");
            let message = Message::new("lesson-unknown-method").with("name", short(name));
            Error::new(ErrorKind::Option, message.with("known", known))
        })
    }
}
