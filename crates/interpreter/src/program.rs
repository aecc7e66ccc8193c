//! What the optimizer may ask about the running program.
#![allow(unsafe_code)] // The values of constants are read from their addresses.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use hashbrown::HashMap;
use heap::BASE;
use runtime::{Activation, ClassRef, CodeRef, ConstantCell, Handle, Kind, Object, Primitive, State, Thread, access};
use translator::isa::Op;
use translator::{
    CatchClass, ClassId, Inlinable, Intrinsic, Known, Link, LoopCounter, MethodId, Payload, Place, Program, Source,
};

use crate::counter::Counter;
use crate::foresee::foresee_call;
use crate::forms;
use crate::instruction::Ip;
use crate::machine::object_of;
use crate::profile::{Constancy, Receivers, Resolution};
use crate::redefinition;
use crate::slow::instance_test;
use crate::tables::{Tables, class_of, method_of};

pub struct Running<'t, 's> {
    /// The first form of the method that is being optimized.
    first: CodeRef,
    /// How many calls have made it hot.
    calls: u32,
    /// The thread that optimizes. It may collect while it does.
    thread: RefCell<&'t mut Thread<'s>>,
    /// The snapshot of each field, by the field's address. Loads of one field share it, so that one can reuse another.
    snapshots: RefCell<HashMap<u64, ConstantCell>>,
}

impl<'t, 's> Running<'t, 's> {
    pub fn new(first: CodeRef, calls: u32, thread: &'t mut Thread<'s>) -> Self {
        Self { first, calls, thread: RefCell::new(thread), snapshots: RefCell::default() }
    }
}

impl Program for Running<'_, '_> {
    fn inlinable(&self, method: MethodId) -> Option<Inlinable<'_>> {
        let method = forms::body_of(method_of(method));
        if method.is(access::NATIVE) {
            return None;
        }
        let first = method.first_form()?;
        let tables = Tables::of(first);
        // Its native function would be skipped.
        if tables.source.replaced {
            return None;
        }
        let warm = Counter::of_calls(first).is_warm(tables.threshold?, self.calls);
        Some(Inlinable { source: tables.source, warm })
    }

    fn bytecode(&self, method: MethodId) -> Option<Source<'_>> {
        // What is concluded from it would outlast a change of that bytecode.
        if redefinition::is_expected() {
            return None;
        }
        let method = method_of(method);
        // A class that is only loaded has not been verified.
        let is_known = method.class.state() >= State::Linked && forms::replacement_of(method).is_none();
        is_known.then(|| forms::describe(method))
    }

    fn replacement_flag(&self, body: MethodId) -> Option<u64> {
        let method = method_of(body);
        let may_change = redefinition::is_expected() && !method.class.traits.hidden;
        may_change.then(|| (method.edition.replacement_flag() - BASE) as u64)
    }

    fn foresee_call(&self, call: Place, receiver: Option<ClassId>) -> Option<MethodId> {
        let at = Activation { method: method_of(call.method), bci: call.bci };
        foresee_call(at, receiver.map(class_of)).map(|method| method.bits())
    }

    fn links(&self, method: MethodId, wanted: RangeInclusive<u16>) -> Vec<Link> {
        // Optimizing takes a while, which a collection need not wait out.
        self.thread.borrow_mut().poll();
        let profile = Tables::of_method(method_of(method)).profile.lock();
        let linked = profile.links.iter().map(|resolution| (resolution, false));
        let waiting = profile.waiting.iter().map(|resolution| (resolution, true));
        let mut links = Vec::new();
        for (resolution, is_waiting) in linked.chain(waiting).filter(|(it, _)| wanted.contains(&it.bci)) {
            let unfinished = resolution.needs.filter(|class| !class.is_initialized());
            let mut link = describe(resolution, profile.receivers_of(resolution));
            link.waits_for = unfinished.filter(|_| is_waiting).map(ClassRef::bits);
            // An initializer may yet write a final field.
            links.push((link, if unfinished.is_some() { Constancy::Varies } else { resolution.constancy }));
        }
        // No lock may be held while a snapshot is made.
        drop(profile);
        links.into_iter().map(|(link, constancy)| self.with_what_is_known(link, constancy)).collect()
    }

    fn receivers(&self, call: Place) -> Vec<ClassId> {
        let profile = Tables::of_method(method_of(call.method)).profile.lock();
        let seen = Some(profile.receivers_at(call.bci)).filter(|seen| !seen.more);
        seen.iter().flat_map(|seen| seen.classes).flatten().map(ClassRef::bits).collect()
    }

    fn unused_loop(&self, bci: u16) -> Option<LoopCounter> {
        let loops = &Tables::of(self.first).loops;
        let counter = loops[loops.binary_search_by_key(&bci, |counter| counter.bci).ok()?];
        let left = Counter::at(Ip::at(self.first.entry()).after(counter.unit as usize)).left();
        (counter.start > 0 && left == counter.start).then_some(counter)
    }

    fn select(&self, class: ClassId, resolved: MethodId) -> Option<MethodId> {
        class_of(class).selected(method_of(resolved)).map(|method| method.bits())
    }

    fn catch_class(&self, method: MethodId, index: u16) -> Option<CatchClass> {
        let class = loader::resolved_class(method_of(method).edition, index)?;
        Some(CatchClass { class: class.bits(), test: instance_test(class) })
    }

    fn is_subtype(&self, class: ClassId, of: ClassId) -> bool {
        class_of(class).is_subtype_of(class_of(of))
    }

    fn is_final(&self, class: ClassId) -> bool {
        class_of(class).is(access::FINAL) && !class_of(class).is_array()
    }

    fn has_finalizer(&self, class: ClassId) -> bool {
        class_of(class).traits.has_finalizer
    }

    fn intrinsic(&self, method: MethodId) -> Option<Intrinsic> {
        let method = method_of(method);
        if !method.class.loader.is_boot() {
            return None;
        }
        let intrinsic = translator::intrinsic(method.class.name, || (method.name(), method.descriptor()));
        intrinsic.filter(|_| loader::redefine::is_as_shipped(method.newest()))
    }
}

