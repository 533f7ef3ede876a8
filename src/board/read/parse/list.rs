//! Lists of rows, as programming languages write them. No name has a meaning: `vec![…]`,
//! `new int[]{…}` and `"…".into()` are a list or a string with something round it.

use super::rows::{Alphabet, Rows};
use super::strings::{self, Quoted, quoted};
use super::table::push_row;
use crate::board::MAX_SIDE;
use crate::board::read::Form;
use crate::board::read::outcome::{Parsed, Problem, addresses, fault};
use crate::board::read::text::is_letter;
use crate::board::scan::{
    ALPHABET, Cut, DIGITS, QUOTES, begins_in, ends_in, has_any, has_only, span, trim_end, until,
    until_word,
};
use crate::prelude::*;

pub struct List<'a> {
    /// From its opening bracket to its end, or to where it stops being a list.
    pub text: &'a str,
    pub form: Form,
    /// Strings, or lists of characters, or what is between the brackets of `[1, 0]`.
    pub rows: Vec<Quoted<'a>>,
    /// Whether its rows are in another kind of bracket, as in `[(0, 1), (1, 0)]`.
    pub has_tuples: bool,
    pub problem: Option<Box<Problem>>,
    mark: &'a str,
}

impl List<'_> {
    /// How many rows look as if they have several cells.
    pub fn wide_rows(&self) -> usize {
        let is_wide = |text: &str| match self.form {
            Form::Numbers => has_any(text.trim_ascii(), ", "),
            Form::Characters => has_any(text, "/\\"),
            _ => {
                text.len() > 1
                    && text != "\\\\"
                    && (span(text, " ./\\") > 1 || has_only(text, "012"))
            }
        };
        self.rows.iter().filter(|row| is_wide(row.text)).count()
    }

    /// Notes what is wrong, unless something earlier is.
    pub fn refuse(&mut self, at: &str, message_id: &'static str) {
        self.problem.get_or_insert_with(|| fault(at, message_id));
    }

    /// `in_string` is whether a quote comes just before it.
    pub fn read(self, in_string: bool) -> Parsed {
        if let Some(problem) = self.problem {
            return Err(problem);
        }
        if self.form == Form::Strings {
            let mut found = strings::read(&self.rows, in_string)?;
            found[0].place = addresses(self.text);
            return Ok(found);
        }
        let mut rows = Rows::new(self.rows.len());
        for Quoted { text, .. } in self.rows {
            if self.form == Form::Numbers {
                let separator = if has_any(text, ",") { "," } else { " " };
                push_row(&mut rows, text, separator, Alphabet::Digits)?;
                continue;
            }
            // By itself, a list of characters is a column.
            let not_a_row = || fault(text, "text-not-a-row");
            let column =
                scan(text, self.mark).0.ok_or_else(not_a_row)?.read(false)?.remove(0).board;
            if column.cols() > 1 {
                return Err(not_a_row());
            }
            rows.extend(text, column.cells().iter().copied())?;
            rows.end_row(text)?;
        }
        rows.finish(self.form, self.text, self.text)
    }
}

/// The list of rows that `text` begins with, if it does, and how many bytes were looked at. With no
/// bracket it is strings with commas between them. In a comment, each line begins with `mark`.
pub fn scan<'a>(text: &'a str, mark: &'a str) -> (Option<List<'a>>, usize) {
    let mut scanner = Scanner { rest: text, mark };
    let list = scanner.list(true);
    (list, text.len() - scanner.rest.len())
}

struct Scanner<'a> {
    rest: &'a str,
    mark: &'a str,
}

/// What stands between two commas.
enum Item<'a> {
    Row(Form, Quoted<'a>),
    /// A name or a number, after which the list goes on.
    Word,
    /// Something that no list has, such as `+`.
    Stray,
    /// A statement, or a list that may be a board itself. The list round it is not a board.
    Code,
}

