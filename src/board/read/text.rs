//! Turns text into plain bytes, and places in those bytes back into lines and columns.

use super::bytes::*;
use super::grid::Trouble;
use crate::{Error, Position, memory};

/// Each is the character that it stands for, and then its name.
const ENTITIES: &[u8] =
    b"\"quot;\"ldquo;\"rdquo;'apos;'lsquo;'rsquo; nbsp;/sol;\\bsol;`grave;<lt;>gt;&amp";

/// A byte for each character, with look-alikes replaced by the ASCII that they stand for.
pub fn plain(mut text: &str) -> Result<Vec<u8>, Error> {
    let mut plain = memory::with_capacity(text.len())?;
    while let Some(character) = next(&mut text) {
        plain.push(match character {
            '\x0c' => b'\n',
            '\0'..='\x7f' => character as u8,
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => b' ',
            '╱' | '／' => b'/',
            '╲' | '＼' => b'\\',
            '“' | '”' | '„' | '″' => b'"',
            '‘' | '’' | '‚' | '′' => b'\'',
            '–' | '‐' | '‑' | '−' | '─' => b'-',
            '│' => b'|',
            '┌'..='╋' => b'+',
            '，' => b',',
            '：' => b':',
            '×' => b'x',
            '\u{fffd}' => NOT_TEXT,
            '\u{c0}'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}' => LETTER,
            _ => b'?',
        });
    }
    Ok(plain)
}

/// Takes off the next character that a reader would see: entities are decoded, every line ends in
/// `\n`, and invisible marks and the `.0` of a whole number are dropped.
fn next(text: &mut &str) -> Option<char> {
    let mut characters = text.chars();
    let first = characters.find(|first| !matches!(first, '\u{feff}' | '\u{200b}'))?;
    let rest = characters.as_str().as_bytes();
    let (character, more) = match (first, rest) {
        ('\r', _) => ('\n', usize::from(rest.starts_with(b"\n"))),
        ('&', _) => entity(&rest[..rest.len().min(9)]).unwrap_or(('&', 0)),
        ('0'..='9', [b'.', fraction @ ..]) => match fraction.split_at(span(fraction, b"0")) {
            (zeros, [b'e' | b'E', b'+', b'0', b'0', ..]) => (first, zeros.len() + 5),
            (_, [b'1'..=b'9', ..] | [b' ', b'A'..=0xff, ..]) => (first, 0),
            (zeros, _) => (first, zeros.len() + 1),
        },
        ('0'..='9', [b'e' | b'E', b'+', b'0', b'0', ..]) => (first, 4),
        _ => (first, 0),
    };
    *text = characters.as_str().get(more..)?;
    Some(character)
}

/// The entity whose name and semicolon `rest` begins with, and their length.
fn entity(rest: &[u8]) -> Option<(char, usize)> {
    let name = rest.get(..=until(rest, b";"))?.split_last()?.1;
    let number = |digits: &[u8], radix| {
        let add = |code, &digit| Some(code * radix + char::from(digit).to_digit(radix)?);
        digits.iter().try_fold(0, add).filter(|&code| code >= 32)
    };
    let code = match name {
        [b'#', b'x' | b'X', digits @ ..] => number(digits, 16)?,
        [b'#', digits @ ..] => number(digits, 10)?,
        _ => ENTITIES.split(|&byte| byte == b';').find(|known| &known[1..] == name)?[0].into(),
    };
    Some((char::from_u32(code)?, name.len() + 1))
}

/// The error for a fault, in the lines, columns and characters of the text as it was given.
pub fn locate(fault: Trouble, plain: &[u8], mut text: &str) -> Error {
    let (mut line, mut start) = (1, text.trim_start_matches('\u{feff}'));
    for _ in 0..offset(plain, fault.at) {
        if next(&mut text) == Some('\n') {
            (line, start) = (line + 1, text);
        }
    }
    let column = 1 + start.strip_suffix(text).map_or(0, |before| before.chars().count());
    let found = match next(&mut text).unwrap_or('\n') {
        '\n' => "the end of the line".into(),
        '\u{fffd}' => "bytes that are not text (save the board as UTF-8)".into(),
        control @ ('\0'..' ' | '\x7f'..'\u{a0}') => format!("U+{:04X}", u32::from(control)),
        character => format!("'{character}'"),
    };
    let Error { kind, mut message, .. } = fault.error;
    if message.starts_with("expected") {
        message = format!("found {found}, {message}");
    }
    Error { position: Some(Position { line, column }), ..super::grid::error(kind, &message) }
}
