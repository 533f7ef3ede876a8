//! Finds boards written as code: a list of strings, or a list of lists of characters or numbers.
//! What surrounds such a list is passed over, but everything in it must be a row.

use super::grid::{Grid, Shelf};
use super::list::{Item, List};
use super::text::{Fault, Span};
use super::tokens::{Escapes, Token, Tokens};
use super::{Form, Reading};
use crate::Cell;

const MAX_NESTING: usize = 32;

/// Shelves the boards in `text`. If there are none, gives what was wrong with the likeliest list.
pub(super) fn read(text: Span, shelf: &mut Shelf) -> Result<Option<Fault>, Fault> {
    let scan = |escapes| {
        let mut scan = Scan { shelf: shelf.spare(), near_miss: None, lone_backslash: false };
        (scan.run(text, escapes), scan)
    };
    let (mut result, mut found) = scan(Escapes::Doubled);
    if found.lone_backslash {
        let escaped = std::mem::take(&mut found.shelf.readings);
        (result, found) = scan(Escapes::None);
        let mut raw = found.shelf.readings.iter();
        if result.is_ok() && !escaped.iter().all(|reading| raw.any(|same| same == reading)) {
            let message =
                "one list has a lone backslash, so \\\\ in another could be one stroke or two";
            return Err(Fault::new(text.trim().at, message));
        }
        if let (Ok(()), (Ok(()), json)) = (&result, scan(Escapes::Json)) {
            refuse_if_json_is_as_likely(
                text.trim().at,
                &found.shelf.readings,
                &json.shelf.readings,
            )?;
        }
    }
    result?;
    found.shelf.readings.into_iter().try_for_each(|reading| shelf.put(text.at, reading))?;
    Ok(found.near_miss)
}

fn refuse_if_json_is_as_likely(at: usize, raw: &[Reading], json: &[Reading]) -> Result<(), Fault> {
    let ([raw, ..], [json, ..]) = (raw, json) else { return Ok(()) };
    let (rows, wide, narrow) = (raw.board.rows(), raw.board.cols(), json.board.cols());
    if rows == 1 || rows == wide {
        return Ok(());
    }
    let message = format!(
        "\\/ could be two strokes ({rows}×{wide}) or JSON's escape for one / ({rows}×{narrow}); \
         write \\\\/ for two, or / for one"
    );
    Err(Fault::new(at, message))
}

struct Scan {
    shelf: Shelf,
    near_miss: Option<Fault>,
    /// Whether a row has a backslash that escapes nothing.
    lone_backslash: bool,
}

impl Scan {
    fn run(&mut self, text: Span, escapes: Escapes) -> Result<(), Fault> {
        let mut tokens = Tokens::new(text, escapes);
        let mut open = Vec::new();
        // Rows may have been copied from between their brackets.
        let bare = matches!(text.trim().bytes, [b'"' | b'\'', b' ' | b'/' | b'\\' | b'.', ..]);
        if bare {
            open.push(List::new(text.at, b'[', false));
        }
        let mut after_board = false;
        while let Some((at, token)) =
            tokens.next(!open.is_empty(), open.last().is_some_and(|list| !list.commented))
        {
            let boards = self.shelf.readings.len();
            match (token, open.last_mut()) {
                (Token::Operator, _) if after_board => {
                    return Err(Fault::unexpected(at, "the rows written out"));
                }
                (Token::Open(bracket), _) => {
                    if open.len() == MAX_NESTING {
                        return Err(Fault::new(
                            at,
                            format!("brackets nest past the limit of {MAX_NESTING}"),
                        ));
                    }
                    open.push(List::new(at, bracket, tokens.commented));
                }
                (Token::Close, _) => self.close(&mut open)?,
                (_, None) => {}
                (Token::Comma, Some(list)) => list.comma(at),
                (Token::Naming, Some(list)) => list.named = true,
                (Token::Operator, Some(list)) => {
                    list.spoil(Fault::unexpected(at, "the rows written out"))
                }
                (Token::Other, Some(list)) => list.pass_over(at),
                (Token::Number(digits), Some(list)) => {
                    list.add(at, Item::Number, number(at, digits))
                }
                (Token::Quoted(inside, escapes, closed), Some(list)) => {
                    let cells = self.unquote(inside, escapes, closed);
                    list.add(at, Item::String, cells);
                }
            }
            after_board = self.shelf.readings.len() > boards;
        }
        if bare && open.len() == 1 {
            self.close(&mut open)?;
        }
        match open
            .iter()
            .find(|list| list.item.is_some_and(|item| item != Item::Number) && !list.holds_board)
        {
            Some(list) => {
                Err(list.fault.clone().unwrap_or(Fault::new(list.at, "this list is never closed")))
            }
            None => Ok(()),
        }
    }

