//! Compiles and runs a solution's harness in a temporary folder, as its language's row says.

use super::process::{self, Finished};
use super::show_boards;
use super::solution::Solution;
use crate::Result;
use indicatif::ProgressBar;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use stroke_regions::check::{
    Checker, Fault, FaultKind, Language, OptionalFlag, Run, SourceFile, batch_text, quoted,
};
use stroke_regions::{Board, Message};
use tempfile::TempDir;

/// What the compiler makes.
const BUILT: &str = "harness.exe";
const SECONDS_TO_COMPILE: u32 = 120;
/// The harnesses keep the time themselves where they can, so that they can tell the line.
const SECONDS_OF_GRACE: u32 = 2;
/// The variable that names a folder whose `node_modules` has the judge's packages.
const PACKAGES: &str = "STROKE_REGIONS_PACKAGES";

/// Why a harness could not be compiled or started.
pub struct Obstacle {
    pub fault: Fault,
    /// What the tool printed, if the code is not to blame for it.
    pub output: String,
}

impl Obstacle {
    pub fn is_missing_program(&self) -> bool {
        self.fault.message.id == "verdict-lacks-program"
    }
}

/// The outer error ends the command. After the inner one, another compiler may still work.
type Attempt<T> = Result<std::result::Result<T, Obstacle>>;

pub struct Harness<'a> {
    solution: &'a Solution<'a>,
    language: &'static Language,
    program: &'a str,
    files: &'a [SourceFile],
    folder: TempDir,
    /// Whether each answer is written at once. It is from the first run that does not end well.
    is_careful: bool,
}

impl<'a> Harness<'a> {
    pub fn new(solution: &'a Solution, program: &'a str, files: &'a [SourceFile]) -> Result<Self> {
        let language = solution.language;
        let folder = tempfile::Builder::new().prefix("stroke-regions-").tempdir()?;
        let sources = files.iter().map(|file| (&*file.name, file.text.as_bytes()));
        for (name, bytes) in sources.chain(language.tools.packages.iter().copied()) {
            fs::write(folder.path().join(name), bytes)?;
        }
        let is_careful = !language.tools.has_quick_pace;
        Ok(Self { solution, language, program, files, folder, is_careful })
    }

    /// Answers the checker's batches until it has no more, or gives what stood in the way.
    pub fn check(
        mut self,
        flags: &[&OptionalFlag],
        checker: &mut Checker,
        progress: &ProgressBar,
    ) -> Result<Option<Obstacle>> {
        show_boards(progress, checker, 0);
        let warnings = match self.compile(flags)? {
            Ok(warnings) => warnings,
            Err(obstacle) => return Ok(Some(obstacle)),
        };
        if let Some(remark) = self.language.read_warnings(&warnings) {
            checker.remark(remark);
        }
        while !checker.batch().is_empty() {
            let len = checker.batch().len();
            // To save a start, the batch that follows a pass is run with this one.
            let ahead = if self.is_careful { Vec::new() } else { checker.batch_after_pass() };
            let boards = [checker.batch(), &ahead].concat();
            let mut run =
                match self.run(&boards, &|answered| show_boards(progress, checker, answered))? {
                    Ok(run) => run,
                    Err(obstacle) => return Ok(Some(obstacle)),
                };
            let has_run_ahead = !ahead.is_empty() && run.counts.len() >= len;
            let rest = has_run_ahead.then(|| Run {
                fault: run.fault.take(),
                ..Run::of_counts(run.counts.split_off(len))
            });
            checker.take(run);
            // Its answers are of use only if the checker now asks for that batch.
            if let Some(rest) = rest.filter(|_| checker.batch() == ahead) {
                checker.take(rest);
            }
        }
        Ok(None)
    }

    /// Only compiles, and moves the result to `path` if that went well.
    pub fn compile_to(self, flags: &[&OptionalFlag], path: &Path) -> Result<()> {
        if self.compile(flags)?.is_ok() {
            fs::create_dir_all(path.with_file_name(""))?;
            fs::rename(self.folder.path().join(BUILT), path)?;
        }
        Ok(())
    }

