//! The enlarged grids of a flood fill. They are drawn value by value, with nothing worked out.

use super::{ArrayKind, ArrayPicture, CodeArray, Held, Stage, picture, probe_board};
use crate::Board;
use crate::picture::{COLOURS, Rgb, Theme};

/// The walls and the marks, and one more for code that has two grids.
const MAX_PICTURES: usize = 3;

/// One grid at one moment.
struct Grid<'a> {
    name: &'a str,
    stage: &'a Stage,
    scale: usize,
    /// The value that most pixels start with.
    ground: &'a str,
    /// The grid as it was before the fill, if it has walls.
    walls: Option<&'a Stage>,
}

/// Each of `arrays` comes with itself on the probe board.
pub(super) fn show_captured(board: &Board, arrays: &[(&CodeArray, &CodeArray)]) -> Option<Held> {
    let probe = probe_board();
    let scale_of = |&(array, probed): &(&CodeArray, &CodeArray)| {
        let scale = scale(array.last()?, board)?;
        // A flat array of four to a cell is more likely to be about triangles.
        let is_flat_of_four = scale == 2 && probed.last()?.rows.len() == 1;
        (self::scale(probed.last()?, &probe) == Some(scale) && !is_flat_of_four).then_some(scale)
    };
    let arrays = Vec::from_iter(arrays.iter().filter_map(|it| Some((it.0, it.1, scale_of(it)?))));
    // A fill often marks pixels with the walls' value. Walls come first, and the probe has some.
    let first_drawn = |&(_, probed, scale): &(_, &CodeArray, usize)| {
        whole_stages(probed, &probe, scale).into_iter().find(|it| !is_uniform(it))?.line
    };
    let walls_line = arrays.iter().filter_map(first_drawn).min();

    let mut grids = Vec::new();
    for &(array, probed, scale) in &arrays {
        let ground = commonest(whole_stages(probed, &probe, scale).first()?)?;
        let stages = whole_stages(array, board, scale);
        let walls = stages.iter().copied().rfind(|stage| stage.line <= walls_line);
        let is_untouched = |stage: &Stage| stage.values().all(|value| value == ground);
        for (index, &stage) in stages.iter().enumerate() {
            if !is_untouched(stage) || index + 1 == stages.len() {
                grids.push(Grid { name: &array.name, stage, scale, ground, walls });
            }
        }
    }
    grids.sort_by_key(|grid| grid.stage.line);
    if grids.len() > MAX_PICTURES {
        grids.drain(1..=grids.len() - MAX_PICTURES);
    }
    show(board, &grids)
}

pub(super) fn show_pasted(board: &Board, stage: &Stage) -> Option<Held> {
    let (scale, ground) = (scale(stage, board)?, commonest(stage)?);
    show(board, &[Grid { name: "", stage, scale, ground, walls: None }])
}

fn show(board: &Board, grids: &[Grid]) -> Option<Held> {
    let pictures = Vec::from_iter(grids.iter().map(|grid| grid.draw(board)));
    let held = Held { kind: ArrayKind::Pixels, pictures, numbering: None, finding: None };
    (!grids.is_empty()).then_some(held)
}

impl Grid<'_> {
    /// A pixel is dark if it has kept its value since the walls were drawn. Each other value has
    /// a colour of its own.
    fn draw(&self, board: &Board) -> ArrayPicture {
        let theme = Theme::default();
        let walls = Vec::from_iter(self.walls.into_iter().flat_map(Stage::values));
        let wall = walls.iter().copied().find(|&value| value != self.ground);
        let mut marks = Vec::new();
        let mut legend: Vec<(&str, Rgb)> = Vec::new();
        let mut colours = Vec::new();
        for (pixel, value) in self.stage.values().enumerate() {
            let colour = if value == self.ground {
                theme.paper
            } else if wall == Some(value) && walls.get(pixel) == Some(&value) {
                theme.ink
            } else {
                theme.regions[place_in(&mut marks, value) % COLOURS]
            };
            place_in(&mut legend, (value, colour));
            colours.push(colour);
        }
        ArrayPicture {
            name: self.name.into(),
            line: self.stage.line,
            svg: picture::pixels(board, self.scale, &colours),
            legend: legend
                .iter()
                .map(|(value, rgb)| (value.to_string(), rgb.to_string()))
                .collect(),
        }
    }
}

/// Adds `item` to `list` if it is new.
fn place_in<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|known| *known == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}

/// How many pixels a cell has along a side, if the values make a square larger than the board.
fn scale(stage: &Stage, board: &Board) -> Option<usize> {
    let len = stage.values().count();
    let scale = len.isqrt() / board.rows();
    let width = scale * board.rows();
    let is_square = stage.rows.len() == 1 || stage.rows.iter().all(|row| row.len() == width);
    (scale > 1 && width * width == len && is_square).then_some(scale)
}

/// Leaves out the stages at which the grid was still being built.
fn whole_stages<'a>(array: &'a CodeArray, board: &Board, wanted: usize) -> Vec<&'a Stage> {
    array.stages.iter().filter(|stage| scale(stage, board) == Some(wanted)).collect()
}

fn is_uniform(stage: &Stage) -> bool {
    stage.values().all(|value| Some(value) == stage.values().next())
}

fn commonest(stage: &Stage) -> Option<&str> {
    let mut values = Vec::from_iter(stage.values());
    values.sort_unstable();
    values.chunk_by(|a, b| a == b).rev().max_by_key(|run| run.len()).map(|run| run[0])
}
