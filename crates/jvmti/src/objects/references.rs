//! `FollowReferences`: a walk along references, which the agent steers. A debugger finds a class's instances with it,
//! and what refers to an object.

use std::collections::HashSet;

use runtime::thread::Stopped;
use runtime::{Bare, Class, ClassRef, Form, Handle, Kind, Lifetime, Loader, Obj, Object, Resolved, Thread};

use super::visit::{ABORT, Callbacks, FIELD, STATIC_FIELD, Visit, numbered_fields, reference_info};
use crate::border::In;
use crate::environment::Env;
use crate::error::Result;
use crate::table::{Table, functions};

// The other values of `jvmtiHeapReferenceKind` that are used here.
const CLASS: u64 = 1;
const ARRAY_ELEMENT: u64 = 3;
const CLASS_LOADER: u64 = 4;
const PROTECTION_DOMAIN: u64 = 6;
const INTERFACE: u64 = 7;
const CONSTANT_POOL: u64 = 9;
const SUPERCLASS: u64 = 10;
const SYSTEM_CLASS: u64 = 22;
const THREAD: u64 = 26;
const OTHER_ROOT: u64 = 27;

/// In a callback's answer: go on to what the object refers to.
const VISIT_OBJECTS: i32 = 0x100;

pub struct Reference<'t> {
    kind: u64,
    /// That of a field, an element or a constant.
    index: Option<i32>,
    pub target: Obj<'t>,
}

#[derive(Default)]
struct References<'t>(Vec<Reference<'t>>);

impl<'t> References<'t> {
    fn add(&mut self, kind: u64, index: Option<i32>, target: Option<Obj<'t>>) {
        self.0.extend(target.map(|target| Reference { kind, index, target }));
    }
}

pub fn add_functions(table: &mut Table) {
    functions! { table;
        115 LIVE TAG_OBJECTS => follow_references;
    }
}

/// A frame's slots are not the variables of its bytecode, so what they hold is among the "other" roots.
fn roots<'t>(thread: &'t Thread, all: &'t [Stopped]) -> Vec<Reference<'t>> {
    let mut roots = References::default();
    let permanent = Loader::all().into_iter().filter(|loader| loader.lifetime == Lifetime::Permanent);
    for class in permanent.flat_map(|loader| loader.classes()) {
        roots.add(SYSTEM_CLASS, None, class.existing_mirror(thread));
    }
    all.iter().for_each(|stopped| roots.add(THREAD, None, thread.object_of(stopped)));
    thread.strong_roots(all).into_iter().for_each(|root| roots.add(OTHER_ROOT, None, Some(root)));
    roots.0
}

/// The referent of a `java.lang.ref.Reference` is among them, as any other field.
pub fn references_from<'t>(thread: &'t Thread, object: Obj<'t>) -> Vec<Reference<'t>> {
    let class = object.class();
    let in_field = |field| if let Bare::Reference(target) = object.bare_field(thread, field) { target } else { None };
    let mut found = References::default();
    if class.traits.is_mirror {
        let mirrored = Class::of_mirror(object);
        add_of_class(thread, mirrored, &mut found);
        found.add(PROTECTION_DOMAIN, None, class.field_named("protectionDomain").and_then(|it| in_field(it.get())));
        for (index, field) in numbered_fields(mirrored).filter(|(_, it)| it.is_static() && it.class == mirrored) {
            found.add(STATIC_FIELD, Some(index), in_field(field));
        }
        return found.0;
    }
    found.add(CLASS, None, class.existing_mirror(thread));
    if class.form == Form::Array(Kind::Reference) {
        for index in 0..object.length() {
            found.add(ARRAY_ELEMENT, Some(index as i32), object.reference_element(thread, index));
        }
    }
    for (index, field) in numbered_fields(class).filter(|(_, field)| !field.is_static()) {
        found.add(FIELD, Some(index), in_field(field));
    }
    found.0
}

