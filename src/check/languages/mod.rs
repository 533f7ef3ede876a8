//! The programming languages that can be checked. Each is one row, in a module of its own, and one
//! harness in `../harness`.

mod c_and_cpp;
mod go;
mod java;
mod javascript;
mod python;
mod recognise;
mod rust;
mod source;

use super::{Fault, batch_text, quoted};
use crate::{Board, Message};
use regex_lite::Regex;

/// Every language, in the order of the page's menu.
pub static LANGUAGES: [&Language; 8] = [
    &python::PYTHON,
    &c_and_cpp::CPP,
    &java::JAVA,
    &javascript::JAVASCRIPT,
    &javascript::TYPESCRIPT,
    &go::GO,
    &rust::RUST,
    &c_and_cpp::C,
];

/// A row of [`LANGUAGES`].
pub struct Language {
    /// What programs call it.
    pub name: &'static str,
    /// What people call it.
    pub title: &'static str,
    /// How its files' names end, the usual way first.
    pub extensions: &'static [&'static str],
    /// A pattern for the function's first line, which tells this language from the others.
    signature: &'static str,
    /// Our solution by four triangles, against which others are timed.
    pub listing: &'static str,
    /// How a person runs a [`OneFile`](super::OneFile), if the page cannot run this language.
    pub one_file: Option<OneFileUse>,
    /// Makes the files that run the code, the main one first. The code's lines keep their numbers.
    pub wrap: fn(&Parts) -> Result<Vec<SourceFile>, Fault>,
    /// Whether some code needs a file that lies beside it.
    pub uses: fn(code: &str, file: &SourceFile) -> bool,
    /// Finds a reason why code that failed here may be right for the judge.
    pub(super) excuse: Option<Excuse>,
    /// How the command runs it.
    pub tools: Tools,
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// It gets the code, and its fault or `None` for a wrong count.
type Excuse = fn(&str, Option<&Fault>) -> Option<Fault>;

/// What a person does with a [`OneFile`](super::OneFile).
pub struct OneFileUse {
    /// The name to save it under.
    pub name: &'static str,
    /// What to type to run it.
    pub command: &'static str,
}

/// How the command runs a language, in a folder that holds the files from [`Language::wrap`].
///
/// In a command line `$PROGRAM` is one of `programs`, `$FOLDER` is the solution's own folder,
/// `$SECONDS` is the time for a board, `$FILES` are the files, and `$BUILT` is what the compiler makes.
pub struct Tools {
    /// The names that the compiler or interpreter may have, in the order in which they are tried.
    pub programs: &'static [&'static str],
    /// Variables for the compiler and the harness.
    pub environment: &'static [(&'static str, &'static str)],
    /// Packages of the judge's that come with the command, each with its file's name.
    pub packages: &'static [(&'static str, &'static [u8])],
    /// How it is compiled, if it is.
    pub compiler: Option<Compiler>,
    /// The command line that starts the harness.
    pub run: &'static [&'static str],
    /// Whether the harness takes a `$PACE`, because starting and writing cost as much as the boards.
    /// At `quick` it gets two batches at once and holds answers back. At `careful` it does neither.
    pub has_quick_pace: bool,
    /// What compilers and stack traces call the solution's file.
    file: &'static str,
}

/// How a language is compiled, and how its compiler's errors are read.
pub struct Compiler {
    /// The command line.
    pub command: &'static [&'static str],
    /// Flags that are added to it, unless the compiler refuses them.
    pub optional_flags: &'static [OptionalFlag],
    /// A header that every solution includes, and that is worth compiling once for a class.
    pub common_header: Option<&'static str>,
    /// A pattern for an error in code. Its groups are the error's text.
    error: &'static str,
    /// Patterns for errors that are this machine's, each with its message. A group gives `$name`.
    lacks: &'static [(&'static str, &'static str)],
}

/// A flag that the judge has, and that some compilers refuse.
pub struct OptionalFlag {
    /// The flag.
    pub flag: &'static str,
    /// A pattern for the refusal.
    refusal: &'static str,
}

/// A file of code.
#[derive(Clone, Debug)]
pub struct SourceFile {
    /// Its name, with no folder.
    pub name: String,
    /// Its text.
    pub text: String,
}

impl SourceFile {
    fn new(name: &str, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }

    fn stem(&self) -> &str {
        self.name.rsplit_once('.').map_or(&self.name, |(stem, _)| stem)
    }

