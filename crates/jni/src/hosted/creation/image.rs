//! An ELF file that is being changed: its bytes, with copies of its headers that are written back at the end.

use std::io;
use std::ops::Range;

use object::pod::{self, Pod};
use object::{LittleEndian as LE, elf};

pub type Segment = elf::ProgramHeader64<LE>;
pub type Section = elf::SectionHeader64<LE>;

pub struct Image {
    pub bytes: Vec<u8>,
    pub header: elf::FileHeader64<LE>,
    /// Their number cannot change, because other things follow them in the file.
    pub segments: Vec<Segment>,
    pub sections: Vec<Section>,
}

/// The error for an executable that was built in a way that rules a library out.
pub fn unfit(reason: &str) -> io::Error {
    io::Error::new(io::ErrorKind::Unsupported, format!("this build of demitasse cannot be a library: {reason}"))
}

fn damaged() -> io::Error {
    unfit("its file is damaged")
}

impl Image {
    pub fn parse(bytes: Vec<u8>) -> io::Result<Image> {
        let header: elf::FileHeader64<LE> = read(&bytes, 0, 1)?[0];
        let segments = read(&bytes, header.e_phoff.get(LE), header.e_phnum.get(LE).into())?;
        let sections = read(&bytes, header.e_shoff.get(LE), header.e_shnum.get(LE).into())?;
        Ok(Image { bytes, header, segments, sections })
    }

    /// The index of the first section of a type.
    pub fn find_section(&self, kind: elf::SectionType) -> io::Result<usize> {
        let index = self.sections.iter().position(|section| section.sh_type.get(LE) == kind);
        index.ok_or_else(|| unfit("it is not linked dynamically, or has lost its section headers"))
    }

    /// Where a section is in the file.
    pub fn range(&self, section: usize) -> io::Result<Range<usize>> {
        let section = self.sections.get(section).ok_or_else(damaged)?;
        let start = section.sh_offset.get(LE) as usize;
        let end = start.saturating_add(section.sh_size.get(LE) as usize);
        if end <= self.bytes.len() { Ok(start..end) } else { Err(damaged()) }
    }

    /// A copy of a section's entries.
    pub fn entries<T: Pod>(&self, section: usize) -> io::Result<Vec<T>> {
        let range = self.range(section)?;
        read(&self.bytes, range.start as u64, range.len() / size_of::<T>())
    }

    /// Adds entries to the end of the file, and gives their offset.
    pub fn append<T: Pod>(&mut self, entries: &[T]) -> u64 {
        let start = self.bytes.len().next_multiple_of(size_of::<u64>());
        self.bytes.resize(start, 0);
        self.bytes.extend(pod::bytes_of_slice(entries));
        start as u64
    }

    pub fn finish(mut self) -> io::Result<Vec<u8>> {
        let sections = std::mem::take(&mut self.sections);
        let offset = self.append(&sections);
        self.header.e_shoff.set(LE, offset);
        self.header.e_shnum.set(LE, sections.len() as u16);
        let segments = (self.header.e_phoff.get(LE) as usize, pod::bytes_of_slice(&self.segments));
        for (start, bytes) in [(0, pod::bytes_of(&self.header)), segments] {
            self.bytes.get_mut(start..start + bytes.len()).ok_or_else(damaged)?.copy_from_slice(bytes);
        }
        Ok(self.bytes)
    }
}

pub fn read<T: Pod>(bytes: &[u8], offset: u64, count: usize) -> io::Result<Vec<T>> {
    let rest = bytes.get(offset as usize..).ok_or_else(damaged)?;
    let (entries, _) = pod::slice_from_bytes::<T>(rest, count).map_err(|()| damaged())?;
    Ok(entries.to_vec())
}
