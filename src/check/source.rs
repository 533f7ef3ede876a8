//! Just enough reading of C++ and Java to find the solution in a file.

/// The name that LeetCode gives the function.
const FUNCTION: &str = "regionsBySlashes";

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
            .or_else(|| matches!(first, '"' | '\'').then(|| quoted_len(rest, first)))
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

/// A class or a namespace.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    pub name: &'a str,
    pub is_class: bool,
}

/// The scopes round the function, outermost first. Of several, the one in `Solution` is taken.
pub(super) fn owner<'a>(tokens: &[Token<'a>]) -> Result<Vec<Scope<'a>>, crate::Message> {
    let (mut open, mut next, mut owners) = (Vec::new(), None, Vec::<Vec<Scope>>::new());
    for pair in tokens.windows(2) {
        match pair[0].text {
            keyword @ ("class" | "struct" | "namespace") if pair[1].text != "{" => {
                next = Some(Scope { name: pair[1].text, is_class: keyword != "namespace" });
            }
            "{" => open.push(next.take()),
            "}" => drop(open.pop()),
            ";" | "(" => next = None,
            // Within any other braces it is a call.
            FUNCTION if pair[1].text == "(" => {
                owners.extend(open.iter().copied().collect::<Option<_>>())
            }
            _ => {}
        }
    }
    let is_usual = |owner: &Vec<Scope>| owner.last().is_some_and(|scope| scope.name == "Solution");
    let usual = owners.iter().position(is_usual).unwrap_or(0);
    owners
        .into_iter()
        .nth(usual)
        .ok_or_else(|| crate::Message::new("verdict-no-function").with("name", FUNCTION))
}
