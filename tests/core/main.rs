//! The library, through its public API. One test program links once, where many would not.

mod boards;
mod editing;
mod lessons;
mod reading;
mod regions;
