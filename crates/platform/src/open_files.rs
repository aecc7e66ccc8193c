//! Open files that a program knows by number. Only a number that was given out here, or that of a standard stream,
//! leads to a file, so a wrong one cannot reach a descriptor that something else owns.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::mem::ManuallyDrop;
use std::ops::Deref;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::os::{console, descriptors as os};

/// The files that a program has open. The numbers 0, 1 and 2 are the standard streams.
#[derive(Default)]
pub struct OpenFiles(Mutex<BTreeMap<i32, Arc<File>>>);

impl OpenFiles {
    pub const fn new() -> OpenFiles {
        OpenFiles(Mutex::new(BTreeMap::new()))
    }

    /// Keeps a file open, and gives its number.
    pub fn add(&self, file: File) -> i32 {
        let number = os::number_of(&file);
        self.table().insert(number, Arc::new(file));
        number
    }

    /// The file of this number, which stays open while the result lives.
    pub fn get(&self, number: i32) -> io::Result<OpenFile> {
        if is_standard(number) {
            return Ok(OpenFile(Owner::Process(number, os::standard_stream(number)?)));
        }
        let file = self.table().get(&number).cloned().ok_or_else(os::not_open)?;
        Ok(OpenFile(Owner::Table(file)))
    }

    /// A standard stream keeps its number, and leads nowhere from then on.
    pub fn close(&self, number: i32) -> io::Result<()> {
        if is_standard(number) {
            return os::close_standard_stream(number);
        }
        let file = self.table().remove(&number).ok_or_else(os::not_open)?;
        match Arc::into_inner(file) {
            Some(file) => os::close(file),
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
    Process(i32, ManuallyDrop<File>),
    Table(Arc<File>),
}

impl OpenFile {
    /// How many bytes can be read without waiting: the rest of a file, or what is in a pipe or a terminal.
    pub fn available(&self) -> io::Result<u64> {
        match os::size_if_regular(self)? {
            Some(size) => Ok(size.saturating_sub((&**self).stream_position()?)),
            // A device such as /dev/null cannot tell, and so promises nothing.
            None => Ok(os::waiting_bytes(self).unwrap_or(0)),
        }
    }

    /// Waits for some bytes. What is typed at a console comes as UTF-8, even where the console itself is UTF-16.
    pub fn read(&self, buffer: &mut [u8]) -> io::Result<usize> {
        match &self.0 {
            Owner::Process(0, stream) => console::read(stream, buffer),
            _ => (&**self).read(buffer),
        }
    }

    /// Writes all the bytes. A console that is UTF-16 takes them for UTF-8.
    pub fn write_all(&self, bytes: &[u8]) -> io::Result<()> {
        match &self.0 {
            Owner::Process(number, stream) => console::write_all(*number, stream, bytes),
            Owner::Table(file) => (&**file).write_all(bytes),
        }
    }
}

impl Deref for OpenFile {
    type Target = File;

    fn deref(&self) -> &File {
        match &self.0 {
            Owner::Process(_, stream) => stream,
            Owner::Table(file) => file,
        }
    }
}

fn is_standard(number: i32) -> bool {
    (0..=2).contains(&number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_number_that_was_given_out_leads_to_a_file() {
        let files = OpenFiles::new();
        let foreign = File::open(std::env::current_exe().unwrap()).unwrap();
        assert!(files.get(os::number_of(&foreign)).is_err());
        assert!(files.close(os::number_of(&foreign)).is_err());
        assert!(files.get(-1).is_err());
        assert!(foreign.metadata().is_ok());
    }

    #[test]
    fn a_file_on_loan_outlasts_its_closing() {
        let files = OpenFiles::new();
        let number = files.add(File::open(std::env::current_exe().unwrap()).unwrap());
        let loan = files.get(number).unwrap();
        files.close(number).unwrap();
        assert!(files.get(number).is_err());
        assert_eq!(loan.read(&mut [1; 4]).unwrap(), 4);
    }
}
