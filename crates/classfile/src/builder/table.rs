//! The counted lists of which a class file is made.

/// Big-endian bytes of `u2` items, as most attributes consist of.
pub fn u2s(items: &[u16]) -> Vec<u8> {
    items.iter().flat_map(|item| item.to_be_bytes()).collect()
}

/// Items that are written after a `u2` count of them.
#[derive(Default)]
pub(super) struct Table {
    pub count: u16,
    pub bytes: Vec<u8>,
}

impl Table {
    /// Adds an item and returns its index.
    pub fn push(&mut self, item: &[u8]) -> u16 {
        self.bytes.extend_from_slice(item);
        self.count = self.count.checked_add(1).expect("a table holds at most 65,535 items");
        self.count - 1
    }

    pub fn push_attribute(&mut self, name_index: u16, info: &[u8]) {
        self.push(&[&name_index.to_be_bytes()[..], &(info.len() as u32).to_be_bytes(), info].concat());
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        [&self.count.to_be_bytes()[..], &self.bytes].concat()
    }
}
