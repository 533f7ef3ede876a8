//! Counting, labelling and measuring regions, and keeping them right under edits.
//!
//! Labels are stored on *borders*: the horizontal sides of the cells, one a cell and one more
//! line at the bottom. That is enough, because a cell's left and right triangles always go with its top
//! or its bottom one, and a bottom triangle always goes with the top one beneath it.
//!
//! ```text
//! +--0--+--1--+   line 0     Border `line * cols + col` stands for the half cell
//! |  /  |  \  |              above it and the half cell below it.
//! +--2--+--3--+   line 1
//! |  \  |  /  |              The diamond's middle region is borders 2 and 3.
//! +--4--+--5--+   line 2
//! ```

#[cfg(not(feature = "embed"))]
mod count;
mod edit;
mod flood;
mod label;
mod mask;
mod reference;

#[cfg(not(feature = "embed"))]
pub use count::count_regions;
pub(crate) use edit::Change;
pub use reference::four_triangles;

use crate::prelude::*;
use crate::{Board, Cell, Error, Side, memory};

/// The embed seldom needs the count alone, so it does not carry the faster code for that.
#[cfg(feature = "embed")]
pub fn count_regions(board: &Board) -> usize {
    Regions::new(board.clone()).count()
}

/// A board together with its regions.
///
/// Fresh from [`Regions::new`], labels run from 0 in order of first appearance. After
/// [`Regions::set`] each region keeps its label, so some labels may be out of use.
#[derive(Clone, Debug)]
pub struct Regions {
    board: Board,
    /// By border.
    labels: Vec<u32>,
    /// By label, in half cells.
    areas: Vec<u32>,
    /// The labels that are out of use.
    unused_labels: Vec<u32>,
}

impl Regions {
    /// Labels `board`. Panics if there is too little memory; see [`Self::try_new`].
    pub fn new(board: Board) -> Self {
        memory::or_panic(Self::try_new(board))
    }

    /// Labels `board`, unless there is too little memory.
    pub fn try_new(board: Board) -> Result<Self, Error> {
        let (labels, areas) = label::label_borders(&board)?;
        Ok(Self { board, labels, areas, unused_labels: Vec::new() })
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How many regions there are.
    pub fn count(&self) -> usize {
        self.areas.len() - self.unused_labels.len()
    }

    /// The label of one triangle. Panics if there is no such cell.
    pub fn label(&self, row: usize, col: usize, side: Side) -> u32 {
        let line = row + usize::from(self.board.row(row)[col].is_below(side));
        self.line(line)[col]
    }

    /// The label at a point `[x, y]`, in cells from the top left. Panics off the board.
    pub fn label_at(&self, [x, y]: [f64; 2]) -> u32 {
        self.label(y as usize, x as usize, Side::at(x.fract(), y.fract()))
    }

    /// The label of every triangle: triangle `t` of a cell is at `4 * (row * cols + col) + t`.
    pub fn triangle_labels(&self) -> Vec<u32> {
        let mut labels = Vec::with_capacity(self.board.cells().len());
        (0..self.board.rows()).for_each(|row| labels.extend(self.row_labels(row)));
        labels.into_flattened()
    }

    /// The labels of the four triangles of each cell in one row.
    pub fn row_labels(&self, row: usize) -> impl Iterator<Item = [u32; 4]> {
        let borders = self.line(row).iter().zip(self.line(row + 1));
        borders.zip(self.board.row(row)).map(|((&top, &bottom), &cell)| {
            let right = core::hint::select_unpredictable(cell == Cell::Rising, bottom, top);
            // Left goes with the other half; in a blank cell both halves are one region.
            [top, right, bottom, top ^ bottom ^ right]
        })
    }

    /// The area of a region, in cells; 0 for a label that is out of use.
    pub fn area(&self, label: u32) -> f64 {
        self.areas.get(label as usize).map_or(0.0, |&halves| f64::from(halves) / 2.0)
    }

    /// The area of a region, in half cells. Panics if no region has had that label.
    pub(crate) fn halves(&self, label: u32) -> u32 {
        self.areas[label as usize]
    }

    /// The same for every label.
    #[cfg(feature = "full")]
    pub(crate) fn all_halves(&self) -> &[u32] {
        &self.areas
    }

    /// By label, whether the region is enclosed: none of its triangles lies on the board's rim.
    pub fn enclosed(&self) -> Vec<bool> {
        let mut enclosed: Vec<_> = self.areas.iter().map(|&area| area > 0).collect();
        self.rim().for_each(|label| enclosed[label as usize] = false);
        enclosed
    }

    /// The labels of the triangles that lie on the board's rim.
    pub(crate) fn rim(&self) -> impl Iterator<Item = u32> {
        let (rows, cols) = (self.board.rows(), self.board.cols());
        let ends =
            move |row| [self.label(row, 0, Side::Left), self.label(row, cols - 1, Side::Right)];
        self.line(0).iter().chain(self.line(rows)).copied().chain((0..rows).flat_map(ends))
    }

    /// The labels of the borders above row `line`, or below the last row.
    pub(crate) fn line(&self, line: usize) -> &[u32] {
        &self.labels[line * self.board.cols()..][..self.board.cols()]
    }

    /// The label of every border.
    pub(crate) fn border_labels(&self) -> &[u32] {
        &self.labels
    }
}
