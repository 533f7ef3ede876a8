//! Checks a program for the classic statement, which is started once for each board.

use super::process::{self, Finished};
use super::{Arguments, show_boards};
use crate::Result;
use indicatif::ProgressBar;
use regex_lite::Regex;
use std::ffi::OsString;
use std::io::{Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use stroke_regions::check::{Checker, Fault, Language, Run, Subject, Verdict, quoted};
use stroke_regions::{Board, Message, count_regions};

/// What shells exit with when they cannot run a command, and what Windows' stand-ins exit with.
const NOT_FOUND_EXITS: [i32; 3] = [126, 127, 9009];
/// What interpreters say when a file or a module is not there. The group is its name.
const NOT_FOUND: &str = concat!(
    r"(?:can't open file|No module named|Cannot find (?:module|package)|load main class",
    r"|Unable to access jarfile|cannot open|shared libraries:|error: file not found:) '?([^'\n:]+)",
);

pub fn check(arguments: &Arguments, progress: &ProgressBar) -> Result<Verdict> {
    let mut checker = Checker::new(Subject::Program { max_side: arguments.max_side() });
    while !checker.batch().is_empty() {
        let mut run = Run::of_counts(Vec::new());
        for board in checker.batch() {
            show_boards(progress, &checker, run.counts.len());
            let finished = run_on(board, arguments)?;
            match count_of(&finished, &arguments.command) {
                Ok(count) => run.counts.push(count),
                Err(fault) => run.fault = Some(fault),
            }
            let is_wrong = run.counts.last() != Some(&(count_regions(board) as i64));
            if run.fault.is_some() || is_wrong && checker.stops_at_failure() {
                break;
            }
        }
        checker.take(run);
    }
    Ok(checker.verdict())
}

fn run_on(board: &Board, arguments: &Arguments) -> Result<Finished> {
    let mut input = format!("{}\n", board.rows()).into_bytes();
    for (index, &cell) in board.cells().iter().enumerate() {
        let ends_row = (index + 1) % board.cols() == 0;
        input.extend([b'0' + cell as u8, if ends_row { b'\n' } else { b' ' }]);
    }
    let mut file = tempfile::tempfile()?;
    file.write_all(&input)?;
    file.rewind()?;
    let mut command = Command::new(&arguments.command[0]);
    command.args(&arguments.command[1..]).stdin(file).stdout(Stdio::piped());
    process::run(command, arguments.seconds(), || false)
}

fn count_of(finished: &Finished, words: &[OsString]) -> std::result::Result<i64, Fault> {
    if !finished.has_succeeded() {
        let line = line_in(&finished.errors, words);
        return Err(lack(finished, words).unwrap_or_else(|| finished.fault()).at(line));
    }
    let printed_nothing = || Fault::error(Message::new("verdict-printed-nothing"));
    let last = finished.output.split_whitespace().next_back().ok_or_else(printed_nothing)?;
    let no_count =
        |_| Message::new("verdict-printed-no-count").with("name", quoted(&format!("{last:.60}")));
    last.parse().map_err(no_count).map_err(Fault::error)
}

/// What this machine lacks, if that is why the program failed.
fn lack(finished: &Finished, words: &[OsString]) -> Option<Fault> {
    let status = finished.status.as_ref().ok()?;
    let is_missing_file = |word: &&str| {
        let is_blamed = finished.errors.contains(*word) && finished.errors.contains("No such file");
        let is_name = !word.starts_with('-') && !word.contains([' ', '=']);
        is_name && (is_blamed || Language::is_code(word)) && !Path::new(word).exists()
    };
    let named = Regex::new(NOT_FOUND).ok()?.captures(&finished.errors);
    let message = if let Some(file) =
        words[1..].iter().filter_map(|word| word.to_str()).find(is_missing_file)
    {
        Message::new("verdict-lacks-file").with("name", file)
    } else if let Some(named) = named {
        Message::new("verdict-lacks-module").with("name", quoted(&named[1]))
    } else if NOT_FOUND_EXITS.contains(&status.code()?) {
        let name = words[0].display().to_string();
        Message::new("verdict-program-failed")
            .with("name", name)
            .with("error", finished.last_error())
    } else {
        return None;
    };
    Some(Fault::lacking(message))
}

/// The innermost line that a stack trace gives in a file that the command names.
fn line_in(errors: &str, words: &[OsString]) -> Option<usize> {
    let names = words.iter().rev().filter_map(|word| Path::new(word).file_name()?.to_str());
    names.filter(|name| !name.starts_with('-')).find_map(|name| {
        // Python puts the innermost last, and Node and Java put it first.
        let python = errors.rsplit_once(&format!("{name}\", line "));
        let node = || errors.split_once(&format!("{name}:"));
        let java = || errors.split_once(&format!("({name}.java:"));
        let (_, after) = python.or_else(node).or_else(java)?;
        after.split(|char: char| !char.is_ascii_digit()).next()?.parse().ok()
    })
}
