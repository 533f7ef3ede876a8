use crate::boards::{board, every_board, seeded_boards};
use std::collections::BTreeSet;
use stroke_regions::figure::{Figure, Options};
use stroke_regions::lesson::*;
use stroke_regions::{Board, Regions, count_regions};

fn method(name: &str) -> &'static Method {
    Method::named(name).unwrap()
}

fn lesson_on(board: &Board, method: &'static Method) -> Lesson {
    Lesson::new(board, method, Switches::default()).unwrap()
}

/// For each mistake: its counts on five boards, how many 3×3 boards it is too low and too high on,
/// and the first board that it gets wrong.
#[rustfmt::skip]
const MISTAKES: [(&str, [usize; 5], [usize; 2], &str); 13] = [
    ("cells",              [1, 4, 2, 4, 4], [0, 19_667],    "1: 1, 2"),
    ("pixels-1",           [0, 2, 1, 0, 0], [16_501, 876],  "1: 0, 2"),
    ("pixels-2",           [2, 2, 1, 5, 4], [0, 17_470],    "00-11: 3, 2"),
    ("pixels-3-diagonal",  [1, 1, 1, 1, 1], [19_297, 0],    "1: 1, 2"),
    ("stroke-1-backwards", [2, 3, 2, 4, 4], [7_880, 2_336], "00-01: 1, 2"),
    ("strokes-swapped",    [2, 2, 2, 4, 5], [5_089, 5_089], "00-01: 1, 2"),
    ("right-meets-right",  [2, 3, 2, 4, 4], [4_548, 6_504], "00-01: 1, 2"),
    ("backslash-ignored",  [2, 1, 1, 3, 2], [17_999, 0],    "2: 1, 2"),
    ("blank-half-joined",  [2, 4, 4, 5, 4], [0, 18_831],    "0: 2, 1"),
    ("right-wraps",        [2, 1, 1, 4, 3], [17_439, 0],    "00-20: 1, 2"),
    ("distinct-parents",   [2, 11, 11, 9, 10], [0, 19_683], "0: 3, 1"),
    ("corners-from-zero",  [1, 1, 0, 4, 3], [19_683, 0],    "0: 0, 1"),
    ("corners-frame-only", [2, 2, 1, 5, 4], [0, 0],         "0000-0120-0210-0000: 1, 2"),
];

#[test]
fn every_method_gives_its_known_values() {
    for method in &METHODS {
        let mistake = MISTAKES.iter().find(|(name, ..)| *name == method.name);
        let &(name, counts, tallies, first) =
            mistake.unwrap_or(&(method.name, [2, 2, 1, 5, 4], [0, 0], ""));
        assert_eq!(method.right, mistake.is_none(), "{name}");
        let says = |board: &Board| count_with(board, method).unwrap();
        assert_eq!(
            ["1", "01-20", "01-00", "12-21", "21-12"].map(|text| says(&board(text))),
            counts,
            "{name}"
        );
        let errors: Vec<_> =
            every_board(3, 3).map(|board| says(&board).cmp(&count_regions(&board))).collect();
        let low_high = [
            errors.iter().filter(|is| is.is_lt()).count(),
            errors.iter().filter(|is| is.is_gt()).count(),
        ];
        assert_eq!(low_high, tallies, "{name}");
        let mut squares = (1..=4).flat_map(|side| every_board(side, side));
        let wrong = squares.find(|board| method.right || says(board) != count_regions(board));
        let wrong = wrong.filter(|_| !method.right);
        assert_eq!(wrong.as_ref().map(Board::to_string).as_deref(), method.fails_on, "{name}");
        let found =
            wrong.map(|board| format!("{board}: {}, {}", says(&board), count_regions(&board)));
        assert_eq!(found.unwrap_or_default(), first, "{name}");
    }
}

