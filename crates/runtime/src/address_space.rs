//! Living within `ulimit -v`. The VM reserves far more addresses than it touches, and such a limit counts them all.
#![allow(unsafe_code)] // Calls of the C library.

use std::io;

use heap::Reservation;

/// What a new thread must leave free. Rust cannot recover when its own allocator fails.
const HEADROOM: usize = 32 << 20;
/// About what booting a JDK takes of the method area, and again of the C heap.
const JDK_BOOT: usize = 2 << 20;

/// The most address space that this process may hold, if there is a limit.
pub fn limit() -> Option<usize> {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: it writes one `rlimit`.
    let known = unsafe { libc::getrlimit(libc::RLIMIT_AS, &mut limit) } == 0;
    (known && limit.rlim_cur != libc::RLIM_INFINITY).then_some(limit.rlim_cur as usize)
}

/// Under a limit, stops glibc from reserving 64 MB for each thread that allocates. Call it before any thread starts.
pub fn economize() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    if limit().is_some() {
        // SAFETY: it only sets a parameter of the allocator.
        unsafe { libc::mallopt(libc::M_ARENA_MAX, 1) };
    } else {
        // Otherwise a thread's arena grows by a page at a time, with a system call for each.
        // SAFETY: as above.
        unsafe {
            libc::mallopt(libc::M_TOP_PAD, 2 * JDK_BOOT as i32);
            libc::mallopt(libc::M_MMAP_THRESHOLD, JDK_BOOT as i32);
        }
    }
}

/// Takes the pages that booting a JDK will touch in one step, which costs a fraction of a fault for each.
pub fn prefault_for_jdk() {
    crate::metaspace::prefer_huge_start(JDK_BOOT);
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        // A block of this size comes from the end of the thread's arena, where later ones will follow it.
        let block = Vec::<u8>::with_capacity(64 << 10);
        let page = std::hint::black_box(block.as_ptr()).map_addr(|address| address & !4095);
        // SAFETY: the advice changes no contents, and is refused where nothing is mapped.
        unsafe { libc::madvise(page.cast_mut().cast(), JDK_BOOT, libc::MADV_POPULATE_WRITE) };
    }
}

/// Fails if taking this many bytes would leave the process too little to go on with.
pub(crate) fn check_room(bytes: usize) -> io::Result<()> {
    limit().map_or(Ok(()), |_| Reservation::new(bytes.saturating_add(HEADROOM)).map(drop))
}
