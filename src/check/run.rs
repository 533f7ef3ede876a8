//! What passes between the checker and the harnesses in `harness/`, which wrap a solution.
//!
//! Boards go out as slashes, with `,` between rows and `;` between boards. Answers come back so:
//!
//! ```text
//! >1,2,2,@350#end        the code started, and gave three counts in 350 microseconds
//! >1,!7 IndexError#end   it threw at line 7 on the second board; line 0 is unknown
//! !3 SyntaxError#end     it did not start
//! =12 Second>1,2,        of several solutions, the one at line 12 was run
//! ->1,2,                 it was compiled with no address sanitizer
//! ```
//!
//! In place of `!`, a fault may have the mark `?` for a hang, `^` for a stack that may be too small,
//! `%` for lack of memory, `&` for an error that has a name, or `~` for something lacking here.
//! [`Fault::read`] has the names.

use super::fault::{Fault, quoted};
use crate::{Board, Message};
use std::time::Duration;

pub(super) const END: &str = "#end";

/// What came of giving the code a batch.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Run {
    /// False if the code did not compile or load.
    pub started: bool,
    /// Its answers, in order.
    pub counts: Vec<i64>,
    /// What stopped it at the next board, or kept it from starting.
    pub fault: Option<Fault>,
    /// The time that it spent on the boards.
    pub time: Duration,
    /// What its author should know of how it was run.
    pub remarks: Vec<Message>,
}

impl Run {
    /// A run that gave these counts.
    pub fn of_counts(counts: Vec<i64>) -> Self {
        Self { started: true, counts, ..Self::default() }
    }

    /// A run that never started.
    pub fn refused(fault: Fault) -> Self {
        Self { fault: Some(fault), ..Self::default() }
    }

    /// Reads what a harness wrote, and says whether that came to its end.
    pub fn read(text: &str) -> (Self, bool) {
        let mut run = Self::default();
        let has_ended = text.contains(END);
        let mut rest = text.split(END).next().unwrap_or_default();
        if let Some(after) = rest.strip_prefix('-') {
            run.remarks.push(Message::new("verdict-no-sanitizer"));
            rest = after;
        }
        if let Some((choice, after)) = rest.split_once('>')
            && (choice.is_empty() || choice.starts_with('='))
        {
            run.started = true;
            run.remarks.extend(read_choice(choice));
            rest = after;
        }
        while let Some((count, after)) = rest.split_once(',')
            && let Ok(count) = count.parse()
        {
            run.counts.push(count);
            rest = after;
        }
        let microseconds = rest.strip_prefix('@').and_then(|number| number.parse().ok());
        run.time = Duration::from_micros(microseconds.unwrap_or(0));
        run.fault = Fault::read(rest);
        (run, has_ended)
    }
}

fn read_choice(text: &str) -> Option<Message> {
    let (line, name) = text.strip_prefix('=')?.split_once(' ')?;
    let line: usize = line.parse().ok()?;
    Some(Message::new("verdict-choice").with("name", quoted(name)).with("line", line))
}

/// A batch as the harnesses read it.
pub fn batch_text(boards: &[Board]) -> String {
    let mut text = String::new();
    for board in boards {
        for row in 0..board.rows() {
            text.extend(board.row(row).iter().map(|&cell| [' ', '/', '\\'][cell as usize]));
            text.push(if row + 1 < board.rows() { ',' } else { ';' });
        }
    }
    text.pop();
    text
}
