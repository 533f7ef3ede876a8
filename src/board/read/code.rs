//! Finds boards written as code: a list of strings, or a list of lists of characters or numbers.
//! What surrounds such a list is passed over, but everything in it must be a row.

use super::grid::Shelf;
use super::list::{Item, List};
use super::strings::{self, Escapes};
use super::text::{Fault, Span};
use super::tokens::{Bracket, Token, Tokens};
use super::{Form, Reading, titles};
use crate::Cell;

const MAX_NESTING: usize = 32;

/// The boards in `text`, and what was wrong with the first list that was nearly one.
pub(super) fn read(text: Span, shelf: &Shelf) -> Result<(Vec<Reading>, Option<Fault>), Fault> {
    let mut scan = Scan::new(shelf, text, Escapes::Doubled);
    if scan.lone_backslash {
        let escaped = std::mem::replace(&mut scan, Scan::new(shelf, text, Escapes::None));
        if scan.fault.is_none() {
            let json = Scan::new(shelf, text, Escapes::Json);
            check_raw_is_meant(&scan.shelf.readings, &escaped.shelf.readings, &json.shelf.readings)
                .map_err(|message| Fault::new(text.trim().at, message))?;
        }
    }
    // Beside a board of strokes, lists of numbers are the code's own tables.
    let mut readings = scan.shelf.readings;
    if readings.iter().any(|reading| reading.form != Form::Numbers) {
        readings.retain(|reading| reading.form != Form::Numbers);
        scan.number_fault = None;
    }
    let size = |reading: &Reading| (reading.board.rows(), reading.board.cols());
    if let [first, _, ..] = &readings[..]
        && first.board.rows() > 1
        && readings.iter().all(|reading| size(reading) == (first.board.rows(), 1))
    {
        let message = "these lists could be one board's rows, or each a board of one column; \
                       put brackets round them all, or give one at a time";
        return Err(Fault::new(text.trim().at, message));
    }
    scan.fault.or(scan.number_fault).map_or(Ok((readings, scan.near_miss)), Err)
}

/// Holds the boards that were read with no escapes against those that escapes would give.
fn check_raw_is_meant(
    raw: &[Reading],
    escaped: &[Reading],
    json: &[Reading],
) -> Result<(), String> {
    let mut rest = raw.iter();
    if !escaped.iter().all(|reading| rest.any(|same| same == reading)) {
        return Err(
            "one string has a lone backslash, so \\\\ in another could be one stroke or two".into(),
        );
    }
    let ([raw, ..], [json, ..]) = (raw, json) else { return Ok(()) };
    let (rows, wide, narrow) = (raw.board.rows(), raw.board.cols(), json.board.cols());
    if rows == 1 || rows == wide || wide == narrow {
        return Ok(());
    }
    Err(format!(
        "\\/ could be two strokes ({rows}×{wide}) or JSON's escape for one / ({rows}×{narrow}); \
         write \\\\/ for two, or / for one"
    ))
}

/// One pass over the text, with one meaning for its backslashes.
#[derive(Default)]
struct Scan {
    shelf: Shelf,
    /// What ended the pass, and what was first wrong with a list of lists of numbers.
    fault: Option<Fault>,
    number_fault: Option<Fault>,
    near_miss: Option<Fault>,
    lone_backslash: bool,
    open: Vec<List>,
}

impl Scan {
    fn new(shelf: &Shelf, text: Span, escapes: Escapes) -> Self {
        let mut scan = Self { shelf: shelf.spare(), ..Self::default() };
        scan.fault = scan.run(text, escapes).err();
        scan
    }

    fn run(&mut self, text: Span, escapes: Escapes) -> Result<(), Fault> {
        // Quoted rows may have been copied from between their brackets, or be a YAML list.
        let body = titles::skip(text);
        let start = body.trim().bytes;
        let bare = matches!(
            start.strip_prefix(b"- ").unwrap_or(start),
            [b'"' | b'\'', b' ' | b'/' | b'\\' | b'.', ..]
        ) && !text.bytes.iter().any(|byte| b"[{(".contains(byte));
        let mut tokens = Tokens::new(if bare { body } else { text }, escapes);
        self.open.extend(bare.then(|| List::new(body.at, Bracket::Square, false)));

        let mut after_board = false;
        while let Some((at, token)) = tokens.next(self.open.last().map(|list| list.commented)) {
            let (boards, depth) = (self.shelf.readings.len(), self.open.len());
            let computed = Fault::unexpected(at, "the rows written out");
            match (token, self.open.last_mut()) {
                (Token::Operator, _) if after_board => return Err(computed),
                (Token::Open(_), _) if depth == MAX_NESTING => {
                    return Err(Fault::new(at, format!("brackets nest past the limit of {depth}")));
                }
                (Token::Open(bracket), _) => {
                    self.open.push(List::new(at, bracket, tokens.commented))
                }
                (Token::Close, _) => self.close()?,
                (_, None) => {}
                (Token::Comma, Some(list)) => list.comma(at),
                (Token::Statement, Some(list)) => list.bracket = Bracket::Code,
                (Token::Operator, Some(list)) => list.spoil(computed),
                (Token::Other, Some(list)) => list.pass_over(at),
                (Token::Number(digits), Some(list)) => {
                    list.add(at, Item::Number, number(at, digits))
                }
                (Token::Quoted(inside, escapes, closed), Some(list)) => {
                    let cells = strings::read(inside, escapes, &mut list.lone_backslash);
                    let unclosed = Fault::unexpected(inside.end(), "a closing quote");
                    list.add(
                        at,
                        Item::String,
                        cells.and_then(|cells| closed.then_some(cells).ok_or(unclosed)),
                    );
                }
            }
            after_board = self.shelf.readings.len() > boards;
        }
        if bare {
            self.close()?;
        }
        let lists = || self.open.iter().filter(|list| list.bracket != Bracket::Code);
        self.lone_backslash |= lists().any(|list| list.lone_backslash);
        let cut_short = lists().find(|list| list.form().is_some());
        cut_short.map_or(Ok(()), |list| {
            Err(list.fault.clone().unwrap_or(Fault::new(list.at, "this list is never closed")))
        })
    }

    /// Ends the innermost list, which is a row of the list around it, a board, or neither.
    fn close(&mut self) -> Result<(), Fault> {
        let Some(mut list) = self.open.pop() else { return Ok(()) };
        list.end();
        self.lone_backslash |= list.lone_backslash && list.bracket != Bracket::Code;
        if let Some(outer) = self.open.last_mut() {
            if let Some(item) = list.as_row_of(outer) {
                outer.add_list(list, item);
                return Ok(());
            }
            outer.enclose(&list);
        }
        match (list.form(), list.fault) {
            (Some(Form::Numbers), Some(fault)) => drop(self.number_fault.get_or_insert(fault)),
            (Some(_), Some(fault)) => return Err(fault),
            (Some(form), None) => self.shelf.add(list.at, list.grid, form)?,
            (None, fault)
                if list.bracket != Bracket::Code && (list.quotes || !self.open.is_empty()) =>
            {
                self.near_miss = self.near_miss.take().or(fault);
            }
            (None, _) => {}
        }
        Ok(())
    }
}

fn number(at: usize, digits: &[u8]) -> Result<[Cell; 1], Fault> {
    match (Cell::from_digit(digits[0] - b'0'), digits.len()) {
        (Some(cell), 1) => Ok([cell]),
        (Some(_), _) => Err(Fault::unexpected(at + 1, "a comma after a single 0, 1 or 2")),
        (None, _) => Err(Fault::unexpected(at, "0, 1 or 2")),
    }
}
