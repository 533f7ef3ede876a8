//! Marks pick things out by the numbers that the figure shows: `region:2 cell:0,1 triangle:7`.

use super::Figure;
use super::values::{Value, bad_value, whole_number};
use crate::board::places;
use crate::decimal::decimal;
use crate::picture::{Pen, Point, Scene, square, stroke_ends};
use crate::prelude::*;
use crate::{Error, Message, Side};

/// The most marks that a figure may have.
const MAX_MARKS: usize = 256;
/// A region with more walls than this is plain to see without its outline.
const MAX_LINES: usize = 10_000;
/// A mark that spans under half this many CSS pixels gets a ring of this size.
const RING: f64 = 30.0;

/// One thing that is picked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// By its number, from 1.
    Region(u32),
    /// By its row and column, from 0.
    Cell(u32, u32),
    /// By its index, as the lesson numbers it or else the usual way.
    Triangle(u32),
}

/// The things that a figure picks out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks(pub Vec<Mark>);

impl Mark {
    /// As the option `mark` has it.
    pub fn text(self) -> String {
        let (kind, number) = match self {
            Self::Region(number) => ("region:".to_owned(), number),
            Self::Cell(row, col) => ("cell:".to_owned() + &decimal(row as usize) + ",", col),
            Self::Triangle(index) => ("triangle:".to_owned(), index),
        };
        kind + &decimal(number as usize)
    }
}

impl Value for Marks {
    /// A kind holds for all the numbers after it, so `triangle:0,3` is two marks.
    fn read(text: &str) -> Result<Self, Error> {
        let refusal = || bad_value(Message::new("option-not-marks"), text);
        let (mut marks, mut kind, mut row, mut is_whole) = (Vec::new(), &b""[..], None, true);
        for word in text.as_bytes().split(|byte| b" \t\n:,;+()".contains(byte)) {
            let mark = match (whole_number(word), kind) {
                _ if word.is_empty() => continue,
                (None, _) if is_whole => {
                    kind = word.strip_suffix(b"s").unwrap_or(word);
                    None
                }
                (Some(number), b"region") => Some(Mark::Region(number)),
                (Some(index), b"triangle") => Some(Mark::Triangle(index)),
                (Some(number), b"cell") => {
                    let mark = row.map(|row| Mark::Cell(row, number));
                    row = mark.is_none().then_some(number);
                    mark
                }
                _ => return Err(refusal()),
            };
            is_whole = mark.is_some();
            marks.extend(mark.filter(|mark| !marks.contains(mark)));
            if marks.len() > MAX_MARKS {
                return Err(refusal());
            }
        }
        if is_whole { Ok(Self(marks)) } else { Err(refusal()) }
    }

    fn write(&self) -> Option<String> {
        let mut text = self.0.iter().fold(String::new(), |text, mark| text + &mark.text() + " ");
        text.pop().map(|_| text)
    }
}

/// Where a mark lies on a board.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Place {
    /// By its label.
    Region(u32),
    /// A cell's row and column, and one of its triangles or all of it.
    Cell(usize, usize, Option<Side>),
}

impl Figure {
    /// Where `mark` lies, if this figure has such a thing.
    pub(crate) fn place_of(&self, mark: Mark) -> Option<Place> {
        let board = self.board();
        let (row, col, side) = match mark {
            Mark::Region(number) => return self.label_numbered(number).map(Place::Region),
            Mark::Cell(row, col) => (row as usize, col as usize, None),
            Mark::Triangle(index) => {
                let (cell, side) = (index as usize / 4, self.triangle_sides()[index as usize % 4]);
                (cell / board.cols(), cell % board.cols(), Some(side))
            }
        };
        board.get(row, col).map(|_| Place::Cell(row, col, side))
    }

    /// The first mark that names nothing on this board.
    pub(crate) fn stray_mark(&self) -> Option<Mark> {
        self.options.mark.0.iter().copied().find(|&mark| self.place_of(mark).is_none())
    }

    /// Pales what is not marked, and outlines what is.
    pub(super) fn draw_marks<'a>(&'a self, scene: &mut Scene<'a>, marks: &Marks) {
        let places: Vec<_> = marks.0.iter().filter_map(|&mark| self.place_of(mark)).collect();
        let cell = scene.frame.cell;
        let pen = Pen::new((2.0 + cell / 40.0).min(6.0), scene.theme.accent);
        for &place in &places {
            let mut lines = self.lines_round(scene, place);
            let bounds = [0, 1].map(|axis| {
                let along = lines.iter().flatten().map(|point| point[axis]);
                along.fold([f64::MAX, 0.0], |[low, high], at| [at.min(low), at.max(high)])
            });
            if bounds.iter().all(|[low, high]| high >= low && (high - low) * cell < RING / 2.0) {
                lines.extend(ring(bounds.map(|[low, high]| (low + high) / 2.0), RING / 2.0 / cell));
            }
            scene.haloed(&lines, pen);
        }
        if !places.is_empty() {
            scene.pale_except(move |[x, y]| {
                let (row, col, side) = (y as usize, x as usize, Side::at(x.fract(), y.fract()));
                let region = Place::Region(self.regions().label(row, col, side));
                let here = [region, Place::Cell(row, col, None), Place::Cell(row, col, Some(side))];
                places.iter().any(|place| here.contains(place))
            });
        }
    }

    /// The lines round as much of a place as is in view.
    fn lines_round(&self, scene: &Scene, place: Place) -> Vec<[Point; 2]> {
        let (regions, board, mut lines) = (self.regions(), self.board(), Vec::new());
        let border = |row, col, side: Side| {
            [0, 1].map(|end| square(row, col, 1.0)[(side as usize + end) % 4])
        };
        match place {
            Place::Cell(row, col, None) => {
                lines.extend(Side::ALL.map(|side| border(row, col, side)))
            }
            Place::Cell(row, col, Some(side)) => {
                let ([start, end], middle) = (border(row, col, side), square(row, col, 0.0)[0]);
                lines.extend([[start, end], [end, middle], [middle, start]]);
            }
            Place::Region(label) => {
                for (row, col) in places(scene.in_view(1)) {
                    let inside = Side::ALL.map(|side| regions.label(row, col, side) == label);
                    let on_rim =
                        [row == 0, col + 1 == board.cols(), row + 1 == board.rows(), col == 0];
                    if lines.len() > MAX_LINES {
                        return Vec::new();
                    }
                    if inside[0] != inside[2] {
                        lines.extend(stroke_ends(row, col, board.row(row)[col]));
                    }
                    for side in (0..4).filter(|&side| inside[side] && on_rim[side]) {
                        lines.push(border(row, col, Side::ALL[side]));
                    }
                }
            }
        }
        lines
    }
}

/// A circle, as sixteen lines.
fn ring([x, y]: Point, radius: f64) -> impl Iterator<Item = [Point; 2]> {
    const COS: f64 = 0.923_879_5;
    const SIN: f64 = 0.382_683_4;
    (0..16).scan([radius, 0.0], move |spoke, _| {
        let [across, down] = *spoke;
        *spoke = [across * COS - down * SIN, across * SIN + down * COS];
        Some([[x + across, y + down], [x + spoke[0], y + spoke[1]]])
    })
}
