//! The table of programming languages, for the page's menu.

use super::{Result, to_js};
use crate::check::{LANGUAGES, Language};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
struct LanguageRow {
    name: &'static str,
    title: &'static str,
    extension: &'static str,
    /// Our own solution, to compare times with.
    listing: &'static str,
}

#[wasm_bindgen(js_name = checkedLanguages, unchecked_return_type = "LanguageRow[]")]
pub fn checked_languages() -> Result<JsValue> {
    to_js(&LANGUAGES.map(|language| LanguageRow {
        name: language.name,
        title: language.title,
        extension: language.extensions[0],
        listing: language.listing,
    }))
}

/// The name of some code's language, if it can be checked. It is that of the `file`'s name,
/// unless the code is plainly in another.
#[wasm_bindgen(js_name = languageOf)]
pub fn language_of(file: &str, code: &str) -> Option<String> {
    Language::of_file(file, code).ok().map(|language| language.name.into())
}
