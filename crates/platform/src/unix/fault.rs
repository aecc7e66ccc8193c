//! Fatal signals. All but [`on_fatal`] may be called from its handler: they take no lock and do not allocate.

use std::ffi::{CStr, c_char, c_int};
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
    let Some(report) = REPORT.get() else { return };
    // The allocator may be what aborts, and then a thread that is new to our code cannot be given its variables.
    if signal == libc::SIGABRT { report(name) } else { crate::image::on_any_thread(|| report(name)) }
}

/// Has the system end the process after this time, whatever it is doing then.
pub fn end_process_after(seconds: u32) {
    // SAFETY: it only sets a timer.
    unsafe { libc::alarm(seconds) };
}

/// Takes back [`end_process_after`].
pub fn cancel_end_of_process() {
    end_process_after(0);
}

/// Runs a command in the shell, and waits for it. False if the shell could not be started.
pub fn run_shell(command: &CStr) -> bool {
    unsafe extern "C" {
        static environ: *const *mut c_char;
    }
    let shell = c"/bin/sh".as_ptr();
    let arguments = [shell, c"-c".as_ptr(), command.as_ptr(), std::ptr::null()];
    let mut child = 0;
    // SAFETY: the arguments and the environment are lists of terminated strings that end with null, and are only read.
    // Unlike `fork`, this runs no handlers that take the allocator's locks.
    unsafe {
        if libc::posix_spawn(&mut child, shell, std::ptr::null(), std::ptr::null(), arguments.as_ptr().cast(), environ)
            != 0
        {
            return false;
        }
        while libc::waitpid(child, std::ptr::null_mut(), 0) < 0
            && std::io::Error::last_os_error().raw_os_error() == Some(libc::EINTR)
        {}
    }
    true
}

/// Ends the process, and runs no more of its code.
pub fn exit_at_once(status: i32) -> ! {
    crate::tools::remove_own_files();
    // SAFETY: `_exit` has no precondition.
    unsafe { libc::_exit(status) }
}

/// Aborts the process, as one whose cause has been told already.
pub fn abort_unreported() -> ! {
    crate::embedder::announce_abort();
    crate::tools::remove_own_files();
    // SAFETY: the default action runs no code.
    unsafe { libc::signal(libc::SIGABRT, libc::SIG_DFL) };
    std::process::abort()
}

/// The standard error stream, without the lock that the standard library's takes.
pub struct RawStderr;

impl fmt::Write for RawStderr {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        RawOutput(libc::STDERR_FILENO).write_str(text)
    }
}

/// A file for the report of a fault. It is never closed, as the process is about to end.
pub struct RawOutput(c_int);

impl RawOutput {
    /// Makes the file, or empties it.
    pub fn create(path: &CStr) -> Option<RawOutput> {
        let flags = libc::O_WRONLY | libc::O_CREAT | libc::O_TRUNC | libc::O_CLOEXEC;
        // SAFETY: the path is terminated.
        let descriptor = unsafe { libc::open(path.as_ptr(), flags, 0o666 as libc::c_uint) };
        (descriptor >= 0).then_some(RawOutput(descriptor))
    }
}

impl fmt::Write for RawOutput {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        // SAFETY: the pointer and length are a slice's.
        let written = unsafe { libc::write(self.0, text.as_ptr().cast(), text.len()) };
        if written < 0 { Err(fmt::Error) } else { Ok(()) }
    }
}
