//! The heap itself: where its spaces lie and how full they are.

use std::io;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use parking_lot::Mutex;

use platform::memory::{HUGE_PAGE, Reservation};

use crate::bitmap::Bitmap;
use crate::cards::Cards;
use crate::crew::Pace;
use crate::free_list::FreeList;
use crate::object::Ref;
use crate::report::Usage;
use crate::sizing::{Config, Sizing};

/// Where a heap may lie, counted from `BASE`. A reference reaches 32 GB, and the first four are left to the system.
const REACH: Range<usize> = 4 << 30..32 << 30;

/// The part of Eden that lies on small pages, so that a short program never pays for zeroing a huge one.
const SMALL_PAGED_EDEN: usize = 512 << 10;

/// Addresses kept clear between the old and the large space. Each treats whole pages at its edge as its own.
pub(crate) const GAP: usize = 2 * HUGE_PAGE;

/// The most addresses that are set aside for pinned objects to come. That is room for about 400,000 classes.
const PINNED_RESERVE: usize = 64 << 20;

/// The part of the heap that an object is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    Eden,
    Survivor,
    Old,
    /// The spaces of large and of pinned objects.
    Large,
}

/// A garbage-collected heap. Any number of threads may allocate in it at once.
pub struct Heap {
    pub(crate) memory: Reservation,
    pub(crate) cards: Cards,
    pub(crate) bitmap: Bitmap,
    pub(crate) eden: Eden,
    /// Everything from here up is young, so one comparison tells a young object from a tenured one and from null.
    pub(crate) young_start: usize,
    /// Objects of this size or more skip Eden.
    pub(crate) large_size: usize,
    pub(crate) use_tlab: bool,
    pub(crate) verify: bool,
    pub(crate) pace: Pace,
    pub(crate) state: Mutex<Spaces>,
}

/// The space that threads allocate in without a lock. It has a cache line to itself.
#[repr(align(64))]
pub(crate) struct Eden {
    pub start: usize,
    pub top: AtomicUsize,
    pub end: AtomicUsize,
    /// Memory from here up was zero at the last collection.
    pub touched: AtomicUsize,
    /// The pages below this have been named by `forecast`, or used.
    pub foreseen: AtomicUsize,
}

impl Eden {
    pub fn occupied(&self) -> Range<usize> {
        self.start..self.top.load(Relaxed)
    }
}

/// What changes only in a collection, or when a free list allocates.
pub(crate) struct Spaces {
    /// The occupied part of the old space.
    pub old: Range<usize>,
    /// There may be used pages between the old space's end and here: see `forecast` and `compact`.
    pub old_touched: usize,
    pub large: FreeList,
    /// It may grow down to the end of the large space.
    pub pinned: FreeList,
    /// The occupied part of one survivor space.
    pub survivor: Range<usize>,
    /// The start of the other, which is empty.
    pub spare_survivor: usize,
    pub sizing: Sizing,
}

impl Heap {
    /// Reserves the addresses of a heap, and touches none of them.
    pub fn new(config: Config) -> io::Result<Heap> {
        let sizing = Sizing::new(&config);
        let whole_pages = |size: usize| size.next_multiple_of(HUGE_PAGE);
        let survivor = whole_pages(sizing.largest_survivor());
        let young = 2 * survivor + HUGE_PAGE + whole_pages(sizing.largest_eden);
        // Twice the budget and more, so that holes between large objects seldom use up the addresses.
        let tenured = whole_pages(2 * sizing.maximum + sizing.maximum.min(512 << 20) + young + GAP);
        let tenured = tenured.min(REACH.len() - young);

        let memory = Reservation::within(REACH, tenured + young)?;
        let all = memory.start()..memory.start() + memory.size();
        let young_start = all.start + tenured;
        let huge_eden = young_start + 2 * survivor + HUGE_PAGE;
        let large_end = young_start - pinned_reserve(&sizing);
        memory.prefer_huge_pages(all.start + HUGE_PAGE..large_end - HUGE_PAGE);
        memory.prefer_huge_pages(huge_eden..all.end);
        let eden = huge_eden - SMALL_PAGED_EDEN;

        Ok(Heap {
            cards: Cards::new(&all)?,
            bitmap: Bitmap::new(&all)?,
            memory,
            eden: Eden {
                start: eden,
                top: eden.into(),
                end: (eden + sizing.eden).into(),
                touched: eden.into(),
                foreseen: eden.into(),
            },
            young_start,
            large_size: sizing.large_size,
            use_tlab: config.use_tlab,
            verify: config.verify,
            pace: if config.shares_eagerly { Pace::EAGER } else { Pace::THRIFTY },
            state: Mutex::new(Spaces {
                old: all.start..all.start,
                old_touched: all.start,
                large: FreeList::ending_at(large_end),
                pinned: FreeList::ending_at(young_start),
                survivor: young_start..young_start,
                spare_survivor: young_start + survivor,
                sizing,
            }),
        })
    }

    /// The card of address `a` is the byte at `card_base().wrapping_add(a >> CARD_SHIFT)`.
    #[inline]
    pub fn card_base(&self) -> usize {
        self.cards.base()
    }

