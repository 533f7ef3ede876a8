//! The editor under an allocator that refuses large requests. An unchecked one ends the tests.

use super::*;
use crate::regions::four_triangles;
use crate::{Cell, ErrorKind, Random};
use std::alloc::{GlobalAlloc, Layout, System};

thread_local! {
    /// The most bytes that this thread may ask for at once.
    static LIMIT: std::cell::Cell<usize> = const { std::cell::Cell::new(usize::MAX) };
}

struct Limited;

// SAFETY: it either refuses, which any allocator may, or leaves all to the system's.
unsafe impl GlobalAlloc for Limited {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.size() > LIMIT.get() {
            return std::ptr::null_mut();
        }
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Limited = Limited;

/// Whether `action` was refused for lack of memory.
fn is_refused<T>(limit: usize, action: impl FnOnce() -> Result<T, Error>) -> bool {
    // The first error of all loads the sentences, which takes memory of its own.
    drop(Error::from(memory::OutOfMemory));
    LIMIT.set(limit);
    let error = action().err();
    LIMIT.set(usize::MAX);
    error.inspect(|error| assert_eq!(error.kind, ErrorKind::Memory)).is_some()
}

fn open(board: &Board) -> Editor {
    Editor::new(Figure::new(board.clone(), Options::default()).unwrap())
}

/// The regions are the board's, and each has a colour to be painted in.
fn assert_sound(editor: &Editor) {
    let (fresh, count) = four_triangles(editor.board());
    let regions = editor.figure.regions();
    let pairs: std::collections::BTreeSet<_> =
        regions.triangle_labels().into_iter().zip(fresh).collect();
    assert_eq!((regions.count(), pairs.len()), (count, count));
    editor.paint(&mut |_, _| {});
}

#[test]
fn an_edit_that_finds_no_memory_leaves_a_sound_board_that_can_be_undone() {
    const SIDE: usize = 150;
    let mut refusals = 0;
    for (seed, limit) in (0..6).zip([1400, 2048].into_iter().cycle()) {
        // Long diagonal lanes, with a few gaps between them, are costly to search.
        let mut random = Random::new(seed);
        let lanes = |_, _| if random.below(1000) == 0 { Cell::Blank } else { Cell::Falling };
        let start = Board::from_fn(SIDE, SIDE, lanes).unwrap();
        let mut editor = open(&start);
        editor.mirror = Mirror::Both;
        let mut replayed = start.clone();
        for _ in 0..20 {
            let edit =
                Edit::new(random.below(SIDE), random.below(SIDE), Cell::ALL[random.below(3)]);
            let undoes = random.below(4) == 0;
            let action = || if undoes { editor.undo() } else { editor.draw(&[edit]) };
            refusals += usize::from(is_refused(limit, action));
            editor.end_stroke();
            if let Change::Cells(edits) = editor.take_change() {
                edits.iter().for_each(|it| replayed.set(it.row.into(), it.col.into(), it.cell));
            }
            assert!(&replayed == editor.board(), "the change tells every cell that was set");
            assert_sound(&editor);
        }
        while editor.can_undo() {
            editor.undo().unwrap();
        }
        assert!(editor.board() == &start);
    }
    assert!(refusals > 20, "only {refusals} edits ran out of memory");
}

#[test]
fn a_whole_board_or_a_picture_that_finds_no_memory_leaves_the_board_as_it_was() {
    let board = Board::random(500, 500, 0.0, 1).unwrap();
    let mut editor = open(&board);
    let erasing: Vec<_> =
        board.places().take(5000).map(|(row, col)| Edit::new(row, col, Cell::Blank)).collect();
    for limit in [100_000, 500_000, 900_000] {
        // The labels of a board this large take a megabyte.
        assert!(is_refused(limit, || editor.resize(600, 600)));
        assert!(is_refused(limit, || editor.turn()));
        assert!(is_refused(limit, || editor.draw(&erasing)));
        assert_eq!(editor.take_change(), Change::Nothing);
        assert!(editor.board() == &board && !editor.can_undo());
    }
    let theme = Theme::default();
    let options = Options { numbers: true, digits: true, ..Options::default() };
    let numbered = editor.figure.reopened(options).unwrap();
    for limit in [100_000, 2_000_000, 3_500_000] {
        assert!(is_refused(limit, || editor.figure.to_svg(&theme, None)));
        assert!(is_refused(4 * limit, || numbered.to_svg(&theme, None)));
    }
    assert_sound(&editor);
}
