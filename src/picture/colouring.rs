//! Gives each region one of eight colours, unlike those of the regions across its strokes, and
//! keeps the colours as still as it can under edits.

use crate::memory::{self, OutOfMemory};
use crate::prelude::*;
use crate::regions::Change;
use crate::{Board, Cell, Error, Random, Regions};

/// How many colours there are.
pub const COLOURS: usize = 8;
const UNPAINTED: u8 = COLOURS as u8;

/// If a merged region has neighbours of its own colour that are this many times its size, it changes
/// its colour and they keep theirs. So a click in a small region never repaints a large one.
const MUCH_LARGER: u32 = 8;

/// A board with its regions and their colours.
#[derive(Clone, Debug)]
pub struct Colouring {
    regions: Regions,
    /// By label.
    colours: Vec<u8>,
    /// By colour, the area that has it, in half cells. The last is the area that has none.
    painted: [u32; COLOURS + 1],
    random: Random,
}

impl Colouring {
    /// Labels and colours `board`. One board always gets the same colours.
    pub fn new(board: Board) -> Result<Self, Error> {
        let regions = Regions::try_new(board)?;
        let labels = 0..regions.count() as u32;
        let largest = labels.rev().max_by_key(|&label| regions.halves(label)).unwrap_or(0);
        let colours = memory::filled(UNPAINTED, regions.count())?;
        let mut painted = [0; COLOURS + 1];
        painted[COLOURS] = 2 * regions.board().cells().len() as u32;
        let mut this = Self { regions, colours, painted, random: Random::new(0) };
        this.paint(largest, 0);
        this.sweep()?;
        Ok(this)
    }

    /// Paints each region where it first appears, in a colour that its neighbours there do not
    /// have. If two regions of one colour meet further down, the smaller one is painted again.
    fn sweep(&mut self) -> Result<(), OutOfMemory> {
        let cols = self.regions.board().cols();
        for border in 0..cols {
            if self.colour(self.label(border)) == COLOURS {
                self.paint_unlike(self.label(border), 0);
            }
        }
        let mut from = 0;
        while let Some(over) = self.next_to_paint(from) {
            let [label, label_over] = [over + cols, over].map(|border| self.label(border));
            if self.colour(label) == COLOURS {
                let used = 1 << self.colour(label_over) | 1 << self.colour(self.label(over + 1));
                self.paint_unlike(label, used);
            } else {
                let is_smaller = self.regions.halves(label) <= self.regions.halves(label_over);
                let smaller = if is_smaller { over + cols } else { over };
                self.paint(self.label(smaller), COLOURS);
                self.paint_waiting(vec![smaller], None)?;
            }
            from = over + 1;
        }
        Ok(())
    }

    /// The border over the first cell, from `from` on, whose lower half has no colour or clashes
    /// with its upper half.
    fn next_to_paint(&self, from: usize) -> Option<usize> {
        let labels = &self.regions.border_labels()[from..];
        let mut cells = labels.iter().zip(&labels[self.regions.board().cols()..]);
        let found = cells.position(|(&over, &under)| {
            let colour = self.colour(under);
            (colour == COLOURS) | (colour == self.colour(over)) & (under != over)
        });
        Some(from + found?)
    }

    /// Gives a region the colour that covers least, of those whose bits are not set in `used`.
    fn paint_unlike(&mut self, label: u32, used: u32) {
        self.paint(label, least(&self.painted, used).unwrap_or(0));
    }

    /// The board and its regions.
    pub fn regions(&self) -> &Regions {
        &self.regions
    }

    /// The colour of a region, below [`COLOURS`]. Panics if no region has had that label.
    pub fn colour(&self, label: u32) -> usize {
        self.colours[label as usize].into()
    }

    /// Changes one cell, in place. Panics if there is no such cell, or if memory runs out.
    pub fn set(&mut self, row: usize, col: usize, cell: Cell) {
        memory::or_panic(self.try_set(row, col, cell));
    }

    /// Changes one cell, and gives the label of the region that this merged into a larger one.
    /// If memory runs out, the cell may be left blank or changed, but the regions are the board's.
    pub(crate) fn try_set(
        &mut self,
        row: usize,
        col: usize,
        cell: Cell,
    ) -> Result<Option<u32>, OutOfMemory> {
        let old = self.regions.board().row(row)[col];
        if old == cell {
            return Ok(None);
        }
        let gone = self.erase(row, col).inspect_err(|_| self.paint_the_rest())?;
        if let Err(error) = self.draw(row, col, cell) {
            // If the old stroke had one region on both sides, it can go back with no search.
            if gone.is_none() && self.regions.board().row(row)[col] == Cell::Blank {
                self.regions.put_back(row, col, old);
            }
            self.paint_the_rest();
            return Err(error);
        }
        Ok(gone)
    }

    /// Paints the regions that have no colour, with no look at their neighbours: that needs memory.
    fn paint_the_rest(&mut self) {
        for label in 0..self.colours.len() as u32 {
            if self.colour(label) == COLOURS && self.regions.area(label) > 0.0 {
                self.paint_unlike(label, 0);
            }
        }
    }