    /// Whether it names the function, as a solution does and a helper does not.
    pub fn names_the_function(&self) -> bool {
        self.text.contains(source::FUNCTION) || self.text.contains(source::SNAKE_CASE_FUNCTION)
    }
}

/// What goes into a harness.
pub struct Parts<'a> {
    /// The solution.
    pub code: &'a str,
    /// The files beside it that it uses.
    pub helpers: &'a [SourceFile],
    /// The time for each board.
    pub seconds: u32,
    /// What the line of answers starts with. If it is empty, the harness reads `boards.txt` and
    /// writes `answers.txt`.
    pub label: &'a str,
    /// The boards to put in the file, if it has a label.
    pub boards: &'a [Board],
}

impl Parts<'_> {
    /// Fills in all of a harness but the code, which comes last since it may hold anything.
    fn fill(&self, harness: &str, start: &str, between_strings: &str) -> String {
        // Compilers limit the length of one string.
        let strings = self.boards.chunks(16).map(|boards| batch_text(boards).replace('\\', "\\\\"));
        harness
            .replace("$SECONDS", &self.seconds.to_string())
            .replace("$LABEL", self.label)
            .replace("$START", start)
            .replace("$BOARDS", &strings.collect::<Vec<_>>().join(between_strings))
    }
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns in the table are valid")
}

/// Whether a line of `code` that starts like `import_start` names the file.
fn imports(code: &str, import_start: &str, file: &SourceFile) -> bool {
    let stem = regex_lite::escape(file.stem());
    code.contains(file.stem()) && regex(&format!(r"{import_start}.*\b{stem}\b")).is_match(code)
}

/// The texts of a match's groups, with spaces between.
fn groups_text(groups: &regex_lite::Captures) -> String {
    let texts: Vec<_> = groups.iter().skip(1).flatten().map(|group| group.as_str()).collect();
    texts.join(" ")
}

impl OptionalFlag {
    /// Whether the output of a compiler, or of the program that it made, blames this flag.
    pub fn is_refused_in(&self, output: &str) -> bool {
        regex(self.refusal).is_match(output)
    }
}

impl Language {
    /// The language that programs call `name`.
    pub fn named(name: &str) -> Option<&'static Self> {
        LANGUAGES.into_iter().find(|language| language.name == name)
    }

    /// The first line of the solution that a compiler's errors or a stack trace give.
    pub fn line_in(&self, output: &str) -> Option<usize> {
        let place = format!(r"\b{}:(\d+)", regex_lite::escape(self.tools.file));
        regex(&place).captures(output)?[1].parse().ok()
    }

    /// Reads the output of a compiler that failed. It gives nothing if that is not about the code.
    pub fn read_errors(&self, output: &str) -> Option<Fault> {
        let compiler = self.tools.compiler.as_ref()?;
        let line_of = |found: &regex_lite::Captures| {
            let line_start = output[..found.get(0)?.start()].rfind('\n').unwrap_or(0);
            // An error within a library is told at the library's line, and then at the caller's.
            self.line_in(&output[line_start..]).or_else(|| self.line_in(output))
        };
        for &(pattern, id) in compiler.lacks {
            if let Some(found) = regex(pattern).captures(output) {
                let message = Message::new(id).with("name", quoted(&groups_text(&found)));
                return Some(Fault::lacking(message).at(line_of(&found)));
            }
        }
        let found = regex(compiler.error).captures(output)?;
        Some(Fault::reported(&groups_text(&found)).at(Some(line_of(&found)?)))
    }

    /// Reads the output of a compiler that succeeded. In C a function may end without its `return`,
    /// so long as nothing uses its value. The judge allows that, so it is a remark and not an error.
    pub fn read_warnings(&self, output: &str) -> Option<Message> {
        // The file's own `main` needs no `return`, but the harness has renamed it.
        let functions = output.split("In function ").filter(|it| !it.starts_with("'your_main'"));
        let warning = functions.flat_map(str::lines).find(|it| it.ends_with("[-Wreturn-type]"))?;
        Some(Message::new("verdict-missing-return").with("line", self.line_in(warning)?))
    }

    /// Reads the report of a crash that the harness did not survive.
    pub fn read_crash(&self, output: &str) -> Option<Fault> {
        let fault = if regex("stack overflow|overflowed its stack").is_match(output) {
            Fault::of_crash("stack-overflow")
        } else if regex(r"out of memory|memory allocation of \d+ bytes failed").is_match(output) {
            Fault::out_of_memory()
        } else {
            return None;
        };
        Some(fault.at(self.line_in(output)))
    }
}
