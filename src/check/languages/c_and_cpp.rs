//! C and C++, compiled as the judge does: optimised, and with the address sanitizer.

use super::source::{FUNCTION, find_solution};
use super::{Compiler, Language, OneFileUse, OptionalFlag, Parts, SourceFile, Tools, regex};
use crate::Message;
use crate::check::Fault;

pub(super) static CPP: Language = Language {
    name: "cpp",
    title: "C++",
    extensions: &["cpp", "cc", "cxx", "c++", "hpp", "hh", "hxx", "h"],
    signature: r"regionsBySlashes\s*\([^)]*vector\s*<",
    listing: include_str!("../listings/triangles.cpp"),
    one_file: Some(OneFileUse {
        name: "check.cpp",
        command: "g++ -std=gnu++2b -O2 -g -fsanitize=address check.cpp -o check && ./check",
    }),
    wrap: wrap_cpp,
    uses,
    excuse: Some(explicit_this),
    tools: Tools {
        programs: &["g++", "clang++"],
        environment: IN_ENGLISH,
        packages: &[],
        compiler: Some(Compiler {
            command: &[
                "$PROGRAM",
                "-std=gnu++17",
                "-O2",
                "-g1",
                "-w",
                // The harness defines this too, and the common header is of use only if they agree.
                "-D_GLIBCXX_ASSERTIONS=1",
                "-iquote",
                "$FOLDER",
                "$FILES",
                "-o",
                "$BUILT",
            ],
            optional_flags: &[CPP_23, SANITIZER, MISSING_RETURN, NO_RUNTIME],
            common_header: Some("bits/stdc++.h"),
            error: ERROR,
            lacks: &[
                MISSING_HEADER,
                (r"(?:sorry, unimplemented|internal compiler error): (.*)", "verdict-lacks-clang"),
                (r"error: declaration of .* (changes meaning of .*)", "verdict-lacks-clang"),
                (NEWER_LIBRARY, "verdict-lacks-newer"),
            ],
        }),
        run: &["$BUILT", "$PACE"],
        has_quick_pace: true,
        file: "solution.cpp",
    },
};

pub(super) static C: Language = Language {
    name: "c",
    title: "C",
    extensions: &["c", "h"],
    signature: r"regionsBySlashes\s*\(\s*(const\s+)?char\b\s*[*\w]",
    listing: include_str!("../listings/triangles.c"),
    one_file: Some(OneFileUse {
        name: "check.c",
        command: "gcc -std=gnu11 -O2 -g -fsanitize=address check.c -o check -lm && ./check",
    }),
    wrap: wrap_c,
    uses,
    excuse: None,
    tools: Tools {
        programs: &["gcc", "clang"],
        environment: IN_ENGLISH,
        packages: &[],
        compiler: Some(Compiler {
            command: &[
                "$PROGRAM",
                "-std=gnu11",
                "-O2",
                "-g1",
                // The judge's gcc makes this an error by itself.
                "-Werror=implicit-function-declaration",
                "-Wreturn-type",
                "-iquote",
                "$FOLDER",
                "$FILES",
                "-o",
                "$BUILT",
                "-lm",
            ],
            optional_flags: &[SANITIZER],
            common_header: None,
            error: ERROR,
            lacks: &[MISSING_HEADER, (r"'(UT_hash_handle)'", "verdict-lacks-module")],
        }),
        run: &["$BUILT", "$PACE"],
        has_quick_pace: true,
        file: "solution.c",
    },
};

const IN_ENGLISH: &[(&str, &str)] = &[("LC_ALL", "C")];
const CPP_23: OptionalFlag = OptionalFlag { flag: "-std=gnu++2b", refusal: r"gnu\+\+2b" };
const SANITIZER: OptionalFlag =
    OptionalFlag { flag: "-fsanitize=address", refusal: r"(?i)asan\b|asan_|sanitize" };
