//! The run-time image in which a JDK keeps its classes (`lib/modules`).
//!
//! After a header come a perfect hash table, a record for each resource, a table of strings, and the resources. A
//! resource is named `/module/package/Base.extension`, and its record points at those four strings. Beside them,
//! `/packages/java.lang` lists the modules that have that package. The header and tables are in the byte order of the
//! machine. Nothing is read until it is asked for, and a damaged image just seems to lack things.

mod compression;
mod strings;

use byteorder::{ByteOrder, NativeEndian};
use std::borrow::Cow;
use std::fmt;
use strings::Strings;

const MAGIC: u32 = 0xCAFE_DADA;
const VERSION: u32 = 1 << 16;
const HEADER_SIZE: usize = 28;
const HASH_MULTIPLIER: u32 = 0x0100_0193;

/// The hash by which an image finds a name, with more of that name's modified UTF-8 counted in.
pub fn extend_hash(hash: u32, name: &[u8]) -> u32 {
    name.iter().fold(hash, |hash, &byte| hash.wrapping_mul(HASH_MULTIPLIER) ^ u32::from(byte))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImageError {
    NotAnImage,
    UnsupportedVersion,
    Corrupt,
}

impl fmt::Display for ImageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotAnImage => "the file is not a run-time image",
            Self::UnsupportedVersion => "the run-time image has a version other than 1.0",
            Self::Corrupt => "the run-time image is truncated or corrupt",
        })
    }
}

impl std::error::Error for ImageError {}

#[derive(Clone, Copy)]
pub struct Image<'a> {
    redirects: &'a [u8],
    offsets: &'a [u8],
    locations: &'a [u8],
    strings: Strings<'a>,
    resources: &'a [u8],
}

/// A resource's record. The first four are offsets of strings.
#[derive(Clone, Copy)]
struct Location {
    module: u64,
    parent: u64,
    base: u64,
    extension: u64,
    offset: u64,
    compressed_size: u64,
    size: u64,
}

/// The `index`th 32-bit word of a table.
fn word(table: &[u8], index: usize) -> Option<u32> {
    table.get(4 * index..4 * index + 4).map(NativeEndian::read_u32)
}

impl<'a> Image<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self, ImageError> {
        let (header, mut rest) = bytes.split_at_checked(HEADER_SIZE).ok_or(ImageError::NotAnImage)?;
        let [magic, version, _flags, _resource_count, table_length, locations_size, strings_size] =
            std::array::from_fn(|index| NativeEndian::read_u32(&header[4 * index..]));
        if magic != MAGIC {
            return Err(ImageError::NotAnImage);
        }
        if version != VERSION {
            return Err(ImageError::UnsupportedVersion);
        }
        let mut take = |size: usize| rest.split_off(..size).ok_or(ImageError::Corrupt);
        let (redirects, offsets) = (take(4 * table_length as usize)?, take(4 * table_length as usize)?);
        let (locations, strings) = (take(locations_size as usize)?, take(strings_size as usize)?);
        Ok(Image { redirects, offsets, locations, strings: Strings(strings), resources: rest })
    }

    /// The class file of a class such as `java/lang/Object`.
    pub fn class(&self, module: &str, name: &str) -> Result<Option<Cow<'a, [u8]>>, ImageError> {
        self.find(["/", module, "/", name, ".class"].concat().as_bytes())
    }

    /// Any file of a module, such as `module-info.class`.
    pub fn resource(&self, module: &str, path: &str) -> Result<Option<Cow<'a, [u8]>>, ImageError> {
        self.find(["/", module, "/", path].concat().as_bytes())
    }

    /// The module that has classes in a package, written with slashes or with dots.
    pub fn module_of(&self, package: &str) -> Option<&'a str> {
        let modules = self.resource("packages", &package.replace('/', ".")).ok()??;
        // Pairs of words: whether the package is empty in the module, and the module's name.
        let pair = modules.chunks_exact(8).find(|pair| word(pair, 0) == Some(0))?;
        str::from_utf8(self.strings.at(word(pair, 1)?.into())).ok()
    }

    /// The module and the path of every file, in no particular order.
    pub fn files(&self) -> impl Iterator<Item = (&'a str, String)> {
        (0..self.offsets.len() / 4).filter_map(|index| {
            let location = self.location(index)?;
            let module = str::from_utf8(self.strings.at(location.module)).ok()?;
            let path = String::from_utf8(self.name_parts(location)[3..].concat()).ok()?;
            (!matches!(module, "" | "modules" | "packages")).then_some((module, path))
        })
    }

    fn find(&self, name: &[u8]) -> Result<Option<Cow<'a, [u8]>>, ImageError> {
        let Some(location) = self.slot(name).and_then(|slot| self.location(slot)) else { return Ok(None) };
        // A perfect hash sends an absent name to some other resource.
        let rest = self.name_parts(location).iter().try_fold(name, |rest, part| rest.strip_prefix(*part));
        if rest != Some(&[]) {
            return Ok(None);
        }
        let stored = |size: u64| self.resources.get(location.offset as usize..)?.get(..size as usize);
        let bytes = match location.compressed_size {
            0 => stored(location.size).map(Cow::Borrowed),
            size => stored(size).and_then(|bytes| self.strings.decompress(bytes)).map(Cow::Owned),
        };
        bytes.filter(|bytes| bytes.len() as u64 == location.size).map(Some).ok_or(ImageError::Corrupt)
    }

    fn slot(&self, name: &[u8]) -> Option<usize> {
        let hash = |seed: u32| {
            let hash = extend_hash(seed, name);
            ((hash & 0x7FFF_FFFF) as usize).checked_rem(self.redirects.len() / 4)
        };
        // A bucket holds either its only slot, complemented, or the seed that tells its names apart.
        match word(self.redirects, hash(HASH_MULTIPLIER)?)? as i32 {
            0 => None,
            slot @ ..0 => Some(!slot as usize),
            seed => hash(seed as u32),
        }
    }

    fn location(&self, slot: usize) -> Option<Location> {
        let mut record = self.locations.get(word(self.offsets, slot)? as usize..)?;
        let mut values = [0; 8];
        // Each value is a byte with its kind and length, then that many big-endian bytes. Kind 0 ends the record.
        for _ in 0..values.len() {
            let head = usize::from(*record.split_off_first()?);
            if head >> 3 == 0 {
                let [_, module, parent, base, extension, offset, compressed_size, size] = values;
                return Some(Location { module, parent, base, extension, offset, compressed_size, size });
            }
            let bytes = record.split_off(..(head & 7) + 1)?;
            *values.get_mut(head >> 3)? = bytes.iter().fold(0, |value, &byte| value << 8 | u64::from(byte));
        }
        None
    }

    /// A resource's name in pieces. An empty part takes its separators with it.
    fn name_parts(&self, location: Location) -> [&'a [u8]; 8] {
        let [module, parent, base, extension] =
            [location.module, location.parent, location.base, location.extension].map(|offset| self.strings.at(offset));
        let with = |part: &[u8], separator: &'static [u8]| if part.is_empty() { &[][..] } else { separator };
        [
            with(module, b"/"),
            module,
            with(module, b"/"),
            parent,
            with(parent, b"/"),
            base,
            with(extension, b"."),
            extension,
        ]
    }
}
