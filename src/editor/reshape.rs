//! Changes to the whole board. Each is one thing to undo.

use super::Editor;
use super::history::Packed;
use crate::figure::Choice;
use crate::{Board, Cell, Error, Side};

impl Choice for Side {
    const NAMES: &[(&str, Self)] = &[
        ("top", Self::Top),
        ("right", Self::Right),
        ("bottom", Self::Bottom),
        ("left", Self::Left),
    ];
}

impl Editor {
    pub fn clear(&mut self) -> Result<(), Error> {
        let board = self.board();
        self.load(Board::from_fn(board.rows(), board.cols(), |_, _| Cell::Blank)?)
    }

    /// Swaps `/` and `\` in every cell.
    pub fn flip(&mut self) -> Result<(), Error> {
        let board = self.board();
        let flipped = |row, col: usize| board.row(row)[col].flipped();
        self.load(Board::from_fn(board.rows(), board.cols(), flipped)?)
    }

    /// Moves the drawing by some cells. What leaves on one side comes back on the other.
    pub fn shift(&mut self, right: i32, down: i32) -> Result<(), Error> {
        let board = self.board();
        let (rows, cols) = (board.rows(), board.cols());
        let down = down.rem_euclid(rows as i32) as usize;
        let right = right.rem_euclid(cols as i32) as usize;
        let shifted =
            |row, col: usize| board.row((row + rows - down) % rows)[(col + cols - right) % cols];
        self.load(Board::from_fn(rows, cols, shifted)?)
    }

    /// Turns the board a quarter turn clockwise.
    pub fn turn(&mut self) -> Result<(), Error> {
        let board = self.board();
        let turned = |row: usize, col: usize| board.row(board.rows() - 1 - col)[row].flipped();
        self.load(Board::from_fn(board.cols(), board.rows(), turned)?)
    }

    /// Adds a blank row or column on one side.
    pub fn add_line(&mut self, side: Side) -> Result<(), Error> {
        let board = self.board();
        let [top, right, bottom, left] = Side::ALL.map(|other| usize::from(other == side));
        let moved = |row: usize, col: usize| {
            board.get(row.wrapping_sub(top), col.wrapping_sub(left)).unwrap_or(Cell::Blank)
        };
        self.load(Board::from_fn(board.rows() + top + bottom, board.cols() + left + right, moved)?)
    }

    /// Changes the size. What is cut off comes back if the board grows again before the next edit.
    pub fn resize(&mut self, rows: usize, cols: usize) -> Result<(), Error> {
        let board = self.figure.board();
        // Undo may have gone back past the start of the run.
        let is_source_of_board = |whole: &Packed| {
            board.places().all(|(row, col)| whole.cell(row, col) == board.row(row)[col])
        };
        let whole = match self.before_resizing.take().filter(is_source_of_board) {
            Some(whole) => whole,
            None => Packed::new(board)?,
        };
        let resized = Board::from_fn(rows, cols, |row, col| whole.cell(row, col));
        let result = resized.and_then(|board| self.load(board));
        self.before_resizing = Some(whole);
        result
    }
}