fn add_of_class<'t>(thread: &'t Thread, class: ClassRef, found: &mut References<'t>) {
    let mirror = |class: ClassRef| class.existing_mirror(thread);
    // As on HotSpot, `Object` is not named as a superclass.
    found.add(SUPERCLASS, None, class.superclass.filter(|parent| parent.superclass.is_some()).and_then(mirror));
    found.add(CLASS_LOADER, None, class.loader.object(thread).map(|loader| loader.obj(thread)));
    let Some(edition) = class.edition() else { return };
    class.interfaces.iter().for_each(|&interface| found.add(INTERFACE, None, mirror(interface)));
    for (index, entry) in (0..).zip(edition.resolved) {
        match entry.get() {
            Some(Resolved::Class(named)) => found.add(CONSTANT_POOL, Some(index), mirror(named)),
            Some(Resolved::Cell(cell)) => found.add(CONSTANT_POOL, Some(index), cell.get(thread)),
            _ => {}
        }
    }
}

struct Walk<'t> {
    thread: &'t Thread<'t>,
    env: &'static Env,
    filter: i32,
    only: Option<ClassRef>,
    callbacks: Callbacks,
    data: u64,
    seen: HashSet<u32>,
    waiting: Vec<Obj<'t>>,
}

fn follow_references(
    thread: &mut Thread,
    env: &'static Env,
    filter: i32,
    only: Option<ClassRef>,
    start: Option<Handle>,
    callbacks: In<Callbacks>,
    data: u64,
) -> Result<()> {
    let callbacks = callbacks.get();
    thread.stop_world(|thread, all| {
        let mut walk = Walk { thread, env, filter, only, callbacks, data, seen: HashSet::new(), waiting: Vec::new() };
        if let Some(start) = start {
            walk.reach(start.obj(thread));
        } else if !roots(thread, all).iter().all(|root| walk.report(None, root)) {
            return;
        }
        while walk.waiting.pop().is_some_and(|object| walk.visit(object)) {}
    });
    Ok(())
}

/// What gives a `bool` says whether the walk is to go on.
impl<'t> Walk<'t> {
    fn reach(&mut self, object: Obj<'t>) {
        if self.seen.insert(object.raw().bits()) {
            self.waiting.push(object);
        }
    }

    /// The filters decide what the agent is told of, but not where the walk goes.
    fn is_shown(&self, visit: &Visit) -> bool {
        !visit.is_filtered_out(self.filter) && self.only.is_none_or(|class| visit.object.class() == class)
    }

    fn visit(&mut self, object: Obj<'t>) -> bool {
        if !references_from(self.thread, object).iter().all(|reference| self.report(Some(object), reference)) {
            return false;
        }
        let visit = Visit::new(self.thread, self.env, object);
        !self.is_shown(&visit) || visit.report_primitives(self.thread, &self.callbacks, self.data)
    }

    fn report(&mut self, referrer: Option<Obj<'t>>, reference: &Reference<'t>) -> bool {
        let visit = Visit::new(self.thread, self.env, reference.target);
        let is_told = self.callbacks.reference != 0 && self.is_shown(&visit);
        let answer = if is_told { self.tell(referrer, reference, &visit) } else { VISIT_OBJECTS };
        if answer & VISIT_OBJECTS != 0 {
            self.reach(reference.target);
        }
        answer & ABORT == 0
    }

    /// The callback may change the tags of both objects.
    fn tell(&self, referrer: Option<Obj<'t>>, reference: &Reference, visit: &Visit) -> i32 {
        let info = reference.index.map(reference_info);
        let info_address = info.as_ref().map_or(0, |info| info.as_ptr().expose_provenance() as u64);
        let referrer_class_tag = referrer.map_or(0, |object| Visit::new(self.thread, self.env, object).class_tag);
        let size = visit.object.size() as u64;
        let before = [reference.kind, info_address, visit.class_tag as u64, referrer_class_tag as u64, size];

        let old_tag = referrer.map_or(0, |object| self.env.tags.get(object));
        let mut tag = old_tag;
        let tag_address = (&raw mut tag).expose_provenance() as u64;
        let answer = visit.call_with(self.callbacks.reference, |own_tag| {
            let referrer_tag = referrer.map_or(0, |it| if it.is_same(visit.object) { own_tag } else { tag_address });
            [&before[..], &[own_tag, referrer_tag, visit.length(), self.data]].concat()
        });
        if let Some(referrer) = referrer.filter(|_| tag != old_tag) {
            self.env.tags.set(referrer, tag);
        }
        answer
    }
}