/// Otherwise a function that ends without its `return` runs on into other code.
const MISSING_RETURN: OptionalFlag = OptionalFlag { flag: "-fsanitize=return", ..SANITIZER };
/// With this, that check needs no library.
const NO_RUNTIME: OptionalFlag =
    OptionalFlag { flag: "-fsanitize-undefined-trap-on-error", ..SANITIZER };
/// The compiler's errors and the linker's. A name of the system's that is undefined is not the code's fault.
const ERROR: &str = concat!(
    r":\d+: (?:fatal )?error: (.*)",
    r"|:\d+:\S* (undefined reference to .(?:[^_s]|s[^t]|st[^d]).*)",
);
const MISSING_HEADER: (&str, &str) =
    (r"fatal error: '?([^\s']+?)'?(?:: No such file| file not found)", "verdict-lacks-module");
/// What the judge's library has, and that of g++ 12 does not.
const NEWER_LIBRARY: &str = concat!(
    r"error: (?:no member named )?'(to|zip|enumerate|pairwise|adjacent|cartesian_product|chunk|slide",
    r"|stride|repeat|fold_left|contains|iota|print|println|format|mdspan|generator|ranges|views)'",
    r" (?:is not a member of|in namespace|has not been declared)",
    r"|error: '(println|format|mdspan|generator)' was not declared",
);

/// C++23 lets a lambda call itself through `this auto`. Older compilers see only a syntax error.
fn explicit_this(code: &str, fault: Option<&Fault>) -> Option<Fault> {
    let fault =
        fault.filter(|fault| fault.report().is_some_and(|it| it.starts_with("expected")))?;
    let line = code.lines().nth(fault.line?.checked_sub(1)?)?;
    let message = Message::new("verdict-lacks-newer").with("name", "this auto");
    regex(r"\(\s*this\s+\w").is_match(line).then(|| Fault::lacking(message).at(fault.line))
}

/// A file is used if it is included, or if its header is.
fn uses(code: &str, file: &SourceFile) -> bool {
    let has_header = |extension| includes(code, &format!("{}.{extension}", file.stem()));
    includes(code, &file.name) || ["h", "hpp", "hh"].into_iter().any(has_header)
}

fn includes(code: &str, name: &str) -> bool {
    code.contains(&format!("\"{name}\""))
}

fn fill(harness: &str, language: &Language, parts: &Parts, start: &str) -> String {
    let harness = harness.replace("$NATIVE", include_str!("../harness/native.h"));
    parts.fill(&harness, start, ";\"\n  \"").replace("$FILE", language.tools.file)
}

/// The code, and then the files that define what its headers declare.
fn with_helpers(parts: &Parts) -> String {
    // The harness has included all that this header stands for, and some libraries lack it.
    let mut code = regex(r"#include\s*<bits/stdc\+\+\.h>").replace_all(parts.code, "").into_owned();
    for helper in parts.helpers {
        let is_header = helper.name.contains(".h");
        if !is_header && !includes(parts.code, &helper.name) && !helper.names_the_function() {
            code += &format!("\n#include \"{}\"", helper.name);
        }
    }
    code
}

fn wrap_c(parts: &Parts) -> Result<Vec<SourceFile>, Fault> {
    let solution = find_solution(parts.code, FUNCTION)?;
    let harness = fill(include_str!("../harness/solve.c"), &C, parts, &solution.start);
    Ok(vec![SourceFile::new("harness.c", harness.replace("$CODE", &with_helpers(parts)))])
}

fn wrap_cpp(parts: &Parts) -> Result<Vec<SourceFile>, Fault> {
    let solution = find_solution(parts.code, FUNCTION)?;
    let path: String = solution.scopes.iter().flat_map(|scope| ["::", scope.name]).collect();
    let is_method = solution.scopes.last().is_some_and(|scope| scope.is_class);
    let owner =
        if is_method { format!("std::unique_ptr<{path}>(new {path}())->") } else { path + "::" };
    let harness = fill(include_str!("../harness/solve.cpp"), &CPP, parts, &solution.start);
    let program = harness.replace("$OWNER", &owner).replace("$CODE", &with_helpers(parts));
    Ok(vec![SourceFile::new("harness.cpp", program)])
}
