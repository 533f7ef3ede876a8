//! Each kind of flaw, held against its definition by plain geometry.

use crate::boards::{board, every_board, seeded_boards};
use stroke_regions::lesson::FlawKind::*;
use stroke_regions::lesson::*;
use stroke_regions::{Board, Cell, Regions, Side};

type Point = [f64; 2];

fn lesson_on(board: &Board, name: &str) -> Lesson {
    Lesson::new(board, Method::named(name).unwrap(), Switches::default()).unwrap()
}

/// A point within a piece, a little off any line of symmetry.
fn point(board: &Board, pieces: Pieces, piece: usize) -> Point {
    let (square, scale, [x, y]) = match pieces {
        Pieces::Triangles(Triangles { sides }) => (
            piece / 4,
            1,
            [[0.5, 0.2], [0.8, 0.5], [0.5, 0.8], [0.2, 0.5]][sides[piece % 4] as usize],
        ),
        Pieces::Pixels(Pixels { scale, .. }) => (piece, scale, [0.5, 0.5]),
        _ => (piece, 1, [0.5, 0.5]),
    };
    let across = board.cols() * scale;
    [(square % across) as f64 + x + 0.01, (square / across) as f64 + y + 0.02]
        .map(|it| it / scale as f64)
}

fn region(regions: &Regions, [x, y]: Point) -> u32 {
    let (u, v) = (x.fract(), y.fract());
    let side = [[Side::Left, Side::Top], [Side::Bottom, Side::Right]][usize::from(u + v > 1.0)]
        [usize::from(u > v)];
    regions.label(y as usize, x as usize, side)
}

/// Whether the straight way between two points meets the stroke of a cell, or comes close to its ends.
fn meets(board: &Board, (row, col): (usize, usize), ends: [Point; 2]) -> bool {
    let [from, to] = ends.map(|[x, y]| [x - col as f64, y - row as f64]);
    let [before, after] = [from, to].map(|[x, y]| match board.row(row)[col] {
        Cell::Blank => 1.0,
        Cell::Rising => x + y - 1.0,
        Cell::Falling => x - y,
    });
    let x = from[0] + (to[0] - from[0]) * before / (before - after);
    before * after < 0.0 && (-0.05..1.05).contains(&x)
}

