//! Open files that a program knows by number. Only a number that was given out here, or that of a standard stream,
//! leads to a file, so a wrong one cannot reach a descriptor that something else owns.

use std::collections::BTreeMap;
use std::ffi::c_int;
use std::fs::File;
use std::io;
use std::mem::ManuallyDrop;
use std::ops::Deref;
use std::os::fd::{AsRawFd, FromRawFd, IntoRawFd};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// The files that a program has open. The numbers 0, 1 and 2 are the standard streams.
#[derive(Default)]
pub struct OpenFiles(Mutex<BTreeMap<i32, Arc<File>>>);

impl OpenFiles {
    pub const fn new() -> OpenFiles {
        OpenFiles(Mutex::new(BTreeMap::new()))
    }

    /// Keeps a file open, and gives its number.
    pub fn add(&self, file: File) -> i32 {
        let number = file.as_raw_fd();
        self.table().insert(number, Arc::new(file));
        number
    }

    /// The file of this number, which stays open while the result lives.
    pub fn get(&self, number: i32) -> io::Result<OpenFile> {
        if is_standard(number) {
            // SAFETY: a standard stream is open for as long as the process lives, and this `File` is never dropped.
            let stream = unsafe { File::from_raw_fd(number) };
            return Ok(OpenFile(Owner::Process(ManuallyDrop::new(stream))));
        }
        let file = self.table().get(&number).cloned().ok_or_else(not_open)?;
        Ok(OpenFile(Owner::Table(file)))
    }

    /// A standard stream is pointed at `/dev/null` instead, so that no later file can take its number.
    pub fn close(&self, number: i32) -> io::Result<()> {
        if is_standard(number) {
            let null = File::options().write(true).open("/dev/null")?;
            // SAFETY: both numbers stay open.
            return checked(unsafe { libc::dup2(null.as_raw_fd(), number) });
        }
        let file = self.table().remove(&number).ok_or_else(not_open)?;
        match Arc::into_inner(file) {
            // SAFETY: the descriptor was the file's, which has given it up. Dropping it would lose the error.
            Some(file) => checked(unsafe { libc::close(file.into_raw_fd()) }),
            // Another thread is in a call on it, after which it closes.
            None => Ok(()),
        }
    }

    fn table(&self) -> MutexGuard<'_, BTreeMap<i32, Arc<File>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A file of [`OpenFiles`], on loan.
pub struct OpenFile(Owner);

enum Owner {
    Process(ManuallyDrop<File>),
    Table(Arc<File>),
}

impl OpenFile {
    /// The bytes that wait in a pipe or a terminal.
    pub fn waiting_bytes(&self) -> io::Result<u64> {
        let mut count: c_int = 0;
        // SAFETY: FIONREAD writes one int.
        checked(unsafe { libc::ioctl(self.as_raw_fd(), libc::FIONREAD, &mut count) })?;
        Ok(count as u64)
    }
}

impl Deref for OpenFile {
    type Target = File;

    fn deref(&self) -> &File {
        match &self.0 {
            Owner::Process(stream) => stream,
            Owner::Table(file) => file,
        }
    }
}

fn is_standard(number: i32) -> bool {
    (libc::STDIN_FILENO..=libc::STDERR_FILENO).contains(&number)
}

fn not_open() -> io::Error {
    io::Error::from_raw_os_error(libc::EBADF)
}

fn checked(result: c_int) -> io::Result<()> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn only_a_number_that_was_given_out_leads_to_a_file() {
        let files = OpenFiles::new();
        let foreign = File::open("/dev/zero").unwrap();
        assert!(files.get(foreign.as_raw_fd()).is_err());
        assert!(files.close(foreign.as_raw_fd()).is_err());
        assert!(files.get(-1).is_err());
        assert!(foreign.metadata().is_ok());
    }

    #[test]
    fn a_file_on_loan_outlasts_its_closing() {
        let files = OpenFiles::new();
        let number = files.add(File::open("/dev/zero").unwrap());
        let loan = files.get(number).unwrap();
        files.close(number).unwrap();
        assert!(files.get(number).is_err());
        assert_eq!((&*loan).read(&mut [1; 4]).unwrap(), 4);
    }
}
