//! Guarded accesses on Linux.
//!
//! Each access is a few machine instructions, whose addresses the linker gathers into a table. When one of them raises
//! `SIGBUS`, the handler sets a register and has the thread go on behind them. A copy or a fill runs in the C library,
//! so it first notes a place to come back to.

/// Runs some instructions as a guarded access, and says whether they faulted. `$flag` is the register that tells.
macro_rules! guarded_by {
    ($flag:tt, $instructions:expr, $($operands:tt)*) => {{
        let lost: u32;
        std::arch::asm!(
            concat!("2: ", $instructions),
            "3:",
            // `R` keeps the linker from dropping the row, which nothing refers to.
            ".pushsection demitasse_guarded, \"aR\", %progbits",
            ".balign 4",
            ".long 2b - .",
            ".long 3b - .",
            ".popsection",
            $($operands)*,
            inout($flag) 0 => lost,
            options(nostack),
        );
        if lost == 0 { Ok(()) } else { Err(LostPage) }
    }};
}

#[cfg_attr(target_arch = "aarch64", path = "aarch64.rs")]
#[cfg_attr(target_arch = "x86_64", path = "x86_64.rs")]
mod processor;

use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::sync::OnceLock;

pub use processor::{compare_exchange, fetch_add, load, store};

use crate::access::{LostPage, Size};

/// A row of the table. Each field is the distance from itself to the place that it names.
#[repr(C)]
struct Site {
    access: i32,
    after: i32,
}

unsafe extern "C" {
    // The linker defines these two for a section whose name is an identifier.
    static __start_demitasse_guarded: Site;
    static __stop_demitasse_guarded: Site;
}

/// The ranges may overlap.
///
/// # Safety
/// See the module.
#[inline]
pub unsafe fn copy(source: usize, target: usize, bytes: usize) -> Result<(), LostPage> {
    // SAFETY: the caller's promise, and these are the arguments of `memmove`.
    unsafe { call_guarded(libc::memmove as *const (), [target, source, bytes]) }
}

/// # Safety
/// See the module.
#[inline]
pub unsafe fn fill(target: usize, bytes: usize, value: u8) -> Result<(), LostPage> {
    // SAFETY: the caller's promise, and these are the arguments of `memset`.
    unsafe { call_guarded(libc::memset as *const (), [target, value.into(), bytes]) }
}

thread_local! {
    /// During a copy or a fill, the word of the stack that holds the address to come back to.
    static WAY_BACK: Cell<*const usize> = const { Cell::new(std::ptr::null()) };
}

/// # Safety
/// `function` must take these arguments, and hold nothing that is lost if it never returns.
#[inline]
unsafe fn call_guarded(function: *const (), [first, second, third]: [usize; 3]) -> Result<(), LostPage> {
    // SAFETY: the caller's promise. Either way back, `call` restores the registers that its caller relies on.
    let lost = unsafe { processor::call(first, second, third, function, WAY_BACK.with(Cell::as_ptr)) };
    WAY_BACK.set(std::ptr::null());
    if lost { Err(LostPage) } else { Ok(()) }
}

/// What `SIGBUS` did before [`prepare`].
static EARLIER: OnceLock<libc::sigaction> = OnceLock::new();

/// Until this is called, a guarded access faults as any other does. Call it after whatever else takes over faults.
pub fn prepare() {
    EARLIER.get_or_init(|| {
        // SAFETY: zeros are a valid `sigaction`, and the handler has the form that its flags promise.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            action.sa_sigaction = on_bus_error as *const () as usize;
            action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK;
            let mut earlier = std::mem::zeroed();
            libc::sigaction(libc::SIGBUS, &action, &mut earlier);
            earlier
        }
    });
}

