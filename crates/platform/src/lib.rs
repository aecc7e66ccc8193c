//! Everything that the VM asks of an operating system, beyond what Rust's standard library offers everywhere.
//!
//! The lists of names below are the interface. Each operating system has one module that defines them all, so a port
//! adds a folder beside `unix` and `windows`. The few names that one system alone has serve `jni`'s part for that system.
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
mod date_time;
pub mod embedder;
mod mapped_file;
#[cfg(not(all(target_os = "linux", target_env = "gnu", target_arch = "x86_64")))]
mod only_executable;
mod open_files;
mod prefetch;
pub mod private_files;
mod reservation;
mod rights;
pub mod text;
#[cfg_attr(not(target_os = "linux"), path = "no_tools.rs")]
pub mod tools;
#[cfg(unix)]
mod unix;
mod visibility;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
use unix as os;
#[cfg(windows)]
use windows as os;

/// C's allocator, for blocks that C code keeps or frees.
pub mod allocator {
    pub use crate::os::allocator::{allocate, free, grow_in_steps, keep_one_arena, move_to_huge_pages, reallocate};
}

/// The command line, and the shell that it is typed at.
pub mod arguments {
    pub use crate::os::arguments::{expand_wildcards, quote};
}

/// Clocks that the standard library lacks, or does not give as a number.
pub mod clock {
    pub use crate::date_time::DateTime;
    pub use crate::os::clock::{ThreadClock, monotonic, sharpen_timers};
}

/// The terminal, and the text that is written for it.
pub mod console {
    pub use crate::os::console::{LINE_END, enable_colors};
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
    pub use crate::open_files::{OpenFile, OpenFiles};
    pub use crate::os::files::{
        FileVersion, LIST_SEPARATOR, create_file_for_owner, create_folder_for_owner, from_url_path, is_a_folder_error,
        is_hidden, link, permits, real_path, remove, rename, set_modified, set_right, symbolic_link, url_path,
    };
    pub use crate::os::limits::raise_open_file_limit;
    pub use crate::rights::{Right, Whom};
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

/// The VM's own code: the executable, or a library that was made from it.
pub mod image {
    #[cfg(not(all(target_os = "linux", target_env = "gnu", target_arch = "x86_64")))]
    pub use crate::only_executable::{on_any_thread, path};
    #[cfg(all(target_os = "linux", target_env = "gnu", target_arch = "x86_64"))]
    pub use crate::os::image::{create_thread, offset_of, on_any_thread, path, read_executable, run_as_library};
}

/// Libraries of C code.
pub mod library {
    pub use crate::os::library::{FOLDER, SharedLibrary, search_path};
    pub use crate::visibility::Visibility;
}

/// The address space.
pub mod memory {
    #[cfg(unix)]
    pub use crate::os::memory::change_read_only;
    pub use crate::os::memory::{
        BASE, CAN_POPULATE, address_space_limit, data_limit, page_size, physical_memory, populate,
    };
    pub use crate::prefetch::{prefetch, prefetch_all, prefetch_range};
    pub use crate::reservation::{HUGE_PAGE, Reservation};
}

/// Signals that come from outside the process.
pub mod signals {
    pub use crate::os::signals::{Action, Inbox, Signal, survive_failed_writes, unblock};
}

/// Paths and arguments as C code takes them.
pub mod strings {
    pub use crate::os::strings::{ARE_BYTES, from_c, to_c};
}

/// The machine, and the system that runs on it.
pub mod system {
    pub use crate::os::account::{Account, account};
    pub use crate::os::system::{
        SHELL, host_name, load_averages, load_locale, name, registry_text, shell, temporary_folder, version,
    };
}

/// The calling thread, as the system knows it.
pub mod thread {
    #[cfg(windows)]
    pub use crate::os::event::Event;
    pub use crate::os::thread::{can_grow_stack, current_id, free_stack, move_away, set_name, system_id};
}
