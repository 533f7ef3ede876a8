//! One open figure: its edits and undo, the part in view, and what a person points at.
//!
//! An action that runs out of memory changes nothing, with one exception: of several cells that were
//! to be set, the first few may have been. That is a change like any other, and can be undone.

mod history;
#[cfg(test)]
mod memory_tests;
mod pointing;
mod reshape;
#[cfg(test)]
mod tests;
mod tools;
mod viewport;

pub use tools::{Mirror, PenKind};

use crate::figure::{Edit, Figure, Marks, Options, Progress};
use crate::lesson::{MAX_COUNTED_SIDE, MAX_STEPPED_SIDE, count_with};
use crate::picture::{Point, Theme};
use crate::prelude::*;
use crate::{Board, Error, memory};
use core::cell::OnceCell;
use history::{Entry, Packed, Stack};
use viewport::Viewport;

/// The most that any mistaken method needs.
const BYTES_TO_COUNT_A_CELL: usize = 100;

/// What an action did to the board.
#[derive(Debug, Default, PartialEq)]
pub enum Change {
    #[default]
    Nothing,
    /// These cells were set, in this order.
    Cells(Vec<Edit>),
    /// A whole board was put in, which may be like the one before.
    Board { different: bool },
}

pub struct Editor {
    figure: Figure,
    undo: Stack,
    redo: Stack,
    /// Whether the last thing to undo is a run of edits that may go on.
    is_drawing: bool,
    /// What has happened to the board since [`Self::take_change`].
    change: Change,
    method_count: OnceCell<Option<usize>>,
    /// The board as it was before the present run of resizes.
    before_resizing: Option<Packed>,
    pub pen: PenKind,
    pub mirror: Mirror,
    pub viewport: Viewport,
    pub theme: Theme,
    /// Where on the stage the pointer is, and whether a click there would edit.
    pub pointer: Option<(Point, bool)>,
    /// The cell that keys edit: the last to be clicked, or to have the cursor.
    pub cursor: Option<(usize, usize)>,
    pub shows_cursor: bool,
    /// The lesson's piece that is pointed at somewhere other than on the board.
    pub piece: Option<usize>,
    /// Marks that stand in for the figure's own, while prose points at them.
    pub highlight: Option<Marks>,
}

impl Editor {
    /// Opens a figure, with nothing to undo.
    pub fn new(figure: Figure) -> Self {
        Self {
            viewport: Viewport::new(figure.board().rows(), figure.board().cols()),
            figure,
            undo: Stack::default(),
            redo: Stack::default(),
            is_drawing: false,
            change: Change::Nothing,
            method_count: OnceCell::new(),
            before_resizing: None,
            pen: PenKind::default(),
            mirror: Mirror::default(),
            theme: Theme::default(),
            pointer: None,
            cursor: None,
            shows_cursor: false,
            piece: None,
            highlight: None,
        }
    }

    pub fn figure(&self) -> &Figure {
        &self.figure
    }

    pub fn board(&self) -> &Board {
        self.figure.board()
    }

    pub fn set_options(&mut self, options: Options) {
        if options.mark != self.figure.options().mark {
            self.reveal_marks(&options.mark);
        }
        let old = self.figure.options();
        if options.method != old.method || options.switches() != old.switches() {
            self.method_count.take();
        }
        self.figure.set_options(options);
    }

    pub fn set_progress(&mut self, progress: Progress) {
        self.figure.set_progress(progress);
    }

    /// What the method says, where there is no lesson to tell it: in a task, or on a large board.
    /// A mistake is too slow to run after each edit of a large board, so there it waits for
    /// [`Self::run_method`].
    pub fn method_count(&self) -> Option<usize> {
        let is_small = self.figure.longer_side() <= MAX_STEPPED_SIDE;
        match is_small || self.figure.options().method?.right {
            true => self.run_method(),
            false => *self.method_count.get()?,
        }
    }

    /// Finds [`Self::method_count`], which then holds until the board or the method changes.
    pub fn run_method(&self) -> Option<usize> {
        let options = self.figure.options();
        let method = options.method.filter(|_| self.figure.lesson().is_none())?;
        if self.figure.longer_side() > MAX_COUNTED_SIDE {
            return None;
        }
        // A right method could give nothing else, so it need not be run.
        if method.right {
            return Some(self.figure.regions().count());
        }
        let count = || {
            let board = self.board();
            memory::check_room(board.cells().len() * BYTES_TO_COUNT_A_CELL).ok()?;
            count_with(board, &method.with(options.switches())).ok()
        };
        *self.method_count.get_or_init(count)
    }

    /// What the last action did to the board.
    pub fn take_change(&mut self) -> Change {
        core::mem::take(&mut self.change)
    }

