//! Boards from text, and the fields of links and fenced blocks.

use super::board::{Board, grid_of};
use super::js::{JsString, TextEncoder};
use super::{Result, to_js};
use crate::board::embed::{fence, link, tag};
use crate::board::{self, check_text_len};
use crate::memory;
use crate::prelude::*;
use once_cell::race::OnceBox;
use wasm_bindgen::prelude::*;

static ENCODER: OnceBox<TextEncoder> = OnceBox::new();

/// Copies a text into wasm memory, unless it is over the limit. The generated glue would copy it a
/// character at a time, and trap if there were no memory for it.
fn copy_in(text: &JsString) -> Result<String> {
    let len = text.length();
    check_text_len(len.into())?;
    let encoder = ENCODER.get_or_init(|| Box::new(TextEncoder::new()));
    // Most texts are ASCII. In any other, a unit of UTF-16 takes up to three bytes.
    let mut bytes = memory::filled(0, len as usize)?;
    let mut encoded = encoder.encode_into(text, &mut bytes);
    if encoded.read() < len {
        bytes = memory::filled(0, bytes.len() + 3 * (len - encoded.read()) as usize)?;
        encoded = encoder.encode_into(text, &mut bytes);
        bytes.truncate(encoded.written());
    }
    Ok(String::from_utf8(bytes).unwrap_or_default())
}

#[wasm_bindgen(js_name = checkTextLength)]
pub fn check_text_length(len: f64) -> Result<()> {
    Ok(check_text_len(len as u64)?)
}

/// An error has the boards that the text may hold as its `readings`.
#[cfg(feature = "full")]
#[wasm_bindgen(js_name = readAll)]
pub fn read_all(text: &JsString) -> Result<JsValue> {
    let (found, error) = board::read_possible(&copy_in(text)?);
    let readings = js_sys::Array::new();
    for board::Reading { board, form, lines, options } in found {
        let reading = grid_of(&board);
        reading.set("form", to_js(&form));
        if let Some(lines) = lines {
            reading.set("lines", to_js(&lines.into_inner()));
        }
        if !options.is_empty() {
            reading.set("options", to_js(&options));
        }
        readings.push(&reading);
    }
    let Some(error) = error.map(JsValue::from) else { return Ok(readings.into()) };
    js_sys::Reflect::set(&error, &"readings".into(), &readings)?;
    Err(error)
}

#[wasm_bindgen(js_name = linkFields, unchecked_return_type = "[string, string][]")]
pub fn link_fields(fragment: &JsString) -> Result<JsValue> {
    Ok(to_js(&link::parse(&copy_in(fragment)?).fields))
}

#[wasm_bindgen(js_name = fenceFields, unchecked_return_type = "[string, string][]")]
pub fn fence_fields(text: &JsString) -> Result<JsValue> {
    Ok(to_js(&fence::parse(&copy_in(text)?).fields))
}

#[wasm_bindgen]
impl Board {
    #[wasm_bindgen(js_name = fromText)]
    pub fn from_text(text: &JsString) -> Result<Self> {
        Ok(Self(copy_in(text)?.parse()?))
    }

    /// `lines` is `rows` strings with a line break between each two. One string crosses far faster.
    #[wasm_bindgen(js_name = fromLines)]
    pub fn from_lines(lines: &JsString, rows: usize) -> Result<Self> {
        Ok(Self(board::Board::from_lines(&copy_in(lines)?, rows)?))
    }

    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(fragment: &JsString) -> Result<Option<Self>> {
        Ok(link::board(&copy_in(fragment)?)?.map(Self))
    }

    #[wasm_bindgen(js_name = fromTagText)]
    pub fn from_tag_text(text: &JsString) -> Result<Option<Self>> {
        Ok(tag::read_text(&copy_in(text)?)?.map(Self))
    }
}
