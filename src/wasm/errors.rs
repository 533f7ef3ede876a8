//! Turns an [`Error`] into the one that JavaScript throws. The checker's wasm uses this too.

use crate::Error;
use js_sys::Function;
use std::cell::OnceCell;
use wasm_bindgen::prelude::*;

thread_local! {
    static MAKE_ERROR: OnceCell<Function> = const { OnceCell::new() };
}

/// Only JavaScript has the sentences. `make_error` gets an error's data, and gives what to throw.
#[wasm_bindgen(js_name = makeErrorsWith)]
pub fn make_errors_with(
    #[wasm_bindgen(unchecked_param_type = "(data: ErrorData) => Error")] make_error: Function,
) {
    MAKE_ERROR.with(|cell| {
        cell.get_or_init(|| make_error);
    });
}

#[derive(serde::Serialize, tsify::Tsify)]
struct ErrorData {
    kind: crate::ErrorKind,
    reason: crate::Message,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<crate::Position>,
}

impl From<Error> for JsValue {
    fn from(Error { kind, reason, position, .. }: Error) -> Self {
        let data = serde_wasm_bindgen::to_value(&ErrorData { kind, reason, position });
        let data = data.unwrap_or_else(JsValue::from);
        MAKE_ERROR.with(|cell| match cell.get() {
            Some(make_error) => make_error.call1(&JsValue::NULL, &data).unwrap_or(data),
            None => data,
        })
    }
}
