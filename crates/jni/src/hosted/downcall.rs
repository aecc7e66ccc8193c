//! Calls from Java to the C function of a native method.

use std::sync::atomic::Ordering;

use runtime::{Args, Kind, Object, Result, Thread};

use super::abi::Call;
use super::env::Env;
use super::linking;
use super::references::Reference;

/// The [`NativeFn`](runtime::NativeFn) of every method that is written in C.
pub fn downcall(thread: &mut Thread, args: Args) -> Result<u64> {
    let method = args.method();
    let function = match method.foreign.load(Ordering::Acquire) {
        0 => linking::link(thread, method)?,
        function => function,
    };
    thread.check_native_stack()?;

    let env = Env::current();
    let mut call = Call::default();
    call.integer(env.pointer());
    // C may delete any reference that it is given, so each gets a root of its own.
    if method.is_static() {
        let mirror = method.class.mirror(thread)?;
        call.integer(Reference::local(thread.root(mirror)).0);
    }
    for (index, kind) in method.argument_kinds().enumerate() {
        match kind {
            Kind::Reference => call.integer(args.handle(index).map_or(0, |it| Reference::local(thread.root(it)).0)),
            Kind::Float | Kind::Double => call.float(args.slot(index)),
            _ => call.integer(args.slot(index)),
        }
    }

    let returned = env.with_frame(|| {
        let outer = env.critical.replace(0);
        thread.enter_blocked();
        // SAFETY: JNI fixes the C signature of a native method, and these are its arguments.
        let returned = unsafe { call.make(function) };
        env.critical.set(outer);
        thread.leave_blocked();
        returned
    });
    thread.check_pending()?;
    Ok(match method.return_kind() {
        Kind::Reference => Reference(returned.integer).object(thread).map_or(0, |object| object.raw().0.into()),
        kind @ (Kind::Float | Kind::Double) => narrow(kind, returned.float.to_bits()),
        kind => narrow(kind, returned.integer),
    })
}

/// The slot for a primitive that C has left in a register, whose upper bits are arbitrary.
pub fn narrow(kind: Kind, bits: u64) -> u64 {
    match kind {
        Kind::Boolean => (bits as u8 != 0).into(),
        Kind::Byte => (bits as i8 as u32).into(),
        Kind::Char => (bits as u16).into(),
        Kind::Short => (bits as i16 as u32).into(),
        Kind::Int | Kind::Float => (bits as u32).into(),
        Kind::Long | Kind::Double | Kind::Reference => bits,
        Kind::Void => 0,
    }
}
