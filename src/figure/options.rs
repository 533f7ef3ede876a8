//! The one table of a figure's options. Attributes, properties, fence words, link keys and the
//! command's flags are all made from it, so a new option is a row here and its effect.

use super::values::Value;
use super::{GridLines, Marks, Scheme, Size, Steps, Task};
use crate::lesson::{Language, Method, PieceLabels, Views};
use crate::message::{listed, short};
use crate::prelude::*;
use crate::{Board, Error, ErrorKind, Message};

/// A row of [`OPTIONS`].
pub struct OptionRow {
    /// What it is called wherever it is written.
    pub name: &'static str,
    /// What stands for its value in the command's help; empty for a flag, which takes none.
    pub value: &'static str,
    /// Whether it changes a picture file, and not only what is beside a live board.
    pub in_pictures: bool,
    /// What it does, for the command's help.
    #[cfg(feature = "cli")]
    pub help: &'static str,
    read: fn(&mut Options, Option<&str>) -> Result<(), Error>,
    write: fn(&Options) -> Option<String>,
}

/// A row is: its name, what stands for its value, its field, that field's type in Rust and in
/// TypeScript, whether it changes a picture file, and what it does.
macro_rules! options {
    ($($name:literal $value:literal, $field:ident: $type:ty as $script:tt, $in_pictures:literal, $help:literal;)*) => {
        /// How a board is shown. No option depends on another, so their order never matters.
        #[derive(Clone, Default, PartialEq)]
        #[cfg_attr(feature = "full", derive(tsify::Tsify), serde(rename_all = "camelCase"))]
        pub struct Options {
            $(
                #[doc = $help]
                #[cfg_attr(feature = "full", tsify(type = $script))]
                pub $field: $type,
            )*
        }

        /// Every option, in the order in which they are written.
        pub static OPTIONS: &[OptionRow] = &[$(OptionRow {
            name: $name,
            value: $value,
            in_pictures: $in_pictures,
            #[cfg(feature = "cli")]
            help: $help,
            read: |options, text| {
                options.$field = text.map_or(Ok(Default::default()), Value::read)?;
                Ok(())
            },
            write: |options| options.$field.write(),
        }),*];
    };
}

options! {
    "method" "NAME", method: Option<&'static Method> as "string | null", true, "Show the lesson of a method, such as pixels-2";
    "step" "N", step: Steps as "number | \"end\"", true, "Show the lesson after N steps, or at its end";
    "controls" "", controls: bool as "boolean", false, "Show the lesson's controls";
    "code" "LANGUAGE", code: Option<Language> as "\"python\" | \"cpp\" | \"java\" | \"javascript\" | null", false, "Show the method's code in python, cpp, java or javascript";
    "views" "VIEWS", views: Views as "string | null", false, "Which of board, forest, parents, table and queue show";
    "by-size" "on|off", by_size: Option<bool> as "\"on\" | \"off\" | null", true, "Use union by size, which puts the smaller tree under the larger";
    "compression" "on|off", compression: Option<bool> as "\"on\" | \"off\" | null", true, "Use path compression, which makes each node on a path point to the root";
    "quiz" "", quiz: bool as "boolean", false, "Ask a question before each step";
    "piece-labels" "KIND", piece_labels: PieceLabels as "\"index\" | \"side\" | \"none\" | null", true, "Label a lesson's pieces: index, side or none";
    "joins" "", joins: bool as "boolean", true, "Draw the lesson's joins so far as lines";
    "numbers" "", numbers: bool as "boolean", true, "Number the regions";
    "digits" "", digits: bool as "boolean", true, "Write 0, 1 or 2 in each cell";
    "mark" "MARKS", mark: Marks as "string | null", true, "Mark parts of the board, such as \"region:2 cell:0,1 triangle:7\"";
    "hide-count" "", hide_count: bool as "boolean", true, "Hide the count, and give every region the same colour";
    "line-art" "", line_art: bool as "boolean", true, "Draw the strokes and the frame, with no colour";
    "grid-lines" "on|off", grid_lines: GridLines as "\"on\" | \"off\" | null", true, "Draw the faint lines between cells";
    "theme" "light|dark", theme: Option<Scheme> as "\"light\" | \"dark\" | null", false, "Use the colours for a light page or for a dark one";
    "task" "KIND", task: Option<Task> as "\"count\" | \"make\" | \"break\" | \"join\" | null", true, "Set a task: count, make, break or join";
    "goal" "N", goal: Option<u32> as "number | null", false, "How many regions the task make asks for";
    "moves" "N", moves: Option<u32> as "number | null", false, "How many cells the task make allows to be changed";
    "random" "ROWSxCOLS", random: Option<Size> as "string | null", true, "Use a random board of this size, such as 5x6";
    "seed" "N", seed: Option<u32> as "number | null", true, "Choose the random board: one seed always gives one board";
    "points" "", points: bool as "boolean", false, "Show two points to drag, and the walk between them";
    "bare" "", bare: bool as "boolean", false, "Show only the picture";
    "readonly" "", readonly: bool as "boolean", false, "Allow no editing";
}

impl OptionRow {
    /// The option called `name`, in any letter case and with or without its hyphen.
    pub fn named(name: &str) -> Result<&'static Self, Error> {
        fn letters(name: &str) -> impl Iterator<Item = u8> {
            name.bytes().filter(|byte| !b"-_".contains(byte)).map(|byte| byte.to_ascii_lowercase())
        }
        OPTIONS.iter().find(|row| letters(row.name).eq(letters(name))).ok_or_else(|| {
            let known = listed(&mut OPTIONS.iter().map(|row| row.name), ", ");
            let message =
                Message::new("option-unknown").with("name", short(name)).with("known", known);
            Error::new(ErrorKind::Option, message)
        })
    }
}

impl Options {
    /// Sets one option from its text, which for a bare flag is empty; `None` gives the default
    /// back. What is refused changes nothing.
    pub fn set(&mut self, name: &str, text: Option<&str>) -> Result<(), Error> {
        let row = OptionRow::named(name)?;
        let text = text.map(|text| text.trim_ascii().to_ascii_lowercase());
        // XHTML gives a flag its own name as its value.
        let text = text.as_deref().map(|text| if text == row.name { "" } else { text });
        (row.read)(self, text).map_err(|error| {
            let message = Message::new("option-refused").with("name", row.name);
            Error::new(error.kind, message.with("reason", error.into_details().reason))
        })
    }

    /// The board that `random` asks for, if it is set. `any_seed` is used if there is no `seed`.
    pub fn random_board(&self, any_seed: u32) -> Result<Option<Board>, Error> {
        // Posts depend on the board of each seed, so this share must never change.
        const BLANKS: f64 = 1.0 / 3.0;
        let seed = self.seed.unwrap_or(any_seed);
        self.random.map(|size| Board::random(size.rows, size.cols, BLANKS, seed.into())).transpose()
    }

    /// The name and text of each option that is not at its default.
    pub fn written(&self) -> impl Iterator<Item = (&'static str, String)> {
        OPTIONS.iter().filter_map(|row| Some((row.name, (row.write)(self)?)))
    }
}