fn check(board: &Board, method: &Method) {
    let (lesson, regions) = (lesson_on(board, method.name), Regions::new(board.clone()));
    let (end, steps) = (lesson.end(), steps(board, method).unwrap());
    let at = |piece| point(board, method.pieces, piece);
    let cells = || (0..board.cells().len()).map(|cell| (cell / board.cols(), cell % board.cols()));
    let is_walled = |pair: [usize; 2]| cells().any(|cell| meets(board, cell, pair.map(at)));
    let distance = |[a, b]: [usize; 2]| (at(a)[0] - at(b)[0]).hypot(at(a)[1] - at(b)[1]);
    let joins = steps.iter().filter_map(|step| match *step {
        Step::Join { a, b, .. } => Some([a as usize, b as usize]),
        _ => None,
    });
    let is_triangles = matches!(method.pieces, Pieces::Triangles(_));
    // The right join of `right-wraps` is no straight way.
    let first_crossing =
        joins.clone().find(|&pair| is_triangles && distance(pair) < 1.1 && is_walled(pair));

    let Some(Flaw { kind, row, col, pieces: [a, b] }) = lesson.flaw() else {
        let is_explained =
            end.count == regions.count() || method.counting == Counting::CyclesFromZero;
        return assert!(is_explained && first_crossing.is_none(), "{} on {board}", method.name);
    };
    let is_one_region = || region(&regions, at(a)) == region(&regions, at(b));
    let halves = [Side::Top, Side::Bottom].map(|side| regions.label(row, col, side));
    let is_in_cell = |piece| at(piece).map(|along| along as usize) == [col, row];
    let is_one_group = end.groups[a] == end.groups[b];
    let holds = match (kind, method.pieces) {
        (Crosses, Pieces::Pixels(_)) => {
            is_one_group && distance([a, b]) < 0.48 && meets(board, (row, col), [at(a), at(b)])
        }
        (Crosses, _) => first_crossing == Some([a, b]) && meets(board, (row, col), [at(a), at(b)]),
        (Straddles, _) => a == b && is_in_cell(a) && halves[0] != halves[1],
        (Wraps, _) => is_one_group && !is_one_region() && is_in_cell(a) && col + 1 == board.cols(),
        (Splits, Pieces::Cells(_)) => {
            !is_one_group && is_one_region() && distance([a, b]) < 1.01 && is_in_cell(a)
        }
        (Splits, Pieces::Pixels(Pixels { scale: 1, .. })) => {
            !is_one_group && is_one_region() && is_in_cell(b)
        }
        (Splits, _) => {
            !is_one_group && distance([a, b]) < 0.71 && !is_walled([a, b]) && is_in_cell(a)
        }
        (Loses, _) => halves.iter().any(|&half| {
            let mut open = (0..end.groups.len()).filter(|&pixel| end.groups[pixel] != NO_GROUP);
            is_in_cell(a) && open.all(|pixel| region(&regions, at(pixel)) != half)
        }),
        (Floats, _) => halves[0] != halves[1] && is_one_group && end.groups[a] != end.groups[0],
        (Overcounts, _) => {
            is_in_cell(a) && end.parents.contains(&(a as u32)) && end.parents[a] as usize != a
        }
    };
    assert!(holds, "{} on {board}: {:?}", method.name, lesson.flaw());
}

#[test]
fn every_flaw_is_what_it_says_and_every_wrong_count_has_one_on_all_3x3_boards() {
    for board in every_board(3, 3).chain(seeded_boards(300, 8)) {
        METHODS.iter().filter(|method| !method.right).for_each(|method| check(&board, method));
    }
}

#[test]
fn a_wrong_method_is_marked_where_it_first_goes_wrong() {
    for (text, name, kind, row, col, pieces) in [
        ("010-000", "stroke-1-backwards", Crosses, 0, 1, [4, 5]),
        ("12-21", "right-meets-right", Crosses, 0, 1, [1, 5]),
        ("10-00", "pixels-3-diagonal", Crosses, 0, 0, [1, 8]),
        ("00-01", "cells", Straddles, 1, 1, [3, 3]),
        ("00-20", "right-wraps", Wraps, 0, 1, [5, 11]),
        ("0", "blank-half-joined", Splits, 0, 0, [1, 2]),
        ("00-11", "pixels-2", Splits, 1, 0, [13, 10]),
        ("00-01", "pixels-1", Loses, 1, 1, [3, 3]),
        ("0000-0120-0210-0000", "corners-frame-only", Floats, 2, 2, [8, 6]),
        ("0", "distinct-parents", Overcounts, 0, 0, [1, 1]),
    ] {
        assert_eq!(lesson_on(&board(text), name).flaw(), Some(Flaw { kind, row, col, pieces }));
    }
    assert_eq!(lesson_on(&board("12-21"), "pixels-2").flaw(), None);
}

#[test]
fn the_board_where_a_mistake_fails_does_fail_under_every_setting_of_the_switches() {
    for method in &METHODS {
        for [by_size, compression] in [[false, false], [false, true], [true, false], [true, true]] {
            let switches = Switches { by_size: Some(by_size), compression: Some(compression) };
            let failing = Lesson::new(&board("0"), method, switches).unwrap().failing_board();
            let is_wrong = failing.map(|board| {
                count_with(&board, &method.with(switches)).unwrap() != Regions::new(board).count()
            });
            assert_eq!(is_wrong, (!method.right).then_some(true), "{} {switches:?}", method.name);
        }
    }
}
