//! Tells rows from words, and gathers rows into runs.

use super::is_notation;
use crate::board::read::outcome::{Parsed, check_limit};
use crate::board::read::text::{
    DIGITS, LETTER, STROKES, count, has_any, has_only, is_letter, span,
};

const MAX_LINES: usize = 2_000_000;
const ANSWER_WORDS: [&str; 5] = ["explanation", "output", "expected", "answer", "result"];
/// What may come before one of those, as in "Sample Output" and `<strong>Output`.
const WORDS_BEFORE_ANSWER: [&str; 5] = ["sample", "example", "strong", "b", "p"];

pub type Lines<'a> = &'a [&'a str];

pub fn of<'a>(lines: impl Iterator<Item = &'a str>) -> Parsed<Vec<&'a str>> {
    let lines: Vec<_> = lines.take(MAX_LINES + 1).collect();
    check_limit(lines[lines.len() - 1], lines.len(), MAX_LINES, "text-too-many-lines")?;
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

/// The comment mark or bullet that `line` begins with, which may be empty, and what follows it.
pub fn split_mark(line: &str) -> (&str, &str) {
    let text = line.trim_ascii_start();
    let len = match text.as_bytes() {
        [b'/', b'/', b'/' | b'!'] | [b'/', b'/', b'/' | b'!', b' ', ..] => 3,
        [b'/', b'/', ..] | [b'-', b'-', b' ', ..] | [b';', b';', b' ', ..] => 2,
        [b'-' | b';', b' ', ..] => 1,
        // As in a spreadsheet's `#N/A`.
        [b'#', b'A'..=b'Z', ..] => 0,
        [b'#' | b'*' | b'>' | b'%', ..] => span(text, &text[..1]),
        _ => 0,
    };
    if len == 0 || text[len - 1..].starts_with("*/") { ("", line) } else { text.split_at(len) }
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
    if let Some(numbers) = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        return has_only(numbers, "012, ") && has_any(numbers, DIGITS);
    }
    let is_quoted = text.len() > 2 && text.starts_with(['"', '\'']) && text.ends_with(&text[..1]);
    let is_drawn = match is_quoted {
        true => has_only(text, " ./\\\"',;\t") && has_any(text, " ./\\"),
        false => has_any(text, STROKES) && !has_any(text, "\"'*"),
    };
    let has_word = text.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic));
    let is_words =
        has_word || text.contains(LETTER) || has_any(text, "=:<()[]{}`") || is_date(text);
    (is_drawn || is_digits(text)) && !is_words
}

/// Whether a line of words is no more than a title: it is not code, and holds no board or answer.
pub fn is_title(line: &str) -> bool {
    !has_any(line, "[]{}<>=\"`~\\") && answer_word(line).is_none() && !words(line).any(is_notation)
}

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|character| " \t*,.;&:=>\"'`<()[]".contains(character))
}

/// The word with which a line announces an answer, such as "output".
pub fn answer_word(line: &str) -> Option<&'static str> {
    let is_among = |known: &[&'static str], word: &str| {
        known.iter().copied().find(|known| known.eq_ignore_ascii_case(word))
    };
    let mut words = line.split(|character| !is_letter(character)).filter(|word| !word.is_empty());
    let first = words.find(|word| is_among(&WORDS_BEFORE_ANSWER, word).is_none())?;
    is_among(&ANSWER_WORDS, first)
}

/// Rows and blank lines that follow each other, and all have the same comment mark or none.
pub struct Run<'a> {
    pub before: Lines<'a>,
    pub lines: Lines<'a>,
    pub after: Lines<'a>,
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
        if alike[0].is_some()
            && (run.ink().take(2).count() >= least_lines || is_blank_board(run.lines))
        {
            runs.push(run);
        }
        start = end;
    }
    runs
}

/// Whether `lines` are a square of spaces.
pub fn is_blank_board(lines: Lines) -> bool {
    let rows = trim(lines, &str::is_empty);
    rows.len() > 1 && rows.iter().all(|row| row.len() == rows.len() && has_only(row, " "))
}

