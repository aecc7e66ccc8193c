//! `clock_gettime`.

use std::time::Duration;

/// The time since some fixed moment, as C code and other processes see it. It never runs backwards.
#[inline]
pub fn monotonic() -> Duration {
    read(libc::CLOCK_MONOTONIC).unwrap_or_default()
}

/// Timed waits end close to their time already.
pub fn sharpen_timers() {}

/// The processor time of one thread. Any thread may read it, until that one ends.
#[derive(Clone, Copy, Debug)]
pub struct ThreadClock(libc::clockid_t);

impl ThreadClock {
    /// The calling thread's, if the system keeps one.
    #[cfg(target_os = "linux")]
    pub fn current() -> Option<ThreadClock> {
        let mut clock = 0;
        // SAFETY: the thread is alive, and the call writes only to `clock`.
        let status = unsafe { libc::pthread_getcpuclockid(libc::pthread_self(), &mut clock) };
        (status == 0).then_some(ThreadClock(clock))
    }

    /// The calling thread's, if the system keeps one.
    #[cfg(not(target_os = "linux"))]
    pub fn current() -> Option<ThreadClock> {
        None
    }

    /// In user mode and in the kernel together.
    pub fn total_time(self) -> Option<Duration> {
        read(self.0)
    }

    /// In user mode alone.
    pub fn user_time(self) -> Option<Duration> {
        // Linux keeps what a clock measures in the two low bits of its id, and 1 is user time.
        read(self.0 & !3 | 1)
    }
}

#[inline]
fn read(clock: libc::clockid_t) -> Option<Duration> {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: it writes only to `time`.
    let status = unsafe { libc::clock_gettime(clock, &mut time) };
    (status == 0).then(|| Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
}
