//! Tells rows from words, and gathers rows into runs.

use super::{is_notation, size};
use crate::board::read::outcome::{Parsed, check_limit};
use crate::board::read::text::LETTER;
use crate::board::scan::{
    Cut, DIGITS, QUOTES, STROKES, begins_in, count, ends_in, fields, has_any, has_only, span,
    trim_end, until,
};
use crate::prelude::*;

const MAX_LINES: usize = 2_000_000;
/// How many lines above its rows a title may be.
pub const MAX_GAP: usize = 8;
const ANSWER_WORDS: [&str; 5] = ["explanation", "output", "expected", "answer", "result"];
/// What else a label may have, as in "Output for the Sample Input" and `<strong>Output`.
const OTHER_LABEL_WORDS: [&str; 9] =
    ["sample", "example", "for", "the", "input", "strong", "b", "p", "h"];

pub type Lines<'a> = &'a [&'a str];

/// The lines of `text`.
pub fn of(text: &str) -> Parsed<Vec<&str>> {
    let mut lines = Vec::new();
    for line in fields(text.strip_suffix("\n").unwrap_or(text), "\n") {
        lines.push(line);
        check_limit(line, lines.len(), MAX_LINES, "text-too-many-lines")?;
    }
    Ok(lines)
}

/// Whether it is spaces, a spreadsheet's empty row, or a table's rule.
pub fn is_blank(line: &str) -> bool {
    if matches!(line.as_bytes(), [b'0'..=b'9' | b'/' | b'\\', ..]) {
        return false;
    }
    let is_rule = || has_only(line, " \t-+|:") && has_any(line, "-") && has_any(line, "+|");
    has_only(line, " \t,;") || is_rule()
}

pub fn is_digits(line: &str) -> bool {
    has_any(line, DIGITS) && !has_any(line, "\\")
}

pub fn is_date(word: &str) -> bool {
    matches!(word.as_bytes(), [_, _, _, _, b'-', _, _, b'-', _, _])
}

/// `lines` without those at each end that are spacing.
pub fn trim<'a>(lines: Lines<'a>, is_spacing: &dyn Fn(&str) -> bool) -> Lines<'a> {
    let end = lines.iter().rposition(|line| !is_spacing(line)).map_or(0, |last| last + 1);
    &lines[lines[..end].iter().take_while(|line| is_spacing(line)).count()..end]
}

/// The lines above the last, if that is a number that stands apart from them, as an answer does.
pub fn above_answer<'a>(lines: Lines<'a>) -> Option<Lines<'a>> {
    let (answer, above) = trim(lines, &is_blank).split_last()?;
    let last_row = above.last()?;
    let is_unlike_row = last_row.is_empty() || (last_row.len() > 1 && !has_any(answer, "012"));
    let is_after_case = size(above[0]).is_some() && answer.len() == 1 && is_unlike_row;
    let is_apart = has_any(last_row, STROKES) || is_after_case;
    (is_apart && has_only(answer, DIGITS)).then_some(above)
}

/// The comment mark or bullet that `line` begins with, which may be empty, and what follows it.
pub fn split_mark(line: &str) -> (&str, &str) {
    let text = line.trim_ascii_start();
    let len = match text.as_bytes() {
        [b'/', b'/', b'/' | b'!'] | [b'/', b'/', b'/' | b'!', b' ', ..] => 3,
        [b'/', b'/', ..] | [b'-', b'-', b' ', ..] | [b';', b';', b' ', ..] => 2,
        [b'-' | b';', b' ', ..] => 1,
        // As in a spreadsheet's `#N/A`.
        [b'#', b'A'..=b'Z', ..] => 0,
        [b'#' | b'*' | b'>' | b'%', ..] => span(text, text.before(1)),
        _ => 0,
    };
    if len == 0 || text.after(len - 1).starts_with("*/") { ("", line) } else { text.cut(len) }
}

