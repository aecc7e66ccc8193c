//! What each `Link` instruction is to become: its symbolic reference is resolved (JVMS 5.4.3), and
//! a class is initialized if the bytecode says so (JVMS 5.5).

use std::sync::atomic::{AtomicU64, Ordering};

use classfile::bytecode::Bytecode;
use events::{InitTrigger, Topics};
use heap::BASE;
use loader::{Constant, Invoke, Target};
use runtime::services::Linked;
use runtime::{
    Activation, Class, ClassRef, EditionRef, FieldRef, Kind, MethodRef, Object, Result, Thread, access, errors,
};
use translator::Payload;
use translator::isa::Op;

use super::calls::ReceiverCheck;
use crate::profile::Constancy;
use crate::shared::SHARED;
use crate::tables::bytecode_at;

pub struct Linkage {
    pub op: Op,
    pub payload: Payload,
    pub constancy: Constancy,
    /// The class that must be initialized. Until it fully is, other threads must still wait, and a failure be seen.
    pub needs: Option<ClassRef>,
    /// It starts out with an inline cache.
    pub cached: bool,
}

impl Linkage {
    fn new(op: Op, payload: Payload) -> Self {
        Self { op, payload, constancy: Constancy::Varies, needs: None, cached: false }
    }

    /// Loads a value that nothing can change from its address.
    fn constant(address: usize, kind: Kind) -> Self {
        let payload = Payload::Static { address: (address - BASE) as u64, kind, volatile: false };
        Self { constancy: Constancy::Fixed, ..Self::new(Op::get_static(kind), payload) }
    }

    /// A mirror is pinned, so the reference itself can be in the code.
    fn mirror(mirror: impl Object) -> Self {
        Self::new(Op::Move, Payload::Reference(mirror.raw().bits()))
    }

    fn null() -> Self {
        Self::new(Op::Move, Payload::Reference(0))
    }

    fn direct_call(op: Op, method: MethodRef) -> Self {
        Self::new(op, Payload::Method(method.bits()))
    }

