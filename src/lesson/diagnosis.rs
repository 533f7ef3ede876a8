//! "My code printed N": which known mistakes give that number, and which boards expose them.

use super::{METHODS, Method, count_with, run_to};
use crate::{Board, Cell, Error, count_regions};

/// The smallest board on which a mistaken method is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Example {
    /// The method.
    pub method: &'static Method,
    /// The board.
    pub board: Board,
    /// What the method says for it.
    pub says: usize,
    /// Its true count.
    pub count: usize,
}

/// A board on which several mistakes all give different counts, none of them the true one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TellingBoard {
    /// The board.
    pub board: Board,
    /// What each mistake says for it.
    pub says: Vec<usize>,
    /// Its true count.
    pub count: usize,
}

/// What a printed number says about the code that printed it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// The true count.
    pub count: usize,
    /// The mistakes that print that number on the board. If the number is the true count, these
    /// are the mistakes that the board would not have caught.
    pub mistakes: Vec<Example>,
    /// A board that tells them apart, if there are several.
    pub telling: Option<TellingBoard>,
}

/// Runs every known mistake on `board`, and keeps those that give `printed`.
pub fn diagnose(board: &Board, printed: usize) -> Result<Diagnosis, Error> {
    let mut mistakes = Vec::new();
    for method in METHODS.iter().filter(|method| !method.right) {
        if count_with(board, method)? == printed {
            mistakes.extend(first_wrong(method));
        }
    }
    let telling = if mistakes.len() > 1 { tell_apart(&mistakes) } else { None };
    Ok(Diagnosis { count: count_regions(board), mistakes, telling })
}

/// The first square board, by size and then digit order, on which `method` is wrong; `None` for a
/// right method. Boards are square so that they suit any solution of the classic problem.
pub fn first_wrong(method: &'static Method) -> Option<Example> {
    squares().take_while(|_| !method.right).find_map(|board| {
        let (says, count) = (run_to(&board, method, usize::MAX).count, count_regions(&board));
        (says != count).then_some(Example { method, board, says, count })
    })
}

fn tell_apart(mistakes: &[Example]) -> Option<TellingBoard> {
    squares().find_map(|board| {
        let (count, mut says) = (count_regions(&board), Vec::new());
        for mistake in mistakes {
            let number = run_to(&board, mistake.method, usize::MAX).count;
            if number == count || says.contains(&number) {
                return None;
            }
            says.push(number);
        }
        Some(TellingBoard { board, says, count })
    })
}

/// Every square board up to 3×3 in digit order, and then a sample of larger ones.
fn squares() -> impl Iterator<Item = Board> {
    let of_side = |side: usize| {
        let boards = 3_usize.pow((side * side) as u32);
        (0..boards).map(move |number| {
            let mut place = boards;
            Board::from_fn(side, side, |_, _| {
                place /= 3;
                Cell::ALL[number / place % 3]
            })
        })
    };
    let larger =
        (0..4000).map(|seed| Board::random(4 + seed / 1000, 4 + seed / 1000, 0.3, seed as u64));
    (1..=3).flat_map(of_side).chain(larger).flatten()
}
