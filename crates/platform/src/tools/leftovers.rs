//! The files that must go when the process ends, by whatever route: a return, `exit` in Rust or in C, or a fault.

use std::ffi::CString;
use std::io;
use std::path::Path;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::sync::{Once, OnceLock};
use std::time::Duration;

use crate::strings::to_c;

#[derive(Clone, Copy)]
pub enum OwnFile {
    Listing,
    Socket,
}

static PATHS: [OnceLock<CString>; 2] = [OnceLock::new(), OnceLock::new()];
/// The process that made them. A child that C code forks has a copy of all this, and must leave them alone.
static MAKER: AtomicU32 = AtomicU32::new(0);
/// Each side sets its own of these before it reads the other, so no file is made behind the back of the remover.
static BEING_MADE: AtomicU32 = AtomicU32::new(0);
static IS_ENDING: AtomicBool = AtomicBool::new(false);

/// Has `make` make the file at `path`, unless the process is ending.
pub fn make<T>(file: OwnFile, path: &Path, make: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    static REGISTERED: Once = Once::new();
    extern "C" fn at_exit() {
        remove_own_files();
    }
    let path = to_c(path).map_err(|_| io::ErrorKind::InvalidInput)?;
    MAKER.store(std::process::id(), SeqCst);
    let mut is_registered = true;
    // SAFETY: the function may run at any time. The call fails once `exit` has run the others.
    REGISTERED.call_once(|| is_registered = unsafe { libc::atexit(at_exit) } == 0);

    BEING_MADE.fetch_add(1, SeqCst);
    let may_make = is_registered && !IS_ENDING.load(SeqCst);
    let made = if may_make { make() } else { Err(io::Error::other("the process is ending")) };
    if made.is_ok() {
        PATHS[file as usize].get_or_init(|| path);
    }
    BEING_MADE.fetch_sub(1, SeqCst);
    made
}

/// It takes no lock and does not allocate, so the handler of a fault may call it.
pub fn remove_own_files() {
    /// The thread that is making a file may be the one that has faulted, so the wait for it has an end.
    const PAUSES: u32 = 20_000;
    IS_ENDING.store(true, SeqCst);
    if MAKER.load(SeqCst) != std::process::id() {
        return;
    }
    for _ in (0..PAUSES).take_while(|_| BEING_MADE.load(SeqCst) != 0) {
        std::thread::sleep(Duration::from_micros(20));
    }
    for path in PATHS.iter().filter_map(OnceLock::get) {
        // SAFETY: the path is terminated.
        unsafe { libc::unlink(path.as_ptr()) };
    }
}
