//! What has been worked out from class files, by keys.
//!
//! Each item is a *record*: a checksum, its key and its contents. Records lie in the order in which they were first
//! needed, so those of the boot share a few pages. The *index* is the keys in rising order, each with the offset of
//! its record. It needs no checksum, since a record says whose it is.

use std::ops::RangeInclusive;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use classfile::{Reader, Truncated};
use hashbrown::HashSet;
use parking_lot::Mutex;
use platform::files::MappedFile;
use platform::memory::prefetch_all;

use crate::layout::ShelfPart;
use crate::wire::{Get, Put};

/// About the most bytes of records that a file has.
const MAX_SIZE: usize = if cfg!(test) { 256 } else { 24 << 20 };
/// The file is written again once the records have grown by this fraction. Writing then costs less than the
/// translating did.
const GROWTH: usize = 8;
/// A record is mostly read once, so the file's pages are given back whenever so many more bytes have been.
const RELEASE_STEP: usize = 1 << 20;
/// About the size of the next record.
const READ_AHEAD: usize = 768;
/// About how many records the shortest run takes.
const FOUND_BY_A_START: usize = 1500;
const KEY_SIZE: usize = 8;
const INDEX_ENTRY_SIZE: usize = KEY_SIZE + 4;

#[derive(Default)]
pub struct Shelf {
    index: &'static [[u8; INDEX_ENTRY_SIZE]],
    records: &'static [u8],
    file: Option<&'static MappedFile>,
    /// The offset of the record after the last one that was found.
    next: AtomicUsize,
    /// The offsets of the records that [`Shelf::check_ahead`] has found sound.
    checked: OnceLock<HashSet<usize>>,
    run: Mutex<Run>,
    is_damaged: AtomicBool,
}

/// What this run has done with a shelf.
#[derive(Default)]
struct Run {
    /// The offsets of the records that it has found, and their size.
    found: HashSet<u32>,
    found_bytes: usize,
    /// The records that it has added, and their keys. Several loaders may define one class.
    added: Vec<u8>,
    added_keys: HashSet<u64>,
    /// How many bytes of those are in the file by now.
    written: usize,
}

struct Record<'a> {
    key: u64,
    contents: &'a [u8],
    /// All of it, as the file has it.
    bytes: &'a [u8],
}

impl Shelf {
    /// If the `file` that has the part is given, its pages are released as they have been read.
    pub fn new(ShelfPart { index, records }: ShelfPart<'static>, file: Option<&'static MappedFile>) -> Self {
        let index = index.as_chunks().0;
        let run = Run { found: HashSet::with_capacity(index.len().min(FOUND_BY_A_START)), ..Run::default() };
        Self { index, records, file, run: Mutex::new(run), ..Self::default() }
    }

    /// Only what an earlier run has added is found.
    pub fn find(&self, key: u64) -> Option<&'static [u8]> {
        let offset = self.offset_of(key)?;
        let is_checked = self.checked.get().is_some_and(|checked| checked.contains(&offset));
        let record =
            if is_checked { Record::unchecked(self.records, offset) } else { Record::at(self.records, offset) };
        let Some(record) = record.ok().filter(|record| record.key == key) else {
            self.is_damaged.store(true, Relaxed);
            return None;
        };
        let next = offset + record.bytes.len();
        self.next.store(next, Relaxed);
        prefetch_all(&self.records[next..self.records.len().min(next + READ_AHEAD)]);

