//! The memory of the method area (JVMS 2.5.4): one reserved range, lent to per-loader arenas.
//!
//! The range lies within 4 GB of [`heap::BASE`], so a pointer into it takes 32 bits: it fits in an
//! object's header and in an instruction.
#![allow(unsafe_code)] // An allocator, and the pointers that it gives out.

use std::any::TypeId;
use std::marker::PhantomData;
use std::num::NonZeroU32;
use std::ops::{Deref, Range};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering};
use std::{fmt, hash, io, ptr};

use heap::{BASE, Reservation};
use parking_lot::Mutex;
use platform::memory::HUGE_PAGE;

use crate::Lifetime;

const MAX_SIZE: usize = 1 << 30;
const FIRST_CHUNK: usize = 1 << 11;
const LARGEST_STEP: usize = 1 << 17;
const STUBS: usize = 256;
/// The area starts so far before a huge page. A boot uses these bytes while another processor zeroes that page.
const LEAD_IN: usize = 32 << 10;
/// How far ahead of an allocation memory is fetched, and how much at most.
const FETCH_LEAD: usize = 1 << 10;
const MOST_FETCHED: usize = 4 << 10;
/// A program with so much code and so many classes misses the TLB at most calls, unless they are in huge pages.
const LARGE: usize = HUGE_PAGE - LEAD_IN;

struct Space {
    range: Reservation,
    chunks: Mutex<Chunks>,
    used: AtomicUsize,
}

struct Chunks {
    top: usize,
    /// Freed chunks, zeroed, by the logarithm of their size.
    free: [Vec<usize>; 32],
}

static SPACE: OnceLock<Space> = OnceLock::new();

pub(crate) fn reserve() -> io::Result<()> {
    let size = crate::address_space::limit().map_or(MAX_SIZE, |limit| MAX_SIZE.min(limit / 8 + HUGE_PAGE));
    let range = Reservation::within(1 << 28..1 << 32, size)?;
    let chunks = Mutex::new(Chunks { top: start_in(&range) + STUBS, free: Default::default() });
    SPACE.get_or_init(|| Space { range, chunks, used: AtomicUsize::new(0) });
    Ok(())
}

/// The first address that is used.
fn start_in(range: &Reservation) -> usize {
    range.start() + HUGE_PAGE - LEAD_IN
}

/// Asks for huge pages for so many bytes after the lead-in, and gives their addresses.
pub(crate) fn prefer_huge_pages(bytes: usize) -> Range<usize> {
    let range = &space().range;
    let first = start_in(range) + LEAD_IN;
    let pages = first..(first + bytes).min(range.start() + range.size());
    range.prefer_huge_pages(pages.clone());
    pages
}

fn space() -> &'static Space {
    SPACE.get().expect("runtime::start comes first")
}

/// The offset of 256 bytes that belong to the interpreter. A method that has not run yet enters here.
pub fn stubs() -> u32 {
    (start_in(&space().range) - BASE) as u32
}

/// The bytes that loaded classes hold, their class files included.
pub fn used() -> usize {
    space().used.load(Ordering::Relaxed)
}

/// Whether a class file of this size may be defined, under `-XX:MaxMetaspaceSize`.
pub fn has_room(bytes: usize) -> bool {
    // The last quarter is kept for the code of the classes that are loaded.
    let for_classes = space().range.size() / 4 * 3;
    used() + bytes <= crate::options().max_metaspace.map_or(for_classes, |limit| limit.min(for_classes))
}

/// A pointer to metadata, valid while the loader that owns it is alive. Equality is identity.
///
/// Safe code gets one only from an [`Arena`]:
///
/// ```compile_fail,E0133
/// let forged = demitasse_runtime::ClassRef::from_bits(0x1000_0000);
/// ```
#[repr(transparent)]
pub struct Meta<T>(NonZeroU32, PhantomData<fn() -> T>);

impl<T: 'static> Meta<T> {
    #[inline(always)]
    pub fn bits(self) -> u32 {
        self.0.get()
    }

    /// The inverse of [`Self::bits`], for words that the VM itself has stored in an object or an instruction.
    ///
    /// # Safety
    /// The bits must be zero, or those of a `Meta<T>` whose loader is alive.
    #[inline(always)]
    pub unsafe fn from_bits(bits: u32) -> Option<Self> {
        NonZeroU32::new(bits).map(|bits| Self(bits, PhantomData))
    }

    #[inline(always)]
    pub fn address(self) -> usize {
        BASE + self.bits() as usize
    }

    /// Like `deref`, for a borrow that outlives this copy of the pointer. It must not outlive the loader.
    #[inline(always)]
    pub fn get(self) -> &'static T {
        // SAFETY: an arena initialized a `T` here, and frees it only when nothing reaches its loader.
        unsafe { &*(self.address() as *const T) }
    }

    /// The pointer to something that is known to be in an arena.
    #[inline(always)]
    pub(crate) fn of(value: &T) -> Self {
        Self::at(ptr::from_ref(value) as usize)
    }

    #[inline(always)]
    fn at(address: usize) -> Self {
        Self(NonZeroU32::new((address - BASE) as u32).expect("metaspace does not start at the base"), PhantomData)
    }
}

