//! The `stroke-regions` command.

mod allocator;
mod arguments;
mod check;
mod count;
mod files;
mod pictures;
mod report;

use arguments::{Arguments, Job};
use clap::{CommandFactory, Parser};
use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

/// The exit code for bad input, and for anything else that stops the command from doing its job.
const COULD_NOT_RUN: u8 = 2;

#[global_allocator]
static ALLOCATOR: allocator::ExitWhenFull = allocator::ExitWhenFull;

fn main() -> ExitCode {
    run(Arguments::parse()).unwrap_or_else(|error| {
        // Whoever closed the pipe, `head` for one, has all that they want.
        let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
        if kind == Some(io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        let _ = writeln!(io::stderr(), "stroke-regions: {error}");
        ExitCode::from(COULD_NOT_RUN)
    })
}

fn run(arguments: Arguments) -> Result<ExitCode> {
    match arguments.job {
        Some(Job::Check(arguments)) => return check::run(arguments),
        Some(Job::Completions { shell }) => {
            let mut script = Vec::new();
            let name = env!("CARGO_BIN_NAME");
            clap_complete::generate(shell, &mut Arguments::command(), name, &mut script);
            io::stdout().write_all(&script)?;
        }
        None => count::run(&arguments)?,
    }
    Ok(ExitCode::SUCCESS)
}
