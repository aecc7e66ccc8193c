//! The process's address space: taking pages cheaply, and living within `ulimit -v`. The VM reserves far more
//! addresses than it touches, and such a limit counts them all.

use std::io;
use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use platform::allocator;
use platform::memory::{HUGE_PAGE, Reservation, populate};
pub use platform::memory::{address_space_limit as limit, physical_memory};
pub use platform::thread::can_grow_stack;

use crate::Profile;

/// What a new thread must leave free. Rust cannot recover when its own allocator fails.
const HEADROOM: usize = 32 << 20;
/// The step by which C's allocator grows: more than any boot takes of it.
const ALLOCATOR_STEP: u32 = 4 << 20;
/// How much of C's allocator is on huge pages under a JDK: enough for the classes of a large application.
const HUGE_ALLOCATIONS: usize = 48 << 20;
/// A huge page is asked for when its space has come this near.
const LEAD: usize = 768 << 10;

/// What has been done to C's allocator. One that a program embeds the VM in is left alone, unless it asks.
struct Allocator {
    is_tuned: AtomicBool,
    huge_pages: OnceLock<Range<usize>>,
}

static ALLOCATOR: Allocator = Allocator { is_tuned: AtomicBool::new(false), huge_pages: OnceLock::new() };

/// Fits C's allocator to the address space that there is. Call it before any thread starts.
pub fn economize() {
    if limit().is_some() {
        allocator::keep_one_arena();
    } else {
        allocator::grow_in_steps(ALLOCATOR_STEP);
        ALLOCATOR.is_tuned.store(true, Relaxed);
    }
}

/// Takes the pages of the method area that booting will touch in one step, which costs a fraction of a fault for each.
pub(crate) fn prefault(profile: &Profile) {
    let bytes = profile.boot_footprint;
    // Only a boot that fills a huge page is worth one.
    if bytes < HUGE_PAGE {
        populate(heap::BASE + crate::metaspace::stubs() as usize, bytes);
    } else {
        let pages = crate::metaspace::prefer_huge_pages(bytes);
        crate::errands::for_the_boot(move || populate(pages.start, pages.len()));
    }
}

/// Whether the process is there only for the VM, and has address space to spare.
pub(crate) fn is_ours() -> bool {
    ALLOCATOR.is_tuned.load(Relaxed)
}

/// Does the same for C's allocator.
pub fn prefault_allocator(profile: &Profile) {
    let may_move = is_ours() && platform::memory::data_limit().is_none();
    if profile.boot_footprint >= HUGE_PAGE && may_move {
        let huge_pages = allocator::move_to_huge_pages(HUGE_ALLOCATIONS);
        allocator::grow_in_steps(ALLOCATOR_STEP);
        if let Some(huge_pages) = huge_pages {
            ALLOCATOR.huge_pages.get_or_init(|| huge_pages);
            return;
        }
    }
    populate(next_allocator_address(), profile.boot_footprint);
}

/// A large program has just taken this address of the method area. As that grows, so does C's allocator.
pub(crate) fn foresee_growth(method_area: usize) {
    static OF_METHOD_AREA: Forecast = Forecast::new();
    static OF_ALLOCATOR: Forecast = Forecast::new();
    OF_METHOD_AREA.note(method_area);
    if let Some(huge_pages) = ALLOCATOR.huge_pages.get() {
        let address = next_allocator_address();
        if huge_pages.contains(&address) && huge_pages.contains(&(address + 2 * HUGE_PAGE)) {
            OF_ALLOCATOR.note(address);
        }
    }
}

/// The last huge page of a growing space that has been asked for.
struct Forecast(AtomicUsize);

impl Forecast {
    const fn new() -> Self {
        Self(AtomicUsize::new(0))
    }

    /// The space has come to this address.
    fn note(&self, address: usize) {
        let next = address.next_multiple_of(HUGE_PAGE);
        if next - address <= LEAD && self.0.fetch_max(next, Relaxed) < next {
            crate::pager::request(next..next + HUGE_PAGE);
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
