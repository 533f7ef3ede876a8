//! The corners of the grid, as the points of a graph whose edges are the strokes.

use super::Kind;
use super::cycle::{cycle, ends_of, regions_so_far};
use crate::board::places;
use crate::lesson::draw::{SECOND, SMALLEST_TEXT};
use crate::lesson::{Counting, Flaw, FlawKind, Lesson, Look, PieceLabels, Step};
use crate::picture::{Pen, Scene, stroke_ends, stroke_width};
use crate::prelude::*;
use crate::{Board, Cell, Side};
use alloc::rc::Rc;

/// By its number within a cell, how many rows down and columns right a corner is.
const OFFSETS: [(usize, usize); 4] = [(0, 0), (0, 1), (1, 1), (1, 0)];

/// The whole frame is piece 0, and the corners inside it follow row by row. Within a cell, corners
/// are numbered clockwise from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize))]
#[cfg_attr(feature = "full", derive(tsify::Tsify))]
pub struct Corners {}

impl Kind for Corners {
    fn len(&self, board: &Board) -> usize {
        1 + (board.rows() - 1) * (board.cols() - 1)
    }

    fn numbered(&self, board: &Board, row: usize, col: usize, number: usize) -> usize {
        let (down, right) = OFFSETS[number];
        let (row, col) = (row + down, col + right);
        let on_frame = row % board.rows() == 0 || col % board.cols() == 0;
        if on_frame { 0 } else { (row - 1) * (board.cols() - 1) + col }
    }

    fn covers_board(&self) -> bool {
        false
    }

    fn flaw(&self, lesson: &Lesson, steps: &[Step]) -> Option<Flaw> {
        let groups = &lesson.end.groups;
        let is_missed = |corner: u32| {
            lesson.method.counting == Counting::FrameCycles && groups[corner as usize] != groups[0]
        };
        steps.iter().find_map(|step| match *step {
            Step::Join { row, col, a, b, merged: false, .. } if is_missed(a) => {
                Some(Flaw { kind: FlawKind::Floats, row, col, pieces: [a as usize, b as usize] })
            }
            _ => None,
        })
    }

    fn draw(&self, lesson: &Lesson, scene: &mut Scene, look: &Look) {
        draw_strokes(lesson, scene, look);
        draw_corners(lesson, scene, look);
    }
}

/// Draws the regions that are closed, the strokes so far, and the cycle that was just closed.
fn draw_strokes(lesson: &Lesson, scene: &mut Scene, look: &Look) {
    let (regions, board, theme) = (look.colouring.regions(), scene.board, scene.theme);
    let (cell, palette) = (scene.frame.cell, theme.region_colours(look.hide_count));
    let so_far = regions_so_far(lesson);
    let colour = |row, col, side| {
        let label = regions.label(row, col, side);
        let is_closed = regions.area(label) == so_far.area(so_far.label(row, col, side));
        if is_closed { palette[look.colouring.colour(label)] } else { theme.paper }
    };
    let mut colours = Vec::new();
    for (row, col) in board.places() {
        colours.push(Side::ALL.map(|side| colour(row, col, side)));
    }
    let colours = Rc::new(colours);
    scene.fill(1, move |row| {
        let colours = colours.clone();
        move |col| colours[row * board.cols() + col]
    });
    scene.grid_lines();
    let pen = scene.stroke_pen();
    let faint = Pen::new(0.6 * pen.width, pen.colour).faded(0.2);
    let is_added = |row, col: usize| so_far.board().row(row)[col] != Cell::Blank;
    scene.strokes(faint, &|row, col| !is_added(row, col));
    scene.strokes(pen, &is_added);

    let lit = match lesson.now.step.filter(|_| !lesson.is_over()) {
        Some(Step::Join { row, col, merged: false, .. }) => cycle(&so_far, (row, col)),
        Some(Step::Join { row, col, .. }) => vec![(row, col)],
        _ => Vec::new(),
    };
    let mut uses_frame = false;
    for (row, col) in lit {
        let Some(ends) = stroke_ends(row, col, board.row(row)[col]) else { continue };
        scene.line(&ends, Pen::new(2.0 * stroke_width(cell), theme.accent));
        uses_frame |= ends_of(board, (row, col)).contains(&0);
    }
    scene.rim(Pen::new(3.5 * pen.width, if uses_frame { theme.accent } else { theme.ink }));

    if let Some(Flaw { row, col, .. }) = lesson.shown_flaw(look)
        && let Some(ends) = stroke_ends(row, col, board.row(row)[col])
    {
        scene.haloed(&[ends], Pen::new(2.5 * stroke_width(cell), theme.alarm));
    }
}

/// A corner is solid once it is connected to the frame, or numbered if there is room.
fn draw_corners(lesson: &Lesson, scene: &mut Scene, look: &Look) {
    let (board, theme, cell) = (scene.board, scene.theme, scene.frame.cell);
    let groups = &lesson.now().groups;
    let is_labelled = cell >= 4.0 * SMALLEST_TEXT && look.labels != PieceLabels::None;
    let least_width = if is_labelled { 2.0 * SMALLEST_TEXT } else { 0.0 };
    let width = (cell * 0.36).clamp(least_width, 48.0);
    for (row, col) in places(scene.in_view(1)) {
        let (corner, at) = (Corners {}.numbered(board, row, col, 0), [col as f64, row as f64]);
        if corner == 0 {
            continue;
        }
        let is_on = |walk: &[u32]| !lesson.is_over() && walk.contains(&(corner as u32));
        let pen = match &lesson.now.trace.walks {
            _ if look.pointed == Some(corner) => Pen::new(1.25 * width, theme.ink),
            [first, _] if is_on(first) => Pen::new(1.25 * width, theme.accent),
            [_, second] if is_on(second) => Pen::new(1.25 * width, SECOND),
            _ => Pen::new(width, theme.ink),
        };
        scene.line(&[at], pen);
        if is_labelled || groups[corner] != groups[0] {
            scene.line(&[at], Pen::new(width - (width / 3.0).min(4.0), theme.paper));
        }
        if is_labelled {
            scene.text(at, width * 0.5, corner as u32, theme.paper);
        }
    }
}
