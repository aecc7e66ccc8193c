//! Living within `ulimit -v`. The VM reserves far more addresses than it touches, and such a limit counts them all.
#![allow(unsafe_code)] // Two calls of the C library.

use std::io;

use heap::Reservation;

/// What a new thread must leave free. Rust cannot recover when its own allocator fails.
const HEADROOM: usize = 32 << 20;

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
    }
}

/// Fails if taking this many bytes would leave the process too little to go on with.
pub(crate) fn check_room(bytes: usize) -> io::Result<()> {
    limit().map_or(Ok(()), |_| Reservation::new(bytes.saturating_add(HEADROOM)).map(drop))
}
