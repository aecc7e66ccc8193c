//! `java.lang.String` from Rust, and the table of interned strings (JVMS 5.1).
#![allow(unsafe_code)] // The table holds weak roots.

use std::hash::BuildHasher;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use hashbrown::{DefaultHashBuilder, HashTable};
use heap::Ref;
use parking_lot::Mutex;

use crate::{Class, Handle, Kind, KnownField, Obj, Object, Result, Thread, known_classes};

pub static VALUE: KnownField = KnownField::new("java/lang/String", "value");
pub static CODER: KnownField<i8> = KnownField::new("java/lang/String", "coder");

/// A string's characters as it holds them. It is Latin-1 whenever it can be.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Text<'a> {
    Latin1(&'a [u8]),
    Utf16(&'a [u16]),
}

#[inline(always)]
pub fn text<'t>(thread: &'t Thread, string: impl Object) -> Text<'t> {
    match string.reference(thread, &VALUE) {
        Some(value) if string.get(&CODER) != 0 => Text::Utf16(value.elements(thread)),
        Some(value) => Text::Latin1(value.elements(thread)),
        None => Text::Latin1(&[]),
    }
}

pub fn to_utf16(thread: &Thread, string: impl Object) -> Vec<u16> {
    match text(thread, string) {
        Text::Latin1(bytes) => bytes.iter().map(|&byte| byte.into()).collect(),
        Text::Utf16(units) => units.to_vec(),
    }
}

/// An unpaired surrogate becomes U+FFFD.
pub fn to_string(thread: &Thread, string: impl Object) -> String {
    match text(thread, string) {
        Text::Latin1(bytes) => bytes.iter().map(|&byte| char::from(byte)).collect(),
        Text::Utf16(units) => String::from_utf16_lossy(units),
    }
}

/// Calls `body` with the form in which a string would hold these characters.
fn compact<T>(units: &[u16], body: impl FnOnce(Text<'_>) -> T) -> T {
    match units.iter().map(|&unit| u8::try_from(unit).ok()).collect::<Option<Vec<u8>>>() {
        Some(bytes) => body(Text::Latin1(&bytes)),
        None => body(Text::Utf16(units)),
    }
}

fn encode<T>(text: &str, body: impl FnOnce(Text<'_>) -> T) -> T {
    if text.is_ascii() {
        body(Text::Latin1(text.as_bytes()))
    } else {
        compact(&Vec::from_iter(text.encode_utf16()), body)
    }
}

pub fn new<'s>(thread: &mut Thread<'s>, text: &str) -> Result<Handle<'s>> {
    encode(text, |text| from_text(thread, text))
}

pub fn from_utf16<'s>(thread: &mut Thread<'s>, units: &[u16]) -> Result<Handle<'s>> {
    compact(units, |text| from_text(thread, text))
}

fn from_text<'s>(thread: &mut Thread<'s>, text: Text<'_>) -> Result<Handle<'s>> {
    let value = match text {
        Text::Latin1(bytes) => thread.new_byte_array(bytes)?,
        Text::Utf16(units) => {
            let value = thread.new_array_of(Class::primitive(Kind::Byte), units.len() * 2)?;
            value.elements_mut(thread).copy_from_slice(units);
            value
        }
    };
    from_value(thread, value, matches!(text, Text::Utf16(_)))
}

/// A string around a `byte[]`.
#[inline]
pub fn from_value<'s>(thread: &mut Thread<'s>, value: Handle, utf16: bool) -> Result<Handle<'s>> {
    let class = known_classes::STRING.get(thread)?;
    let string = thread.new_instance(class)?;
    string.set_reference(&VALUE, Some(value));
    string.set(&CODER, i8::from(utf16));
    Ok(string)
}

#[derive(Default)]
struct StringTable {
    /// Weak roots, each with its hash, so that a collection need not read the strings.
    entries: Mutex<HashTable<(Ref, u32)>>,
    /// Whether an entry may be young. If none is, a young collection need not walk the table.
    may_be_young: AtomicBool,
    hasher: DefaultHashBuilder,
}

static TABLE: LazyLock<StringTable> = LazyLock::new(StringTable::default);

fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

/// The interned string with these characters. If there is none, `candidate` becomes it.
fn look_up<'s>(thread: &Thread<'s>, wanted: Text<'_>, candidate: Option<Handle>) -> Option<Handle<'s>> {
    let hash = TABLE.hasher.hash_one(wanted) as u32;
    let mut table = TABLE.entries.lock();
    // SAFETY: each collection updates the entries, and removes those of dead strings.
    let string_of = |entry: &(Ref, u32)| unsafe { Obj::new(entry.0) };
    let same = |entry: &(Ref, u32)| entry.1 == hash && string_of(entry).is_some_and(|it| text(thread, it) == wanted);
    if let Some(found) = table.find(spread(hash), same) {
        return string_of(found).map(|string| thread.root(string));
    }
    table.insert_unique(spread(hash), (candidate?.raw(), hash), |entry| spread(entry.1));
    TABLE.may_be_young.store(true, Relaxed);
    candidate.map(|string| thread.root(string))
}

/// Makes room for so many more strings at once, which spares the table from growing step by step.
pub fn reserve(count: usize) {
    TABLE.entries.lock().reserve(count, |entry| spread(entry.1));
}

pub fn intern<'s>(thread: &Thread<'s>, string: Handle) -> Handle<'s> {
    look_up(thread, text(thread, string), Some(string)).expect("there is a candidate")
}

/// Whether this very string is in the table.
pub fn is_interned(thread: &Thread, string: impl Object) -> bool {
    let hash = TABLE.hasher.hash_one(text(thread, string)) as u32;
    TABLE.entries.lock().find(spread(hash), |entry| entry.0 == string.raw()).is_some()
}

/// Whether the table has a string with these characters.
pub fn has_interned(thread: &mut Thread, units: &[u16]) -> bool {
    thread.scope(|thread| compact(units, |text| look_up(thread, text, None).is_some()))
}

fn intern_text<'s>(thread: &mut Thread<'s>, text: Text<'_>) -> Result<Handle<'s>> {
    match look_up(thread, text, None) {
        Some(string) => Ok(string),
        None => from_text(thread, text).map(|string| intern(thread, string)),
    }
}

pub fn intern_str<'s>(thread: &mut Thread<'s>, text: &str) -> Result<Handle<'s>> {
    encode(text, |text| intern_text(thread, text))
}

pub fn intern_utf16<'s>(thread: &mut Thread<'s>, units: &[u16]) -> Result<Handle<'s>> {
    compact(units, |text| intern_text(thread, text))
}

pub(crate) fn sweep(full: bool, visit: &mut dyn FnMut(&mut Ref) -> bool) {
    if full || TABLE.may_be_young.load(Relaxed) {
        let mut moved = false;
        TABLE.entries.lock().retain(|(string, _)| {
            let before = *string;
            let is_alive = visit(string);
            moved |= *string != before;
            is_alive
        });
        // A young collection moves every young survivor, and a full one leaves none.
        TABLE.may_be_young.store(moved && !full, Relaxed);
    }
}
