//! A cell, and the four triangles that both its diagonals cut it into.
//!
//! ```text
//! +-------+
//! | \ 0 / |    0 top      `/` keeps top with left, and right with bottom
//! |3  X  1|    1 right    `\` keeps top with right, and bottom with left
//! | / 2 \ |    2 bottom
//! +-------+    3 left
//! ```

/// What one cell holds. `cell as u8` is its digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "full", derive(tsify::Tsify))]
#[repr(u8)]
pub enum Cell {
    /// No stroke: 0.
    Blank,
    /// `/`, from the bottom left corner to the top right: 1.
    Rising,
    /// `\`, from the top left corner to the bottom right: 2.
    Falling,
}

impl Cell {
    /// The three cells, in order of their digits.
    pub const ALL: [Self; 3] = [Self::Blank, Self::Rising, Self::Falling];

    /// The cell for the number 0, 1 or 2.
    pub fn from_digit(digit: u8) -> Option<Self> {
        Self::ALL.get(usize::from(digit)).copied()
    }

    /// The other stroke; a blank stays blank.
    pub fn flipped(self) -> Self {
        [Self::Blank, Self::Falling, Self::Rising][self as usize]
    }

    /// Whether the triangle at `side` lies below this cell's stroke, with the bottom triangle.
    pub(crate) fn is_below(self, side: Side) -> bool {
        // A bit for each side, top lowest, and four bits for each cell: no branch to mispredict.
        0b1100_0110_0100 >> (4 * self as u32 + side as u32) & 1 == 1
    }
}

/// A side of a cell, and so the triangle that lies along it. `side as usize` is its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "full", derive(tsify::Tsify))]
pub enum Side {
    /// Triangle 0.
    Top,
    /// Triangle 1.
    Right,
    /// Triangle 2.
    Bottom,
    /// Triangle 3.
    Left,
}

impl Side {
    /// The four sides, in order of their numbers.
    pub const ALL: [Self; 4] = [Self::Top, Self::Right, Self::Bottom, Self::Left];

    /// The triangle that holds a point of a cell, measured from 0 to 1 across and down.
    pub(crate) fn at(across: f64, down: f64) -> Self {
        let by_diagonals = [[Self::Top, Self::Right], [Self::Left, Self::Bottom]];
        by_diagonals[usize::from(down > across)][usize::from(down + across > 1.0)]
    }
}
