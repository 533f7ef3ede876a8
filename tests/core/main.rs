//! The library, through its public API. One test program links once, where many would not.

mod boards;
mod checking;
mod colours;
#[cfg(feature = "cli")]
mod command;
mod editing;
mod flaws;
mod goals;
mod groups;
mod lessons;
mod options;
#[cfg(feature = "png")]
mod pictures;
mod reading;
mod regions;
