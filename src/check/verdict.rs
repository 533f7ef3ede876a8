//! What a check found. Its sentences are in `www/language/*/page/verdict.ftl`.

use super::fault::as_written;
use super::{Checker, Fault, FaultKind, Trial, patterns};
use crate::lesson::Method;
use crate::{Board, Message};
use std::fmt;
use std::time::Duration;

/// How a check ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    any(feature = "cli", feature = "check"),
    derive(serde::Serialize),
    serde(rename_all = "lowercase")
)]
#[cfg_attr(feature = "check", derive(tsify::Tsify))]
pub enum Outcome {
    /// Every board was run, and none failed.
    Passed,
    /// A count is wrong.
    Wrong,
    /// The code does not compile, throws or crashes.
    Error,
    /// It passes the time limit on a board, on a second try too.
    Slow,
    /// No board failed, but some could not be run here.
    Incomplete,
    /// This machine or page lacks something that the code needs.
    Unchecked,
}

impl Outcome {
    /// What JSON and CSV call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Wrong => "wrong",
            Self::Error => "error",
            Self::Slow => "slow",
            Self::Incomplete => "incomplete",
            Self::Unchecked => "unchecked",
        }
    }

    /// Whether the code is to blame.
    pub fn is_failure(self) -> bool {
        matches!(self, Self::Wrong | Self::Error | Self::Slow)
    }

    fn of(fault: &Fault) -> Self {
        match fault.kind {
            FaultKind::Error | FaultKind::Stack | FaultKind::Memory => Self::Error,
            FaultKind::Hang => Self::Slow,
            FaultKind::Lacking => Self::Unchecked,
        }
    }
}

/// What a check found. It displays as the command prints it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// How the check ended.
    pub outcome: Outcome,
    /// How many boards were tried.
    pub boards: usize,
    /// The smallest that the code failed on.
    pub board: Option<Board>,
    /// That board's true count.
    pub expected: Option<i64>,
    /// The code's count for it.
    pub got: Option<i64>,
    /// Why the code gave no count or could not be run, or that it keeps state between calls.
    pub error: Option<Message>,
    /// The line of the code at which the error came.
    pub line: Option<usize>,
    /// The known mistake that gave the code's count on every board tried.
    pub mistake: Option<&'static Method>,
    /// Whether the failing board got another answer at another time.
    pub keeps_state: bool,
    /// The time that the code spent on the boards.
    pub time: Duration,
    /// The verdict in a sentence.
    pub headline: Message,
    /// Further sentences on what was found.
    pub notes: Vec<Message>,
    /// Sentences on how the code was run, such as which of two classes was checked.
    pub remarks: Vec<Message>,
}

/// A verdict as `--json` prints it, and as the package gives it.
#[derive(Clone, Debug)]
#[cfg_attr(any(feature = "cli", feature = "check"), derive(serde::Serialize))]
#[allow(missing_docs, reason = "the fields are those of Verdict")]
pub struct Record {
    pub passed: bool,
    pub outcome: Outcome,
    pub boards: usize,
    pub board: Option<String>,
    pub expected: Option<i64>,
    pub got: Option<i64>,
    pub error: Option<String>,
    pub mistake: Option<&'static str>,
    #[cfg_attr(
        any(feature = "cli", feature = "check"),
        serde(skip_serializing_if = "Vec::is_empty")
    )]
    pub remarks: Vec<String>,
}

impl Checker {
    /// What the answers so far show.
    pub fn verdict(&self) -> Verdict {
        let verdict = match (self.smallest_failure(), &self.obstacle) {
            (Some(failure), _) => {
                let fault = failure.answer.as_ref().err().map(|fault| &**fault);
                self.excused(fault).unwrap_or_else(|| self.failed(failure))
            }
            (None, Some(fault)) => {
                self.excused(Some(fault)).unwrap_or_else(|| Verdict::refused(fault))
            }
            (None, None) => self.without_failure(),
        };
        Verdict { boards: self.tried(), time: self.time, remarks: self.remarks.clone(), ..verdict }
    }

    /// Gives the fault on the failing board its line, for a caller that has found that out since.
    pub fn place_fault(&mut self, line: usize) {
        let Some(board) = self.smallest_failure().map(|failure| failure.board.clone()) else {
            return;
        };
        for trial in self.trials.iter_mut().filter(|trial| trial.board == board) {
            if let Err(fault) = &mut trial.answer {
                fault.line = Some(line);
            }
        }
    }

    /// The verdict on code that failed, if it may be right in another version of its language.
    fn excused(&self, fault: Option<&Fault>) -> Option<Verdict> {
        let (language, code) = self.source.as_ref()?;
        let mut verdict = Verdict::refused(&(language.excuse?)(code, fault)?);
        let found_here =
            |fault: &Fault| Message::new("verdict-here").with("reason", fault.placed());
        verdict.notes.extend(fault.map(found_here));
        Some(verdict)
    }

