//! What options hold, and how each kind of value is read and written.

use crate::board::MAX_SIDE;
use crate::board::scan::{Cut, fields, span};
use crate::decimal::decimal;
use crate::lesson::{Language, Method, PieceLabels, Views};
use crate::message::{listed, short};
use crate::prelude::*;
use crate::{Error, ErrorKind, Message};

/// How many steps of a lesson have been taken. More than it has means its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Steps(pub usize);

impl Steps {
    /// The end of any lesson.
    pub const END: Self = Self(usize::MAX);
}

/// What the reader of a figure is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Say how many regions there are.
    Count,
    /// Edit the board until it has a given number of regions.
    Make,
    /// Edit the board until a mistaken method is wrong.
    Break,
    /// Do union-find by hand.
    Join,
}

/// Whether a page is light or dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scheme {
    /// Dark text on a light ground.
    Light,
    /// Light text on a dark ground.
    Dark,
}

/// Whether the faint lines between cells are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GridLines {
    /// They are.
    #[default]
    On,
    /// They are not.
    Off,
}

/// The size of a board, written as `5x6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// The first number.
    pub rows: usize,
    /// The second number.
    pub cols: usize,
}

/// What an option may hold.
pub(super) trait Value: Sized {
    /// `text` is trimmed and in lower case.
    fn read(text: &str) -> Result<Self, Error>;
    /// Nothing for the default.
    fn write(&self) -> Option<String>;
}

impl Value for bool {
    fn read(text: &str) -> Result<Self, Error> {
        let is_on = ["", "on", "true", "yes", "1"].contains(&text);
        let is_off = ["off", "false", "no", "0"].contains(&text);
        if is_on || is_off {
            Ok(is_on)
        } else {
            Err(bad_value(Message::new("option-not-on-or-off"), text))
        }
    }

    fn write(&self) -> Option<String> {
        self.then(String::new)
    }
}

impl Value for Option<bool> {
    fn read(text: &str) -> Result<Self, Error> {
        bool::read(text).map(Some)
    }

    fn write(&self) -> Option<String> {
        self.map(|on| if on { "on" } else { "off" }.into())
    }
}

impl Value for Steps {
    fn read(text: &str) -> Result<Self, Error> {
        match whole_number(text.as_bytes()) {
            Some(steps) if steps < u32::MAX => Ok(Self(steps as usize)),
            None if text != "end" && text != "infinity" => {
                Err(bad_value(Message::new("option-not-a-step"), text))
            }
            _ => Ok(Self::END),
        }
    }

    fn write(&self) -> Option<String> {
        (self.0 > 0).then(|| if *self == Self::END { "end".into() } else { decimal(self.0) })
    }
}

impl Value for Option<&'static Method> {
    fn read(text: &str) -> Result<Self, Error> {
        (!text.is_empty()).then(|| Method::named(text)).transpose()
    }

    fn write(&self) -> Option<String> {
        self.map(|method| method.name.into())
    }
}

impl Value for Option<Language> {
    fn read(text: &str) -> Result<Self, Error> {
        let index = (!text.is_empty()).then(|| one_of(text, &Language::NAMES));
        Ok(index.transpose()?.map(|index| Language(Language::NAMES[index])))
    }

    fn write(&self) -> Option<String> {
        self.map(|Language(name)| name.into())
    }
}

impl Value for GridLines {
    fn read(text: &str) -> Result<Self, Error> {
        Ok(if bool::read(text)? { Self::On } else { Self::Off })
    }

    fn write(&self) -> Option<String> {
        (*self == Self::Off).then(|| "off".into())
    }
}

impl Value for Option<u32> {
    fn read(text: &str) -> Result<Self, Error> {
        let number =
            || text.parse().map_err(|_| bad_value(Message::new("option-not-a-number"), text));
        (!text.is_empty()).then(number).transpose()
    }

    fn write(&self) -> Option<String> {
        self.map(|number| decimal(number as usize))
    }
}

impl Value for Option<Size> {
    fn read(text: &str) -> Result<Self, Error> {
        if text.is_empty() {
            return Ok(None);
        }
        let side = |digits: &str| {
            let side = digits.trim_ascii().parse::<u32>().ok()? as usize;
            (1..=MAX_SIDE).contains(&side).then_some(side)
        };
        let (rows, rest) = text.cut(span(text, "0123456789+ \t\r\n"));
        let cols = rest.strip_prefix("x").or(rest.strip_prefix("×"));
        match (side(rows), cols.and_then(side)) {
            (Some(rows), Some(cols)) => Ok(Some(Size { rows, cols })),
            _ => Err(bad_value(Message::new("option-not-a-size").with("limit", MAX_SIDE), text)),
        }
    }

    fn write(&self) -> Option<String> {
        self.map(|Size { rows, cols }| decimal(rows) + "x" + &decimal(cols))
    }
}

/// A value that is one of a few words.
pub(crate) trait Choice: Copy + PartialEq + 'static {
    const NAMES: &'static [(&'static str, Self)];

    fn named(text: &str) -> Result<Self, Error> {
        let names: Vec<_> = Self::NAMES.iter().map(|(name, _)| *name).collect();
        Ok(Self::NAMES[one_of(text, &names)?].1)
    }

    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(_, choice)| *choice == self).map_or("", |(name, _)| name)
    }
}

impl<T: Choice> Value for Option<T> {
    fn read(text: &str) -> Result<Self, Error> {
        (!text.is_empty()).then(|| T::named(text)).transpose()
    }

    fn write(&self) -> Option<String> {
        self.map(|choice| choice.name().into())
    }
}

impl Choice for Task {
    const NAMES: &[(&str, Self)] = &[
        ("count", Self::Count),
        ("make", Self::Make),
        ("break", Self::Break),
        ("join", Self::Join),
    ];
}

impl Choice for Scheme {
    const NAMES: &[(&str, Self)] = &[("light", Self::Light), ("dark", Self::Dark)];
}

impl Value for Views {
    fn read(text: &str) -> Result<Self, Error> {
        let mut views = Self::default();
        for name in fields(text, " ,").filter(|name| !name.is_empty()) {
            views.0[one_of(name, &Self::NAMES)?] = true;
        }
        Ok(views)
    }

    fn write(&self) -> Option<String> {
        (*self != Self::default()).then(|| listed(&mut self.chosen(), " "))
    }
}

const PIECE_LABELS: [&str; 3] = ["index", "side", "none"];

impl Value for PieceLabels {
    fn read(text: &str) -> Result<Self, Error> {
        let index = if text.is_empty() { 0 } else { one_of(text, &PIECE_LABELS)? };
        Ok([Self::Index, Self::Side, Self::None][index])
    }

    fn write(&self) -> Option<String> {
        (*self != Self::Index).then(|| PIECE_LABELS[*self as usize].into())
    }
}

/// The number that some digits spell, or the largest there is.
pub(super) fn whole_number(digits: &[u8]) -> Option<u32> {
    digits.iter().try_fold(0_u32, |number, digit| {
        digit
            .is_ascii_digit()
            .then(|| number.saturating_mul(10).saturating_add((digit - b'0').into()))
    })
}

fn one_of(text: &str, names: &[&'static str]) -> Result<usize, Error> {
    let index = names.iter().position(|name| *name == text);
    index.ok_or_else(|| {
        let known = listed(&mut names.iter().copied(), ", ");
        bad_value(Message::new("option-not-one-of").with("known", known), text)
    })
}

pub(super) fn bad_value(message: Message, text: &str) -> Error {
    Error::new(ErrorKind::Option, message.with("found", short(text)))
}
