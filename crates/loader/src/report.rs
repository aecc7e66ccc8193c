//! The events that take more than a line to put together.

use std::collections::BTreeMap;

use classfile::Constant;
use classfile::bytecode::opcode;
use events::{Cause, Event, FieldSlot, PassiveUse, ReferenceKind, StaticField, Topics};
use parking_lot::Mutex;
use runtime::{ClassRef, Field, Kind, LoaderRef, State, Thread};

use crate::messages::binary;

/// The loaders that listeners have heard of, by id. A dead one can no longer be asked its name.
static ANNOUNCED: Mutex<BTreeMap<u32, events::Loader>> = Mutex::new(BTreeMap::new());

/// Introduces a loader, after its parents, unless that has been done.
pub fn announce(thread: &mut Thread, loader: LoaderRef) {
    if !runtime::listening(Topics::LOAD) {
        return;
    }
    let is_new = |loader: &LoaderRef| !loader.is_boot() && !ANNOUNCED.lock().contains_key(&loader.bits());
    let new: Vec<_> = std::iter::successors(Some(loader), |loader| loader.parent.get()).take_while(is_new).collect();
    for loader in new.into_iter().rev() {
        let parent = loader.parent.get().unwrap_or(runtime::boot_loader());
        let description = loader.describe(thread);
        if ANNOUNCED.lock().insert(loader.bits(), description.clone()).is_none() {
            thread
                .report(Topics::LOAD, || Event::LoaderCreated { loader: description, parent: parent.describe(thread) });
        }
    }
}

pub fn asked(thread: &mut Thread, loader: LoaderRef, name: &str, found: bool) {
    announce(thread, loader);
    thread.report(Topics::LOAD, || Event::LoaderAsked { name: binary(name), loader: loader.describe(thread), found });
}

pub fn unloaded(dead: &[LoaderRef]) {
    if !runtime::listening(Topics::LOAD) {
        return;
    }
    let mut announced = ANNOUNCED.lock();
    let listeners = runtime::listeners();
    let cause = Cause { thread: "GC".to_owned(), at: None };
    for class in dead.iter().flat_map(|home| home.classes()).filter(|class| !class.is_array()) {
        let loader = announced.get(&class.loader.bits()).cloned().unwrap_or_else(events::Loader::bootstrap);
        let event = Event::Unloaded { class: events::Class { name: class.binary_name(), loader } };
        let interested = listeners.iter().filter(|listener| listener.topics().contains(Topics::LOAD));
        interested.for_each(|listener| listener.event(&cause, &event));
    }
    for loader in dead {
        announced.remove(&loader.bits());
    }
}

pub fn prepared(thread: &Thread, class: ClassRef) {
    thread.report(Topics::LOAD, || {
        let statics = class.fields.iter().filter(|field| field.is_static()).map(|field| StaticField {
            name: field.name.to_owned(),
            descriptor: field.descriptor.to_owned(),
            constant: constant_as_source(field),
        });
        Event::Prepared { class: class.describe(thread), statics: statics.collect() }
    });
    if !class.is_interface() {
        thread.report(Topics::ALLOC, || {
            let fields = class.ancestry().flat_map(|class| class.get().fields).filter(|field| !field.is_static());
            let fields = fields.map(|field| FieldSlot {
                name: field.name.to_owned(),
                descriptor: field.descriptor.to_owned(),
                offset: field.offset(),
                size: field.kind.size(),
            });
            let (header, size) = (heap::layout::FIELDS as u32, class.instance_size);
            Event::Layout { class: class.describe(thread), header, fields: fields.collect(), size }
        });
    }
}

fn constant_as_source(field: &Field) -> Option<String> {
    let file = field.class.file()?;
    Some(match (file.constant(file.constant_value(field.member()?)?), field.kind) {
        (Constant::Integer(value), Kind::Boolean) => (value != 0).to_string(),
        (Constant::Integer(value), Kind::Char) => format!("{:?}", char::from_u32(value as u32).unwrap_or('\u{fffd}')),
        (Constant::Integer(value), _) => value.to_string(),
        (Constant::Long(value), _) => format!("{value}L"),
        (Constant::Float(value), _) => format!("{value:?}f"),
        (Constant::Double(value), _) => format!("{value:?}"),
        (Constant::String { string_index }, _) => format!("{:?}", file.utf8(string_index)),
        _ => return None,
    })
}

pub fn resolved(thread: &Thread, from: ClassRef, kind: ReferenceKind, target: ClassRef, member: Option<&str>) {
    thread.report(Topics::LOAD, || Event::Resolved {
        from: from.describe(thread),
        kind,
        target: target.describe(thread),
        member: member.map(str::to_owned),
    });
}

/// Reports a use of a class if its initialization has not begun.
pub fn passive_use(thread: &Thread, class: ClassRef, by: impl FnOnce() -> PassiveUse) {
    if class.state() < State::BeingInitialized {
        thread.report(Topics::INIT, || Event::NotInitialized { class: class.describe(thread), by: by() });
    }
}

pub fn static_use(thread: &Thread, named: ClassRef, declarer: ClassRef, member: &str) {
    if named != declarer {
        let by = || PassiveUse::InheritedStatic { member: member.to_owned(), declared_in: declarer.binary_name() };
        passive_use(thread, named, by);
    }
}

/// Reports a passive use if the running instruction makes an array of the class at `index` of `from`'s pool.
pub fn array_use(thread: &Thread, from: ClassRef, index: u16, class: ClassRef) {
    let Some(top) = thread.activations().next().filter(|top| top.method.class == from) else { return };
    let instruction = top.method.code().and_then(|code| code.bytes.get(usize::from(top.bci)..)?.first_chunk());
    if let Some(&[opcode::ANEWARRAY | opcode::MULTIANEWARRAY, high, low]) = instruction
        && u16::from_be_bytes([high, low]) == index
    {
        passive_use(thread, class.element(), || PassiveUse::Array);
    }
}

/// Where a class came from, as a URL. The embedded library and `-Xbootclasspath/a:` give a bare path.
pub fn source_url(source: String) -> String {
    let Some(path) = platform::files::real_path(source.as_ref()).ok().filter(|_| source != "embedded") else {
        return source;
    };
    let escaped = platform::files::url_path(&path).replace('%', "%25").replace(' ', "%20");
    format!("file:{escaped}{}", if path.is_dir() { "/" } else { "" })
}
