//! Rust. As on the judge, a solution need not declare `Solution`.

use super::source::{SNAKE_CASE_FUNCTION, declares, find_solution, tokens};
use super::{Compiler, Language, OneFileUse, Parts, SourceFile, Tools, imports, regex};
use crate::check::Fault;

pub(super) static RUST: Language = Language {
    name: "rust",
    title: "Rust",
    extensions: &["rs"],
    signature: r"\bfn\s+regions_by_slashes",
    listing: include_str!("../listings/triangles.rs"),
    one_file: Some(OneFileUse {
        name: "main.rs",
        command: "rustc --edition 2021 -O main.rs && ./main",
    }),
    wrap,
    uses: |code, file| file.name != "main.rs" && imports(code, r"\bmod\b", file),
    excuse: None,
    tools: Tools {
        programs: &["rustc"],
        environment: &[],
        packages: &[],
        compiler: Some(Compiler {
            command: &[
                "$PROGRAM",
                "--edition=2021",
                "-O",
                "-Awarnings",
                "--error-format=short",
                "main.rs",
                "-o",
                "$BUILT",
            ],
            optional_flags: &[],
            common_header: None,
            error: r":\d+: error(?:\[\w+\])?: (.*)",
            lacks: &[
                // A wrong path that starts with std is the code's own mistake.
                (r"unresolved imports? `((?:[^s`]|s[^t]|st[^d])[^`]*)`", "verdict-lacks-module"),
                (
                    r"(?:find crate for|not found for module|unlinked crate|undeclared crate or module) `(\w+)`",
                    "verdict-lacks-module",
                ),
                (
                    r"leading `(super)` keywords|find (?:\w+ )?`(\w+)` in the crate root",
                    "verdict-lacks-module",
                ),
                (r"use of unstable library feature [`'](\w+)", "verdict-lacks-newer"),
            ],
        }),
        run: &["$BUILT"],
        has_quick_pace: false,
        file: "main.rs",
    },
};

/// What the solution prints must not get in among its answers. This fits on the code's first line.
const SILENCE: &str = "\
    #[allow(unused_macros)] macro_rules! print { ($($all:tt)*) => { drop(format!($($all)*)) } } \
    #[allow(unused_macros)] macro_rules! println { () => { () }; ($($all:tt)*) => { print!($($all)*) } } ";
/// These fit only in the crate that the file came from, or only at its very top.
const OUT_OF_PLACE: &str =
    r"(?m)^(pub )?use (crate|super)(::\w+)*::(Solution|\*);|^#!\[.*\]|^//!.*";

fn wrap(parts: &Parts) -> Result<Vec<SourceFile>, Fault> {
    let solution = find_solution(parts.code, SNAKE_CASE_FUNCTION)?;
    let code = regex(OUT_OF_PLACE).replace_all(parts.code, "");
    let mut code = regex(r"\bfn main\(").replace_all(&code, "fn _your_main(").into_owned();
    if !declares(&tokens(&code), &["struct", "enum", "type"], "Solution") {
        code += "\npub struct Solution;";
    }
    let owner: String = solution.scopes.iter().flat_map(|scope| [scope.name, "::"]).collect();
    let harness =
        parts.fill(include_str!("../harness/solve.rs"), &solution.start, "\",\n        \"");
    let program = harness.replace("$OWNER", &owner).replace("$CODE", &format!("{SILENCE}{code}"));
    let mut files = vec![SourceFile::new("main.rs", program)];
    files.extend_from_slice(parts.helpers);
    Ok(files)
}
