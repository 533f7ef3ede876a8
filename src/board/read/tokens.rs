//! Cuts source code into the few kinds of token that lists of rows are made of.

use super::text::{Span, is_letter};

/// What a backslash means between plain quotes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Escapes {
    /// `\\` is one backslash, as in nearly every language.
    Doubled,
    /// A backslash is itself: Markdown has eaten the escapes.
    None,
    /// As `Doubled`, and every slash is written `\/`, as by some JSON writers.
    Json,
}

pub(super) enum Token<'a> {
    Open(u8),
    Close,
    Comma,
    /// `=` or `:`, which makes what follows a named value and not a row.
    Naming,
    /// `+` or `*`, which makes a value something other than what is written.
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
}

impl<'a> Tokens<'a> {
    pub fn new(text: Span<'a>, escapes: Escapes) -> Self {
        Self { text, next: 0, escapes, line_start: true, commented: false }
    }

    /// The next token and its place. Quotes count only `in_list`, since prose has apostrophes.
    /// Comments are skipped only in `live_code`, since a whole board may stand in a comment.
    pub fn next(&mut self, in_list: bool, live_code: bool) -> Option<(usize, Token<'a>)> {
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
                [b'[' | b'{' | b'(', ..] => Token::Open(byte),
                [b']' | b'}' | b')', ..] => Token::Close,
                [b',', ..] => Token::Comma,
                [b'=' | b':', ..] => Token::Naming,
                [b'+' | b'*', ..] => Token::Operator,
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
        let raw = quote == b'`' || matches!(before, [.., b'r' | b'R' | b'@'] | [.., b'r', b'#']);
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
