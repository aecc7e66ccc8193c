//! `clock_gettime`.

use std::time::Duration;

/// The time since some fixed moment, as C code and other processes see it. It never runs backwards.
#[inline]
pub fn monotonic() -> Duration {
    #[cfg(target_os = "linux")]
    const CLOCK: libc::clockid_t = libc::CLOCK_MONOTONIC;
    // The one of that name counts whole microseconds on macOS.
    #[cfg(target_os = "macos")]
    const CLOCK: libc::clockid_t = libc::CLOCK_UPTIME_RAW;
    read(CLOCK).unwrap_or_default()
}

/// Timed waits end close to their time already.
pub fn sharpen_timers() {}

/// The processor time of one thread. Any thread may read it, until that one ends.
#[derive(Clone, Copy, Debug)]
pub struct ThreadClock(#[cfg(target_os = "linux")] libc::clockid_t, #[cfg(target_os = "macos")] libc::mach_port_t);

#[cfg(target_os = "linux")]
impl ThreadClock {
    /// The calling thread's, if the system keeps one.
    pub fn current() -> Option<ThreadClock> {
        let mut clock = 0;
        // SAFETY: the thread is alive, and the call writes only to `clock`.
        let status = unsafe { libc::pthread_getcpuclockid(libc::pthread_self(), &mut clock) };
        (status == 0).then_some(ThreadClock(clock))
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

#[cfg(target_os = "macos")]
impl ThreadClock {
    /// The calling thread's, if the system keeps one.
    pub fn current() -> Option<ThreadClock> {
        // SAFETY: it only names the calling thread.
        Some(ThreadClock(unsafe { libc::pthread_mach_thread_np(libc::pthread_self()) }))
    }

    /// In user mode and in the kernel together.
    pub fn total_time(self) -> Option<Duration> {
        self.times().map(|[user, kernel]| user + kernel)
    }

    /// In user mode alone.
    pub fn user_time(self) -> Option<Duration> {
        self.times().map(|[user, _]| user)
    }

    fn times(self) -> Option<[Duration; 2]> {
        let mut words = libc::THREAD_BASIC_INFO_COUNT;
        // SAFETY: zeros are a valid record, and the call writes no more than its `words`.
        let (status, record) = unsafe {
            let mut record: libc::thread_basic_info = std::mem::zeroed();
            (libc::thread_info(self.0, libc::THREAD_BASIC_INFO as u32, (&raw mut record).cast(), &mut words), record)
        };
        let duration = |time: libc::time_value_t| Duration::new(time.seconds as u64, time.microseconds as u32 * 1000);
        (status == libc::KERN_SUCCESS).then(|| [record.user_time, record.system_time].map(duration))
    }
}

#[inline]
fn read(clock: libc::clockid_t) -> Option<Duration> {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: it writes only to `time`.
    let status = unsafe { libc::clock_gettime(clock, &mut time) };
    (status == 0).then(|| Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
}
