//! Changes one cell without solving the board again. The work goes by the smaller region.

use super::Regions;
use super::flood::{Flood, MARKS};
use crate::Cell;

/// A search that covers this many half cells takes long enough to notice.
const NOTICEABLE_AREA: u32 = 2_000_000;

/// What rubbing out or drawing one stroke did to the regions.
pub(crate) enum Change {
    /// Two regions became one.
    Merged {
        /// The label of the larger region, which the whole now has.
        kept: u32,
        /// The label of the smaller region, now out of use.
        gone: u32,
        /// The area that it had, in cells.
        area: f64,
        /// An edge in each region that the smaller one bordered; there may be repeats.
        bordering: Vec<usize>,
    },
    /// One region became two.
    Split {
        /// The label that the larger piece keeps.
        kept: u32,
        /// An edge in the smaller piece, which has a new label.
        edge: usize,
    },
}

/// How the searches from the two sides of a stroke ended.
enum Race {
    Met,
    /// The side that began at this edge ran out first. Its marks are still on the board.
    RanOut(usize, Flood),
    GaveUp,
}

impl Regions {
    /// Changes one cell, in place. Panics if there is no such cell.
    pub fn set(&mut self, row: usize, col: usize, cell: Cell) {
        if self.board.row(row)[col] != cell {
            self.rub_out(row, col);
            self.draw(row, col, cell);
        }
    }

    /// Makes a cell blank.
    pub(crate) fn rub_out(&mut self, row: usize, col: usize) -> Option<Change> {
        let mut sides = self.edges_of(row, col).map(|edge| (edge, self.labels[edge]));
        if self.area(sides[0].1) < self.area(sides[1].1) {
            sides.reverse();
        }
        let [(_, kept), (edge, gone)] = sides;
        let change = (kept != gone).then(|| {
            let (area, bordering) = (self.area(gone), self.relabel(edge, kept));
            self.areas[kept as usize] += std::mem::take(&mut self.areas[gone as usize]);
            self.spare.push(gone);
            Change::Merged { kept, gone, area, bordering }
        });
        self.board.set(row, col, Cell::Blank);
        change
    }

    /// Puts `cell` where there is a blank.
    pub(crate) fn draw(&mut self, row: usize, col: usize, cell: Cell) -> Option<Change> {
        self.board.set(row, col, cell);
        let kept = self.line(row)[col];
        let Race::RanOut(edge, smaller) = self.race(row, col, u32::MAX) else { return None };
        let label = self.spare.pop().unwrap_or_else(|| {
            self.areas.push(0);
            self.areas.len() as u32 - 1
        });
        self.areas[label as usize] = smaller.area;
        self.areas[kept as usize] -= smaller.area;
        smaller.finish(self, label);
        Some(Change::Split { kept, edge })
    }

    /// Whether [`Self::set`] would take long enough to notice. Finding out never does.
    pub fn is_slow_to_set(&mut self, row: usize, col: usize, cell: Cell) -> bool {
        let [top, bottom] = self.edges_of(row, col).map(|edge| self.labels[edge]);
        let smaller = self.areas[top as usize].min(self.areas[bottom as usize]);
        if top != bottom || smaller < NOTICEABLE_AREA {
            return smaller >= NOTICEABLE_AREA;
        }
        let before = self.board.row(row)[col];
        self.board.set(row, col, cell);
        let race = self.race(row, col, NOTICEABLE_AREA / 16);
        self.board.set(row, col, before);
        match race {
            Race::RanOut(_, smaller) => smaller.finish(self, top),
            Race::GaveUp => return true,
            Race::Met => {}
        }
        false
    }

    /// An edge in each region that shares a stroke with the one at `edge`; there may be repeats.
    pub(crate) fn bordering(&mut self, edge: usize) -> Vec<usize> {
        self.relabel(edge, self.labels[edge])
    }

    /// Gives `label` to the region at `edge`, and finds what it borders on the way.
    fn relabel(&mut self, edge: usize, label: u32) -> Vec<usize> {
        let flood = Flood::whole(self, edge);
        let mut bordering = Vec::with_capacity(8);
        flood.across_strokes(self, &mut bordering);
        flood.finish(self, label);
        bordering
    }

    /// Searches from over and under a cell, always on the side that has covered less, until the
    /// two meet, one runs out, or both have covered `limit`.
    fn race(&mut self, row: usize, col: usize, limit: u32) -> Race {
        let edges = self.edges_of(row, col);
        let label = self.labels[edges[0]];
        let [mut behind, mut ahead] =
            [0, 1].map(|side| (edges[side], Flood::new(self, edges[side], label, MARKS[side])));
        let race = loop {
            if behind.1.area > ahead.1.area {
                std::mem::swap(&mut behind, &mut ahead);
            }
            if behind.1.met || ahead.1.met || behind.1.area >= limit {
                let race = if behind.1.area >= limit { Race::GaveUp } else { Race::Met };
                behind.1.finish(self, label);
                break race;
            }
            if !behind.1.advance(self) {
                break Race::RanOut(behind.0, behind.1);
            }
        };
        ahead.1.finish(self, label);
        race
    }

    /// The edges over and under a cell.
    pub(crate) fn edges_of(&self, row: usize, col: usize) -> [usize; 2] {
        [row, row + 1].map(|line| line * self.board.cols() + col)
    }
}
