//! `stroke-regions check`: runs people's solutions or programs for the checker.

mod arguments;
mod class;
mod cleanup;
mod harness;
mod memory;
mod output;
mod process;
mod program;
mod solution;

pub use arguments::Arguments;

use crate::{COULD_NOT_RUN, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::io::{self, Write};
use std::process::ExitCode;
use stroke_regions::check::{Checker, Outcome};

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    cleanup::begin()?;
    let (text, outcomes) = check(&arguments)?;
    // A reader that has gone, such as `head`, must not turn a failure into success.
    io::stdout().write_all(text.as_bytes()).or_else(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Ok(()),
        _ => Err(error),
    })?;
    Ok(if outcomes.iter().any(|outcome| outcome.is_failure()) {
        ExitCode::FAILURE
    } else if outcomes.iter().all(|&outcome| outcome == Outcome::Passed) {
        ExitCode::SUCCESS
    } else {
        ExitCode::from(COULD_NOT_RUN)
    })
}

/// Gives the text to print, and the outcome of each check.
fn check(arguments: &Arguments) -> Result<(String, Vec<Outcome>)> {
    let progress = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
    progress.set_style(ProgressStyle::with_template("{bar:30} {pos} of {len} {wide_msg}")?);
    let verdict = match &arguments.paths[..] {
        [] => program::check(arguments, &progress)?,
        [path] if !path.is_dir() && !arguments.csv => {
            solution::check_file(path, arguments.seconds(), None, &progress)?.verdict
        }
        _ => {
            let rows = class::check(arguments, &progress)?;
            let outcomes = rows.iter().map(|row| row.verdict.outcome).collect();
            return Ok((output::rows(&rows, arguments)?, outcomes));
        }
    };
    Ok((output::verdict(&verdict, arguments)?, vec![verdict.outcome]))
}

/// Shows that `answered` boards of the checker's batch are done.
fn show_boards(progress: &ProgressBar, checker: &Checker, answered: usize) {
    let len = checker.batch().len();
    progress.set_length((checker.tried() + len) as u64);
    progress.set_position((checker.tried() + answered.min(len)) as u64);
    progress.set_message("boards");
}
