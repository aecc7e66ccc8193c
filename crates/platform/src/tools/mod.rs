//! How the JDK's tools find this process and talk to it. Their conventions are fixed, and all are names in `/tmp`:
//!
//! | Name | Made by | For |
//! | --- | --- | --- |
//! | `hsperfdata_USER/PID` | The VM | `jps` lists these files. |
//! | `.attach_pidPID` | A tool, here or in the VM's folder | It makes the next SIGQUIT a request for the socket. |
//! | `.java_pidPID` | The VM, on that request | The socket that takes commands. |
//!
//! Every user may write to `/tmp`, so nothing there is trusted before its owner is known, and no link is followed.
#![allow(unsafe_code)] // Calls of the C library.

mod leftovers;
mod listing;
mod socket;

pub(crate) use leftovers::remove_own_files;
pub use listing::{ForeignListing, publish_listing};
pub use socket::{Connection, Socket, is_socket_requested, remove_dead_socket};

/// Whether the tools can reach a process on this system.
pub const ARE_SUPPORTED: bool = true;

/// The tools look here, whatever `TMPDIR` says.
const SHARED_FOLDER: &str = "/tmp";

fn own_user() -> u32 {
    // SAFETY: it has no precondition.
    unsafe { libc::geteuid() }
}

fn own_group() -> u32 {
    // SAFETY: it has no precondition.
    unsafe { libc::getegid() }
}
