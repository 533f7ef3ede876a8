//! All that the element shows in words and controls, as one value.

use super::lesson::LessonSnapshot;
use crate::Side;
use crate::editor::{Change, Editor};
use crate::figure::Choice;
use crate::picture::{Point, Rgb};
use crate::prelude::*;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "full", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Snapshot<'a> {
    rows: usize,
    cols: usize,
    count: usize,
    /// Whether an option or a task forbids telling the count.
    hides_count: bool,
    /// False if an option or a task forbids edits.
    editable: bool,
    #[cfg_attr(feature = "full", tsify(type = r#""cycle" | "rising" | "falling" | "eraser""#))]
    pen: &'static str,
    #[cfg_attr(feature = "full", tsify(type = r#""none" | "left-right" | "top-bottom" | "both""#))]
    mirror: &'static str,
    /// The options that are not at their defaults.
    options: Vec<(&'static str, String)>,
    /// Whether a whole board has just been put in, and whether the board is now different.
    opened: bool,
    changed: bool,
    /// For each cell that has just been set, 3 × its index + its digit.
    edits: Vec<u32>,
    can_undo: bool,
    can_redo: bool,
    view: View,
    /// What is under the pointer, and in the cell that keys edit.
    pointed: Option<Spot>,
    cursor: Option<Spot>,
    shows_cursor: bool,
    /// A mark that names nothing on this board.
    stray_mark: Option<String>,
    lesson: Option<LessonSnapshot<'a>>,
    /// What the method says, in a task or on a board that is too large to step through.
    method_count: Option<usize>,
    /// In the task `join`, the colour of each triangle.
    triangle_colours: Vec<Rgb>,
}

/// How the board lies on its stage.
#[derive(Serialize)]
#[cfg_attr(feature = "full", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
struct View {
    /// The side of a cell, in CSS pixels.
    cell: f64,
    /// Where on the stage the board's top left corner is, in CSS pixels.
    left: f64,
    top: f64,
    zoom: f64,
    /// Over 1 for a board that is too thin to see whole.
    min_zoom: f64,
    max_zoom: f64,
    /// Whether cells are large enough to edit, and too small for numbers that are wanted.
    editable: bool,
    hides_numbers: bool,
}

/// A cell, and what lies at a point of it or in the whole of it.
#[derive(Serialize)]
#[cfg_attr(feature = "full", derive(tsify::Tsify))]
pub struct Spot {
    row: usize,
    col: usize,
    digit: u8,
    /// The digit that the pen would put there.
    next: u8,
    /// The index of the triangle at the point.
    triangle: usize,
    /// Empty while a task hides the regions.
    regions: Vec<RegionFacts>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "full", derive(tsify::Tsify))]
struct RegionFacts {
    /// From 1, as it is shown.
    number: u32,
    area: f64,
    enclosed: bool,
}

impl<'a> Snapshot<'a> {
    pub fn of(editor: &'a Editor, change: Change) -> Self {
        let (figure, viewport) = (editor.figure(), &editor.viewport);
        let (cell, [x, y]) = (viewport.cell(), viewport.to_board([0.0; 2]));
        let both_halves = |(row, col)| [0.1, 0.9].map(|down| [col as f64 + 0.5, row as f64 + down]);
        let mut edits = Vec::new();
        if let Change::Cells(cells) = &change {
            for edit in cells {
                let (row, col) = edit.place();
                let index = row * figure.board().cols() + col;
                edits.push(3 * index as u32 + edit.cell as u32);
            }
        }
        Self {
            rows: figure.board().rows(),
            cols: figure.board().cols(),
            count: figure.regions().count(),
            hides_count: figure.hides_count(),
            editable: figure.is_editable(),
            pen: editor.pen.name(),
            mirror: editor.mirror.name(),
            options: figure.options().written().collect(),
            opened: matches!(change, Change::Board { .. }),
            changed: matches!(change, Change::Board { different: true } | Change::Cells(_)),
            edits,
            can_undo: editor.can_undo(),
            can_redo: editor.can_redo(),
            view: View {
                cell,
                left: -x * cell,
                top: -y * cell,
                zoom: viewport.zoom(),
                min_zoom: viewport.min_zoom(),
                max_zoom: viewport.max_zoom(),
                editable: editor.cells_are_editable(),
                hides_numbers: editor.hides_numbers(),
            },
            pointed: editor.pointed().map(|point| Spot::at(editor, [point; 2])),
            cursor: editor.cursor.map(|cursor| Spot::at(editor, both_halves(cursor))),
            shows_cursor: editor.shows_cursor,
            stray_mark: figure.stray_mark().map(|mark| mark.text()),
            lesson: LessonSnapshot::of(editor),
            method_count: editor.method_count(),
            triangle_colours: figure.triangle_colours(&editor.theme),
        }
    }
}

impl Spot {
    /// `points` are in one cell.
    fn at(editor: &Editor, points: [Point; 2]) -> Self {
        let (figure, [x, y]) = (editor.figure(), points[0]);
        let (regions, row, col) = (figure.regions(), y as usize, x as usize);
        let cell = figure.board().row(row)[col];
        let mut labels = points.map(|point| regions.label_at(point)).to_vec();
        labels.dedup();
        labels.retain(|_| !figure.hides_regions());
        let facts = |&label| RegionFacts {
            number: figure.number_of(label),
            area: regions.area(label),
            enclosed: !regions.rim().any(|on_rim| on_rim == label),
        };
        let side = Side::at(x.fract(), y.fract());
        let number = figure.triangle_sides().iter().position(|&other| other == side);
        Self {
            row,
            col,
            digit: cell as u8,
            next: editor.pen.next(cell) as u8,
            triangle: 4 * (row * figure.board().cols() + col) + number.unwrap_or(0),
            regions: labels.iter().map(facts).collect(),
        }
    }
}
