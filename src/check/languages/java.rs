//! Java.

use super::source::{FUNCTION, Token, declares, find_solution, tokens};
use super::{Compiler, Language, OneFileUse, Parts, SourceFile, Tools};
use crate::Message;
use crate::check::Fault;

pub(super) static JAVA: Language = Language {
    name: "java",
    title: "Java",
    extensions: &["java"],
    signature: r"regionsBySlashes\s*\(\s*(final\s+)?String",
    listing: include_str!("../listings/triangles.java"),
    one_file: Some(OneFileUse { name: "Main.java", command: "java Main.java" }),
    wrap,
    uses,
    excuse: None,
    tools: Tools {
        programs: &["java"],
        environment: &[],
        packages: &[],
        compiler: Some(Compiler {
            command: &[
                "$PROGRAM",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-Duser.language=en",
                // The compiler is asked of `java`, so that the two are of one version.
                "-m",
                "jdk.compiler/com.sun.tools.javac.Main",
                // Otherwise the first `+` of strings slows every start.
                "-XDstringConcat=inline",
                "-encoding",
                "UTF-8",
                "-nowarn",
                "$FILES",
            ],
            optional_flags: &[],
            common_header: None,
            error: r":\d+: error: (.*)(?:\n.*\n.*\n\s*symbol:\s*(.*))?",
            lacks: &[
                (MISSING_IMPORT, "verdict-lacks-module"),
                (
                    r"error: (.*) (?:is|are) (?:a preview feature|not supported in)",
                    "verdict-lacks-newer",
                ),
                (NEWER_METHOD, "verdict-lacks-newer"),
            ],
        }),
        run: &[
            "$PROGRAM",
            // The run is too short for the second compiler and the parallel collector to pay off.
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-Xmx1g",
            "-XX:-UsePerfData",
            "-Duser.language=en",
            "-cp",
            ".",
            "Main",
        ],
        has_quick_pace: false,
        file: "Main.java",
    },
};

/// A package's name starts with a small letter. `Sytem.out` is a typing mistake, not a package.
const MISSING_IMPORT: &str = r"error: package ((?:\w+\.[\w.]+|[a-z]\w*)) does not exist\s+import";
/// What lists have from Java 21 on.
const NEWER_METHOD: &str = r"symbol:\s+method ((?:get|add|remove)(?:First|Last)|reversed)\(.*\s+location: .*\b(?:Array)?List<";

const IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; \
    import java.util.function.*; import java.util.stream.*; ";
/// `java Main.java` runs the first class in a file, and online compilers run the one called Main.
const MAIN: &str = "public class Main { public static void main(String[] arguments) \
    throws Exception { StrokeRegionsHarness.main(arguments); } } ";
const PAIR: &str = "class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> \
    { Pair(K key, V value) { super(key, value); } }\n";
const TYPE_KEYWORDS: &[&str] = &["class", "enum", "interface", "record"];

fn uses(code: &str, file: &SourceFile) -> bool {
    let name = file.stem();
    if name == "Main" || !code.contains(name) || !declares(&tokens(&file.text), TYPE_KEYWORDS, name)
    {
        return false;
    }
    let tokens = tokens(code);
    tokens.iter().any(|token| token.text == name) && !declares(&tokens, TYPE_KEYWORDS, name)
}

fn renamed(name: &str) -> &str {
    if name == "Main" { "YourMain" } else { name }
}

/// The code with the judge's imports and no package, and with `first_class` before its own classes.
fn rewrite(code: &str, first_class: &str, helpers: &[SourceFile]) -> String {
    let mut program = String::from(IMPORTS);
    let mut copied = 0;
    let mut replace = |token: &Token, text: &str| {
        program += &code[copied..token.at];
        program += text;
        copied = token.at + token.text.len();
    };
    // The judge's Pair is JavaFX's, which few machines have. Helpers lose their packages too.
    let is_dropped = |token: &Token| {
        matches!(token.text, "package" | "javafx")
            || helpers.iter().any(|helper| helper.stem() == token.text)
    };

    let tokens = tokens(code);
    let mut rest = &tokens[..];
    while rest.first().is_some_and(|token| matches!(token.text, "package" | "import" | ";")) {
        let len = rest.iter().position(|token| token.text == ";").map_or(rest.len(), |end| end + 1);
        let statement;
        (statement, rest) = rest.split_at(len);
        if statement.iter().any(is_dropped) {
            statement.iter().for_each(|token| replace(token, ""));
        }
    }
    let mut before = first_class;
    for token in rest {
        let is_public_class = token.text == "public" && token.depth == 0;
        let text = if is_public_class { "" } else { renamed(token.text) };
        replace(token, &format!("{before}{text}"));
        before = "";
    }
    program + &code[copied..]
}

fn wrap(parts: &Parts) -> Result<Vec<SourceFile>, Fault> {
    let solution = find_solution(parts.code, FUNCTION)?;
    let owner: Vec<_> = solution.scopes.iter().map(|scope| renamed(scope.name)).collect();
    if owner.is_empty() {
        return Err(Fault::error(Message::new("verdict-not-in-class")));
    }
    let mut texts = parts.helpers.iter().map(|helper| &*helper.text).chain([parts.code]);
    let has_own_pair = texts.any(|text| declares(&tokens(text), TYPE_KEYWORDS, "Pair"));
    let pair = if has_own_pair { "" } else { PAIR };
    let harness = parts.fill(include_str!("../harness/Solve.java"), &solution.start, "\",\n    \"");
    let harness = harness.replace("$OWNER", &owner.join("$"));

    let code = rewrite(parts.code, MAIN, parts.helpers);
    let mut files = vec![SourceFile::new("Main.java", format!("{code}\n\n{pair}{harness}"))];
    for helper in parts.helpers {
        files.push(SourceFile::new(&helper.name, rewrite(&helper.text, "", parts.helpers)));
    }
    Ok(files)
}
