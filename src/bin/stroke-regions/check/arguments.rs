//! The arguments of `check`.

use clap::value_parser;
use std::ffi::OsString;
use std::path::PathBuf;
use stroke_regions::check::{MAX_PROGRAM_SIDE, SECONDS_A_BOARD};

const AFTER_HELP: &str = "\
The code runs with your own rights, in no sandbox. It can read and change your
files and use the network, so check only code that you would run yourself.

The exit code is 0 if the code passed, 1 if it failed, and 2 if it could not be run.";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Arguments {
    /// A LeetCode solution (regionsBySlashes)
    #[arg(required_unless_present = "command", conflicts_with_all = ["command", "max_side"])]
    pub file: Option<PathBuf>,
    /// A program to start once for each board. It reads n, then n rows of 0, 1 and 2 with spaces
    /// between them, and prints the count last
    #[arg(last = true)]
    pub command: Vec<OsString>,
    /// Print the verdict as a JSON object
    #[arg(long)]
    pub json: bool,
    /// The time for each board [default: 5 for a file, 10 for a COMMAND]
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u32).range(1..=3600))]
    time_limit: Option<u32>,
    /// The side of the largest board for a COMMAND [default: 500]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MAX_PROGRAM_SIDE as i64))]
    pub max_side: Option<u16>,
}

impl Arguments {
    /// The time for each board. A program also has to start, and it gets larger boards.
    pub fn seconds(&self) -> u64 {
        let usual = if self.command.is_empty() { SECONDS_A_BOARD } else { 2 * SECONDS_A_BOARD };
        self.time_limit.unwrap_or(usual).into()
    }
}
