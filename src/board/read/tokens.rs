//! Cuts source code into the few kinds of token that lists of rows are made of.

use super::strings::Escapes;
use super::text::{Span, is_letter};

/// How the names of functions that make lists end: `listOf`, `List.of`, `Arrays.asList`, `np.array`.
const LIST_MAKERS: [&[u8]; 6] = [b"of", b"list", b"array", b"seq", b"vector", b"tuple"];

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Bracket {
    Square,
    Curly,
    /// A tuple, or a call that makes a list.
    Round,
    /// A call that makes a string, as `String::from` does.
    Wrapping,
    /// Any other call, an index, a block or a record. It may hold boards, but it is none.
    #[default]
    Code,
}

impl Bracket {
    fn of(byte: u8, before: &[u8]) -> Self {
        let spaces = before.iter().rev().take(2).take_while(|&&byte| byte == b' ').count();
        let near = &before[..before.len() - spaces];
        let name = &near[near.len()
            - near.iter().rev().take_while(|byte| byte.is_ascii_alphanumeric()).count()..];
        let ends_in =
            |end: &&[u8]| name[name.len().saturating_sub(end.len())..].eq_ignore_ascii_case(end);
        match byte {
            b'{' => Self::Curly,
            b'[' if name == b"in"
                || (spaces == 0 && (!name.is_empty() || near.ends_with(b"]"))) =>
            {
                Self::Code
            }
            b'[' => Self::Square,
            _ if name.is_empty() || (spaces == 0 && LIST_MAKERS.iter().any(ends_in)) => Self::Round,
            _ if [&b"from"[..], b"string"].iter().any(ends_in) => Self::Wrapping,
            _ => Self::Code,
        }
    }
}

pub(super) enum Token<'a> {
    Open(Bracket),
    Close,
    Comma,
    /// `=`, `:` or `;`, which no list has.
    Statement,
    /// `+`, `*` or `\`, which makes a value something other than what is written.
    Operator,
    /// What stands between the quotes, and whether they were closed on the line.
    Quoted(Span<'a>, Escapes, bool),
    Number(&'a [u8]),
    /// A name or any other sign.
    Other,
}

pub(super) struct Tokens<'a> {
    text: Span<'a>,
    next: usize,
    escapes: Escapes,
    /// Whether nothing but space has come since the line began.
    line_start: bool,
    /// Whether a comment has begun on this line and is being read as code.
    pub commented: bool,
    /// Whether `@[` has come. In C# `@"` begins a raw string, and in Objective-C an ordinary one.
    objective_c: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(text: Span<'a>, escapes: Escapes) -> Self {
        Self { text, next: 0, escapes, line_start: true, commented: false, objective_c: false }
    }

    /// The next token and its place. `list` says whether the list that it is in, if any, opened in
    /// a comment. Quotes count only in a list, since prose has apostrophes. Comments are skipped
    /// only in a list that is not itself in one, since a whole board may be.
    pub fn next(&mut self, list: Option<bool>) -> Option<(usize, Token<'a>)> {
        let (in_list, live_code) = (list.is_some(), list == Some(false));
        loop {
            let (start, rest) = (self.next, &self.text.bytes[self.next..]);
            let byte = *rest.first()?;
            let before = &self.text.bytes[..start];
            self.next += 1;
            let line_start = self.line_start;
            self.line_start = byte == b'\n' || (line_start && byte.is_ascii_whitespace());
            self.commented &= byte != b'\n';

            let token = match rest {
                [b'/', b'/' | b'*', ..] | [b'#', ..]
                    if !(rest.starts_with(b"#\"") && before.ends_with(b"r")) =>
                {
                    let end: &[u8] = if rest.starts_with(b"/*") { b"*/" } else { b"\n" };
                    if live_code && (end != b"\n" || !self.commented) {
                        let len = rest.windows(end.len()).position(|window| window == end);
                        self.next = start + len.map_or(rest.len(), |len| len + 2 * (end.len() - 1));
                    } else {
                        self.commented = true;
                    }
                    continue;
                }
                [b':', b':', ..] | [b'*', b'*' | b'/', ..] => {
                    self.next += 1;
                    continue;
                }
                [b'*', ..] if line_start => continue,
                _ if byte.is_ascii_whitespace() => continue,
                [b'"' | b'\'' | b'`', ..] if in_list => self.quoted(before, byte),
                [b'[' | b'{' | b'(', ..] => {
                    self.objective_c |= before.ends_with(b"@");
                    Token::Open(Bracket::of(byte, before))
                }
                [b']' | b'}' | b')', ..] => Token::Close,
                [b',', ..] => Token::Comma,
                [b'=' | b':' | b';', ..] => Token::Statement,
                [b'\\', b'\n', ..] => continue,
                [b'+' | b'*' | b'\\', ..] => Token::Operator,
                _ if is_letter(byte) || byte.is_ascii_digit() => {
                    let len = rest
                        .iter()
                        .take_while(|&&byte| is_letter(byte) || byte.is_ascii_digit())
                        .count();
                    self.next = start + len;
                    if is_letter(byte) { Token::Other } else { Token::Number(&rest[..len]) }
                }
                _ => Token::Other,
            };
            return Some((self.text.at + start, token));
        }
    }

    fn quoted(&mut self, before: &[u8], quote: u8) -> Token<'a> {
        let raw = quote == b'`'
            || matches!(before, [.., b'r' | b'R'] | [.., b'r', b'#'])
            || (before.ends_with(b"@") && !self.objective_c);
        let escapes = if raw { Escapes::None } else { self.escapes };
        let rest = &self.text.bytes[self.next..];
        let mut len = 0;
        while rest.get(len).is_some_and(|&byte| byte != quote && byte != b'\n') {
            let escaped = escapes != Escapes::None && rest[len] == b'\\';
            len += 1 + usize::from(escaped && rest.get(len + 1).is_some_and(|&byte| byte != b'\n'));
        }
        let mut inside = Span { at: self.text.at + self.next, bytes: &rest[..len] };
        let closed = rest.get(len) == Some(&quote);
        self.next += len
            + usize::from(closed)
            + usize::from(closed && rest.get(len + 1) == Some(&b'#') && raw);
        // C++ writes R"(...)".
        if let ([.., b'R'], [b'(', bytes @ .., b')']) = (before, inside.bytes) {
            inside = Span { at: inside.at + 1, bytes };
        }
        Token::Quoted(inside, escapes, closed)
    }
}
