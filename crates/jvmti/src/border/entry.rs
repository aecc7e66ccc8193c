//! Calls from an agent into the VM: the C function that stands in the table for each of ours.

use platform::image::on_any_thread;
use runtime::{Object, Thread, errors};

use super::calls::{current_record, keeps_locals};
use super::parameters::{FromC, Plain, Registers};
use crate::environment::Env;
use crate::error::{Error, Result};
use crate::table::admit;

/// A function that runs inside the VM, and so only on an attached thread.
pub trait Function<'s, Parameters>: Copy {
    fn call(self, thread: &mut Thread<'s>, env: &'static Env, registers: &Registers) -> Result<()>;
}

/// A function that leaves the heap alone. Any thread may call it, even in the middle of a collection.
pub trait ThreadlessFunction<Parameters>: Copy {
    fn call(self, env: &'static Env, integers: [u64; 5]) -> Result<()>;
}

macro_rules! arities {
    ([$($done:tt)*] $index:tt $type:ident $($rest:tt)*) => {
        arities!([$($done)*]);
        arities!([$($done)* $index $type] $($rest)*);
    };
    ([$($index:tt $type:ident)*]) => {
        impl<'s, F, $($type: FromC<'s>),*> Function<'s, ($($type,)*)> for F
        where
            F: Copy + Fn(&mut Thread<'s>, &'static Env, $($type),*) -> Result<()>,
        {
            #[allow(non_snake_case, unused_variables)]
            fn call(self, thread: &mut Thread<'s>, env: &'static Env, registers: &Registers) -> Result<()> {
                $(let $type = $type::from_c(thread, registers, $index)?;)*
                self(thread, env, $($type),*)
            }
        }

        impl<F, $($type: Plain),*> ThreadlessFunction<($($type,)*)> for F
        where
            F: Copy + Fn(&'static Env, $($type),*) -> Result<()>,
        {
            #[allow(unused_variables)]
            fn call(self, env: &'static Env, integers: [u64; 5]) -> Result<()> {
                self(env, $($type::read(integers[$index])?),*)
            }
        }
    };
}

arities!([] 0 A 1 B 2 C 3 D 4 E);

/// The address at which C calls function number `NUMBER`, which may be a closure that captures nothing.
///
/// The scope is the call. It has no name that a closure could use, so `'static` stands for it: keep no handle.
pub fn entry<const NUMBER: usize, P, F: Function<'static, P>>(_: F) -> usize {
    /// It takes every register that might hold an argument, which the ABI allows whatever the caller filled.
    extern "C" fn shim<const NUMBER: usize, P, F: Function<'static, P>>(
        env: u64,
        a: u64,
        b: u64,
        c: u64,
        d: u64,
        e: u64,
        float: f64,
    ) -> i32 {
        let registers = Registers { integers: [a, b, c, d, e], float };
        on_any_thread(|| serve(NUMBER, env, &mut |thread, env| conjure::<F>().call(thread, env, &registers)))
    }
    shim::<NUMBER, P, F> as *const () as usize
}

pub fn threadless_entry<const NUMBER: usize, P, F: ThreadlessFunction<P>>(_: F) -> usize {
    extern "C" fn shim<const NUMBER: usize, P, F: ThreadlessFunction<P>>(
        env: u64,
        a: u64,
        b: u64,
        c: u64,
        d: u64,
        e: u64,
    ) -> i32 {
        on_any_thread(|| code(admit(NUMBER, env).and_then(|env| conjure::<F>().call(env, [a, b, c, d, e]))))
    }
    shim::<NUMBER, P, F> as *const () as usize
}

/// The address of a function that only gives an error: for a capability that no environment can have, or else for
/// having no implementation.
pub fn refusal(needs_capability: bool) -> usize {
    extern "C" fn refuse<const ERROR: i32>() -> i32 {
        ERROR
    }
    match needs_capability {
        true => refuse::<{ Error::MustPossessCapability as i32 }> as *const () as usize,
        false => refuse::<{ Error::NotAvailable as i32 }> as *const () as usize,
    }
}

/// The one value of a function's type.
fn conjure<F: Copy>() -> F {
    const { assert!(size_of::<F>() == 0) };
    // SAFETY: the type has no bytes, is `Copy`, and the maker of the entry was given a value of it.
    unsafe { std::mem::zeroed() }
}

fn code(result: Result<()>) -> i32 {
    result.map_or_else(|error| error as i32, |()| 0)
}

type Body<'a> = dyn FnMut(&mut Thread<'static>, &'static Env) -> Result<()> + 'a;

/// Brings the calling thread out of C to run a function.
fn serve(number: usize, env: u64, body: &mut Body) -> i32 {
    let env = match admit(number, env) {
        Ok(env) => env,
        Err(error) => return error as i32,
    };
    let Some(record) = current_record() else { return Error::UnattachedThread as i32 };
    // SAFETY: the record is this thread's, and whoever called C has lent it out until C returns.
    let mut thread = unsafe { Thread::from_record(record.into()) };
    thread.leave_blocked();
    let mark = thread.handle_mark();
    let (result, has_made_locals) = keeps_locals(|| with_exception_aside(&mut thread, |thread| body(thread, env)));
    // A local reference is a handle. If there are new ones, all of the call's handles last as long as they do.
    if !has_made_locals {
        // SAFETY: a JVMTI function keeps no handle.
        unsafe { thread.release_handles(mark) };
    }
    // SAFETY: the thread goes back to C.
    unsafe { thread.enter_blocked() };
    code(result)
}

/// The VM runs nothing with an exception pending. One that was pending is so again afterwards, and no other is.
fn with_exception_aside<'s>(thread: &mut Thread<'s>, body: impl FnOnce(&mut Thread<'s>) -> Result<()>) -> Result<()> {
    let earlier = thread.take_pending().map(|exception| thread.root(exception));
    let result = body(thread);
    let is_out_of_memory = thread.take_pending().is_some_and(|thrown| thrown.class().name == errors::OUT_OF_MEMORY);
    if let Some(exception) = earlier {
        thread.throw_object(exception);
    }
    result.map_err(|error| if is_out_of_memory { Error::OutOfMemory } else { error })
}
