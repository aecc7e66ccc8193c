//! What the management beans ask about threads: how many there have been, and the processor time of each.

use std::time::Duration;

use parking_lot::Mutex;
use platform::clock::ThreadClock;

struct Census {
    started: i64,
    peak: i32,
    /// The live threads by index, each with its identity once it runs.
    live: Vec<(u32, Option<Identity>)>,
}

/// A thread as the operating system knows it.
#[derive(Clone, Copy)]
pub struct Identity {
    clock: Option<ThreadClock>,
    pub system_id: u64,
    /// The VM's uptime when it began to run.
    pub started: Duration,
}

static CENSUS: Mutex<Census> = Mutex::new(Census { started: 0, peak: 0, live: Vec::new() });

pub(super) fn add(index: u32) {
    let mut census = CENSUS.lock();
    census.live.push((index, None));
    census.started += 1;
    census.peak = census.peak.max(census.live.len() as i32);
}

/// Notes that the calling OS thread is the thread of this index.
pub(super) fn identify(index: u32) {
    if let Some(entry) = CENSUS.lock().live.iter_mut().rfind(|entry| entry.0 == index) {
        let system_id = platform::thread::system_id();
        entry.1 = Some(Identity { clock: ThreadClock::current(), system_id, started: runtime::uptime() });
    }
}

pub(super) fn remove(index: u32) {
    CENSUS.lock().live.retain(|entry| entry.0 != index);
}

pub fn started() -> i64 {
    CENSUS.lock().started
}

pub fn peak() -> i32 {
    CENSUS.lock().peak
}

pub fn reset_peak() {
    let mut census = CENSUS.lock();
    census.peak = census.live.len() as i32;
}

pub fn identity(index: u32) -> Option<Identity> {
    CENSUS.lock().live.iter().find(|entry| entry.0 == index)?.1
}

/// In nanoseconds: all of it, or only that in user mode.
pub fn cpu_time(index: u32, user: bool) -> Option<i64> {
    let identity = CENSUS.lock().live.iter().find(|entry| entry.0 == index)?.1;
    let Some(clock) = identity.and_then(|identity| identity.clock) else { return Some(0) };
    let time = if user { clock.user_time() } else { clock.total_time() }?;
    Some(time.as_nanos() as i64)
}
