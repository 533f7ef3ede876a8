//! One open figure: its edits and undo, the part in view, and what a person points at.

mod history;
mod pointing;
mod reshape;
#[cfg(test)]
mod tests;
mod tools;
mod viewport;

pub use tools::{Mirror, PenKind};

use crate::figure::{Edit, Figure, Marks, Options, Progress};
use crate::lesson::{MAX_COUNTED_SIDE, count_with};
use crate::picture::{Point, Theme};
use crate::{Board, Error, memory};
use history::{Entry, Packed, Stack};
use std::cell::OnceCell;
use viewport::Viewport;

/// The most that any method needs: that is for 25 pixels a cell.
const BYTES_TO_COUNT_A_CELL: usize = 160;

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
        self.method_count.take();
        self.figure.set_options(options);
    }

    pub fn set_progress(&mut self, progress: Progress) {
        self.figure.set_progress(progress);
    }

    /// What the method says, where there is no lesson to tell it: in a task, or on a large board.
    pub fn method_count(&self) -> Option<usize> {
        let options = self.figure.options();
        let method = options.method.filter(|_| self.figure.lesson().is_none())?;
        if self.board().rows().max(self.board().cols()) > MAX_COUNTED_SIDE {
            return None;
        }
        let count = || {
            let board = self.board();
            memory::check_room(board.cells().len() * BYTES_TO_COUNT_A_CELL).ok()?;
            count_with(board, &method.with(options.switches())).ok()
        };
        *self.method_count.get_or_init(count)
    }

    /// Makes the edits that are on the board, and their mirror images. Edits are undone together
    /// until [`Self::end_stroke`].
    pub fn draw(&mut self, edits: &[Edit]) -> Result<Change, Error> {
        let board = self.board();
        let on_board =
            edits.iter().filter(|edit| board.get(edit.row.into(), edit.col.into()).is_some());
        let edits: Vec<_> = on_board.flat_map(|&edit| self.mirror.images(edit, board)).collect();
        let undoing = self.set_cells(&edits)?;
        if undoing.is_empty() {
            return Ok(Change::Nothing);
        }
        let change = self.change_undone_by(&undoing);
        let mut stroke = match self.is_drawing.then(|| self.undo.pop()).flatten() {
            Some(Entry::Edits(earlier)) => earlier,
            _ => Vec::new(),
        };
        stroke.extend(undoing);
        self.record(Entry::Edits(stroke));
        self.is_drawing = true;
        self.before_resizing = None;
        Ok(change)
    }

    /// Makes the next edit the start of another thing to undo.
    pub fn end_stroke(&mut self) {
        self.is_drawing = false;
    }

    /// Puts in the first board. It leaves nothing to undo, and the marks are meant for it.
    pub fn open(&mut self, board: Board) -> Result<Change, Error> {
        self.replace(board)?;
        (self.undo, self.redo, self.before_resizing) = Default::default();
        Ok(Change::Board { different: false })
    }

    /// Replaces the board, as one thing to undo.
    pub fn load(&mut self, board: Board) -> Result<Change, Error> {
        let different = board != *self.board();
        let before = self.replace(board)?;
        if different {
            self.figure.drop_region_marks();
            self.record(before);
        }
        self.before_resizing = None;
        Ok(Change::Board { different })
    }

    pub fn can_undo(&self) -> bool {
        self.undo.bytes > 0
    }

    pub fn can_redo(&self) -> bool {
        self.redo.bytes > 0
    }

    pub fn undo(&mut self) -> Result<Change, Error> {
        let Some(entry) = self.undo.pop() else { return Ok(Change::Nothing) };
        self.end_stroke();
        match self.apply(&entry) {
            Ok((redoing, change)) => {
                self.redo.push(redoing, &mut self.undo);
                Ok(change)
            }
            Err(error) => {
                self.undo.push(entry, &mut self.redo);
                Err(error)
            }
        }
    }

    /// Redoing is undoing, with the two stacks swapped.
    pub fn redo(&mut self) -> Result<Change, Error> {
        std::mem::swap(&mut self.undo, &mut self.redo);
        let change = self.undo();
        std::mem::swap(&mut self.undo, &mut self.redo);
        change
    }

    /// Gives the board the colours and numbers that it has wherever it is opened afresh.
    pub fn recolour(&mut self) -> Result<(), Error> {
        self.figure.recolour()
    }

    fn record(&mut self, entry: Entry) {
        self.redo = Stack::default();
        self.undo.push(entry, &mut self.redo);
    }

    /// Carries out an entry of the history, and gives the entry that takes that back.
    fn apply(&mut self, entry: &Entry) -> Result<(Entry, Change), Error> {
        match entry {
            Entry::Edits(edits) => {
                let undoing = self.set_cells(&last_first(edits))?;
                let change = self.change_undone_by(&undoing);
                Ok((Entry::Edits(undoing), change))
            }
            Entry::Board(packed) => {
                let before = self.replace(packed.unpack()?)?;
                self.figure.drop_region_marks();
                Ok((before, Change::Board { different: true }))
            }
        }
    }

    /// Gives the edits that take these back. If memory runs out, it takes them back itself.
    fn set_cells(&mut self, edits: &[Edit]) -> Result<Vec<Edit>, Error> {
        self.method_count.take();
        let mut undoing = Vec::new();
        let result = self.figure.set_cells(edits, &mut undoing);
        if result.is_err() {
            for &edit in undoing.iter().rev() {
                // The cell is put back even if there is no memory to choose its colours well.
                let _ = self.figure.set_cells(&[edit], &mut Vec::new());
            }
        }
        result.map(|()| undoing)
    }

    /// The cells that `undoing` names, as they are now.
    fn change_undone_by(&self, undoing: &[Edit]) -> Change {
        let now = |edit: &Edit| {
            let (row, col) = edit.place();
            Edit::new(row, col, self.board().row(row)[col])
        };
        Change::Cells(undoing.iter().map(now).collect())
    }

    /// Puts `board` in, and gives the way back. If memory is short, the old board stays.
    fn replace(&mut self, board: Board) -> Result<Entry, Error> {
        let (old, rows, cols) = (Packed::new(self.board())?, board.rows(), board.cols());
        // The old labels go first, so that two large boards never need memory at once.
        self.figure.set_board(Board::default())?;
        if let Err(error) = self.figure.set_board(board) {
            self.figure.set_board(old.unpack()?)?;
            return Err(error);
        }
        self.viewport.show(rows, cols);
        self.cursor = self.cursor.map(|(row, col)| (row.min(rows - 1), col.min(cols - 1)));
        self.method_count.take();
        self.end_stroke();
        Ok(Entry::Board(old))
    }
}

fn last_first(edits: &[Edit]) -> Vec<Edit> {
    edits.iter().rev().copied().collect()
}
