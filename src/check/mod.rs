//! Checks somebody's code: hands out square boards, takes its answers, and shrinks a failure.
//!
//! The checker runs nothing. Its caller runs each batch, in a fresh start of the code if it can:
//!
//! ```
//! use stroke_regions::check::{Checker, Outcome, Run, Subject};
//! use stroke_regions::count_regions;
//!
//! let mut checker = Checker::new(Subject::Function);
//! while !checker.batch().is_empty() {
//!     let counts = checker.batch().iter().map(|board| count_regions(board) as i64 - 1).collect();
//!     checker.take(Run::of_counts(counts));
//! }
//! let verdict = checker.verdict();
//! assert_eq!(verdict.outcome, Outcome::Wrong);
//! assert_eq!(verdict.notes[0].to_string(), "The count is always too low by 1.");
//! ```

mod boards;
pub mod class;
mod fault;
pub mod groups;
mod languages;
mod one_file;
mod patterns;
mod run;
mod shrink;
mod verdict;

pub use fault::{Fault, FaultKind, quoted};
pub use languages::{
    Compiler, LANGUAGES, Language, OneFileUse, OptionalFlag, Parts, SourceFile, Tools,
};
pub use one_file::OneFile;
pub use run::{Run, batch_text};
pub use verdict::{Outcome, Record, Verdict};

use crate::{Board, Message, count_regions};
use boards::size;
use std::time::Duration;

/// The largest side of a board that a function gets, as on LeetCode.
pub const MAX_FUNCTION_SIDE: usize = 30;
/// The largest side of a board in the classic statement.
pub const MAX_PROGRAM_SIDE: usize = 500;
/// The time that a function has for one board.
pub const SECONDS_A_BOARD: u32 = 5;

/// Any stack is deep enough for a right solution on boards up to this side.
const SHALLOW_SIDE: usize = 5;
/// Each hang costs the whole time limit, so shrinking stops after this many.
const MAX_HANGS: usize = 3;
/// After this many boards have been given a second try, the machine is too busy to tell.
const MAX_SECOND_TRIES: usize = 6;
/// A judge gives no more boards than this in one run.
const JUDGE_BOARDS: usize = 200;
/// Spaces that a web page leaves in code that is copied from it.
const ODD_SPACES: [char; 6] =
    ['\u{a0}', '\u{2002}', '\u{2003}', '\u{2007}', '\u{202f}', '\u{3000}'];
const INVISIBLE: [char; 2] = ['\u{200b}', '\u{feff}'];
/// Shrinking stops after about this many cells.
const MAX_CELLS: usize = 6_000_000;

/// What is being checked, which decides how many boards it can be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// A function, called once for each board.
    Function,
    /// A function in a [`OneFile`], which a person has to run for each batch.
    OneFile,
    /// A program, started once for each board.
    Program {
        /// The largest side of a board that it gets.
        max_side: usize,
    },
}

/// What the code made of one board.
struct Trial {
    board: Board,
    truth: i64,
    answer: Result<i64, Box<Fault>>,
    /// Whether no board came before it in its run.
    alone: bool,
}

impl Trial {
    fn is_wrong(&self) -> bool {
        self.answer != Ok(self.truth)
    }
}

/// A check in progress. The same answers always bring the same boards.
pub struct Checker {
    subject: Subject,
    /// The code, if the checker has been shown it.
    source: Option<(&'static Language, String)>,
    batch: Vec<Board>,
    batches_taken: usize,
    trials: Vec<Trial>,
    /// The boards on which the code has passed the time limit. `None` stands for its start.
    late_boards: Vec<Option<Board>>,
    /// What kept the code from starting, or from going on here.
    obstacle: Option<Fault>,
    /// The side from which boards are left out, because the code ran out of stack.
    too_deep: Option<usize>,
    /// Whether a run ended before its last board, and gave no reason.
    was_cut_short: bool,
    time: Duration,
    remarks: Vec<Message>,
}

impl Checker {
    /// A check that has tried nothing yet.
    pub fn new(subject: Subject) -> Self {
        Self {
            subject,
            source: None,
            batch: boards::survey(subject),
            batches_taken: 0,
            trials: Vec::new(),
            late_boards: Vec::new(),
            obstacle: None,
            too_deep: None,
            was_cut_short: false,
            time: Duration::ZERO,
            remarks: Vec::new(),
        }
    }

    /// Shows the checker the code, and gives the text to run, in which odd spaces are mended.
    pub fn prepare(&mut self, language: &'static Language, code: &str) -> String {
        let code = code.trim_start_matches('\u{feff}');
        let is_odd = |line: &str| line.contains(ODD_SPACES) || line.contains(INVISIBLE);
        if let Some(index) = code.lines().position(is_odd) {
            self.remark(Message::new("verdict-odd-spaces").with("line", index + 1));
        }
        let mended = code.replace(ODD_SPACES, " ").replace(INVISIBLE, "");
        self.source = Some((language, mended.clone()));
        mended
    }

    /// The boards to run next, in order. There are none when the check is over.
    pub fn batch(&self) -> &[Board] {
        &self.batch
    }

    /// The batch that will follow if this one passes, for a caller whose code is slow to start.
    pub fn batch_after_pass(&self) -> Vec<Board> {
        if self.batches_taken == 0 { boards::sweep(self.subject) } else { Vec::new() }
    }

    /// Whether the rest of this batch is of no use once one of its boards has failed.
    pub fn stops_at_failure(&self) -> bool {
        self.batches_taken > 0
    }

    /// How many boards have been run.
    pub fn tried(&self) -> usize {
        self.trials.len()
    }