    fn needing(self, class: ClassRef) -> Self {
        Self { needs: Some(class), ..self }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Direction {
    Get,
    Put,
}

pub fn resolve(link: Op, at: Activation, thread: &mut Thread) -> Result<Linkage> {
    let method = at.method;
    let from = method.edition;
    if link == Op::LinkMirror {
        return method.class.mirror(thread).map(Linkage::mirror);
    }
    match bytecode_at(at) {
        Bytecode::Ldc(index) | Bytecode::Ldc2(index) => constant(thread, from, index),
        Bytecode::GetField(index) => field(thread, method, index, Direction::Get),
        Bytecode::PutField(index) => field(thread, method, index, Direction::Put),
        Bytecode::GetStatic(index) => static_field(thread, method, index, Direction::Get),
        Bytecode::PutStatic(index) => static_field(thread, method, index, Direction::Put),
        Bytecode::InvokeVirtual(index) => call(thread, link, at, index, Invoke::Virtual),
        Bytecode::InvokeSpecial(index) => call(thread, link, at, index, Invoke::Special),
        Bytecode::InvokeStatic(index) => call(thread, link, at, index, Invoke::Static),
        Bytecode::InvokeInterface(index) => call(thread, link, at, index, Invoke::Interface),
        Bytecode::InvokeDynamic(index) => {
            let linked = loader::link_call_site(thread, method, at.bci, index)?;
            call_site(thread, link, linked, Op::CallStatic)
        }
        Bytecode::New(index) => {
            let class = loader::resolve_class(thread, from, index)?;
            new(thread, class)
        }
        Bytecode::NewArray(kind) => new_array(thread, Class::primitive(kind)),
        Bytecode::ANewArray(index) => {
            let component = loader::resolve_class(thread, from, index)?;
            new_array(thread, component)
        }
        Bytecode::MultiANewArray(index, _) => {
            let class = loader::resolve_class(thread, from, index)?;
            Ok(Linkage::new(Op::NewMultiArray, Payload::Class(class.bits())))
        }
        Bytecode::CheckCast(index) => {
            let class = loader::resolve_class(thread, from, index)?;
            let op = if class.display_index().is_some() { Op::CheckCastShallow } else { Op::CheckCast };
            Ok(Linkage::new(op, Payload::Class(class.bits())))
        }
        Bytecode::InstanceOf(index) => {
            let class = loader::resolve_class(thread, from, index)?;
            Ok(Linkage::new(instance_test(class), Payload::Class(class.bits())))
        }
        bytecode => unreachable!("{bytecode:?} has no symbolic reference"),
    }
}

pub fn instance_test(class: ClassRef) -> Op {
    if class.display_index().is_some() { Op::InstanceOfShallow } else { Op::InstanceOf }
}

fn constant(thread: &mut Thread, from: EditionRef, index: u16) -> Result<Linkage> {
    Ok(match loader::resolve_constant(thread, from, index)? {
        Constant::Cell(cell) => match cell.handle(thread) {
            Some(object) if object.class().traits.is_mirror => Linkage::mirror(object),
            _ => Linkage::constant(cell.address(), Kind::Reference),
        },
        Constant::Primitive(bits) => {
            let place = from.class.home.arena.alloc(AtomicU64::new(bits));
            let descriptor = from.file().member_descriptor(index);
            Linkage::constant(place.address(), Kind::of(descriptor).on_stack())
        }
    })
}

fn field(thread: &mut Thread, from: MethodRef, index: u16, direction: Direction) -> Result<Linkage> {
    let field = loader::link_field(thread, from, index, false, direction == Direction::Put)?;
    let volatile = field.is(access::VOLATILE) || (direction == Direction::Get && says_if_arena_is_open(field));
    let op = match direction {
        Direction::Get => Op::get_field(field.kind),
        Direction::Put if volatile => Op::PutFieldVolatile,
        Direction::Put => Op::put_field(field.kind),
    };
    Ok(Linkage::new(op, Payload::Field { offset: field.offset(), kind: field.kind, volatile }))
}

/// The library reads it plainly, and counts on the VM to discard code that has kept its value. We discard no code.
fn says_if_arena_is_open(field: FieldRef) -> bool {
    const SESSIONS: [&str; 2] = ["jdk/internal/foreign/MemorySessionImpl", "jdk/internal/foreign/SharedScope"];
    field.name == "state" && SESSIONS.contains(&field.class.name)
}

fn static_field(thread: &mut Thread, from: MethodRef, index: u16, direction: Direction) -> Result<Linkage> {
    let field = loader::link_field(thread, from, index, true, direction == Direction::Put)?;
    let trigger = if direction == Direction::Put { InitTrigger::PutStatic } else { InitTrigger::GetStatic };
    loader::initialize(thread, field.class, || trigger(field.name.to_owned()))?;

    let address = field.class.mirror(thread)?.raw().address() + field.offset() as usize;
    let volatile = field.is(access::VOLATILE);
    let op = match direction {
        Direction::Get => Op::get_static(field.kind),
        Direction::Put if volatile => Op::PutStaticVolatile,
        Direction::Put => Op::put_static(field.kind),
    };
    let mut linkage =
        Linkage::new(op, Payload::Static { address: (address - BASE) as u64, kind: field.kind, volatile });
    if direction == Direction::Get && !volatile && is_written_once(field) {
        linkage.constancy = Constancy::Final;
    }
    Ok(linkage.needing(field.class))
}

/// Whether no bytecode writes a static field once its class is initialized.
fn is_written_once(field: FieldRef) -> bool {
    let class = field.class;
    // Before version 53 any method of a class may write its finals. Those that javac or the VM made do not.
    let only_in_initializer =
        class.file().is_some_and(|file| file.major_version >= 53 || class.traits.hidden || class.loader.is_boot());
    // The VM writes `System.out` (JLS 17.5.4).
    field.is(access::FINAL) && only_in_initializer && class.name != "java/lang/System"
}

fn call(thread: &mut Thread, link: Op, at: Activation, index: u16, invoke: Invoke) -> Result<Linkage> {
    Ok(match loader::link_call(thread, at.method, index, invoke)? {
        Target::Linked(linked) if invoke == Invoke::Static => call_site(thread, link, linked, Op::CallStatic)?,
        // The adapter is static, but a null handle is the caller's fault.
        Target::Linked(linked) => call_site(thread, link, linked, Op::CallExact)?,
        _ if link == Op::LinkAppendix => Linkage::null(),
        Target::Exact(method) if invoke == Invoke::Static => {
            loader::initialize(thread, method.class, || InitTrigger::InvokeStatic(method.name().to_owned()))?;
            Linkage::direct_call(Op::CallStatic, method).needing(method.class)
        }
        Target::Exact(method) if !at.method.class.is_interface() => Linkage::direct_call(Op::CallExact, method),
        Target::Exact(method) | Target::Select(method) => {
            let general = ReceiverCheck::of(thread, at, method)?.general_call(method);
            let cached = general.op != Op::CallExact || invoke == Invoke::Interface;
            Linkage { cached, ..Linkage::new(general.op, general.payload) }
        }
        Target::InvokeBasic => Linkage::new(Op::CallBasic, Payload::None),
        Target::LinkTo(Invoke::Static) => Linkage::new(Op::CallMemberStatic, Payload::None),
        Target::LinkTo(Invoke::Special) => Linkage::new(Op::CallMemberExact, Payload::None),
        Target::LinkTo(_) => Linkage::new(Op::CallMemberSelected, Payload::None),
    })
}

/// A call site is two instructions: one loads the appendix, and the other, which becomes `call`, calls.
fn call_site(thread: &mut Thread, link: Op, linked: Linked, call: Op) -> Result<Linkage> {
    linked.method.class.initialize(thread)?;
    if link != Op::LinkAppendix {
        return Ok(Linkage::direct_call(call, linked.method));
    }
    Ok(match linked.appendix {
        Some(cell) => Linkage::constant(cell.address(), Kind::Reference),
        None => Linkage::null(),
    })
}

fn new(thread: &mut Thread, class: ClassRef) -> Result<Linkage> {
    if class.traits.is_mirror {
        return Err(thread.throw(errors::ILLEGAL_ACCESS, class.binary_name()));
    }
    if class.is(access::ABSTRACT | access::INTERFACE) {
        return Err(thread.throw("java/lang/InstantiationError", class.binary_name()));
    }
    loader::initialize(thread, class, || InitTrigger::New)?;

    let size = class.instance_size as usize;
    // Escape analysis takes only `New`, and must leave alone what the collector treats specially.
    let is_special = class.traits.has_finalizer || class.strength.is_some();
    let linkage = if is_special || size > largest_inline_object() {
        Linkage::new(Op::NewSlowly, Payload::Class(class.bits()))
    } else {
        let op = if runtime::listening(Topics::ALLOC) { Op::NewSlowly } else { Op::New };
        Linkage::new(op, Payload::Instance { class: class.bits(), words: (size / 8) as u16 })
    };
    Ok(linkage.needing(class))
}

fn new_array(thread: &mut Thread, component: ClassRef) -> Result<Linkage> {
    let class = component.array_class(thread)?;
    SHARED.largest_inline_array.store(inline_limit(), Ordering::Relaxed);
    Ok(Linkage::new(Op::NewArray, Payload::Array { class: class.bits(), element: component.kind() }))
}

/// The largest object that the fast path may allocate: none, if each is to be reported.
fn inline_limit() -> usize {
    if runtime::listening(Topics::ALLOC) { 0 } else { largest_inline_object() }
}

fn largest_inline_object() -> usize {
    // `New` has 16 bits for the size in words.
    runtime::heap().max_tlab_object().min(8 * usize::from(u16::MAX))
}
