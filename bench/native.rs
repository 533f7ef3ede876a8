//! Times the native code and its peers. Prints a line of JSON for each figure; bench/run.js makes
//! the table. Its arguments are the sides and the kinds of board to try, and perhaps `--no-peers`.

mod peers;

use peers::{Flat, Signed, corners, enlarged, four_triangles, pixel_labels, triangle_labels};
use petgraph::unionfind::UnionFind;
use std::collections::BTreeMap;
use std::hint::black_box;
use std::time::Instant;
use stroke_regions::picture::Colouring;
use stroke_regions::{Board, Cell, Regions, count_regions};

/// A contender that has run this long on one kind and size of board takes no more turns.
const ENOUGH_MS: f64 = 700.0;

type Contender<'a> = (&'static str, &'a dyn Fn(&Board) -> usize);

/// The same boards as in boards.js.
fn board(kind: &str, side: usize, seed: u64) -> Board {
    let diamond = |row: usize, col: usize| [Cell::Rising, Cell::Falling][(row + col) % 2];
    match kind {
        "uniform" => Board::random(side, side, 1.0 / 3.0, seed),
        "no blanks" => Board::random(side, side, 0.0, seed),
        "90% blank" => Board::random(side, side, 0.9, seed),
        "diamonds" => Board::from_fn(side, side, diamond),
        "worst kind" => Board::from_fn(side, side, |row, col| {
            if row % 12 == 8 && col % 20 < 16 { Cell::Blank } else { diamond(row, col) }
        }),
        _ => panic!("there is no kind of board called {kind}"),
    }
    .expect("the size is within the limit")
}

fn timed(work: impl FnOnce() -> usize) -> (f64, usize) {
    let start = Instant::now();
    let count = black_box(work());
    (start.elapsed().as_secs_f64() * 1000.0, count)
}

fn report(name: &str, kind: &str, side: usize, mut runs: Vec<(f64, usize)>) {
    let (_, count) = runs[0];
    runs.sort_by(|a, b| a.0.total_cmp(&b.0));
    let ms = runs[runs.len() / 2].0;
    println!(r#"{{"name":"{name}","kind":"{kind}","side":{side},"ms":{ms},"count":{count}}}"#);
}

/// Contenders take turns, each round on a new board, so that none is learnt by the branch predictor.
fn race(kind: &str, side: usize, with_peers: bool) {
    let rounds = (8_000_000 / (side * side)).clamp(3, 301);
    let mut runs: BTreeMap<&str, Vec<(f64, usize)>> = BTreeMap::new();
    for seed in 0..rounds {
        let board = board(kind, side, seed as u64);
        let image = if with_peers { enlarged(&board) } else { Default::default() };
        let ours: &[Contender] = &[
            ("native count", &count_regions),
            ("native regions", &|board| black_box(Regions::new(board.clone())).count()),
            ("native labels", &|board| {
                let regions = Regions::new(board.clone());
                black_box(regions.triangle_labels());
                regions.count()
            }),
        ];
        let peers: &[Contender] = &[
            ("corners", &corners::<Flat>),
            ("corners in one array", &corners::<Signed>),
            ("union-find count", &|board| four_triangles::<Flat>(board).1),
            ("union-find labels", &|board| black_box(triangle_labels::<Flat>(board)).1),
            ("petgraph count", &|board| four_triangles::<UnionFind<u32>>(board).1),
            ("petgraph labels", &|board| black_box(triangle_labels::<UnionFind<u32>>(board)).1),
            ("imageproc", &|_| black_box(pixel_labels(&image)).1),
        ];
        for &(name, work) in ours.iter().chain(peers.iter().filter(|_| with_peers)) {
            let runs = runs.entry(name).or_default();
            if runs.iter().map(|(ms, _)| ms).sum::<f64>() < ENOUGH_MS {
                runs.push(timed(|| work(&board)));
            }
        }
    }
    runs.into_iter().for_each(|(name, runs)| report(name, kind, side, runs));
}

/// The last stroke of a diagonal that halves an empty board, with the choice of the new colour.
fn worst_edit(side: usize) {
    let last = side - 1;
    let diagonal = |row, col| if row == col && row != last { Cell::Falling } else { Cell::Blank };
    let runs = (0..5).map(|_| {
        let mut colouring = Colouring::new(
            Board::from_fn(side, side, diagonal).expect("the size is within the limit"),
        )
        .expect("there is memory for it");
        let run = timed(|| {
            colouring.set(last, last, Cell::Falling);
            colouring.regions().count()
        });
        assert_eq!(run.1, 2);
        run
    });
    report("worst edit", "halved", side, runs.collect());
}

fn main() {
    let with_peers = !std::env::args().any(|argument| argument == "--no-peers");
    // Cargo adds `--bench`.
    let arguments = std::env::args().skip(1).filter(|argument| !argument.starts_with("--"));
    let (sides, kinds): (Vec<_>, Vec<_>) = arguments.partition(|it| it.parse::<usize>().is_ok());
    for side in sides.iter().filter_map(|side| side.parse().ok()) {
        kinds.iter().for_each(|kind| race(kind, side, with_peers));
        worst_edit(side);
    }
}
