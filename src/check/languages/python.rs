//! Python 3, and the signs of code that was written for Python 2.

use super::{Language, Parts, SourceFile, Tools, imports, regex};
use crate::Message;
use crate::check::Fault;

pub(super) static PYTHON: Language = Language {
    name: "python",
    title: "Python",
    extensions: &["py", "py3", "python3"],
    signature: r"(?i)\bdef\s+regions_?by_?slashes",
    listing: include_str!("../listings/triangles.py"),
    one_file: None,
    wrap,
    uses: |code, file| imports(code, r"\b(import|from)\b", file),
    excuse: Some(python_2),
    tools: Tools {
        // On Windows `python3` is often a stand-in that only offers to install Python.
        programs: &["python3", "python", "py"],
        environment: &[("PYTHONUTF8", "1")],
        packages: &[("sortedcontainers.whl", SORTED_CONTAINERS)],
        compiler: None,
        run: &["$PROGRAM", "-B", "harness.py", "$FOLDER", "$SECONDS"],
        has_quick_pace: false,
        file: "solution.py",
    },
};

#[cfg(feature = "cli")]
const SORTED_CONTAINERS: &[u8] =
    include_bytes!("../harness/vendor/sortedcontainers-2.4.0-py2.py3-none-any.whl");
/// The page fetches it only for Python, so its wasm does not carry it.
#[cfg(not(feature = "cli"))]
const SORTED_CONTAINERS: &[u8] = &[];

fn wrap(parts: &Parts) -> Result<Vec<SourceFile>, Fault> {
    Ok(vec![
        SourceFile::new("harness.py", include_str!("../harness/solve.py")),
        SourceFile::new("solution.py", parts.code),
    ])
}

const STRING_OR_COMMENT: &str =
    r#"(?s)""".*?"""|'''.*?'''|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'|#[^\n]*"#;
const ONLY_PYTHON_3: &str =
    r#"->|:=|\bnonlocal\b|\bf""|\bdef \w+\([^)]*\w\s*:|\bsuper\(\)|@(lru_)?cache"#;
const PYTHON_2_SYNTAX: &str =
    r"\bprint\s+[^\s(=]|\blambda\s*\(|\bdef \w+\(([^()]*,\s*)?\(|\bexcept [\w.]+\s*,|<>|\dL\b";
/// What Python 3 says of the functions and types that have changed since Python 2.
const CHANGED_NAMES: &str = concat!(
    r"^TabError|^TypeError.*'(range|map|filter|zip|dict_keys|dict_values|dict_items|cmp)'",
    r"|'(has_key|iteritems|iterkeys|itervalues|maxint|unichr|unicode|long|cmp|basestring|izip|imap)'",
);
/// The class and the comment that LeetCode starts a Python 2 solution with.
const PYTHON_2_STARTER: &str = r"\bclass \w+\(object\)|:type grid:";

/// LeetCode's menu has Python 2 under the name Python, and people choose it by mistake.
fn python_2(code: &str, fault: Option<&Fault>) -> Option<Fault> {
    let blank = |found: &regex_lite::Captures| {
        format!("\"\"{}", "\n".repeat(found[0].matches('\n').count()))
    };
    let bare = regex(STRING_OR_COMMENT).replace_all(code, blank);
    if regex(ONLY_PYTHON_3).is_match(&bare) {
        return None;
    }
    let report = fault.and_then(Fault::report).unwrap_or_default();
    let failing_line = fault.and_then(|fault| bare.lines().nth(fault.line?.checked_sub(1)?));
    let is_python_2 = if report.starts_with("SyntaxError") || report.starts_with("IndentationError")
    {
        regex(PYTHON_2_SYNTAX).is_match(failing_line?)
    } else {
        // In Python 2, / rounds down and map() runs at once. So these can fail in any way.
        let divides = regex("[^/]/[^/]").is_match(&bare);
        let relies_on_division =
            divides && (report.contains("float") || regex(PYTHON_2_STARTER).is_match(code));
        relies_on_division
            || regex(r"(?m)^\s*map\(").is_match(&bare)
            || regex(CHANGED_NAMES).is_match(report)
    };
    is_python_2.then(|| Fault::lacking(Message::new("verdict-python-2")))
}