#[test]
fn right_methods_agree_with_the_solver_and_triangle_methods_end_in_its_partition() {
    for board in seeded_boards(150, 20) {
        let regions = Regions::new(board.clone());
        for method in METHODS.iter().filter(|method| method.right) {
            let lesson = lesson_on(&board, method);
            assert_eq!(lesson.end().count, regions.count(), "{} on {board}", method.name);
            if let Pieces::Triangles(Triangles { sides }) = method.pieces {
                let label = |piece: usize| {
                    regions.label(
                        piece / 4 / board.cols(),
                        piece / 4 % board.cols(),
                        sides[piece % 4],
                    )
                };
                let pairs: BTreeSet<_> = lesson
                    .end()
                    .groups
                    .iter()
                    .enumerate()
                    .map(|(piece, group)| (label(piece), group))
                    .collect();
                assert_eq!(pairs.len(), regions.count(), "{} on {board}", method.name);
            }
        }
    }
}

#[test]
fn counting_gives_what_the_last_step_says_with_any_switches() {
    for board in seeded_boards(40, 12) {
        for method in &METHODS {
            for (by_size, compression) in
                [(false, false), (false, true), (true, false), (true, true)]
            {
                let switches = Switches { by_size: Some(by_size), compression: Some(compression) };
                let lesson = Lesson::new(&board, method, switches).unwrap();
                let count = count_with(&board, &method.with(switches));
                assert_eq!(count, Ok(lesson.end().count), "{} on {board}", method.name);
            }
        }
    }
}

