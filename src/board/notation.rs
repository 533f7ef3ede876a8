//! The digit notation: rows of 0, 1 and 2 joined by `-`, as in `12-21`.

use super::{Board, Cell, check_size};
use crate::Error;
use std::{fmt, str::FromStr};

impl FromStr for Board {
    type Err = Error;

    /// Reads digit notation and nothing else.
    fn from_str(text: &str) -> Result<Self, Error> {
        let rows = text.split('-').count();
        let cols = text.split('-').next().map_or(0, |row| row.chars().count());
        check_size(rows, cols)?;
        let mut cells = Vec::with_capacity(text.len().min(rows * cols));
        for (row, digits) in (1..).zip(text.split('-')) {
            if let Some((col, found)) =
                (1..).zip(digits.chars()).find(|(_, c)| !matches!(c, '0'..='2'))
            {
                let message =
                    format!("row {row}, column {col}: found '{found}', expected 0, 1 or 2");
                return Err(Error::new(message));
            }
            if digits.len() != cols {
                let (found, col) = (digits.len(), digits.len().min(cols) + 1);
                let message =
                    format!("row {row}, column {col}: the row is {found} long, expected {cols}");
                return Err(Error::new(message));
            }
            cells.extend(digits.bytes().map(|digit| Cell::ALL[usize::from(digit - b'0')]));
        }
        Self::new(rows, cols, cells)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for row in 0..self.rows {
            let digits: String =
                self.row(row).iter().map(|&cell| char::from(b'0' + cell as u8)).collect();
            write!(f, "{}{digits}", if row == 0 { "" } else { "-" })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
