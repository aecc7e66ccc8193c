//! The process's address space: taking pages cheaply, and living within `ulimit -v`. The VM reserves far more
//! addresses than it touches, and such a limit counts them all.

use std::io;

use platform::allocator;
use platform::memory::{Reservation, populate};
pub use platform::memory::{address_space_limit as limit, physical_memory};
pub use platform::thread::can_grow_stack;

use crate::Profile;

/// What a new thread must leave free. Rust cannot recover when its own allocator fails.
const HEADROOM: usize = 32 << 20;
/// The size of a huge page. A boot that fills one is worth it.
const HUGE_PAGE: usize = 2 << 20;
/// The step by which C's allocator grows: more than any boot takes of it.
const ALLOCATOR_STEP: u32 = 4 << 20;
/// How much of C's allocator is on huge pages under a JDK: enough for the classes of a large application.
const HUGE_ALLOCATIONS: usize = 48 << 20;
/// A huge page is asked for when its space has come this near.
const LEAD: usize = 512 << 10;

/// Fits C's allocator to the address space that there is. Call it before any thread starts.
pub fn economize() {
    if limit().is_some() {
        allocator::keep_one_arena();
    } else {
        allocator::grow_in_steps(ALLOCATOR_STEP);
    }
}

/// Takes the pages of the method area that booting will touch in one step, which costs a fraction of a fault for each.
pub(crate) fn prefault(profile: &Profile) {
    let bytes = profile.boot_footprint;
    if bytes < HUGE_PAGE {
        populate(heap::BASE + crate::metaspace::stubs() as usize, bytes);
    } else {
        crate::metaspace::prefer_huge_start(bytes);
    }
}

/// Does the same for C's allocator.
pub fn prefault_allocator(profile: &Profile) {
    let has_limit = limit().is_some() || platform::memory::data_limit().is_some();
    if profile.boot_footprint >= HUGE_PAGE && !has_limit {
        let has_moved = allocator::move_to_huge_pages(HUGE_ALLOCATIONS);
        allocator::grow_in_steps(ALLOCATOR_STEP);
        if has_moved {
            return;
        }
    }
    populate(next_allocator_address(), profile.boot_footprint);
}

/// A large program has just taken this address of the method area. As that grows, so does C's allocator.
pub(crate) fn foresee_growth(method_area: usize) {
    for address in [method_area, next_allocator_address()] {
        let next_page = address.next_multiple_of(HUGE_PAGE);
        if next_page - address <= LEAD {
            crate::pager::request(next_page..next_page + HUGE_PAGE);
        }
    }
}

/// About where C's allocator will put what the calling thread allocates next.
fn next_allocator_address() -> usize {
    // A block of this size comes from the end of the thread's arena, where later ones will follow it.
    let block = Vec::<u8>::with_capacity(256 << 10);
    std::hint::black_box(block.as_ptr()).addr()
}

/// Fails if taking this many bytes would leave the process too little to go on with.
pub(crate) fn check_room(bytes: usize) -> io::Result<()> {
    limit().map_or(Ok(()), |_| Reservation::new(bytes.saturating_add(HEADROOM)).map(drop))
}
