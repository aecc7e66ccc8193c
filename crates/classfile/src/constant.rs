//! The constant pool (JVMS 4.4). Parsing notes where each entry starts; an entry is decoded each time it is read.

use bstr::ByteSlice;

use crate::{ClassFile, FormatError, Reader, Truncated, text};

/// Constant pool tags (JVMS table 4.4-B).
pub mod tag {
    /// Not a tag of the format: what [`ClassFile::tag`](crate::ClassFile::tag) says of an index with no entry.
    pub const UNUSABLE: u8 = 0;
    pub const UTF8: u8 = 1;
    pub const INTEGER: u8 = 3;
    pub const FLOAT: u8 = 4;
    pub const LONG: u8 = 5;
    pub const DOUBLE: u8 = 6;
    pub const CLASS: u8 = 7;
    pub const STRING: u8 = 8;
    pub const FIELDREF: u8 = 9;
    pub const METHODREF: u8 = 10;
    pub const INTERFACE_METHODREF: u8 = 11;
    pub const NAME_AND_TYPE: u8 = 12;
    pub const METHOD_HANDLE: u8 = 15;
    pub const METHOD_TYPE: u8 = 16;
    pub const DYNAMIC: u8 = 17;
    pub const INVOKE_DYNAMIC: u8 = 18;
    pub const MODULE: u8 = 19;
    pub const PACKAGE: u8 = 20;
}

/// The kinds of method handle (JVMS table 5.4.3.5-A).
pub mod reference_kind {
    pub const GET_FIELD: u8 = 1;
    pub const GET_STATIC: u8 = 2;
    pub const PUT_FIELD: u8 = 3;
    pub const PUT_STATIC: u8 = 4;
    pub const INVOKE_VIRTUAL: u8 = 5;
    pub const INVOKE_STATIC: u8 = 6;
    pub const INVOKE_SPECIAL: u8 = 7;
    pub const NEW_INVOKE_SPECIAL: u8 = 8;
    pub const INVOKE_INTERFACE: u8 = 9;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Constant {
    /// Index 0, the index after a `long` or `double`, or one past the end.
    Unusable,
    /// [`ClassFile::utf8`] gives the text.
    Utf8,
    Integer(i32),
    Float(f32),
    Long(i64),
    Double(f64),
    Class {
        name_index: u16,
    },
    String {
        string_index: u16,
    },
    Fieldref {
        class_index: u16,
        name_and_type_index: u16,
    },
    Methodref {
        class_index: u16,
        name_and_type_index: u16,
    },
    InterfaceMethodref {
        class_index: u16,
        name_and_type_index: u16,
    },
    NameAndType {
        name_index: u16,
        descriptor_index: u16,
    },
    MethodHandle {
        reference_kind: u8,
        reference_index: u16,
    },
    MethodType {
        descriptor_index: u16,
    },
    Dynamic {
        bootstrap_method_attr_index: u16,
        name_and_type_index: u16,
    },
    InvokeDynamic {
        bootstrap_method_attr_index: u16,
        name_and_type_index: u16,
    },
    Module {
        name_index: u16,
    },
    Package {
        name_index: u16,
    },
}

/// A symbolic reference to a field or method.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MemberRef<'a> {
    pub class_index: u16,
    pub name: &'a str,
    pub descriptor: &'a str,
}

/// Finds the offset of each entry's tag. Unusable indexes get offset 0.
pub(crate) fn locate(reader: &mut Reader<'_>, class_name: &str) -> Result<Vec<u32>, FormatError> {
    let refuse = |what: String| Err(FormatError::malformed(format!("{what} in class file {class_name}")));
    let count = usize::from(reader.u2()?);
    if count == 0 {
        return refuse("Illegal constant pool size 0".into());
    }
    let mut offsets = vec![0; count];
    let mut index = 1;
    while index < count {
        offsets[index] = reader.position() as u32;
        let length = match reader.u1()? {
            tag::UTF8 => reader.u2()?.into(),
            tag::CLASS | tag::STRING | tag::METHOD_TYPE | tag::MODULE | tag::PACKAGE => 2,
            tag::METHOD_HANDLE => 3,
            tag::INTEGER | tag::FLOAT | tag::FIELDREF..=tag::NAME_AND_TYPE | tag::DYNAMIC | tag::INVOKE_DYNAMIC => 4,
            tag::LONG | tag::DOUBLE if index + 1 == count => {
                return refuse(format!("Invalid constant pool entry {index}"));
            }
            tag::LONG | tag::DOUBLE => {
                index += 1;
                8
            }
            unknown => return refuse(format!("Unknown constant tag {unknown}")),
        };
        reader.take(length)?;
        index += 1;
    }
    Ok(offsets)
}

impl ClassFile {
    /// The `constant_pool_count` item: one more than the last index.
    #[inline]
    pub fn constant_count(&self) -> u16 {
        self.constants.len() as u16
    }

    /// The bytes of the `constant_pool` item.
    pub fn constant_pool_bytes(&self) -> &[u8] {
        const COUNT_OFFSET: usize = 8;
        let mut reader = Reader::at(&self.bytes, COUNT_OFFSET);
        // It has been read once without an error.
        _ = locate(&mut reader, "");
        &self.bytes[COUNT_OFFSET + 2..reader.position()]
    }