    /// Ends the check, because the code does not compile or cannot be run here.
    pub fn refuse(&mut self, fault: Fault) {
        self.obstacle = Some(self.within_code(fault));
        self.batch.clear();
    }

    /// Takes the answers to the batch, or to the first boards of it, and makes the next batch.
    pub fn take(&mut self, run: Run) {
        if self.needs_second_try(&run) {
            self.late_boards.push(self.late_board(&run));
            if self.late_boards.len() > MAX_SECOND_TRIES {
                self.refuse(Fault::lacking(Message::new("verdict-machine-busy")));
            }
            return;
        }
        let Run { started, counts, fault, time, remarks } = run;
        if !started {
            let no_answers = || Fault::lacking(Message::new("verdict-no-answers"));
            return self.refuse(fault.unwrap_or_else(no_answers));
        }
        self.time += time;
        remarks.into_iter().for_each(|remark| self.remark(remark));

        let answered = counts.len().min(self.batch.len());
        let rest = self.batch.split_off(answered);
        let boards = std::mem::take(&mut self.batch);
        for (index, (board, count)) in boards.into_iter().zip(counts).enumerate() {
            self.record(board, Ok(count), index == 0);
        }
        match (rest.first(), fault) {
            (None, _) => {}
            (Some(_), None) if answered > 0 && self.smallest_failure().is_some() => {}
            (Some(_), None) => {
                self.was_cut_short = true;
                return;
            }
            (Some(_), Some(fault)) if fault.kind == FaultKind::Lacking => {
                return self.refuse(fault);
            }
            // A small leak adds up over thousands of boards, so the rest get a fresh start.
            (Some(_), Some(fault))
                if fault.kind == FaultKind::Memory && answered > JUDGE_BOARDS =>
            {
                self.batch = rest;
                return;
            }
            (Some(board), Some(fault)) if is_too_deep(board, &fault) => {
                self.too_deep = Some(board.rows());
            }
            (Some(board), Some(fault)) => {
                let fault = Box::new(self.within_code(fault));
                self.record(board.clone(), Err(fault), answered == 0);
            }
        }
        self.batches_taken += 1;
        self.batch = self.plan();
        self.batch.retain(|board| self.too_deep.is_none_or(|side| board.rows() < side));
    }

    fn record(&mut self, board: Board, answer: Result<i64, Box<Fault>>, alone: bool) {
        let truth = count_regions(&board) as i64;
        self.trials.push(Trial { board, truth, answer, alone });
    }

    /// Adds a sentence to the verdict on how the code was run, unless it is there already.
    pub fn remark(&mut self, remark: Message) {
        if !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }

    /// A line past the end of the code is one of the harness's.
    fn within_code(&self, fault: Fault) -> Fault {
        let lines = self.source.as_ref().map_or(usize::MAX, |(_, code)| code.lines().count());
        let line = fault.line.filter(|&line| line <= lines);
        fault.at(line)
    }

    fn late_board(&self, run: &Run) -> Option<Board> {
        self.batch.get(run.counts.len()).filter(|_| run.started).cloned()
    }

    /// The machine may have stalled, so a hang counts only when it comes again on the same board.
    fn needs_second_try(&self, run: &Run) -> bool {
        let has_hung = run.fault.as_ref().is_some_and(|fault| fault.kind == FaultKind::Hang);
        has_hung
            && self.subject != Subject::OneFile
            && !self.late_boards.contains(&self.late_board(run))
    }

    fn plan(&self) -> Vec<Board> {
        let Some(failure) = self.smallest_failure() else {
            return if self.batches_taken == 1 { boards::sweep(self.subject) } else { Vec::new() };
        };
        if self.is_inconsistent(failure) {
            return Vec::new();
        }
        // State that is left over makes any board fail, so it is ruled out before shrinking,
        // and again for the board that shrinking ends at.
        let alone = (self.subject == Subject::Function && !failure.alone)
            .then(|| vec![failure.board.clone()]);
        let is_confirmed = self.trials.iter().any(|trial| trial.alone && trial.is_wrong());
        let must_confirm = alone.is_some() && !is_confirmed;
        if must_confirm || self.has_shrunk_enough() {
            return alone.unwrap_or_default();
        }
        let smaller = shrink::candidates(&failure.board, self.subject, &self.trials);
        if smaller.is_empty() { alone.unwrap_or_default() } else { smaller }
    }

    fn has_shrunk_enough(&self) -> bool {
        let faults = self.trials.iter().filter_map(|trial| trial.answer.as_ref().err());
        faults.filter(|fault| fault.kind == FaultKind::Hang).count() >= MAX_HANGS
            || self.trials.iter().map(|trial| trial.board.cells().len()).sum::<usize>() > MAX_CELLS
    }

    fn smallest_failure(&self) -> Option<&Trial> {
        let failures = self.trials.iter().filter(|trial| trial.is_wrong());
        failures.min_by_key(|trial| (size(&trial.board), !trial.alone))
    }

    fn trials_of<'a>(&'a self, board: &'a Board) -> impl Iterator<Item = &'a Trial> {
        self.trials.iter().filter(move |trial| trial.board == *board)
    }

    /// Whether the same board got another count at another time.
    fn is_inconsistent(&self, failure: &Trial) -> bool {
        let count = |trial: &Trial| trial.answer.as_ref().ok().copied();
        self.trials_of(&failure.board).any(|trial| count(trial) != count(failure))
    }
}

/// Whether right code might also have run out of stack on this board.
fn is_too_deep(board: &Board, fault: &Fault) -> bool {
    fault.kind == FaultKind::Stack && board.rows() > SHALLOW_SIDE
}
