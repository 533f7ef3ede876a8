use super::history::MAX_HISTORY_BYTES;
use super::*;
use crate::picture::{Rgb, Shape};
use crate::{Cell, Random, Side};

fn open(notation: &str, options: &str) -> Editor {
    open_board(notation.parse().unwrap(), options)
}

fn open_board(board: Board, options: &str) -> Editor {
    let mut editor = Editor::new(Figure::new(board, Options::default()).unwrap());
    editor.viewport.resize([400.0; 2], 1.0);
    set(&mut editor, options);
    editor
}

fn set(editor: &mut Editor, words: &str) {
    let mut options = editor.figure().options().clone();
    for word in words.split_whitespace() {
        let (name, text) = word.split_once('=').unwrap_or((word, ""));
        options.set(name, Some(text)).unwrap();
    }
    editor.set_options(options);
}

fn draw(editor: &mut Editor, row: usize, col: usize, cell: Cell) -> Change {
    change_by(editor, |editor| editor.draw(&[Edit::new(row, col, cell)]))
}

fn change_by(editor: &mut Editor, action: impl FnOnce(&mut Editor) -> Result<(), Error>) -> Change {
    editor.take_change();
    action(editor).unwrap();
    editor.take_change()
}

fn undoes(editor: &mut Editor) -> bool {
    change_by(editor, Editor::undo) != Change::Nothing
}

fn redoes(editor: &mut Editor) -> bool {
    change_by(editor, Editor::redo) != Change::Nothing
}

/// The fill's pixels, and the shapes.
fn paint(editor: &Editor) -> (Vec<Rgb>, Vec<Shape>) {
    let mut pixels = Vec::new();
    let shapes = editor.paint(&mut |row, strip| {
        assert_eq!(row * editor.viewport.frame().size[0], pixels.len());
        pixels.extend(strip.as_chunks().0.iter().map(|&four| Rgb(u32::from_be_bytes(four) >> 8)));
    });
    (pixels, shapes)
}

#[test]
fn a_drag_and_a_loaded_board_are_each_undone_at_once() {
    let mut editor = open("00-00", "");
    assert!(!undoes(&mut editor));
    assert_eq!(draw(&mut editor, 0, 0, Cell::Blank), Change::Nothing);
    assert_eq!(draw(&mut editor, 2, 0, Cell::Rising), Change::Nothing);
    for (row, col, cell) in [(0, 0, Cell::Falling), (0, 1, Cell::Falling), (0, 0, Cell::Rising)] {
        draw(&mut editor, row, col, cell);
    }
    assert_eq!(
        change_by(&mut editor, |editor| editor.resize(3, 3)),
        Change::Board { different: true }
    );
    let same = change_by(&mut editor, |editor| editor.load("120-000-000".parse()?));
    assert_eq!(same, Change::Board { different: false });
    draw(&mut editor, 2, 2, Cell::Rising);
    let mut seen = vec![editor.board().to_string()];
    while undoes(&mut editor) {
        seen.push(editor.board().to_string());
    }
    assert_eq!(seen, ["120-000-001", "120-000-000", "12-00", "00-00"]);
    for expected in seen.iter().rev().skip(1) {
        assert!(redoes(&mut editor));
        assert_eq!(&editor.board().to_string(), expected);
    }
    editor.undo().unwrap();
    draw(&mut editor, 1, 1, Cell::Rising);
    assert!(!redoes(&mut editor));
}

#[test]
fn edits_of_most_cells_are_told_and_undone_like_any_others() {
    let [start, end] = [1, 2].map(|seed| Board::random(90, 100, 0.3, seed).unwrap());
    let towards = |board: &Board| -> Vec<Edit> {
        board.places().map(|(row, col)| Edit::new(row, col, board.row(row)[col])).collect()
    };
    let mut editor = open_board(start.clone(), "");
    let mut needed = towards(&end);
    needed.retain(|edit| start.get(edit.row.into(), edit.col.into()) != Some(edit.cell));

    assert_eq!(change_by(&mut editor, |editor| editor.draw(&towards(&end))), Change::Cells(needed));
    assert!(paint(&editor).0 == paint(&open_board(end.clone(), "")).0, "it is coloured afresh");
    assert!(undoes(&mut editor) && editor.board() == &start && !editor.can_undo());
    assert_eq!(editor.figure().regions().count(), crate::count_regions(&start));
    assert!(redoes(&mut editor) && editor.board() == &end);
}

