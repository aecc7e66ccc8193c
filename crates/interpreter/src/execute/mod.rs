//! What each instruction does in the common case.
//!
//! [`step`] is inlined into every handler with its operation and form known, so that only one
//! arm is left of it.
#![allow(unsafe_code)] // Statics and the TLAB are raw memory.

mod calls;
mod flow;
mod memory;
mod subtypes;

use std::sync::atomic::{Ordering, fence};

use heap::layout;
use runtime::{Object, RawObject, Thread};
use translator::isa::{FIELD_KIND_SHIFT, Op, STATIC_KIND_SHIFT};
use translator::semantics;

pub use flow::Flow;
use flow::{NEXT, OUT_OF_BOUNDS, goto, object};
use memory::{Address, Width};
use subtypes::{can_store, is_instance};

use crate::counter::{Counter, LAP};
use crate::exit::Exit;
use crate::hints::rarely;
use crate::instruction::Ip;
use crate::machine::{InputPlace, Machine, object_of};
use crate::shared::SHARED;
use crate::tables::class_of;

/// Runs the instruction at `m.ip`. With `op` as a plain constant, the compiler does not even copy the other arms.
#[cfg_attr(threaded, inline(always))]
pub fn step(op: Op, form: u8, [x, y]: [InputPlace; 2], m: &mut Machine) -> Flow {
    let before = *m;
    let flow = execute(op, form, m.input(x), m.input(y), m);
    // The slow path and the collector look only at slots. A poll comes after its instruction has finished.
    if matches!(flow, Flow::Exit(reason) if !matches!(reason, Exit::Poll)) {
        before.settle(x);
        before.settle(y);
    }
    flow
}

