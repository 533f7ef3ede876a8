//! Changes one cell without solving the board again. The work goes by the smaller region.
//! An erasing or a drawing that runs out of memory changes nothing.

use super::Regions;
use super::flood::{Flood, MARKS};
use crate::Cell;
use crate::memory::{self, OutOfMemory};
use crate::prelude::*;

/// What erasing or drawing one stroke did to the regions.
pub(crate) enum Change {
    /// Two regions became one.
    Merged {
        /// The label of the larger region, which the whole now has.
        kept: u32,
        /// The label of the smaller region, now out of use.
        gone: u32,
        /// The area that it had, in half cells.
        area: u32,
        /// A border in each region that shared a stroke with the smaller one; there may be repeats.
        neighbours: Vec<usize>,
    },
    /// One region became two.
    Split {
        /// The label that the larger piece keeps.
        kept: u32,
        /// A border in the smaller piece, which has a new label.
        border: usize,
    },
}

impl Regions {
    /// Changes one cell, in place. Panics if there is no such cell, or if memory runs out.
    pub fn set(&mut self, row: usize, col: usize, cell: Cell) {
        if self.board.row(row)[col] != cell {
            memory::or_panic(self.erase(row, col).and_then(|_| self.draw(row, col, cell)));
        }
    }

    /// Makes a cell blank.
    pub(crate) fn erase(&mut self, row: usize, col: usize) -> Result<Option<Change>, OutOfMemory> {
        let mut sides = self.borders_of(row, col).map(|border| (border, self.labels[border]));
        if self.halves(sides[0].1) < self.halves(sides[1].1) {
            sides.reverse();
        }
        let [(_, kept), (border, gone)] = sides;
        let mut change = None;
        if kept != gone {
            memory::reserve(&mut self.unused_labels, 1)?;
            let neighbours = self.relabel(border, kept)?;
            let area = core::mem::take(&mut self.areas[gone as usize]);
            self.areas[kept as usize] += area;
            self.unused_labels.push(gone);
            change = Some(Change::Merged { kept, gone, area, neighbours });
        }
        self.board.set(row, col, Cell::Blank);
        Ok(change)
    }

    /// Puts `cell` where there is a blank.
    pub(crate) fn draw(
        &mut self,
        row: usize,
        col: usize,
        cell: Cell,
    ) -> Result<Option<Change>, OutOfMemory> {
        if self.unused_labels.is_empty() {
            memory::reserve(&mut self.areas, 1)?;
        }
        self.board.set(row, col, cell);
        let kept = self.line(row)[col];
        let smaller = self
            .search_both_sides(row, col)
            .inspect_err(|_| self.board.set(row, col, Cell::Blank))?;
        let Some((border, smaller)) = smaller else { return Ok(None) };
        let label = self.unused_labels.pop().unwrap_or_else(|| {
            self.areas.push(0);
            self.areas.len() as u32 - 1
        });
        self.areas[label as usize] = smaller.area;
        self.areas[kept as usize] -= smaller.area;
        smaller.finish(self, label);
        Ok(Some(Change::Split { kept, border }))
    }

    /// Takes back an erasing that merged no regions.
    pub(crate) fn put_back(&mut self, row: usize, col: usize, cell: Cell) {
        self.board.set(row, col, cell);
    }

    /// A border in each region that shares a stroke with the one at `border`; there may be repeats.
    pub(crate) fn neighbours(&mut self, border: usize) -> Result<Vec<usize>, OutOfMemory> {
        self.relabel(border, self.labels[border])
    }

    /// Gives `label` to the region at `border`, and finds its neighbours on the way.
    fn relabel(&mut self, border: usize, label: u32) -> Result<Vec<usize>, OutOfMemory> {
        let old_label = self.labels[border];
        let mut flood = Flood::new(self, border, old_label, MARKS[0]);
        let neighbours = flood.complete(self).and_then(|()| flood.across_strokes(self));
        flood.finish(self, if neighbours.is_ok() { label } else { old_label });
        neighbours
    }

    /// Searches from over and under a cell, always on the side that has covered less, until the
    /// two meet or one runs out. Gives the border where that one began, and its search, whose
    /// marks are still on the board.
    fn search_both_sides(
        &mut self,
        row: usize,
        col: usize,
    ) -> Result<Option<(usize, Flood)>, OutOfMemory> {
        let [over, under] = self.borders_of(row, col);
        let label = self.labels[over];
        let mut behind = (over, Flood::new(self, over, label, MARKS[0]));
        let mut ahead = (under, Flood::new(self, under, label, MARKS[1]));
        let ran_out = loop {
            if behind.1.area > ahead.1.area {
                core::mem::swap(&mut behind, &mut ahead);
            }
            if behind.1.met || ahead.1.met {
                break Ok(false);
            }
            match behind.1.advance(self) {
                Ok(true) => {}
                Ok(false) => break Ok(true),
                Err(error) => break Err(error),
            }
        };
        ahead.1.finish(self, label);
        if matches!(ran_out, Ok(true)) {
            return Ok(Some(behind));
        }
        behind.1.finish(self, label);
        ran_out.map(|_| None)
    }

    /// The borders over and under a cell.
    pub(crate) fn borders_of(&self, row: usize, col: usize) -> [usize; 2] {
        [row, row + 1].map(|line| line * self.board.cols() + col)
    }
}
