//! What `jps` reads: a file of named values, in version 2.0 of the layout of HotSpot's performance counters.
//!
//! It has only the constants that describe the VM, so it is written once and costs nothing afterwards.

use crate::flags;

const PROLOGUE_SIZE: usize = 32;
const ENTRY_HEADER_SIZE: usize = 20;
/// A longer text is cut short.
const MAX_TEXT: usize = 8 << 10;

const UNITS_NONE: u8 = 1;
const UNITS_STRING: u8 = 5;
const UNITS_HERTZ: u8 = 6;

pub fn contents(can_attach: bool) -> Vec<u8> {
    let mut entries = Entries::default();
    entries.text("sun.rt.javaCommand", flags::java_command());
    entries.text("java.rt.vmArgs", &flags::vm_arguments());
    entries.text("java.rt.vmFlags", "");
    // A digit for each capability. Only the first has a meaning to the tools.
    entries.text("sun.rt.jvmCapabilities", &format!("{:0<64}", u8::from(can_attach)));
    entries.text("java.property.java.version", &crate::commands::vm::library_version());

    // A later property wins.
    let properties = std::collections::BTreeMap::from_iter(natives::jdk::properties());
    for (name, value) in &properties {
        if name.starts_with("java.vm.") || ["java.home", "java.class.path"].contains(&name.as_str()) {
            entries.text(&format!("java.property.{name}"), value);
        }
    }

    entries.number("sun.rt.createVmBeginTime", UNITS_NONE, crate::beans::start_time());
    entries.number("sun.os.hrt.frequency", UNITS_HERTZ, 1_000_000_000);
    entries.finish()
}

#[derive(Default)]
struct Entries {
    bytes: Vec<u8>,
    count: u32,
}

impl Entries {
    fn text(&mut self, name: &str, text: &str) {
        let mut bytes = platform::text::to_bytes(text).into_owned();
        bytes.truncate(MAX_TEXT);
        bytes.push(0);
        self.add(name, b'B', bytes.len(), UNITS_STRING, &bytes);
    }

    fn number(&mut self, name: &str, units: u8, number: i64) {
        self.add(name, b'J', 0, units, &number.to_le_bytes());
    }

    /// `length` is that of a vector, or zero for a scalar. Offsets count from the start of the entry.
    fn add(&mut self, name: &str, type_letter: u8, length: usize, units: u8, value: &[u8]) {
        const IS_CONSTANT: u8 = 1;
        let value_offset = (ENTRY_HEADER_SIZE + name.len() + 1).next_multiple_of(8);
        let size = (value_offset + value.len()).next_multiple_of(8);
        let is_supported = name.starts_with("java.");
        let start = self.bytes.len();
        self.bytes.extend([size, ENTRY_HEADER_SIZE, length].into_iter().flat_map(|word| (word as u32).to_le_bytes()));
        self.bytes.extend([type_letter, is_supported.into(), units, IS_CONSTANT]);
        self.bytes.extend((value_offset as u32).to_le_bytes());
        self.bytes.extend(name.as_bytes());
        self.bytes.resize(start + value_offset, 0);
        self.bytes.extend(value);
        self.bytes.resize(start + size, 0);
        self.count += 1;
    }

    fn finish(self) -> Vec<u8> {
        const MAGIC: [u8; 4] = [0xca, 0xfe, 0xc0, 0xc0];
        const IS_LITTLE_ENDIAN: u8 = 1;
        const IS_READY: u8 = 1;
        let used = PROLOGUE_SIZE + self.bytes.len();
        let mut file = Vec::from(MAGIC);
        file.extend([IS_LITTLE_ENDIAN, 2, 0, IS_READY]);
        file.extend((used as u32).to_le_bytes());
        // No bytes have been lost for lack of room, and it has never been changed.
        file.extend([0; 4 + 8]);
        file.extend((PROLOGUE_SIZE as u32).to_le_bytes());
        file.extend(self.count.to_le_bytes());
        file.extend(self.bytes);
        // A reader refuses a file that is not whole pages.
        file.resize(used.next_multiple_of(platform::memory::page_size()), 0);
        file
    }
}
