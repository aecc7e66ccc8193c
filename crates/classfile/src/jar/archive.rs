//! A zip archive, read as leniently as `java` reads one.
//!
//! The central directory is read to its end, whatever number of entries the end record gives: old writers let that
//! wrap at 65,536. Checksums are not compared, as patching tools leave them stale. Of the extra fields only Zip64's is
//! used (APPNOTE 4.5.1), and every name is UTF-8, marked so or not.

use std::io::{self, ErrorKind, Read};

use flate2::bufread::DeflateDecoder;
use hashbrown::HashMap;
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveEntryWayfinder, ZipSliceArchive};

/// A file that was read whole, or mapped.
struct Bytes(Box<dyn AsRef<[u8]> + Send + Sync>);

impl AsRef<[u8]> for Bytes {
    fn as_ref(&self) -> &[u8] {
        (*self.0).as_ref()
    }
}

pub struct Archive {
    zip: ZipSliceArchive<Bytes>,
    /// Of two entries with one name, the later.
    entries: HashMap<Box<str>, Entry>,
}

struct Entry {
    place: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
}

impl Archive {
    pub fn new(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> io::Result<Archive> {
        let zip = ZipArchive::from_slice(Bytes(Box::new(bytes))).map_err(malformed)?;
        let mut entries = HashMap::new();
        for record in zip.entries() {
            let record = record.map_err(malformed)?;
            if record.flags().is_encrypted() {
                return Err(malformed("an entry is encrypted"));
            }
            let name = String::from_utf8_lossy(record.file_path().as_bytes()).into();
            entries.insert(name, Entry { place: record.wayfinder(), method: record.compression_method() });
        }
        Ok(Archive { zip, entries })
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.entries.keys().map(|name| &**name)
    }

    pub fn contains(&self, name: &str) -> bool {
        self.entries.contains_key(name)
    }

    /// The contents of an entry, which may have up to `limit` bytes.
    pub fn read(&self, name: &str, limit: u64) -> io::Result<Option<Vec<u8>>> {
        let Some(entry) = self.entries.get(name) else { return Ok(None) };
        let size = entry.place.uncompressed_size_hint();
        if size > limit {
            let message = format!("{name} inflates to {size} bytes, and the limit is {limit}");
            return Err(io::Error::new(ErrorKind::FileTooLarge, message));
        }
        let packed = self.zip.get_entry(entry.place).map_err(malformed)?.data();
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(size as usize)?;
        // The stated size may be a lie. One byte more is enough to find that out.
        match entry.method {
            CompressionMethod::STORE => packed.take(size + 1).read_to_end(&mut bytes)?,
            CompressionMethod::DEFLATE => DeflateDecoder::new(packed).take(size + 1).read_to_end(&mut bytes)?,
            other => {
                return Err(malformed(format!("{name} is compressed by method {other}, which Java does not read")));
            }
        };
        if bytes.len() as u64 != size {
            return Err(malformed(format!("{name} does not inflate to its stated size of {size} bytes")));
        }
        Ok(Some(bytes))
    }
}

fn malformed(reason: impl ToString) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, reason.to_string())
}
