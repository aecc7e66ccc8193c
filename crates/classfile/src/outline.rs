//! What parsing has found in a class file, as bytes, so that a later run of the same build need not parse it again.
//!
//! An *outline* is a head and four tables, each a count and its rows. All are 32-bit words in this machine's order.

use std::sync::OnceLock;

use crate::{Attributes, ClassFile, Member, Reader, Truncated};

const WORD: usize = size_of::<u32>();

impl ClassFile {
    /// Appends this file's outline to `out`.
    pub fn save_outline(&self, out: &mut Vec<u8>) {
        let version = pair(self.major_version, self.minor_version);
        let classes = pair(self.this_class, self.super_class);
        write_row(out, [version, self.access_flags.into(), classes, self.attributes.0]);
        write_table(out, &self.constants, |&offset| [offset]);
        write_table(out, &self.interfaces, |&index| [index.into()]);
        write_table(out, &self.fields, row_of);
        write_table(out, &self.methods, row_of);
    }

    /// The file whose outline [`save_outline`](Self::save_outline) wrote. Nothing is checked: with another file's
    /// outline, reading the result gives nonsense or a panic.
    pub fn with_outline(bytes: &'static [u8], outline: &[u8]) -> Result<ClassFile, Truncated> {
        let reader = &mut Reader::new(outline);
        let [version, flags, classes, attributes] = read_row(reader)?;
        let (major_version, minor_version) = halves(version);
        let (this_class, super_class) = halves(classes);
        let constants = read_table(reader, |[offset]| offset)?;
        let interfaces = read_table(reader, |[index]| index as u16)?;
        let fields = read_table(reader, member_of)?;
        let methods = read_table(reader, member_of)?;
        Ok(ClassFile {
            major_version,
            minor_version,
            access_flags: flags as u16,
            this_class,
            super_class,
            interfaces,
            fields,
            methods,
            attributes: Attributes(attributes),
            cache_key: None,
            bytes: bytes.into(),
            constants,
            converted: OnceLock::new(),
        })
    }
}

fn row_of(member: &Member) -> [u32; 5] {
    let &Member { access_flags, name_index, descriptor_index, attributes, code_offset, name_hash } = member;
    [access_flags.into(), pair(name_index, descriptor_index), attributes.0, code_offset, name_hash]
}

fn member_of([flags, names, attributes, code_offset, name_hash]: [u32; 5]) -> Member {
    let (name_index, descriptor_index) = halves(names);
    let attributes = Attributes(attributes);
    Member { access_flags: flags as u16, name_index, descriptor_index, attributes, code_offset, name_hash }
}

fn pair(low: u16, high: u16) -> u32 {
    u32::from(low) | u32::from(high) << 16
}

fn halves(word: u32) -> (u16, u16) {
    (word as u16, (word >> 16) as u16)
}

fn write_row<const WORDS: usize>(out: &mut Vec<u8>, row: [u32; WORDS]) {
    out.extend_from_slice(row.map(u32::to_ne_bytes).as_flattened());
}

fn write_table<T, const WORDS: usize>(out: &mut Vec<u8>, items: &[T], row_of: impl Fn(&T) -> [u32; WORDS]) {
    write_row(out, [items.len() as u32]);
    for item in items {
        write_row(out, row_of(item));
    }
}

fn read_rows<const WORDS: usize>(
    reader: &mut Reader,
    count: usize,
) -> Result<impl Iterator<Item = [u32; WORDS]>, Truncated> {
    let (words, _) = reader.take(count * WORDS * WORD)?.as_chunks::<WORD>();
    let (rows, _) = words.as_chunks::<WORDS>();
    Ok(rows.iter().map(|row| row.map(u32::from_ne_bytes)))
}

fn read_row<const WORDS: usize>(reader: &mut Reader) -> Result<[u32; WORDS], Truncated> {
    read_rows(reader, 1)?.next().ok_or(Truncated)
}

fn read_table<T, const WORDS: usize>(
    reader: &mut Reader,
    item_of: impl Fn([u32; WORDS]) -> T,
) -> Result<Vec<T>, Truncated> {
    let [count] = read_row(reader)?;
    Ok(read_rows(reader, count as usize)?.map(item_of).collect())
}
