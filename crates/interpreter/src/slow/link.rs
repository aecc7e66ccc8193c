//! Lazy resolution (JVMS 5.4.3). The first run of a `Link` instruction resolves its symbolic
//! reference, initializes a class if the bytecode says so (JVMS 5.5), and overwrites the instruction.

use std::sync::atomic::{AtomicU64, Ordering};

use classfile::bytecode::Bytecode;
use events::{InitTrigger, Topics};
use heap::BASE;
use loader::{Constant, Invoke, Target};
use runtime::services::Linked;
use runtime::{Activation, Class, ClassRef, Kind, MethodRef, Object, Result, Thread, access};
use translator::isa::{self, FIELD_KIND_SHIFT, From, Op, Opcode, STATIC_KIND_SHIFT, Shape, VOLATILE};

use super::{bytecode_at, calls, hot};
use crate::execute::LARGEST_INLINE_ARRAY;
use crate::forms::{Resolution, Tables};
use crate::handlers::{Handler, handler_for};
use crate::machine::Machine;

/// What a `Link` instruction is to become.
struct Linkage {
    op: Op,
    datum: u64,
    /// See [`Resolution::constant`].
    constant: Option<Kind>,
    /// The class that must be initialized. Until it fully is, the instruction stays as it is, so
    /// that other threads still wait and a failure is still seen.
    needs: Option<ClassRef>,
    /// It starts out with an inline cache.
    cached: bool,
}

impl Linkage {
    fn new(op: Op, datum: impl Into<u64>) -> Self {
        Self { op, datum: datum.into(), constant: None, needs: None, cached: false }
    }

    fn constant(address: usize, kind: Kind) -> Self {
        Self { constant: Some(kind), ..Self::new(load(Op::GetStaticByte, kind), (address - BASE) as u64) }
    }
}

pub fn link(link: Op, m: &mut Machine, thread: &mut Thread) -> Result<Handler> {
    let (at, ip) = (m.activation(), m.ip);
    if link == Op::LinkUnary && passes_unresolved(at, m) {
        return Ok(m.ip.handler());
    }
    let Linkage { op, datum, constant, needs, cached } = resolve(link, at, thread)?;
    let is_call = link.spec().shape == Shape::Call;
    let handler = |op: Op| match op {
        Op::Move => handler_for(Opcode(op, isa::form(From::Immediate, From::Slot))),
        _ => handler_for(Opcode(op, if is_call { op.call_form(ip.b().into()) } else { 0 })),
    };

    let mut profile = Tables::of_method(at.method).profile.lock();
    if !ip.has_handler(handler(link)) {
        return Ok(ip.handler());
    }
    if op.spec().shape == Shape::Static {
        ip.set_b(datum as u16);
        ip.set_c((datum >> 16) as u32);
    } else {
        ip.set_c(datum as u32);
    }
    if op == Op::New {
        ip.set_b((datum >> 32) as u16);
    }
    let linked = handler(if cached { Op::CallCached } else { op });
    if needs.is_none_or(|class| class.is_initialized()) {
        ip.set_handler(linked);
        profile.links.push(Resolution { bci: at.bci, link, op, datum, constant });
        if link == Op::LinkCall {
            hot::reconsider(m.code());
        }
    }
    Ok(linked)
}

/// `checkcast` and `instanceof` do not resolve their class for null (JVMS 6.5).
fn passes_unresolved(at: Activation, m: &mut Machine) -> bool {
    let passes =
        m.get(m.ip.b()) as u32 == 0 && matches!(bytecode_at(at), Bytecode::CheckCast(_) | Bytecode::InstanceOf(_));
    if passes {
        m.complete(0);
    }
    passes
}

