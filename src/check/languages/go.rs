//! Go. As on the judge, a solution needs no `package` line and no imports.

use super::source::{FUNCTION, Token, declares, find_solution, tokens};
use super::{Compiler, Language, OneFileUse, Parts, SourceFile, Tools, regex};
use crate::check::Fault;

pub(super) static GO: Language = Language {
    name: "go",
    title: "Go",
    extensions: &["go"],
    signature: r"\bfunc\s+regionsBySlashes\s*\(\s*\w+\s*\[",
    listing: include_str!("../listings/triangles.go"),
    one_file: Some(OneFileUse { name: "main.go", command: "go run main.go" }),
    wrap,
    uses,
    excuse: None,
    tools: Tools {
        programs: &["go"],
        // Checking must download nothing.
        environment: &[
            ("GOPROXY", "off"),
            ("GOTOOLCHAIN", "local"),
            ("GOFLAGS", ""),
            ("CGO_ENABLED", "0"),
        ],
        packages: &[],
        compiler: Some(Compiler {
            command: &["$PROGRAM", "build", "-o", "$BUILT", "$FILES"],
            optional_flags: &[],
            common_header: None,
            error: r"\.go:\d+(?::\d+)?: (.*)",
            lacks: &[
                (r"package (slices|maps|cmp|iter) is not in", "verdict-lacks-newer"),
                (
                    r"cannot (range over .*) \(.*\b(?:int|untyped int constant.*)\)|undefined: (clear)\b",
                    "verdict-lacks-newer",
                ),
                (
                    r#"(?:provides|cannot find) package "?([^\s:;"]+)|package (\S+) is not in"#,
                    "verdict-lacks-module",
                ),
            ],
        }),
        run: &["$BUILT"],
        has_quick_pace: false,
        file: "solution.go",
    },
};

/// The standard packages that are imported when they are used, each with one of its names.
const PACKAGES: [(&str, &str); 17] = [
    ("bytes", "Equal"),
    ("cmp", "Compare[int]"),
    ("container/heap", "Init"),
    ("container/list", "New"),
    ("errors", "New"),
    ("fmt", "Sprint"),
    ("maps", "Clone[map[int]int]"),
    ("math", "Abs"),
    ("math/bits", "Len"),
    ("math/rand", "Int"),
    ("os", "Exit"),
    ("slices", "Max[[]int]"),
    ("sort", "Ints"),
    ("strconv", "Itoa"),
    ("strings", "Join"),
    ("sync", "NewCond"),
    ("time", "Now"),
];
const KEYWORDS: &[&str] = &["const", "func", "type", "var"];

fn top_level(code: &str) -> Vec<Token<'_>> {
    tokens(code).into_iter().filter(|token| token.depth == 0).collect()
}

/// Go's files share their names without imports, so a file is used if it has a name that the code lacks.
fn uses(code: &str, file: &SourceFile) -> bool {
    if file.names_the_function() || file.name.ends_with("_test.go") {
        return false;
    }
    let tokens = tokens(code);
    let is_needed = |name: &str| {
        let is_used = tokens.windows(2).any(|pair| pair[1].text == name && pair[0].text != ".");
        let is_local = tokens.windows(2).any(|pair| pair[0].text == name && pair[1].text == ":");
        is_used && !is_local && !declares(&tokens, KEYWORDS, name)
    };
    let theirs = top_level(&file.text);
    let declared =
        theirs.windows(2).filter(|pair| KEYWORDS.contains(&pair[0].text) && pair[1].text != "(");
    declared.map(|pair| pair[1].text).any(is_needed)
}

/// The code with no `package` line and no `main`, and with the imports that it lacks.
fn rewrite(code: &str) -> String {
    let code = regex(r"(?m)^[ \t]*package[ \t]+\w+;?|^//go:build.*").replace_all(code, "");
    let code = regex(r"\bfunc[ \t]+main\(").replace(&code, "func _(");
    let (tokens, top_level) = (tokens(&code), top_level(&code));
    let (mut imports, mut uses) = (String::new(), String::new());
    for (path, member) in PACKAGES {
        let name = path.rsplit('/').next().unwrap_or(path);
        let is_imported = regex(&format!(r#"(?m)(^|import|\()[ \t]*"{path}"[ \t]*(\)|;|//|\r?$)"#));
        let is_imported = code.contains("import") && is_imported.is_match(before_functions(&code));
        let is_used = tokens.windows(3).any(|three| {
            three[0].text == name
                && three[1].text == "."
                && three[2].text.starts_with(char::is_uppercase)
        });
        let is_lacking = is_used && !is_imported && !declares(&top_level, KEYWORDS, name);
        if is_lacking {
            imports += &format!("import \"{path}\"; ");
        }
        // Go refuses an import that is not used, and the name may be that of a variable.
        if is_lacking || is_imported {
            uses += &format!("\nvar _ = {name}.{member}");
        }
    }
    format!("{imports}{code}\n{uses}")
}

fn before_functions(code: &str) -> &str {
    code.split("\nfunc ").next().unwrap_or(code)
}

/// `min` and `max`, where the code calls them and does not define them. Go has them from 1.21 on.
fn min_and_max(all_code: &str) -> String {
    let top_level = top_level(all_code);
    let is_lacking = |name| {
        regex(&format!(r"\b{name}\(")).is_match(all_code) && !declares(&top_level, KEYWORDS, name)
    };
    let lacking = [("min", '<'), ("max", '>')].into_iter().filter(|&(name, _)| is_lacking(name));
    let definitions = lacking.map(|(name, sign)| {
        include_str!("../harness/extreme.go")
            .replace("$NAME", name)
            .replace("$SIGN", &sign.to_string())
    });
    definitions.collect()
}

fn wrap(parts: &Parts) -> Result<Vec<SourceFile>, Fault> {
    let solution = find_solution(parts.code, FUNCTION)?;
    let texts: Vec<_> =
        parts.helpers.iter().map(|helper| &*helper.text).chain([parts.code]).collect();
    let harness = parts.fill(include_str!("../harness/solve.go"), &solution.start, "\",\n\t\"");
    let program = harness.replace("$CODE", &rewrite(parts.code)) + &min_and_max(&texts.join("\n"));
    let mut files = vec![SourceFile::new("main.go", program)];
    for (index, helper) in parts.helpers.iter().enumerate() {
        let text = format!("package main; {}", rewrite(&helper.text));
        files.push(SourceFile::new(&format!("helper{index}.go"), text));
    }
    Ok(files)
}
