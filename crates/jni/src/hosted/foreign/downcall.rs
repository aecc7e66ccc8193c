//! Calls from Java to any C function. All that depends on the signature is settled once, in a [`Plan`].

use std::mem::MaybeUninit;

use natives::fields;
use runtime::{Args, Completion, Handle, Kind, NativeFn, Object, Result, Signature, Thread, errors};

use super::convention;
use super::places::{self, CAPTURED_STATE, FIRST_ON_STACK, FUNCTION, Outcome, RETURN_BUFFER, WORDS, widen};
use crate::hosted::abi::narrow;
use crate::hosted::env::Env;

fields!("jdk/internal/foreign/abi/NativeEntryPoint": PLAN: i64 = "downcallStubAddress");

/// What the JDK takes for a downcall stub. Its `NativeEntryPoint` owns it.
struct Plan {
    numbers: Box<[Number]>,
    /// Only a critical call has any.
    pointers: Box<[Pointer]>,
    stack_words: usize,
    outcome: Outcome,
    /// A bit for each error code that `captureCallState` asks for.
    captured: i32,
}

/// An argument that is passed as it is.
struct Number {
    slot: usize,
    kind: Kind,
    place: usize,
}

/// A pointer that may lead into the heap. It is two arguments: an array or null, and then an offset.
struct Pointer {
    slot: usize,
    place: usize,
}

/// `NativeEntryPoint.makeDowncallStub`. It ignores whether the call may skip leaving the VM, which is cheap here.
pub fn make(
    thread: &mut Thread,
    method_type: Handle,
    _abi: Handle,
    arguments: Handle,
    results: Handle,
    _needs_return_buffer: bool,
    captured: i32,
) -> Result<i64> {
    let parameters = places::parameters(thread, method_type, arguments)?;
    let (mut numbers, mut pointers) = (Vec::new(), Vec::new());
    let mut end = FIRST_ON_STACK;
    // Slot 0 has the entry point.
    for (slot, parameter) in (1..).zip(parameters) {
        let Some(place) = parameter.place else { continue };
        match parameter.kind {
            Kind::Reference => pointers.push(Pointer { slot, place }),
            kind => numbers.push(Number { slot, kind, place }),
        }
        end = end.max(place + 1);
    }
    let outcome = Outcome::of(thread, method_type, results)?;
    let stack_words = end - FIRST_ON_STACK;
    let plan = Plan { numbers: numbers.into(), pointers: pointers.into(), stack_words, outcome, captured };
    Ok(Box::into_raw(Box::new(plan)) as i64)
}

/// `NativeEntryPoint.freeDowncallStub0`.
pub fn free(_: &mut Thread, plan: i64) -> Result<bool> {
    // SAFETY: the JDK passes what `make` gave it, once, when nothing can reach the entry point.
    drop(unsafe { Box::from_raw(plan as *mut Plan) });
    Ok(true)
}

/// Whether the library has made an entry point of the kind that [`BODY`] takes.
pub fn has_entry_points() -> bool {
    PLAN.find().is_some()
}

/// For a method that takes a `NativeEntryPoint`, and then the arguments of its method type.
// SAFETY: the JDK calls an entry point only with the type that its plan was made from, whose result is a number.
pub const BODY: NativeFn = unsafe { NativeFn::new(body, Signature::ANY) };

fn body(thread: &mut Thread, args: Args) -> Completion {
    call(thread, args).map_or_else(Completion::Threw, Completion::Returned)
}

#[inline]
fn call(thread: &mut Thread, args: Args) -> Result<u64> {
    let entry_point = args.handle(0).ok_or_else(|| thread.throw_bare(errors::NULL_POINTER))?;
    // SAFETY: the entry point keeps its plan, and this frame keeps the entry point.
    let plan = unsafe { &*(entry_point.get(&PLAN) as *const Plan) };
    thread.check_native_stack()?;

    // Clearing all of the words would take longer than the call.
    let mut words = [MaybeUninit::<u64>::uninit(); WORDS];
    for number in &plan.numbers {
        words[number.place].write(widen(number.kind, args.slot(number.slot)));
    }
    let uses_heap = plan.pointers.iter().any(|pointer| args.handle(pointer.slot).is_some());
    if uses_heap {
        thread.enter_critical_region();
    }
    for pointer in &plan.pointers {
        let base = args.handle(pointer.slot).map_or(0, |array| array.raw().address() as u64);
        words[pointer.place].write(base.wrapping_add(args.slot(pointer.slot + 1)));
    }

    // The function may get a `JNIEnv` and use it, as a native method does.
    let result = Env::current().locals.for_method(|| {
        // SAFETY: the words are filled as the plan says, and the program vouches for the function's signature.
        // C reaches the heap only through upcalls, which leave the blocked state, and through arrays that cannot move.
        let result = unsafe {
            thread.enter_blocked();
            plan.run(words.as_mut_ptr().cast())
        };
        thread.leave_blocked();
        result
    });
    if uses_heap {
        thread.leave_critical_region();
    }
    thread.check_pending()?;
    Ok(result)
}

impl Plan {
    /// Calls the function, and gives the slot of the Java method's result.
    ///
    /// # Safety
    /// `words` must be a whole row, with a value in each place of this plan. The addresses among them must be valid.
    #[inline]
    unsafe fn run(&self, words: *mut u64) -> u64 {
        // SAFETY: the caller's promise. The routine stores every register that a result can be in.
        unsafe {
            let word = |place: usize| words.add(place).read();
            convention::call(word(FUNCTION), words.cast(), words.add(FIRST_ON_STACK), self.stack_words);
            // Nothing that could change an error code has run since.
            if self.captured != 0 {
                convention::capture(self.captured, word(CAPTURED_STATE) as *mut i32);
            }
            match self.outcome {
                Outcome::Nothing => 0,
                Outcome::InRegister { kind, register } => narrow(kind, word(register)),
                Outcome::InBuffer(ref parts) => {
                    let buffer = word(RETURN_BUFFER) as *mut u64;
                    for part in parts {
                        buffer.add(part.word).write_unaligned(word(part.register));
                    }
                    0
                }
            }
        }
    }
}
