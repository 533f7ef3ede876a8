//! Makes a text plain ASCII, with one byte for each character that a person would see. Since
//! it is ASCII, it can be cut at any place.

use crate::board::scan::{Cut, ascii_until};
use crate::memory::OutOfMemory;
use crate::prelude::*;
use crate::{Error, ErrorKind, Message, Position};
use alloc::borrow::Cow;

/// Stands for a letter of any other alphabet.
pub const LETTER: &str = "\x1a";

pub fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == LETTER.as_bytes()[0]
}

/// `text` with each look-alike replaced by the ASCII that it stands for.
pub fn plain(text: &str) -> Result<Cow<'_, str>, Error> {
    if plain_len(text) == text.len() {
        return Ok(Cow::Borrowed(text));
    }
    let (mut plain, mut rest) = (with_room_for(text)?, text);
    loop {
        let (unchanged, after) = rest.cut(plain_len(rest));
        plain.push_str(unchanged);
        rest = after;
        let Some(character) = take_character(&mut rest) else { return Ok(Cow::Owned(plain)) };
        if character == '\0' {
            let error = Error::new(ErrorKind::Board, Message::new("text-not-text"));
            return Err(error.at(Some(locate(text, plain.len()).0)));
        }
        plain.push(stand_in(character));
    }
}

pub fn with_room_for(text: &str) -> Result<String, OutOfMemory> {
    let mut empty = String::new();
    empty.try_reserve(text.len()).or(Err(OutOfMemory))?;
    Ok(empty)
}

/// The position in `text` of byte `offset` of its plain copy, and the character there.
pub fn locate(text: &str, offset: usize) -> (Position, Option<char>) {
    let mut rest = text.trim_start_matches('\u{feff}');
    let (mut line, mut column) = (1, 1);
    for _ in 0..offset {
        let before = rest;
        if take_character(&mut rest).map(stand_in) == Some('\n') {
            (line, column) = (line + 1, 1);
        } else {
            // An entity takes several columns.
            before.before(before.len() - rest.len()).chars().for_each(|_| column += 1);
        }
    }
    (Position { line, column }, take_character(&mut rest))
}

fn plain_len(text: &str) -> usize {
    ascii_until(text, "&\r\x0c\0")
}

/// Takes off one character. An HTML entity is one, so is CRLF, and invisible marks are none.
fn take_character(text: &mut &str) -> Option<char> {
    let mut characters = text.chars();
    let first = characters.find(|first| !matches!(first, '\u{feff}' | '\u{200b}'))?;
    let rest = characters.as_str();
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
    let character = match text.before(end) {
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
            None => numbered(name.after(1), 10)?,
        },
    };
    (character >= ' ').then_some((character, text.after(end + 1)))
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
        '\u{c0}'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}' => LETTER.as_bytes()[0].into(),
        _ => '?',
    }
}
