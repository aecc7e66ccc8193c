//! The process's address space: taking pages cheaply, and living within `ulimit -v`. The VM reserves far more
//! addresses than it touches, and such a limit counts them all.

use std::io;

use platform::allocator;
use platform::memory::{Reservation, populate};
pub use platform::memory::{address_space_limit as limit, physical_memory};
pub use platform::thread::can_grow_stack;

use crate::Library;

/// What a new thread must leave free. Rust cannot recover when its own allocator fails.
const HEADROOM: usize = 32 << 20;
/// About what booting a JDK takes of the method area, and again of the C heap.
const JDK_BOOT: usize = 2 << 20;
/// The same for the embedded library.
const EMBEDDED_BOOT: usize = 128 << 10;

/// Fits C's allocator to the address space that there is. Call it before any thread starts.
pub fn economize() {
    if limit().is_some() {
        allocator::keep_one_arena();
    } else {
        allocator::grow_in_steps(2 * JDK_BOOT as u32);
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

/// Fails if taking this many bytes would leave the process too little to go on with.
pub(crate) fn check_room(bytes: usize) -> io::Result<()> {
    limit().map_or(Ok(()), |_| Reservation::new(bytes.saturating_add(HEADROOM)).map(drop))
}
