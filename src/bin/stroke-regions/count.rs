//! The command's main job: reads boards, and prints their counts.

use crate::arguments::Arguments;
use crate::{Result, files, pictures, report};
use clap::CommandFactory;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::ops::RangeInclusive;
use stroke_regions::board::{Form, Reading, read};
use stroke_regions::lesson;

pub fn run(arguments: &Arguments) -> Result<()> {
    let options = &arguments.figure.options;
    let has_source = arguments.file.is_some() || arguments.board.is_some();
    if has_source && options.random.is_some() {
        return Err("--random makes its own board; leave out the file or --board".into());
    }
    if options.seed.is_some() && options.random.is_none() {
        return Err("--seed chooses a random board; add its size, such as --random 5x6".into());
    }
    if !has_source && options.random.is_none() && io::stdin().is_terminal() {
        return Ok(Arguments::command().print_help()?);
    }

    // Whatever can be refused is refused before anything is written.
    pictures::validate(arguments)?;
    let readings = read_boards(arguments)?;
    tell_where_found(&readings)?;
    let method = options.method.map(|method| method.with(options.switches()));
    let mut method_counts = Vec::new();
    for reading in &readings {
        let count = method.map(|method| lesson::count_with(&reading.board, &method));
        method_counts.push(count.transpose()?);
    }
    pictures::save(&readings, arguments)?;

    let mut out = BufWriter::new(io::stdout().lock());
    for (reading, method_count) in readings.into_iter().zip(method_counts) {
        report::write(&mut out, reading.board, method_count, arguments)?;
    }
    Ok(out.flush()?)
}

/// A board that was picked out of code or prose may not be the one that was meant.
fn tell_where_found(readings: &[Reading]) -> io::Result<()> {
    let mut errors = BufWriter::new(io::stderr().lock());
    for Reading { board, lines, .. } in readings {
        let place = match lines.clone().map(RangeInclusive::into_inner) {
            None => continue,
            Some((first, last)) if first == last => format!("line {first}"),
            Some((first, last)) => format!("lines {first} to {last}"),
        };
        let (rows, cols) = (board.rows(), board.cols());
        writeln!(errors, "stroke-regions: found a {rows}×{cols} board on {place}")?;
    }
    errors.flush()
}

fn read_boards(arguments: &Arguments) -> Result<Vec<Reading>> {
    let any_seed = RandomState::new().hash_one(()) as u32;
    if let Some(board) = arguments.figure.options.random_board(any_seed)? {
        if arguments.figure.options.seed.is_none() {
            writeln!(io::stderr(), "stroke-regions: for this board again, add --seed {any_seed}")?;
        }
        return Ok(vec![Reading { board, form: Form::Notation, lines: None, options: Vec::new() }]);
    }
    match (&arguments.board, arguments.input_file()) {
        (Some(text), _) => Ok(read(text)?),
        (None, Some(path)) => read(&files::read(path)?).map_err(|error| files::blame(path, error)),
        (None, None) => Ok(read(&files::read_stdin()?)?),
    }
}
