//! Pictures of what the code held. Boards come in digit notation.

use super::{Result, to_js};
use crate::check::batch_text;
use crate::check::groups::{self, CodeArray};
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

/// The board that shows what each array is for, as a batch.
#[wasm_bindgen(js_name = probeBoard)]
pub fn probe_board() -> String {
    batch_text(&[groups::probe_board()])
}

#[wasm_bindgen(js_name = showCaptured, unchecked_return_type = "Held | undefined")]
pub fn show_captured(
    board: &str,
    #[wasm_bindgen(unchecked_param_type = "CodeArray[]")] on_board: JsValue,
    #[wasm_bindgen(unchecked_param_type = "CodeArray[]")] on_probe: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Numbering | undefined")] numbering: JsValue,
) -> Result<JsValue> {
    let on_board: Vec<CodeArray> = from_value(on_board)?;
    let on_probe: Vec<CodeArray> = from_value(on_probe)?;
    to_js(&groups::show_captured(&board.parse()?, &on_board, &on_probe, from_value(numbering)?))
}

#[wasm_bindgen(js_name = showPasted, unchecked_return_type = "Held | undefined")]
pub fn show_pasted(
    board: &str,
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "ArrayKind")] kind: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Numbering | undefined")] numbering: JsValue,
) -> Result<JsValue> {
    to_js(&groups::show_pasted(&board.parse()?, text, from_value(kind)?, from_value(numbering)?))
}