fn describe(resolution: &Resolution, seen: Receivers) -> Link {
    // An allocation that is slow only to be reported may still be removed.
    let is_reported = matches!((resolution.op, resolution.payload), (Op::NewSlowly, Payload::Instance { .. }));
    let [first, second, third, ..] = seen.classes;
    Link {
        bci: resolution.bci,
        link: resolution.link,
        op: if is_reported { Op::New } else { resolution.op },
        payload: resolution.payload,
        receivers: [first, second].map(|class| class.map(ClassRef::bits)),
        more_receivers: seen.more || third.is_some(),
        waits_for: None,
        known: None,
    }
}

impl Running<'_, '_> {
    /// Tells of the value, if the link loads a constant.
    fn with_what_is_known(&self, mut link: Link, constancy: Constancy) -> Link {
        let Payload::Static { address, kind, .. } = link.payload else { return link };
        if constancy == Constancy::Varies {
            return link;
        }
        let bits = read(BASE + address as usize, kind);
        let object = if kind == Kind::Reference { object_of(bits) } else { None };
        let Some(object) = object else { return Link { known: Some(Known::Value(bits)), ..link } };

        // A mirror is pinned, so the reference itself can be in the code.
        let class = object.class();
        let known = if class.traits.is_mirror { Known::Value(bits) } else { Known::Instance(class.bits()) };
        if constancy == Constancy::Final {
            let object = self.thread.borrow().root(object);
            let Some(cell) = self.snapshot(address, object) else { return link };
            link.op = Op::get_static(Kind::Reference);
            link.payload = Payload::Static { address: (cell.address() - BASE) as u64, kind, volatile: false };
        }
        Link { known: Some(known), ..link }
    }

    /// A cell that holds the present value of a `static final` field for good. `None` if the heap is full.
    ///
    /// `Unsafe` and JNI can rewrite the field. Optimized code may go on with the old object (JLS 17.5.3), but it must
    /// never take the new one for an instance of the old one's class, nor keep a mirror that has been collected.
    fn snapshot(&self, address: u64, object: Handle) -> Option<ConstantCell> {
        let earlier = self.snapshots.borrow().get(&address).copied();
        let mut thread = self.thread.borrow_mut();
        if earlier.and_then(|cell| cell.get(&thread)).is_some_and(|held| held.is_same(object)) {
            return earlier;
        }
        match self.first.method.class.home.new_cell(&mut thread) {
            Ok(cell) => {
                cell.set(&thread, Some(object));
                self.snapshots.borrow_mut().insert(address, cell);
                Some(cell)
            }
            Err(thrown) => {
                thread.catch(thrown);
                None
            }
        }
    }
}

/// The value of a `static final` field of an initialized class, or of a resolved constant, as the bits of a slot.
fn read(address: usize, kind: Kind) -> u64 {
    // SAFETY: linking found a variable of this kind here, which lives as long as the method.
    unsafe {
        match kind {
            Kind::Boolean | Kind::Byte => u64::from(i8::load(address) as u32),
            Kind::Char => u16::load(address).into(),
            Kind::Short => u64::from(i16::load(address) as u32),
            Kind::Long | Kind::Double => u64::load(address),
            _ => u32::load(address).into(),
        }
    }
}
