//! The process's address space: taking pages cheaply, and living within `ulimit -v`. The VM reserves far more
//! addresses than it touches, and such a limit counts them all.
#![allow(unsafe_code)] // Calls of the C library.

use std::io;

use heap::Reservation;

use crate::Library;

/// What a new thread must leave free. Rust cannot recover when its own allocator fails.
const HEADROOM: usize = 32 << 20;
/// About what booting a JDK takes of the method area, and again of the C heap.
const JDK_BOOT: usize = 2 << 20;
/// The same for the embedded library.
const EMBEDDED_BOOT: usize = 128 << 10;

macro_rules! soft_limit {
    ($resource:ident) => {{
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: it writes one `rlimit`.
        let known = unsafe { libc::getrlimit(libc::$resource, &mut limit) } == 0;
        (known && limit.rlim_cur != libc::RLIM_INFINITY).then_some(limit.rlim_cur as usize)
    }};
}

/// The most address space that this process may hold, if there is a limit.
pub fn limit() -> Option<usize> {
    soft_limit!(RLIMIT_AS)
}

/// The machine's memory.
pub fn physical_memory() -> Option<usize> {
    // SAFETY: `sysconf` has no precondition.
    let [pages, size] = [libc::_SC_PHYS_PAGES, libc::_SC_PAGESIZE].map(|name| unsafe { libc::sysconf(name) });
    usize::try_from(pages).ok()?.checked_mul(size.try_into().ok()?)
}

/// Whether the caller is the process's first thread, and its stack can surely grow by `bytes`.
pub fn can_grow_stack(bytes: usize) -> bool {
    // SAFETY: `gettid` has no precondition.
    #[cfg(target_os = "linux")]
    let is_first = unsafe { libc::gettid() } as u32 == std::process::id();
    #[cfg(not(target_os = "linux"))]
    let is_first = false;
    // Arguments and the environment may take a quarter of the limit, and the caller's frames some more.
    is_first && limit().is_none() && soft_limit!(RLIMIT_STACK).is_some_and(|stack| stack / 4 >= bytes)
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

/// Takes the pages that booting will touch in one step, which costs a fraction of a fault for each.
pub(crate) fn prefault(library: &Library) {
    let bytes = if library.is_embedded() { EMBEDDED_BOOT } else { JDK_BOOT };
    if library.is_embedded() {
        populate(heap::BASE + crate::metaspace::stubs() as usize, bytes);
    } else {
        crate::metaspace::prefer_huge_start(bytes);
    }
    // A block of this size comes from the end of the thread's arena, where later ones will follow it.
    let block = Vec::<u8>::with_capacity(256 << 10);
    populate(std::hint::black_box(block.as_ptr()).addr(), bytes);
}

#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
fn populate(address: usize, bytes: usize) {
    // SAFETY: the advice changes no contents, and is refused where nothing is mapped.
    #[cfg(target_os = "linux")]
    unsafe {
        libc::madvise((address & !4095) as *mut _, bytes, libc::MADV_POPULATE_WRITE);
    }
}

/// Fails if taking this many bytes would leave the process too little to go on with.
pub(crate) fn check_room(bytes: usize) -> io::Result<()> {
    limit().map_or(Ok(()), |_| Reservation::new(bytes.saturating_add(HEADROOM)).map(drop))
}
