//! The arguments of `check`.

use clap::value_parser;
use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;
use stroke_regions::check::{MAX_PROGRAM_SIDE, SECONDS_A_BOARD};

const USAGE: &str = "\
stroke-regions check [OPTIONS] <FILE or FOLDER>...
       stroke-regions check [OPTIONS] -- <COMMAND>...";
const AFTER_HELP: &str = "\
The code runs with your own rights, in no sandbox. It can read and change your
files and use the network, so check only code that you would run yourself.

Exit codes:
  0  All the code passed
  1  Some code is wrong, has an error or is too slow
  2  None failed, but some code could not be checked fully on this machine";

#[derive(clap::Args)]
#[command(override_usage = USAGE, after_help = AFTER_HELP, args_override_self = true)]
pub struct Arguments {
    /// LeetCode solutions (regionsBySlashes) in Python, C++, Java, JavaScript, TypeScript, Go, Rust
    /// or C. A folder, or more than one file, gives a table with a row for each file
    #[arg(value_name = "FILE or FOLDER", required_unless_present = "command")]
    #[arg(conflicts_with_all = ["command", "max_side"])]
    pub paths: Vec<PathBuf>,
    /// A program to start once for each board. It reads n, then n rows of 0, 1 and 2 with spaces
    /// between them, and prints the count last
    #[arg(last = true)]
    pub command: Vec<OsString>,
    /// Print each verdict as a JSON object on its own line
    #[arg(long)]
    pub json: bool,
    /// Print the table as CSV, for a spreadsheet
    #[arg(long, conflicts_with_all = ["json", "command"])]
    pub csv: bool,
    /// The time for each board [default: 5 for a file, 10 for a COMMAND]
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u32).range(1..=3600))]
    time_limit: Option<u32>,
    /// How many files to check at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    /// The side of the largest board for a COMMAND [default: 500]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MAX_PROGRAM_SIDE as i64))]
    max_side: Option<u16>,
}

impl Arguments {
    /// The time for each board. A program also has to start, and it gets larger boards.
    pub fn seconds(&self) -> u32 {
        let usual = if self.command.is_empty() { SECONDS_A_BOARD } else { 2 * SECONDS_A_BOARD };
        self.time_limit.unwrap_or(usual)
    }

    pub fn jobs(&self) -> usize {
        self.jobs.or(std::thread::available_parallelism().ok()).map_or(1, NonZero::get)
    }

    pub fn max_side(&self) -> usize {
        self.max_side.map_or(MAX_PROGRAM_SIDE, usize::from)
    }
}
