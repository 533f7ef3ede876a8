//! Marks pick things out by the numbers that the figure shows: `region:2 cell:0,1 triangle:7`.

use super::values::{Value, bad_value, whole_number};
use crate::decimal::decimal;
use crate::prelude::*;
use crate::{Error, Message};

/// The most marks that a figure may have.
const MAX_MARKS: usize = 256;

/// One thing that is picked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// By its number, from 1.
    Region(u32),
    /// By its row and column, from 0.
    Cell(u32, u32),
    /// By its index, as the lesson numbers it or else the usual way.
    Triangle(u32),
}

/// The things that a figure picks out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks(pub Vec<Mark>);

impl Mark {
    /// As the option `mark` has it.
    pub fn text(self) -> String {
        let (kind, number) = match self {
            Self::Region(number) => ("region:".to_owned(), number),
            Self::Cell(row, col) => ("cell:".to_owned() + &decimal(row as usize) + ",", col),
            Self::Triangle(index) => ("triangle:".to_owned(), index),
        };
        kind + &decimal(number as usize)
    }
}

impl Value for Marks {
    /// A kind holds for all the numbers after it, so `triangle:0,3` is two marks.
    fn read(text: &str) -> Result<Self, Error> {
        let refusal = || bad_value(Message::new("option-not-marks"), text);
        let mut marks = Vec::new();
        let mut kind: &[u8] = b"";
        // A cell's row, while its column has yet to come.
        let mut row = None;
        let mut needs_number = false;
        for word in text.as_bytes().split(|byte| b" \t\n:,;+()".contains(byte)) {
            let mark = match (whole_number(word), kind) {
                _ if word.is_empty() => continue,
                (None, _) if !needs_number => {
                    kind = word.strip_suffix(b"s").unwrap_or(word);
                    None
                }
                (Some(number), b"region") => Some(Mark::Region(number)),
                (Some(index), b"triangle") => Some(Mark::Triangle(index)),
                (Some(number), b"cell") if row.is_none() => {
                    row = Some(number);
                    None
                }
                (Some(col), b"cell") => row.take().map(|row| Mark::Cell(row, col)),
                _ => return Err(refusal()),
            };
            needs_number = mark.is_none();
            marks.extend(mark.filter(|mark| !marks.contains(mark)));
            if marks.len() > MAX_MARKS {
                return Err(refusal());
            }
        }
        if needs_number { Err(refusal()) } else { Ok(Self(marks)) }
    }

    fn write(&self) -> Option<String> {
        let mut text = self.0.iter().fold(String::new(), |text, mark| text + &mark.text() + " ");
        text.pop().map(|_| text)
    }
}