#[test]
fn history_forgets_its_oldest_entries_to_stay_under_its_cap() {
    let marked = |at| {
        let cell = |row, col| if (row, col) == (9, at) { Cell::Rising } else { Cell::Blank };
        Board::from_fn(4096, 4096, cell).unwrap()
    };
    let mut editor = open_board(marked(0), "");
    for col in 1..10 {
        editor.load(marked(col)).unwrap();
        assert!(editor.undo.bytes + editor.redo.bytes <= MAX_HISTORY_BYTES);
    }
    // Undoing a small board must make room for its large successor at the far end, not the near.
    editor.load(Board::default()).unwrap();
    editor.load(marked(10)).unwrap();
    assert!(undoes(&mut editor) && redoes(&mut editor) && undoes(&mut editor));
    while undoes(&mut editor) {}
    assert!((MAX_HISTORY_BYTES / 2..=MAX_HISTORY_BYTES).contains(&editor.redo.bytes));
    assert_eq!(editor.board().get(9, 4), Some(Cell::Rising), "seven boards of 4 MiB fit");
    while redoes(&mut editor) {}
    assert_eq!(editor.board().get(9, 10), Some(Cell::Rising));
}

#[test]
fn after_any_edits_numbers_are_a_fresh_boards_and_recolouring_gives_its_whole_picture() {
    for seed in 0..60 {
        let mut random = Random::new(seed);
        let (rows, cols) = (1 + random.below(7), 1 + random.below(7));
        let mut editor = open_board(Board::random(rows, cols, 0.3, seed).unwrap(), "numbers");
        for _ in 0..40 {
            let (row, col) = (random.below(rows), random.below(cols));
            let mut replayed = editor.board().clone();
            let change = match random.below(5) {
                0 => change_by(&mut editor, Editor::undo),
                1 => change_by(&mut editor, Editor::redo),
                _ => draw(&mut editor, row, col, Cell::ALL[random.below(3)]),
            };
            editor.end_stroke();
            if let Change::Cells(edits) = change {
                edits.iter().for_each(|it| replayed.set(it.row.into(), it.col.into(), it.cell));
            }
            assert_eq!(&replayed, editor.board(), "the change tells every cell that it set");
            let labels = editor.figure.regions().triangle_labels();
            let numbers = labels.iter().map(|&label| editor.figure.number_of(label) - 1);
            assert!(numbers.eq(crate::regions::four_triangles(&replayed).0), "{replayed}");
        }
        editor.recolour().unwrap();
        assert!(paint(&editor) == paint(&open_board(editor.board().clone(), "numbers")));
    }
}

#[test]
fn a_lesson_stays_at_its_step_or_its_end_when_the_board_changes() {
    let position = |editor: &Editor| editor.figure.lesson().map(|lesson| lesson.now().position);
    let mut editor = open("12-21", "step=7 method=triangles");
    draw(&mut editor, 0, 0, Cell::Blank);
    assert_eq!(position(&editor), Some(7));
    set(&mut editor, "step=end");
    draw(&mut editor, 0, 1, Cell::Blank);
    assert_eq!((position(&editor), editor.method_count()), (Some(14), None));
    editor.load("1".repeat(65).parse().unwrap()).unwrap();
    assert_eq!((position(&editor), editor.method_count()), (None, Some(66)));
    set(&mut editor, "method=cells");
    assert_eq!((editor.method_count(), editor.run_method()), (None, Some(65)));
    set(&mut editor, "code=python");
    assert_eq!(editor.method_count(), Some(65), "another view needs no second count");
    set(&mut editor, "method=triangles");
    editor.undo().unwrap();
    assert_eq!(position(&editor), Some(14));
}

