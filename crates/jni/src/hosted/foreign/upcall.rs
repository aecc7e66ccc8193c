//! Calls from C to a method handle, through a trampoline.

use std::sync::Arc;
use std::time::Duration;

use natives::fields;
use natives::invoke::member_name;
use runtime::{Handle, Kind, KnownMethod, MethodRef, Object, Result, Thread, Thrown, Value, errors};

use super::places::{self, FIRST_ON_STACK, Outcome, REGISTERS, RETURN_BUFFER, RETURN_BUFFER_WORDS, Registers, widen};
use super::trampolines::{COUNT, Pool};
use super::visitors;
use crate::hosted::abi::narrow;
use crate::hosted::references::Reference;
use crate::hosted::state::Jni;
use crate::hosted::upcall::serve;

fields!("java/lang/invoke/MethodHandle": TYPE = "type", FORM = "form");
fields!("java/lang/invoke/LambdaForm": ENTRY = "vmentry");
fields!("jdk/internal/foreign/abi/UpcallLinker$CallRegs": ARGUMENTS = "argRegs", RESULTS = "retRegs");

static COLLECT: KnownMethod = KnownMethod::new("java/lang/System", "gc", "()V");
static HANDLE_UNCAUGHT: KnownMethod =
    KnownMethod::new("jdk/internal/foreign/abi/SharedUtils", "handleUncaughtException", "(Ljava/lang/Throwable;)V");

/// How long the cleaner of automatic arenas gets to free a trampoline.
const PATIENCE: Duration = Duration::from_secs(2);

static POOL: Pool<Upcall> = Pool::new();

/// What a trampoline stands for. Only a running thread drops one, since that clears a root.
struct Upcall {
    /// A global reference to a method handle that takes and gives only numbers.
    handle: Reference,
    arguments: Box<[Argument]>,
    outcome: Outcome,
}

struct Argument {
    kind: Kind,
    place: usize,
}

impl Drop for Upcall {
    fn drop(&mut self) {
        Jni::get().globals.delete(self.handle);
    }
}

/// `UpcallLinker.makeUpcallStub`.
pub fn make(thread: &mut Thread, handle: Handle, _abi: Handle, registers: Handle) -> Result<i64> {
    let upcall = Arc::new(Upcall::new(thread, handle, registers)?);
    if let Some(address) = POOL.add(&upcall) {
        return Ok(address as i64);
    }
    // The stubs of an automatic arena are freed only once the collector has found it dead.
    COLLECT.call(thread, &[])?;
    while thread.blocking(|| POOL.wait_for_room(PATIENCE)) {
        if let Some(address) = POOL.add(&upcall) {
            return Ok(address as i64);
        }
    }
    Err(thread.throw(errors::OUT_OF_MEMORY, format!("Failed to allocate upcall stub: all {COUNT} are in use")))
}

/// `UpcallStubs.freeUpcallStub0`. A call that is under way goes on.
pub fn free(_: &mut Thread, address: i64) -> Result<bool> {
    Ok(POOL.remove(address as usize).is_some())
}

/// What every trampoline leads to. `trampoline` is an address in the one that C has called.
///
/// # Safety
/// `registers` and `stack` must hold the arguments of that call. The result is left in `registers`.
pub unsafe extern "C" fn enter(trampoline: usize, registers: &mut Registers, stack: *const u64) {
    visitors::attached(|| {
        serve(0, &mut |thread| {
            let Some(upcall) = POOL.get(trampoline) else { fail("C called an upcall stub whose arena is closed") };
            // SAFETY: the caller's promise.
            if let Err(thrown) = unsafe { upcall.run(thread, registers, stack) } {
                end_the_vm(thread, thrown);
            }
            Ok(Value::Void)
        });
    });
}

impl Upcall {
    fn new(thread: &mut Thread, handle: Handle, registers: Handle) -> Result<Upcall> {
        let parts =
            [handle.handle(thread, &TYPE), registers.handle(thread, &ARGUMENTS), registers.handle(thread, &RESULTS)];
        let [Some(method_type), Some(storages), Some(results)] = parts else {
            return Err(thread.throw_bare(errors::NULL_POINTER));
        };
        let mut arguments = Vec::new();
        for parameter in places::parameters(thread, method_type, storages)? {
            let is_readable = |&place: &usize| place < REGISTERS || place == RETURN_BUFFER || place >= FIRST_ON_STACK;
            match (parameter.kind, parameter.place.filter(is_readable)) {
                (Kind::Reference, _) | (_, None) => return Err(places::unsupported(thread)),
                (kind, Some(place)) => arguments.push(Argument { kind, place }),
            }
        }
        let outcome = Outcome::of(thread, method_type, results)?;
        Ok(Upcall { handle: Jni::get().globals.add(Some(handle)), arguments: arguments.into(), outcome })
    }

    /// # Safety
    /// As for [`enter`].
    unsafe fn run(&self, thread: &mut Thread, registers: &mut Registers, stack: *const u64) -> Result<()> {
        let handle = self.handle.handle(thread);
        let entry = handle.and_then(|handle| entry_of(thread, handle));
        let entry = entry.ok_or_else(|| thread.throw(errors::INTERNAL, "an upcall's method handle has no entry"))?;

        let mut buffer = [0; RETURN_BUFFER_WORDS];
        let buffer_address = buffer.as_mut_ptr() as u64;
        let mut values = Vec::with_capacity(1 + self.arguments.len());
        values.push(Value::Reference(handle));
        for &Argument { kind, place } in &self.arguments {
            let word = match place {
                _ if place < REGISTERS => registers[place],
                RETURN_BUFFER => buffer_address,
                // SAFETY: the caller's promise.
                _ => unsafe { stack.add(place - FIRST_ON_STACK).read() },
            };
            values.push(Value::number(kind, narrow(kind, word)));
        }
        // SAFETY: a form's entry takes the handle, and then the arguments of the handle's type.
        let result = unsafe { thread.call_unchecked(entry, &values) }?;

        match self.outcome {
            Outcome::Nothing => {}
            Outcome::InRegister { kind, register } => registers[register] = widen(kind, result.slot()),
            Outcome::InBuffer(ref parts) => parts.iter().for_each(|part| registers[part.register] = buffer[part.word]),
        }
        Ok(())
    }
}

/// The method that `invokeBasic` would run. The library may give a handle a better form at any time.
fn entry_of(thread: &Thread, handle: Handle) -> Option<MethodRef> {
    let form = handle.reference(thread, &FORM)?;
    member_name::target(thread, form.handle(thread, &ENTRY)?)
}

/// No exception can pass through C. The JDK catches those of the target itself, so this is one from around it.
fn end_the_vm(thread: &mut Thread, thrown: Thrown) -> ! {
    let exception = thread.catch(thrown);
    let name = exception.class().binary_name();
    // It prints the exception and exits, unless the stack or the heap is too full even for that.
    let _ = HANDLE_UNCAUGHT.call(thread, &[exception.into()]);
    fail(&format!("an upcall threw {name}"))
}

pub fn fail(reason: &str) -> ! {
    let _ = platform::embedder::write_error(format!("Fatal error in demitasse: {reason}\n").as_bytes());
    platform::fault::abort_unreported()
}
