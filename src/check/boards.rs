//! The boards that every check starts with.

use super::{MAX_FUNCTION_SIDE, Subject};
use crate::{Board, Cell};

/// What makes one board smaller than another: its side, and then its strokes.
pub(super) fn size(board: &Board) -> (usize, usize) {
    (board.rows(), board.cells().iter().filter(|&&cell| cell != Cell::Blank).count())
}

pub(super) fn square(side: usize, cell: impl FnMut(usize, usize) -> Cell) -> Board {
    Board::from_fn(side, side, cell).unwrap_or_default()
}

/// Every board of a side up to 4, those with fewer strokes first.
pub(super) fn every(side: usize) -> impl Iterator<Item = Board> {
    let cells = (side * side) as u32;
    // `places` has a bit for each cell, which says whether it holds a stroke. `leanings` has a bit for
    // each stroke, which says which way it leans.
    let with_strokes = move |strokes| {
        let places = (0..1_u32 << cells).filter(move |places| places.count_ones() == strokes);
        places.flat_map(move |places| {
            (0..1_usize << strokes).map(move |mut leanings| {
                square(side, |row, col| {
                    let is_stroke = places as usize >> (side * side - 1 - row * side - col) & 1;
                    let cell = Cell::ALL[is_stroke + (leanings & is_stroke)];
                    leanings >>= is_stroke;
                    cell
                })
            })
        })
    };
    (0..=cells).flat_map(with_strokes)
}

/// Random boards without end, from full to sparse. A `stream` always gives the same ones.
pub(super) fn seeded(side: usize, stream: u64) -> impl Iterator<Item = Board> {
    (0..).zip([0.3, 0.0, 0.15, 0.5, 0.7].into_iter().cycle()).flat_map(move |(index, blanks)| {
        Board::random(side, side, blanks, stream << 48 | (side as u64) << 32 | index)
    })
}

fn blank(side: usize) -> Board {
    square(side, |_, _| Cell::Blank)
}

fn leaning(rising: bool) -> Cell {
    if rising { Cell::Rising } else { Cell::Falling }
}

/// Diamonds round the middle. With the lower half shifted by a cell, they are a spiral.
fn rings(side: usize, shift: usize) -> Board {
    square(side, |row, col| match row < side / 2 {
        true => leaning(col < side / 2),
        false => leaning(col >= side / 2 + shift),
    })
}

/// Boards that random ones are not like.
fn chosen(side: usize) -> [Board; 7] {
    let inner = 1..side - 1;
    // Loops that touch neither the frame nor, as rings, each other.
    let floating = |board: Board| {
        square(side, |row, col| match inner.contains(&row) && inner.contains(&col) {
            true => board.row(row)[col],
            false => Cell::Blank,
        })
    };
    // One corridor through the whole board: each wall has a gap, at alternate ends.
    let serpent = square(side, |row, col| {
        let (along, across) = if (row + col) % 2 == 0 { (row, col) } else { (col, row) };
        if along == 0 || across == side - 1 { Cell::Blank } else { Cell::Rising }
    });
    [
        square(side, |_, _| Cell::Rising),
        square(side, |_, _| Cell::Falling),
        square(side, |row, col| leaning((row + col) % 2 == 0)),
        square(side, |row, col| leaning((row + col) % 2 == 1)),
        floating(rings(side, 0)),
        rings(side, 1),
        serpent,
    ]
}

/// The first batch, smallest first: enough kinds of board to tell what a failure goes with.
pub(super) fn survey(subject: Subject) -> Vec<Board> {
    let (max_side, each_small_side) = match subject {
        Subject::Program { max_side } => (max_side, 10),
        _ => (MAX_FUNCTION_SIDE, 50),
    };
    let mut boards: Vec<_> = every(1).chain(every(2)).collect();
    for side in 3..=MAX_FUNCTION_SIDE.min(max_side) {
        let start = boards.len();
        if side == 3 && subject == Subject::OneFile {
            boards.extend(every(3).take_while(|board| size(board).1 <= 3));
        }
        let gets_all_kinds = side <= 6 || side == MAX_FUNCTION_SIDE;
        let chosen = chosen(side).into_iter().filter(|_| gets_all_kinds);
        let random = seeded(side, 0).take(if side <= 6 { each_small_side } else { 1 });
        // Online compilers limit the size of a file.
        let blank = (gets_all_kinds || subject != Subject::OneFile).then(|| blank(side));
        for board in chosen.chain(random).chain(blank) {
            if !boards[start..].contains(&board) {
                let at = boards[start..].partition_point(|other| size(other) <= size(&board));
                boards.insert(start + at, board);
            }
        }
    }
    boards.retain(|board| board.rows() <= max_side);
    if !matches!(subject, Subject::Program { .. }) {
        // State that is left over shows when a board comes twice, or a small one after a large.
        boards.insert(0, blank(1));
        boards.extend(every(1).chain(every(2)));
    }
    boards
}

/// The second batch for code that has passed the first: the rare cases, and the large ones.
pub(super) fn sweep(subject: Subject) -> Vec<Board> {
    match subject {
        Subject::Function => {
            let small = (4..=8).flat_map(|side| seeded(side, 1).take(400));
            every(3).chain(small).chain(seeded(MAX_FUNCTION_SIDE, 1).take(40)).collect()
        }
        Subject::OneFile => Vec::new(),
        Subject::Program { max_side } => {
            let between = [64, 128, 256].into_iter().filter(|&side| side < max_side);
            let sides = between.chain((max_side > MAX_FUNCTION_SIDE).then_some(max_side));
            let of_side = |side| {
                let [_, _, most_regions, _, _, spiral, _] = chosen(side);
                [blank(side), most_regions, spiral].into_iter().chain(seeded(side, 1).take(1))
            };
            sides.flat_map(of_side).collect()
        }
    }
}
