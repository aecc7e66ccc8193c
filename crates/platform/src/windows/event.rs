//! Events, by which C code that waits for a process or a file can be woken.

use std::io;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::ptr::null;

use windows_sys::Win32::System::Threading::{CreateEventW, ResetEvent, SetEvent};

/// A flag of the system's, which stays as it was last set.
#[derive(Debug)]
pub struct Event(OwnedHandle);

impl Event {
    pub fn new() -> io::Result<Event> {
        // SAFETY: the result is null, or a handle that nothing else owns.
        let handle = unsafe { HandleOrNull::from_raw_handle(CreateEventW(null(), 1, 0, null())) };
        handle.try_into().map(Event).map_err(|_| io::Error::last_os_error())
    }

    pub fn set(&self, is_set: bool) {
        let change = if is_set { SetEvent } else { ResetEvent };
        // SAFETY: the handle is an event's, and is open.
        unsafe { change(self.0.as_raw_handle()) };
    }

    /// The number by which the system's C functions know it.
    pub fn handle(&self) -> usize {
        self.0.as_raw_handle().addr()
    }
}
