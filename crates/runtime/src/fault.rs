//! The last resort: when the VM itself faults, it says where the Java program was, and ends.
//!
//! Nothing can be trusted by then. The report takes no lock and does not allocate, a second fault
//! ends it at once, and an alarm ends the process should it hang all the same.
#![allow(unsafe_code)] // Signal handlers, and a walk of a stack that may be damaged.

use std::fmt::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering};

use platform::fault::{self, RawStderr};

use crate::thread::{Attached, LiveFrame};

/// What a shell reports for an abort, which is how HotSpot ends.
const STATUS: i32 = 134;
const BLAME: &str = "This is a fault of the VM, or of native or Unsafe code.";
const MAX_FRAMES: usize = 100;
const SECONDS_TO_REPORT: u32 = 5;

/// Takes over panics and fatal signals for the whole process, so it is for the owner of `main` to call.
pub fn report_faults() {
    std::panic::set_hook(Box::new(|panic| crash(format_args!("{panic}\n{BLAME}"))));
    // SAFETY: the report takes no lock, does not allocate, and ends the process.
    unsafe { fault::on_fatal(|name| crash(format_args!("it received {name}\n{BLAME}"))) }
}

pub(crate) fn crash(cause: fmt::Arguments) -> ! {
    static REPORTER: AtomicUsize = AtomicUsize::new(0);
    let this = platform::thread::current_id();
    match REPORTER.compare_exchange(0, this, Ordering::SeqCst, Ordering::SeqCst) {
        Ok(_) => {
            fault::end_process_after(SECONDS_TO_REPORT);
            let _ = describe(&mut RawStderr, cause);
        }
        // Another thread is reporting, and will end the process.
        Err(other) if other != this => std::thread::sleep(std::time::Duration::from_secs(SECONDS_TO_REPORT.into())),
        Err(_) => {}
    }
    fault::exit_at_once(STATUS)
}

fn describe(out: &mut RawStderr, cause: fmt::Arguments) -> fmt::Result {
    writeln!(out, "Fatal error in demitasse {}: {cause}", env!("CARGO_PKG_VERSION"))?;
    let Some(record) = Attached::current_record() else { return writeln!(out, "It was not in a Java thread.") };
    writeln!(out, "The Java stack, as last recorded:")?;
    // SAFETY: the record is this thread's own, and outlives it.
    let frames = unsafe { record.as_ref().live_frames() };
    for call in frames.flat_map(LiveFrame::activations).take(MAX_FRAMES) {
        out.write_str("\tat ")?;
        call.method.class.name.split('/').try_for_each(|part| write!(out, "{part}."))?;
        match call.method.line(call.bci) {
            Some(line) => writeln!(out, "{} (line {line})", call.method.name())?,
            None => writeln!(out, "{}", call.method.name())?,
        }
    }
    Ok(())
}
