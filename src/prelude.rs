//! What `std` would bring into every module. The embed's wasm is built without `std`.

#[cfg(feature = "embed")]
pub(crate) use crate::wasm::float::Float;
pub(crate) use alloc::borrow::ToOwned;
pub(crate) use alloc::boxed::Box;
pub(crate) use alloc::string::{String, ToString};
pub(crate) use alloc::vec::Vec;
