//! The table of a class's files.

use super::{Checker, FullVerdict, Result, in_words, to_js};
use crate::check::class::{self, Row};
use js_sys::Function;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ClassRow {
    place: usize,
    verdict: FullVerdict,
    time_ratio: Option<f64>,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct ClassTable {
    /// Each row's place among all the files, which may be checked in any order.
    places: Vec<usize>,
    rows: Vec<Row>,
}

#[wasm_bindgen]
impl ClassTable {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, place: usize, file: String, checker: &Checker) {
        let (language, verdict) = (checker.language, checker.inner.verdict());
        let at = self.places.partition_point(|&other| other < place);
        self.places.insert(at, place);
        self.rows.insert(at, Row { file, language, verdict, time_ratio: None });
    }

    /// `listing` has checked our own solution. The rows in its language are timed against it.
    #[wasm_bindgen(js_name = timeAgainst)]
    pub fn time_against(&mut self, listing: &Checker) {
        class::time_against(&mut self.rows, listing.language, &listing.inner.verdict());
    }

    #[wasm_bindgen(unchecked_return_type = "ClassRow[]")]
    pub fn rows(&self) -> Result<JsValue> {
        let rows = self.places.iter().zip(&self.rows).map(|(&place, row)| ClassRow {
            place,
            verdict: row.verdict.clone().into(),
            time_ratio: row.time_ratio,
        });
        to_js(&Vec::from_iter(rows))
    }

    #[wasm_bindgen(unchecked_return_type = "Message[]")]
    pub fn summary(&self) -> Result<JsValue> {
        to_js(&class::summary(&self.rows))
    }

    pub fn csv(
        &self,
        #[wasm_bindgen(unchecked_param_type = "(message: Message) => string")] words: &Function,
    ) -> String {
        class::csv(&self.rows, &in_words(words))
    }
}
