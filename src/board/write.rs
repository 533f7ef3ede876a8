//! The texts that a board is written as. Each reads back as the same board.

use super::Board;
use crate::Error;
use crate::memory::{OutOfMemory, or_panic};
use crate::prelude::*;
use core::fmt;

impl Board {
    /// A picture, a row to a line. Blanks are dots, because editors trim spaces.
    pub fn to_picture(&self) -> String {
        or_panic(self.spell([".", "/", "\\"], "\n")) + "\n"
    }

    /// A list of strings with its escapes, as LeetCode and most languages write it.
    pub fn to_literal(&self) -> String {
        format!("[\"{}\"]", or_panic(self.spell([" ", "/", "\\\\"], "\",\"")))
    }

    /// Digit notation, unless there is too little memory for it.
    pub(crate) fn notation(&self) -> Result<String, Error> {
        Ok(self.spell(["0", "1", "2"], "-")?)
    }

    fn spell(&self, cells: [&str; 3], between_rows: &str) -> Result<String, OutOfMemory> {
        let mut text = String::new();
        let longest_row = self.cols * cells[2].len() + between_rows.len();
        text.try_reserve(self.rows * longest_row).or(Err(OutOfMemory))?;
        for row in 0..self.rows {
            text.push_str(if row == 0 { "" } else { between_rows });
            // They are ASCII. In wasm, copying each as a string takes twice as long.
            for &cell in self.row(row) {
                cells[cell as usize].bytes().for_each(|byte| text.push(char::from(byte & 0x7f)));
            }
        }
        Ok(text)
    }
}

/// Digit notation: rows of 0, 1 and 2 joined by `-`, as in `12-21`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&or_panic(self.notation()))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
