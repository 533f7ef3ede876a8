//! JavaScript and TypeScript, which share a harness.

use super::{Language, Parts, SourceFile, Tools, imports};
use crate::check::Fault;

pub(super) static JAVASCRIPT: Language = Language {
    name: "javascript",
    title: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    signature: concat!(
        r"\bfunction\s+regionsBySlashes\s*\(\s*\)|",
        r"regionsBySlashes\s*(=\s*(function\s*\w*\s*)?)?\(\s*\w+\s*\)\s*(\{|=>)",
        r"|regionsBySlashes\s*=\s*\w+\s*=>",
    ),
    listing: LISTING,
    one_file: None,
    wrap,
    uses,
    excuse: None,
    tools: node(&["$PROGRAM", STACK, "harness.cjs", "javascript", "$FOLDER", "$SECONDS", "$PACE"]),
};

pub(super) static TYPESCRIPT: Language = Language {
    name: "typescript",
    title: "TypeScript",
    extensions: &["ts", "mts", "cts"],
    signature: r"regionsBySlashes\s*(=\s*(function\s*)?)?\(\s*\w+\s*:|regionsBySlashes\s*:\s*\(\w+\s*:",
    listing: LISTING,
    one_file: None,
    wrap,
    uses,
    excuse: None,
    tools: node(&["$PROGRAM", STACK, "harness.cjs", "typescript", "$FOLDER", "$SECONDS", "$PACE"]),
};

const LISTING: &str = include_str!("../listings/triangles.js");
/// In kilobytes: most of the 8 MB that a system gives Node.
const STACK: &str = "--stack-size=6000";

const fn node(run: &'static [&'static str]) -> Tools {
    Tools {
        programs: &["node", "nodejs"],
        environment: &[],
        packages: &[],
        compiler: None,
        run,
        has_quick_pace: true,
        file: "solution.js",
    }
}

fn uses(code: &str, file: &SourceFile) -> bool {
    imports(code, r#"\b(from|import|require)\s*\(?["']\."#, file)
}

fn wrap(parts: &Parts) -> Result<Vec<SourceFile>, Fault> {
    let solve = include_str!("../harness/solve.js").replace("\nexport ", "\n");
    Ok(vec![
        SourceFile::new("harness.cjs", solve + include_str!("../harness/node.js")),
        SourceFile::new("node-hooks.mjs", include_str!("../harness/node-hooks.mjs")),
        SourceFile::new("node-modules.cjs", include_str!("../harness/node-modules.cjs")),
        SourceFile::new("solution.js", parts.code),
    ])
}
