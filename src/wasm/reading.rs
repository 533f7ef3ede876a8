//! Boards from text, and the fields of links and fenced blocks.

use super::board::{Board, Grid};
use super::{AsIs, Result, to_js};
use crate::board::embed::{fence, link, tag};
use crate::board::{self, Form, check_text_len};
use crate::memory;
use js_sys::JsString;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    type Encoded;

    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;

    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(encoder: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Encoded;

    #[wasm_bindgen(method, getter)]
    fn read(encoded: &Encoded) -> u32;

    #[wasm_bindgen(method, getter)]
    fn written(encoded: &Encoded) -> usize;
}

thread_local! {
    static ENCODER: TextEncoder = TextEncoder::new();
}

/// Copies a text into wasm memory, unless it is over the limit. The generated glue would copy it a
/// character at a time, and trap if there were no memory for it.
fn copy_in(text: &JsString) -> Result<String> {
    let len = text.length();
    check_text_len(len.into())?;
    // Most texts are ASCII. In any other, a unit of UTF-16 takes up to three bytes.
    let mut bytes = memory::filled(0, len as usize)?;
    let mut encoded = ENCODER.with(|encoder| encoder.encode_into(text, &mut bytes));
    if encoded.read() < len {
        bytes = memory::filled(0, bytes.len() + 3 * (len - encoded.read()) as usize)?;
        encoded = ENCODER.with(|encoder| encoder.encode_into(text, &mut bytes));
        bytes.truncate(encoded.written());
    }
    Ok(String::from_utf8(bytes).unwrap_or_default())
}

#[wasm_bindgen(js_name = checkTextLength)]
pub fn check_text_length(len: f64) -> Result<()> {
    Ok(check_text_len(len as u64)?)
}

#[derive(Serialize)]
struct Reading {
    rows: usize,
    cols: usize,
    cells: AsIs,
    form: Form,
    #[serde(skip_serializing_if = "Option::is_none")]
    lines: Option<(usize, usize)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    options: Vec<(String, String)>,
}

/// An error has the boards that the text may hold as its `readings`.
#[cfg(feature = "full")]
#[wasm_bindgen(js_name = readAll)]
pub fn read_all(text: &JsString) -> Result<JsValue> {
    let (found, error) = board::read_possible(&copy_in(text)?);
    let mut readings = Vec::new();
    for board::Reading { board, form, lines, options } in found {
        let lines = lines.map(|lines| lines.into_inner());
        let Grid { rows, cols, cells } = Grid::of(&board);
        readings.push(Reading { rows, cols, cells, form, lines, options });
    }
    let readings = to_js(&readings)?;
    let Some(error) = error.map(JsValue::from) else { return Ok(readings) };
    js_sys::Reflect::set(&error, &"readings".into(), &readings)?;
    Err(error)
}

#[wasm_bindgen(js_name = linkFields, unchecked_return_type = "[string, string][]")]
pub fn link_fields(fragment: &JsString) -> Result<JsValue> {
    to_js(&link::parse(&copy_in(fragment)?).fields)
}

#[wasm_bindgen(js_name = fenceFields, unchecked_return_type = "[string, string][]")]
pub fn fence_fields(text: &JsString) -> Result<JsValue> {
    to_js(&fence::parse(&copy_in(text)?).fields)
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
