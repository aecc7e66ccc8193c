//! The last resort: when the VM itself faults, it says where the Java program was, and ends.
//!
//! Nothing can be trusted by then. The report takes no lock and does not allocate, a second fault
//! ends it at once, and an alarm ends the process should it hang all the same.
#![allow(unsafe_code)] // Signal handlers, and a walk of a stack that may be damaged.

use std::fmt::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::Thread;

/// What a shell reports for an abort, which is how HotSpot ends.
const STATUS: i32 = 134;
const MAX_FRAMES: usize = 100;
const SECONDS_TO_REPORT: u32 = 5;
const SIGNALS: [(i32, &str); 5] = [
    (libc::SIGSEGV, "SIGSEGV"),
    (libc::SIGBUS, "SIGBUS"),
    (libc::SIGILL, "SIGILL"),
    (libc::SIGFPE, "SIGFPE"),
    (libc::SIGABRT, "SIGABRT"),
];

/// Takes over panics and fatal signals for the whole process, so it is for the owner of `main` to call.
pub fn report_faults() {
    std::panic::set_hook(Box::new(|panic| report(format_args!("{panic}"))));
    for (signal, _) in SIGNALS {
        // SAFETY: zeros are a valid `sigaction`, and the handler has the form that its flags promise.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            action.sa_sigaction = on_signal as extern "C" fn(i32) as usize;
            action.sa_flags = libc::SA_ONSTACK | libc::SA_NODEFER;
            libc::sigaction(signal, &action, std::ptr::null_mut());
        }
    }
}

extern "C" fn on_signal(signal: i32) {
    let name = SIGNALS.iter().find(|(number, _)| *number == signal).map_or("a signal", |(_, name)| name);
    report(format_args!("it received {name}"))
}

fn report(cause: fmt::Arguments) -> ! {
    static REPORTER: AtomicUsize = AtomicUsize::new(0);
    // SAFETY: it only names the calling thread.
    let this = unsafe { libc::pthread_self() } as usize;
    match REPORTER.compare_exchange(0, this, Ordering::SeqCst, Ordering::SeqCst) {
        Ok(_) => {
            // SAFETY: it only sets a timer.
            unsafe { libc::alarm(SECONDS_TO_REPORT) };
            let _ = describe(&mut Stderr, cause);
        }
        // Another thread is reporting, and will end the process.
        Err(other) if other != this => std::thread::sleep(std::time::Duration::from_secs(SECONDS_TO_REPORT.into())),
        Err(_) => {}
    }
    // SAFETY: it runs no more code of this process.
    unsafe { libc::_exit(STATUS) }
}

fn describe(out: &mut Stderr, cause: fmt::Arguments) -> fmt::Result {
    writeln!(out, "Fatal error in demitasse {}: {cause}", env!("CARGO_PKG_VERSION"))?;
    writeln!(out, "This is a fault of the VM, or of native or Unsafe code.")?;
    let Some(record) = Thread::current_record() else { return writeln!(out, "It was not in a Java thread.") };
    writeln!(out, "The Java stack, as last recorded:")?;
    // SAFETY: the record is this thread's own, and outlives it.
    for call in unsafe { record.as_ref() }.activations().take(MAX_FRAMES) {
        out.write_str("\tat ")?;
        call.method.class.name.split('/').try_for_each(|part| write!(out, "{part}."))?;
        match call.method.line(call.bci) {
            Some(line) => writeln!(out, "{} (line {line})", call.method.name())?,
            None => writeln!(out, "{}", call.method.name())?,
        }
    }
    Ok(())
}

/// The standard library's takes a lock.
struct Stderr;

impl Write for Stderr {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        // SAFETY: the pointer and length are a slice's.
        let written = unsafe { libc::write(libc::STDERR_FILENO, text.as_ptr().cast(), text.len()) };
        if written < 0 { Err(fmt::Error) } else { Ok(()) }
    }
}
