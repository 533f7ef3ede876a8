//! A LeetCode solution: it is wrapped in a harness, which is started once for each batch.

use super::compile::{compile, leading_number};
use super::process::{self, Ended};
use super::progress::Progress;
use crate::{Result, files};
use std::fs::{self, File};
use std::io::Read;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use stroke_regions::Board;
use stroke_regions::check::{Checker, Fault, FaultKind, Run, batch_text, wrap_cpp, wrap_java};
use stroke_regions::lesson::Language;

/// The harnesses keep the time themselves where they can, so that they can tell the line.
const SECONDS_OF_GRACE: u64 = 2;
/// In bulk mode Node still writes this many answers at once, so most hangs need no second run.
const BEFORE_BULK: usize = 500;
const NO_FUNCTION: &str = "found no function named";

pub struct Solution<'a> {
    language: Language,
    /// The solution's own file, beside which it may keep others.
    path: PathBuf,
    folder: &'a Path,
    seconds: u64,
    compile_error: Option<Fault>,
}

impl<'a> Solution<'a> {
    pub fn prepare(path: &Path, folder: &'a Path, seconds: u64) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let language = match &*extension {
            "py" => Language::Python,
            "js" | "mjs" | "cjs" => Language::JavaScript,
            "cpp" | "cc" | "cxx" => Language::Cpp,
            "java" => Language::Java,
            _ => {
                let advice =
                    "expected .py, .js, .cpp or .java; check any other program with -- COMMAND";
                return Err(files::blame(path, advice));
            }
        };
        let code = files::read(path)?;
        let write = |name: &str, text: &str| fs::write(folder.join(name), text);
        let mut solution =
            Self { language, path: path::absolute(path)?, folder, seconds, compile_error: None };
        let without_function = |error: stroke_regions::Error| no_function(path, &error.message);
        match language {
            Language::Python => {
                write("solution.py", &code)?;
                write("harness.py", include_str!("../../../check/harness/solve.py"))?;
            }
            Language::JavaScript => {
                write("solution.js", &code)?;
                let solve =
                    include_str!("../../../check/harness/solve.js").replace("\nexport ", "\n");
                write(
                    "harness.cjs",
                    &format!(
                        "const BEFORE_BULK = {BEFORE_BULK};{solve}{}",
                        include_str!("node.js")
                    ),
                )?;
            }
            Language::Cpp => {
                write("harness.cpp", &wrap_cpp(&code).map_err(without_function)?)?;
                solution.compile_error = compile(&mut solution.gpp(&["-O1"]))?;
            }
            Language::Java => {
                write("Main.java", &wrap_java(&code).map_err(without_function)?)?;
                // The compiler is asked of `java`, so that the two are of one version.
                let mut javac = solution.command("java");
                javac.args(["-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"]);
                javac.args(["-m", "jdk.compiler/com.sun.tools.javac.Main", "-encoding", "UTF-8"]);
                // Otherwise the first `+` of strings slows every start.
                javac.arg("-XDstringConcat=inline");
                solution.compile_error = compile(javac.args(["-nowarn", "Main.java"]))?;
            }
        }
        Ok(solution)
    }

    /// It runs in the temporary folder, so that any files that it writes go with that.
    fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(self.folder).stdin(Stdio::null()).stdout(Stdio::null());
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.folder)));
        command
    }

    fn beside(&self) -> &Path {
        self.path.parent().unwrap_or(self.folder)
    }

    fn gpp(&self, flags: &[&str]) -> Command {
        let mut command = self.command("g++");
        command.args(["-std=gnu++2a", "-w", "harness.cpp", "-o", "harness.exe"]).args(flags);
        command.arg("-iquote").arg(self.beside()).env("LC_ALL", "C");
        command
    }

    /// Starts the harness on `boards`, and gives what it answered. Node's has a `mode`: it writes
    /// `each` answer at once, or writes them in `bulk`, or prints the `line` at which the code hangs.
    fn start(
        &self,
        boards: &[Board],
        seconds: u64,
        mode: &str,
        mut show: impl FnMut(usize),
    ) -> Result<(String, Ended)> {
        let mut command = self.command(match self.language {
            Language::Python => "python3".into(),
            Language::JavaScript => "node".into(),
            Language::Cpp => self.folder.join("harness.exe"),
            Language::Java => PathBuf::from("java"),
        });
        match self.language {
            Language::Python => command.args(["-B", "harness.py"]).arg(self.beside()),
            Language::JavaScript => {
                command.args(["--stack-size=6000", "harness.cjs"]).arg(&self.path)
            }
            Language::Cpp => {
                command.env("ASAN_OPTIONS", "handle_abort=1:detect_leaks=0:hard_rss_limit_mb=4000")
            }
            Language::Java => command.args(["-Xmx1g", "-XX:-UsePerfData", "-cp", ".", "Main"]),
        };
        command.args(["boards.txt", "answers.txt", &seconds.to_string()]);
        command.args((self.language == Language::JavaScript).then_some(mode));
        fs::write(self.folder.join("boards.txt"), batch_text(boards))?;
        let path = self.folder.join("answers.txt");
        File::create(&path)?;

        let (mut file, mut answers) = (File::open(path)?, Vec::new());
        let ended = process::run(&mut command, seconds + SECONDS_OF_GRACE, || {
            let has_grown = file.read_to_end(&mut answers).is_ok_and(|len| len > 0);
            show(answers.iter().filter(|&&byte| byte == b',').count());
            has_grown
        })?;
        file.read_to_end(&mut answers)?;
        Ok((String::from_utf8_lossy(&answers).into_owned(), ended))
    }

    /// Has the checker take the answers to its batch.
    pub fn answer(&self, checker: &mut Checker, progress: &mut Progress) -> Result<()> {
        // Node takes about as long to start as to answer every board, so it runs ahead.
        let is_node = self.language == Language::JavaScript;
        let ahead = if is_node { checker.batch_after_pass() } else { Vec::new() };
        let len = checker.batch().len();
        let boards = [checker.batch(), &ahead].concat();
        let mut run = self.run(&boards, |done| progress.count(checker, done))?;
        let rest = (run.counts.len() >= len && !ahead.is_empty()).then(|| Run {
            started: true,
            counts: run.counts.split_off(len),
            fault: run.fault.take(),
        });
        checker.take(run);
        if let Some(rest) = rest.filter(|_| checker.batch() == ahead) {
            checker.take(rest);
        }
        Ok(())
    }

    fn run(&self, boards: &[Board], mut show: impl FnMut(usize)) -> Result<Run> {
        if self.compile_error.is_some() {
            return Ok(Run { fault: self.compile_error.clone(), ..Run::default() });
        }
        let (mut answers, mut ended) = self.start(boards, self.seconds, "bulk", &mut show)?;
        let (run, is_whole) = Run::read(&answers);
        if self.language == Language::JavaScript && !is_whole && run.counts.len() >= BEFORE_BULK {
            (answers, ended) = self.start(boards, self.seconds, "each", show)?;
        }
        let (mut run, is_whole) = Run::read(&answers);
        match (&mut run.fault, ended.status) {
            (Some(fault), _) if !run.started && fault.message.contains(NO_FUNCTION) => {
                return Err(no_function(&self.path, &fault.message));
            }
            // The harnesses here have more stack than any right solution needs.
            (Some(fault), _) if fault.kind == FaultKind::Stack => fault.kind = FaultKind::Error,
            _ if is_whole => {}
            (_, None) => run.fault = Some(Fault::out_of_time()),
            (_, Some(status)) => {
                run.fault = Some(Fault::new(
                    FaultKind::Error,
                    None,
                    &process::describe(status, &ended.errors),
                ));
            }
        }
        Ok(run)
    }

    /// Runs one board again, slowly and watched, for the faults whose line the harness cannot tell.
    pub fn find_line(&self, board: &Board, kind: FaultKind) -> Result<Option<usize>> {
        let watched = ["-g", "-fsanitize=address", "-DSTROKE_REGIONS_FIND_LINE"];
        let (can_watch, file) = match self.language {
            // Not every compiler has the sanitizer.
            Language::Cpp => {
                (matches!(compile(&mut self.gpp(&watched)), Ok(None)), "solution.cpp:")
            }
            language => {
                (language == Language::JavaScript && kind == FaultKind::Hang, "solution.js:")
            }
        };
        if !can_watch {
            return Ok(None);
        }
        let (_, ended) = self.start(std::slice::from_ref(board), 1, "line", |_| {})?;
        Ok(ended.errors.split(file).skip(1).find_map(leading_number))
    }
}

fn no_function(path: &Path, message: &str) -> Box<dyn std::error::Error + Send + Sync> {
    files::blame(path, format!("{message}; check a program that reads its input with -- COMMAND"))
}