/// Whether `text` is blank, or a row that may have a typing mistake. Otherwise it is words.
pub fn is_row(text: &str) -> bool {
    let text = text.trim_ascii();
    if has_only(text, "012/\\. ,|") || is_blank(text) {
        return true;
    }
    if has_only(text, "012-") {
        return has_any(text, DIGITS) && !is_date(text);
    }
    if let Some(cells) = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        let is_numbers = has_only(cells, "012, ") && has_any(cells, DIGITS);
        return is_numbers || (has_any(cells, ",") && fields(cells, ",").all(is_quoted_cell));
    }
    let is_quoted = text.len() > 2 && begins_in(text, QUOTES) && text.ends_with(text.before(1));
    let is_drawn = match is_quoted {
        true => has_only(text, " ./\\\"',;\t") && has_any(text, " ./\\"),
        false => has_any(text, STROKES) && !has_any(text, "\"'*"),
    };
    let has_letters =
        text.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic));
    let is_words =
        has_letters || has_any(text, LETTER) || has_any(text, "=:<()[]{}`") || is_date(text);
    (is_drawn || is_digits(text)) && !is_words
}

fn is_quoted_cell(field: &str) -> bool {
    let [b'"' | b'\'', cell @ .., _] = field.trim_ascii().as_bytes() else { return false };
    matches!(cell, b" " | b"/" | b"\\" | b"\\\\")
}

/// Whether a line of words is no more than a title: it is not code, and holds no board or answer.
pub fn is_title(line: &str) -> bool {
    !has_any(line, "[]{}<>=\"`~\\") && answer_word(line).is_none() && !words(line).any(is_notation)
}

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    fields(line, " \t*,.;&:=>\"'`<()[]")
}

/// The word with which a line announces an answer, as in "Sample Output 1" or "Output: 5".
/// "Output board" and "Explanation of the diamond" are titles.
pub fn answer_word(line: &str) -> Option<&'static str> {
    let among = |known: &[&'static str], word: &str| {
        known.iter().copied().find(|known| known.eq_ignore_ascii_case(word))
    };
    let label = line.before(until(line, ":="));
    let mut answer = None;
    for word in fields(label, " \t*#/<>\"'.,-0123456789").filter(|word| !word.is_empty()) {
        answer = answer.or(among(&ANSWER_WORDS, word));
        among(&ANSWER_WORDS, word).or(among(&OTHER_LABEL_WORDS, word))?;
    }
    answer
}

/// Rows and blank lines that follow each other, and all have the same comment mark or none.
pub struct Run<'a> {
    pub before: Lines<'a>,
    pub lines: Lines<'a>,
    pub after: Lines<'a>,
}

/// What every line of a run begins with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marks {
    None,
    Comment,
    CommentOrStrokes,
}

/// The runs that hold more than spacing.
pub fn runs<'a>(all: Lines<'a>) -> Vec<Run<'a>> {
    // `//` may be two strokes, so it does not end a run.
    let mark_of_row = |line| {
        let (mark, text) = split_mark(line);
        is_row(text).then(|| mark.chars().next().filter(|&mark| mark != '/'))
    };
    let marks: Vec<_> = all.iter().copied().map(mark_of_row).collect();
    let (mut runs, mut start) = (Vec::new(), 0);
    for alike in marks.chunk_by(|one, next| one == next) {
        let end = start + alike.len();
        let run = Run { before: &all[..start], lines: &all[start..end], after: &all[end..] };
        // One flat list has no rows.
        let least_lines = 1 + usize::from(run.ink().any(|line| line.ends_with(']')));
        if alike[0].is_some() && (run.ink().take(2).count() >= least_lines || run.is_blank_board())
        {
            runs.push(run);
        }
        start = end;
    }
    runs
}

