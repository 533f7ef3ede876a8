//! Ends the command with a message when memory runs out, wherever that happens. Rust would abort.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};

pub struct ExitWhenFull;

fn or_exit(memory: *mut u8) -> *mut u8 {
    if memory.is_null() {
        // Standard error has no buffer, so this needs no memory.
        let message = b"stroke-regions: there is not enough memory. Try a smaller board.\n";
        let _ = io::stderr().write_all(message);
        std::process::exit(crate::COULD_NOT_RUN.into());
    }
    memory
}

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for ExitWhenFull {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        or_exit(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        or_exit(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        or_exit(unsafe { System.realloc(memory, layout, new_size) })
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        unsafe { System.dealloc(memory, layout) }
    }
}
