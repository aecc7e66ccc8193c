//! Reading and writing the local variables of a frame.

use runtime::thread::LiveFrame;
use runtime::{Kind, Slot, Thread, Value, access};

use crate::border::{JDouble, JFloat, JObject, JThread, Out, local, object_of};
use crate::environment::Env;
use crate::error::{Error, Result};
use crate::table::{Table, functions};
use crate::threads::frames;

pub fn add_functions(table: &mut Table) {
    functions! { table;
        21 LIVE ACCESS_LOCAL_VARIABLES => get::<JObject>;
        22 LIVE ACCESS_LOCAL_VARIABLES => get::<i32>;
        23 LIVE ACCESS_LOCAL_VARIABLES => get::<i64>;
        24 LIVE ACCESS_LOCAL_VARIABLES => get::<JFloat>;
        25 LIVE ACCESS_LOCAL_VARIABLES => get::<JDouble>;
        26 LIVE ACCESS_LOCAL_VARIABLES => set::<JObject>;
        27 LIVE ACCESS_LOCAL_VARIABLES => set::<i32>;
        28 LIVE ACCESS_LOCAL_VARIABLES => set::<i64>;
        29 LIVE ACCESS_LOCAL_VARIABLES => set::<JFloat>;
        30 LIVE ACCESS_LOCAL_VARIABLES => set::<JDouble>;
        155 LIVE ACCESS_LOCAL_VARIABLES => instance;
    }
}

/// A type in which C gives and takes the values of one kind.
pub trait Variable {
    const KIND: Kind;
    fn of(thread: &Thread, value: Value) -> Self;
    fn value<'s>(self, thread: &Thread<'s>) -> Value<'s>;
}

macro_rules! variables {
    ($($type:ty: $kind:ident, |$thread:pat_param, $given:ident| $from:expr, $into:expr;)*) => {$(
        impl Variable for $type {
            const KIND: Kind = Kind::$kind;

            fn of($thread: &Thread, $given: Value) -> Self {
                $from
            }

            fn value<'s>(self, $thread: &Thread<'s>) -> Value<'s> {
                let $given = self;
                $into.into()
            }
        }
    )*};
}

variables! {
    JObject: Reference, |thread, it| local(thread, it.reference()), object_of(thread, it);
    i32: Int, |_, it| it.int(), it;
    i64: Long, |_, it| it.long(), it;
    JFloat: Float, |_, it| JFloat(f32::from_bits(it.slot() as u32)), it.0;
    JDouble: Double, |_, it| JDouble(f64::from_bits(it.slot())), it.0;
}

/// The type that the `LocalVariableTable` gives a variable where the frame is. `None` if the method has no table.
fn declared_type(frame: LiveFrame<'_>, index: u16) -> Result<Option<&'static str>> {
    let at = frames::activation(frame);
    let code = at.method.code().ok_or(Error::OpaqueFrame)?;
    let file = at.method.file();
    let table: Vec<_> = file.local_variables(&code).collect();
    if table.is_empty() {
        return Ok(None);
    }
    // As on HotSpot, a variable can still be read at the bytecode that follows its scope.
    let in_scope = table.iter().filter(|entry| entry.index == index && entry.start_pc <= at.bci);
    let entry = in_scope.filter(|entry| at.bci - entry.start_pc <= entry.length).max_by_key(|entry| entry.start_pc);
    Ok(Some(file.utf8(entry.ok_or(Error::InvalidSlot)?.descriptor_index)))
}

/// Where the frame has a variable, which must hold a value of this kind.
fn slot_of(frame: LiveFrame<'_>, index: u16, kind: Kind) -> Result<Slot> {
    let layout = frame.code().tables.layout(frame.unit()).ok_or(Error::OpaqueFrame)?;
    let slot = layout.locals.get(usize::from(index)).copied().flatten().ok_or(Error::InvalidSlot)?;
    if slot.kind == kind { Ok(slot) } else { Err(Error::TypeMismatch) }
}

fn variable_index(index: i32) -> Result<u16> {
    u16::try_from(index).map_err(|_| Error::InvalidSlot)
}

fn get<T: Variable>(thread: &mut Thread, _: &Env, of: JThread, depth: i32, index: i32, place: Out<T>) -> Result<()> {
    let value = frames::inspect(thread, of, |thread, stack| {
        let (frame, index) = (stack.at_depth(depth)?, variable_index(index)?);
        declared_type(frame, index)?;
        frame.value(thread, slot_of(frame, index, T::KIND)?).ok_or(Error::InvalidSlot)
    })?;
    place.give(T::of(thread, value))
}

/// `this`, which a native method has too.
fn instance(thread: &mut Thread, _: &Env, target: JThread, depth: i32, place: Out<JObject>) -> Result<()> {
    let value = frames::inspect(thread, target, |thread, stack| {
        let frame = stack.at_depth(depth)?;
        if frame.code().method.is(access::STATIC) {
            return Err(Error::InvalidSlot);
        }
        frame.value(thread, slot_of(frame, 0, Kind::Reference)?).ok_or(Error::InvalidSlot)
    })?;
    place.give(JObject::of(thread, value))
}

#[allow(unsafe_code)] // The interpreter trusts the types of a frame's variables.
fn set<T: Variable>(thread: &mut Thread, _: &Env, target: JThread, depth: i32, index: i32, value: T) -> Result<()> {
    let value = value.value(thread);
    frames::inspect(thread, target, |_, stack| {
        let (frame, index) = (stack.at_depth(depth)?, variable_index(index)?);
        let declared = declared_type(frame, index)?;
        let slot = slot_of(frame, index, T::KIND)?;
        if declared.is_some_and(|declared| !value.fits(declared, frame.code().method.class.loader)) {
            return Err(Error::TypeMismatch);
        }
        let stopped = stack.running_on.filter(|stopped| stopped.has_frame(frame)).ok_or(Error::OpaqueFrame)?;
        // SAFETY: the slot is the variable's. The value has its declared type, and where the class file declares none,
        // JVMTI has the agent see to that.
        unsafe { stopped.set_variable(frame, slot, value) };
        Ok(())
    })
}