#[test]
fn a_task_runs_a_mistake_after_each_edit_only_on_a_small_board() {
    for (cols, count) in [(64, Some(64)), (65, None)] {
        let mut editor = open(&"1".repeat(cols), "task=break method=cells");
        draw(&mut editor, 0, 0, Cell::Falling);
        assert_eq!(editor.method_count(), count);
    }
}

#[test]
fn away_from_strokes_every_pixel_has_its_regions_colour_at_any_zoom_and_pixel_ratio() {
    for (seed, density) in (0..24).zip([0.9, 1.0, 1.35, 3.0].into_iter().cycle()) {
        let side = [3, 7, 40, 500][seed as usize / 6];
        let mut editor =
            open_board(Board::random(side, side + 1, 0.3, seed).unwrap(), "grid-lines=off");
        editor.viewport.resize([301.0, 257.0], density);
        editor.move_view(1.0 + (seed % 3) as f64 / 2.0, [100.0; 2], [0.0; 2]);
        let (frame, (pixels, _)) = (editor.viewport.frame(), paint(&editor));
        let is_hatched = side == 40;
        let (colouring, mut inked) = (editor.figure.look(None).colouring, 0);
        for (index, &pixel) in pixels.iter().enumerate() {
            let at = [index % frame.size[0], index / frame.size[0]];
            let [x, y] =
                [0, 1].map(|i| frame.origin[i] + (at[i] as f64 + 0.5) / frame.cell / density);
            let Some(cell) = editor.board().get(y as usize, x as usize) else { continue };
            let off = [1e9, x.fract() + y.fract() - 1.0, x.fract() - y.fract()][cell as usize];
            let off = off.abs() / 2f64.sqrt() * frame.cell;
            let colour =
                editor.theme.regions[colouring.colour(colouring.regions().label_at([x, y]))];
            let to_corner = ((x - x.round()).abs() + (y - y.round()).abs()) / 2f64.sqrt();
            let off = if is_hatched { off.min(to_corner * frame.cell) } else { off };
            assert!(
                pixel == colour || off < if is_hatched { 2.0 } else { 0.01 },
                "{seed}: {x} {y}"
            );
            inked += usize::from(pixel != colour && off > 0.01);
        }
        assert_eq!(inked > 0, is_hatched, "many strokes are in the fill");
    }
}

#[test]
fn zooming_holds_any_point_of_the_board_and_panning_stops_at_the_rim() {
    for at in [[124.0, 300.0], [700.0, 2.0], [101.0, 599.0], [400.0, 300.0]] {
        let mut viewport = Viewport::new(500, 500);
        viewport.resize([800.0, 600.0], 2.0);
        let (fitted, point) = (viewport.frame(), viewport.to_board(at));
        for _ in 0..30 {
            viewport.zoom_at(1.28, at);
            let [x, y] = viewport.to_board(at);
            assert!((x - point[0]).hypot(y - point[1]) < 1e-6, "{at:?}");
        }
        assert!((viewport.cell() - 200.0).abs() < 1e-9);
        viewport.pan([1e9, -1e9]);
        let [x, y] = viewport.to_board([100.0, 600.0]);
        assert!(x.abs() < 1e-9 && (y - 500.0).abs() < 1e-9);
        viewport.reveal(7, 150);
        assert!(viewport.shows(7, 150) && !viewport.shows(6, 150) && !viewport.shows(7, 151));
        viewport.zoom_at(0.0, [0.0; 2]);
        assert_eq!((viewport.frame(), viewport.place()), (fitted, [0.125, 0.0, 0.75, 1.0]));
    }
}

#[test]
fn a_canvas_never_has_more_than_16_7_million_pixels() {
    let mut random = Random::new(1);
    for _ in 0..20_000 {
        let mut viewport = Viewport::new(1 + random.below(4096), 1 + random.below(4096));
        let stage = [0; 2].map(|_| random.below(30_000) as f64);
        viewport.resize(stage, 0.5 + random.below(8) as f64 / 2.0);
        viewport.zoom_at(random.below(50) as f64, [0.0; 2]);
        let [width, height] = viewport.frame().size;
        assert!((1..=16_700_000).contains(&(width * height)) && width.max(height) <= 16_384);
    }
}

