//! The attributes that hold annotations (JVMS 4.7.16 to 4.7.22), as far as finding their constant pool indexes.

use crate::{Reader, Truncated};

pub const ANNOTATIONS: &str = "RuntimeVisibleAnnotations";
pub const PARAMETER_ANNOTATIONS: &str = "RuntimeVisibleParameterAnnotations";
pub const TYPE_ANNOTATIONS: &str = "RuntimeVisibleTypeAnnotations";
pub const DEFAULT: &str = "AnnotationDefault";

/// Annotations are not checked when a class is loaded, so their depth needs a bound.
const MAX_DEPTH: u32 = 64;

/// The offset of each pool index in the contents of one of those attributes, up to the first fault.
pub fn index_offsets(attribute: &str, contents: &[u8]) -> Vec<usize> {
    let mut walk = Walk { reader: Reader::new(contents), offsets: Vec::new() };
    _ = match attribute {
        PARAMETER_ANNOTATIONS => walk.parameters(),
        TYPE_ANNOTATIONS => walk.each(Walk::type_annotation),
        DEFAULT => walk.element_value(0),
        _ => walk.each(|walk| walk.annotation(0)),
    };
    walk.offsets
}

struct Walk<'a> {
    reader: Reader<'a>,
    offsets: Vec<usize>,
}

type Step = Result<(), Truncated>;

impl Walk<'_> {
    /// A `u2` count, and so many items.
    fn each(&mut self, item: impl Fn(&mut Self) -> Step) -> Step {
        (0..self.reader.u2()?).try_for_each(|_| item(self))
    }

    fn index(&mut self) -> Step {
        let offset = self.reader.position();
        self.reader.u2()?;
        self.offsets.push(offset);
        Ok(())
    }

    fn parameters(&mut self) -> Step {
        (0..self.reader.u1()?).try_for_each(|_| self.each(|walk| walk.annotation(0)))
    }

    fn annotation(&mut self, depth: u32) -> Step {
        self.index()?;
        self.each(|walk| {
            walk.index()?;
            walk.element_value(depth)
        })
    }

    fn element_value(&mut self, depth: u32) -> Step {
        match self.reader.u1()? {
            _ if depth > MAX_DEPTH => Err(Truncated),
            b'@' => self.annotation(depth + 1),
            b'[' => self.each(|walk| walk.element_value(depth + 1)),
            b'e' => self.index().and_then(|()| self.index()),
            _ => self.index(),
        }
    }

    /// JVMS 4.7.20. The targets that are left out occur only inside `Code`.
    fn type_annotation(&mut self) -> Step {
        let target_size = match self.reader.u1()? {
            0x13..=0x15 => 0,
            0x00 | 0x01 | 0x16 => 1,
            0x10..=0x12 | 0x17 => 2,
            _ => return Err(Truncated),
        };
        self.reader.take(target_size)?;
        let path_length = self.reader.u1()?;
        self.reader.take(2 * usize::from(path_length))?;
        self.annotation(0)
    }
}
