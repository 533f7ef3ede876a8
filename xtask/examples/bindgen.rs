//! Writes the JavaScript bindings for a wasm file: `bindgen INPUT.wasm OUT_DIR NAME`.
//!
//! This stands in for the `wasm-bindgen` command, which takes minutes to install and must be kept
//! at the library's version by hand. Here the one Cargo.lock keeps the two in step.

use std::error::Error;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, input, out_dir, name] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen INPUT.wasm OUT_DIR NAME".into());
    };
    Bindgen::new()
        .input_path(input)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(out_dir)?;
    Ok(())
}
