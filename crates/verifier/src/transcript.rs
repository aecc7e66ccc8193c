//! What a proof has asked about other classes, with the answers.
//!
//! Verification depends on nothing but the class file and those answers. So a file that has been verified once is proved
//! again by asking the same questions, which also loads the same classes in the same order. If any answer differs, the
//! transcript proves nothing.
//!
//! As bytes, it is the names of the class's superclasses and then each question: its kind, its method, its texts and
//! its answer.

use classfile::{Reader, Truncated};
use hashbrown::HashSet;

use crate::failure::Result;
use crate::hierarchy::Hierarchy;

const IS_INTERFACE: u8 = 0;
const IS_INTERFACE_FOR_VALUE: u8 = 1;
const IS_SUBCLASS: u8 = 2;
const COMMON_SUPERCLASS: u8 = 3;
const IS_PROTECTED: u8 = 4;

/// Passes each question on, and writes it down.
pub(crate) struct Recorder<'a> {
    hierarchy: &'a mut dyn Hierarchy,
    method_name_index: u16,
    /// The names about which `is_interface` has been asked. It gives the same answer again, and loads nothing more.
    known_kinds: HashSet<String>,
    pub bytes: Vec<u8>,
}

impl<'a> Recorder<'a> {
    pub fn new(hierarchy: &'a mut dyn Hierarchy) -> Self {
        let mut bytes = Vec::new();
        write_text(&mut bytes, &hierarchy.superclass_names());
        Self { hierarchy, method_name_index: 0, known_kinds: HashSet::new(), bytes }
    }

    fn write(&mut self, kind: u8, texts: &[&str], answer: &str) {
        self.bytes.push(kind);
        self.bytes.extend(self.method_name_index.to_be_bytes());
        texts.iter().chain([&answer]).for_each(|text| write_text(&mut self.bytes, text));
    }
}

impl Hierarchy for Recorder<'_> {
    fn current_name(&self) -> &str {
        self.hierarchy.current_name()
    }

    fn begin_method(&mut self, name_index: u16) {
        self.method_name_index = name_index;
        self.hierarchy.begin_method(name_index);
    }

    fn is_interface(&mut self, name: &str, assigned: Option<&str>) -> Result<bool> {
        let answer = self.hierarchy.is_interface(name, assigned)?;
        match assigned {
            _ if !self.known_kinds.insert(name.to_owned()) => {}
            Some(assigned) => self.write(IS_INTERFACE_FOR_VALUE, &[name, assigned], spelled(answer)),
            None => self.write(IS_INTERFACE, &[name], spelled(answer)),
        }
        Ok(answer)
    }

    fn is_subclass(&mut self, name: &str, superclass: &str) -> Result<bool> {
        let answer = self.hierarchy.is_subclass(name, superclass)?;
        self.write(IS_SUBCLASS, &[name, superclass], spelled(answer));
        Ok(answer)
    }

    fn common_superclass(&mut self, first: &str, second: &str) -> Result<String> {
        let answer = self.hierarchy.common_superclass(first, second)?;
        self.write(COMMON_SUPERCLASS, &[first, second], &answer);
        Ok(answer)
    }

    /// The names at the start of the transcript answer this.
    fn inherits_from(&self, name: &str) -> bool {
        self.hierarchy.inherits_from(name)
    }

    fn superclass_names(&self) -> String {
        self.hierarchy.superclass_names()
    }

    fn is_protected_elsewhere(&mut self, class: &str, name: &str, descriptor: &str) -> Result<bool> {
        if !self.inherits_from(class) {
            return Ok(false);
        }
        let answer = self.hierarchy.is_protected_elsewhere(class, name, descriptor)?;
        self.write(IS_PROTECTED, &[class, name, descriptor], spelled(answer));
        Ok(answer)
    }
}

/// Whether each question gets the answer that it got. It stops at the first that does not.
pub(crate) fn holds(transcript: &[u8], hierarchy: &mut dyn Hierarchy) -> Result<bool> {
    let mut reader = Reader::new(transcript);
    let mut is_true = read_text(&mut reader) == Ok(&hierarchy.superclass_names());
    while is_true && !reader.is_at_end() {
        is_true = ask_again(&mut reader, hierarchy).unwrap_or(Ok(false))?;
    }
    Ok(is_true)
}

/// Whether the next question gets its answer.
fn ask_again(reader: &mut Reader<'_>, hierarchy: &mut dyn Hierarchy) -> std::result::Result<Result<bool>, Truncated> {
    let kind = reader.u1()?;
    hierarchy.begin_method(reader.u2()?);
    let mut text = || read_text(reader);
    let answer = match kind {
        IS_INTERFACE => hierarchy.is_interface(text()?, None),
        IS_INTERFACE_FOR_VALUE => hierarchy.is_interface(text()?, Some(text()?)),
        IS_SUBCLASS => hierarchy.is_subclass(text()?, text()?),
        IS_PROTECTED => hierarchy.is_protected_elsewhere(text()?, text()?, text()?),
        COMMON_SUPERCLASS => {
            let (answer, expected) = (hierarchy.common_superclass(text()?, text()?), text()?);
            return Ok(answer.map(|answer| answer == expected));
        }
        _ => return Err(Truncated),
    };
    let expected = text()?;
    Ok(answer.map(|answer| spelled(answer) == expected))
}

fn spelled(answer: bool) -> &'static str {
    if answer { "y" } else { "n" }
}

fn write_text(out: &mut Vec<u8>, text: &str) {
    out.extend((text.len() as u32).to_be_bytes());
    out.extend(text.as_bytes());
}

fn read_text<'a>(reader: &mut Reader<'a>) -> std::result::Result<&'a str, Truncated> {
    let length = reader.u4()?;
    str::from_utf8(reader.take(length as usize)?).map_err(|_| Truncated)
}
