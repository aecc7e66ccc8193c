//! The place of a table of attributes (JVMS 4.7), which is all that parsing keeps of it.

use crate::{Reader, Truncated};

/// Where a table of attributes is in its class file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attributes(pub(crate) u32);

impl Attributes {
    /// A table with nothing in it.
    pub const NONE: Attributes = Attributes(u32::MAX);

    /// The table that `reader`, which reads the whole file, has come to.
    #[inline]
    pub(crate) fn at(reader: &Reader<'_>) -> Attributes {
        Attributes(reader.position() as u32)
    }

    #[inline]
    pub(crate) fn skip(reader: &mut Reader<'_>) -> Result<Attributes, Truncated> {
        let table = Attributes::at(reader);
        for _ in 0..reader.u2()? {
            next_attribute(reader)?;
        }
        Ok(table)
    }
}

/// An attribute's name index and contents.
#[inline]
pub(crate) fn next_attribute<'a>(reader: &mut Reader<'a>) -> Result<(u16, &'a [u8]), Truncated> {
    let (name_index, length) = (reader.u2()?, reader.u4()?);
    Ok((name_index, reader.take(length as usize)?))
}
