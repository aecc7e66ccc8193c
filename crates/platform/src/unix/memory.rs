//! Pages.

use std::ffi::{c_int, c_void};
use std::io;
use std::ops::Range;
use std::sync::LazyLock;

use super::AS_ON_LINUX;
use super::limits::Limit;

/// An address above which the next 32 GB are mostly free, in every process. macOS maps nothing below 4 GB.
pub const BASE: usize = if AS_ON_LINUX { 0 } else { 0x2000_0000_0000 };

const READ_WRITE: c_int = libc::PROT_READ | libc::PROT_WRITE;
#[cfg(target_os = "linux")]
const FLAGS: c_int = libc::MAP_ANON | libc::MAP_NORESERVE;
#[cfg(not(target_os = "linux"))]
const FLAGS: c_int = libc::MAP_ANON;

/// The size of an ordinary page.
pub fn page_size() -> usize {
    // SAFETY: `sysconf` has no precondition.
    unsafe { libc::sysconf(libc::_SC_PAGESIZE) as usize }
}

/// The machine's memory.
pub fn physical_memory() -> Option<usize> {
    // SAFETY: `sysconf` has no precondition.
    let pages = unsafe { libc::sysconf(libc::_SC_PHYS_PAGES) };
    usize::try_from(pages).ok()?.checked_mul(page_size())
}

/// The most address space that this process may hold, if there is a limit.
pub fn address_space_limit() -> Option<usize> {
    Limit::AddressSpace.soft()
}

/// The most memory that the process should use for its data, if there is a limit. The system does not hold
/// reservations against it, so whoever fills one must.
pub fn data_limit() -> Option<usize> {
    static AT_START: LazyLock<Option<usize>> = LazyLock::new(|| Limit::Data.soft());
    *AT_START
}

/// Linux holds all of a private mapping against the limit on data, touched or not, and none of a shared one.
fn reservations_are_shared() -> bool {
    AS_ON_LINUX && data_limit().is_some()
}

/// Whether [`populate`] does anything.
pub const CAN_POPULATE: bool = cfg!(target_os = "linux");

/// Takes the pages of these bytes in one step, which costs a fraction of a fault for each. It is only advice.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
pub fn populate(address: usize, bytes: usize) {
    #[cfg(target_os = "linux")]
    // SAFETY: the advice changes no contents, and is refused where nothing is mapped.
    unsafe {
        libc::madvise((address & !(page_size() - 1)) as *mut c_void, bytes, libc::MADV_POPULATE_WRITE);
    }
}

/// The start of a new range of zeroes: `hint`, if that is free and not zero.
pub fn reserve(hint: usize, size: usize) -> io::Result<usize> {
    let sharing = if reservations_are_shared() { libc::MAP_SHARED } else { libc::MAP_PRIVATE };
    // SAFETY: without `MAP_FIXED` the kernel picks addresses that nothing else uses.
    let start = unsafe { libc::mmap(hint as *mut c_void, size, READ_WRITE, FLAGS | sharing, -1, 0) };
    if start == libc::MAP_FAILED { Err(io::Error::last_os_error()) } else { Ok(start as usize) }
}

/// # Safety
/// The range must come from [`reserve`], and nothing may use it again.
pub unsafe fn release(start: usize, size: usize) {
    // SAFETY: the caller's promise.
    unsafe { libc::munmap(start as *mut c_void, size) };
}

/// Gives whole pages back, so that they read as zero again. Says whether it did.
///
/// # Safety
/// The pages must come from [`reserve`], and nothing may rely on their contents.
pub unsafe fn discard(pages: &Range<usize>) -> bool {
    let start = pages.start as *mut c_void;
    #[cfg(target_os = "linux")]
    if AS_ON_LINUX {
        let advice = if reservations_are_shared() { libc::MADV_REMOVE } else { libc::MADV_DONTNEED };
        // SAFETY: the caller's promise.
        return unsafe { libc::madvise(start, pages.len(), advice) == 0 };
    }
    // Only Linux promises zeroes after advice, so this maps fresh pages.
    // SAFETY: the caller's promise.
    unsafe { libc::mmap(start, pages.len(), READ_WRITE, FLAGS | libc::MAP_PRIVATE | libc::MAP_FIXED, -1, 0) == start }
}

/// Lets `change` write to this process's copy of a loaded library. `is_code` says what the pages are to be afterwards.
///
/// # Safety
/// The range must lie in read-only pages of a library, and no thread may run code in them meanwhile.
pub unsafe fn change_read_only(range: Range<usize>, is_code: bool, change: impl FnOnce()) -> io::Result<()> {
    let start = range.start & !(page_size() - 1);
    let protect = |rights| {
        // SAFETY: the caller's promise, and the pages stay readable.
        let status = unsafe { libc::mprotect(start as *mut c_void, range.end - start, rights) };
        if status == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
    };
    protect(READ_WRITE)?;
    change();
    protect(if is_code { libc::PROT_READ | libc::PROT_EXEC } else { libc::PROT_READ })
}

#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
pub fn prefer_huge_pages(range: &Range<usize>) {
    #[cfg(target_os = "linux")]
    // SAFETY: the advice changes no contents, and does no harm if it is refused.
    unsafe {
        libc::madvise(range.start as *mut c_void, range.len(), libc::MADV_HUGEPAGE);
    }
}
