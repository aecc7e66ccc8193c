//! Pages.
//!
//! Windows reserves addresses and commits memory in separate steps, and holds all that is committed against the
//! machine's memory, touched or not. The VM reserves several times what it uses. So a reservation is committed a piece
//! at a time, by a handler of the fault that the first touch of a piece raises.

use std::collections::BTreeMap;
use std::ffi::c_void;
use std::io;
use std::ops::Range;
use std::sync::{Once, PoisonError, RwLock};

use windows_sys::Win32::Foundation::EXCEPTION_ACCESS_VIOLATION;
use windows_sys::Win32::System::Diagnostics::Debug::{
    AddVectoredExceptionHandler, EXCEPTION_CONTINUE_EXECUTION, EXCEPTION_CONTINUE_SEARCH, EXCEPTION_POINTERS,
};
use windows_sys::Win32::System::Memory::{
    MEM_COMMIT, MEM_DECOMMIT, MEM_RELEASE, MEM_RESERVE, PAGE_READWRITE, VirtualAlloc, VirtualFree,
};
use windows_sys::Win32::System::SystemInformation::{GetSystemInfo, GlobalMemoryStatusEx, MEMORYSTATUSEX, SYSTEM_INFO};

/// An address above which the next 32 GB are free, in every process. Windows scatters stacks and heaps over the first
/// terabytes, and libraries over the last.
pub const BASE: usize = 0x2000_0000_0000;

/// How much is committed at a time. Its pages still cost memory only once they are touched.
const PIECE: usize = 256 << 10;

/// The end of each reservation, by its start. Nothing touches a reservation while it holds the lock.
static RESERVED: RwLock<BTreeMap<usize, usize>> = RwLock::new(BTreeMap::new());

/// The size of an ordinary page.
pub fn page_size() -> usize {
    let mut system = SYSTEM_INFO::default();
    // SAFETY: it writes only to `system`.
    unsafe { GetSystemInfo(&mut system) };
    system.dwPageSize as usize
}

/// The machine's memory.
pub fn physical_memory() -> Option<usize> {
    let mut status = MEMORYSTATUSEX { dwLength: size_of::<MEMORYSTATUSEX>() as u32, ..Default::default() };
    // SAFETY: it writes only to `status`, whose size it is told.
    (unsafe { GlobalMemoryStatusEx(&mut status) } != 0).then_some(status.ullTotalPhys as usize)
}

/// Windows has no such limit.
pub fn address_space_limit() -> Option<usize> {
    None
}

/// Windows has no such limit.
pub fn data_limit() -> Option<usize> {
    None
}

/// Whether [`populate`] does anything.
pub const CAN_POPULATE: bool = false;

/// Commits these bytes in one step, if they are a reservation's. The system's own functions cannot raise the fault, so
/// they need this of memory that may never have been touched.
pub fn populate(address: usize, bytes: usize) {
    commit(address..address.saturating_add(bytes));
}

/// Commits the pieces that hold a range, and says whether it could. `None` if the range starts in no reservation.
fn commit(range: Range<usize>) -> Option<bool> {
    let reserved = RESERVED.read().unwrap_or_else(PoisonError::into_inner);
    let (&first, &limit) = reserved.range(..=range.start).next_back().filter(|(_, limit)| range.start < **limit)?;
    let start = first + (range.start - first) / PIECE * PIECE;
    let end = limit.min(first + (range.end.min(limit) - first).next_multiple_of(PIECE));
    // SAFETY: the range is within a reservation, and what is committed already keeps its contents.
    Some(!unsafe { VirtualAlloc(start as *const c_void, end - start, MEM_COMMIT, PAGE_READWRITE) }.is_null())
}

unsafe extern "system" fn on_exception(exception: *mut EXCEPTION_POINTERS) -> i32 {
    /// The kind of access that no commit will allow.
    const EXECUTE: usize = 8;
    // SAFETY: the system passes a record of the exception.
    let record = unsafe { &*(*exception).ExceptionRecord };
    let [access, address, ..] = record.ExceptionInformation;
    if record.ExceptionCode != EXCEPTION_ACCESS_VIOLATION || access == EXECUTE {
        return EXCEPTION_CONTINUE_SEARCH;
    }
    match commit(address..address.saturating_add(1)) {
        Some(true) => return EXCEPTION_CONTINUE_EXECUTION,
        Some(false) => super::fault::report("a refusal of memory: the machine's memory and its paging file are full"),
        None => {}
    }
    EXCEPTION_CONTINUE_SEARCH
}

/// The start of a new range of zeroes: `hint`, if that is free and not zero.
pub fn reserve(hint: usize, size: usize) -> io::Result<usize> {
    static HANDLER: Once = Once::new();
    // SAFETY: the handler has the form that the system calls.
    HANDLER.call_once(|| _ = unsafe { AddVectoredExceptionHandler(1, Some(on_exception)) });

    // SAFETY: the system refuses addresses that anything else uses.
    let reserve_at = |address| unsafe { VirtualAlloc(address as *const c_void, size, MEM_RESERVE, PAGE_READWRITE) };
    let start = [hint, 0].into_iter().map(reserve_at).find(|start| !start.is_null());
    let start = start.ok_or_else(io::Error::last_os_error)? as usize;
    RESERVED.write().unwrap_or_else(PoisonError::into_inner).insert(start, start + size);
    Ok(start)
}

/// # Safety
/// The range must come from [`reserve`], and nothing may use it again.
pub unsafe fn release(start: usize, _size: usize) {
    RESERVED.write().unwrap_or_else(PoisonError::into_inner).remove(&start);
    // SAFETY: the caller's promise.
    unsafe { VirtualFree(start as *mut c_void, 0, MEM_RELEASE) };
}

/// Gives whole pages back, so that they read as zero again. Says whether it did.
///
/// # Safety
/// The pages must come from [`reserve`], and nothing may rely on their contents.
pub unsafe fn discard(pages: &Range<usize>) -> bool {
    // SAFETY: the caller's promise.
    unsafe { VirtualFree(pages.start as *mut c_void, pages.len(), MEM_DECOMMIT) != 0 }
}

/// Large pages take a privilege that users lack.
pub fn prefer_huge_pages(_range: &Range<usize>) {}