#[test]
fn the_cursor_is_never_out_of_view_and_a_mark_brings_itself_into_it() {
    let mut editor = open_board(Board::random(64, 64, 0.0, 1).unwrap(), "");
    editor.move_cursor([0, 0]);
    assert_eq!(editor.cursor, Some((0, 0)));
    editor.move_view(8.0, [200.0; 2], [0.0; 2]);
    assert_eq!(editor.cursor, Some((32, 32)));
    editor.shows_cursor = false;
    editor.move_view(1.1, [200.0; 2], [0.0; 2]);
    assert_eq!(editor.cursor, None);
    for (mark, (row, col)) in
        [("cell:60,3", (60, 3)), ("region:1", (0, 0)), ("triangle:255", (0, 63))]
    {
        assert!(!editor.viewport.shows(row, col));
        set(&mut editor, &format!("mark={mark}"));
        assert!(editor.viewport.shows(row, col), "{mark}");
    }
}

#[test]
fn a_stroke_and_its_mirror_images_are_one_undo() {
    for (mirror, (row, col), expected) in [
        (Mirror::LeftRight, (0, 0), "102-000-000"),
        (Mirror::TopBottom, (0, 0), "100-000-200"),
        (Mirror::Both, (0, 0), "102-000-201"),
        (Mirror::Both, (0, 1), "010-000-020"),
        (Mirror::Both, (1, 1), "000-010-000"),
    ] {
        let mut editor = open("000-000-000", "");
        editor.mirror = mirror;
        draw(&mut editor, row, col, Cell::Rising);
        assert_eq!(editor.board().to_string(), expected);
        editor.undo().unwrap();
        assert_eq!(
            (editor.board().to_string().as_str(), editor.can_undo()),
            ("000-000-000", false)
        );
    }
}

#[test]
fn the_preview_shows_what_the_pen_and_the_mirror_would_draw() {
    let sketched = |pen, mirror| {
        let mut editor = open("10", "");
        (editor.pen, editor.mirror, editor.pointer) = (pen, mirror, Some(([100.0, 200.0], true)));
        let is_sketch = |shape: &&Shape| matches!(shape, Shape::Line { pen, .. } if pen.colour == editor.theme.accent);
        paint(&editor).1.iter().filter(is_sketch).cloned().collect::<Vec<_>>()
    };
    assert!(!sketched(PenKind::Cycle, Mirror::None).is_empty());
    assert_eq!(sketched(PenKind::Cycle, Mirror::None), sketched(PenKind::Falling, Mirror::None));
    assert_eq!(sketched(PenKind::Rising, Mirror::None), []);
    assert_eq!(sketched(PenKind::Eraser, Mirror::None), []);
    assert!(!sketched(PenKind::Rising, Mirror::LeftRight).is_empty());
}

#[test]
fn shifting_turning_and_adding_a_line_lose_no_stroke() {
    let after = |action: &dyn Fn(&mut Editor) -> Result<(), Error>| {
        let mut editor = open("120-001", "");
        action(&mut editor).unwrap();
        let board = editor.board().to_string();
        editor.undo().unwrap();
        assert_eq!(editor.board().to_string(), "120-001");
        board
    };
    assert_eq!(after(&|editor| editor.shift(1, 0)), "012-100");
    assert_eq!(after(&|editor| editor.shift(-1, -1)), "010-201");
    assert_eq!(after(&Editor::turn), "02-01-20");
    assert_eq!(after(&|editor| editor.add_line(Side::Top)), "000-120-001");
    assert_eq!(after(&|editor| editor.add_line(Side::Right)), "1200-0010");
    assert_eq!(after(&|editor| editor.add_line(Side::Bottom)), "120-001-000");
    assert_eq!(after(&|editor| editor.add_line(Side::Left)), "0120-0001");
    let mut widest = open(&"1".repeat(4096), "");
    assert_eq!(widest.add_line(Side::Left).unwrap_err().kind, crate::ErrorKind::Limit);
}

