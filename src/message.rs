//! What the core has to say, as data: the id of a sentence, and the values that go in it.
//!
//! The sentences are in the Fluent files under `www/language`. In a browser JavaScript looks them
//! up, in the reader's language. Elsewhere a [`Message`] displays as English, from the same files.

use crate::prelude::*;
use core::fmt;

/// A sentence that has not been put into words yet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(any(feature = "wasm", feature = "check"), derive(serde::Serialize))]
#[cfg_attr(any(feature = "full", feature = "check"), derive(tsify::Tsify))]
pub struct Message {
    /// Which sentence it is, such as `board-too-many-rows`.
    pub id: &'static str,
    /// What goes in the sentence, by name.
    #[cfg_attr(any(feature = "wasm", feature = "check"), serde(serialize_with = "as_object"))]
    #[cfg_attr(
        any(feature = "full", feature = "check"),
        tsify(type = "{ [name: string]: number | string | Message }")
    )]
    pub values: Vec<(&'static str, MessageValue)>,
}

/// Something that goes in a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(any(feature = "wasm", feature = "check"), derive(serde::Serialize), serde(untagged))]
pub enum MessageValue {
    /// A number, which can choose a plural.
    Number(usize),
    /// A name or a piece of the input. It is never translated.
    Text(String),
    /// Another sentence.
    Message(Message),
}

impl Message {
    /// A message with no values.
    pub fn new(id: &'static str) -> Self {
        Self { id, values: Vec::new() }
    }

    /// This message with one more value.
    pub fn with(mut self, name: &'static str, value: impl Into<MessageValue>) -> Self {
        self.values.push((name, value.into()));
        self
    }

    /// What it displays as. Wasm for a browser gets that without the code for formatting.
    pub(crate) fn text(&self) -> String {
        if cfg!(target_os = "unknown") { self.id.into() } else { self.to_string() }
    }
}

/// Some names as one text, with `between` after each but the last.
pub(crate) fn listed(names: &mut dyn Iterator<Item = &str>, between: &str) -> String {
    let first = names.next().unwrap_or_default().to_owned();
    names.fold(first, |list, name| list + between + name)
}

/// As much of a person's text as a message may quote.
pub(crate) fn short(text: &str) -> String {
    text.chars().take(40).collect()
}

impl From<usize> for MessageValue {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<String> for MessageValue {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for MessageValue {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<Message> for MessageValue {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

#[cfg(any(feature = "wasm", feature = "check"))]
fn as_object<S: serde::Serializer>(
    values: &[(&'static str, MessageValue)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    use serde::ser::SerializeStruct;
    let mut object = serializer.serialize_struct("Values", values.len())?;
    for (name, value) in values {
        object.serialize_field(name, value)?;
    }
    object.end()
}

/// Wasm for a browser carries no sentences, so there a message displays as its id.
#[cfg(target_os = "unknown")]
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id)
    }
}

#[cfg(not(target_os = "unknown"))]
mod english {
    use super::{Message, MessageValue, fmt};
    use fluent_bundle::concurrent::FluentBundle;
    use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
    use std::sync::LazyLock;

    /// Every file that holds a message which Rust makes.
    const FILES: &[&str] = &[
        include_str!("../www/language/en/errors-board.ftl"),
        include_str!("../www/language/en/errors-lesson.ftl"),
        include_str!("../www/language/en/errors-option.ftl"),
        include_str!("../www/language/en/page/verdict.ftl"),
    ];

    static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
        let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
        // Isolation marks are for mixing directions of writing. A terminal would show them.
        bundle.set_use_isolating(false);
        for &file in FILES {
            let resource = FluentResource::try_new(file.into()).expect("a valid Fluent file");
            bundle.add_resource(resource).expect("no id is used twice");
        }
        bundle
    });

    impl fmt::Display for Message {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            let pattern = ENGLISH.get_message(self.id).and_then(|message| message.value());
            debug_assert!(pattern.is_some(), "no file has the message {}", self.id);
            let Some(pattern) = pattern else { return f.write_str(self.id) };
            let values: FluentArgs =
                self.values.iter().map(|(name, value)| (*name, to_fluent(value))).collect();
            let mut errors = Vec::new();
            let text = ENGLISH.format_pattern(pattern, Some(&values), &mut errors);
            debug_assert!(errors.is_empty(), "{}: {errors:?}", self.id);
            f.write_str(&text)
        }
    }

    fn to_fluent(value: &MessageValue) -> FluentValue<'_> {
        match value {
            MessageValue::Number(number) => number.into(),
            MessageValue::Text(text) => text.into(),
            MessageValue::Message(message) => message.to_string().into(),
        }
    }
}
