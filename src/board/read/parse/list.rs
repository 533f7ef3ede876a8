//! Lists of rows, as programming languages write them. No name has a meaning: `vec![…]`,
//! `new int[]{…}` and `"…".into()` are a list or a string with something round it.

use super::super::Form;
use super::super::outcome::{Parsed, Problem, addresses};
use super::super::text::{DIGITS, has_any, has_only, span, until};
use super::rows::{Alphabet, Rows};
use super::strings::{self, Quoted, quoted};
use super::{is_drawn, table};
use crate::board::MAX_SIDE;
use crate::{Cell, Message};

pub struct List<'a> {
    /// From its opening bracket to its end, or to where it stops being a list.
    pub text: &'a str,
    pub rows: Vec<Row<'a>>,
    /// Whether its rows are in another kind of bracket, as in `[(0, 1), (1, 0)]`.
    pub has_tuples: bool,
    pub problem: Option<Box<Problem>>,
}

pub enum Row<'a> {
    String(Quoted<'a>),
    /// `['/', ' ']`, and its cells.
    Characters(&'a str, Parsed<Vec<Cell>>),
    /// What is between the brackets of `[1, 0]`.
    Numbers(&'a str),
}

impl<'a> Row<'a> {
    pub fn form(&self) -> Form {
        match self {
            Self::String(_) => Form::Strings,
            Self::Characters(..) => Form::Characters,
            Self::Numbers(_) => Form::Numbers,
        }
    }

    /// Whether it looks like a row of several cells.
    pub fn is_wide(&self) -> bool {
        match self {
            Self::String(row) => {
                row.text.len() > 1
                    && row.text != "\\\\"
                    && (is_drawn(row.text) || has_only(row.text, "012"))
            }
            Self::Characters(text, _) => has_any(text, "/\\"),
            Self::Numbers(text) => has_any(text.trim_ascii(), ", "),
        }
    }

    fn string(&self) -> Option<Quoted<'a>> {
        if let Self::String(row) = self { Some(*row) } else { None }
    }
}

impl List<'_> {
    /// `in_string` is whether a quote comes just before it.
    pub fn read(self, in_string: bool) -> Parsed {
        self.problem.map_or(Ok(()), Err)?;
        let form = self.rows[0].form();
        let mut rows = Rows::new(self.rows.len());
        let strings: Vec<_> = self.rows.iter().filter_map(Row::string).collect();
        for row in self.rows {
            match row {
                Row::String(_) => {
                    let mut found = strings::read(&strings, in_string)?;
                    found[0].place = addresses(self.text);
                    return Ok(found);
                }
                Row::Characters(text, cells) => {
                    let cells = cells?;
                    rows.reserve(text, cells.len())?;
                    rows.cells.extend(cells);
                    rows.end_row(text)?;
                }
                Row::Numbers(text) => {
                    let text = text.trim_ascii().trim_end_matches(',');
                    let separator = if has_any(text, ",") { b',' } else { b' ' };
                    table::push_fields(&mut rows, text, separator, Alphabet::Digits, false)?;
                    rows.end_row(text)?;
                }
            }
        }
        rows.finish(form, self.text, self.text)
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
    Row(Row<'a>),
    /// A name, a number, or anything else that is not a row.
    Other,
    /// A list that may be a board itself, so that the list round it is not one.
    List,
}

impl<'a> Scanner<'a> {
    fn list(&mut self, is_outer: bool) -> Option<List<'a>> {
        let start = self.rest;
        let close = closing_bracket(start);
        self.advance(usize::from(close.is_some()));
        let mut list = List { text: start, rows: Vec::new(), has_tuples: false, problem: None };
        let (mut commas, mut items) = (0, 0);
        loop {
            self.skip_spacing();
            let at = self.rest;
            if close.is_some_and(|close| self.take(close))
                || (close.is_none() && !at.starts_with(['"', '\'']))
            {
                break;
            }
            let mut refuse = |id| {
                list.problem.get_or_insert_with(|| Problem::fault(at, Message::new(id)));
            };
            // Some languages have no commas, but none has only some.
            if commas > 0 && commas < items {
                refuse("text-missing-comma");
            }
            match self.item(&start[..1], is_outer, &mut list.has_tuples) {
                Item::List => return None,
                Item::Row(row)
                    if list.rows.first().is_some_and(|first| first.form() != row.form()) =>
                {
                    refuse("text-not-a-row")
                }
                Item::Row(row) if list.rows.len() <= MAX_SIDE => list.rows.push(row),
                Item::Row(_) => {}
                Item::Other if self.rest.starts_with(['=', ':', ';']) => return None,
                Item::Other => {
                    refuse(if at.is_empty() { "text-unclosed-list" } else { "text-not-a-row" });
                    if !self.rest.starts_with([',', ']', '}', ')'])
                        || (self.rest.len() == at.len() && !at.starts_with(','))
                    {
                        break;
                    }
                }
            }
            items += 1;
            let end = self.rest;
            self.skip_spacing();
            if self.take(",") {
                commas += 1;
            } else if close.is_none() {
                self.rest = end;
                break;
            }
        }
        list.text = &start[..start.len() - self.rest.len()];
        (!list.rows.is_empty()).then_some(list)
    }

    /// Takes one item of a list that opened with `bracket`.
    fn item(&mut self, bracket: &str, is_outer: bool, has_tuples: &mut bool) -> Item<'a> {
        let name = self.name();
        let is_raw = name.starts_with(['r', 'R']) || (name == "@" && bracket != "[");
        let is_index =
            self.rest.starts_with('[') && name.ends_with(|last: char| last.is_ascii_alphanumeric());
        let item = if let Some((row, rest)) =
            quoted(self.rest, is_raw).filter(|_| name.trim_end_matches('#').len() <= 2)
        {
            self.rest = rest;
            Item::Row(Row::String(row))
        } else if closing_bracket(self.rest).is_some() && !is_index {
            if !is_outer {
                return Item::List;
            }
            *has_tuples |= name.is_empty() && !self.rest.starts_with(bracket);
            self.inner_list(bracket, name)
        } else {
            return Item::Other;
        };
        self.skip_conversions();
        item
    }

    fn inner_list(&mut self, bracket: &str, name: &str) -> Item<'a> {
        let (start, inside) = (self.rest, &self.rest[1..]);
        let (numbers, after) = inside.split_at(span(inside, "0123456789,. \n\t-+e"));
        if has_any(numbers, DIGITS)
            && closing_bracket(start).is_some_and(|close| after.starts_with(close))
        {
            self.rest = &after[1..];
            return Item::Row(Row::Numbers(numbers));
        }
        let Some(inner) = self.list(false) else {
            let has_lists = self.rest.len() < inside.len() && closing_bracket(self.rest).is_some();
            return if has_lists { Item::List } else { Item::Other };
        };
        // In `f(["/", " "])` and `args{[]string{"/", " "}}` the inner list is the board.
        let is_only_argument = !name.is_empty()
            && !start.starts_with('(')
            && self.rest.starts_with(['}', ']', ')'])
            && bracket == "{";
        let is_row = (start.starts_with('(') || start.starts_with(bracket)) && !is_only_argument;
        match inner.rows[..] {
            [Row::String(row)]
                if is_row
                    && inner.problem.is_none()
                    && (start.starts_with('(') || inner.rows[0].is_wide()) =>
            {
                Item::Row(Row::String(row))
            }
            _ if !is_row || inner.rows.iter().any(Row::is_wide) => Item::List,
            _ => {
                let text = inner.text;
                let column = inner.read(false).and_then(|found| match found[0].board.cols() {
                    1 => Ok(found[0].board.cells().to_vec()),
                    _ => Err(Problem::fault(text, Message::new("text-not-a-row"))),
                });
                Item::Row(Row::Characters(text, column))
            }
        }
    }

    /// Takes what comes before a string or a bracket, such as `r#`, `String::from` or `new int[]`.
    fn name(&mut self) -> &'a str {
        let start = self.rest;
        loop {
            self.advance(
                self.rest
                    .bytes()
                    .take_while(|byte| byte.is_ascii_alphanumeric() || b"_!<>@&.# ".contains(byte))
                    .count(),
            );
            if !self.take("::") && !self.take("[]") {
                return &start[..addresses(self.rest).start - addresses(start).start];
            }
        }
    }

    /// Takes what comes after a string, such as `#` or `.to_string()`.
    fn skip_conversions(&mut self) {
        self.advance(span(self.rest, "#s"));
        while let Some(call) = self.rest.strip_prefix('.') {
            let after_name =
                call.trim_start_matches(|it: char| it.is_ascii_alphabetic() || it == '_');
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
                    self.advance(1 + span(&self.rest[1..], " \t"));
                    let _ = self.take(self.mark) && !self.mark.is_empty()
                        || self.take("* ")
                        || self.take("> ");
                    continue;
                }
                [b'/', b'/', ..] | [b'#', ..] => until(self.rest, "\n"),
                [b'/', b'*', ..] => self.rest.find("*/").map_or(self.rest.len(), |end| end + 2),
                [b'<', b'b', b'r', b'>' | b'/' | b' ', ..] => {
                    self.rest.len().min(until(self.rest, ">") + 1)
                }
                [b'\\', b'\n', ..] => 1,
                _ => return,
            };
            self.advance(len);
        }
    }

    fn advance(&mut self, len: usize) {
        self.rest = &self.rest[len..];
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