impl<'a> Scanner<'a> {
    fn list(&mut self, is_outer: bool) -> Option<List<'a>> {
        let start = self.rest;
        let close = closing_bracket(start);
        self.advance(usize::from(close.is_some()));
        let (form, rows, mark) = (Form::Strings, Vec::new(), self.mark);
        let mut list = List { text: start, form, rows, has_tuples: false, problem: None, mark };
        let mut commas = 0;
        self.skip_spacing();
        for items in 0.. {
            let at = self.rest;
            let is_closed = close.map_or(!begins_in(at, QUOTES), |close| self.take(close));
            if is_closed {
                break;
            }
            // Some languages have no commas, but none has only some.
            if commas > 0 && commas < items {
                list.refuse(at, "text-missing-comma");
            }
            list.has_tuples |= closing_bracket(at).is_some_and(|inner| Some(inner) != close);
            match self.item(close, is_outer) {
                Item::Row(..) if list.rows.len() > MAX_SIDE => {}
                Item::Row(form, row) if list.rows.is_empty() || form == list.form => {
                    list.form = form;
                    list.rows.push(row);
                }
                Item::Row(..) | Item::Word => list.refuse(at, "text-not-a-row"),
                Item::Stray => {
                    let id = if at.is_empty() { "text-unclosed-list" } else { "text-not-a-row" };
                    list.refuse(at, id);
                    break;
                }
                Item::Code => return None,
            }
            let item_end = self.rest;
            self.skip_spacing();
            if self.take(",") {
                commas += 1;
                self.skip_spacing();
            } else if close.is_none() {
                self.rest = item_end;
                break;
            }
        }
        list.text = self.taken_since(start);
        (!list.rows.is_empty()).then_some(list)
    }

    /// Takes one item of a list that ends with `close`.
    fn item(&mut self, close: Option<&str>, is_outer: bool) -> Item<'a> {
        let name = self.name();
        // In C# `@"` begins a raw string, and in Objective-C's `@[…]` an ordinary one.
        let is_raw = begins_in(name, "rR") || (name == "@" && close != Some("]"));
        let is_prefix = trim_end(name, "#").len() <= 2;
        if is_prefix && let Some((string, rest)) = quoted(self.rest, is_raw) {
            self.rest = rest;
            self.skip_conversions();
            return Item::Row(Form::Strings, string);
        }
        let is_index = self.rest.starts_with('[') && ends_in(name, ALPHABET);
        match self.rest.bytes().next() {
            Some(b'[' | b'{' | b'(') if !is_index && is_outer => self.inner_list(close, name),
            Some(b'[' | b'{' | b'(') if !is_index => Item::Code,
            Some(b'=' | b':' | b';') => Item::Code,
            Some(b',') => Item::Word,
            Some(b']' | b'}' | b')') if !name.is_empty() => Item::Word,
            _ => Item::Stray,
        }
    }

    fn inner_list(&mut self, outer_close: Option<&str>, name: &str) -> Item<'a> {
        let (close, inside) = (closing_bracket(self.rest), self.rest.after(1));
        let (numbers, after) = inside.cut(span(inside, "0123456789,. \n\t-+e"));
        if has_any(numbers, DIGITS) && after.get(..1) == close {
            self.rest = after.after(1);
            return Item::Row(Form::Numbers, Quoted::raw(numbers));
        }
        let Some(inner) = self.list(false) else {
            return if closing_bracket(self.rest).is_some() { Item::Code } else { Item::Stray };
        };
        self.skip_conversions();
        // In `f(["/", " "])` and in Go's `args{[]string{"/", " "}}`, the inner list is the board.
        let is_field = name.starts_with("[]") && self.rest.starts_with('}');
        let is_call = close == Some(")");
        if is_field || !(is_call || close == outer_close) {
            return Item::Code;
        }
        let has_wide_row = inner.wide_rows() > 0;
        let is_sound = inner.form == Form::Strings && inner.problem.is_none();
        match inner.rows[..] {
            // `String::from("/")` and `{"/\\"}` are one row each.
            [string] if is_sound && (is_call || has_wide_row) => Item::Row(Form::Strings, string),
            _ if has_wide_row => Item::Code,
            _ => Item::Row(Form::Characters, Quoted::raw(inner.text)),
        }
    }

    /// Takes what comes before a string or a bracket, such as `r#`, `String::from` or `new int[]`.
    fn name(&mut self) -> &'a str {
        let start = self.rest;
        loop {
            let is_in_name =
                |byte: &u8| byte.is_ascii_alphanumeric() || b"_!<>@&.# ".contains(byte);
            self.advance(self.rest.bytes().take_while(is_in_name).count());
            if !self.take("::") && !self.take("[]") {
                return self.taken_since(start);
            }
        }
    }

    /// Takes what comes after a string, such as `#` or `.to_string()`.
    fn skip_conversions(&mut self) {
        self.advance(span(self.rest, "#s"));
        while let Some(call) = self.rest.strip_prefix('.') {
            let after_name = call
                .after(call.bytes().take_while(|&byte| is_letter(byte) || byte == b'_').count());
            let Some(rest) = after_name.strip_prefix("()") else { return };
            self.rest = rest;
        }
    }

    /// Takes white space, comments, and the marks at the start of lines.
    fn skip_spacing(&mut self) {
        loop {
            self.advance(span(self.rest, " \t"));
            let len = match self.rest.as_bytes() {
                [b'\n', ..] => {
                    self.advance(1 + span(self.rest.after(1), " \t"));
                    let mut marks =
                        [self.mark, "* ", "> "].into_iter().filter(|mark| !mark.is_empty());
                    marks.find(|mark| self.rest.starts_with(mark)).map_or(0, str::len)
                }
                [b'/', b'/', ..] | [b'#', ..] => until(self.rest, "\n"),
                [b'/', b'*', ..] => self.rest.len().min(until_word(self.rest, "*/") + 2),
                [b'<', b'b', b'r', b'>' | b'/' | b' ', ..] => {
                    self.rest.len().min(until(self.rest, ">") + 1)
                }
                [b'\\', b'\n', ..] => 1,
                _ => return,
            };
            self.advance(len);
        }
    }

    fn taken_since(&self, start: &'a str) -> &'a str {
        start.before(start.len() - self.rest.len())
    }

    fn advance(&mut self, len: usize) {
        self.rest = self.rest.after(len);
    }

    fn take(&mut self, start: &str) -> bool {
        self.rest.strip_prefix(start).map(|rest| self.rest = rest).is_some()
    }
}

fn closing_bracket(text: &str) -> Option<&'static str> {
    match text.as_bytes().first()? {
        b'[' => Some("]"),
        b'{' => Some("}"),
        b'(' => Some(")"),
        _ => None,
    }
}
