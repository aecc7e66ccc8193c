//! Exceptions that nothing handles. All but [`on_fatal`] may be called from its handler: they take none of the
//! program's locks.

use std::ffi::{CStr, c_void};
use std::fmt;
use std::ptr::{null, null_mut};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};

use windows_sys::Win32::Foundation::{
    EXCEPTION_ACCESS_VIOLATION, EXCEPTION_ILLEGAL_INSTRUCTION, EXCEPTION_IN_PAGE_ERROR, EXCEPTION_INT_DIVIDE_BY_ZERO,
    EXCEPTION_STACK_OVERFLOW, GENERIC_WRITE, HANDLE, INVALID_HANDLE_VALUE, NTSTATUS,
};
use windows_sys::Win32::Storage::FileSystem::{CREATE_ALWAYS, CreateFileA, FILE_SHARE_READ, WriteFile};
use windows_sys::Win32::System::Console::{GetStdHandle, STD_ERROR_HANDLE};
use windows_sys::Win32::System::Diagnostics::Debug::{
    EXCEPTION_CONTINUE_SEARCH, EXCEPTION_POINTERS, SetUnhandledExceptionFilter,
};
use windows_sys::Win32::System::Threading::{CreateThread, GetCurrentProcess, Sleep, TerminateProcess};

const FATAL: [(NTSTATUS, &str); 5] = [
    (EXCEPTION_ACCESS_VIOLATION, "EXCEPTION_ACCESS_VIOLATION"),
    (EXCEPTION_IN_PAGE_ERROR, "EXCEPTION_IN_PAGE_ERROR"),
    (EXCEPTION_ILLEGAL_INSTRUCTION, "EXCEPTION_ILLEGAL_INSTRUCTION"),
    (EXCEPTION_INT_DIVIDE_BY_ZERO, "EXCEPTION_INT_DIVIDE_BY_ZERO"),
    (EXCEPTION_STACK_OVERFLOW, "EXCEPTION_STACK_OVERFLOW"),
];

/// The status with which HotSpot gives up on Windows.
const ABORTED: i32 = 1;

static REPORT: OnceLock<fn(&str) -> !> = OnceLock::new();

/// From now on a thread that faults calls `report`, with the system's name for the fault. The first `report` stays.
///
/// # Safety
/// `report` may interrupt any code, itself included, so it must not allocate, take a lock or unwind.
pub unsafe fn on_fatal(report: fn(&str) -> !) {
    REPORT.get_or_init(|| report);
    // SAFETY: the filter has the form that the system calls.
    unsafe { SetUnhandledExceptionFilter(Some(on_exception)) };
}

unsafe extern "system" fn on_exception(exception: *const EXCEPTION_POINTERS) -> i32 {
    // SAFETY: the system passes a record of the exception.
    let code = unsafe { (*(*exception).ExceptionRecord).ExceptionCode };
    report(FATAL.iter().find(|(known, _)| *known == code).map_or("an exception", |(_, name)| name));
    EXCEPTION_CONTINUE_SEARCH
}

/// Returns only if [`on_fatal`] has not been called.
pub(super) fn report(fault: &str) {
    if let Some(report) = REPORT.get() {
        report(fault);
    }
}

/// Zero when no end is due.
static SECONDS_TO_LIVE: AtomicU32 = AtomicU32::new(0);

/// Has the system end the process after this time, whatever it is doing then.
pub fn end_process_after(seconds: u32) {
    extern "system" fn count_down(_: *mut c_void) -> u32 {
        // SAFETY: it has no precondition.
        unsafe { Sleep(SECONDS_TO_LIVE.load(SeqCst).saturating_mul(1000)) };
        if SECONDS_TO_LIVE.load(SeqCst) != 0 {
            exit_at_once(ABORTED);
        }
        0
    }
    SECONDS_TO_LIVE.store(seconds, SeqCst);
    // SAFETY: the function has the form that the system calls, and uses no argument.
    unsafe { CreateThread(null(), 0, Some(count_down), null(), 0, null_mut()) };
}

/// Takes back [`end_process_after`].
pub fn cancel_end_of_process() {
    SECONDS_TO_LIVE.store(0, SeqCst);
}

/// Runs a command in the shell, and waits for it. False if the shell could not be started.
pub fn run_shell(command: &CStr) -> bool {
    unsafe extern "C" {
        fn system(command: *const std::ffi::c_char) -> std::ffi::c_int;
    }
    // SAFETY: the command is terminated.
    unsafe { system(command.as_ptr()) != -1 }
}

/// Ends the process, and runs no more of its code.
pub fn exit_at_once(status: i32) -> ! {
    // SAFETY: a process may always end itself.
    unsafe { TerminateProcess(GetCurrentProcess(), status as u32) };
    std::process::abort()
}

/// Aborts the process, as one whose cause has been told already.
pub fn abort_unreported() -> ! {
    exit_at_once(ABORTED)
}

/// The standard error stream, without the lock that the standard library's takes.
pub struct RawStderr;

impl fmt::Write for RawStderr {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        // SAFETY: it has no precondition.
        RawOutput(unsafe { GetStdHandle(STD_ERROR_HANDLE) }).write_str(text)
    }
}

/// A file for the report of a fault. It is never closed, as the process is about to end.
pub struct RawOutput(HANDLE);

impl RawOutput {
    /// Makes the file, or empties it.
    pub fn create(path: &CStr) -> Option<RawOutput> {
        let path = path.as_ptr().cast();
        // SAFETY: the path is terminated.
        let handle = unsafe { CreateFileA(path, GENERIC_WRITE, FILE_SHARE_READ, null(), CREATE_ALWAYS, 0, null_mut()) };
        (handle != INVALID_HANDLE_VALUE).then_some(RawOutput(handle))
    }
}

impl fmt::Write for RawOutput {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        // SAFETY: the pointer and length are a slice's.
        let status = unsafe { WriteFile(self.0, text.as_ptr(), text.len() as u32, &mut 0, null_mut()) };
        if status == 0 { Err(fmt::Error) } else { Ok(()) }
    }
}
