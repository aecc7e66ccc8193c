//! The last resort: when the VM itself faults, it says where the Java program was, and ends.
//!
//! Nothing can be trusted by then. The report takes no lock and does not allocate, a second fault
//! ends the step that it is in, and an alarm ends the process should it hang all the same.
#![allow(unsafe_code)] // Signal handlers, and a walk of a stack that may be damaged.

use std::fmt::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use platform::fault::{self, RawOutput, RawStderr};
use platform::system::SHELL;

use crate::settings::Settings;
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
    static STEPS_BEGUN: AtomicUsize = AtomicUsize::new(0);
    let this = platform::thread::current_id();
    let reporter = REPORTER.compare_exchange(0, this, Ordering::SeqCst, Ordering::SeqCst);
    if reporter.is_err_and(|other| other != this) {
        // Another thread is reporting, and will end the process.
        loop {
            std::thread::sleep(Duration::from_secs(SECONDS_TO_REPORT.into()));
        }
    }
    let settings = crate::AREAS.get().map(|areas| &areas.settings);
    fault::end_process_after(SECONDS_TO_REPORT);
    // A step that faults comes back here, and the next one is tried.
    loop {
        let _ = match (STEPS_BEGUN.fetch_add(1, Ordering::SeqCst), settings) {
            (0, _) => describe(&mut RawStderr, cause),
            (1, Some(settings)) => save_report(settings, cause),
            (2, Some(settings)) => run_commands(settings),
            (1 | 2, None) => Ok(()),
            (3, _) => {
                platform::embedder::announce_abort();
                Ok(())
            }
            _ => fault::exit_at_once(STATUS),
        };
    }
}

/// `-XX:ErrorFile`.
fn save_report(settings: &Settings, cause: fmt::Arguments) -> fmt::Result {
    let Some(path) = &settings.error_file else { return Ok(()) };
    let name = path.to_str().unwrap_or("the error file");
    let Some(mut file) = RawOutput::create(path) else {
        return writeln!(RawStderr, "This report could not be saved as {name}");
    };
    describe(&mut file, cause)?;
    writeln!(RawStderr, "This report is saved as {name}")
}

/// `-XX:OnError`. A command may be a debugger, so it takes as long as it likes.
fn run_commands(settings: &Settings) -> fmt::Result {
    fault::cancel_end_of_process();
    for command in &settings.on_error {
        let _ = writeln!(RawStderr, "#   Executing {SHELL} \"{}\" ...", command.to_str().unwrap_or("..."));
        if !fault::run_shell(command) {
            writeln!(RawStderr, "#   It could not be run.")?;
        }
    }
    Ok(())
}

fn describe(out: &mut impl Write, cause: fmt::Arguments) -> fmt::Result {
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
