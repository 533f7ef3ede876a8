//! The pen and the mirror: what a click draws, and where else it is drawn.

use crate::figure::{Choice, Edit};
use crate::prelude::*;
use crate::{Board, Cell};

/// What a click puts in a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum PenKind {
    /// Blank, then `/`, then `\`, then blank again.
    #[default]
    Cycle,
    Rising,
    Falling,
    Eraser,
}

impl Choice for PenKind {
    const NAMES: &[(&str, Self)] = &[
        ("cycle", Self::Cycle),
        ("rising", Self::Rising),
        ("falling", Self::Falling),
        ("eraser", Self::Eraser),
    ];
}

impl PenKind {
    /// What a click makes of `cell`.
    pub fn next(self, cell: Cell) -> Cell {
        match self {
            Self::Cycle => Cell::ALL[(cell as usize + 1) % 3],
            Self::Rising => Cell::Rising,
            Self::Falling => Cell::Falling,
            Self::Eraser => Cell::Blank,
        }
    }
}

/// Which halves of the board repeat what is drawn in the other.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mirror {
    #[default]
    None,
    LeftRight,
    TopBottom,
    Both,
}

impl Choice for Mirror {
    const NAMES: &[(&str, Self)] = &[
        ("none", Self::None),
        ("left-right", Self::LeftRight),
        ("top-bottom", Self::TopBottom),
        ("both", Self::Both),
    ];
}

impl Mirror {
    /// Adds the mirror images of an edit on `board`, and last the edit itself. A cell in the middle row
    /// or column is its own image, and holds just what was drawn.
    pub fn push_images(self, edit: Edit, board: &Board, images: &mut Vec<Edit>) {
        let (row, col) = edit.place();
        let (other_row, other_col) = (board.rows() - 1 - row, board.cols() - 1 - col);
        let across = matches!(self, Self::LeftRight | Self::Both) && other_col != col;
        let down = matches!(self, Self::TopBottom | Self::Both) && other_row != row;
        if across && down {
            images.push(Edit::new(other_row, other_col, edit.cell));
        }
        if across {
            images.push(Edit::new(row, other_col, edit.cell.flipped()));
        }
        if down {
            images.push(Edit::new(other_row, col, edit.cell.flipped()));
        }
        images.push(edit);
    }
}