extern "C" fn on_bus_error(signal: c_int, information: &libc::siginfo_t, context: *mut c_void) {
    // SAFETY: the kernel passes the thread's registers, and loads them again when the handler returns.
    let registers = unsafe { &mut (*context.cast::<libc::ucontext_t>()).uc_mcontext };
    let was_sent = information.si_code <= 0;
    if !was_sent && crate::image::on_any_thread(|| resume(registers)) {
        return;
    }
    // It is not ours. A fault happens again when this returns, and then goes where it would have gone.
    // SAFETY: that action was in force before, and zeros are the default one.
    unsafe {
        libc::sigaction(signal, &EARLIER.get().copied().unwrap_or(std::mem::zeroed()), std::ptr::null_mut());
        if was_sent {
            libc::raise(signal);
        }
    }
}

/// Has the thread go on behind the guarded access at which it stands. Says whether it stands at one.
fn resume(registers: &mut libc::mcontext_t) -> bool {
    let way_back = WAY_BACK.get();
    let here = processor::instruction_pointer(registers);
    if !way_back.is_null() {
        // SAFETY: `call` pushed the word, and has not returned.
        processor::go_on_as_lost(registers, unsafe { way_back.read() }, Some(way_back.addr()));
    } else if let Some(site) = sites().iter().find(|site| (place(&site.access)..place(&site.after)).contains(&here)) {
        processor::go_on_as_lost(registers, place(&site.after), None);
    } else {
        return false;
    }
    true
}

fn place(distance: &i32) -> usize {
    std::ptr::from_ref(distance).addr().wrapping_add_signed(*distance as isize)
}

fn sites() -> &'static [Site] {
    // SAFETY: it reads a local. Its row sees to it that the section exists in every program.
    let _ = unsafe { load(std::ptr::from_ref(&0u8).addr(), Size::One) };
    let start = &raw const __start_demitasse_guarded;
    let end = &raw const __stop_demitasse_guarded;
    // SAFETY: the section is rows from end to end, and read-only.
    unsafe { std::slice::from_raw_parts(start, (end.addr() - start.addr()) / size_of::<Site>()) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::access::WordSize;

    #[test]
    fn every_access_to_a_lost_page_is_an_error_until_the_file_grows_again() {
        let page = crate::memory::page_size();
        let file = tempfile::tempfile().unwrap();
        file.set_len(2 * page as u64).unwrap();
        let mapping = memmap2::MmapRaw::map_raw(&file).unwrap();
        let kept = mapping.as_ptr().addr();
        let lost = kept + page;
        prepare();
        file.set_len(page as u64).unwrap();
        // SAFETY: all of it is within the mapping.
        unsafe {
            for size in [Size::One, Size::Two, Size::Four, Size::Eight] {
                assert_eq!(load(lost, size), Err(LostPage));
                assert_eq!(store(lost, size, 1), Err(LostPage));
            }
            for size in [WordSize::Four, WordSize::Eight] {
                assert_eq!(compare_exchange(lost, size, 0, 1), Err(LostPage));
                assert_eq!(fetch_add(lost, size, 1), Err(LostPage));
            }
            assert_eq!(copy(lost, kept, page), Err(LostPage));
            assert_eq!(copy(kept, lost, page), Err(LostPage));
            assert_eq!(fill(kept, 2 * page, 0), Err(LostPage));

            file.set_len(2 * page as u64).unwrap();
            assert_eq!(fill(kept, 8, 0xff), Ok(()));
            assert_eq!(copy(kept, lost, 8), Ok(()));
            assert_eq!(store(lost, Size::One, 0x1fe), Ok(()));
            assert_eq!(load(lost, Size::Two), Ok(0xfffe));
            assert_eq!(fetch_add(lost, WordSize::Four, 3), Ok(0xffff_fffe));
            assert_eq!(compare_exchange(lost, WordSize::Four, 2, 9), Ok(1));
            assert_eq!(compare_exchange(lost, WordSize::Eight, 0xffff_ffff_0000_0001, 9), Ok(0xffff_ffff_0000_0001));
            assert_eq!(load(lost, Size::Eight), Ok(9));
        }
    }
}