    /// Ends the innermost list, which is a board, a row of the list around it, or neither.
    fn close(&mut self, open: &mut Vec<List>) -> Result<(), Fault> {
        let Some(mut list) = open.pop() else { return Ok(()) };
        list.end();
        let mut outer = open.last_mut();
        let is_call = list.bracket == b'(';
        let rows = list.grid.rows();
        let row_of = outer.as_mut().filter(|outer| {
            !outer.named
                && if is_call {
                    rows > 1 || list.item == Some(Item::String)
                } else {
                    outer.bracket == list.bracket
                }
        });

        let as_row = match list.item {
            // As in `String::from("/")`.
            Some(Item::String) if is_call && rows == 1 => Some(Item::String),
            Some(Item::String) if list.grid.cols() == 1 => Some(Item::Characters),
            Some(Item::Number) => Some(Item::Numbers),
            _ => None,
        };
        if let (Some(item), Some(outer), false) = (as_row, row_of, list.holds_board) {
            outer.add_list(list, item);
            return Ok(());
        }

        let form = match list.item {
            _ if list.holds_board => None,
            Some(Item::String) if !is_call || rows > 1 => Some(Form::Strings),
            // As in `solve(listOf("/", "\\"))`.
            Some(Item::Characters) if is_call && rows == 1 => {
                list.grid.stand_up();
                Some(Form::Strings)
            }
            Some(Item::Characters) => Some(Form::Characters),
            Some(Item::Numbers) if !is_call || rows > 1 => Some(Form::Numbers),
            _ => None,
        };
        if let Some(outer) = &mut outer {
            outer.holds_board |= list.holds_board || form.is_some();
        }
        match (form, list.fault) {
            (Some(_), Some(fault)) => return Err(fault),
            (Some(form), None) => self.shelf.add(list.at, list.grid, form)?,
            (None, fault) => {
                if !is_call && (list.quotes || outer.is_some()) {
                    self.near_miss = self.near_miss.take().or(fault.clone());
                }
                if let Some(outer) = outer.filter(|_| list.item.is_some() || fault.is_some()) {
                    outer.spoil(fault.unwrap_or(Fault::unexpected(list.at, "a row written out")));
                }
            }
        }
        Ok(())
    }

    fn unquote(
        &mut self,
        inside: Span,
        escapes: Escapes,
        closed: bool,
    ) -> Result<Vec<Cell>, Fault> {
        // Between digits a space could be a blank or a separator.
        let digits = inside.bytes.first().is_some_and(u8::is_ascii_digit);
        let expected = if digits { "0, 1 or 2" } else { "/, \\ or a space" };
        let mut row = Grid::default();
        let mut bytes = inside.places();
        while let Some((at, mut byte)) = bytes.next() {
            match (byte, escapes) {
                (b'\\', Escapes::Doubled | Escapes::Json) => match bytes.next() {
                    Some((_, b'\\')) => {}
                    Some((_, b'/')) if escapes == Escapes::Json => byte = b'/',
                    escaped => {
                        self.lone_backslash |=
                            escaped.is_none_or(|(_, byte)| b"/ .\"'".contains(&byte));
                        return Err(Fault::unexpected(at + 1, "a second backslash"));
                    }
                },
                (b'/', Escapes::Json) => return Err(Fault::unexpected(at, "\\/")),
                _ => {}
            }
            let cell = Cell::from_written(byte).filter(|_| byte.is_ascii_digit() == digits);
            row.push(at, cell.ok_or(Fault::unexpected(at, expected))?)?;
        }
        if closed { Ok(row.cells) } else { Err(Fault::unexpected(inside.end(), "a closing quote")) }
    }
}

fn number(at: usize, digits: &[u8]) -> Result<[Cell; 1], Fault> {
    match (Cell::from_written(digits[0]), digits.len()) {
        (Some(cell), 1) => Ok([cell]),
        (Some(_), _) => Err(Fault::unexpected(at + 1, "a comma after a single 0, 1 or 2")),
        (None, _) => Err(Fault::unexpected(at, "0, 1 or 2")),
    }
}
