//! The system's allocator, with two changes. When memory runs out, the command ends with a message,
//! where Rust would abort. On Linux, a large array gets large pages.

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

/// A third of the time for a large board is the first touch of each small page.
#[cfg(target_os = "linux")]
fn with_large_pages(memory: *mut u8, size: usize) -> *mut u8 {
    const LARGE_PAGE: usize = 2 << 20;
    if size >= 2 * LARGE_PAGE {
        let skipped = memory.align_offset(LARGE_PAGE);
        let (start, advice) = (memory.wrapping_add(skipped), rustix::mm::Advice::LinuxHugepage);
        // SAFETY: the range is inside the array, and this advice changes none of its bytes.
        let _ = unsafe { rustix::mm::madvise(start.cast(), size - skipped, advice) };
    }
    memory
}

#[cfg(not(target_os = "linux"))]
fn with_large_pages(memory: *mut u8, _size: usize) -> *mut u8 {
    memory
}

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for ExitWhenFull {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        with_large_pages(or_exit(unsafe { System.alloc(layout) }), layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        with_large_pages(or_exit(unsafe { System.alloc_zeroed(layout) }), layout.size())
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        with_large_pages(or_exit(unsafe { System.realloc(memory, layout, new_size) }), new_size)
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        unsafe { System.dealloc(memory, layout) }
    }
}
