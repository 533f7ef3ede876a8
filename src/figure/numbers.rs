//! The numbers that regions are shown with, and a good place in each region for its own.

use super::Figure;
use crate::board::places;
use crate::picture::{Point, Scene, Theme, has_stroke_at_corner};
use crate::prelude::*;
use crate::{Cell, Side};
use core::ops::Range;

/// Numbers need cells of at least this many CSS pixels.
pub const SMALLEST_NUMBERED: f64 = 20.0;
/// The usual least height of a number, in CSS pixels.
const SMALL_TEXT: f64 = 10.0;
/// For numbers of one digit, two digits and so on: the smallest cell in which small text cannot
/// overlap, wherever the spots lie.
const ROOMY_CELLS: [f64; 7] = [SMALLEST_NUMBERED, 26.0, 30.0, 38.0, 44.0, 52.0, 58.0];

/// A place where a region's number could go.
struct Spot {
    label: u32,
    at: Point,
    /// Whether a stroke passes close by.
    is_cramped: bool,
}

/// What is known of a region while its spots are looked at.
#[derive(Default)]
struct Survey {
    label: u32,
    /// The sum of its spots' places, and how many spots it has.
    sum: Point,
    spots: f64,
    /// The best spot so far, and its cost.
    best: Option<(Point, f64)>,
}

impl Figure {
    /// The number of the region with `label`, from 1.
    pub(crate) fn number_of(&self, label: u32) -> u32 {
        self.numbers.get(label as usize).copied().unwrap_or(label + 1)
    }

    /// The label of the region with `number`.
    pub(super) fn label_numbered(&self, number: u32) -> Option<u32> {
        let mut label = number.checked_sub(1)?;
        if !self.numbers.is_empty() {
            label = self.numbers.iter().position(|&other| other == number)? as u32;
        }
        (self.regions().area(label) > 0.0).then_some(label)
    }

    pub(crate) fn shows_numbers(&self, theme: &Theme) -> bool {
        (self.options.numbers || theme.forced) && !self.hides_count() && self.lesson.is_none()
    }

    /// The smallest cell, in CSS pixels, in which no number touches another or a cell's digit.
    pub(super) fn roomy_cell(&self) -> f64 {
        let digits = self.regions().count().ilog10() as usize + 1;
        let cell = ROOMY_CELLS[digits.min(ROOMY_CELLS.len()) - 1];
        if self.options.digits { (cell + 6.0).max(40.0) } else { cell }
    }

    /// Numbers each region in view, at a roomy spot near the middle of what can be seen of it.
    pub(super) fn draw_numbers(&self, scene: &mut Scene) {
        let (cell, shows_all) = (scene.frame.cell, self.shows_numbers(scene.theme));
        if cell < SMALLEST_NUMBERED || !shows_all && !self.is_revealing() {
            return;
        }
        let largest = SMALL_TEXT * cell / self.roomy_cell();
        // A picture file has roomy cells. On screen, a number that is too small to read is no use.
        let size = (cell * 0.2).clamp(SMALL_TEXT, 30.0).min(largest).max(8.0);
        for Survey { label, best, .. } in self.survey(scene.in_view(1)) {
            if let Some((at, _)) = best.filter(|_| shows_all || self.has_revealed(label)) {
                scene.badge(at, size, self.number_of(label), scene.theme.paper);
            }
        }
    }

    /// Finds the best spot of each region in view. The cost does not go by the whole board's regions.
    fn survey(&self, view: [Range<usize>; 2]) -> Vec<Survey> {
        let mut surveys: Vec<Survey> = Vec::new();
        let find = |surveys: &[Survey], label| surveys.binary_search_by_key(&label, |it| it.label);
        self.visit_spots(&view, &mut |Spot { label, at: [x, y], .. }| {
            let index = find(&surveys, label).unwrap_or_else(|index| {
                surveys.insert(index, Survey { label, ..Survey::default() });
                index
            });
            let survey = &mut surveys[index];
            survey.sum = [survey.sum[0] + x, survey.sum[1] + y];
            survey.spots += 1.0;
        });
        self.visit_spots(&view, &mut |Spot { label, at, is_cramped }| {
            let Ok(index) = find(&surveys, label) else { return };
            let survey = &mut surveys[index];
            let [across, down] = [0, 1].map(|axis| at[axis] - survey.sum[axis] / survey.spots);
            let cost = across * across + down * down + f64::from(is_cramped);
            if survey.best.is_none_or(|(_, least)| cost < least) {
                survey.best = Some((at, cost));
            }
        });
        surveys
    }

    fn visit_spots(&self, [cols, rows]: &[Range<usize>; 2], visit: &mut dyn FnMut(Spot)) {
        let (regions, board) = (self.regions(), self.board());
        // A cell's digit takes its middle.
        let inset = if self.options.digits { 0.23 } else { 0.29 };
        for (row, col) in places([cols.clone(), rows.clone()]) {
            let mut add = |side, [x, y]: Point, is_cramped| {
                let at = [col as f64 + x, row as f64 + y];
                visit(Spot { label: regions.label(row, col, side), at, is_cramped });
            };
            let here = board.row(row)[col];
            if here == Cell::Blank && !self.options.digits {
                add(Side::Top, [0.5, 0.5], false);
            } else {
                let x = if here == Cell::Falling { 1.0 - inset } else { inset };
                add(Side::Top, [x, inset], true);
                add(Side::Bottom, [1.0 - x, 1.0 - inset], true);
            }
            if row > rows.start && col > cols.start && !has_stroke_at_corner(board, row, col) {
                add(Side::Top, [0.0, 0.0], false);
            }
        }
    }
}
