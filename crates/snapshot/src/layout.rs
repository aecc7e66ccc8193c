//! The parts of a snapshot's file.
//!
//! A head comes first: the key, the length of each part, and a checksum of the first two. Those are the list of
//! classes and the graph. The shelf's index and its records follow. Each record has a checksum of its own, so a start
//! reads only those that it needs.

use classfile::{Reader, Truncated};

use crate::wire::{Get, Put};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parts<'a> {
    pub classes: &'a [u8],
    pub graph: &'a [u8],
    pub index: &'a [u8],
    pub records: &'a [u8],
}

impl<'a> Parts<'a> {
    /// What comes before these parts in a file.
    pub fn head(&self, key: &str) -> Vec<u8> {
        let mut head = Vec::new();
        head.put_bytes(key.as_bytes());
        for part in [self.classes, self.graph, self.index, self.records] {
            head.put(part.len() as u32);
        }
        head.put(self.checksum());
        head
    }

    /// The parts of a file, if it has this key, is whole, and its checksum is right.
    pub fn of(file: &'a [u8], key: &str) -> Result<Self, String> {
        let mut reader = Reader::new(file);
        if reader.bytes() != Ok(key.as_bytes()) {
            return Err("it is not of this build and this JDK".into());
        }
        match Self::read(&mut reader) {
            Ok((parts, checksum)) if reader.is_at_end() && checksum == parts.checksum() => Ok(parts),
            _ => Err("it is damaged".into()),
        }
    }

    fn read(reader: &mut Reader<'a>) -> Result<(Self, u32), Truncated> {
        let lengths = [reader.number()?, reader.number()?, reader.number()?, reader.number()?];
        let checksum = reader.u4()?;
        let [classes, graph, index, records] = lengths.map(|length| reader.take(length));
        Ok((Self { classes: classes?, graph: graph?, index: index?, records: records? }, checksum))
    }

    fn checksum(&self) -> u32 {
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(self.classes);
        hasher.update(self.graph);
        hasher.finalize()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PARTS: Parts =
        Parts { classes: b"classes", graph: b"the graph", index: b"an index", records: b"some records" };

    fn file() -> Vec<u8> {
        [&PARTS.head("key"), PARTS.classes, PARTS.graph, PARTS.index, PARTS.records].concat()
    }

    #[test]
    fn a_file_gives_its_parts_only_for_its_key() {
        assert_eq!(Parts::of(&file(), "key"), Ok(PARTS));
        assert!(Parts::of(&file(), "kez").is_err());
    }

    #[test]
    fn a_file_of_any_other_length_is_refused() {
        let longer = [file(), vec![0]].concat();
        for length in (0..=longer.len()).filter(|&length| length != file().len()) {
            assert!(Parts::of(&longer[..length], "key").is_err(), "{length} bytes");
        }
    }

    #[test]
    fn any_wrong_bit_before_the_shelf_is_noticed() {
        for bit in 0..8 * (PARTS.head("key").len() + PARTS.classes.len() + PARTS.graph.len()) {
            let mut damaged = file();
            damaged[bit / 8] ^= 1 << (bit % 8);
            assert!(Parts::of(&damaged, "key").is_err(), "bit {bit}");
        }
    }
}
