//! Reads objects (JVMS 2.5.3) and their locks.

use events::state::{self, Contents, Lock, MarkWord, Variable};
use runtime::{Form, Obj, Object};

use crate::names::{Serial, age_of};
use crate::values::{Reader, is_string};

/// One object of a state.
pub struct Shown<'t> {
    pub serial: Serial,
    pub object: Obj<'t>,
    pub record: state::Object,
}

/// What the values so far lead to, nearest first, and then the newest of the other named objects.
pub fn read_heap<'t>(reader: &mut Reader<'t, '_>) -> Vec<Shown<'t>> {
    let limit = reader.bounds.objects;
    let newest: Vec<Serial> = reader.book.names.newest_first().take(limit).collect();
    let mut newest = newest.into_iter();
    let mut shown = Vec::new();
    while shown.len() < limit {
        if let Some(&serial) = reader.mentioned.get(shown.len()) {
            shown.push(read_object(reader, serial));
        } else if let Some(serial) = newest.next() {
            reader.mention(serial);
        } else {
            break;
        }
    }
    shown.sort_by_key(|shown| shown.serial);
    shown
}

fn read_object<'t>(reader: &mut Reader<'t, '_>, serial: Serial) -> Shown<'t> {
    let object = reader.book.names.object(reader.thread, serial);
    let shape = reader.book.shapes.of(object.class());
    let entry = reader.book.names.entry(serial);
    let mut record = state::Object::new(entry.id.clone(), &shape.binary_name, object.size() as u64, entry.region);
    record.age = age_of(object);

    record.contents = if let Form::Array(kind) = object.class().form {
        let indexes = 0..object.length().min(reader.bounds.elements);
        let first = indexes.map(|index| reader.value(kind, object.bare_element(reader.thread, index))).collect();
        Contents::Elements { length: object.length() as u32, first }
    } else if is_string(object) {
        Contents::Text(reader.text(object))
    } else if let Some(fields) = &shape.fields {
        let variables = fields.iter().map(|named| {
            let held = object.bare_field(reader.thread, &named.field);
            Variable::new(&named.name, reader.value(named.field.kind, held))
        });
        Contents::Fields(variables.collect())
    } else {
        Contents::Unrecorded
    };
    Shown { serial, object, record }
}

/// `None` for an object that was never locked.
pub fn read_lock(reader: &Reader, shown: &Shown) -> Option<Lock> {
    let object = shown.object;
    let holders = monitor::holders(object)?;
    let name = |index: u32| reader.book.roster.name_at(reader.thread, index);
    let mark = MarkWord(u64::from(object.lock_word()) << 32 | u64::from(object.hash_word()));

    let mut lock = Lock::new(shown.record.id.clone(), holders.state, mark);
    lock.owner = holders.owner.map(name);
    lock.count = holders.count;
    lock.biased_to = holders.biased_to.map(name);
    lock.entering = holders.entering.into_iter().map(name).collect();
    lock.waiting = holders.waiting.into_iter().map(name).collect();
    Some(lock)
}
