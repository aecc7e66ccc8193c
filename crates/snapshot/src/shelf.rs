//! The first forms of the JDK's methods. A first form depends on its class file alone, so it keeps.
//!
//! Each is a *record*: a checksum, the method's key and the form. Records lie in the order in which they were first
//! needed, so those of the boot share a few pages. The *index* is the keys in rising order, each with the offset of
//! its record. It needs no checksum, since a record says whose it is.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use classfile::{Reader, Truncated};
use hashbrown::HashSet;
use parking_lot::Mutex;
use translator::{Source, Translation, Untranslatable};

use crate::wire::{Get, Put};

/// The records stop growing at this many bytes.
const MAX_SIZE: usize = 16 << 20;
/// The file is written again once the records have grown by this fraction. Writing then costs less than the
/// translating did.
const GROWTH: usize = 8;
const KEY_SIZE: usize = 8;
const INDEX_ENTRY_SIZE: usize = KEY_SIZE + 4;

#[derive(Default)]
pub struct Shelf {
    index: &'static [[u8; INDEX_ENTRY_SIZE]],
    records: &'static [u8],
    /// The records of what this run has translated.
    added: Mutex<Vec<u8>>,
    /// How many bytes of those are in the file by now.
    written: AtomicUsize,
    is_damaged: AtomicBool,
}

struct Record<'a> {
    key: u64,
    form: &'a [u8],
    /// All of it, as the file has it.
    bytes: &'a [u8],
}

impl Shelf {
    pub fn new(index: &'static [u8], records: &'static [u8]) -> Self {
        Self { index: index.as_chunks().0, records, ..Self::default() }
    }

    /// Takes a method's first form from the shelf, or translates the method and notes the result.
    pub fn first_form(&self, source: Source<'_>, threshold: Option<u32>) -> Result<Translation, Untranslatable> {
        let Some(key) = key_of(source, threshold) else { return translator::translate(source, threshold) };
        if let Some(form) = self.find(key) {
            return Ok(Translation::load(form, source.id));
        }
        let translation = translator::translate(source, threshold)?;
        if !crate::is_replaced(source.file.name()) {
            self.add(key, |out| translation.save(out));
        }
        Ok(translation)
    }

    fn find(&self, key: u64) -> Option<&'static [u8]> {
        let place = self.index.binary_search_by_key(&key, key_in).ok()?;
        let record = Record::at(self.records, offset_in(&self.index[place])).ok().filter(|record| record.key == key);
        if record.is_none() {
            self.is_damaged.store(true, Relaxed);
        }
        Some(record?.form)
    }

    /// `write_form` appends the form, and says whether it did.
    fn add(&self, key: u64, write_form: impl FnOnce(&mut Vec<u8>) -> bool) {
        let mut added = self.added.lock();
        if self.records.len() + added.len() < MAX_SIZE {
            Record::append(&mut added, key, write_form);
        }
    }

    pub fn is_worth_writing(&self) -> bool {
        let (added, written) = (self.added.lock().len(), self.written.load(Relaxed));
        // The run that made the file wrote it before the launcher had run, so whatever it has added since counts.
        let enough = if written > 0 { 0 } else { self.records.len() / GROWTH };
        self.is_damaged.load(Relaxed) || added - written > enough
    }

    /// The index and the records for a new file: the old records that are sound, then the added ones.
    pub fn gather(&self) -> (Vec<u8>, Vec<u8>) {
        let added = self.added.lock();
        self.written.store(added.len(), Relaxed);
        let mut records = Vec::with_capacity(self.records.len() + added.len());
        let mut entries = Vec::new();
        // Two threads may have translated one method.
        let mut seen = HashSet::new();
        let mut offsets: Vec<_> = self.index.iter().map(offset_in).collect();
        offsets.sort_unstable();
        let old = offsets.into_iter().filter_map(|offset| Record::at(self.records, offset).ok());
        for record in old.chain(Record::all(&added)) {
            if seen.insert(record.key) {
                entries.push((record.key, records.len() as u32));
                records.extend_from_slice(record.bytes);
            }
        }
        entries.sort_unstable();
        let mut index = Vec::with_capacity(entries.len() * INDEX_ENTRY_SIZE);
        for (key, offset) in entries {
            index.extend(key.to_be_bytes());
            index.put(offset);
        }
        (index, records)
    }
}

fn key_in(entry: &[u8; INDEX_ENTRY_SIZE]) -> u64 {
    let [key @ .., _, _, _, _] = *entry;
    u64::from_be_bytes(key)
}

