use crate::boards::{every_board, seeded_boards};
use stroke_regions::figure::goal::{Reach, most_regions, reach};
use stroke_regions::{Board, count_regions};

fn changed(a: &Board, b: &Board) -> usize {
    a.cells().iter().zip(b.cells()).filter(|(a, b)| a != b).count()
}

#[test]
fn no_board_has_more_regions_than_the_stated_most_and_one_has_that_many() {
    for (rows, cols) in [(1, 1), (1, 2), (1, 7), (2, 2), (2, 3), (2, 5), (3, 3), (3, 4)] {
        let most = every_board(rows, cols).map(|board| count_regions(&board)).max();
        assert_eq!(most, Some(most_regions(rows, cols)), "{rows}×{cols}");
    }
}

#[test]
fn on_small_boards_the_search_agrees_with_trying_every_board() {
    let boards: Vec<_> = every_board(2, 3).collect();
    for start in boards.iter().step_by(7) {
        for goal in 0..8 {
            let with_goal = boards.iter().filter(|board| count_regions(board) == goal);
            let fewest = with_goal.map(|board| changed(board, start)).min();
            for moves in 0..7 {
                let found = match reach(start, goal, Some(moves)).unwrap() {
                    Reach::By(board) => Some((count_regions(&board), changed(&board, start))),
                    Reach::Never => None,
                    Reach::Unknown => panic!("{start} is small enough to search"),
                };
                let expected =
                    fewest.filter(|&fewest| fewest <= moves).map(|fewest| (goal, fewest));
                assert_eq!(found, expected, "{start} to {goal} in {moves}");
            }
        }
    }
}

#[test]
fn with_no_limit_on_moves_every_goal_up_to_the_most_is_reached_on_any_board() {
    for start in seeded_boards(12, 90) {
        let most = most_regions(start.rows(), start.cols());
        for goal in [1, most.div_ceil(2), most] {
            let Reach::By(board) = reach(&start, goal, None).unwrap() else { panic!("{goal}") };
            assert_eq!(count_regions(&board), goal);
        }
        assert_eq!(reach(&start, most + 1, None), Ok(Reach::Never));
    }
}

#[test]
fn a_search_that_gives_up_does_not_say_never() {
    let blank = Board::default().resized(30, 30).unwrap();
    assert_eq!(reach(&blank, 40, Some(45)), Ok(Reach::Unknown));
}
