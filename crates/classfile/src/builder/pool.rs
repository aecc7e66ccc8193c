//! A constant pool being written. Asking twice for a constant gives the same index.

use super::table::{Table, u2s};
use crate::{tag, text};
use hashbrown::HashMap;

pub struct PoolBuilder {
    pub(super) entries: Table,
    pub(super) bootstrap_methods: Table,
    indexes: HashMap<Vec<u8>, u16>,
    /// The descriptor of each member reference and call site, for working out `max_stack`.
    descriptors: HashMap<u16, Box<str>>,
}

impl Default for PoolBuilder {
    fn default() -> Self {
        let entries = Table { count: 1, bytes: Vec::new() };
        Self { entries, bootstrap_methods: Table::default(), indexes: HashMap::new(), descriptors: HashMap::new() }
    }
}

impl PoolBuilder {
    /// An entry of any tag and contents.
    pub fn entry(&mut self, tag: u8, info: &[u8]) -> u16 {
        *self.indexes.entry([&[tag], info].concat()).or_insert_with_key(|entry| {
            let index = self.entries.push(entry);
            if matches!(tag, tag::LONG | tag::DOUBLE) {
                self.entries.push(&[]);
            }
            index
        })
    }

    pub fn utf8(&mut self, text: &str) -> u16 {
        self.utf16(&text::to_utf16(text))
    }

    /// The `CONSTANT_Utf8` of a Java string.
    pub fn utf16(&mut self, units: &[u16]) -> u16 {
        let bytes = text::encode_modified_utf8(units);
        let length = u16::try_from(bytes.len()).expect("a string constant holds at most 65,535 bytes");
        self.entry(tag::UTF8, &[&length.to_be_bytes()[..], &bytes].concat())
    }

    pub fn integer(&mut self, value: i32) -> u16 {
        self.entry(tag::INTEGER, &value.to_be_bytes())
    }

    pub fn float(&mut self, value: f32) -> u16 {
        self.entry(tag::FLOAT, &value.to_be_bytes())
    }

    pub fn long(&mut self, value: i64) -> u16 {
        self.entry(tag::LONG, &value.to_be_bytes())
    }

    pub fn double(&mut self, value: f64) -> u16 {
        self.entry(tag::DOUBLE, &value.to_be_bytes())
    }

    fn text_entry(&mut self, tag: u8, text: &str) -> u16 {
        let index = self.utf8(text);
        self.entry(tag, &index.to_be_bytes())
    }

    pub fn class(&mut self, name: &str) -> u16 {
        self.text_entry(tag::CLASS, name)
    }

    pub fn string(&mut self, text: &str) -> u16 {
        self.text_entry(tag::STRING, text)
    }

    pub fn method_type(&mut self, descriptor: &str) -> u16 {
        self.text_entry(tag::METHOD_TYPE, descriptor)
    }

    pub fn name_and_type(&mut self, name: &str, descriptor: &str) -> u16 {
        let info = u2s(&[self.utf8(name), self.utf8(descriptor)]);
        self.entry(tag::NAME_AND_TYPE, &info)
    }

    /// An entry that consists of some index and a `CONSTANT_NameAndType`.
    fn typed_entry(&mut self, tag: u8, first: u16, name: &str, descriptor: &str) -> u16 {
        let info = u2s(&[first, self.name_and_type(name, descriptor)]);
        let index = self.entry(tag, &info);
        self.descriptors.insert(index, descriptor.into());
        index
    }

    /// A member reference: `tag` is `FIELDREF`, `METHODREF` or `INTERFACE_METHODREF`.
    pub fn member_ref(&mut self, tag: u8, class: &str, name: &str, descriptor: &str) -> u16 {
        let class_index = self.class(class);
        self.typed_entry(tag, class_index, name, descriptor)
    }

    pub fn method_handle(&mut self, reference_kind: u8, reference_index: u16) -> u16 {
        let [high, low] = reference_index.to_be_bytes();
        self.entry(tag::METHOD_HANDLE, &[reference_kind, high, low])
    }

    /// A `CONSTANT_InvokeDynamic` for a method descriptor, or else a `CONSTANT_Dynamic`. `bootstrap` is the index of
    /// a method handle.
    pub fn dynamic(&mut self, bootstrap: u16, arguments: &[u16], name: &str, descriptor: &str) -> u16 {
        let method = self.bootstrap_methods.push(&u2s(&[&[bootstrap, arguments.len() as u16], arguments].concat()));
        let tag = if descriptor.starts_with('(') { tag::INVOKE_DYNAMIC } else { tag::DYNAMIC };
        self.typed_entry(tag, method, name, descriptor)
    }

    pub(super) fn member_descriptor(&self, index: u16) -> &str {
        self.descriptors.get(&index).map_or("", |descriptor| descriptor)
    }
}
