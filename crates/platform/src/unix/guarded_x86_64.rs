//! Guarded accesses on x86-64 Linux.
//!
//! Each access is one machine instruction, whose address the linker gathers into a table. When one of them raises
//! `SIGBUS`, the handler sets `r11` and has the thread go on behind it. A copy or a fill runs in the C library, so it
//! first notes a place to come back to.

use std::arch::{asm, naked_asm};
use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::sync::OnceLock;

use crate::access::{LostPage, Size, WordSize};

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

/// Runs one instruction as a guarded access, and says whether it faulted.
macro_rules! guarded {
    ($instruction:literal, $($operands:tt)*) => {{
        let lost: u32;
        asm!(
            concat!("2: ", $instruction),
            "3:",
            // `R` keeps the linker from dropping the row, which nothing refers to.
            ".pushsection demitasse_guarded, \"aR\", @progbits",
            ".balign 4",
            ".long 2b - .",
            ".long 3b - .",
            ".popsection",
            $($operands)*,
            inout("r11") 0 => lost,
            options(nostack),
        );
        if lost == 0 { Ok(()) } else { Err(LostPage) }
    }};
}

/// # Safety
/// See the module.
#[inline(always)]
pub unsafe fn load(address: usize, size: Size) -> Result<u64, LostPage> {
    let value: u64;
    // SAFETY: the caller's promise.
    unsafe {
        match size {
            Size::One => guarded!("movzx {:e}, byte ptr [{}]", lateout(reg) value, in(reg) address)?,
            Size::Two => guarded!("movzx {:e}, word ptr [{}]", lateout(reg) value, in(reg) address)?,
            Size::Four => guarded!("mov {:e}, [{}]", lateout(reg) value, in(reg) address)?,
            Size::Eight => guarded!("mov {}, [{}]", lateout(reg) value, in(reg) address)?,
        }
    }
    Ok(value)
}

/// # Safety
/// See the module.
#[inline(always)]
pub unsafe fn store(address: usize, size: Size, value: u64) -> Result<(), LostPage> {
    // SAFETY: the caller's promise.
    unsafe {
        match size {
            Size::One => guarded!("mov [{}], {:l}", in(reg) address, in(reg) value),
            Size::Two => guarded!("mov [{}], {:x}", in(reg) address, in(reg) value),
            Size::Four => guarded!("mov [{}], {:e}", in(reg) address, in(reg) value),
            Size::Eight => guarded!("mov [{}], {}", in(reg) address, in(reg) value),
        }
    }
}

/// Stores `new` if the word holds `expected`, and gives what it held.
///
/// # Safety
/// See the module. The address must be aligned.
#[inline(always)]
pub unsafe fn compare_exchange(address: usize, size: WordSize, expected: u64, new: u64) -> Result<u64, LostPage> {
    // SAFETY: the caller's promise.
    unsafe {
        match size {
            WordSize::Four => {
                let mut found = expected as u32;
                guarded!("lock cmpxchg [{}], {:e}", in(reg) address, in(reg) new, inout("eax") found)?;
                Ok(found.into())
            }
            WordSize::Eight => {
                let mut found = expected;
                guarded!("lock cmpxchg [{}], {}", in(reg) address, in(reg) new, inout("rax") found)?;
                Ok(found)
            }
        }
    }
}

/// Adds to the word, and gives what it held.
///
/// # Safety
/// See the module. The address must be aligned.
#[inline(always)]
pub unsafe fn fetch_add(address: usize, size: WordSize, mut value: u64) -> Result<u64, LostPage> {
    // SAFETY: the caller's promise.
    unsafe {
        match size {
            WordSize::Four => guarded!("lock xadd [{}], {:e}", in(reg) address, inout(reg) value)?,
            WordSize::Eight => guarded!("lock xadd [{}], {}", in(reg) address, inout(reg) value)?,
        }
    }
    Ok(value)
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
    #[unsafe(naked)]
    unsafe extern "C" fn call(_: usize, _: usize, _: usize, function: *const (), way_back: *mut *const usize) -> bool {
        naked_asm!(
            "push rbx; push rbp; push r12; push r13; push r14; push r15",
            "lea rax, [rip + 2f]; push rax; mov [r8], rsp",
            "call rcx",
            "pop rax; xor r11d, r11d",
            "2: mov eax, r11d",
            "pop r15; pop r14; pop r13; pop r12; pop rbp; pop rbx; ret",
        )
    }
    // SAFETY: the caller's promise. Either way back, `call` restores the registers that its caller relies on.
    let lost = unsafe { call(first, second, third, function, WAY_BACK.with(Cell::as_ptr)) };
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
    let registers = unsafe { &mut (*context.cast::<libc::ucontext_t>()).uc_mcontext.gregs };
    let was_sent = information.si_code <= 0;
    if !was_sent && resume(registers) {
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
fn resume(registers: &mut [libc::greg_t]) -> bool {
    let [ip, sp, r11] = [libc::REG_RIP, libc::REG_RSP, libc::REG_R11].map(|register| register as usize);
    let way_back = WAY_BACK.get();
    if !way_back.is_null() {
        // SAFETY: `call` pushed the word, and has not returned.
        registers[ip] = unsafe { way_back.read() } as i64;
        registers[sp] = way_back.wrapping_add(1) as i64;
    } else if let Some(site) = sites().iter().find(|site| place(&site.access) == registers[ip]) {
        registers[ip] = place(&site.after);
    } else {
        return false;
    }
    registers[r11] = 1;
    true
}

fn place(distance: &i32) -> i64 {
    std::ptr::from_ref(distance) as i64 + i64::from(*distance)
}

fn sites() -> &'static [Site] {
    // SAFETY: the instruction does nothing. Its row sees to it that the section exists in every program.
    let _ = unsafe { guarded!("nop", options(nomem)) };
    let start = &raw const __start_demitasse_guarded;
    let end = &raw const __stop_demitasse_guarded;
    // SAFETY: the section is rows from end to end, and read-only.
    unsafe { std::slice::from_raw_parts(start, (end.addr() - start.addr()) / size_of::<Site>()) }
}

#[cfg(test)]
mod tests {
    use super::*;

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
