//! A board's labels and areas, copied out to JavaScript.

use super::{Object, Result, to_js};
use crate::memory::{self, OutOfMemory};
use crate::prelude::*;
use crate::{Board, Error, Regions};
use js_sys::{Float64Array, Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;

/// Arrays go out about this many cells or regions at a time, so that wasm never holds them whole.
const BATCH: usize = 2048;

// js-sys's constructors would throw past Rust, which would never free the board's memory.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = ArrayBuffer)]
    type Buffer;

    #[wasm_bindgen(catch, constructor, js_class = "ArrayBuffer")]
    fn new(bytes: usize) -> Result<Buffer>;
}

fn buffer(bytes: usize) -> Result<JsValue> {
    Ok(Buffer::new(bytes).map_err(|_| Error::from(OutOfMemory))?.into())
}

pub(super) fn solve(board: Board) -> Result<JsValue> {
    let (rows, cols) = (board.rows(), board.cols());
    let regions = Regions::try_new(board)?;
    let solution = Object::new();
    solution.set("rows", to_js(&rows));
    solution.set("cols", to_js(&cols));
    solution.set("count", to_js(&regions.count()));
    solution.set("labels", labels(&regions)?);
    solution.set("areas", areas(&regions)?);
    solution.set("enclosed", enclosed(&regions)?);
    Ok(solution.into())
}

fn labels(regions: &Regions) -> Result<JsValue> {
    let (rows, cols) = (regions.board().rows(), regions.board().cols());
    let labels = Uint32Array::new(&buffer(16 * rows * cols)?);
    let mut batch = Vec::new();
    for row in 0..rows {
        batch.extend(regions.row_labels(row));
        if batch.len() >= BATCH || row + 1 == rows {
            let end = (row + 1) * cols;
            let part = labels.subarray(4 * (end - batch.len()) as u32, 4 * end as u32);
            part.copy_from(batch.as_flattened());
            batch.clear();
        }
    }
    Ok(labels.into())
}

fn areas(regions: &Regions) -> Result<JsValue> {
    let areas = Float64Array::new(&buffer(8 * regions.count())?);
    let mut batch = Vec::new();
    for (start, halves) in (0..).step_by(BATCH).zip(regions.all_halves().chunks(BATCH)) {
        batch.clear();
        batch.extend(halves.iter().map(|&halves| f64::from(halves) / 2.0));
        areas.subarray(start, start + batch.len() as u32).copy_from(&batch);
    }
    Ok(areas.into())
}

fn enclosed(regions: &Regions) -> Result<JsValue> {
    let mut flags = memory::filled(1, regions.count())?;
    regions.rim().for_each(|label| flags[label as usize] = 0);
    let enclosed = Uint8Array::new(&buffer(flags.len())?);
    enclosed.copy_from(&flags);
    Ok(enclosed.into())
}