    /// Makes the edits that are on the board, and their mirror images. Edits are undone together
    /// until [`Self::end_stroke`].
    pub fn draw(&mut self, edits: &[Edit]) -> Result<(), Error> {
        let board = self.board();
        let mut images = Vec::new();
        for &edit in edits {
            if board.get(edit.row.into(), edit.col.into()).is_some() {
                self.mirror.push_images(edit, board, &mut images);
            }
        }
        let (undoing, result) = self.set_cells(&images);
        if !undoing.is_empty() {
            let mut stroke = match self.is_drawing.then(|| self.undo.pop()).flatten() {
                Some(Entry::Edits(earlier)) => earlier,
                _ => Vec::new(),
            };
            stroke.extend(undoing);
            self.record(Entry::Edits(stroke));
            self.is_drawing = true;
            self.before_resizing = None;
        }
        result
    }

    /// Makes the next edit the start of another thing to undo.
    pub fn end_stroke(&mut self) {
        self.is_drawing = false;
    }

    /// Puts in the first board. It leaves nothing to undo, and the marks are meant for it.
    pub fn open(&mut self, board: Board) -> Result<(), Error> {
        self.set_board(board)?;
        (self.undo, self.redo, self.before_resizing) = Default::default();
        self.change = Change::Board { different: false };
        Ok(())
    }

    /// Replaces the board, as one thing to undo.
    pub fn load(&mut self, board: Board) -> Result<(), Error> {
        if board == *self.board() {
            self.set_board(board)?;
            self.change = Change::Board { different: false };
        } else {
            let before = self.swap_board(board)?;
            self.record(before);
        }
        self.before_resizing = None;
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        self.undo.bytes > 0
    }

    pub fn can_redo(&self) -> bool {
        self.redo.bytes > 0
    }

    pub fn undo(&mut self) -> Result<(), Error> {
        let Some(entry) = self.undo.pop() else { return Ok(()) };
        self.end_stroke();
        // What could not be undone stays, for another try.
        self.apply(&entry).inspect_err(|_| self.undo.push(entry, &mut self.redo))
    }

    /// Redoing is undoing, with the two stacks swapped.
    pub fn redo(&mut self) -> Result<(), Error> {
        core::mem::swap(&mut self.undo, &mut self.redo);
        let result = self.undo();
        core::mem::swap(&mut self.undo, &mut self.redo);
        result
    }

    /// Gives the board the colours and numbers that it has wherever it is opened afresh.
    pub fn recolour(&mut self) -> Result<(), Error> {
        self.figure.recolour()
    }

    fn record(&mut self, entry: Entry) {
        self.redo = Stack::default();
        self.undo.push(entry, &mut self.redo);
    }

    /// Carries out an entry of the history, and keeps the way to redo what that undid.
    fn apply(&mut self, entry: &Entry) -> Result<(), Error> {
        match entry {
            Entry::Edits(edits) => {
                let last_first: Vec<_> = edits.iter().rev().copied().collect();
                let (redoing, result) = self.set_cells(&last_first);
                if !redoing.is_empty() {
                    self.redo.push(Entry::Edits(redoing), &mut self.undo);
                }
                result
            }
            Entry::Board(packed) => {
                let redoing = self.swap_board(packed.unpack()?)?;
                self.redo.push(redoing, &mut self.undo);
                Ok(())
            }
        }
    }

    /// Gives the edits that take back those that were made, and whether all of them were.
    fn set_cells(&mut self, edits: &[Edit]) -> (Vec<Edit>, Result<(), Error>) {
        let mut undoing = Vec::new();
        let result = self.figure.set_cells(edits, &mut undoing);
        if !undoing.is_empty() {
            let as_it_is_now = |edit: &Edit| {
                let (row, col) = edit.place();
                Edit::new(row, col, self.board().row(row)[col])
            };
            self.change = Change::Cells(undoing.iter().map(as_it_is_now).collect());
            self.method_count.take();
        }
        (undoing, result)
    }

    /// Puts in a different board, and gives the way back.
    fn swap_board(&mut self, board: Board) -> Result<Entry, Error> {
        let before = Packed::new(self.board())?;
        self.set_board(board)?;
        self.figure.drop_region_marks();
        self.change = Change::Board { different: true };
        Ok(Entry::Board(before))
    }

    /// The old board stays until the new one is ready: there might be no memory to bring it back.
    fn set_board(&mut self, board: Board) -> Result<(), Error> {
        let (rows, cols) = (board.rows(), board.cols());
        self.figure.set_board(board)?;
        self.viewport.show(rows, cols);
        self.cursor = self.cursor.map(|(row, col)| (row.min(rows - 1), col.min(cols - 1)));
        self.method_count.take();
        self.end_stroke();
        Ok(())
    }
}