    fn erase(&mut self, row: usize, col: usize) -> Result<Option<u32>, OutOfMemory> {
        let Some(Change::Merged { kept, gone, area, mut neighbours }) =
            self.regions.erase(row, col)?
        else {
            return Ok(None);
        };
        let colour = self.colour(kept);
        self.painted[self.colour(gone)] -= area;
        self.painted[colour] += area;
        neighbours.retain(|&border| self.label(border) != kept);
        let clashing = self.remove_colour(neighbours, colour);
        let clashing_area: u32 =
            clashing.iter().map(|&border| self.regions.halves(self.label(border))).sum();
        if clashing_area > MUCH_LARGER * self.regions.halves(kept) {
            clashing.iter().for_each(|&border| self.paint(self.label(border), colour));
            self.paint(kept, COLOURS);
            self.paint_waiting(vec![self.regions.borders_of(row, col)[0]], None)?;
        } else {
            self.paint_waiting(clashing, Some(kept))?;
        }
        Ok(Some(gone))
    }

    fn draw(&mut self, row: usize, col: usize, cell: Cell) -> Result<(), OutOfMemory> {
        memory::reserve(&mut self.colours, 1)?;
        if let Some(Change::Split { kept, border }) = self.regions.draw(row, col, cell)? {
            let label = self.label(border);
            self.colours.resize(self.colours.len().max(label as usize + 1), UNPAINTED);
            self.colours[label as usize] = self.colours[kept as usize];
            self.paint(label, COLOURS);
            self.paint_waiting(vec![border], Some(kept))?;
        }
        Ok(())
    }

    /// Paints the regions at the `waiting` borders. One that has every colour around it takes the
    /// colour that covers least, and the neighbours that had it wait their turn.
    fn paint_waiting(
        &mut self,
        mut waiting: Vec<usize>,
        keep: Option<u32>,
    ) -> Result<(), OutOfMemory> {
        let mut fixed = Vec::from_iter(keep);
        while let Some(border) = waiting.pop() {
            let (label, neighbours) = (self.label(border), self.regions.neighbours(border)?);
            let colours = neighbours.iter().map(|&border| self.colour(self.label(border)));
            let colour = least(&self.painted, colours.fold(0, |used, colour| used | 1 << colour));
            if let Some(colour) = colour {
                self.paint(label, colour);
                continue;
            }
            let colour = self.cheapest(&neighbours, &fixed);
            fixed.push(label);
            for border in self.remove_colour(neighbours, colour) {
                memory::push(&mut waiting, border)?;
            }
            self.paint(label, colour);
        }
        Ok(())
    }

    /// The colour that covers least of the `neighbours` regions and none of the `fixed` ones. If the
    /// fixed ones have every colour it is left to chance, which cannot go round in circles for
    /// ever, since a map never needs more than four.
    fn cheapest(&mut self, neighbours: &[usize], fixed: &[u32]) -> usize {
        /// Set for a moment in the colour of a region that has been counted.
        const COUNTED: u8 = 0x80;
        let (mut costs, mut used) = ([0; COLOURS + 1], 0);
        let labels = neighbours.iter().map(|&border| self.regions.border_labels()[border]);
        for label in labels.clone() {
            let colour = &mut self.colours[label as usize];
            if *colour & COUNTED == 0 {
                costs[usize::from(*colour)] += self.regions.halves(label);
                used |= u32::from(fixed.contains(&label)) << *colour;
                *colour |= COUNTED;
            }
        }
        labels.for_each(|label| self.colours[label as usize] &= !COUNTED);
        least(&costs, used).unwrap_or_else(|| self.random.below(COLOURS))
    }

    /// Takes `colour` off the regions at `borders` that have it, and gives one border in each.
    fn remove_colour(&mut self, mut borders: Vec<usize>, colour: usize) -> Vec<usize> {
        borders.retain(|&border| {
            let has_it = self.colour(self.label(border)) == colour;
            if has_it {
                self.paint(self.label(border), COLOURS);
            }
            has_it
        });
        borders
    }

    fn paint(&mut self, label: u32, colour: usize) {
        let area = self.regions.halves(label);
        self.painted[self.colour(label)] -= area;
        self.painted[colour] += area;
        self.colours[label as usize] = colour as u8;
    }

    fn label(&self, border: usize) -> u32 {
        self.regions.border_labels()[border]
    }
}

/// The first colour with the least of `areas`, of those whose bits are not set in `used`.
fn least(areas: &[u32; COLOURS + 1], used: u32) -> Option<usize> {
    // An area has at most 26 bits, so one number can rank by all three, without a branch.
    let rank = |colour: usize| used >> colour << 31 | areas[colour] << 3 | colour as u32;
    let best = (0..COLOURS).map(rank).fold(u32::MAX, u32::min);
    (best >> 31 == 0).then_some(best as usize % COLOURS)
}
