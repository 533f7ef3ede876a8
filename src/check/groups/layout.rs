//! Where the nodes of a parent array lie on a square board, and which of them must be joined.

use super::array::count_groups;
use crate::Side::{Bottom, Left, Right, Top};
use crate::disjoint_set::DisjointSet;
use crate::picture::{Point, stroke_ends};
use crate::{Board, Cell, Side};

/// The numbers, 0 to 3, that the top, right, bottom and left triangles have within a cell.
#[cfg_attr(feature = "check", tsify::declare)]
pub type Numbering = [usize; 4];

/// The order in which an array goes through the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    Rows,
    Columns,
    /// Triangle 0 of every cell, then triangle 1 of every cell, and so on.
    Layers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    Triangles(Numbering, Order),
    /// Some code has one more node, for the frame. `first` is 1 if that comes before the corners.
    Corners {
        order: Order,
        first: usize,
    },
}

/// Why two nodes must be joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rule {
    Across,
    Down,
    Stroke,
    Blank,
    Frame,
}

/// How the code's groups compare with the true ones.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "check",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "lowercase")
)]
pub enum Finding {
    /// Two neighbours that must be in one group are not.
    Apart {
        /// Their places in the array.
        pieces: [usize; 2],
    },
    /// Two nodes that must be in different groups are in one.
    Together {
        /// Their places in the array.
        pieces: [usize; 2],
    },
    /// The groups are the true ones.
    Right {
        /// How many there are.
        groups: usize,
    },
}

impl Finding {
    pub(super) fn pieces(&self) -> &[usize] {
        match self {
            Self::Apart { pieces } | Self::Together { pieces } => pieces,
            Self::Right { .. } => &[],
        }
    }
}

impl Layout {
    pub(super) fn numbering(self) -> Option<Numbering> {
        match self {
            Self::Triangles(numbering, _) => Some(numbering),
            Self::Corners { .. } => None,
        }
    }

    /// The node at `side` of a cell, or the node of a corner, on a board of `n` rows.
    pub(super) fn node(self, n: usize, row: usize, col: usize, side: Side) -> usize {
        match self {
            Self::Triangles(numbers, Order::Rows) => 4 * (row * n + col) + numbers[side as usize],
            Self::Triangles(numbers, Order::Columns) => {
                4 * (col * n + row) + numbers[side as usize]
            }
            Self::Triangles(numbers, Order::Layers) => (numbers[side as usize] * n + row) * n + col,
            Self::Corners { order: Order::Columns, first } => first + col * (n + 1) + row,
            Self::Corners { first, .. } => first + row * (n + 1) + col,
        }
    }

    /// Each node that lies on the board, with its middle.
    pub(super) fn middles(self, board: &Board) -> Vec<(usize, Point)> {
        let n = board.rows();
        let mut middles = Vec::new();
        if let Self::Corners { .. } = self {
            for (row, col) in (0..=n).flat_map(|row| (0..=n).map(move |col| (row, col))) {
                middles.push((self.node(n, row, col, Top), [col as f64, row as f64]));
            }
            return middles;
        }
        for (row, col) in board.places() {
            for (side, [x, y]) in Side::ALL.into_iter().zip([[3, 1], [5, 3], [3, 5], [1, 3]]) {
                let middle = [(6 * col + x) as f64 / 6.0, (6 * row + y) as f64 / 6.0];
                middles.push((self.node(n, row, col, side), middle));
            }
        }
        middles
    }

    /// The joins that a right solution makes.
    pub(super) fn joins(self, board: &Board) -> Vec<(Rule, [usize; 2])> {
        match self {
            Self::Triangles(..) => self.triangle_joins(board),
            Self::Corners { .. } => self.corner_joins(board),
        }
    }

    fn triangle_joins(self, board: &Board) -> Vec<(Rule, [usize; 2])> {
        let node = |row, col, side| self.node(board.rows(), row, col, side);
        let mut joins = Vec::new();
        for (row, col) in board.places() {
            let (rule, pairs): (_, &[_]) = match board.row(row)[col] {
                Cell::Blank => (Rule::Blank, &[[Top, Right], [Right, Bottom], [Bottom, Left]]),
                Cell::Rising => (Rule::Stroke, &[[Top, Left], [Right, Bottom]]),
                Cell::Falling => (Rule::Stroke, &[[Top, Right], [Bottom, Left]]),
            };
            joins.extend(pairs.iter().map(|pair| (rule, pair.map(|side| node(row, col, side)))));
            if col > 0 {
                joins.push((Rule::Across, [node(row, col - 1, Right), node(row, col, Left)]));
            }
            if row > 0 {
                joins.push((Rule::Down, [node(row - 1, col, Bottom), node(row, col, Top)]));
            }
        }
        joins
    }

    fn corner_joins(self, board: &Board) -> Vec<(Rule, [usize; 2])> {
        let n = board.rows();
        let node = |row, col| self.node(n, row, col, Top);
        let mut joins = Vec::new();
        for (along, edge) in (0..n).flat_map(|along| [(along, 0), (along, n)]) {
            joins.push((Rule::Frame, [node(edge, along), node(edge, along + 1)]));
            joins.push((Rule::Frame, [node(along, edge), node(along + 1, edge)]));
        }
        for (row, col) in board.places() {
            if let Some(ends) = stroke_ends(row, col, board.row(row)[col]) {
                joins.push((Rule::Stroke, ends.map(|[x, y]| node(y as usize, x as usize))));
            }
        }
        joins
    }

    /// The first join that is missing from `roots`; or else the nearest two nodes that are wrongly
    /// in one group.
    pub(super) fn compare(self, board: &Board, roots: &[usize]) -> Finding {
        let mut truth = DisjointSet::new(roots.len());
        for (_, [a, b]) in self.joins(board) {
            if roots[a] != roots[b] {
                return Finding::Apart { pieces: [a.min(b), a.max(b)] };
            }
            truth.union(a as u32, b as u32);
        }
        let (truth, _) = truth.into_labels();
        let middles = self.middles(board);
        let pairs = middles.iter().flat_map(|a| middles.iter().map(move |b| (a, b)));
        let nearest = pairs
            .filter(|((a, _), (b, _))| a < b && roots[*a] == roots[*b] && truth[*a] != truth[*b])
            .min_by(|&((_, a), (_, b)), &((_, c), (_, d))| {
                distance(a, b).total_cmp(&distance(c, d))
            });
        match nearest {
            Some(((a, _), (b, _))) => Finding::Together { pieces: [*a, *b] },
            None => Finding::Right { groups: count_groups(roots) },
        }
    }
}

fn distance(a: &Point, b: &Point) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}