fn offset_in(entry: &[u8; INDEX_ENTRY_SIZE]) -> usize {
    let [.., a, b, c, d] = *entry;
    u32::from_be_bytes([a, b, c, d]) as usize
}

/// Names a method by the place of its class file in the JDK's image. `None` for a class that is not there, and for a
/// translation that options have changed.
fn key_of(source: Source<'_>, threshold: Option<u32>) -> Option<u64> {
    let Source { id: _, file, member, trusted, unverified, replaced, stepped, debugged: _, stoppable: _ } = source;
    let counts_as_usual = threshold.is_none_or(|threshold| threshold == runtime::DEFAULT_COMPILE_THRESHOLD);
    let (image, class) = (loader::boot_image_bytes()?.as_ptr_range(), file.bytes().as_ptr());
    if !image.contains(&class) || !counts_as_usual || unverified || stepped {
        return None;
    }
    let class_offset = class.addr() - image.start.addr();
    let method_index = (std::ptr::from_ref(member).addr() - file.methods.as_ptr().addr()) / size_of_val(member);
    let variant = u64::from(trusted) << 2 | u64::from(replaced) << 1 | u64::from(threshold.is_some());
    Some((class_offset as u64) << 19 | (method_index as u64) << 3 | variant)
}

impl<'a> Record<'a> {
    fn append(out: &mut Vec<u8>, key: u64, write_form: impl FnOnce(&mut Vec<u8>) -> bool) {
        let checksum_at = out.len();
        out.put(0);
        let key_at = out.len();
        out.extend(key.to_be_bytes());
        let length_at = out.len();
        out.put(0);
        let form_at = out.len();
        if !write_form(out) {
            return out.truncate(checksum_at);
        }
        let length = (out.len() - form_at) as u32;
        out[length_at..form_at].copy_from_slice(&length.to_be_bytes());
        let checksum = crc32fast::hash(&out[key_at..]);
        out[checksum_at..key_at].copy_from_slice(&checksum.to_be_bytes());
    }

    /// Fails unless there is a record at the offset that is as it was written.
    fn at(records: &'a [u8], offset: usize) -> Result<Self, Truncated> {
        let mut reader = Reader::at(records, offset);
        let checksum = reader.u4()?;
        let key_at = reader.position();
        let (key, form) = (reader.u8()?, reader.bytes()?);
        let end = reader.position();
        if checksum != crc32fast::hash(&records[key_at..end]) {
            return Err(Truncated);
        }
        Ok(Self { key, form, bytes: &records[offset..end] })
    }

    fn all(mut records: &'a [u8]) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let record = Self::at(records, 0).ok()?;
            records = &records[record.bytes.len()..];
            Some(record)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FORMS: [(u64, &[u8]); 3] = [(30, b"thirty"), (10, b"ten"), (20, b"twenty")];

    fn add(shelf: &Shelf, key: u64, form: &[u8]) {
        shelf.add(key, |out| {
            out.extend(form);
            true
        });
    }

    fn written() -> (Vec<u8>, Vec<u8>) {
        let shelf = Shelf::default();
        FORMS.iter().for_each(|&(key, form)| add(&shelf, key, form));
        shelf.gather()
    }

    fn opened((index, records): (Vec<u8>, Vec<u8>)) -> Shelf {
        Shelf::new(index.leak(), records.leak())
    }

    #[test]
    fn a_shelf_keeps_its_forms_as_it_grows() {
        let shelf = opened(written());
        assert_eq!(shelf.find(15), None);
        assert!(!shelf.is_worth_writing());
        add(&shelf, 15, b"fifteen");
        add(&shelf, 15, b"fifteen");
        shelf.add(16, |_| false);
        assert!(shelf.is_worth_writing());

        let grown = opened(shelf.gather());
        assert_eq!(grown.index.len(), 4);
        assert_eq!(grown.find(15), Some(&b"fifteen"[..]));
        assert!(FORMS.iter().all(|&(key, form)| grown.find(key) == Some(form)));
    }

    #[test]
    fn no_wrong_bit_gives_a_wrong_form() {
        let (index, records) = written();
        for bit in 0..8 * (index.len() + records.len()) {
            let mut damaged = [&index[..], &records].concat();
            damaged[bit / 8] ^= 1 << (bit % 8);
            let damaged_records = damaged.split_off(index.len());
            let shelf = opened((damaged, damaged_records));
            for shelf in [&shelf, &opened(shelf.gather())] {
                assert!(FORMS.iter().all(|&(key, form)| shelf.find(key).is_none_or(|found| found == form)));
            }
            assert!(bit < 8 * index.len() || shelf.is_worth_writing(), "bit {bit} went unnoticed");
        }
    }
}