impl<'a> Run<'a> {
    /// Its lines that are not blank.
    pub fn ink(&self) -> impl Iterator<Item = &'a str> {
        self.lines.iter().copied().filter(|line| !is_blank(line))
    }

    /// The nearest line above it that is not blank, if that is words.
    pub fn title(&self) -> Option<&'a str> {
        let line = self.before.iter().rfind(|line| !is_blank(split_mark(line).1))?;
        (!is_row(split_mark(line).1)).then_some(line)
    }

    pub fn indent(&self) -> usize {
        self.ink().map(|line| span(line, " \t")).min().unwrap_or(0)
    }

    /// Whether it is a small number and nothing else, as an answer is.
    pub fn is_lone_number(&self) -> bool {
        let has_spaces = self.lines.iter().any(|line| !line.is_empty() && has_only(line, " "));
        let is_small = |line: &str| line.trim_ascii().len() <= 2 && is_digits(line);
        !has_spaces && self.ink().count() == 1 && self.ink().all(is_small)
    }

    /// Whether every line has a mark. `//` is one before a space or digits, or beside a comment.
    pub fn is_comment(&self) -> bool {
        let Some(first) = self.ink().next() else { return false };
        if self.ink().any(|line| split_mark(line).0.is_empty()) {
            return false;
        }
        let has_text = self.ink().any(|line| !is_blank(split_mark(line).1));
        let is_slashes = split_mark(first).0.starts_with('/');
        !is_slashes
            || is_digits(first)
            || self.is_beside_slashes()
            || (has_text && self.has_spaced_marks())
    }

    pub fn has_spaced_marks(&self) -> bool {
        self.ink().all(|line| matches!(split_mark(line).1.as_bytes(), [] | [b' ' | b'\t', ..]))
    }

    pub fn is_beside_slashes(&self) -> bool {
        let mut neighbours = self.before.last().into_iter().chain(self.after.first());
        neighbours.any(|line| split_mark(line).0.starts_with('/'))
    }

    /// Where a line of words that touches `rows` stops being one more row, as `012 # top` and
    /// `NaN,1,2` do. To take such a line for a title would give a wrong board.
    pub fn broken_row(&self, rows: Lines) -> Option<&'a str> {
        let model = rows.iter().rfind(|row| !is_blank(row))?.trim_ascii();
        let above = self.before.last().filter(|_| !is_blank(rows[0]));
        let below = self.after.first().filter(|_| !is_blank(rows[rows.len() - 1]));
        let neighbours = above.into_iter().chain(below).map(|line| split_mark(line).1.trim_ascii());
        neighbours.filter(|line| !is_row(line)).find_map(|line| row_among_words(line, model))
    }
}

/// The words in `line`, if it also holds a row that is like `model`.
fn row_among_words<'a>(line: &'a str, model: &str) -> Option<&'a str> {
    let cells = if is_digits(model) { "012 \t,;" } else { " ./\\|" };
    let (head, rest) = line.split_at(span(line, cells));
    let words = rest.trim_end_matches(|character| cells.contains(character));
    let tail = &rest[words.len()..];
    let is_labelled =
        words.ends_with([':', '=', '>', '"', '\'', '`']) && answer_word(words).is_none();
    let holds_row = if is_digits(model) {
        let starts_with_row = model.len() > 1 && head.trim_ascii().len() == model.len();
        let is_numbered = words.starts_with(['.', ')', ':']);
        let is_one_word = !head.is_empty() && !has_any(line, " ") && line.len() == model.len();
        let ends_with_row = is_labelled && tail.trim_ascii().len() == model.len();
        ((starts_with_row || is_one_word) && !is_numbered)
            || ends_with_row
            || has_one_bad_field(line, model)
    } else {
        let starts_with_row = has_any(head, STROKES) && !words.starts_with('*');
        starts_with_row || count(tail, STROKES) > 1 || (is_labelled && !tail.is_empty())
    };
    holds_row.then_some(rest)
}

/// Whether `line` has as many fields as `model`, and all but one are cells. "Board 1" is a title.
fn has_one_bad_field(line: &str, model: &str) -> bool {
    let separators = if has_any(model, ",;\t") { ",;\t" } else { " " };
    let cells_in = |text: &str| {
        let fields = text.split(|character| separators.contains(character));
        fields.filter(|field| ["0", "1", "2"].contains(&field.trim_matches([' ', '"']))).count()
    };
    let least_cells = if separators == " " { 2 } else { 1 };
    let is_as_wide = count(line, separators) == count(model, separators);
    is_as_wide && cells_in(line) >= least_cells && cells_in(line) + 1 >= cells_in(model)
}
