//! Quick questions about the characters of a text. A `set` is a string of ASCII characters.
//!
//! They stand in for the patterns of `str`, which are slower, and which add code to the script for
//! posts at each place where they are used.

use wide::{CmpEq, i8x16};

pub const DIGITS: &str = "0123456789";
pub const STROKES: &str = "/\\";
pub const QUOTES: &str = "\"'";
pub const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// How many of the first characters of `text` are ASCII, and are not in `set`.
#[cfg_attr(not(feature = "embed"), inline(always))]
pub fn ascii_until(text: &str, set: &str) -> usize {
    // A byte that is not ASCII has its top bit set already.
    first_marked(text, |bytes| bytes | members(bytes, set))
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
    text.bytes().filter(|&byte| is_in(byte, set)).count()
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

/// The parts of `text` between the characters that are in `set`.
pub fn fields<'a>(text: &'a str, set: &'a str) -> impl Iterator<Item = &'a str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let (field, after) =
            rest?.split_at(rest?.bytes().take_while(|&byte| !is_in(byte, set)).count());
        rest = after.get(1..);
        Some(field)
    })
}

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
    &text[text.bytes().take_while(|&byte| is_in(byte, set)).count()..]
}

pub fn trim_end<'a>(text: &'a str, set: &str) -> &'a str {
    &text[..text.len() - text.bytes().rev().take_while(|&byte| is_in(byte, set)).count()]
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