impl<T: 'static> Deref for Meta<T> {
    type Target = T;
    #[inline(always)]
    fn deref(&self) -> &T {
        self.get()
    }
}

impl<T> Clone for Meta<T> {
    fn clone(&self) -> Self {
        *self
    }
}
impl<T> Copy for Meta<T> {}
impl<T> PartialEq for Meta<T> {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}
impl<T> Eq for Meta<T> {}
impl<T> hash::Hash for Meta<T> {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}
impl<T: fmt::Debug + 'static> fmt::Debug for Meta<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

/// An optional [`Meta`] that one thread may publish while others read it.
#[repr(transparent)]
pub struct AtomicMeta<T>(AtomicU32, PhantomData<fn() -> T>);

impl<T> Default for AtomicMeta<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> AtomicMeta<T> {
    pub const fn new() -> Self {
        Self(AtomicU32::new(0), PhantomData)
    }
}

impl<T: 'static> AtomicMeta<T> {
    #[inline(always)]
    pub fn get(&self) -> Option<Meta<T>> {
        // SAFETY: the word holds zero, or the bits of a `Meta<T>` that was stored in it.
        unsafe { Meta::from_bits(self.0.load(Ordering::Acquire)) }
    }

    #[inline(always)]
    pub fn set(&self, value: Meta<T>) {
        self.0.store(value.bits(), Ordering::Release);
    }

    /// Stores `value` unless another thread was first, and returns the winner.
    pub fn set_once(&self, value: Meta<T>) -> Meta<T> {
        let earlier = self.0.compare_exchange(0, value.bits(), Ordering::AcqRel, Ordering::Acquire);
        // SAFETY: as in `get`.
        earlier.err().and_then(|winner| unsafe { Meta::from_bits(winner) }).unwrap_or(value)
    }
}

/// A [`Meta`] of a type that this crate does not know, such as the loader's record of a module.
pub struct Erased {
    of: TypeId,
    bits: u32,
}

impl Erased {
    /// The pointer, if it is to a `T`.
    pub fn downcast<T: 'static>(&self) -> Option<Meta<T>> {
        // SAFETY: `Arena::erase` took the bits from a pointer to that type.
        if self.of == TypeId::of::<T>() { unsafe { Meta::from_bits(self.bits) } } else { None }
    }
}

/// Types for which zero bytes are a value.
///
/// # Safety
/// They must be.
pub unsafe trait Zeroable: Sync {}
// SAFETY: atomic integers have no invalid values.
unsafe impl Zeroable for AtomicU32 {}
// SAFETY: as above.
unsafe impl Zeroable for std::sync::atomic::AtomicU64 {}

/// The metadata of one loader. It is allocated by bumping a pointer, and freed all at once.
#[derive(Default)]
pub struct Arena {
    contents: Mutex<Contents>,
    /// It is never freed, so it need not note destructors.
    is_permanent: bool,
}

#[derive(Default)]
struct Contents {
    top: usize,
    end: usize,
    chunks: Vec<(usize, usize)>,
    destructors: Vec<(usize, unsafe fn(usize))>,
    charged: usize,
}

impl Arena {
    pub(crate) fn new(lifetime: Lifetime) -> Self {
        Self { contents: Mutex::default(), is_permanent: lifetime == Lifetime::Permanent }
    }