    fn without_failure(&self) -> Verdict {
        let left_out = match self.too_deep {
            Some(side) => Some(Message::new("verdict-too-deep").with("side", side)),
            None if self.was_cut_short || !self.batch.is_empty() => {
                Some(Message::new("verdict-cut-short"))
            }
            None => None,
        };
        let Some(side) = self.trials.iter().map(|trial| trial.board.rows()).max() else {
            return Verdict::refused(&Fault::lacking(Message::new("verdict-no-answers")));
        };
        let headline = |id| Message::new(id).with("boards", self.tried()).with("side", side);
        match left_out {
            Some(reason) => Verdict {
                error: Some(reason.clone()),
                notes: vec![reason],
                ..Verdict::new(Outcome::Incomplete, headline("verdict-incomplete"))
            },
            None => Verdict {
                notes: vec![Message::new("verdict-not-a-proof")],
                ..Verdict::new(Outcome::Passed, headline("verdict-passed"))
            },
        }
    }

    fn failed(&self, failure: &Trial) -> Verdict {
        let side = failure.board.rows();
        let headline =
            |id| Message::new(id).with("side", side).with("expected", failure.truth.to_string());
        let mut verdict = match &failure.answer {
            Ok(got) => {
                let headline = headline("verdict-wrong").with("got", got.to_string());
                Verdict { got: Some(*got), ..Verdict::new(Outcome::Wrong, headline) }
            }
            Err(fault) if fault.kind == FaultKind::Hang => {
                Verdict::of_fault(fault, headline("verdict-slow"))
            }
            Err(fault) => Verdict::of_fault(fault, headline("verdict-error")),
        };
        if self.is_inconsistent(failure) {
            self.blame_state(failure, &mut verdict);
        } else {
            if let Some(counts) = patterns::counted(&self.trials) {
                let mistakes = patterns::mistakes(&counts);
                verdict.notes = patterns::describe(&counts);
                verdict.notes.extend(mistakes.iter().map(|method| patterns::resemblance(method)));
                verdict.mistake = mistakes.first().copied();
            }
            if side > 1 {
                verdict.notes.push(Message::new("verdict-smallest").with("boards", self.tried()));
            }
        }
        Verdict { board: Some(failure.board.clone()), expected: Some(failure.truth), ..verdict }
    }

    fn blame_state(&self, failure: &Trial, verdict: &mut Verdict) {
        let passes_alone =
            self.trials_of(&failure.board).any(|trial| trial.alone && !trial.is_wrong());
        let evidence = if passes_alone { "verdict-passes-alone" } else { "verdict-answers-vary" };
        verdict.notes.extend([Message::new(evidence), Message::new("verdict-state-advice")]);
        verdict.keeps_state = true;
        verdict.error = Some(match verdict.error.take() {
            Some(reason) => Message::new("verdict-state-and-error").with("reason", reason),
            None => Message::new("verdict-state"),
        });
    }
}

impl Verdict {
    fn new(outcome: Outcome, headline: Message) -> Self {
        Self {
            outcome,
            boards: 0,
            board: None,
            expected: None,
            got: None,
            error: None,
            line: None,
            mistake: None,
            keeps_state: false,
            time: Duration::ZERO,
            headline,
            notes: Vec::new(),
            remarks: Vec::new(),
        }
    }

    fn of_fault(fault: &Fault, headline: Message) -> Self {
        Self {
            error: Some(fault.placed()),
            line: fault.line,
            notes: vec![fault.placed()],
            ..Self::new(Outcome::of(fault), headline)
        }
    }

    /// The verdict on code that did not start.
    pub fn refused(fault: &Fault) -> Self {
        let headline = match Outcome::of(fault) {
            Outcome::Unchecked => "verdict-unchecked",
            Outcome::Slow => "verdict-slow-to-start",
            _ => "verdict-not-started",
        };
        Self::of_fault(fault, Message::new(headline))
    }

    /// Whether every board was run, and none failed.
    pub fn passed(&self) -> bool {
        self.outcome == Outcome::Passed
    }

    /// The lesson to watch on the failing board: the mistake, or else the method to compare with.
    pub fn lesson(&self) -> &'static str {
        self.mistake.map_or("triangles", |method| method.name)
    }

    /// The verdict for programs to read. `words` puts a message into words.
    pub fn record(&self, words: &dyn Fn(&Message) -> String) -> Record {
        Record {
            passed: self.passed(),
            outcome: self.outcome,
            boards: self.boards,
            board: self.board.as_ref().map(Board::to_string),
            expected: self.expected,
            got: self.got,
            error: self.error.as_ref().map(words),
            mistake: self.mistake.map(|method| method.name),
            remarks: self.remarks.iter().map(words).collect(),
        }
    }

    /// The verdict as the command prints it. `words` puts a message into words.
    pub fn text(&self, words: &dyn Fn(&Message) -> String) -> String {
        let mut lines = vec![self.headline.clone()];
        if let Some(board) = &self.board {
            lines.push(as_written(format!("\n{}", board.to_picture())));
        }
        lines.extend(self.notes.iter().chain(&self.remarks).cloned());
        if let Some(board) = &self.board {
            let link = format!("#board={board}&method={}", self.lesson());
            lines.push(as_written(""));
            lines.push(Message::new("verdict-test-case").with("board", board.to_literal()));
            lines.push(Message::new("verdict-lesson").with("link", link));
        }
        lines.iter().map(|line| words(line) + "\n").collect()
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text(&Message::to_string))
    }
}
