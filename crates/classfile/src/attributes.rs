//! Attributes (JVMS 4.7): found by name when they are wanted, and read in place.
//!
//! An attribute that is newer than the file's version means nothing in that file, so the readers here ignore it.

use crate::attribute_table::next_attribute;
use crate::reader::rows;
use crate::{Attributes, ClassFile, Member, Reader, Truncated, access};

/// The first major version in which an attribute has a meaning (JVMS table 4.7-B).
#[inline]
pub(crate) fn first_version(name: &[u8]) -> u16 {
    match name {
        b"Signature" | b"EnclosingMethod" | b"LocalVariableTypeTable" | b"AnnotationDefault" => 49,
        b"RuntimeVisibleAnnotations" | b"RuntimeVisibleParameterAnnotations" | b"RuntimeVisibleTypeAnnotations" => 49,
        b"RuntimeInvisibleAnnotations" | b"RuntimeInvisibleParameterAnnotations" => 49,
        b"RuntimeInvisibleTypeAnnotations" => 49,
        b"StackMapTable" => 50,
        b"BootstrapMethods" => 51,
        b"NestHost" | b"NestMembers" => 55,
        b"Record" => 60,
        b"PermittedSubclasses" => 61,
        _ => 45,
    }
}

/// An iterator over a list of constant pool indexes.
#[derive(Clone, Debug, Default)]
pub struct Indexes<'a>(&'a [u8]);

impl Iterator for Indexes<'_> {
    type Item = u16;

    fn next(&mut self) -> Option<u16> {
        let (first, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(u16::from_be_bytes(*first))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len() / 2, Some(self.0.len() / 2))
    }
}

impl ExactSizeIterator for Indexes<'_> {}

#[derive(Clone, Debug)]
pub struct BootstrapMethod<'a> {
    /// The index of a `CONSTANT_MethodHandle`.
    pub method_ref: u16,
    pub arguments: Indexes<'a>,
}

/// An entry of `InnerClasses`. The outer class is 0 for a local or anonymous class, and the name for an anonymous one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InnerClass {
    pub inner_class_index: u16,
    pub outer_class_index: u16,
    pub inner_name_index: u16,
    pub access_flags: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EnclosingMethod {
    pub class_index: u16,
    /// The index of a `CONSTANT_NameAndType`, or 0 in an initializer.
    pub method_index: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecordComponent {
    pub name_index: u16,
    pub descriptor_index: u16,
    pub attributes: Attributes,
}

/// An entry of `MethodParameters`. As in HotSpot, it is reflection that checks the index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MethodParameter {
    pub name_index: u16,
    pub access_flags: u16,
}