        let mut run = self.run.lock();
        let before = run.found_bytes;
        if run.found.insert(offset as u32) {
            run.found_bytes += record.bytes.len();
        }
        if run.found_bytes / RELEASE_STEP > before / RELEASE_STEP {
            self.file.inspect(|file| file.release_pages());
        }
        Some(record.contents)
    }

    /// Checks the records that have not been asked for yet, and so spares another thread that work.
    pub fn check_ahead(&self) {
        let found = self.run.lock().found.clone();
        let mut offsets: Vec<_> = self.index.iter().map(offset_in).collect();
        offsets.sort_unstable();
        offsets.retain(|&offset| !found.contains(&(offset as u32)) && Record::at(self.records, offset).is_ok());
        self.checked.get_or_init(|| offsets.into_iter().collect());
    }

    /// A run mostly wants the records in the order in which they were made, and then needs no search.
    fn offset_of(&self, key: u64) -> Option<usize> {
        let next = self.next.load(Relaxed);
        if Record::key_at(self.records, next) == Ok(key) {
            return Some(next);
        }
        let place = self.index.binary_search_by_key(&key, key_in).ok()?;
        Some(offset_in(&self.index[place]))
    }

    /// Adds a record if it is new and there is room, and says whether it did. `write` appends the contents, and says whether it did.
    pub fn add(&self, key: u64, write: impl FnOnce(&mut Vec<u8>) -> bool) -> bool {
        let mut run = self.run.lock();
        let has_room = run.found_bytes + run.added.len() < MAX_SIZE;
        has_room && run.added_keys.insert(key) && Record::append(&mut run.added, key, write)
    }

    pub fn add_bytes(&self, key: u64, contents: &[u8]) -> bool {
        self.add(key, |out| {
            out.extend_from_slice(contents);
            true
        })
    }

    pub fn is_damaged(&self) -> bool {
        self.is_damaged.load(Relaxed)
    }

    /// Whether this run has added enough to pay for writing all the others again. That many bytes are held within `bounds`.
    pub fn is_worth_writing(&self, bounds: RangeInclusive<usize>) -> bool {
        let run = self.run.lock();
        // The run that made the file wrote it before the launcher had run, so whatever it has added since counts.
        let enough =
            if run.written > 0 { 0 } else { (self.records.len() / GROWTH).clamp(*bounds.start(), *bounds.end()) };
        self.is_damaged() || run.added.len() - run.written > enough
    }

    /// The index and the records for a new file: the old records that are sound, then the added ones. If those are too
    /// many, the old ones that this run has not used are left out.
    pub fn gather(&self) -> Gathered {
        let mut run = self.run.lock();
        run.written = run.added.len();
        let size = self.records.len() + run.added.len();
        let mut offsets: Vec<_> = match size <= MAX_SIZE {
            true => self.index.iter().map(offset_in).collect(),
            false => run.found.iter().map(|&offset| offset as usize).collect(),
        };
        offsets.sort_unstable();

        let mut records = Vec::with_capacity(size);
        let mut entries = Vec::new();
        // A record that the index had lost has been added again.
        let mut seen = HashSet::new();
        let old = offsets.into_iter().filter_map(|offset| Record::at(self.records, offset).ok());
        for record in old.chain(Record::all(&run.added)) {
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
        Gathered { index, records }
    }
}

/// A shelf that is ready to be written.
pub struct Gathered {
    index: Vec<u8>,
    records: Vec<u8>,
}

impl Gathered {
    pub fn part(&self) -> ShelfPart<'_> {
        ShelfPart { index: &self.index, records: &self.records }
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

impl<'a> Record<'a> {
    fn append(out: &mut Vec<u8>, key: u64, write: impl FnOnce(&mut Vec<u8>) -> bool) -> bool {
        let checksum_at = out.len();
        out.put(0);
        let key_at = out.len();
        out.extend(key.to_be_bytes());
        let length_at = out.len();
        out.put(0);
        let contents_at = out.len();
        if !write(out) {
            out.truncate(checksum_at);
            return false;
        }
        let length = (out.len() - contents_at) as u32;
        out[length_at..contents_at].copy_from_slice(&length.to_be_bytes());
        let checksum = crc32fast::hash(&out[key_at..]);
        out[checksum_at..key_at].copy_from_slice(&checksum.to_be_bytes());
        true
    }

    fn key_at(records: &[u8], offset: usize) -> Result<u64, Truncated> {
        let mut reader = Reader::at(records, offset);
        let _checksum = reader.u4()?;
        reader.u8()
    }