/// `x` and `y` are the instruction's first two inputs.
#[cfg_attr(threaded, inline(always))]
fn execute(op: Op, form: u8, x: u64, y: u64, m: &mut Machine) -> Flow {
    use Op::*;
    match op {
        _ if semantics::is_arithmetic(op) => {
            if semantics::divides_by_zero(op, y) {
                return Flow::Exit(Exit::DivisionByZero);
            }
            let result = semantics::compute(op, x, y);
            if semantics::gives_double(op) { m.produce_double(result) } else { m.produce(result) }
        }
        _ if semantics::is_comparison(op) => {
            if semantics::is_taken(op, x, y) {
                let polls = matches!(op, LoopIfEq | LoopIfNe | LoopIfLt | LoopIfGe | LoopIfGt | LoopIfLe);
                return goto(m, m.ip.c(), polls);
            }
        }
        Move => m.produce(x),
        MoveDouble => m.produce_double(x),
        MoveWide | MoveWideDouble => {
            if op == MoveWide {
                m.produce(m.ip.wide())
            } else {
                m.produce_double(m.ip.wide())
            }
            return Flow::Next(2);
        }

        GetFieldByte | GetFieldChar | GetFieldShort | GetFieldInt | GetFieldLong | GetFieldDouble => {
            Address::field(object!(x), m.ip.c()).load(Width::of(op), m);
        }
        PutFieldBoolean | PutFieldByte | PutFieldShort | PutFieldInt | PutFieldReference | PutFieldLong
        | PutFieldDouble => Address::field(object!(y), m.ip.c()).store(Width::of(op), x, m),
        PutFieldVolatile => {
            let (kind, offset) = (m.ip.c() >> FIELD_KIND_SHIFT, m.ip.c() % (1 << FIELD_KIND_SHIFT));
            Address::field(object!(y), offset).store_volatile(kind as u8, x, m);
        }
        GetStaticByte | GetStaticChar | GetStaticShort | GetStaticInt | GetStaticLong | GetStaticDouble => {
            Address::fixed(m.ip.address()).load(Width::of(op), m);
        }
        PutStaticBoolean | PutStaticByte | PutStaticShort | PutStaticInt | PutStaticReference | PutStaticLong
        | PutStaticDouble => Address::fixed(m.ip.address()).store(Width::of(op), x, m),
        PutStaticVolatile => {
            let packed = m.ip.address() - heap::BASE;
            let address = Address::fixed(heap::BASE + packed % (1 << STATIC_KIND_SHIFT));
            address.store_volatile((packed >> STATIC_KIND_SHIFT) as u8, x, m);
        }

        ArrayLength => m.produce(memory::array_length(object!(x)).into()),
        LoadByte | LoadChar | LoadShort | LoadInt | LoadLong | LoadDouble => {
            let Some(element) = Address::element(object!(x), y, Width::of(op), m) else { return OUT_OF_BOUNDS };
            element.load(Width::of(op), m);
        }
        StoreByte | StoreShort | StoreInt | StoreReference | StoreLong | StoreDouble => {
            let array = object!(m.get_narrow(m.ip.a()));
            let Some(element) = Address::element(array, y, Width::of(op), m) else { return OUT_OF_BOUNDS };
            if let (StoreReference, Some(value)) = (op, object_of(x))
                && !can_store(array, value)
            {
                return Flow::Exit(Exit::CheckStore);
            }
            // `bastore` serves arrays of `boolean` too, which keep one bit.
            let may_lose_bits = op == StoreByte && x as u8 > 1;
            if may_lose_bits && array.class().form == runtime::Form::Array(runtime::Kind::Boolean) {
                rarely();
                element.store(Width::Boolean, x, m);
            } else {
                element.store(Width::of(op), x, m);
            }
        }

        RawGetByte | RawGetChar | RawGetShort | RawGetInt | RawGetLong => {
            let Ok(value) = Address::raw(x, y).load_guarded(Width::of(op)) else { return Flow::Exit(Exit::LostPage) };
            m.produce(value);
        }
        RawPutByte | RawPutShort | RawPutInt | RawPutLong => {
            if Address::raw(m.get(m.ip.a()), y).store_guarded(Width::of(op), x).is_err() {
                return Flow::Exit(Exit::LostPage);
            }
        }
        RawPutReference => Address::raw(m.get(m.ip.a()), y).store(Width::Reference, x, m),
        CompareAndSetInt | CompareAndSetLong | CompareAndSetReference => {
            let address = Address::raw(m.argument(0), m.argument(1));
            let Ok(was_set) = address.compare_and_set(Width::of(op), m.argument(2), m.argument(3), m) else {
                return Flow::Exit(Exit::LostPage);
            };
            m.finish_call(was_set.into());
            return Flow::Jump;
        }
        Fence => fence(Ordering::SeqCst),

        New => {
            let Some(object) = memory::allocate(usize::from(m.ip.b()) * 8, m.ip.c(), m) else {
                return Flow::Exit(Exit::New);
            };
            m.produce(object.raw().bits().into());
        }
        NewArray => {
            // The low bits of the class give the size of an element.
            let size = (layout::ELEMENTS + ((x as u32 as usize) << (m.ip.c() % 4))).next_multiple_of(8);
            let fits = size <= SHARED.largest_inline_array.load(Ordering::Relaxed);
            let array = if fits { memory::allocate(size, m.ip.c() & !3, m) } else { None };
            let Some(array) = array else { return Flow::Exit(Exit::NewArray) };
            // SAFETY: the room for so many elements has just been allocated.
            unsafe { array.set_at(layout::LENGTH as u32, x as u32) };
            m.produce(array.raw().bits().into());
        }
        NullCheck => _ = object!(x),
        CheckCast | CheckCastShallow => {
            if object_of(x).is_some_and(|object| !is_instance(object, op == CheckCastShallow, m)) {
                return Flow::Exit(Exit::CheckCast);
            }
        }
        InstanceOf | InstanceOfShallow => {
            let result = object_of(x).is_some_and(|object| is_instance(object, op == InstanceOfShallow, m));
            m.produce(result.into());
        }
        GetClass => {
            let mirror = object!(x).class().mirror_bits();
            if mirror == 0 {
                return Flow::Exit(Exit::GetClass);
            }
            m.produce(mirror.into());
        }
        CurrentThread => m.produce(m.record().current_bits().into()),
        CarrierThread => m.produce(m.record().object_bits().into()),
        CheckInitialized => {
            if !class_of(m.ip.c()).may_be_used_by(m.record()) {
                return Flow::Exit(Exit::Initialize);
            }
        }
        RegisterFinalizer => {
            if object!(x).class().traits.has_finalizer {
                return Flow::Exit(Exit::RegisterFinalizer);
            }
        }
        MonitorEnter | MonitorExit => {
            // SAFETY: the slow path's `Thread` is not in use while the fast path runs.
            let (object, thread) = (object!(x), unsafe { Thread::from_record(m.thread) });
            match op {
                MonitorEnter if !monitor::try_enter(object, &thread) => return Flow::Exit(Exit::Lock),
                MonitorExit if !monitor::try_exit(object, &thread) => return Flow::Exit(Exit::Unlock),
                _ => {}
            }
        }
        NotifyIsIdle => {
            // SAFETY: as above.
            let thread = unsafe { Thread::from_record(m.thread) };
            m.produce(object_of(x).is_some_and(|object| monitor::notify_is_idle(object, &thread)).into());
        }
        Catch => m.produce(m.word),

        Goto | Loop => return goto(m, m.ip.c(), op == Loop),
        IfNotClass | IfClass | IfNotMethod => return calls::guard(op, x, m),
        TableSwitch => {
            let index = (x as u32).wrapping_sub(m.ip.word(1));
            return goto(m, if index < m.ip.word(0) { m.ip.word(2 + index as usize) } else { m.ip.c() }, true);
        }
        LookupSwitch => return goto(m, look_up(m.ip, x as i32), true),
        Return | ReturnDouble | ReturnVoid => {
            m.leave((op != ReturnVoid).then_some(x));
            return Flow::Jump;
        }
        CallStatic | CallExact | CallCached | CallVirtual | CallInterface | CallChecked | CallBasic
        | CallMemberStatic | CallMemberExact | CallMemberSelected => return calls::call(op, form, m),

        CountCall | CountLoop => {
            let left = Counter::at(m.ip).left();
            if left.is_multiple_of(LAP) {
                return Flow::Exit(if op == CountCall { Exit::LapOfCalls } else { Exit::LapOfLoop });
            }
            Counter::at(m.ip).set(left - 1);
        }
        Switchover => {
            m.switch_to(m.ip.ab().load(Ordering::Acquire), 0);
            return Flow::Jump;
        }
        Nop => {}
        Step => {
            if m.ip.counter().load(Ordering::Relaxed) & m.record().watched_points().bits() != 0 {
                return Flow::Exit(Exit::Step);
            }
        }
        // Neither resolves its class for null (JVMS 6.5), which is no instance of anything.
        LinkTypeTest if x as u32 == 0 => m.produce(0),

        // These have no common case.
        NewSlowly => return Flow::Exit(Exit::New),
        NewArraySlowly => return Flow::Exit(Exit::NewArray),
        NewMultiArray => return Flow::Exit(Exit::NewMultiArray),
        EnterListed => return Flow::Exit(Exit::LockListed),
        ExitListed => return Flow::Exit(Exit::UnlockListed),
        CheckUnlocked => return Flow::Exit(Exit::CheckUnlocked),
        Throw => return Flow::Exit(Exit::Throw),
        Native => return Flow::Exit(Exit::Native),
        NativeValue => return Flow::Exit(Exit::NativeValue),
        Resume => return Flow::Exit(Exit::Resume),
        LinkValue => return Flow::Exit(Exit::LinkValue),
        LinkAppendix => return Flow::Exit(Exit::LinkAppendix),
        LinkMirror => return Flow::Exit(Exit::LinkMirror),
        LinkUnary => return Flow::Exit(Exit::LinkUnary),
        LinkTypeTest => return Flow::Exit(Exit::LinkTypeTest),
        LinkPutField => return Flow::Exit(Exit::LinkPutField),
        LinkPutStatic => return Flow::Exit(Exit::LinkPutStatic),
        LinkCall => return Flow::Exit(Exit::LinkCall),
        LinkMultiArray => return Flow::Exit(Exit::LinkMultiArray),
        _ => unreachable!(),
    }
    NEXT
}

/// The target of a `lookupswitch`, by binary search.
#[inline(always)]
fn look_up(ip: Ip, key: i32) -> u32 {
    let (mut low, mut high) = (0, ip.word(0) as usize);
    while low < high {
        let middle = (low + high) / 2;
        match (ip.word(2 + 2 * middle) as i32).cmp(&key) {
            std::cmp::Ordering::Equal => return ip.word(3 + 2 * middle),
            std::cmp::Ordering::Less => low = middle + 1,
            std::cmp::Ordering::Greater => high = middle,
        }
    }
    ip.c()
}
