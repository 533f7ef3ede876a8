//! Quick questions about the characters of a text. A `set` is a string of ASCII characters.
//!
//! They stand in for the patterns of `str`, which are slower, and which add code to the script for
//! posts at each place where they are used.

use wide::{CmpEq, i8x16};

pub const DIGITS: &str = "0123456789";
pub const STROKES: &str = "/\\";
pub const QUOTES: &str = "\"'";
pub const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Cuts a text at a place. `text[..at]` would link in the Unicode tables that its panic needs.
pub trait Cut {
    fn cut(&self, at: usize) -> (&str, &str);

    fn before(&self, at: usize) -> &str {
        self.cut(at).0
    }

    fn after(&self, at: usize) -> &str {
        self.cut(at).1
    }
}

impl Cut for str {
    #[inline]
    fn cut(&self, at: usize) -> (&str, &str) {
        self.split_at_checked(at).unwrap_or_else(|| panic!("a text was cut outside its characters"))
    }
}

/// What a search stops at.
#[derive(Clone, Copy)]
enum Stop {
    InSet,
    NotInSet,
    InSetOrNotAscii,
}

/// Where the first byte to stop at is, or else where `text` ends.
#[cfg_attr(not(feature = "embed"), inline(always))]
fn search(text: &str, set: &str, stop: Stop) -> usize {
    let bytes = text.as_bytes();
    // The script for posts is built with no vector instructions.
    if bytes.len() >= 16 && !cfg!(feature = "embed") {
        return search_by_sixteens(bytes, set, stop);
    }
    for (at, &byte) in bytes.iter().enumerate() {
        let stops = match stop {
            Stop::InSet => is_in(byte, set),
            Stop::NotInSet => !is_in(byte, set),
            Stop::InSetOrNotAscii => is_in(byte, set) || !byte.is_ascii(),
        };
        if stops {
            return at;
        }
    }
    bytes.len()
}

/// Most of the parser's speed comes from here. The last sixteen bytes may overlap those before.
#[inline(always)]
fn search_by_sixteens(bytes: &[u8], set: &str, stop: Stop) -> usize {
    let (mut start, last_start) = (0, bytes.len() - 16);
    loop {
        let sixteen: i8x16 = bytemuck::pod_read_unaligned(&bytes[start..start + 16]);
        let mut in_set = i8x16::ZERO;
        for &member in set.as_bytes() {
            in_set |= sixteen.cmp_eq(i8x16::splat(member as i8));
        }
        // The mask has the top bit of each byte, which is set in a byte that is not ASCII.
        let stops = match stop {
            Stop::InSet => in_set,
            Stop::NotInSet => !in_set,
            Stop::InSetOrNotAscii => in_set | sixteen,
        };
        let mask = stops.move_mask();
        if mask != 0 || start == last_start {
            return start + mask.trailing_zeros().min(16) as usize;
        }
        start = last_start.min(start + 16);
    }
}

/// How many of the first characters of `text` are in `set`.
#[cfg_attr(not(feature = "embed"), inline(always))]
pub fn span(text: &str, set: &str) -> usize {
    search(text, set, Stop::NotInSet)
}

/// Where the first character that is in `set` is, or else where `text` ends.
#[cfg_attr(not(feature = "embed"), inline(always))]
pub fn until(text: &str, set: &str) -> usize {
    search(text, set, Stop::InSet)
}

/// As [`until`], but it also stops at a character that is not ASCII.
#[cfg_attr(not(feature = "embed"), inline(always))]
pub fn ascii_until(text: &str, set: &str) -> usize {
    search(text, set, Stop::InSetOrNotAscii)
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

/// The parts of `text` between the characters that are in `set`.
#[cfg_attr(not(feature = "embed"), inline(always))]
pub fn fields<'a>(text: &'a str, set: &'a str) -> Fields<'a> {
    Fields { rest: Some(text), set }
}

pub struct Fields<'a> {
    rest: Option<&'a str>,
    set: &'a str,
}

impl<'a> Iterator for Fields<'a> {
    type Item = &'a str;

    #[cfg_attr(not(feature = "embed"), inline(always))]
    fn next(&mut self) -> Option<&'a str> {
        let rest = self.rest?;
        let (field, after) = rest.cut(until(rest, self.set));
        self.rest = after.get(1..);
        Some(field)
    }
}

#[inline]
fn is_in(byte: u8, set: &str) -> bool {
    set.bytes().any(|member| member == byte)
}

pub fn begins_in(text: &str, set: &str) -> bool {
    text.bytes().next().is_some_and(|first| is_in(first, set))
}

pub fn ends_in(text: &str, set: &str) -> bool {
    text.bytes().next_back().is_some_and(|last| is_in(last, set))
}

pub fn trim_start<'a>(text: &'a str, set: &str) -> &'a str {
    text.after(span(text, set))
}

pub fn trim_end<'a>(text: &'a str, set: &str) -> &'a str {
    let end = text.bytes().rposition(|byte| !is_in(byte, set));
    text.before(end.map_or(0, |last| last + 1))
}

/// Where the short text `word` first is, or else where `text` ends.
pub fn until_word(text: &str, word: &str) -> usize {
    let bytes = text.as_bytes();
    (0..bytes.len())
        .find(|&at| bytes[at] == word.as_bytes()[0] && bytes[at..].starts_with(word.as_bytes()))
        .unwrap_or(text.len())
}

pub fn has_word(text: &str, word: &str) -> bool {
    until_word(text, word) < text.len()
}

/// The whole number that `text` is, or the largest there is.
pub fn number(text: &str) -> Option<usize> {
    let add =
        |number: usize, digit: u8| number.saturating_mul(10).saturating_add((digit - b'0').into());
    (!text.is_empty() && has_only(text, DIGITS)).then(|| text.bytes().fold(0, add))
}