fn resolve(link: Op, at: Activation, thread: &mut Thread) -> Result<Linkage> {
    let (method, from) = (at.method, at.method.class);
    if link == Op::LinkMirror {
        return from.mirror(thread).map(|mirror| Linkage::new(Op::Move, mirror.raw().0));
    }
    let bytecode = bytecode_at(at);
    match bytecode {
        Bytecode::Ldc(index) | Bytecode::Ldc2(index) => constant(thread, from, index),
        Bytecode::GetField(index) => field(thread, method, index, false),
        Bytecode::PutField(index) => field(thread, method, index, true),
        Bytecode::GetStatic(index) => static_field(thread, method, index, false),
        Bytecode::PutStatic(index) => static_field(thread, method, index, true),
        Bytecode::InvokeVirtual(index) => call(thread, link, at, index, Invoke::Virtual),
        Bytecode::InvokeSpecial(index) => call(thread, link, at, index, Invoke::Special),
        Bytecode::InvokeStatic(index) => call(thread, link, at, index, Invoke::Static),
        Bytecode::InvokeInterface(index) => call(thread, link, at, index, Invoke::Interface),
        Bytecode::InvokeDynamic(index) => {
            loader::link_call_site(thread, method, at.bci, index).and_then(|linked| call_site(thread, link, linked))
        }
        Bytecode::New(index) => loader::resolve_class(thread, from, index).and_then(|class| new(thread, class)),
        Bytecode::NewArray(kind) => new_array(thread, Class::primitive(kind)),
        Bytecode::ANewArray(index) => loader::resolve_class(thread, from, index).and_then(|it| new_array(thread, it)),
        Bytecode::MultiANewArray(index, _) => {
            let class = loader::resolve_class(thread, from, index)?;
            Ok(Linkage::new(Op::NewMultiArray, class.bits()))
        }
        Bytecode::CheckCast(index) | Bytecode::InstanceOf(index) => {
            let general = if matches!(bytecode, Bytecode::CheckCast(_)) { Op::CheckCast } else { Op::InstanceOf };
            let class = loader::resolve_class(thread, from, index)?;
            Ok(Linkage::new(general.offset(class.display_index().is_some().into()), class.bits()))
        }
        _ => unreachable!("{bytecode:?} has no symbolic reference"),
    }
}

/// The load for a kind, in the family that starts with `byte`.
fn load(byte: Op, kind: Kind) -> Op {
    byte.offset(match kind {
        Kind::Boolean | Kind::Byte => 0,
        Kind::Char => 1,
        Kind::Short => 2,
        Kind::Long => 4,
        Kind::Double => 5,
        _ => 3,
    })
}

/// The store for a kind, in the family that starts with `boolean`.
fn store(boolean: Op, kind: Kind) -> Op {
    boolean.offset(match kind {
        Kind::Boolean => 0,
        Kind::Byte => 1,
        Kind::Char | Kind::Short => 2,
        Kind::Reference => 4,
        Kind::Long => 5,
        Kind::Double => 6,
        _ => 3,
    })
}

fn constant(thread: &mut Thread, from: ClassRef, index: u16) -> Result<Linkage> {
    Ok(match loader::resolve_constant(thread, from, index)? {
        Constant::Cell(cell) => match cell.handle().filter(|object| object.class().traits.is_mirror) {
            // A mirror is pinned, so the reference itself can be in the code.
            Some(mirror) => Linkage::new(Op::Move, mirror.raw().0),
            None => Linkage::constant(cell.address(), Kind::Reference),
        },
        Constant::Primitive(bits) => {
            let place = from.home.arena.alloc(AtomicU64::new(bits));
            Linkage::constant(
                place.address(),
                Kind::of(from.file().map_or("J", |it| it.member_descriptor(index))).on_stack(),
            )
        }
    })
}

fn field(thread: &mut Thread, from: MethodRef, index: u16, is_put: bool) -> Result<Linkage> {
    let field = loader::link_field(thread, from, index, false, is_put)?;
    let (offset, kind) = (u64::from(field.offset()), field.kind);
    Ok(match (is_put, field.is(access::VOLATILE)) {
        (false, volatile) => Linkage::new(load(Op::GetFieldByte, kind), offset | if volatile { VOLATILE } else { 0 }),
        (true, false) => Linkage::new(store(Op::PutFieldBoolean, kind), offset),
        (true, true) => Linkage::new(Op::PutFieldVolatile, offset | (kind as u64) << FIELD_KIND_SHIFT),
    })
}

fn static_field(thread: &mut Thread, from: MethodRef, index: u16, is_put: bool) -> Result<Linkage> {
    let field = loader::link_field(thread, from, index, true, is_put)?;
    let (class, kind) = (field.class, field.kind);
    let trigger = if is_put { InitTrigger::PutStatic } else { InitTrigger::GetStatic };
    loader::initialize(thread, class, || trigger(field.name.to_owned()))?;
    let address = class.mirror(thread)?.raw().address() + field.offset() as usize;
    let datum = (address - BASE) as u64;
    // Before version 53 any method of a class may write its finals, and the VM writes `System.out`.
    let fixed = field.is(access::FINAL)
        && class.file().is_some_and(|file| file.major_version >= 53 || class.traits.hidden || class.loader.is_boot())
        && class.name != "java/lang/System";
    let linkage = match (is_put, field.is(access::VOLATILE)) {
        (false, false) if fixed => Linkage::constant(address, kind),
        (false, volatile) => Linkage::new(load(Op::GetStaticByte, kind), datum | if volatile { VOLATILE } else { 0 }),
        (true, false) => Linkage::new(store(Op::PutStaticBoolean, kind), datum),
        (true, true) => Linkage::new(Op::PutStaticVolatile, datum | (kind as u64) << STATIC_KIND_SHIFT),
    };
    Ok(Linkage { needs: Some(class), ..linkage })
}