/// The joins of a method, with `=` for one that merged nothing.
fn joins(text: &str, name: &str) -> String {
    let spell = |step| match step {
        Step::Join { a, b, merged, .. } => format!("{a}{}{b}", if merged { '-' } else { '=' }),
        Step::Fill { row, col, wave, pixels, count } => {
            format!("{row},{col}:{wave}x{pixels}#{count}")
        }
        Step::Call { row, col, depth, count, .. } => format!("{row},{col}^{depth}#{count}"),
    };
    steps(&board(text), method(name)).unwrap().into_iter().map(spell).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_method_takes_its_steps_in_its_own_order() {
    assert_eq!(
        joins("12-21", "triangles"),
        "0-3 1-2 1-7 2-8 4-5 6-7 6-12 8-9 10-11 9-15 12=15 13-14"
    );
    assert_eq!(joins("02", "triangles-four-way"), "0-1 2-3 0-2 1=3 2-5 4-6 5-7 5=2");
    assert_eq!(joins("1-0", "triangles-look-back"), "0-3 2-1 4-2 4-5 6-7 4-7 6=5");
    assert_eq!(joins("120-210", "corners"), "0=0 0-2 0=0 0=2");
    assert_eq!(joins("210-120", "corners"), "0-1 1=0 0=1 1=0");
    assert_eq!(joins("010-000", "pixels-1"), "0,0:0x1#1 0,0:1x1#1 0,0:2x1#1 0,0:3x1#1 0,0:4x1#1");
    assert_eq!(method("corners").pieces.len(&board("0000-0000-0000")), 7);
    assert_eq!(joins("00-10", "cells"), "0-1 1-3");
    assert_eq!(joins("1", "pixels-3"), "0,0:0x1#1 0,0:1x2#1 1,2:0x1#2 1,2:1x1#2 1,2:2x1#2");
    assert_eq!(
        joins("1", "pixels-3-depth-first"),
        "0,0^1#1 0,1^2#1 1,0^2#1 1,2^1#2 2,2^2#2 2,1^3#2"
    );
}

#[test]
fn a_diagonal_fill_moves_in_all_eight_directions_alike() {
    let diagonal = method("pixels-3-diagonal");
    for board in seeded_boards(66, 12) {
        let mut lesson = lesson_on(&board, diagonal);
        let (width, last) = (3 * board.cols() as u32, lesson.end().position);
        for position in 2..=last {
            lesson.go(position - 1);
            let before = lesson.now().clone();
            lesson.go(position);
            let touches = |a: u32, b: u32| {
                (a / width).abs_diff(b / width).max((a % width).abs_diff(b % width)) == 1
            };
            let is_due = |&pixel: &u32| {
                let is_new = before.groups[pixel as usize] == NO_GROUP
                    && lesson.end().groups[pixel as usize] != NO_GROUP;
                is_new && before.touched.iter().any(|&front| touches(front, pixel))
            };
            let due: BTreeSet<_> = (0..before.groups.len() as u32).filter(is_due).collect();
            assert_eq!(BTreeSet::from_iter(lesson.now().touched.clone()), due, "{board}");
        }
    }
}

#[test]
fn the_forest_grows_by_size_or_first_under_second_with_paths_compressed() {
    let parents = |text, name, position| {
        let mut lesson = lesson_on(&board(text), method(name));
        lesson.go(position);
        lesson.now().parents.clone()
    };
    assert_eq!(parents("0", "triangles", 3), [0, 0, 0, 0]);
    assert_eq!(parents("0-0", "triangles-look-back", 5), [0, 0, 0, 2, 0, 5, 6, 7]);
    assert_eq!(parents("0", "triangles-four-way", 3), [1, 3, 3, 3]);
    assert_eq!(parents("0-0", "triangles-four-way", 10), [1, 3, 3, 7, 7, 7, 7, 7]);
}

#[test]
fn union_by_rank_lets_the_first_root_win_a_tie_even_against_a_larger_tree() {
    let root = |name| lesson_on(&board("00"), method(name)).at(7).trace.root;
    assert_eq!([root("triangles"), root("triangles-by-rank")], [0, 4]);
}

#[test]
fn a_step_is_the_same_whether_reached_forwards_backwards_or_by_a_jump() {
    for (board, method) in seeded_boards(6, 4)
        .flat_map(|board| METHODS.iter().map(move |method| (board.clone(), method)))
    {
        let (mut lesson, steps) = (lesson_on(&board, method), steps(&board, method).unwrap());
        let mut state_at = |position| {
            lesson.go(position);
            lesson.now().clone()
        };
        let forwards: Vec<_> = (0..=steps.len()).map(&mut state_at).collect();
        for position in
            (0..=steps.len()).rev().chain((0..20).map(|jump| jump * 37 % (steps.len() + 1)))
        {
            let state = state_at(position);
            assert_eq!(state, forwards[position]);
            assert_eq!(
                (state.position, state.step),
                (position, position.checked_sub(1).map(|index| steps[index]))
            );
        }
        assert_eq!(state_at(usize::MAX), forwards[steps.len()]);
    }
}

#[test]
fn each_switch_makes_a_plain_difference_on_a_blank_board() {
    let cost = |by_size, compression| {
        let switches = Switches { by_size: Some(by_size), compression: Some(compression) };
        let lesson =
            Lesson::new(&board("000-000"), method("triangles-four-way"), switches).unwrap();
        (lesson.end().trace.tallest, lesson.end().trace.followed)
    };
    let costs = [cost(false, false), cost(false, true), cost(true, false), cost(true, true)];
    assert_eq!(costs, [(15, 127), (5, 67), (2, 57), (1, 51)]);
}

#[test]
fn limits_and_unknown_methods_are_named() {
    let blank = |rows, cols| Board::default().resized(rows, cols).unwrap();
    assert!(steps(&blank(64, 64), method("cells")).is_ok());
    assert!(steps(&blank(1, 65), method("cells")).unwrap_err().message.contains("64×64"));
    assert_eq!(count_with(&blank(500, 500), method("pixels-5")), Ok(1));
    assert!(count_with(&blank(501, 1), method("cells")).unwrap_err().message.contains("500×500"));
    let message = Method::named("pixel").unwrap_err().to_string();
    assert!(METHODS.iter().all(|method| message.contains(method.name)), "{message}");
}

#[test]
fn no_number_on_a_lesson_is_under_12_pixels_and_a_crowded_board_keeps_the_two_that_are_joined() {
    let numbers = |board: Board| {
        let mut options = Options::default();
        options.set("method", Some("triangles")).unwrap();
        options.set("step", Some("40")).unwrap();
        let figure = Figure::new(board, options).unwrap();
        let svg = figure.to_svg(&Default::default(), None).unwrap();
        let sizes = svg.split("font-size=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
        // Sizes are in sixteenths of a pixel.
        assert!(sizes.map(|size| size.parse::<u32>().unwrap()).min().unwrap() >= 12 * 16);
        svg.matches("</text>").count()
    };
    let blank = |side| Board::default().resized(side, side).unwrap();
    assert_eq!([4, 15, 16].map(|side| numbers(blank(side))), [64, 900, 2]);
}