impl ClassFile {
    /// The offset and contents of each attribute called `name`.
    #[inline]
    pub(crate) fn attributes_named<'a>(
        &'a self,
        table: Attributes,
        name: &str,
    ) -> impl Iterator<Item = (usize, &'a [u8])> {
        let mut reader = Reader::at(&self.bytes, table.0 as usize);
        let count = if self.major_version < first_version(name.as_bytes()) { 0 } else { reader.u2().unwrap_or(0) };
        (0..count).filter_map(move |_| {
            let (name_index, info) = next_attribute(&mut reader).ok()?;
            (self.modified_utf8(name_index) == name.as_bytes()).then(|| (reader.position() - info.len(), info))
        })
    }

    /// The contents of the attribute called `name`, without its name and length.
    #[inline]
    pub fn attribute(&self, attributes: Attributes, name: &str) -> Option<&[u8]> {
        self.attributes_named(attributes, name).next().map(|(_, info)| info)
    }

    fn index_attribute(&self, attributes: Attributes, name: &str) -> Option<u16> {
        Reader::new(self.attribute(attributes, name)?).u2().ok()
    }

    fn table_attribute(&self, attributes: Attributes, name: &str, entry_size: usize) -> Option<&[u8]> {
        Reader::new(self.attribute(attributes, name)?).table(entry_size).ok()
    }

    pub fn source_file(&self) -> Option<&str> {
        self.index_attribute(self.attributes, "SourceFile").map(|index| self.utf8(index))
    }

    /// The generic signature of a class, member or record component.
    pub fn signature(&self, attributes: Attributes) -> Option<&str> {
        self.index_attribute(attributes, "Signature").map(|index| self.utf8(index))
    }

    /// The index of the constant that a static field starts with. On other fields the attribute is ignored.
    pub fn constant_value(&self, field: &Member) -> Option<u16> {
        if field.access_flags & access::STATIC == 0 {
            return None;
        }
        self.index_attribute(field.attributes, "ConstantValue").filter(|&index| index != 0)
    }

    /// The classes in a method's `throws` clause.
    pub fn exceptions(&self, method: &Member) -> Indexes<'_> {
        Indexes(self.table_attribute(method.attributes, "Exceptions", 2).unwrap_or_default())
    }

    pub fn method_parameters(&self, method: &Member) -> Option<impl ExactSizeIterator<Item = MethodParameter>> {
        let table = self.attribute(method.attributes, "MethodParameters")?.get(1..)?;
        Some(rows(table).map(|[name_index, access_flags]| MethodParameter { name_index, access_flags }))
    }

    pub fn bootstrap_methods(&self) -> impl Iterator<Item = BootstrapMethod<'_>> {
        let mut reader = Reader::new(self.attribute(self.attributes, "BootstrapMethods").unwrap_or_default());
        (0..reader.u2().unwrap_or(0)).map_while(move |_| {
            Some(BootstrapMethod { method_ref: reader.u2().ok()?, arguments: Indexes(reader.table(2).ok()?) })
        })
    }

    pub fn bootstrap_method(&self, bootstrap_method_attr_index: u16) -> Option<BootstrapMethod<'_>> {
        self.bootstrap_methods().nth(bootstrap_method_attr_index.into())
    }

    pub fn inner_classes(&self) -> impl ExactSizeIterator<Item = InnerClass> {
        let table = self.table_attribute(self.attributes, "InnerClasses", 8).unwrap_or_default();
        rows(table).map(|[inner_class_index, outer_class_index, inner_name_index, flags]| InnerClass {
            inner_class_index,
            outer_class_index,
            inner_name_index,
            access_flags: access::of_class(flags & access::INNER_CLASS_FLAGS, self.major_version),
        })
    }

    pub fn enclosing_method(&self) -> Option<EnclosingMethod> {
        let [class_index, method_index] = rows(self.attribute(self.attributes, "EnclosingMethod")?).next()?;
        Some(EnclosingMethod { class_index, method_index })
    }

    /// The index of the class that this one claims as its nest host.
    pub fn nest_host(&self) -> Option<u16> {
        self.index_attribute(self.attributes, "NestHost")
    }

    pub fn nest_members(&self) -> Indexes<'_> {
        Indexes(self.table_attribute(self.attributes, "NestMembers", 2).unwrap_or_default())
    }

    /// `None` unless the class is sealed.
    pub fn permitted_subclasses(&self) -> Option<Indexes<'_>> {
        self.table_attribute(self.attributes, "PermittedSubclasses", 2).map(Indexes)
    }

    /// `None` unless the class has a `Record` attribute.
    pub fn record_components(&self) -> Option<Vec<RecordComponent>> {
        let (offset, _) = self.attributes_named(self.attributes, "Record").next()?;
        let mut reader = Reader::at(&self.bytes, offset);
        (0..reader.u2().ok()?)
            .map(|_| {
                let (name_index, descriptor_index) = (reader.u2().ok()?, reader.u2().ok()?);
                Some(RecordComponent { name_index, descriptor_index, attributes: Attributes::skip(&mut reader).ok()? })
            })
            .collect()
    }

    /// Whether `RuntimeVisibleAnnotations` holds an annotation of the type with this descriptor.
    pub fn has_annotation(&self, attributes: Attributes, descriptor: &str) -> bool {
        self.annotation_types(attributes).any(|found| found == descriptor)
    }

    /// The descriptor of each annotation in `RuntimeVisibleAnnotations`, up to the first malformed one.
    pub fn annotation_types(&self, attributes: Attributes) -> impl Iterator<Item = &str> {
        let mut reader = Reader::new(self.attribute(attributes, "RuntimeVisibleAnnotations").unwrap_or_default());
        (0..reader.u2().unwrap_or(0))
            .map_while(move |_| skip_annotation(&mut reader, 0).ok().map(|type_index| self.utf8(type_index)))
    }
}

/// Annotations are not checked when a class is loaded, so their depth needs a bound.
const MAX_ANNOTATION_DEPTH: u32 = 64;

/// Skips an `annotation` (JVMS 4.7.16) and returns its `type_index`.
fn skip_annotation(reader: &mut Reader<'_>, depth: u32) -> Result<u16, Truncated> {
    let type_index = reader.u2()?;
    for _ in 0..reader.u2()? {
        reader.u2()?;
        skip_element_value(reader, depth)?;
    }
    Ok(type_index)
}

fn skip_element_value(reader: &mut Reader<'_>, depth: u32) -> Result<(), Truncated> {
    match reader.u1()? {
        _ if depth > MAX_ANNOTATION_DEPTH => Err(Truncated),
        b'@' => skip_annotation(reader, depth + 1).map(drop),
        b'[' => (0..reader.u2()?).try_for_each(|_| skip_element_value(reader, depth + 1)),
        b'e' => reader.u4().map(drop),
        _ => reader.u2().map(drop),
    }
}
