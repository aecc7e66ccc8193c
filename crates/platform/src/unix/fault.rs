//! Fatal signals. All but [`on_fatal`] may be called from its handler: they take no lock and do not allocate.

use std::ffi::c_int;
use std::fmt;
use std::sync::OnceLock;

const FATAL: [(c_int, &str); 5] = [
    (libc::SIGSEGV, "SIGSEGV"),
    (libc::SIGBUS, "SIGBUS"),
    (libc::SIGILL, "SIGILL"),
    (libc::SIGFPE, "SIGFPE"),
    (libc::SIGABRT, "SIGABRT"),
];

static REPORT: OnceLock<fn(&str) -> !> = OnceLock::new();

/// From now on a thread that faults calls `report`, with the system's name for the fault. The first `report` stays.
///
/// # Safety
/// `report` may interrupt any code, itself included, so it must not allocate, take a lock or unwind.
pub unsafe fn on_fatal(report: fn(&str) -> !) {
    REPORT.get_or_init(|| report);
    for (signal, _) in FATAL {
        // SAFETY: zeros are a valid `sigaction`, and the handler has the form that its flags promise.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            action.sa_sigaction = on_signal as extern "C" fn(c_int) as usize;
            action.sa_flags = libc::SA_ONSTACK | libc::SA_NODEFER;
            libc::sigaction(signal, &action, std::ptr::null_mut());
        }
    }
}

extern "C" fn on_signal(signal: c_int) {
    let name = FATAL.iter().find(|(number, _)| *number == signal).map_or("a signal", |(_, name)| name);
    if let Some(report) = REPORT.get() {
        report(name);
    }
}

/// Has the system end the process after this time, whatever it is doing then.
pub fn end_process_after(seconds: u32) {
    // SAFETY: it only sets a timer.
    unsafe { libc::alarm(seconds) };
}

/// Ends the process, and runs no more of its code.
pub fn exit_at_once(status: i32) -> ! {
    // SAFETY: `_exit` has no precondition.
    unsafe { libc::_exit(status) }
}

/// Aborts the process, as one whose cause has been told already.
pub fn abort_unreported() -> ! {
    // SAFETY: the default action runs no code.
    unsafe { libc::signal(libc::SIGABRT, libc::SIG_DFL) };
    std::process::abort()
}

/// The standard error stream, without the lock that the standard library's takes.
pub struct RawStderr;

impl fmt::Write for RawStderr {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        // SAFETY: the pointer and length are a slice's.
        let written = unsafe { libc::write(libc::STDERR_FILENO, text.as_ptr().cast(), text.len()) };
        if written < 0 { Err(fmt::Error) } else { Ok(()) }
    }
}
