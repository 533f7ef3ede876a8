//! Makes a C++ or Java solution into a whole program, in which its lines keep their numbers.

use super::run::END;
use super::source::{Token, owner, tokens};
use super::{Run, SECONDS_A_BOARD, batch_text};
use crate::lesson::Language;
use crate::{Board, Error, ErrorKind, Message};

const JAVA_IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.function.*; import java.util.stream.*; ";
/// `java Main.java` runs the first class in a file, and online compilers run the one called Main.
const JAVA_MAIN: &str = "public class Main { public static void main(String[] arguments) \
    throws Exception { StrokeRegionsHarness.main(arguments); } } ";
const JAVA_PAIR: &str = "class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> \
    { Pair(K key, V value) { super(key, value); } }\n";

fn refusal(message: Message) -> Error {
    Error::new(ErrorKind::Option, message)
}

/// Fills a harness in, before the code is added: the code may hold anything.
fn filled(harness: &str, label: &str, boards: &[Board], between_strings: &str) -> String {
    // Compilers limit the length of one string.
    let strings = boards.chunks(16).map(|boards| batch_text(boards).replace('\\', "\\\\"));
    let strings = strings.collect::<Vec<_>>().join(between_strings);
    (harness.replace("$SECONDS", &SECONDS_A_BOARD.to_string()))
        .replace("$LABEL", label)
        .replace("$BOARDS", &strings)
}

/// A C++ program that answers the boards in a file, as `harness/solve.cpp` says.
pub fn wrap_cpp(code: &str) -> Result<String, Error> {
    cpp(code, "", &[])
}

/// A Java program, `Main.java`, that answers the boards in a file, as `harness/Solve.java` says.
pub fn wrap_java(code: &str) -> Result<String, Error> {
    java(code, "", &[])
}

fn cpp(code: &str, label: &str, boards: &[Board]) -> Result<String, Error> {
    let scopes = owner(&tokens(code)).map_err(refusal)?;
    let path: String = scopes.iter().flat_map(|scope| ["::", scope.name]).collect();
    let call = match scopes.last().is_some_and(|scope| scope.is_class) {
        true => format!("std::unique_ptr<{path}>(new {path}())->"),
        false => path + "::",
    };
    let harness = filled(include_str!("harness/solve.cpp"), label, boards, ";\"\n  \"");
    Ok(harness.replace("$OWNER", &call).replace("$CODE", code))
}

fn java(code: &str, label: &str, boards: &[Board]) -> Result<String, Error> {
    let tokens = tokens(code);
    let renamed = |name| if name == "Main" { "YourMain" } else { name };
    let owner: Vec<_> =
        owner(&tokens).map_err(refusal)?.iter().map(|it| renamed(it.name)).collect();
    if owner.is_empty() {
        return Err(refusal(Message::new("verdict-not-in-class")));
    }
    let (mut program, mut copied) = (String::from(JAVA_IMPORTS), 0);
    let mut replace = |token: &Token, with: &[&str]| {
        program.push_str(&code[copied..token.at]);
        program.extend(with.iter().copied());
        copied = token.at + token.text.len();
    };
    let mut rest = &tokens[..];
    while rest.first().is_some_and(|token| matches!(token.text, "package" | "import" | ";")) {
        let len = rest.iter().position(|token| token.text == ";").map_or(rest.len(), |end| end + 1);
        let statement;
        (statement, rest) = rest.split_at(len);
        // The judge's Pair is JavaFX's, which few machines have.
        if statement.iter().any(|token| matches!(token.text, "package" | "javafx")) {
            statement.iter().for_each(|token| replace(token, &[]));
        }
    }
    for (index, token) in rest.iter().enumerate() {
        let text =
            if token.text == "public" && token.depth == 0 { "" } else { renamed(token.text) };
        replace(token, &[if index == 0 { JAVA_MAIN } else { "" }, text]);
    }
    let before_pair = tokens.windows(2).filter(|pair| pair[1].text == "Pair");
    let has_pair = before_pair.into_iter().any(|pair| matches!(pair[0].text, "class" | "record"));
    let harness = filled(include_str!("harness/Solve.java"), label, boards, "\",\n    \"");
    let harness = harness.replace("$OWNER", &owner.join("$"));
    Ok([&*program, &code[copied..], "\n\n", if has_pair { "" } else { JAVA_PAIR }, &harness]
        .concat())
}

/// A solution and a batch as one file for any compiler. It prints its answers as one line.
pub struct OneFile {
    /// The file.
    pub text: String,
    /// What its line starts with. Other code or other boards get another.
    label: String,
    boards: usize,
}

impl OneFile {
    /// Wraps C++ or Java.
    pub fn new(language: Language, code: &str, boards: &[Board]) -> Result<Self, Error> {
        let bytes = code.bytes().chain(batch_text(boards).into_bytes());
        let hash =
            bytes.fold(0_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(16_777_619));
        let label = format!("answers-{hash}:");
        let wrap = if language == Language::Java { java } else { cpp };
        Ok(Self { text: wrap(code, &label, boards)?, label, boards: boards.len() })
    }

    /// Finds the file's line in what was pasted, which a terminal may have broken up.
    pub fn read(&self, pasted: &str) -> Result<Run, Error> {
        let pasted = pasted.replace(['\r', '\n'], "");
        let Some((_, line)) = pasted.rsplit_once(&self.label) else {
            return Err(refusal(match pasted.contains("answers-") {
                true => Message::new("verdict-line-from-other-file"),
                false => Message::new("verdict-no-line"),
            }));
        };
        match Run::read(line) {
            (run, true) if run.fault.is_some() || run.counts.len() == self.boards => Ok(run),
            (run, _) => Err(refusal(
                Message::new("verdict-line-cut-short")
                    .with("found", run.counts.len())
                    .with("expected", self.boards)
                    .with("end", END),
            )),
        }
    }
}
