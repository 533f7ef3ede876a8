//! Pictures of what a solution's arrays held. Real solutions are run by tests/model/check-verdicts.test.js.

use crate::boards::board;
use stroke_regions::check::groups::*;
use stroke_regions::{Board, Cell};

const TOP: usize = 0;
const RIGHT: usize = 1;
const BOTTOM: usize = 2;
const LEFT: usize = 3;
const CLOCKWISE: Numbering = [0, 1, 2, 3];

/// The joins of a four-triangle solution, as pairs of sides.
#[derive(Clone, Copy, Debug)]
struct Joins {
    by_cell: [&'static [[usize; 2]]; 3],
    across: Option<[usize; 2]>,
    down: Option<[usize; 2]>,
}

const BLANK: &[[usize; 2]] = &[[TOP, RIGHT], [RIGHT, BOTTOM], [BOTTOM, LEFT]];
const RISING: &[[usize; 2]] = &[[TOP, LEFT], [RIGHT, BOTTOM]];
const FALLING: &[[usize; 2]] = &[[TOP, RIGHT], [BOTTOM, LEFT]];
const RIGHT_JOINS: Joins = Joins {
    by_cell: [BLANK, RISING, FALLING],
    across: Some([RIGHT, LEFT]),
    down: Some([BOTTOM, TOP]),
};
const SWAPPED: Joins = Joins { by_cell: [BLANK, FALLING, RISING], ..RIGHT_JOINS };

fn stage(line: usize, rows: &[Vec<usize>]) -> Stage {
    let rows = rows.iter().map(|row| row.iter().map(usize::to_string).collect()).collect();
    Stage { line: Some(line), rows }
}

/// A parent array of `len` nodes, with a stage after each list of joins.
fn parents(len: usize, rounds: &[Vec<[usize; 2]>]) -> Vec<CodeArray> {
    let mut roots = Vec::from_iter(0..len);
    let mut stages = vec![stage(1, &[roots.clone()])];
    for joins in rounds {
        for &[a, b] in joins {
            let [old, new] = [roots[a], roots[b]];
            roots.iter_mut().filter(|root| **root == old).for_each(|root| *root = new);
        }
        stages.push(stage(stages.len() + 1, &[roots.clone()]));
    }
    vec![CodeArray { name: "parent".into(), stages }]
}

fn triangles(
    board: &Board,
    joins: Joins,
    numbering: Numbering,
    by_columns: bool,
) -> Vec<CodeArray> {
    let n = board.rows();
    let node = |row, col, side: usize| {
        4 * if by_columns { col * n + row } else { row * n + col } + numbering[side]
    };
    let mut made = Vec::new();
    for (row, col) in (0..n * n).map(|cell| (cell / n, cell % n)) {
        let inside = joins.by_cell[board.row(row)[col] as usize];
        made.extend(inside.iter().map(|pair| pair.map(|side| node(row, col, side))));
        let across = joins.across.filter(|_| col + 1 < n);
        made.extend(across.map(|[a, b]| [node(row, col, a), node(row, col + 1, b)]));
        let down = joins.down.filter(|_| row + 1 < n);
        made.extend(down.map(|[a, b]| [node(row, col, a), node(row + 1, col, b)]));
    }
    parents(4 * n * n, &[made])
}

fn show(
    text: &str,
    code: impl Fn(&Board) -> Vec<CodeArray>,
    given: Option<Numbering>,
) -> Option<Held> {
    show_captured(&board(text), &code(&board(text)), &code(&probe_board()), given)
}

#[test]
fn a_numbering_that_is_taken_is_the_codes_own_whatever_its_mistake() {
    let pairs = (0..16).map(|pair| Some([pair / 4, pair % 4])).chain([None]);
    let borders = pairs.flat_map(|pair| {
        [Joins { across: pair, ..RIGHT_JOINS }, Joins { down: pair, ..RIGHT_JOINS }]
    });
    let halves = [BLANK, RISING, FALLING, &[[TOP, LEFT]], &[[TOP, BOTTOM], [LEFT, RIGHT]], &[]];
    let insides = (0..3).flat_map(|cell| halves.map(|half| (cell, half))).map(|(cell, half)| {
        let mut joins = RIGHT_JOINS;
        joins.by_cell[cell] = half;
        joins
    });
    for joins in borders.chain(insides).chain([SWAPPED]) {
        for (numbering, by_columns) in
            [(CLOCKWISE, false), ([1, 2, 3, 0], false), ([0, 2, 3, 1], true)]
        {
            let held =
                show("00-01", |it| triangles(it, joins, numbering, by_columns), None).unwrap();
            assert!(held.numbering.is_none_or(|taken| taken == numbering), "{joins:?} {held:?}");
            assert_eq!(held.pictures.len(), usize::from(held.numbering.is_some()));
        }
    }
}

#[test]
fn a_numbering_is_taken_unasked_where_just_one_fits() {
    for (joins, finding) in [
        (RIGHT_JOINS, Finding::Right { groups: 2 }),
        (Joins { down: None, ..RIGHT_JOINS }, Finding::Apart { pieces: [3, 9] }),
        (
            Joins { across: Some([RIGHT, RIGHT]), ..RIGHT_JOINS },
            Finding::Together { pieces: [13, 14] },
        ),
    ] {
        let held = show("00-01", |it| triangles(it, joins, [1, 2, 3, 0], false), None).unwrap();
        assert_eq!(
            (held.numbering, held.finding),
            (Some([1, 2, 3, 0]), Some(finding)),
            "{joins:?}"
        );
    }
}

#[test]
fn swapped_strokes_fit_a_mirrored_numbering_too_so_they_wait_for_an_answer() {
    let code = |board: &Board| triangles(board, SWAPPED, CLOCKWISE, false);
    assert_eq!(show("00-01", code, None).unwrap().numbering, None);
    let answered = show("00-01", code, Some(CLOCKWISE)).unwrap();
    assert!(matches!(answered.finding, Some(Finding::Together { pieces: [12..16, 12..16] })));
    assert_eq!(answered.pictures[0].svg.matches("</text>").count(), 16);
}

#[test]
fn a_frame_with_a_gap_is_shown_before_a_stroke_hides_it() {
    let without_last_corner = |board: &Board| {
        let (n, m) = (board.rows(), board.rows() + 1);
        let on_frame = (0..m * m - 1).filter(|at| at / m % n == 0 || at % m % n == 0);
        let strokes = (0..n * n).filter_map(|cell| {
            let corner = cell / n * m + cell % n;
            [None, Some([corner + 1, corner + m]), Some([corner, corner + m + 1])]
                [board.cells()[cell] as usize]
        });
        parents(m * m, &[on_frame.map(|corner| [corner, 0]).collect(), strokes.collect()])
    };
    let held = show("20-02", without_last_corner, None).unwrap();
    assert_eq!(held.kind, ArrayKind::Corners);
    assert_eq!(Vec::from_iter(held.pictures.iter().map(|it| it.line)), [Some(2), None]);
    let unhidden = show("00-00", without_last_corner, None).unwrap();
    assert_eq!(unhidden.finding, Some(Finding::Apart { pieces: [7, 8] }));
}

#[test]
fn ranks_and_marks_are_not_taken_for_parents() {
    let small_numbers = |board: &Board| {
        let len = 4 * board.cells().len();
        let stages =
            vec![stage(1, &[vec![0; len]]), stage(2, &[(0..len).map(|at| at % 2).collect()])];
        vec![CodeArray { name: "parent".into(), stages }]
    };
    assert_eq!(show("00-01", small_numbers, None), None);
}

#[test]
fn a_fill_shows_its_own_walls_and_then_its_own_marks() {
    // Its only wall is the middle pixel of a cell, and it marks just the first row, with 1 too.
    let code = |board: &Board| {
        let width = 3 * board.rows();
        let mut grid = vec![vec![0; width]; width];
        // The rows are made first, with another value in their places.
        let mut stages = vec![stage(1, &[vec![7; width]]), stage(2, &grid)];
        for (cell, _) in board.cells().iter().enumerate().filter(|(_, it)| **it != Cell::Blank) {
            grid[cell / board.rows() * 3 + 1][cell % board.rows() * 3 + 1] = 1;
        }
        stages.push(stage(5, &grid));
        grid[0].fill(1);
        stages.push(stage(9, &grid));
        vec![CodeArray { name: "big".into(), stages }]
    };
    let held = show("1", code, None).unwrap();
    let [walls, marks] = &held.pictures[..] else { panic!("{held:?}") };
    let values =
        |picture: &ArrayPicture| Vec::from_iter(picture.legend.iter().map(|it| it.0.clone()));
    assert_eq!((walls.line, values(walls).concat()), (Some(5), "01".into()));
    assert_eq!((marks.line, values(marks).concat()), (Some(9), "101".into()));
    assert_eq!(held.finding, None);
}

#[test]
fn a_parent_array_is_read_as_each_language_prints_it() {
    let parents = "0, 0, 2, 2, 4, 2, 4, 2, 2, 9, 2, 9, 2, 2, 14, 14";
    let as_dict: Vec<_> =
        parents.split(", ").enumerate().map(|(at, it)| format!("{at}: {it}")).collect();
    for text in [
        format!("p2 = [{parents}]"),
        format!("Int32Array(16) [\n  {parents}\n]"),
        format!("{{{}}}", as_dict.join(", ")),
        parents.replace(',', ""),
        parents.replace(", ", "\r\n"),
        "[-2, 0, -8, 2, -2, 2, 4, 2, 2, -2, 2, 9, 2, 2, -2, 14]".into(),
    ] {
        let held = show_pasted(&board("12-21"), &text, ArrayKind::Triangles, Some([0, 2, 3, 1]));
        assert_eq!(held.unwrap().finding, Some(Finding::Right { groups: 5 }), "{text}");
    }
}

#[test]
fn a_pasted_array_that_fits_several_numberings_waits_for_an_answer() {
    let held = show_pasted(&board("1"), "0 0 2 2", ArrayKind::Triangles, None).unwrap();
    assert_eq!((held.numbering, held.pictures), (None, vec![]));
}

#[test]
fn a_pasted_array_that_just_one_numbering_makes_right_is_drawn_unasked() {
    let array = triangles(&probe_board(), RIGHT_JOINS, [1, 2, 3, 0], false).remove(0);
    let text = array.stages[1].rows[0].join(" ");
    let held = show_pasted(&probe_board(), &text, ArrayKind::Triangles, None).unwrap();
    assert_eq!(held.numbering, Some([1, 2, 3, 0]));
}

#[test]
fn a_pasted_grid_is_read_as_each_language_prints_it() {
    for (grid, values) in [
        ("[[0,0,1],[0,1,0],[1,0,0]]", "0 1"),
        ("..#\n.#.\n#..", ". #"),
        ("2 2 1\n2 1 3\n1 3 3\n", "2 1 3"),
        ("001\n010\n100", "0 1"),
        ("[[false,false,true],[false,true,false],[false,false,false]]", "false true"),
    ] {
        let held = show_pasted(&board("1"), grid, ArrayKind::Pixels, None).unwrap();
        let legend = Vec::from_iter(held.pictures[0].legend.iter().map(|it| it.0.as_str()));
        assert_eq!(legend.join(" "), values, "{grid}");
    }
}

#[test]
fn what_fits_no_layout_is_not_drawn() {
    for text in ["", "hello", "1 2 3", "1 0 3 2", "9 9 9 9"] {
        for kind in [ArrayKind::Triangles, ArrayKind::Corners] {
            assert_eq!(show_pasted(&board("1"), text, kind, Some(CLOCKWISE)), None, "{text}");
        }
    }
    assert_eq!(show_pasted(&board("1"), "1 2 3", ArrayKind::Pixels, None), None);
}
