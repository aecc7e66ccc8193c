//! The resources of an image made with `jlink --compress`.
//!
//! Each compressor wraps what it is given in a header that names it, so they are undone from the outside in.

use super::strings::Strings;
use crate::tag;
use byteorder::{ByteOrder, NativeEndian};
use std::io::Read;

const MAGIC: [u8; 4] = 0xCAFE_FAFA_u32.to_ne_bytes();
/// The magic, the sizes after and before, the offsets of the compressor's name and settings, and a flag.
const HEADER_SIZE: usize = 29;
/// Few bytes can stand for very many, and `jlink` has only two compressors.
const MAX_SIZE: usize = 256 << 20;
const MAX_LAYERS: usize = 4;

/// The tags of constant-pool entries whose text is among the image's strings.
const SHARED_STRING: u8 = 23;
const SHARED_DESCRIPTOR: u8 = 25;

/// The compressors' names, and the text that they share, are among the image's strings.
impl Strings<'_> {
    pub(super) fn decompress(&self, stored: &[u8]) -> Option<Vec<u8>> {
        let mut bytes = self.undo_layer(stored)?;
        for _ in 1..MAX_LAYERS {
            if bytes.starts_with(&MAGIC) {
                bytes = self.undo_layer(&bytes)?;
            }
        }
        Some(bytes)
    }

    fn undo_layer(&self, layer: &[u8]) -> Option<Vec<u8>> {
        let (header, body) = layer.split_at_checked(HEADER_SIZE)?;
        match self.at(NativeEndian::read_u32(&header[20..]).into()) {
            b"zip" => {
                let mut bytes = Vec::new();
                flate2::bufread::ZlibDecoder::new(body).take(MAX_SIZE as u64).read_to_end(&mut bytes).ok()?;
                Some(bytes)
            }
            b"compact-cp" => self.restore_strings(body),
            _ => None,
        }
    }

    /// Turns the shared entries of a class file's constant pool back into `CONSTANT_Utf8`.
    fn restore_strings(&self, mut rest: &[u8]) -> Option<Vec<u8>> {
        let mut class = rest.split_off(..10)?.to_vec();
        let mut entries = u16::from_be_bytes([class[8], class[9]]);
        while entries > 1 && class.len() < MAX_SIZE {
            let tag = *rest.split_off_first()?;
            entries -= if matches!(tag, tag::LONG | tag::DOUBLE) { 2 } else { 1 };
            if matches!(tag, SHARED_STRING | SHARED_DESCRIPTOR) {
                let shared = self.at(number(&mut rest)?);
                let text = if tag == SHARED_STRING { shared.to_vec() } else { self.descriptor(shared, &mut rest)? };
                class.push(tag::UTF8);
                class.extend(u16::try_from(text.len()).ok()?.to_be_bytes());
                class.extend(text);
                continue;
            }
            let size = match tag {
                tag::UTF8 => 2 + usize::from(u16::from_be_bytes(*rest.first_chunk()?)),
                tag::CLASS | tag::STRING | tag::METHOD_TYPE | tag::MODULE | tag::PACKAGE => 2,
                tag::METHOD_HANDLE => 3,
                tag::LONG | tag::DOUBLE => 8,
                _ => 4,
            };
            class.push(tag);
            class.extend(rest.split_off(..size)?);
        }
        class.extend(rest);
        Some(class)
    }

    /// `shape` is a descriptor without its class names. A list follows, with a package and a simple name for each `L`.
    fn descriptor(&self, shape: &[u8], rest: &mut &[u8]) -> Option<Vec<u8>> {
        let size = number(rest)? as usize;
        let mut names = rest.split_off(..size)?;
        let mut text = Vec::new();
        for &byte in shape {
            text.push(byte);
            if byte == b'L' {
                let package = self.at(number(&mut names)?);
                text.extend(package.iter().chain((!package.is_empty()).then_some(&b'/')));
                text.extend(self.at(number(&mut names)?));
            }
            u16::try_from(text.len()).ok()?;
        }
        Some(text)
    }
}

/// A big-endian number of four bytes or, if the top bit is set, of as many as the next two bits say.
fn number(rest: &mut &[u8]) -> Option<u64> {
    let head = *rest.split_off_first()?;
    let (size, high) = if head < 0x80 { (4, head) } else { (head >> 5 & 3, head & 0x1F) };
    let low = rest.split_off(..usize::from(size.checked_sub(1)?))?;
    Some(low.iter().fold(high.into(), |value, &byte| value << 8 | u64::from(byte)))
}