    pub fn alloc<T: Send + Sync + 'static>(&self, value: T) -> Meta<T> {
        // SAFETY: the closure ignores the pointer.
        unsafe { self.alloc_with(0, |_| value) }
    }

    pub fn erase<T: 'static>(&self, pointer: Meta<T>) -> Meta<Erased> {
        self.alloc(Erased { of: TypeId::of::<T>(), bits: pointer.bits() })
    }

    /// Allocates a `T` that is followed by `extra` zero bytes. `make` learns where the value will
    /// be, so that its parts can point back at it.
    ///
    /// # Safety
    /// `make` must not follow that pointer.
    pub unsafe fn alloc_with<T: Send + Sync + 'static>(
        &self,
        extra: usize,
        make: impl FnOnce(Meta<T>) -> T,
    ) -> Meta<T> {
        unsafe fn destroy<T>(address: usize) {
            // SAFETY: the caller passes the address of a live `T`, once.
            unsafe { ptr::drop_in_place(address as *mut T) }
        }
        let address = self.bump(size_of::<T>() + extra, align_of::<T>());
        let value = make(Meta::at(address));
        // SAFETY: the memory is fresh, aligned and large enough.
        unsafe { ptr::write(address as *mut T, value) };
        if std::mem::needs_drop::<T>() && !self.is_permanent {
            self.contents.lock().destructors.push((address, destroy::<T>));
        }
        Meta::at(address)
    }

    /// Allocates `length` values that need no destructor.
    pub fn slice<T: Sync>(&self, length: usize, mut make: impl FnMut(usize) -> T) -> &'static [T] {
        const { assert!(!std::mem::needs_drop::<T>()) };
        if length == 0 {
            return &[];
        }
        let start = self.bump(length * size_of::<T>(), align_of::<T>()) as *mut T;
        // SAFETY: the memory is fresh and holds `length` values, each written before the slice is made.
        unsafe {
            (0..length).for_each(|index| start.add(index).write(make(index)));
            std::slice::from_raw_parts(start, length)
        }
    }

    pub fn zeroed<T: Zeroable>(&self, length: usize) -> &'static [T] {
        let start = self.bump(length * size_of::<T>(), align_of::<T>());
        // SAFETY: chunks are zero until used, which is a value of `T`.
        unsafe { std::slice::from_raw_parts(start as *const T, length) }
    }

    pub fn str(&self, text: &str) -> &'static str {
        let bytes = self.slice(text.len(), |index| text.as_bytes()[index]);
        // SAFETY: a copy of a `str`.
        unsafe { std::str::from_utf8_unchecked(bytes) }
    }

    /// Counts memory that the metadata holds elsewhere, such as a class file, towards the limit.
    pub fn charge(&self, bytes: usize) {
        self.contents.lock().charged += bytes;
        space().used.fetch_add(bytes, Ordering::Relaxed);
    }

    /// Its part of [`used`].
    pub fn size(&self) -> usize {
        let arena = self.contents.lock();
        arena.charged + arena.chunks.iter().map(|&(_, length)| length).sum::<usize>()
    }

    /// Moves in the contents of `other`: this is how an arena comes to hold its own owner.
    pub(crate) fn take_over(&self, other: Self) {
        *self.contents.lock() = other.contents.into_inner();
    }

    fn bump(&self, size: usize, align: usize) -> usize {
        let mut arena = self.contents.lock();
        // Eight at least, which leaves three bits of a pointer for a tag.
        let mut start = arena.top.next_multiple_of(align.max(8));
        if start + size >= arena.end {
            let step = (FIRST_CHUNK << arena.chunks.len().min(8)).min(LARGEST_STEP);
            let length = step.max((size + 1).next_power_of_two());
            start = take_chunk(length);
            arena.chunks.push((start, length));
            arena.end = start + length;
        }
        arena.top = start + size;
        drop(arena);
        // Fresh memory is in no cache, so what the next allocations will get is fetched now.
        heap::prefetch_range(start + FETCH_LEAD..start + FETCH_LEAD + size.min(MOST_FETCHED));
        start
    }

    /// Frees everything, which may include this `Arena` itself.
    ///
    /// # Safety
    /// Nothing that it allocated may be used again.
    pub(crate) unsafe fn free(this: *const Self) {
        // SAFETY: the arena is still there; it is not touched after this line.
        let contents = std::mem::take(&mut *unsafe { &*this }.contents.lock());
        for (address, destroy) in contents.destructors.into_iter().rev() {
            // SAFETY: `alloc_with` recorded a live value of the destructor's type.
            unsafe { destroy(address) };
        }
        space().used.fetch_sub(contents.charged, Ordering::Relaxed);
        for (start, length) in contents.chunks {
            // SAFETY: the chunk is ours until it is on the free list.
            unsafe { ptr::write_bytes(start as *mut u8, 0, length) };
            space().chunks.lock().free[length.ilog2() as usize].push(start);
            space().used.fetch_sub(length, Ordering::Relaxed);
        }
    }
}

fn take_chunk(length: usize) -> usize {
    let space = space();
    let mut chunks = space.chunks.lock();
    space.used.fetch_add(length, Ordering::Relaxed);
    chunks.free[length.ilog2() as usize].pop().unwrap_or_else(|| {
        chunks.top += length;
        let is_large = |top: usize| top - start_in(&space.range) > LARGE;
        if is_large(chunks.top) {
            if !is_large(chunks.top - length) {
                prefer_huge_pages(space.range.size());
            }
            if length >= LARGEST_STEP && chunks.top + 2 * HUGE_PAGE <= space.range.start() + space.range.size() {
                crate::address_space::foresee_growth(chunks.top);
            }
        }
        if chunks.top > space.range.start() + space.range.size() {
            // Only code can get here, and there is no way to go on without it.
            eprintln!("Error: the method area is full ({} MB of classes and code)", space.range.size() >> 20);
            std::process::exit(1);
        }
        chunks.top - length
    })
}
