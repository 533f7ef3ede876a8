//! The texts that a board is written as. Each reads back as the same board.

use super::Board;
use std::fmt;

impl Board {
    /// A picture, a row to a line. Blanks are dots, because editors trim spaces.
    pub fn to_picture(&self) -> String {
        self.spell([".", "/", "\\"], "\n") + "\n"
    }

    /// A list of strings with its escapes, as LeetCode and most languages write it.
    pub fn to_literal(&self) -> String {
        format!("[\"{}\"]", self.spell([" ", "/", "\\\\"], "\",\""))
    }

    fn spell(&self, cells: [&str; 3], between_rows: &str) -> String {
        let mut text = String::with_capacity(self.rows * (self.cols + between_rows.len()));
        for row in 0..self.rows {
            text.push_str(if row == 0 { "" } else { between_rows });
            self.row(row).iter().for_each(|&cell| text.push_str(cells[cell as usize]));
        }
        text
    }
}

/// Digit notation: rows of 0, 1 and 2 joined by `-`, as in `12-21`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.spell(["0", "1", "2"], "-"))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
