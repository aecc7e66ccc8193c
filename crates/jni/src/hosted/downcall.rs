//! Calls from Java to the C function of a native method.

use runtime::{Args, Completion, Kind, MethodRef, NativeFn, Object, Result, Signature, Thread};

use super::abi::{Call, Returned, narrow};
use super::env::Env;
use super::linking;
use super::references::Reference;

/// Binds a native method that the VM's own table lacks, or throws `UnsatisfiedLinkError`.
pub fn bind(thread: &mut Thread, method: MethodRef) -> Result<NativeFn> {
    if method.foreign() == 0 {
        linking::link(thread, method)?;
    }
    // SAFETY: `call` follows the descriptor, and JNI has C return the type that it names.
    Ok(unsafe { NativeFn::new(downcall, Signature::ANY) })
}

/// The body of every method that is written in C.
fn downcall(thread: &mut Thread, args: Args) -> Completion {
    call(thread, args).map_or_else(Completion::Threw, Completion::Returned)
}

/// Calls the C function of the method that has these arguments, and gives the bits of its result.
pub fn call(thread: &mut Thread, args: Args) -> Result<u64> {
    let method = args.method();
    let function = match method.foreign() {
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
        call.integer(Reference::local(mirror).0);
    }
    for (index, kind) in method.argument_kinds().enumerate() {
        match kind {
            Kind::Reference => call.integer(args.handle(index).map_or(0, |it| Reference::local(thread.root(it)).0)),
            Kind::Float | Kind::Double => call.float(args.slot(index)),
            _ => call.integer(args.slot(index)),
        }
    }

    // SAFETY: JNI fixes the C signature of a native method, and these are its arguments.
    let returned = unsafe { call_c(thread, &call, function) }?;
    Ok(match method.return_kind() {
        Kind::Reference => Reference(returned.integer).object(thread).map_or(0, |object| object.raw().bits().into()),
        kind @ (Kind::Float | Kind::Double) => narrow(kind, returned.float.to_bits()),
        kind => narrow(kind, returned.integer),
    })
}

/// Calls a C function that may use JNI. An exception that it leaves pending is thrown.
///
/// # Safety
/// `call` must hold the arguments that `function` takes.
#[inline]
pub unsafe fn call_c(thread: &mut Thread, call: &Call, function: usize) -> Result<Returned> {
    let returned = Env::current().locals.for_method(|| {
        // SAFETY: the caller vouches for the arguments. C reaches the heap only through upcalls,
        // which leave the blocked state.
        let returned = unsafe {
            thread.enter_blocked();
            call.make(function)
        };
        thread.leave_blocked();
        returned
    });
    thread.check_pending()?;
    Ok(returned)
}
