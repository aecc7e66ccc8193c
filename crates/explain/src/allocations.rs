//! The sentences about new objects: what each is for, and how its bytes are laid out.

use crate::background::{Background, LastTlab};
use crate::names::{bytes, class_name, type_name};
use events::{Class, Event, FieldSlot, Purpose, Reason};

/// The mark word and the class, which every object starts with.
const HEADER: u32 = 12;
const LENGTH_SIZE: u32 = 4;

/// `int[3]` for an array, and the class's name for an instance.
pub fn shape(class: &str, length: Option<u32>) -> String {
    let name = class_name(class);
    length.map_or(name.clone(), |length| name.replacen("[]", &format!("[{length}]"), 1))
}

/// What an allocation's sentence ends with, if the source code does not show it.
pub fn purpose(background: &Background, class: &Class) -> String {
    let Some(Reason::Allocation { purpose, .. }) = &background.reason else { return String::new() };
    match (purpose, &background.boxed) {
        (Purpose::Boxing, Some(value)) => format!(", to box {value}"),
        (Purpose::Boxing, None) => ", to box a value".into(),
        (Purpose::Concatenation, _) if class.name.starts_with('[') => ", for the characters of a concatenation".into(),
        (Purpose::Concatenation, _) => ", for the result of a concatenation, outside the string pool".into(),
        (Purpose::Varargs(method), _) => format!(", to hold the varargs of {method}"),
        (Purpose::LastArgument(method), _) => format!(", as the last argument of {method}, or its varargs"),
        (Purpose::Row, _) => ", as one row of an array of arrays".into(),
        (Purpose::Inside(method), _) => format!(", made inside {method}"),
        _ => String::new(),
    }
}

pub fn new_tlab(background: &Background, size: u64) -> String {
    let size = bytes(size);
    match background.last_tlab {
        LastTlab::UsedUp => format!("the TLAB is used up, so the thread takes {size} more of Eden"),
        LastTlab::NeverHadOne => format!("the thread has no TLAB yet, so it takes its first: {size} of Eden"),
        LastTlab::Retired => format!("a collection retired every TLAB, so the thread takes a new one: {size} of Eden"),
    }
}

/// The layout of one array, in the form that the VM gives for a class's instances.
pub fn array_layout(class: &Class, length: u32, size: u64) -> Option<Event> {
    let element = class.name.strip_prefix('[')?;
    let slot = |name: &str, descriptor: &str, offset, size| FieldSlot {
        name: name.into(),
        descriptor: descriptor.into(),
        offset,
        size,
    };
    let mut fields = vec![slot("length", "I", HEADER, LENGTH_SIZE)];
    if length > 0 {
        fields.push(slot("elements", element, HEADER + LENGTH_SIZE, length.checked_mul(element_size(element))?));
    }
    Some(Event::Layout { class: class.clone(), header: HEADER, fields, size: size.try_into().ok()? })
}

pub fn layout(class: &Class, header: u32, fields: &[FieldSlot], size: u32) -> String {
    let is_array = class.name.starts_with('[');
    let length = fields.get(1).filter(|_| is_array).map_or(0, element_count);
    let what = |slot: &FieldSlot| match slot.name.as_str() {
        "length" if is_array => "length".to_owned(),
        _ if is_array => format!("elements: {length} of {} each{}", width(slot), kind(slot)),
        name => format!("{} {name}", type_name(&slot.descriptor)),
    };
    let mut parts = vec![(0, 8, "mark word".to_string()), (8, header.saturating_sub(8), "class".to_string())];
    parts.extend(fields.iter().map(|slot| (slot.offset, slot.size, what(slot))));
    parts.sort();
    let mut text = match is_array {
        true => format!("an array {} takes {}", shape(&class.name, Some(length)), bytes(size.into())),
        false => format!("an instance of {} takes {}", class.name, bytes(size.into())),
    };
    let mut line = |start: u32, end: u32, what: &str| {
        if start < end {
            text += &format!("\n{start:>3}..{end:<3} {what}");
        }
    };
    let mut end = 0;
    for (offset, size, what) in parts {
        line(end, offset, "(padding)");
        end = offset + size;
        line(offset, end, &what);
    }
    line(end, size, "(padding)");
    text
}

fn element_count(elements: &FieldSlot) -> u32 {
    elements.size / element_size(&elements.descriptor)
}

fn element_size(descriptor: &str) -> u32 {
    match descriptor {
        "Z" | "B" => 1,
        "C" | "S" => 2,
        "J" | "D" => 8,
        _ => 4,
    }
}

fn width(elements: &FieldSlot) -> String {
    match element_size(&elements.descriptor) {
        1 => "1 byte".into(),
        size => bytes(size.into()),
    }
}

fn kind(elements: &FieldSlot) -> &'static str {
    if elements.descriptor.starts_with(['L', '[']) { ", which are references" } else { "" }
}
