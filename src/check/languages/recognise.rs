//! Tells which language some code is in, also when it is one that cannot be checked.

use super::{LANGUAGES, Language, regex};
use crate::Message;
use crate::check::{Fault, ODD_SPACES};

/// LeetCode's other languages: the title, the files' extension, and the function's first line.
const OTHERS: [(&str, &str, &str); 10] = [
    ("C#", "cs", r"\bRegionsBySlashes\s*\(\s*[sS]tring\["),
    ("Dart", "dart", r"(?m)^\s*int\s+regionsBySlashes\s*\(\s*List<String>"),
    ("Elixir", "ex", r"\bdef\s+regions_by_slashes\(.*\)\s+do\b"),
    ("Erlang", "erl", r"(?m)^regions_by_slashes\(\w+\)\s*->"),
    ("Kotlin", "kt", r"\bfun\s+regionsBySlashes"),
    ("PHP", "php", r"\bfunction\s+regionsBySlashes\s*\([^)]*\$\w"),
    ("Racket", "rkt", r"\(regions-by-slashes"),
    ("Ruby", "rb", r"(?m)\bdef\s+regions_by_slashes\s*\(\w+\)\s*$"),
    ("Scala", "scala", r"\bdef\s+regionsBySlashes\s*\(\s*\w+\s*:\s*Array\["),
    ("Swift", "swift", r"\bfunc\s+regionsBySlashes\s*\(\s*(_\s+)?\w+\s*:"),
];

fn not_run(title: &str) -> Fault {
    Fault::lacking(Message::new("verdict-other-language").with("name", title))
}

fn extension_of(name: &str) -> String {
    name.rsplit_once('.').map_or(String::new(), |(_, extension)| extension.to_lowercase())
}

/// What the function's first line shows, if it shows anything.
fn by_signature(code: &str) -> Option<Result<&'static Language, Fault>> {
    if let Some(fault) = Language::not_run(code) {
        return Some(Err(fault));
    }
    LANGUAGES.into_iter().find(|language| language.has_signature(code)).map(Ok)
}

impl Language {
    fn has_signature(&self, code: &str) -> bool {
        regex(self.signature).is_match(&code.replace(ODD_SPACES, " "))
    }

    /// Whether a file of this name is in this language, going by its extension.
    pub fn has_extension_of(&self, name: &str) -> bool {
        self.extensions.contains(&&*extension_of(name))
    }

    /// Whether a file of this name holds code, in a language that can be checked or in another.
    pub fn is_code(name: &str) -> bool {
        LANGUAGES.iter().any(|language| language.has_extension_of(name))
            || OTHERS.iter().any(|&(_, extension, _)| extension == extension_of(name))
    }

    /// Names the language of some code, if it is one that cannot be checked.
    pub fn not_run(code: &str) -> Option<Fault> {
        let (title, ..) = OTHERS.iter().find(|(.., signature)| regex(signature).is_match(code))?;
        Some(not_run(title))
    }

    /// The language of some code, by the function's first line.
    pub fn of_code(code: &str) -> Result<&'static Self, Fault> {
        let unknown = || Err(Fault::lacking(Message::new("verdict-unknown-language")));
        by_signature(code).unwrap_or_else(unknown)
    }

    /// The language of a file: that of its extension, unless its code is plainly in another.
    pub fn of_file(name: &str, code: &str) -> Result<&'static Self, Fault> {
        if let Some((title, ..)) = OTHERS.iter().find(|other| other.1 == extension_of(name)) {
            return Err(not_run(title));
        }
        let by_name = || LANGUAGES.into_iter().filter(|language| language.has_extension_of(name));
        if let Some(language) = by_name().find(|language| language.has_signature(code)) {
            return Ok(language);
        }
        match (by_name().next(), by_signature(code)) {
            // The function needs no types in TypeScript, while the rest of the file may have them.
            (Some(named), Some(Ok(found)))
                if found.name == "javascript" && named.name == "typescript" =>
            {
                Ok(named)
            }
            (Some(named), None) => Ok(named),
            _ => Self::of_code(code),
        }
    }
}
