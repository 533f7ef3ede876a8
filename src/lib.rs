//! Counts and labels the regions that `/` and `\` strokes cut a grid into.
//!
//! ```
//! use stroke_regions::{Board, Regions, count_regions};
//!
//! let diamond: Board = "12-21".parse()?;
//! assert_eq!(count_regions(&diamond), 5);
//!
//! let regions = Regions::new(diamond);
//! assert_eq!(regions.triangle_labels(), [0, 1, 1, 0, 2, 2, 1, 1, 1, 1, 3, 3, 1, 4, 4, 1]);
//! assert_eq!(regions.area(1), 2.0);
//! assert_eq!(regions.enclosed(), [false, true, false, false, false]);
//! # Ok::<(), stroke_regions::Error>(())
//! ```

// With `std`, every panic keeps its message, its place and the code that would print them, though
// the embed never does.
#![cfg_attr(feature = "embed", no_std)]

#[macro_use]
extern crate alloc;

pub mod board;
#[cfg(not(feature = "embed"))]
pub mod check;
mod decimal;
mod disjoint_set;
// Only the bindings use it.
#[cfg_attr(not(feature = "full"), allow(dead_code))]
mod editor;
mod error;
pub mod figure;
pub mod lesson;
mod memory;
mod message;
pub mod picture;
mod prelude;
mod random;
pub mod regions;
#[cfg(feature = "wasm")]
mod wasm;
#[cfg(feature = "check")]
#[path = "wasm/check/mod.rs"]
mod wasm_check;
#[cfg(any(feature = "wasm", feature = "check"))]
#[path = "wasm/errors.rs"]
mod wasm_errors;
#[cfg(any(feature = "wasm", feature = "check"))]
#[path = "wasm/to_js.rs"]
mod wasm_to_js;

pub use board::{Board, Cell, Side};
pub use error::{Error, ErrorDetails, ErrorKind, Position};
pub use message::{Message, MessageValue};
pub use random::Random;
pub use regions::{Regions, count_regions};
