//! The few things of JavaScript's that the embed's bindings use. js-sys and web-sys have them too,
//! but leave ten kilobytes of unused callbacks in the wasm.

use crate::prelude::*;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A string that has not been copied into wasm memory.
    #[wasm_bindgen(js_name = String, typescript_type = "string")]
    pub type JsString;

    #[wasm_bindgen(method, getter, js_class = "String")]
    pub fn length(text: &JsString) -> u32;
}

#[wasm_bindgen]
extern "C" {
    pub type TextEncoder;
    pub type Encoded;

    #[wasm_bindgen(constructor)]
    pub fn new() -> TextEncoder;

    #[wasm_bindgen(method, js_name = encodeInto)]
    pub fn encode_into(encoder: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Encoded;

    #[wasm_bindgen(method, getter)]
    pub fn read(encoded: &Encoded) -> u32;

    #[wasm_bindgen(method, getter)]
    pub fn written(encoded: &Encoded) -> usize;
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "OptionText[]")]
    pub type OptionTexts;
    pub type OptionText;

    #[wasm_bindgen(method, indexing_getter)]
    pub fn get(texts: &OptionTexts, index: usize) -> Option<OptionText>;

    #[wasm_bindgen(method, indexing_getter)]
    pub fn get(pair: &OptionText, index: usize) -> Option<String>;
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Uint8Array")]
    pub type Uint8Array;

    #[wasm_bindgen(constructor)]
    pub fn new(len: usize) -> Uint8Array;

    #[wasm_bindgen(method, getter)]
    pub fn length(array: &Uint8Array) -> usize;

    #[wasm_bindgen(method)]
    pub fn set(array: &Uint8Array, bytes: &[u8], start: usize);

    #[wasm_bindgen(js_namespace = ["Uint8Array", "prototype", "set"], js_name = call)]
    pub fn copy_bytes(to: &mut [u8], from: &Uint8Array);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "CanvasRenderingContext2D")]
    pub type Context;
    pub type Canvas;
    pub type ImageData;

    #[wasm_bindgen(method, getter)]
    pub fn canvas(context: &Context) -> Canvas;

    #[wasm_bindgen(catch, method, js_name = putImageData)]
    pub fn put_image(context: &Context, image: &ImageData, x: u32, y: u32) -> Result<(), JsValue>;

    #[wasm_bindgen(method, getter)]
    pub fn width(canvas: &Canvas) -> u32;

    #[wasm_bindgen(method, getter)]
    pub fn height(canvas: &Canvas) -> u32;

    #[wasm_bindgen(method, setter)]
    pub fn set_width(canvas: &Canvas, width: u32);

    #[wasm_bindgen(method, setter)]
    pub fn set_height(canvas: &Canvas, height: u32);

    #[wasm_bindgen(catch, constructor)]
    pub fn new(pixels: Clamped<&[u8]>, width: u32) -> Result<ImageData, JsValue>;
}
