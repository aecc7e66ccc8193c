//! Stands in for `tools` on a system where the JDK's tools cannot reach the VM.

use std::io::{self, Read, Write};
use std::time::Duration;

/// Whether the tools can reach a process on this system.
pub const ARE_SUPPORTED: bool = false;

pub fn publish_listing(_contents: &[u8]) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn is_socket_requested() -> bool {
    false
}

pub fn remove_dead_socket() {}

#[cfg(unix)]
pub(crate) fn remove_own_files() {}

/// There never is one, nor of the types below.
pub struct ForeignListing(());

impl ForeignListing {
    pub fn open(_process: i32) -> io::Result<ForeignListing> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn address(&self) -> usize {
        0
    }

    pub fn size(&self) -> usize {
        0
    }
}

pub struct Socket(());

impl Socket {
    pub fn open() -> io::Result<Socket> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn has_its_name(&self) -> bool {
        false
    }

    pub fn accept(&self) -> Option<Connection> {
        None
    }

    pub fn close(&self) {}
}

pub struct Connection(());

impl Connection {
    pub fn set_patience(&self, _time: Duration) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn end_reply(&self) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

impl Read for Connection {
    fn read(&mut self, _buffer: &mut [u8]) -> io::Result<usize> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

impl Write for Connection {
    fn write(&mut self, _bytes: &[u8]) -> io::Result<usize> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