impl<'a> Run<'a> {
    /// Its lines that are not blank.
    pub fn ink(&self) -> impl Iterator<Item = &'a str> {
        self.lines.iter().copied().filter(|line| !is_blank(line))
    }

    /// The nearest line above it that is not blank, if that is words.
    pub fn title(&self) -> Option<&'a str> {
        let line =
            self.before.iter().rev().take(MAX_GAP).find(|line| !is_blank(split_mark(line).1))?;
        (!is_row(split_mark(line).1)).then_some(line)
    }

    /// Whether it is only spaces: a square of them, or a rectangle under a title like "Blank:".
    /// One line is enough under a title like "Case 1".
    pub fn is_blank_board(&self) -> bool {
        let rows = trim(self.lines, &str::is_empty);
        let Some(first) = rows.first() else { return false };
        let title = self.before.last().filter(|line| is_title(line)).unwrap_or(&"");
        let has_shape = rows.len() > 1 && (first.len() == rows.len() || title.ends_with(':'));
        let is_announced = has_shape || ends_in(trim_end(title, ":"), DIGITS);
        is_announced && rows.iter().all(|row| row == first) && has_only(first, " ")
    }

    /// Whether it is a small number and nothing else, as an answer is.
    pub fn is_lone_number(&self) -> bool {
        let has_spaces = self.lines.iter().any(|line| !line.is_empty() && has_only(line, " "));
        let is_small = |line: &str| line.trim_ascii().len() <= 2 && is_digits(line);
        !has_spaces && self.ink().count() == 1 && self.ink().all(is_small)
    }

    /// Whether it is in a comment, or is indented under other lines.
    pub fn is_in_code(&self) -> bool {
        let indent = |line: &str| if line.starts_with('\t') { 4 } else { span(line, " \t") };
        let is_indented = || self.ink().map(indent).min() >= Some(4);
        self.marks() != Marks::None || (self.title().is_some() && is_indented())
    }

    /// `//` is a mark before a space or digits, or beside a comment.
    pub fn marks(&self) -> Marks {
        let is_marked = self.ink().all(|line| !split_mark(line).0.is_empty());
        let Some(first) = self.ink().next().filter(|_| is_marked) else { return Marks::None };
        let texts = || self.ink().map(|line| split_mark(line).1);
        let has_slashes = |line: &&str| split_mark(line).0.starts_with('/');
        let is_spaced = texts().all(|text| text.is_empty() || begins_in(text, " \t"));
        let is_beside = self.before.last().is_some_and(has_slashes)
            || self.after.first().is_some_and(has_slashes);
        if !has_slashes(&first) || (is_spaced && is_beside) {
            Marks::Comment
        } else if is_beside || is_digits(first) || (is_spaced && !texts().all(is_blank)) {
            Marks::CommentOrStrokes
        } else {
            Marks::None
        }
    }

    /// Where a line of words that touches `rows` stops being one more row, as `012 # top` and
    /// `NaN,1,2` do. To take such a line for a title would give a wrong board.
    pub fn broken_row(&self, rows: Lines) -> Option<&'a str> {
        let model = rows.iter().rfind(|row| !is_blank(row))?.trim_ascii();
        let above = self.before.last().filter(|_| !is_blank(rows[0]));
        let below = self.after.first().filter(|_| !is_blank(rows[rows.len() - 1]));
        let broken = |neighbour: Option<&&'a str>| {
            let line = split_mark(neighbour?).1.trim_ascii();
            if is_row(line) { None } else { row_among_words(line, model) }
        };
        broken(above).or(broken(below))
    }
}

/// The words in `line`, if it also holds a row that is like `model`.
fn row_among_words<'a>(line: &'a str, model: &str) -> Option<&'a str> {
    let cells = if is_digits(model) { "012 \t,;" } else { " ./\\|" };
    let (head, rest) = line.cut(span(line, cells));
    let words = trim_end(rest, cells);
    let tail = rest.after(words.len());
    let is_labelled = ends_in(words, ":=>\"'`") && answer_word(words).is_none();
    let holds_row = if is_digits(model) {
        let starts_with_row = model.len() > 1 && head.trim_ascii().len() == model.len();
        let is_numbered = begins_in(words, ".):");
        // Titles such as "2nd", "2x2" and "13 strokes" begin in the same way.
        let runs_into_words = ends_in(head, "012") && !begins_in(words, "3456789x-snrt");
        let ends_with_row = is_labelled && tail.trim_ascii().len() == model.len();
        ((starts_with_row || runs_into_words) && !is_numbered)
            || ends_with_row
            || has_one_bad_field(line, model)
    } else {
        let starts_with_row = has_any(head, STROKES) && !words.starts_with('*');
        starts_with_row || count(tail, STROKES) > 1 || (is_labelled && !has_only(tail, " |"))
    };
    holds_row.then_some(rest)
}

/// Whether `line` has as many fields as `model`, and all but one are cells. "Board 1" is a title.
fn has_one_bad_field(line: &str, model: &str) -> bool {
    let (separators, least_cells) = if has_any(model, ",;\t") { (",;\t", 1) } else { (" ", 2) };
    let is_cell = |field: &&str| count(field, "012") == 1 && has_only(field, "012 \"");
    let cells_in = |text| fields(text, separators).filter(is_cell).count();
    let is_as_wide = count(line, separators) == count(model, separators);
    is_as_wide && cells_in(line) >= least_cells && cells_in(line) + 1 >= cells_in(model)
}
