//! Changes a live figure in place.

use super::{Figure, Mark, Options};
use crate::picture::Colouring;
use crate::prelude::*;
use crate::{Board, Cell, Error, memory};

/// Up to this many cells, the regions are numbered afresh after each edit. Past it they keep their
/// numbers, since a click must not cost by the size of the board.
const MAX_RENUMBERED_CELLS: usize = 500 * 500;

/// Up to this many edits are always made one by one. No drag of the pointer gives more at once.
const FEW_EDITS: usize = 4096;
/// One edit takes about as long as labelling and colouring this many cells afresh.
const COST_OF_AN_EDIT: usize = 64;

/// A cell, and what to put in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edit {
    pub row: u16,
    pub col: u16,
    pub cell: Cell,
}

impl Edit {
    pub fn new(row: usize, col: usize, cell: Cell) -> Self {
        Self { row: row as u16, col: col as u16, cell }
    }

    /// The row and the column.
    pub fn place(self) -> (usize, usize) {
        (self.row.into(), self.col.into())
    }
}

impl Figure {
    pub(crate) fn set_options(&mut self, options: Options) {
        let lesson_of = |options: &Options| (options.lesson_method(), options.switches());
        if lesson_of(&options) != lesson_of(&self.options) {
            self.lesson = None;
        }
        self.options = options;
        self.run_lesson();
    }

    /// Takes another board, with its own colours and numbers.
    pub(crate) fn set_board(&mut self, board: Board) -> Result<(), Error> {
        self.colouring = Colouring::new(board)?;
        self.numbers = Vec::new();
        self.lesson = None;
        self.run_lesson();
        Ok(())
    }

    /// This figure as it is when it is opened afresh, with `options` in place of its own.
    pub(crate) fn reopened(&self, options: Options) -> Result<Self, Error> {
        let mut fresh = Self::new(self.board().try_clone()?, options)?;
        // A large board that has been edited has other numbers than a fresh one.
        let labels = self.regions().border_labels();
        for mark in &mut fresh.options.mark.0 {
            if let Mark::Region(number) = mark
                && let Some(label) = self.label_numbered(*number)
                && let Some(border) = labels.iter().position(|&other| other == label)
            {
                *number = fresh.colouring.regions().border_labels()[border] + 1;
            }
        }
        Ok(fresh)
    }

    /// Gives the board the colours and numbers that it has when it is opened afresh.
    pub(crate) fn recolour(&mut self) -> Result<(), Error> {
        let fresh = self.reopened(self.options.clone())?;
        *self = Self { progress: core::mem::take(&mut self.progress), ..fresh };
        Ok(())
    }

    /// Makes some edits. For each cell that changes, it adds the edit that takes that back to
    /// `undoing`, even if memory then runs out.
    pub(crate) fn set_cells(
        &mut self,
        edits: &[Edit],
        undoing: &mut Vec<Edit>,
    ) -> Result<(), Error> {
        memory::reserve(undoing, edits.len())?;
        if edits.len() <= FEW_EDITS.max(self.board().cells().len() / COST_OF_AN_EDIT) {
            self.set_one_by_one(edits, undoing)
        } else {
            self.set_together(edits, undoing).inspect_err(|_| undoing.clear())
        }
    }

    /// Edits a copy of the board, and takes that as another board.
    fn set_together(&mut self, edits: &[Edit], undoing: &mut Vec<Edit>) -> Result<(), Error> {
        let mut board = self.board().try_clone()?;
        for &edit in edits {
            let (row, col) = edit.place();
            let before = board.row(row)[col];
            if before != edit.cell {
                board.set(row, col, edit.cell);
                undoing.push(Edit { cell: before, ..edit });
            }
        }
        self.set_board(board)?;
        self.drop_region_marks();
        Ok(())
    }

    /// Holds the colours as still as it can.
    fn set_one_by_one(&mut self, edits: &[Edit], undoing: &mut Vec<Edit>) -> Result<(), Error> {
        let mut marks = self.marks_by_label();
        let result = edits.iter().try_for_each(|&edit| {
            let (row, col) = edit.place();
            let before = self.board().row(row)[col];
            let gone = self.colouring.try_set(row, col, edit.cell);
            if self.board().row(row)[col] != before {
                undoing.push(Edit { cell: before, ..edit });
            }
            // The label may go to a new region at once, so its mark cannot wait until the end.
            if let Some(label) = gone? {
                marks.retain(|&mark| mark != Mark::Region(label));
            }
            Ok(())
        });
        self.lesson = None;
        self.run_lesson();
        if self.board().cells().len() <= MAX_RENUMBERED_CELLS {
            // With no memory for numbers, the labels serve, as they do on a large board.
            self.numbers = self.numbers_in_order().unwrap_or_default();
        }
        // After a failed edit, a label may have gone unreported.
        marks.retain(
            |&mark| !matches!(mark, Mark::Region(label) if self.regions().area(label) == 0.0),
        );
        self.set_marks_by_label(marks);
        result
    }

    /// The marks, with each region's label in place of its number. Edits keep labels, not numbers.
    fn marks_by_label(&self) -> Vec<Mark> {
        let by_label = |&mark| match mark {
            Mark::Region(number) => self.label_numbered(number).map(Mark::Region),
            _ => Some(mark),
        };
        self.options.mark.0.iter().filter_map(by_label).collect()
    }

    fn set_marks_by_label(&mut self, mut marks: Vec<Mark>) {
        for mark in &mut marks {
            if let Mark::Region(label) = *mark {
                *mark = Mark::Region(self.number_of(label));
            }
        }
        self.options.mark.0 = marks;
    }

    /// Another board has none of this one's regions.
    pub(crate) fn drop_region_marks(&mut self) {
        self.options.mark.0.retain(|mark| !matches!(mark, Mark::Region(_)));
    }

    /// By label, the regions' numbers in the order in which their triangles first come.
    fn numbers_in_order(&self) -> Result<Vec<u32>, Error> {
        let regions = self.regions();
        let labels = regions.border_labels();
        let last_label = labels.iter().copied().max().unwrap_or(0);
        let mut numbers = memory::filled(0, last_label as usize + 1)?;
        let mut count = 0;
        let mut number = |label: u32| {
            if numbers[label as usize] == 0 {
                count += 1;
                numbers[label as usize] = count;
            }
        };
        regions.row_labels(0).for_each(|cell| cell.into_iter().for_each(&mut number));
        // Under the first row, only a cell's lower half can begin a region.
        labels[2 * self.board().cols()..].iter().copied().for_each(number);
        Ok(numbers)
    }
}
