//! What held over all the boards tried.

use super::Trial;
use super::boards::size;
use crate::lesson::{METHODS, Method, Switches, count_with};
use crate::{Board, Cell, Message, Regions};

/// Fewer boards than this can agree with anything by chance.
const ENOUGH: usize = 80;

/// Each board with the code's count, if there are enough and the code gave a count for all.
pub(super) fn counted(trials: &[Trial]) -> Option<Vec<(&Trial, i64)>> {
    let counts = trials.iter().map(|trial| Some((trial, *trial.answer.as_ref().ok()?)));
    counts.collect::<Option<Vec<_>>>().filter(|counts| counts.len() >= ENOUGH)
}

/// The known mistakes that give the code's count on every board.
pub(super) fn mistakes(counts: &[(&Trial, i64)]) -> Vec<&'static Method> {
    let agrees = |method: Method| {
        let same = |&(trial, got): &(&Trial, i64)| {
            count_with(&trial.board, &method).is_ok_and(|count| count as i64 == got)
        };
        counts.iter().all(same)
    };
    // A mistake that reads the parent array counts differently as the trees are built differently.
    let ways = [(false, false), (false, true), (true, false), (true, true)].map(
        |(by_size, compression)| Switches {
            by_size: Some(by_size),
            compression: Some(compression),
        },
    );
    let fits = |method: &&Method| ways.iter().any(|&way| agrees(method.with(way)));
    METHODS.iter().filter(|method| !method.right).filter(fits).collect()
}

/// Equal counts do not prove equal code, so the words claim only the counts.
pub(super) fn resemblance(mistake: &Method) -> Message {
    Message::new("verdict-like-mistake").with("name", mistake.name).with("what", explain(mistake))
}

/// What a known mistake does wrong.
pub(super) fn explain(mistake: &Method) -> Message {
    Message::new(match mistake.name {
        "cells" => "verdict-mistake-cells",
        "pixels-1" => "verdict-mistake-pixels-1",
        "pixels-2" => "verdict-mistake-pixels-2",
        "pixels-3-diagonal" => "verdict-mistake-pixels-3-diagonal",
        "stroke-1-backwards" => "verdict-mistake-stroke-1-backwards",
        "strokes-swapped" => "verdict-mistake-strokes-swapped",
        "right-meets-right" => "verdict-mistake-right-meets-right",
        "backslash-ignored" => "verdict-mistake-backslash-ignored",
        "blank-half-joined" => "verdict-mistake-blank-half-joined",
        "right-wraps" => "verdict-mistake-right-wraps",
        "distinct-parents" => "verdict-mistake-distinct-parents",
        "corners-from-zero" => "verdict-mistake-corners-from-zero",
        "corners-frame-only" => "verdict-mistake-corners-frame-only",
        _ => "verdict-mistake-other",
    })
}

/// Sentences on how the counts are wrong, and where.
pub(super) fn describe(counts: &[(&Trial, i64)]) -> Vec<Message> {
    let errors = counts.iter().map(|(trial, got)| got.saturating_sub(trial.truth));
    let errors: Vec<_> = errors.filter(|&error| error != 0).collect();
    let (Some(&least), Some(&most)) = (errors.iter().min(), errors.iter().max()) else {
        return Vec::new();
    };
    if counts.iter().all(|&(_, got)| got == counts[0].1) {
        return vec![Message::new("verdict-same-count").with("count", counts[0].1.to_string())];
    }
    let is_always = errors.len() == counts.len();
    let how = Message::new(match (least < 0, most > 0, is_always) {
        (true, true, _) => "verdict-low-and-high",
        (true, false, true) => "verdict-always-low",
        (true, false, false) => "verdict-sometimes-low",
        (false, _, true) => "verdict-always-high",
        (false, _, false) => "verdict-sometimes-high",
    });
    // 0 stands for an amount that varies.
    let amount = if least == most { usize::try_from(least.unsigned_abs()).unwrap_or(0) } else { 0 };
    let mut sentences = place(counts, errors.len());
    sentences.push(how.with("amount", amount));
    sentences
}

fn has_floating_loop(trial: &Trial) -> bool {
    let from_frame = Method::named("corners-frame-only");
    from_frame.and_then(|method| count_with(&trial.board, method)) != Ok(trial.truth as usize)
}

fn has_enclosed_region(trial: &Trial) -> bool {
    Regions::new(trial.board.clone()).enclosed().contains(&true)
}

/// The message for a kind of board, and the test for it.
type Kind<'a> = (&'static str, &'a dyn Fn(&Trial) -> bool);

/// The narrowest kind of board that takes in every failure.
fn place(counts: &[(&Trial, i64)], wrong: usize) -> Vec<Message> {
    let trials = || counts.iter().map(|&(trial, _)| trial);
    let failures = || trials().filter(|trial| trial.is_wrong());
    let has = |board: &Board, cell| board.cells().contains(&cell);
    // That code is right on a single cell says nothing.
    let least_side = failures().map(|trial| trial.board.rows()).min().filter(|&side| side > 2);
    let least_side = least_side.unwrap_or(1);
    let kinds: [Kind; 9] = [
        ("verdict-only-with-falling", &|trial| has(&trial.board, Cell::Falling)),
        ("verdict-only-with-rising", &|trial| has(&trial.board, Cell::Rising)),
        ("verdict-only-with-blank", &|trial| has(&trial.board, Cell::Blank)),
        ("verdict-only-without-strokes", &|trial| size(&trial.board).1 == 0),
        ("verdict-only-with-enclosed", &has_enclosed_region),
        ("verdict-only-with-floating-loop", &has_floating_loop),
        ("verdict-only-odd-side", &|trial| trial.board.rows() % 2 == 1),
        ("verdict-only-even-side", &|trial| trial.board.rows() % 2 == 0),
        ("verdict-only-large", &|trial| trial.board.rows() >= least_side),
    ];
    let fitting = kinds.into_iter().filter(|(_, is_such)| failures().all(is_such));
    let counted =
        fitting.map(|(id, is_such)| (id, trials().filter(|trial| is_such(trial)).count()));
    let narrowest = counted.min_by_key(|&(_, such)| such);
    // Large random boards are of nearly every kind, so a kind that mostly passes explains nothing.
    let Some((id, such)) = narrowest.filter(|&(_, such)| such < counts.len() && 2 * wrong > such)
    else {
        return Vec::new();
    };
    let mut sentences = vec![Message::new(id).with("side", least_side)];
    if such == wrong {
        sentences.push(Message::new("verdict-on-all-such"));
    }
    sentences
}
