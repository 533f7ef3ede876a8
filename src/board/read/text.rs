//! Makes a text plain ASCII, with one byte for each character that a person would see, and asks
//! quick questions about such a text. Since it is ASCII, it can be cut at any place.

use crate::memory::OutOfMemory;
use crate::{Error, ErrorKind, Message, Position};
use std::borrow::Cow;
use wide::{CmpEq, i8x16};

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
    // A byte that is not ASCII has its top bit set already.
    first_marked(text, |bytes| bytes | members(bytes, "&\r\x0c\0"))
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
        '０' => '0',
        '１' => '1',
        '２' => '2',
        '，' => ',',
        '：' => ':',
        '×' => 'x',
        '\u{c0}'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}' => LETTER,
        _ => '?',
    }
}

/// Where the first byte is whose top bit `mark` sets, or else where `text` ends. It tests 16 bytes
/// at once. Most of the parser's speed comes from here.
#[cfg_attr(not(feature = "embed"), inline(always))]
fn first_marked(text: &str, mark: impl Fn(i8x16) -> i8x16) -> usize {
    let bytes = text.as_bytes();
    let Some(last_start) = bytes.len().checked_sub(16) else {
        let is_marked = |&byte: &u8| mark(i8x16::splat(byte as i8)).any();
        return bytes.iter().position(is_marked).unwrap_or(bytes.len());
    };
    let mut start = 0;
    loop {
        let marks = mark(bytemuck::pod_read_unaligned(&bytes[start..start + 16])).move_mask();
        if marks != 0 || start == last_start {
            return start + marks.trailing_zeros().min(16) as usize;
        }
        start = last_start.min(start + 16);
    }
}

/// Marks the bytes that are in `set`.
#[cfg_attr(not(feature = "embed"), inline(always))]
fn members(bytes: i8x16, set: &str) -> i8x16 {
    let mut marks = i8x16::ZERO;
    for &member in set.as_bytes() {
        marks |= bytes.cmp_eq(i8x16::splat(member as i8));
    }
    marks
}

/// How many of the first characters of `text` are in `set`.
#[cfg_attr(not(feature = "embed"), inline(always))]
pub fn span(text: &str, set: &str) -> usize {
    first_marked(text, |bytes| !members(bytes, set))
}

/// Where the first character that is in `set` is, or else where `text` ends.
#[cfg_attr(not(feature = "embed"), inline(always))]
pub fn until(text: &str, set: &str) -> usize {
    first_marked(text, |bytes| members(bytes, set))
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
    set.bytes().map(|member| text.bytes().filter(|&byte| byte == member).count()).sum()
}

/// As `str::split` does, but faster for long parts.
pub fn split(text: &str, separator: u8) -> impl Iterator<Item = &str> {
    let separator = i8x16::splat(separator as i8);
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let (part, after) = rest?.split_at(first_marked(rest?, |bytes| bytes.cmp_eq(separator)));
        rest = after.get(1..);
        Some(part)
    })
}
