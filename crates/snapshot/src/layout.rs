//! The parts of a snapshot's file.
//!
//! A head comes first: the key, the length of each piece, and a checksum of the graph. The graph and two shelves follow.
//! Each of their records has a checksum of its own, so a start reads only those that it needs.

use classfile::{Reader, Truncated};

use crate::wire::{Get, Put};

const PIECES: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Parts<'a> {
    pub graph: &'a [u8],
    pub boot_classes: ShelfPart<'a>,
    /// First forms and proofs.
    pub shelf: ShelfPart<'a>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ShelfPart<'a> {
    pub index: &'a [u8],
    pub records: &'a [u8],
}

impl<'a> Parts<'a> {
    /// What comes before the pieces in a file.
    pub fn head(&self, key: &str) -> Vec<u8> {
        let mut head = Vec::new();
        head.put_bytes(key.as_bytes());
        for piece in self.pieces() {
            head.put(piece.len() as u32);
        }
        head.put(crc32fast::hash(self.graph));
        head
    }

    /// In the order of a file.
    pub fn pieces(&self) -> [&'a [u8]; PIECES] {
        [self.graph, self.boot_classes.index, self.boot_classes.records, self.shelf.index, self.shelf.records]
    }

    /// The parts of a file, if it has this key, is whole, and its checksum is right.
    pub fn of(file: &'a [u8], key: &str) -> Result<Self, String> {
        let mut reader = Reader::new(file);
        if reader.bytes() != Ok(key.as_bytes()) {
            return Err("it is not of this build and this JDK".into());
        }
        match Self::read(&mut reader) {
            Ok((parts, checksum)) if reader.is_at_end() && checksum == crc32fast::hash(parts.graph) => Ok(parts),
            _ => Err("it is damaged".into()),
        }
    }

    fn read(reader: &mut Reader<'a>) -> Result<(Self, u32), Truncated> {
        let mut lengths = Reader::new(reader.take(PIECES * size_of::<u32>())?);
        let checksum = reader.u4()?;
        let mut piece = || reader.take(lengths.number()?);
        let graph = piece()?;
        let boot_classes = ShelfPart { index: piece()?, records: piece()? };
        let shelf = ShelfPart { index: piece()?, records: piece()? };
        Ok((Self { graph, boot_classes, shelf }, checksum))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PARTS: Parts = Parts {
        graph: b"the graph",
        boot_classes: ShelfPart { index: b"names", records: b"classes" },
        shelf: ShelfPart { index: b"an index", records: b"some records" },
    };

    fn file() -> Vec<u8> {
        [PARTS.head("key"), PARTS.pieces().concat()].concat()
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
    fn any_wrong_bit_before_the_shelves_is_noticed() {
        for bit in 0..8 * (PARTS.head("key").len() + PARTS.graph.len()) {
            let mut damaged = file();
            damaged[bit / 8] ^= 1 << (bit % 8);
            assert!(Parts::of(&damaged, "key").is_err(), "bit {bit}");
        }
    }
}
