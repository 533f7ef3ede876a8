//! Turns an [`Error`] into the one that JavaScript throws. The checker's wasm uses this too.

use crate::prelude::*;
use crate::wasm_to_js::to_js;
use crate::{Error, ErrorDetails};
use once_cell::race::OnceBox;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "(data: ErrorData) => Error")]
    pub type MakeError;

    #[wasm_bindgen(catch, method)]
    fn call(make_error: &MakeError, this: &JsValue, data: &JsValue) -> Result<JsValue, JsValue>;
}

static MAKE_ERROR: OnceBox<MakeError> = OnceBox::new();

/// Only JavaScript has the sentences. `make_error` gets an error's data, and gives what to throw.
#[wasm_bindgen(js_name = makeErrorsWith)]
pub fn make_errors_with(make_error: MakeError) {
    MAKE_ERROR.get_or_init(|| Box::new(make_error));
}

#[derive(serde::Serialize)]
#[cfg_attr(any(feature = "full", feature = "check"), derive(tsify::Tsify))]
struct ErrorData {
    kind: crate::ErrorKind,
    reason: crate::Message,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<crate::Position>,
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let ErrorDetails { kind, reason, position, .. } = error.into_details();
        let data = to_js(&ErrorData { kind, reason, position });
        match MAKE_ERROR.get() {
            Some(make_error) => make_error.call(&JsValue::NULL, &data).unwrap_or(data),
            None => data,
        }
    }
}
