//! Everything that the VM asks of an operating system, beyond what Rust's standard library offers everywhere.
//!
//! The lists of names below are the interface. Each operating system has one module that defines them all, so a port
//! adds a folder beside `unix` and changes no other crate.
//!
//! # Invariants
//!
//! - **No other crate calls the operating system**, or asks which one it is.
//! - **No type of one system shows in the interface.** A file, a signal or a library that Java or C must name by a
//!   number is given one here.
//! - **A safe function cannot corrupt memory.** Addresses come out as plain numbers or raw pointers. Whatever runs
//!   foreign code, or trusts a number to be an address, is `unsafe`.
//! - This crate knows nothing of Java.

mod access;
mod mapped_file;
mod reservation;
pub mod text;
#[cfg(unix)]
mod unix;

#[cfg(unix)]
use unix as os;

/// C's allocator, for blocks that C code keeps or frees.
pub mod allocator {
    pub use crate::os::allocator::{allocate, free, grow_in_steps, keep_one_arena, reallocate};
}

/// Clocks that the standard library lacks, or does not give as a number.
pub mod clock {
    pub use crate::os::calendar::DateTime;
    pub use crate::os::clock::{ThreadClock, monotonic};
}

/// Faults of the processor, and the little that can be done safely after one.
pub mod fault {
    pub use crate::os::fault::{
        RawOutput, RawStderr, abort_unreported, cancel_end_of_process, end_process_after, exit_at_once, on_fatal,
        run_shell,
    };
}

/// Open files by number, and what the file system knows of a path.
pub mod files {
    pub use crate::mapped_file::MappedFile;
    pub use crate::os::descriptors::{OpenFile, OpenFiles};
    pub use crate::os::files::{FileVersion, Right, Whom, is_a_folder_error, link, permits, set_right};
    pub use crate::os::limits::raise_open_file_limit;
}

/// Accesses to memory that may be a mapped file's. When the file has shrunk, or its disk is full, the system answers
/// such an access with a fault. Made through this module, the access gives [`LostPage`](guarded::LostPage) instead.
///
/// A load acquires, a store releases, and an update is sequentially consistent. Each is atomic if it is aligned.
///
/// # Safety
///
/// For every function, the bytes must be mapped, and nothing may hold a Rust reference to them but an atomic's.
pub mod guarded {
    pub use crate::access::{LostPage, Size, WordSize};
    pub use crate::os::guarded::{compare_exchange, copy, fetch_add, fill, load, prepare, store};
}

/// Libraries of C code.
pub mod library {
    pub use crate::os::library::{SharedLibrary, Visibility};
}

/// The address space.
pub mod memory {
    pub use crate::os::memory::{
        BASE, address_space_limit, change_read_only, data_limit, page_size, physical_memory, populate,
    };
    pub use crate::reservation::{HUGE_PAGE, Reservation};
}

/// Signals that come from outside the process.
pub mod signals {
    pub use crate::os::signals::{Action, Inbox, Signal, survive_failed_writes, unblock};
}

/// Paths and arguments as C code takes them.
pub mod strings {
    pub use crate::os::strings::{from_c, to_c};
}

/// The machine, and the system that runs on it.
pub mod system {
    pub use crate::os::account::{Account, account};
    pub use crate::os::system::{host_name, load_averages, name, version};
}

/// The calling thread, as the system knows it.
pub mod thread {
    pub use crate::os::thread::{can_grow_stack, current_id, free_stack, set_name, system_id};
}
