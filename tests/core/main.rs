//! The library, through its public API. One test program links once, where many would not.

mod boards;
#[cfg(feature = "cli")]
mod command;
mod editing;
mod lessons;
mod pictures;
mod reading;
mod regions;
