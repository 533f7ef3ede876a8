use crate::boards::{awkward_boards, board, every_board, seeded_boards};
use stroke_regions::regions::four_triangles;
use stroke_regions::{Board, Cell, Regions, Side, count_regions};

/// The area of each region and whether it is enclosed, straight from the triangles' labels.
pub fn measure(board: &Board, labels: &[u32], count: usize) -> Vec<(f64, bool)> {
    let (rows, cols) = (board.rows(), board.cols());
    let mut measures = vec![(0.0, true); count];
    for (triangle, &label) in labels.iter().enumerate() {
        let (row, col) = (triangle / 4 / cols, triangle / 4 % cols);
        let on_rim = [row == 0, col == cols - 1, row == rows - 1, col == 0][triangle % 4];
        measures[label as usize].0 += 0.25;
        measures[label as usize].1 &= !on_rim;
    }
    measures
}

#[test]
fn the_reference_labels_the_diamond_in_order_of_first_appearance() {
    let labels = vec![0, 1, 1, 0, 2, 2, 1, 1, 1, 1, 3, 3, 1, 4, 4, 1];
    assert_eq!(four_triangles(&board("12-21")), (labels, 5));
}

#[test]
fn small_boards_have_the_known_numbers_of_regions() {
    let histogram = |side| {
        let mut boards_with = [0; 8];
        every_board(side, side).for_each(|board| boards_with[count_regions(&board) - 1] += 1);
        boards_with
    };
    assert_eq!(histogram(2), [5, 22, 34, 19, 1, 0, 0, 0]);
    assert_eq!(histogram(3), [386, 2176, 5080, 6240, 4191, 1418, 184, 8]);
}

#[test]
fn the_sweeps_agree_with_the_reference() {
    for board in every_board(3, 3).chain(seeded_boards(2000, 24)).chain(awkward_boards()) {
        let (labels, count) = four_triangles(&board);
        let regions = Regions::new(board.clone());
        assert_eq!(count_regions(&board), count, "{board}");
        assert_eq!(regions.count(), count, "{board}");
        assert_eq!(regions.triangle_labels(), labels, "{board}");
        assert_eq!(Side::ALL.map(|side| regions.label(0, 0, side)), labels[..4], "{board}");
        let measures: Vec<_> =
            (0..).map(|label| regions.area(label)).zip(regions.enclosed()).collect();
        assert_eq!(measures, measure(&board, &labels, count), "{board}");
    }
}

#[test]
fn the_count_stays_right_where_its_groups_are_renumbered() {
    for (rows, cols) in [(4096, 62), (4096, 63), (2000, 64), (1500, 127), (400, 500), (50, 4096)] {
        let random = |blanks| Board::random(rows, cols, blanks, cols as u64).unwrap();
        // It has a fork at every second corner, which is the most that there can be.
        let diamonds = Board::from_fn(rows, cols, |row, col| Cell::ALL[1 + (row + col) % 2]);
        for board in [random(0.0), random(0.33), random(0.9), diamonds.unwrap()] {
            assert_eq!(count_regions(&board), four_triangles(&board).1, "{rows}×{cols}");
        }
    }
}

#[test]
fn rotating_and_mirroring_keep_the_count() {
    for board in seeded_boards(500, 80) {
        let (rows, cols) = (board.rows(), board.cols());
        let rotated =
            Board::from_fn(cols, rows, |row, col| board.row(rows - 1 - col)[row].flipped());
        let mirrored =
            Board::from_fn(rows, cols, |row, col| board.row(row)[cols - 1 - col].flipped());
        assert_eq!(count_regions(&rotated.unwrap()), count_regions(&board), "{board}");
        assert_eq!(count_regions(&mirrored.unwrap()), count_regions(&board), "{board}");
    }
}

#[test]
fn the_largest_board_without_blanks_has_the_density_of_critical_percolation() {
    let regions = Regions::new(Board::random(4096, 4096, 0.0, 1).unwrap());
    assert_eq!(count_regions(regions.board()), regions.count());
    let enclosed = regions.enclosed().into_iter().filter(|&enclosed| enclosed).count();
    let density = enclosed as f64 / (4096.0 * 4096.0);
    assert!((density - (3.0 * 3f64.sqrt() - 5.0) / 2.0).abs() < 0.0005, "{density}");
}

#[test]
fn every_number_but_0_1_and_2_is_refused_wherever_it_stands() {
    for (index, digit) in (0..21).flat_map(|index| (0..=255).map(move |digit| (index, digit))) {
        let mut digits: Vec<u8> = (0..21).map(|at| at % 3).collect();
        digits[index] = digit;
        let (row, col) = (index / 7, index % 7);
        match Board::from_digits(3, 7, digits) {
            Ok(board) => assert_eq!((board.row(row)[col] as u8, digit <= 2), (digit, true)),
            Err(error) => assert!(
                digit > 2
                    && error.message.contains(&format!("row {}, column {} ", row + 1, col + 1))
            ),
        }
    }
    assert!(
        Board::from_digits(2, 2, vec![0; 3]).is_err() && Board::from_digits(0, 0, vec![]).is_err()
    );
}
