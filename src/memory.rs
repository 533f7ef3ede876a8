//! Arrays whose size goes by the board's. Where a plain `Vec` would end the program for want of
//! memory, these give an error, and what was open before lives on.

use crate::prelude::*;
use crate::{Error, ErrorKind, Message};

/// A large array must leave this many bytes free, for the small ones that are not checked.
const HEADROOM: usize = 1 << 20;
/// From this many items on, an array is large.
const LARGE: usize = 1 << 14;

/// There is too little memory. It is passed up far more cheaply than the [`Error`] that it becomes.
pub(crate) struct OutOfMemory;

impl From<OutOfMemory> for Error {
    #[cold]
    #[inline(never)]
    fn from(_: OutOfMemory) -> Self {
        Self::new(ErrorKind::Memory, Message::new("error-memory"))
    }
}

/// Makes room for `more` items after those in `array`.
pub(crate) fn reserve<T>(array: &mut Vec<T>, more: usize) -> Result<(), OutOfMemory> {
    if more > array.capacity() - array.len() {
        grow(array, more)?;
    }
    Ok(())
}

/// Adds `item` to the end of `array`.
pub(crate) fn push<T>(array: &mut Vec<T>, item: T) -> Result<(), OutOfMemory> {
    if array.len() == array.capacity() {
        grow(array, 1)?;
    }
    array.push(item);
    Ok(())
}

#[inline(never)]
fn grow<T>(array: &mut Vec<T>, more: usize) -> Result<(), OutOfMemory> {
    with_headroom(more.max(array.len()), &mut || array.try_reserve(more).is_ok())
}

/// Calls `reserve`, for an array of about `len` items, while the headroom is held back.
#[inline(never)]
fn with_headroom(len: usize, reserve: &mut dyn FnMut() -> bool) -> Result<(), OutOfMemory> {
    let mut headroom = Vec::<u8>::new();
    let fits = (len < LARGE || headroom.try_reserve(HEADROOM).is_ok()) && reserve();
    // The compiler may otherwise leave out memory that nothing uses.
    core::hint::black_box(&headroom);
    if fits { Ok(()) } else { Err(OutOfMemory) }
}

/// Refuses work that is about to take up to `bytes` in ways that cannot be checked.
pub(crate) fn check_room(bytes: usize) -> Result<(), OutOfMemory> {
    let mut room = Vec::<u8>::new();
    let result = with_headroom(bytes, &mut || room.try_reserve_exact(bytes).is_ok());
    core::hint::black_box(&room);
    result
}

/// A text that gives an error when there is no memory for it to grow.
#[derive(Default)]
pub(crate) struct Text(pub String);

impl core::fmt::Write for Text {
    fn write_str(&mut self, more: &str) -> core::fmt::Result {
        let text = &mut self.0;
        if more.len() > text.capacity() - text.len() {
            with_headroom(text.len(), &mut || text.try_reserve(more.len()).is_ok())
                .or(Err(core::fmt::Error))?;
        }
        text.push_str(more);
        Ok(())
    }
}

/// An empty array with room for `len` items.
pub(crate) fn with_capacity<T>(len: usize) -> Result<Vec<T>, Error> {
    let mut array = Vec::new();
    reserve(&mut array, len)?;
    Ok(array)
}

/// An array of `len` copies of `item`.
pub(crate) fn filled<T: Clone>(item: T, len: usize) -> Result<Vec<T>, Error> {
    let mut array = with_capacity(len)?;
    array.resize(len, item);
    Ok(array)
}

/// For calls that cannot refuse, which end the program as a plain `Vec` would.
pub(crate) fn or_panic<T, E>(result: Result<T, E>) -> T {
    result.unwrap_or_else(|_| panic!("out of memory"))
}