    /// Fails unless there is a record at the offset that is as it was written.
    fn at(records: &'a [u8], offset: usize) -> Result<Self, Truncated> {
        let record = Self::unchecked(records, offset)?;
        let (checksum, rest) = record.bytes.split_first_chunk().ok_or(Truncated)?;
        if u32::from_be_bytes(*checksum) != crc32fast::hash(rest) {
            return Err(Truncated);
        }
        Ok(record)
    }

    fn unchecked(records: &'a [u8], offset: usize) -> Result<Self, Truncated> {
        let mut reader = Reader::at(records, offset);
        let _checksum = reader.u4()?;
        let (key, contents) = (reader.u8()?, reader.bytes()?);
        Ok(Self { key, contents, bytes: &records[offset..reader.position()] })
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

    const ANY: RangeInclusive<usize> = 0..=usize::MAX;
    const FORMS: [(u64, &[u8]); 3] = [(30, b"thirty"), (10, b"ten"), (20, b"twenty")];

    fn add(shelf: &Shelf, key: u64, form: &[u8]) {
        shelf.add_bytes(key, form);
    }

    fn written() -> Gathered {
        let shelf = Shelf::default();
        FORMS.iter().for_each(|&(key, form)| add(&shelf, key, form));
        shelf.gather()
    }

    fn opened(Gathered { index, records }: Gathered) -> Shelf {
        Shelf::new(ShelfPart { index: index.leak(), records: records.leak() }, None)
    }

    #[test]
    fn a_shelf_keeps_its_forms_as_it_grows() {
        let shelf = opened(written());
        assert_eq!(shelf.find(15), None);
        assert!(!shelf.is_worth_writing(ANY));
        add(&shelf, 15, b"fifteen");
        add(&shelf, 15, b"fifteen");
        shelf.add(16, |_| false);
        assert!(shelf.is_worth_writing(ANY) && !shelf.is_worth_writing(100..=200));

        let grown = opened(shelf.gather());
        assert_eq!(grown.index.len(), 4);
        assert_eq!(grown.find(15), Some(&b"fifteen"[..]));
        assert!(FORMS.iter().all(|&(key, form)| grown.find(key) == Some(form)));
    }

    #[test]
    fn a_full_shelf_keeps_what_the_run_has_used_and_added() {
        let shelf = opened(written());
        assert!(shelf.find(10).is_some());
        add(&shelf, 40, &[4; MAX_SIZE]);
        add(&shelf, 50, b"no room");
        let full = opened(shelf.gather());
        assert_eq!([10, 20, 30, 40, 50].map(|key| full.find(key).is_some()), [true, false, false, true, false]);
        // This run has used all of it, so it adds nothing, and the file stays as it is.
        add(&full, 50, b"no room");
        assert!(!full.is_worth_writing(ANY));
    }

    #[test]
    fn the_records_that_have_not_been_taken_are_checked_ahead() {
        let shelf = opened(written());
        assert!(shelf.find(10).is_some());
        shelf.check_ahead();
        let is_checked = |key| shelf.checked.get().unwrap().contains(&shelf.offset_of(key).unwrap());
        assert_eq!([10, 20, 30].map(is_checked), [false, true, true]);
        assert!(FORMS.iter().all(|&(key, form)| shelf.find(key) == Some(form)));
    }

    #[test]
    fn no_wrong_bit_gives_a_wrong_form() {
        let Gathered { index, records } = written();
        for bit in 0..8 * (index.len() + records.len()) {
            let mut damaged = [&index[..], &records].concat();
            damaged[bit / 8] ^= 1 << (bit % 8);
            let damaged_records = damaged.split_off(index.len());
            let shelf = opened(Gathered { index: damaged, records: damaged_records });
            let checked = opened(Gathered { index: shelf.index.as_flattened().into(), records: shelf.records.into() });
            checked.check_ahead();
            for shelf in [&shelf, &checked, &opened(shelf.gather())] {
                assert!(FORMS.iter().all(|&(key, form)| shelf.find(key).is_none_or(|found| found == form)));
            }
            let is_noticed = shelf.is_worth_writing(ANY) && checked.is_worth_writing(ANY);
            assert!(bit < 8 * index.len() || is_noticed, "bit {bit} went unnoticed");
        }
    }
}
