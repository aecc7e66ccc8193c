//! Turns what a slot, a field or an element holds into a value that names its object.

use events::state::{Bounds, ObjectId, Value};
use hashbrown::HashSet;
use runtime::strings::{self, Text};
use runtime::{Bare, Kind, Obj, Object, Thread, known_classes};

use crate::book::Book;
use crate::names::Serial;

/// Reads for one report, during which nothing moves.
pub struct Reader<'t, 's> {
    pub thread: &'t Thread<'s>,
    pub book: &'t mut Book,
    pub bounds: Bounds,
    /// The objects that its values have named so far, in that order.
    pub mentioned: Vec<Serial>,
    is_mentioned: HashSet<Serial>,
}

impl<'t, 's> Reader<'t, 's> {
    pub fn new(thread: &'t Thread<'s>, book: &'t mut Book, bounds: Bounds) -> Self {
        book.catch_up(thread);
        Reader { thread, book, bounds, mentioned: Vec::new(), is_mentioned: HashSet::new() }
    }

    /// The value of a variable of this kind.
    pub fn value(&mut self, kind: Kind, held: Bare) -> Value {
        match held {
            Bare::Bits(bits) => number(kind, bits),
            Bare::Reference(None) => Value::Null,
            Bare::Reference(Some(object)) => self.reference(object),
        }
    }

    pub fn reference(&mut self, object: Obj) -> Value {
        let id = self.name(object);
        if is_string(object) { Value::String(id, self.text(object)) } else { Value::Object(id) }
    }

    /// The object's name, which it gets now if it has none.
    pub fn name(&mut self, object: Obj) -> ObjectId {
        let serial = self.serial(object);
        self.mention(serial);
        self.book.names.entry(serial).id.clone()
    }

    /// Likewise, but the object does not thereby come before others where a bound cuts them.
    pub fn name_in_passing(&mut self, object: Obj) -> ObjectId {
        let serial = self.serial(object);
        self.book.names.entry(serial).id.clone()
    }

    fn serial(&mut self, object: Obj) -> Serial {
        let Book { names, shapes, .. } = &mut *self.book;
        names.find(object).unwrap_or_else(|| names.add(object, &shapes.of(object.class()).short_name))
    }

    pub fn mention(&mut self, serial: Serial) {
        if self.is_mentioned.insert(serial) {
            self.mentioned.push(serial);
        }
    }

    /// The start of a string.
    pub fn text(&self, string: Obj) -> String {
        let limit = self.bounds.characters;
        let mut text: String = match strings::text(self.thread, string) {
            Text::Latin1(bytes) => bytes.iter().take(limit).map(|&byte| char::from(byte)).collect(),
            Text::Utf16(units) => String::from_utf16_lossy(&units[..units.len().min(limit)]),
        };
        if length_of(self.thread, string) > limit {
            text.push('…');
        }
        text
    }
}

pub fn is_string(object: Obj) -> bool {
    Some(object.class()) == known_classes::STRING.loaded()
}

pub fn length_of(thread: &Thread, string: Obj) -> usize {
    match strings::text(thread, string) {
        Text::Latin1(bytes) => bytes.len(),
        Text::Utf16(units) => units.len(),
    }
}

/// What a variable of this kind holds before anything is assigned to it (JVMS 2.3, 2.4).
pub fn default_of(kind: Kind) -> Value {
    if kind == Kind::Reference { Value::Null } else { number(kind, 0) }
}

fn number(kind: Kind, bits: u64) -> Value {
    match kind {
        Kind::Boolean => Value::Boolean(bits as u32 != 0),
        Kind::Char => Value::Char(bits as u16),
        Kind::Byte | Kind::Short | Kind::Int => Value::Int(bits as i32),
        Kind::Long => Value::Long(bits as i64),
        Kind::Float => Value::Float(bits as u32),
        Kind::Double => Value::Double(bits),
        Kind::Reference | Kind::Void => Value::Unknown,
    }
}
