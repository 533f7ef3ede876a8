//! The command's arguments.

use crate::check;
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;
use std::path::{Path, PathBuf};
use stroke_regions::figure::{OPTIONS, OptionRow, Options};

/// Counts the regions that / and \ strokes cut a grid into, and prints one count for each board.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
#[command(args_override_self = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub job: Option<Job>,
    /// The file that holds the boards. Without it, or with -, they are read from standard input
    pub file: Option<PathBuf>,
    /// Take the board from TEXT, such as 12-21
    #[arg(long, value_name = "TEXT", conflicts_with = "file", allow_hyphen_values = true)]
    pub board: Option<String>,
    /// Print a JSON object for each board, with its size and its enclosed areas
    #[arg(long)]
    pub json: bool,
    /// Also print the region of every triangle: top, right, bottom, left
    #[arg(long)]
    pub labels: bool,
    /// Save a picture as SVG, for boards up to 500×500
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
    /// Save a picture as PNG
    #[arg(long, value_name = "FILE")]
    pub png: Option<PathBuf>,
    #[command(flatten)]
    pub figure: FigureFlags,
}

impl Arguments {
    /// The file to read, unless `-` stands for standard input.
    pub fn input_file(&self) -> Option<&Path> {
        self.file.as_deref().filter(|&path| path != Path::new("-"))
    }
}

#[derive(Subcommand)]
pub enum Job {
    /// Run solutions on many boards, and find the smallest board that each gets wrong
    Check(check::Arguments),
    /// Print a script that lets a shell complete this command's options
    Completions { shell: Shell },
}

/// A flag for each row of the option table that changes a picture.
pub struct FigureFlags {
    pub options: Options,
}

fn rows() -> impl Iterator<Item = &'static OptionRow> {
    OPTIONS.iter().filter(|row| row.in_pictures)
}

fn flag(row: &OptionRow) -> Arg {
    let flag = Arg::new(row.name).long(row.name).help(row.help).action(ArgAction::Set);
    let flag = flag.help_heading("Options of the figure");
    if row.value.is_empty() {
        flag.num_args(0).default_missing_value("")
    } else {
        flag.value_name(row.value)
    }
}

impl clap::Args for FigureFlags {
    fn augment_args(command: Command) -> Command {
        command.args(rows().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for FigureFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Self { options: Options::default() };
        flags.update_from_arg_matches(matches)?;
        Ok(flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for row in rows() {
            if let Some(text) = matches.get_one::<String>(row.name) {
                let refuse = |error| clap::Error::raw(ErrorKind::InvalidValue, error);
                self.options.set(row.name, Some(text)).map_err(refuse)?;
            }
        }
        Ok(())
    }
}