#[test]
fn a_run_of_resizes_loses_nothing_and_an_edit_ends_the_run() {
    let mut editor = open("111-111-222", "");
    for (rows, cols) in [(2, 3), (2, 2), (2, 3), (3, 3)] {
        editor.resize(rows, cols).unwrap();
    }
    assert_eq!(editor.board().to_string(), "111-111-222");

    editor.resize(2, 3).unwrap();
    editor.resize(1, 1).unwrap();
    editor.undo().unwrap();
    editor.resize(3, 3).unwrap();
    assert_eq!(editor.board().to_string(), "111-111-222");

    editor.resize(2, 3).unwrap();
    draw(&mut editor, 0, 0, Cell::Blank);
    editor.resize(3, 3).unwrap();
    assert_eq!(editor.board().to_string(), "011-111-000");
}

#[test]
fn zooming_at_the_cursor_keeps_its_cell() {
    let mut editor = open_board(Board::random(500, 500, 0.3, 1).unwrap(), "");
    editor.move_cursor([0, 0]);
    editor.move_cursor([3, 499]);
    editor.zoom_at_cursor(8.0);
    assert_eq!((editor.cursor, editor.viewport.zoom()), (Some((499, 3)), 8.0));
    assert!(editor.viewport.shows(499, 3));
}

#[test]
fn a_thin_board_opens_at_its_start_and_thick_enough_to_edit() {
    let mut editor = open_board(Board::random(2, 2000, 0.3, 1).unwrap(), "");
    assert_eq!(editor.viewport.frame().size, [400, 32]);
    assert!(editor.viewport.shows(0, 0) && editor.cells_are_editable());
    editor.move_view(0.0, [0.0; 2], [-1e9, 0.0]);
    assert_eq!(editor.viewport.frame().size, [400, 32]);
    assert!(editor.viewport.shows(1, 1999));
    editor.turn().unwrap();
    assert_eq!(editor.viewport.frame().size, [32, 400]);
}

fn marks(editor: &Editor) -> String {
    let marks = editor.figure().options().mark.0.iter().map(|mark| mark.text());
    marks.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_mark_follows_its_region_or_goes() {
    let mut editor = open("12-21", "mark=region:5,3;cell:0,0");
    draw(&mut editor, 0, 0, Cell::Blank);
    assert_eq!(marks(&editor), "region:4 region:2 cell:0,0");
    editor.undo().unwrap();
    assert_eq!(marks(&editor), "region:5 region:3 cell:0,0");
    draw(&mut editor, 1, 1, Cell::Falling);
    assert_eq!(marks(&editor), "region:3 cell:0,0");
    editor.load("21-12".parse().unwrap()).unwrap();
    assert_eq!(marks(&editor), "cell:0,0");
}

#[test]
fn a_picture_of_a_large_edited_board_marks_the_same_region() {
    let mut editor = open_board(Board::default().resized(600, 600).unwrap(), "");
    draw(&mut editor, 0, 0, Cell::Rising);
    set(&mut editor, "mark=region:2");
    assert_eq!(editor.figure.regions().area(1), 0.5);
    editor.recolour().unwrap();
    assert_eq!((marks(&editor).as_str(), editor.figure.regions().area(0)), ("region:1", 0.5));
}

#[test]
fn a_task_about_the_regions_shows_none_of_them_even_under_the_pointer() {
    for task in ["count", "join"] {
        let mut editor = open("12-21", &format!("task={task} numbers method=triangles step=end"));
        editor.pointer = Some(([200.0, 190.0], true));
        let (pixels, shapes) = paint(&editor);
        assert!(pixels.iter().all(|&pixel| pixel == pixels[0]), "{task}");
        let texts = shapes.iter().filter(|shape| matches!(shape, Shape::Text { .. }));
        assert_eq!(texts.count(), if task == "join" { 16 } else { 0 });
    }
}

#[test]
fn the_task_count_shows_its_regions_one_by_one() {
    let mut editor = open("12-21", "task=count");
    editor.set_progress(Progress { shown_regions: 2, ..Progress::default() });
    let (pixels, shapes) = paint(&editor);
    let colours = editor.theme.regions.iter().filter(|colour| pixels.contains(colour));
    let texts = shapes.iter().filter(|shape| matches!(shape, Shape::Text { .. }));
    assert_eq!((colours.count(), texts.count()), (2, 2));
}
