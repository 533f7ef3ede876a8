//! A board on its way to one of the package's calls, each of which uses it up.

use super::js::{Uint8Array, copy_bytes};
use super::{Object, Result, to_js};
use crate::board::{self, check_size};
use crate::prelude::*;
use crate::{count_regions, memory};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Board(pub(super) board::Board);

/// Copies a piece at a time, so that a board can be stored and saved when wasm memory is full.
pub(super) fn grid_of(board: &board::Board) -> Object {
    let cells = Uint8Array::new(board.cells().len());
    let mut digits = [0; 16 << 10];
    let mut start = 0;
    for piece in board.cells().chunks(digits.len()) {
        for (digit, &cell) in digits.iter_mut().zip(piece) {
            *digit = cell as u8;
        }
        cells.set(&digits[..piece.len()], start);
        start += piece.len();
    }
    let grid = Object::new();
    grid.set("rows", to_js(&board.rows()));
    grid.set("cols", to_js(&board.cols()));
    grid.set("cells", cells.into());
    grid
}

#[wasm_bindgen(js_name = checkSize)]
pub fn check_board_size(rows: f64, cols: f64) -> Result<()> {
    Ok(check_size(rows as usize, cols as usize)?)
}

#[wasm_bindgen]
impl Board {
    pub fn grid(self) -> JsValue {
        grid_of(&self.0).into()
    }

    #[wasm_bindgen(js_name = fromCells)]
    pub fn from_cells(rows: usize, cols: usize, cells: &Uint8Array) -> Result<Self> {
        // The glue would make this copy too, but traps if there is no memory for it.
        let mut digits = memory::filled(0, cells.length())?;
        copy_bytes(&mut digits, cells);
        Ok(Self(board::Board::from_digits(rows, cols, digits)?))
    }
}

/// What only the page and the package call.
#[cfg(feature = "full")]
#[wasm_bindgen]
impl Board {
    pub fn random(rows: usize, cols: usize, blanks: f64, seed: u32) -> Result<Self> {
        Ok(Self(board::Board::random(rows, cols, blanks, seed.into())?))
    }

    pub fn notation(self) -> Result<String> {
        Ok(self.0.notation()?)
    }

    pub fn picture(self) -> String {
        self.0.to_picture()
    }

    pub fn literal(self) -> String {
        self.0.to_literal()
    }

    pub fn count(self) -> usize {
        count_regions(&self.0)
    }

    pub fn solve(self) -> Result<JsValue> {
        super::solution::solve(self.0)
    }
}
