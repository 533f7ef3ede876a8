//! Asks Linux to back a large array with huge pages. Without them, the first touch of each 4 KB
//! page takes longer than the labelling that fills it.

/// Call it before `array`'s memory is first written.
#[cfg(target_os = "linux")]
pub(super) fn prefer_huge_pages<T>(array: &mut Vec<T>) {
    const HUGE_PAGE: usize = 2 << 20;
    const MADV_HUGEPAGE: i32 = 14;
    unsafe extern "C" {
        fn madvise(start: *mut u8, len: usize, advice: i32) -> i32;
    }
    let start = array.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    let len = (array.capacity() * size_of::<T>()).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if len >= 4 * HUGE_PAGE {
        // SAFETY: the range lies within the array, and this advice changes no byte of it. If the
        // kernel declines, nothing happens.
        unsafe { madvise(start.add(skipped), len, MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
pub(super) fn prefer_huge_pages<T>(_array: &mut Vec<T>) {}