    /// An entry's tag, and a reader of what follows it.
    #[inline]
    fn entry(&self, index: u16) -> (u8, Reader<'_>) {
        match self.constants.get(usize::from(index)) {
            None | Some(0) => (tag::UNUSABLE, Reader::new(&[])),
            Some(&offset) => (self.bytes[offset as usize], Reader::at(&self.bytes, offset as usize + 1)),
        }
    }

    /// The two indexes that most entries consist of.
    #[inline]
    fn index_pair(&self, index: u16) -> (u16, u16) {
        let both = self.entry(index).1.u4().unwrap_or(0);
        ((both >> 16) as u16, both as u16)
    }

    #[inline]
    pub fn tag(&self, index: u16) -> u8 {
        self.entry(index).0
    }

    #[inline]
    pub fn constant(&self, index: u16) -> Constant {
        self.decode_constant(index).unwrap_or(Constant::Unusable)
    }

    #[inline]
    fn decode_constant(&self, index: u16) -> Result<Constant, Truncated> {
        use Constant::*;
        let (tag, mut info) = self.entry(index);
        Ok(match tag {
            tag::UTF8 => Utf8,
            tag::INTEGER => Integer(info.u4()? as i32),
            tag::FLOAT => Float(f32::from_bits(info.u4()?)),
            tag::LONG => Long(info.u8()? as i64),
            tag::DOUBLE => Double(f64::from_bits(info.u8()?)),
            tag::CLASS => Class { name_index: info.u2()? },
            tag::STRING => String { string_index: info.u2()? },
            tag::FIELDREF => Fieldref { class_index: info.u2()?, name_and_type_index: info.u2()? },
            tag::METHODREF => Methodref { class_index: info.u2()?, name_and_type_index: info.u2()? },
            tag::INTERFACE_METHODREF => InterfaceMethodref { class_index: info.u2()?, name_and_type_index: info.u2()? },
            tag::NAME_AND_TYPE => NameAndType { name_index: info.u2()?, descriptor_index: info.u2()? },
            tag::METHOD_HANDLE => MethodHandle { reference_kind: info.u1()?, reference_index: info.u2()? },
            tag::METHOD_TYPE => MethodType { descriptor_index: info.u2()? },
            tag::DYNAMIC => Dynamic { bootstrap_method_attr_index: info.u2()?, name_and_type_index: info.u2()? },
            tag::INVOKE_DYNAMIC => {
                InvokeDynamic { bootstrap_method_attr_index: info.u2()?, name_and_type_index: info.u2()? }
            }
            tag::MODULE => Module { name_index: info.u2()? },
            tag::PACKAGE => Package { name_index: info.u2()? },
            _ => Unusable,
        })
    }

    /// The bytes of a `CONSTANT_Utf8`. Comparing these is quicker than comparing [`utf8`](Self::utf8).
    #[inline]
    pub fn modified_utf8(&self, index: u16) -> &[u8] {
        match self.entry(index) {
            (tag::UTF8, mut info) => info.table(1).unwrap_or_default(),
            _ => &[],
        }
    }

    /// The text of a `CONSTANT_Utf8`, in the form that [`text`] describes.
    #[inline]
    pub fn utf8(&self, index: u16) -> &str {
        // On short ASCII, which most names are, this is quicker than `str::from_utf8`.
        self.modified_utf8(index).to_str().unwrap_or_else(|_| self.converted_utf8(index))
    }

    #[cold]
    fn converted_utf8(&self, index: u16) -> &str {
        let converted = self.converted.get_or_init(|| {
            (1..self.constant_count())
                .filter(|&index| str::from_utf8(self.modified_utf8(index)).is_err())
                .map(|index| (index, text::from_utf16(&self.utf16(index)).into()))
                .collect()
        });
        &converted[converted.partition_point(|entry| entry.0 < index)].1
    }

    /// The Java string that a `CONSTANT_Utf8` holds.
    pub fn utf16(&self, index: u16) -> Vec<u16> {
        text::decode_modified_utf8(self.modified_utf8(index))
    }

    /// The name in a `CONSTANT_Class`: a binary name with slashes, or an array descriptor.
    #[inline]
    pub fn class_name(&self, index: u16) -> &str {
        self.utf8(self.entry(index).1.u2().unwrap_or(0))
    }

    /// The name and descriptor in a `CONSTANT_NameAndType`.
    #[inline]
    pub fn name_and_type(&self, index: u16) -> (&str, &str) {
        let (name_index, descriptor_index) = self.index_pair(index);
        (self.utf8(name_index), self.utf8(descriptor_index))
    }

    /// A `CONSTANT_Fieldref`, `CONSTANT_Methodref` or `CONSTANT_InterfaceMethodref`.
    #[inline]
    pub fn member_ref(&self, index: u16) -> MemberRef<'_> {
        let (class_index, name_and_type_index) = self.index_pair(index);
        let (name, descriptor) = self.name_and_type(name_and_type_index);
        MemberRef { class_index, name, descriptor }
    }

    /// Where the class of a member reference is in the pool.
    #[inline]
    pub fn member_class_index(&self, index: u16) -> u16 {
        self.index_pair(index).0
    }

    /// Where the name and the descriptor of a member reference, dynamic constant or call site are in the pool.
    #[inline]
    pub fn member_name_and_descriptor_indexes(&self, index: u16) -> (u16, u16) {
        self.index_pair(self.index_pair(index).1)
    }

    /// The descriptor of a member reference, dynamic constant or call site.
    #[inline]
    pub fn member_descriptor(&self, index: u16) -> &str {
        self.utf8(self.member_name_and_descriptor_indexes(index).1)
    }
}
