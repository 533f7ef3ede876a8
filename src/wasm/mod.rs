//! The bindings that www/ is built on, and the only place that knows about JavaScript.
//!
//! Grids go out as typed arrays that JavaScript owns, never as views of wasm memory, which go
//! dead when it grows. All else goes out as small objects, whose TypeScript types are made from
//! the Rust ones. Nothing is deserialised, which would link in the formatting of floats.

// What only the full build calls is left unused in the embed's.
#![cfg_attr(not(feature = "full"), allow(dead_code, unused_imports))]

mod board;
mod editor;
#[cfg(feature = "embed")]
pub(crate) mod float;
mod js;
mod lesson;
mod options;
mod pictures;
mod reading;
mod snapshot;
#[cfg(feature = "full")]
mod solution;

use crate::prelude::*;
use crate::wasm_to_js::{Object, to_js};
use wasm_bindgen::prelude::*;

/// Smaller than the standard allocator, which matters to the embed.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Without this a panic says only "unreachable".
#[cfg(feature = "full")]
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

#[cfg(feature = "embed")]
#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

/// Tsify needs `std`, so the embed's types of data are the full build's.
#[cfg(feature = "embed")]
#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
import type { ErrorData, Painted, Snapshot } from "./full.js";
export type * from "./full.js";
"#;

type Result<T> = core::result::Result<T, JsValue>;