    /// The bytes in use in each space. A TLAB counts as used from the moment that it is handed out.
    pub fn usage(&self) -> Usage {
        self.usage_in(&self.state.lock())
    }

    /// How [`Self::committed`] is divided. The old space is credited with all that the others do not need.
    pub fn capacities(&self) -> Usage {
        let state = self.state.lock();
        let used = self.usage_in(&state);
        let mut spare = self.committed_in(&state).saturating_sub(used.total());
        let mut grant = |used: usize, wanted: usize| {
            let extra = wanted.saturating_sub(used).min(spare);
            spare -= extra;
            used + extra
        };
        let eden = grant(used.eden, self.eden.end.load(Relaxed) - self.eden.start);
        let survivor = grant(used.survivor, state.sizing.survivor());
        Usage { eden, survivor, old: used.old + spare, large: used.large }
    }

    /// The bytes in use.
    pub fn used(&self) -> usize {
        self.usage().total().min(self.maximum())
    }

    /// The size that the heap has grown to: `Runtime.totalMemory`.
    pub fn committed(&self) -> usize {
        self.committed_in(&self.state.lock())
    }

    /// The size that it may grow to: `Runtime.maxMemory`.
    pub fn maximum(&self) -> usize {
        self.state.lock().sizing.maximum
    }

    /// Whether `object` is in Eden or a survivor space.
    #[inline]
    pub fn is_young(&self, object: Ref) -> bool {
        object.address() >= self.young_start
    }

    /// The space that `object` is in.
    pub fn space_of(&self, object: Ref) -> Space {
        match object.address() {
            address if address >= self.eden.start => Space::Eden,
            address if address >= self.young_start => Space::Survivor,
            address if address < self.state.lock().old.end => Space::Old,
            _ => Space::Large,
        }
    }

    pub(crate) fn usage_in(&self, state: &Spaces) -> Usage {
        Usage {
            eden: self.eden.occupied().len(),
            survivor: state.survivor.len(),
            old: state.old.len(),
            large: state.large.used() + state.pinned.used(),
        }
    }

    pub(crate) fn committed_in(&self, state: &Spaces) -> usize {
        let usage = self.usage_in(state);
        state.sizing.capacity(usage.tenured()).max(usage.total()).min(state.sizing.maximum)
    }

    /// Gives back the pages that the old space has vacated, but for those that it needs to grow to `size`.
    pub(crate) fn release_old_pages(&self, state: &mut Spaces, size: usize) {
        let kept = (state.old.start + size).next_multiple_of(HUGE_PAGE).max(state.old_pages_end());
        if kept < state.old_touched {
            self.memory.discard(kept..state.old_touched);
            self.bitmap.release(kept..state.old_touched);
            state.old_touched = kept;
        }
    }

    /// The occupied parts of the spaces whose objects move, lowest first.
    pub(crate) fn movable(&self, state: &Spaces) -> [Range<usize>; 3] {
        [state.old.clone(), state.survivor.clone(), self.eden.occupied()]
    }
}

fn pinned_reserve(sizing: &Sizing) -> usize {
    (sizing.maximum / 4).min(PINNED_RESERVE).next_multiple_of(HUGE_PAGE)
}

impl Spaces {
    /// The most that Eden may hold: what the budget has left, and what the old space has addresses to promote.
    pub fn room_for_eden(&self) -> usize {
        let room = self.budget_above(self.old.end).min(self.addresses_above(self.old.end));
        room.saturating_sub(self.survivor.len())
    }

    /// What the tenured spaces leave of `-Xmx`, if the old one ends at `old_end`.
    pub fn budget_above(&self, old_end: usize) -> usize {
        let tenured = old_end - self.old.start + self.large.used() + self.pinned.used();
        self.sizing.maximum.saturating_sub(tenured)
    }

    /// The free addresses between `old_end` and the large space.
    pub fn addresses_above(&self, old_end: usize) -> usize {
        self.large.extent().start.saturating_sub(old_end + GAP)
    }

    /// The free addresses between the large space and the pinned one.
    pub fn addresses_for_pinned(&self) -> usize {
        self.pinned.extent().start - self.large.extent().end
    }

    /// The end of the pages that the old space treats as its own.
    pub fn old_pages_end(&self) -> usize {
        self.old.end.next_multiple_of(HUGE_PAGE)
    }

    /// Where an empty large space should end, to leave the pinned one room for `needed` bytes and its reserve.
    pub fn end_for_large(&self, needed: usize) -> usize {
        let wanted = self.pinned.extent().start.saturating_sub(needed + pinned_reserve(&self.sizing));
        (wanted / HUGE_PAGE * HUGE_PAGE).max((self.old.end + GAP) / HUGE_PAGE * HUGE_PAGE)
    }

    /// The addresses of both free lists, and those between them.
    pub fn free_list_extent(&self) -> Range<usize> {
        self.large.extent().start..self.pinned.extent().end
    }

    pub fn free_lists(&self) -> [&FreeList; 2] {
        [&self.large, &self.pinned]
    }
}
