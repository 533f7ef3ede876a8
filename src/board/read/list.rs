//! One bracketed list, as it is being read. Until it closes nobody knows whether it is a board,
//! so its first fault is kept and not raised.

use super::Form;
use super::grid::Grid;
use super::text::Fault;
use super::tokens::Bracket;
use crate::Cell;

/// What a list is a list of.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Item {
    String,
    Number,
    /// A list of one-character strings.
    Characters,
    /// A list of numbers.
    Numbers,
}

#[derive(Default)]
pub(super) struct List {
    pub at: usize,
    pub bracket: Bracket,
    /// Whether it opened inside a comment.
    pub commented: bool,
    /// A row for each item.
    pub grid: Grid,
    item: Option<Item>,
    pub fault: Option<Fault>,
    /// Whether it has any string, be it a row or not.
    pub quotes: bool,
    /// Whether one of those has a backslash that escapes nothing.
    pub lone_backslash: bool,
    /// Whether a board was found inside it, and whether a list was taken as one of its rows.
    holds_board: bool,
    holds_row: bool,
    commas: bool,
    /// How many names and signs it has.
    others: usize,
    /// How many items have come since the last comma, and where the first other thing did.
    items: usize,
    other: Option<usize>,
}

impl List {
    pub fn new(at: usize, bracket: Bracket, commented: bool) -> Self {
        Self { at, bracket, commented, ..Self::default() }
    }

    /// The kind of board that it is, if it has no fault.
    pub fn form(&self) -> Option<Form> {
        // Next to a board, other values are its name or its answer, but an inner list is a doubt.
        if matches!(self.bracket, Bracket::Code | Bracket::Wrapping)
            || (self.holds_board && !self.holds_row)
        {
            return None;
        }
        match self.item? {
            Item::String => Some(Form::Strings),
            Item::Characters => Some(Form::Characters),
            Item::Numbers => Some(Form::Numbers),
            Item::Number => None,
        }
    }

    /// The kind of row that it is, if it is one of `outer`'s.
    pub fn as_row_of(&self, outer: &Self) -> Option<Item> {
        let nests = matches!(self.bracket, Bracket::Round | Bracket::Wrapping)
            || self.bracket == outer.bracket;
        match self.item.filter(|_| nests && outer.bracket != Bracket::Code && !self.holds_board)? {
            Item::String if self.grid.cols() == 1 && self.bracket != Bracket::Wrapping => {
                Some(Item::Characters)
            }
            Item::String if self.grid.rows() == 1 => Some(Item::String),
            Item::Number => Some(Item::Numbers),
            _ => None,
        }
    }

    /// Notes an inner list that is not one of its rows.
    pub fn enclose(&mut self, inner: &Self) {
        self.holds_board |= inner.holds_board || inner.form().is_some();
        if inner.item.is_some() || inner.fault.is_some() {
            self.spoil(
                inner.fault.clone().unwrap_or(Fault::unexpected(inner.at, "a row written out")),
            );
        }
    }

    pub fn spoil(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
    }

    pub fn add(&mut self, at: usize, item: Item, cells: Result<impl AsRef<[Cell]>, Fault>) {
        self.quotes |= item == Item::String;
        self.items += 1;
        if let Err(fault) = cells.and_then(|cells| self.add_row(at, item, cells.as_ref())) {
            self.spoil(fault);
        }
    }

    /// Adds all the cells of an inner list as one row.
    pub fn add_list(&mut self, list: Self, item: Item) {
        self.item.get_or_insert(item);
        self.holds_row = true;
        self.add(list.at, item, list.fault.map_or(Ok(list.grid.cells), Err));
    }

    fn add_row(&mut self, at: usize, item: Item, cells: &[Cell]) -> Result<(), Fault> {
        if !cells.is_empty() && *self.item.get_or_insert(item) != item {
            return Err(Fault::unexpected(at, "a row written like the first"));
        }
        if self.fault.is_some() {
            return Ok(());
        }
        cells.iter().try_for_each(|&cell| self.grid.push(at, cell))?;
        let ragged = self.grid.rows() > 0 && cells.len() != self.grid.cols();
        self.grid.end_row(at).map_err(|fault| match ragged && item == Item::String {
            true => {
                fault.because("a web page may have collapsed its spaces or halved its backslashes")
            }
            false => fault,
        })
    }

    /// Notes a name or a sign. Those may dress a row up, as in `vec![]`, but not a number.
    pub fn pass_over(&mut self, at: usize) {
        self.other.get_or_insert(at);
        self.others += 1;
        // Round brackets that begin with several words hold a remark.
        if self.bracket == Bracket::Round && self.item.is_none() && self.others > 2 {
            self.bracket = Bracket::Code;
        }
    }

    pub fn comma(&mut self, at: usize) {
        self.commas = true;
        if self.items == 0 && self.other.is_none() {
            self.spoil(Fault::unexpected(at, "a row or a cell"));
        }
        self.end();
    }

    /// Checks what has come since the last comma.
    pub fn end(&mut self) {
        match self.other.take() {
            Some(at) if self.item == Some(Item::Number) => {
                self.spoil(Fault::unexpected(at, "0, 1 or 2"))
            }
            Some(at) if self.items == 0 => {
                self.spoil(Fault::unexpected(at, "a row or a cell written out"))
            }
            _ if self.items > 1 && self.commas => {
                self.spoil(Fault::new(self.at, "this list lacks a comma"))
            }
            _ => {}
        }
        self.items = 0;
    }
}
