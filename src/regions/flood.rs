//! A breadth-first search over one region that can be paused, and undone.
//!
//! It moves by runs of borders along a line, which reads memory in order and crosses open space
//! quickly. It marks what it reaches by writing a label over it.

use super::Regions;
use crate::Cell;
use crate::memory::{self, OutOfMemory};
use crate::prelude::*;
use core::ops::Range;

/// Marks that no region has as its label.
pub(super) const MARKS: [u32; 2] = [u32::MAX, u32::MAX - 1];

/// Neighbouring borders on one line that are open to each other.
#[derive(Clone, Copy)]
struct Run {
    line: u16,
    start: u16,
    end: u16,
}

impl Run {
    fn cols(self) -> Range<usize> {
        self.start.into()..self.end.into()
    }
}

pub(super) struct Flood {
    /// The label of the borders not reached yet.
    label: u32,
    mark: u32,
    /// Everything reached; those from `done` on are the queue.
    runs: Vec<Run>,
    done: usize,
    /// The area reached, in half cells.
    pub area: u32,
    /// Whether it ran into another flood's mark.
    pub met: bool,
}

impl Flood {
    /// Starts a search of the borders that have `label`, at `border`.
    pub fn new(regions: &mut Regions, border: usize, label: u32, mark: u32) -> Self {
        let mut flood =
            Self { label, mark, runs: Vec::with_capacity(8), done: 0, area: 0, met: false };
        let cols = regions.board.cols();
        // There is room for the first run.
        memory::or_panic(flood.reach(regions, border / cols, border % cols));
        flood
    }

    /// Searches the rest of the region.
    pub fn complete(&mut self, regions: &mut Regions) -> Result<(), OutOfMemory> {
        while self.advance(regions)? {}
        Ok(())
    }

    /// Spreads from the next run to the lines above and below. False once there is none left.
    pub fn advance(&mut self, regions: &mut Regions) -> Result<bool, OutOfMemory> {
        let Some(&run) = self.runs.get(self.done) else { return Ok(false) };
        self.done += 1;
        let line = usize::from(run.line);
        if line > 0 {
            self.cross(regions, run, line - 1, line - 1, Cell::Falling)?;
        }
        if line < regions.board.rows() {
            self.cross(regions, run, line, line + 1, Cell::Rising)?;
        }
        Ok(true)
    }

    /// Crosses `row` from `run` to `line`. The stroke `leftward` turns the way one column to the
    /// left, the other stroke one to the right, and two different strokes make a dead end.
    fn cross(
        &mut self,
        regions: &mut Regions,
        run: Run,
        row: usize,
        line: usize,
        leftward: Cell,
    ) -> Result<(), OutOfMemory> {
        let mut col = run.cols().start;
        while col < run.cols().end {
            let cells = regions.board.row(row);
            let cell = cells[col];
            let to = match cell {
                Cell::Blank => col,
                _ if cell == leftward => col.wrapping_sub(1),
                _ => col + 1,
            };
            if cells.get(to).is_some_and(|&beside| cell == Cell::Blank || beside != cell.flipped())
            {
                self.reach(regions, line, to)?;
            }
            // A stretch of blanks leads to one run only.
            col += blank_stretch(&regions.board.row(row)[col..run.cols().end]).max(1);
        }
        Ok(())
    }

    /// Marks and queues the run through one border, unless it has been reached before.
    fn reach(&mut self, regions: &mut Regions, line: usize, col: usize) -> Result<(), OutOfMemory> {
        let Regions { board, labels, .. } = regions;
        let (rows, cols) = (board.rows(), board.cols());
        let labels = &mut labels[line * cols..][..cols];
        if labels[col] != self.label {
            self.met |= labels[col] != self.mark;
            return Ok(());
        }
        // The way past a corner is shut only when strokes or the rim touch it from both sides.
        let above = (line > 0).then(|| board.row(line - 1));
        let below = (line < rows).then(|| board.row(line));
        let is_open = |corner: usize| {
            let passes =
                |cells: &[Cell], left, right| cells[corner - 1] != left && cells[corner] != right;
            above.is_some_and(|cells| passes(cells, Cell::Falling, Cell::Rising))
                || below.is_some_and(|cells| passes(cells, Cell::Rising, Cell::Falling))
        };
        let start = (1..col + 1).rfind(|&corner| !is_open(corner)).unwrap_or(0);
        let end = (col + 1..cols).find(|&corner| !is_open(corner)).unwrap_or(cols);

        // Queued first, so that a search that runs out of memory knows all that it has marked.
        let run = Run { line: line as u16, start: start as u16, end: end as u16 };
        memory::push(&mut self.runs, run)?;
        labels[start..end].fill(self.mark);
        self.area +=
            (end - start) as u32 * (u32::from(above.is_some()) + u32::from(below.is_some()));
        Ok(())
    }

    /// The borders that lie across a stroke from what was reached, and have not been reached.
    pub fn across_strokes(&self, regions: &Regions) -> Result<Vec<usize>, OutOfMemory> {
        let mut borders = Vec::with_capacity(8);
        let (rows, cols) = (regions.board.rows(), regions.board.cols());
        for run in &self.runs {
            let line = usize::from(run.line);
            for line in [line.wrapping_sub(1), line + 1].into_iter().filter(|&line| line <= rows) {
                let mut last = self.mark;
                for border in run.cols().map(|col| line * cols + col) {
                    let label = regions.labels[border];
                    if label != self.mark && label != last {
                        memory::push(&mut borders, border)?;
                        last = label;
                    }
                }
            }
        }
        Ok(borders)
    }

    /// Replaces the marks by `label`.
    pub fn finish(self, regions: &mut Regions, label: u32) {
        let cols = regions.board.cols();
        for run in self.runs {
            regions.labels[usize::from(run.line) * cols..][run.cols()].fill(label);
        }
    }
}

/// How many blanks `cells` begins with.
fn blank_stretch(cells: &[Cell]) -> usize {
    let is_blank = |eight: &&[Cell; 8]| u64::from_le_bytes(eight.map(|cell| cell as u8)) == 0;
    let whole = 8 * cells.as_chunks().0.iter().take_while(is_blank).count();
    whole + cells[whole..].iter().take_while(|&&cell| cell == Cell::Blank).count()
}
