//! Boards for the tests.

use stroke_regions::{Board, Cell, Random};

pub fn board(notation: &str) -> Board {
    notation.parse().unwrap()
}

/// Every board of one size, in digit order.
pub fn every_board(rows: usize, cols: usize) -> impl Iterator<Item = Board> {
    let cells = (rows * cols) as u32;
    (0..3usize.pow(cells)).map(move |number| {
        let digit = |place| number / 3usize.pow(cells - 1 - place as u32) % 3;
        Board::from_fn(rows, cols, |row, col| Cell::ALL[digit(row * cols + col)]).unwrap()
    })
}

/// Boards of every density with sides up to `most`.
pub fn seeded_boards(how_many: u64, most: usize) -> impl Iterator<Item = Board> {
    (0..how_many).map(move |seed| {
        let mut random = Random::new(seed);
        let (rows, cols) = (1 + random.below(most), 1 + random.below(most));
        Board::random(rows, cols, (seed % 11) as f64 / 10.0, seed).unwrap()
    })
}

/// Thin boards, and boards around the widths and heights where the sweeps change step.
pub fn awkward_boards() -> impl Iterator<Item = Board> {
    let sides = [1, 2, 3, 31, 32, 33, 63, 64, 65, 127, 128, 129, 200];
    let sizes = sides.into_iter().flat_map(move |rows| sides.map(|cols| (rows, cols)));
    let random = sizes.chain([(1, 4096), (4096, 1), (2, 4096)]).flat_map(|(rows, cols)| {
        [0.0, 0.1, 0.33, 0.9]
            .map(|blanks| Board::random(rows, cols, blanks, (rows * 7 + cols) as u64).unwrap())
    });
    random.chain([0, 2, 10].into_iter().map(worn_diamonds))
}

/// Tiled diamonds, with `percent` of the cells changed. The sweeps take a shortcut where they are dense.
fn worn_diamonds(percent: usize) -> Board {
    let mut random = Random::new(percent as u64);
    let cell = |row: usize, col: usize| match random.below(100) < percent {
        true => Cell::ALL[random.below(3)],
        false => Cell::ALL[1 + (row + col) % 2],
    };
    Board::from_fn(100, 200, cell).unwrap()
}
