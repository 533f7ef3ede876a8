//! The one parser of the product's own links, tags and fenced blocks. What one release wrote must
//! open in every later one.

pub mod fence;
pub mod link;
pub mod tag;

use super::Reading;
use crate::prelude::*;
use crate::{Error, ErrorKind, Message};

/// The names and values in a link, tag or fenced block. The board's text is the one named `board`.
#[derive(Default)]
pub struct Embed {
    pub fields: Vec<(String, String)>,
    /// Whether its board is the text inside a tag.
    is_tag_text: bool,
}

impl Embed {
    pub fn value(&self, name: &str) -> Option<&str> {
        self.fields.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    fn push(&mut self, name: &str, value: &str) {
        self.fields.push((name.into(), value.into()));
    }

    /// Its board, if it has one, as `read` reads it. The other fields are its options.
    pub fn reading(
        mut self,
        read: &mut dyn FnMut(&str) -> Result<Reading, Error>,
    ) -> Result<Option<Reading>, Error> {
        let size = link::checked_size(&self)?;
        let Some(text) = self.value("board") else { return Ok(None) };
        let mut reading = read(text)?;
        if self.is_tag_text {
            tag::check_line_breaks(text, &reading)?;
        }
        let (rows, cols) = (reading.board.rows(), reading.board.cols());
        if size.is_some_and(|size| size != [rows, cols]) {
            return Err(refusal(
                Message::new("link-wrong-size").with("rows", rows).with("cols", cols),
            ));
        }
        self.fields.retain(|(name, _)| name != "size" && name != "board");
        reading.options = self.fields;
        Ok(Some(reading))
    }
}

fn refusal(message: Message) -> Error {
    Error::new(ErrorKind::Board, message)
}