    /// A command line of the language's row, with its `$` words filled in.
    fn command(&self, words: &[&str]) -> Command {
        let folder = self.folder.path();
        let mut words = words.iter().flat_map(|&word| match word {
            "$PROGRAM" => vec![self.program.into()],
            "$FOLDER" => vec![self.solution.folder.into()],
            "$SECONDS" => vec![self.solution.seconds.to_string().into()],
            "$FILES" => self.files.iter().map(|file| file.name.clone().into()).collect(),
            "$BUILT" => vec![folder.join(BUILT).into_os_string()],
            "$PACE" => vec![if self.is_careful { "careful" } else { "quick" }.into()],
            _ => vec![word.into()],
        });
        let mut command = Command::new(words.next().unwrap_or_default());
        // It runs in the temporary folder, so that any files that it writes go with that.
        command.args(words).current_dir(folder).stdin(Stdio::null());
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        command.envs(self.language.tools.environment.iter().copied());
        // The checkout that the command was built from has the packages, once npm has been run there.
        let packages = std::env::var_os(PACKAGES).and_then(|path| std::path::absolute(path).ok());
        command.env(PACKAGES, packages.unwrap_or(env!("CARGO_MANIFEST_DIR").into()));
        command
    }

    /// Gives the compiler's warnings.
    fn compile(&self, flags: &[&OptionalFlag]) -> Attempt<String> {
        let Some(compiler) = &self.language.tools.compiler else { return Ok(Ok(String::new())) };
        let mut command = self.command(compiler.command);
        command.args(flags.iter().map(|optional| optional.flag)).stdout(Stdio::piped());
        if let Some(headers) = self.solution.headers.filter(|_| compiler.common_header.is_some()) {
            command.arg("-I").arg(headers);
        }
        let finished = process::run(command, SECONDS_TO_COMPILE, || false)?;
        if finished.has_succeeded() {
            return Ok(Ok(finished.errors));
        }
        Ok(Err(match self.language.read_errors(&finished.errors) {
            Some(fault) => Obstacle { fault, output: String::new() },
            None => self.tool_failed(finished),
        }))
    }

    fn tool_failed(&self, finished: Finished) -> Obstacle {
        let output = finished.output + &finished.errors;
        let error = match finished.status {
            Err(fault) if fault.kind == FaultKind::Lacking => return Obstacle { fault, output },
            Err(fault) => fault.message.to_string(),
            Ok(status) if output.trim().is_empty() => status.to_string(),
            Ok(_) => quoted(&output),
        };
        let message = Message::new("verdict-program-failed").with("name", self.program);
        Obstacle { fault: Fault::lacking(message.with("error", error)), output }
    }

    fn run(&mut self, boards: &[Board], show: &dyn Fn(usize)) -> Attempt<Run> {
        let (answers, finished) = self.start(boards, show)?;
        // A harness makes its file of answers first of all, and only Go runs code before that.
        let is_about_code = self.language.line_in(&finished.errors).is_some();
        if answers.is_none() && !is_about_code {
            return Ok(Err(self.tool_failed(finished)));
        }
        let (mut run, has_ended) = Run::read(&answers.unwrap_or_default());
        if has_ended {
            return Ok(Ok(run));
        }
        if !self.is_careful {
            // Some answers were held back, so the board that it stopped at is not known.
            self.is_careful = true;
            return self.run(boards, show);
        }
        let fault = || finished.fault().at(self.language.line_in(&finished.errors));
        run.fault = Some(self.language.read_crash(&finished.errors).unwrap_or_else(fault));
        Ok(Ok(run))
    }

    /// Runs the harness once on `boards`, and gives its answers if it made their file.
    fn start(&self, boards: &[Board], show: &dyn Fn(usize)) -> Result<(Option<String>, Finished)> {
        let path = self.folder.path().join("answers.txt");
        let _ = fs::remove_file(&path);
        fs::write(self.folder.path().join("boards.txt"), batch_text(boards))?;

        let (mut file, mut answers) = (None, Vec::new());
        let mut read_more = || {
            let had = (file.is_some(), answers.len());
            file = file.take().or_else(|| File::open(&path).ok());
            if let Some(file) = &mut file {
                let _ = file.read_to_end(&mut answers);
            }
            show(answers.iter().filter(|&&byte| byte == b',').count());
            had != (file.is_some(), answers.len())
        };
        let mut command = self.command(self.language.tools.run);
        command.stdout(Stdio::null());
        let finished =
            process::run(command, self.solution.seconds + SECONDS_OF_GRACE, &mut read_more)?;
        read_more();
        Ok((file.map(|_| String::from_utf8_lossy(&answers).into_owned()), finished))
    }
}
