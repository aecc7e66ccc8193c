//! The performance counter, and the times of threads.

use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::time::Duration;

use windows_sys::Win32::Foundation::FILETIME;
use windows_sys::Win32::System::Performance::{QueryPerformanceCounter, QueryPerformanceFrequency};
use windows_sys::Win32::System::Threading::{
    GetCurrentThreadId, GetThreadTimes, OpenThread, THREAD_QUERY_LIMITED_INFORMATION,
};

/// The time since some fixed moment, as C code and other processes see it. It never runs backwards.
#[inline]
pub fn monotonic() -> Duration {
    let (mut count, mut per_second) = (0, 1);
    // SAFETY: each call writes one number.
    unsafe {
        QueryPerformanceCounter(&mut count);
        QueryPerformanceFrequency(&mut per_second);
    }
    let nanoseconds = count % per_second * 1_000_000_000 / per_second;
    Duration::new((count / per_second) as u64, nanoseconds as u32)
}

/// Has this process's timed waits end within a millisecond of their time. Windows would round them up to 15.6 ms.
pub fn sharpen_timers() {
    // `timeBeginPeriod` does the same, from a library that brings the sound system with it.
    #[link(name = "ntdll", kind = "raw-dylib")]
    unsafe extern "system" {
        fn NtSetTimerResolution(ticks: u32, set: bool, current: *mut u32) -> i32;
    }
    // SAFETY: it writes one number.
    unsafe { NtSetTimerResolution(10_000, true, &mut 0) };
}

/// The processor time of one thread. Any thread may read it, until that one ends.
#[derive(Clone, Copy, Debug)]
pub struct ThreadClock(u32);

impl ThreadClock {
    /// The calling thread's, if the system keeps one.
    pub fn current() -> Option<ThreadClock> {
        // SAFETY: it has no precondition.
        Some(ThreadClock(unsafe { GetCurrentThreadId() }))
    }

    /// In user mode and in the kernel together.
    pub fn total_time(self) -> Option<Duration> {
        self.read().map(|(kernel, user)| kernel + user)
    }

    /// In user mode alone.
    pub fn user_time(self) -> Option<Duration> {
        self.read().map(|(_, user)| user)
    }

    fn read(self) -> Option<(Duration, Duration)> {
        // SAFETY: the result is null, or a handle that nothing else owns.
        let thread = unsafe { HandleOrNull::from_raw_handle(OpenThread(THREAD_QUERY_LIMITED_INFORMATION, 0, self.0)) };
        let thread = OwnedHandle::try_from(thread).ok()?;
        let [mut start, mut end, mut kernel, mut user] = [FILETIME::default(); 4];
        // SAFETY: the handle is open, and the call writes only to the four times.
        let status = unsafe { GetThreadTimes(thread.as_raw_handle(), &mut start, &mut end, &mut kernel, &mut user) };
        let duration = |time| Duration::from_nanos(ticks(time) * 100);
        (status != 0).then(|| (duration(kernel), duration(user)))
    }
}

/// In units of 100 ns.
pub(super) fn ticks(time: FILETIME) -> u64 {
    u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime)
}
