//! Makes a text plain ASCII, with one byte for each character that a person would see, and asks
//! quick questions about such a text. Since it is ASCII, it can be cut at any place.

use crate::memory::OutOfMemory;
use crate::{Error, ErrorKind, Message, Position};
use std::borrow::Cow;

pub const DIGITS: &str = "0123456789";
pub const STROKES: &str = "/\\";
/// Stands for a letter of any other alphabet.
pub const LETTER: char = '\u{1a}';

pub fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic() || character == LETTER
}

/// `text` with each look-alike replaced by the ASCII that it stands for.
pub fn plain(text: &str) -> Result<Cow<'_, str>, Error> {
    if plain_len(text) == text.len() {
        return Ok(Cow::Borrowed(text));
    }
    let mut plain = String::new();
    plain.try_reserve(text.len()).or(Err(OutOfMemory))?;
    let mut rest = text;
    loop {
        let (unchanged, after) = rest.split_at(plain_len(rest));
        plain.push_str(unchanged);
        rest = after;
        let Some(character) = take_character(&mut rest) else { return Ok(Cow::Owned(plain)) };
        if character == '\0' {
            let position = Some(locate(text, plain.len()).0);
            return Err(Error {
                position,
                ..Error::new(ErrorKind::Board, Message::new("text-not-text"))
            });
        }
        plain.push(stand_in(character));
    }
}

/// The position in `text` of byte `offset` of its plain copy, and the character there.
pub fn locate(text: &str, offset: usize) -> (Position, Option<char>) {
    let mut rest = text.trim_start_matches('\u{feff}');
    let (mut line, mut line_start) = (1, rest);
    for _ in 0..offset {
        if take_character(&mut rest).map(stand_in) == Some('\n') {
            (line, line_start) = (line + 1, rest);
        }
    }
    let column = 1 + line_start[..line_start.len() - rest.len()].chars().count();
    (Position { line, column }, take_character(&mut rest))
}

fn plain_len(text: &str) -> usize {
    count_while(text, |byte| byte.is_ascii() & !is_in(byte, "&\r\x0c\0"))
}

/// Takes off one character. An HTML entity is one, so is CRLF, and invisible marks are none.
fn take_character(text: &mut &str) -> Option<char> {
    let mut characters = text.trim_start_matches(['\u{feff}', '\u{200b}']).chars();
    let (first, rest) = (characters.next()?, characters.as_str());
    let character;
    (character, *text) = match first {
        '\r' => ('\n', rest.strip_prefix('\n').unwrap_or(rest)),
        '&' => entity(rest).unwrap_or(('&', rest)),
        _ => (first, rest),
    };
    Some(character)
}

/// The entity whose name `text` begins with, and the text after its semicolon.
fn entity(text: &str) -> Option<(char, &str)> {
    let end = text.bytes().take(9).position(|byte| byte == b';')?;
    let numbered = |digits, radix| char::from_u32(u32::from_str_radix(digits, radix).ok()?);
    let character = match &text[..end] {
        "quot" | "ldquo" | "rdquo" => '"',
        "apos" | "lsquo" | "rsquo" => '\'',
        "nbsp" => ' ',
        "sol" => '/',
        "bsol" => '\\',
        "grave" => '`',
        "lt" => '<',
        "gt" => '>',
        "amp" => '&',
        name => match name.strip_prefix('#')?.strip_prefix(['x', 'X']) {
            Some(digits) => numbered(digits, 16)?,
            None => numbered(&name[1..], 10)?,
        },
    };
    (character >= ' ').then_some((character, &text[end + 1..]))
}

fn stand_in(character: char) -> char {
    match character {
        '\x0c' => '\n',
        '\0'..='\x7f' => character,
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '╱' | '／' => '/',
        '╲' | '＼' => '\\',
        '“' | '”' | '„' | '″' => '"',
        '‘' | '’' | '‚' | '′' => '\'',
        '–' | '‐' | '‑' | '−' | '─' => '-',
        '│' => '|',
        '┌'..='╋' => '+',
        '，' => ',',
        '：' => ':',
        '×' => 'x',
        '\u{c0}'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}' => LETTER,
        _ => '?',
    }
}

/// How many of the first bytes of `text` pass `test`. It tests 16 at a time with no branch, which
/// the compiler turns into vector instructions. Most of the parser's speed comes from here.
#[cfg_attr(not(feature = "embed"), inline(always))]
fn count_while(text: &str, test: impl Fn(u8) -> bool) -> usize {
    let passes = |chunk: &&[u8; 16]| chunk.iter().fold(true, |all, &byte| all & test(byte));
    let whole = 16 * text.as_bytes().as_chunks().0.iter().take_while(passes).count();
    whole + text.as_bytes()[whole..].iter().take_while(|&&byte| test(byte)).count()
}

#[cfg_attr(not(feature = "embed"), inline(always))]
fn is_in(byte: u8, set: &str) -> bool {
    set.bytes().fold(false, |is_member, member| is_member | (member == byte))
}

/// How many of the first characters of `text` are in `set`.
#[cfg_attr(not(feature = "embed"), inline(always))]
pub fn span(text: &str, set: &str) -> usize {
    count_while(text, |byte| is_in(byte, set))
}

/// Where the first character that is in `set` is, or else where `text` ends.
#[cfg_attr(not(feature = "embed"), inline(always))]
pub fn until(text: &str, set: &str) -> usize {
    count_while(text, |byte| !is_in(byte, set))
}

#[cfg_attr(not(feature = "embed"), inline(always))]
pub fn has_only(text: &str, set: &str) -> bool {
    span(text, set) == text.len()
}

#[cfg_attr(not(feature = "embed"), inline(always))]
pub fn has_any(text: &str, set: &str) -> bool {
    until(text, set) < text.len()
}

pub fn count(text: &str, set: &str) -> usize {
    text.bytes().filter(|&byte| is_in(byte, set)).count()
}

/// As `str::split` does, but faster for long parts.
pub fn split(text: &str, separator: u8) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let (part, after) = rest?.split_at(count_while(rest?, |byte| byte != separator));
        rest = after.get(1..);
        Some(part)
    })
}
