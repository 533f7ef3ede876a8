//! `stroke-regions check`: runs somebody's solution or program for the checker.

mod arguments;
mod compile;
mod process;
mod program;
mod progress;
mod solution;

pub use arguments::Arguments;

use crate::Result;
use program::Program;
use progress::Progress;
use solution::Solution;
use std::io::{self, Write};
use std::process::ExitCode;
use stroke_regions::check::{Checker, Subject, Verdict};

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let seconds = arguments.seconds();
    let Arguments { file, command: words, json, max_side, .. } = arguments;
    process::catch_interrupts()?;
    let folder = tempfile::Builder::new().prefix("stroke-regions-").tempdir()?;
    let mut progress = Progress::new();
    let checker = match file {
        Some(path) => {
            let mut checker = Checker::new(Subject::Function);
            progress.show("Preparing");
            let solution = Solution::prepare(&path, folder.path(), seconds)?;
            while !checker.batch().is_empty() {
                solution.answer(&mut checker, &mut progress)?;
            }
            if let Some((board, fault)) = checker.fault_mut().filter(|it| it.1.line.is_none()) {
                progress.show("Finding the line");
                fault.line = solution.find_line(board, fault.kind)?;
            }
            checker
        }
        None => {
            let max_side = max_side.map_or(stroke_regions::check::MAX_PROGRAM_SIDE, usize::from);
            let mut checker = Checker::new(Subject::Program { max_side });
            let program = Program { words, folder: folder.path(), seconds };
            while !checker.batch().is_empty() {
                let run = program.run(&checker, |done| progress.count(&checker, done))?;
                checker.take(run);
            }
            checker
        }
    };
    drop(progress);
    let verdict = checker.verdict();
    let text = if json { to_json(&verdict) } else { verdict.to_string() };
    // A reader that has gone, such as `head`, must not turn a failure into success.
    io::stdout().write_all(text.as_bytes()).or_else(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Ok(()),
        _ => Err(error),
    })?;
    Ok(ExitCode::from(u8::from(!verdict.passed)))
}

fn to_json(verdict: &Verdict) -> String {
    // A verdict's texts hold no control characters.
    let text = |text: Option<String>| {
        let escaped = text.map(|text| text.replace('\\', "\\\\").replace('"', "\\\""));
        escaped.map_or("null".into(), |text| format!("\"{text}\""))
    };
    let number = |number: Option<i64>| number.map_or("null".into(), |number| number.to_string());
    let fields = [
        ("passed", verdict.passed.to_string()),
        ("boards", verdict.boards.to_string()),
        ("board", text(verdict.board.as_ref().map(ToString::to_string))),
        ("expected", number(verdict.expected)),
        ("got", number(verdict.got)),
        ("error", text(verdict.error.clone())),
        ("mistake", text(verdict.mistake.map(|method| method.name.into()))),
    ];
    format!("{{{}}}\n", fields.map(|(name, value)| format!("\"{name}\":{value}")).join(","))
}
