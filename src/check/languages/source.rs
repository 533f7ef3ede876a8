//! Just enough reading of the compiled languages to find the solution in a file.

use crate::Message;
use crate::check::Fault;

/// The name that LeetCode gives the function.
pub(super) const FUNCTION: &str = "regionsBySlashes";
/// Its name in Rust.
pub(super) const SNAKE_CASE_FUNCTION: &str = "regions_by_slashes";

/// A word or a single sign, outside comments and quotes.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    /// In bytes from the start of the file.
    pub at: usize,
    pub text: &'a str,
    /// How many braces are open before it.
    pub depth: usize,
}

pub(super) fn tokens(code: &str) -> Vec<Token<'_>> {
    let is_word = |char: char| char.is_alphanumeric() || char == '_' || char == '$';
    let (mut tokens, mut at, mut depth) = (Vec::new(), 0, 0_usize);
    while let Some(first) = code[at..].chars().next() {
        let rest = &code[at..];
        let through = |open: &str, close: &str| {
            let inside = rest.strip_prefix(open)?;
            Some(open.len() + inside.find(close).map_or(inside.len(), |end| end + close.len()))
        };
        let skipped = (through("//", "\n"))
            .or_else(|| through("/*", "*/"))
            .or_else(|| through("R\"(", ")\""))
            .or_else(|| through("\"\"\"", "\"\"\""))
            .or_else(|| through("r#\"", "\"#"))
            .or_else(|| through("`", "`"))
            .or_else(|| starts_with_quote(rest).then(|| quoted_len(rest, first)))
            .or_else(|| first.is_whitespace().then_some(first.len_utf8()));
        if let Some(len) = skipped {
            at += len;
            continue;
        }
        // C++ writes a large number as 1'000.
        let ends_word = |char| !(is_word(char) || first.is_ascii_digit() && char == '\'');
        let len = match is_word(first) {
            true => rest.find(ends_word).unwrap_or(rest.len()),
            false => first.len_utf8(),
        };
        tokens.push(Token { at, text: &rest[..len], depth });
        depth = (depth + usize::from(first == '{')).saturating_sub(usize::from(first == '}'));
        at += len;
    }
    tokens
}

/// In Rust an apostrophe also starts a lifetime or a label, such as `'outer`.
fn starts_with_quote(text: &str) -> bool {
    let start: Vec<_> = text.chars().take(3).collect();
    matches!(start[..], ['"', ..] | ['\'', '\\', _] | ['\'', _, '\''])
}

/// A quote that is never closed ends with its line, and the compiler will say so.
fn quoted_len(text: &str, quote: char) -> usize {
    let mut escaped = false;
    let closes = |&(_, char): &(usize, char)| {
        let closes = !escaped && char == quote || char == '\n';
        escaped = !escaped && char == '\\';
        closes
    };
    text.char_indices().skip(1).find(closes).map_or(text.len(), |(at, _)| at + 1)
}

/// Whether the code has `name` right after one of `keywords`, as in `class Pair`.
pub(super) fn declares(tokens: &[Token], keywords: &[&str], name: &str) -> bool {
    tokens.windows(2).any(|pair| pair[1].text == name && keywords.contains(&pair[0].text))
}

/// A class or a namespace, or in Rust an `impl` or a module.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Scope<'a> {
    pub name: &'a str,
    pub is_class: bool,
}

/// The function that is checked.
pub(super) struct Solution<'a> {
    /// The scopes round it, outermost first.
    pub scopes: Vec<Scope<'a>>,
    /// What the harness writes as it starts. It names the function, if there was a choice.
    pub start: String,
}

/// Finds the function called `name`. Of several, it takes the one in `Solution`, or else the last.
pub(super) fn find_solution<'a>(code: &'a str, name: &str) -> Result<Solution<'a>, Fault> {
    let mut found = definitions(&tokens(code), name);
    let is_choice = found.len() > 1;
    let is_usual = |scopes: &[Scope]| scopes.last().is_some_and(|scope| scope.name == "Solution");
    if let Some(usual) = found.iter().rposition(|(scopes, _)| is_usual(scopes)) {
        found.truncate(usual + 1);
    }
    let no_function = || Fault::lacking(Message::new("verdict-no-function"));
    let (scopes, at) = found.pop().ok_or_else(no_function)?;
    let line = 1 + code[..at].matches('\n').count();
    let owner = scopes.last().map_or(name, |scope| scope.name);
    let start = if is_choice { format!("={line} {owner}>") } else { ">".into() };
    Ok(Solution { scopes, start })
}

/// The scopes that a brace opens, going by the tokens since the last statement. It gives `None`
/// for the brace of a function or a block.
fn opened_by<'a>(heading: &[Token<'a>]) -> Option<Vec<Scope<'a>>> {
    let is_keyword = |token: &Token| {
        matches!(token.text, "class" | "struct" | "impl" | "namespace" | "mod" | "extern")
    };
    let (keyword, rest) = heading[heading.iter().rposition(is_keyword)?..].split_first()?;
    if rest.iter().any(|token| token.text == "(") {
        return None;
    }
    let mut names = rest.iter().map(|token| token.text).filter(|&text| text != ":");
    Some(match keyword.text {
        // There may be several names, as in `namespace a::b`, or none.
        "namespace" | "mod" | "extern" => {
            names.map(|name| Scope { name, is_class: false }).collect()
        }
        _ => vec![Scope { name: names.next()?, is_class: true }],
    })
}

/// The scopes and the place of each function called `name`.
fn definitions<'a>(tokens: &[Token<'a>], name: &str) -> Vec<(Vec<Scope<'a>>, usize)> {
    let mut found: Vec<(Vec<Scope>, usize)> = Vec::new();
    let mut open_braces = Vec::new();
    let mut statement_start = 0;
    for (index, pair) in tokens.windows(2).enumerate() {
        let heading = &tokens[statement_start..index];
        match pair[0].text {
            "{" => open_braces.push(opened_by(heading)),
            "}" => drop(open_braces.pop()),
            word if word == name && pair[1].text == "(" => {
                if let Some(scopes) = scopes_of_definition(&open_braces, heading) {
                    // A function that is declared and then defined is one function.
                    found.retain(|(declared, _)| *declared != scopes);
                    found.push((scopes, pair[0].at));
                }
            }
            _ => {}
        }
        if matches!(pair[0].text, "{" | "}" | ";") {
            statement_start = index + 1;
        }
    }
    found
}

/// The scopes of a function whose name follows `heading`, or `None` if it is being called there.
fn scopes_of_definition<'a>(
    open_braces: &[Option<Vec<Scope<'a>>>],
    heading: &[Token<'a>],
) -> Option<Vec<Scope<'a>>> {
    let mut scopes = open_braces.iter().cloned().collect::<Option<Vec<_>>>()?.concat();
    match heading.iter().map(|token| token.text).collect::<Vec<_>>()[..] {
        [.., "." | "="] => return None,
        // C++ may define a method outside its class.
        [.., name, ":", ":"] => scopes.push(Scope { name, is_class: true }),
        _ => {}
    }
    Some(scopes)
}
