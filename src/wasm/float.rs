//! The methods of `f64` that only `std` has.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// libm's needs a table.
    #[wasm_bindgen(js_namespace = Math, js_name = sqrt)]
    fn square_root(number: f64) -> f64;
}

pub(crate) trait Float {
    fn fract(self) -> f64;
    fn round(self) -> f64;
    fn sqrt(self) -> f64;
}

impl Float for f64 {
    fn fract(self) -> f64 {
        self - libm::trunc(self)
    }

    fn round(self) -> f64 {
        libm::round(self)
    }

    fn sqrt(self) -> f64 {
        square_root(self)
    }
}