fn call(thread: &mut Thread, link: Op, at: Activation, index: u16, invoke: Invoke) -> Result<Linkage> {
    Ok(match loader::link_call(thread, at.method, index, invoke)? {
        // The adapter is static, but a null handle is the caller's fault.
        Target::Linked(linked) if link == Op::LinkCall => {
            Linkage { op: Op::CallExact, ..call_site(thread, link, linked)? }
        }
        Target::Linked(linked) => call_site(thread, link, linked)?,
        _ if link == Op::LinkAppendix => Linkage::new(Op::Move, 0u32),
        Target::Exact(method) if invoke == Invoke::Static => {
            loader::initialize(thread, method.class, || InitTrigger::InvokeStatic(method.name().to_owned()))?;
            Linkage { needs: Some(method.class), ..Linkage::new(Op::CallStatic, method.bits()) }
        }
        Target::Exact(method) if !at.method.class.is_interface() => Linkage::new(Op::CallExact, method.bits()),
        Target::Exact(method) | Target::Select(method) => {
            let (op, high) = calls::Check::of(thread, at, method)?.general_call(at.method.class, method);
            let datum = u64::from(method.bits()) | u64::from(high) << 32;
            Linkage { cached: op != Op::CallExact || invoke == Invoke::Interface, ..Linkage::new(op, datum) }
        }
        Target::InvokeBasic => Linkage::new(Op::CallBasic, 0u32),
        Target::LinkTo(Invoke::Static) => Linkage::new(Op::CallMemberStatic, 0u32),
        Target::LinkTo(Invoke::Special) => Linkage::new(Op::CallMemberExact, 0u32),
        Target::LinkTo(_) => Linkage::new(Op::CallMemberSelected, 0u32),
    })
}

/// A call site is two instructions: one loads the appendix, and the other calls.
fn call_site(thread: &mut Thread, link: Op, Linked { method, appendix }: Linked) -> Result<Linkage> {
    method.class.initialize(thread)?;
    Ok(match (link, appendix) {
        (Op::LinkAppendix, Some(cell)) => Linkage::constant(cell.address(), Kind::Reference),
        (Op::LinkAppendix, None) => Linkage::new(Op::Move, 0u32),
        _ => Linkage::new(Op::CallStatic, method.bits()),
    })
}

fn new(thread: &mut Thread, class: ClassRef) -> Result<Linkage> {
    if class.is(access::ABSTRACT | access::INTERFACE) || class.traits.is_mirror {
        let error =
            if class.traits.is_mirror { runtime::errors::ILLEGAL_ACCESS } else { "java/lang/InstantiationError" };
        return Err(thread.throw(error, class.binary_name()));
    }
    loader::initialize(thread, class, || InitTrigger::New)?;
    let size = class.instance_size as usize;
    // Escape analysis takes only `New`, and must leave alone what the collector treats specially.
    let linkage = if size > inline_limit() || class.traits.has_finalizer || class.strength.is_some() {
        Linkage::new(Op::NewSlowly, class.bits())
    } else {
        Linkage::new(Op::New, u64::from(class.bits()) | (size as u64 / 8) << 32)
    };
    Ok(Linkage { needs: Some(class), ..linkage })
}

fn new_array(thread: &mut Thread, component: ClassRef) -> Result<Linkage> {
    let class = component.array_class(thread)?;
    LARGEST_INLINE_ARRAY.store(inline_limit(), Ordering::Relaxed);
    Ok(Linkage::new(Op::NewArray, class.bits() | component.kind().size().ilog2()))
}

/// The largest object that the fast path may allocate: none, if each is to be reported.
fn inline_limit() -> usize {
    if runtime::listening(Topics::ALLOC) { 0 } else { runtime::heap().max_tlab_object().min(8 * usize::from(u16::MAX)) }
}
