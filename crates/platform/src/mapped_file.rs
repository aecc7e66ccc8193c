//! Files that are read where they lie.
#![allow(unsafe_code)] // Mapping a file.

use std::fs::File;
use std::io;
use std::ops::Deref;

use memmap2::Mmap;

/// The bytes of a file, which the system reads in as they are touched.
#[derive(Debug)]
pub struct MappedFile(Mmap);

impl MappedFile {
    /// # Safety
    /// The file must not change while it is mapped.
    pub unsafe fn new(file: &File) -> io::Result<MappedFile> {
        // SAFETY: the caller's promise.
        unsafe { Mmap::map(file) }.map(MappedFile)
    }

    /// Takes the pages that have been read out of the process's memory. They come back if they are read again.
    pub fn release_pages(&self) {
        #[cfg(unix)]
        // SAFETY: the mapping is shared and read-only, so its bytes stay those of the file.
        unsafe {
            _ = self.0.unchecked_advise(memmap2::UncheckedAdvice::DontNeed);
        }
    }
}

impl Deref for MappedFile {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl AsRef<[u8]> for MappedFile {
    #[inline]
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}
