//! What options hold, and how each kind of value is read and written.

use crate::lesson::{Language, Method, PieceLabels};
use crate::{Error, ErrorKind, Message};

/// How many steps of a lesson have been taken. More than it has means its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Steps(pub usize);

impl Steps {
    /// The end of any lesson.
    pub const END: Self = Self(usize::MAX);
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
        (self.0 > 0).then(|| if *self == Self::END { "end".into() } else { self.0.to_string() })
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
        let index = (!text.is_empty()).then(|| one_of(text, &Language::ALL.map(Language::name)));
        Ok(index.transpose()?.map(|index| Language::ALL[index]))
    }

    fn write(&self) -> Option<String> {
        self.map(|language| language.name().into())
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
        bad_value(Message::new("option-not-one-of").with("known", names.join(", ")), text)
    })
}

pub(super) fn bad_value(message: Message, text: &str) -> Error {
    Error::new(ErrorKind::Option, message.with("found", short(text)))
}

pub(super) fn listed(names: &mut dyn Iterator<Item = &str>, between: &str) -> String {
    let first = names.next().unwrap_or_default().to_owned();
    names.fold(first, |list, name| list + between + name)
}

pub(super) fn short(text: &str) -> String {
    text.chars().take(40).collect()
}
