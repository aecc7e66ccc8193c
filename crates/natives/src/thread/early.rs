//! The OS threads of the daemons that a JDK starts early in its boot. Making one takes as long as loading ten classes,
//! and the boot waits for none of them, so that is left to an errand.

use std::io;
use std::sync::{Arc, LazyLock};

use parking_lot::Mutex;
use runtime::errands;

/// Makes an OS thread, once, for whoever asks first.
type Spawn = Arc<LazyLock<io::Result<()>, Box<dyn FnOnce() -> io::Result<()> + Send>>>;

/// `None` while threads are made at once.
static POSTPONED: Mutex<Option<Vec<Spawn>>> = Mutex::new(None);

/// From now on `Thread.start` may return before there is an OS thread. [`finish`] must come before any code of the program.
pub fn begin() {
    *POSTPONED.lock() = errands::serve_the_boot().then(Vec::new);
}

/// Makes the threads that no errand has made yet. Fails if any could not be made.
pub fn finish() -> Result<(), String> {
    let postponed = POSTPONED.lock().take().unwrap_or_default();
    for spawn in postponed {
        LazyLock::force(&spawn).as_ref().map_err(|error| format!("unable to create native thread: {error}"))?;
    }
    Ok(())
}

pub(super) fn spawn_or_postpone(spawn: impl FnOnce() -> io::Result<()> + Send + 'static) -> io::Result<()> {
    let mut guard = POSTPONED.lock();
    let Some(postponed) = guard.as_mut() else {
        drop(guard);
        return spawn();
    };
    let spawn: Spawn = Arc::new(LazyLock::new(Box::new(spawn)));
    postponed.push(spawn.clone());
    errands::for_the_boot(move || _ = LazyLock::force(&spawn));
    Ok(())
}
