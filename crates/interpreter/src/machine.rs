//! The interpreter's registers. On the fast path they are the processor's: every handler takes the
//! same five arguments, and passes them on.
#![allow(unsafe_code)] // Slots are raw memory.

use std::ptr::NonNull;
use std::sync::atomic::Ordering::Relaxed;

use runtime::thread::{Frame, Position};
use runtime::{MethodRef, Obj, Thread, ThreadRecord};
use translator::isa::{self, Field, From, Input, Op};

use crate::exit::Exit;
use crate::instruction::{Handler, Ip};

/// A thread at an instruction of the code of its top frame. That is what makes the methods safe:
/// every slot that the instruction names is in the frame.
#[derive(Clone, Copy)]
pub struct Machine {
    pub ip: Ip,
    pub frame: Frame,
    pub thread: NonNull<ThreadRecord>,
    /// The last result that was not a double.
    pub word: u64,
    /// The last result that was.
    pub real: f64,
    /// The current instruction's result is to go to its accumulator only. In a handler this is a constant.
    pub is_transient: bool,
}

const _: () = assert!(cfg!(target_endian = "little"), "the low half of a slot is read at its address");

/// The object of an input that the instruction takes as a reference.
#[inline(always)]
pub fn object_of<'a>(input: u64) -> Option<Obj<'a>> {
    // SAFETY: the verifier has shown that such an input is a reference, and the fast path never collects.
    unsafe { Obj::from_bits(input as u32) }
}

impl Machine {
    #[inline(always)]
    pub fn new(thread: &Thread, position: Position, [word, real]: [u64; 2]) -> Self {
        let (ip, thread) = (Ip::at(position.pc), NonNull::from(&**thread));
        Self::of(ip, position.frame, thread, word, f64::from_bits(real))
    }

    /// From a handler's arguments.
    #[inline(always)]
    pub fn of(ip: Ip, frame: Frame, thread: NonNull<ThreadRecord>, word: u64, real: f64) -> Self {
        Self { ip, frame, thread, word, real, is_transient: false }
    }

    /// # Safety
    /// The handler must be one for the instruction at `ip`.
    #[inline(always)]
    pub unsafe fn jump(&self, handler: Handler) -> Exit {
        // SAFETY: the caller's promise.
        unsafe { handler(self.ip, self.frame, self.thread, self.word, self.real) }
    }

    #[inline(always)]
    pub fn record<'a>(&self) -> &'a ThreadRecord {
        // SAFETY: a thread's record outlives whatever it runs.
        unsafe { self.thread.as_ref() }
    }

    /// Sets the thread's PC register.
    #[inline(always)]
    pub fn save_position(&self) {
        self.set_position(Position { frame: self.frame, pc: self.ip.offset() });
    }

    /// The thread's PC register.
    #[inline(always)]
    pub fn position(&self) -> Position {
        // SAFETY: the record is the current thread's.
        unsafe { self.record().position() }.get()
    }

    /// Names this machine's frame, or one of its callers, as the top one.
    #[inline(always)]
    pub fn set_position(&self, position: Position) {
        // SAFETY: the record is the current thread's, and positions come only from its frames.
        unsafe { self.record().position() }.set(position);
    }

    /// Leaves all registers in the thread, for `restore`.
    #[inline(always)]
    pub fn save(&self) {
        self.save_position();
        // SAFETY: the record is the current thread's.
        let [word, real] = unsafe { self.record().accumulators() };
        word.store(self.word, Relaxed);
        real.store(self.real.to_bits(), Relaxed);
    }

    #[inline(always)]
    pub fn restore(&mut self) {
        let position = self.position();
        // SAFETY: the record is the current thread's.
        let [word, real] = unsafe { self.record().accumulators() };
        (self.ip, self.frame) = (Ip::at(position.pc), position.frame);
        (self.word, self.real) = (word.load(Relaxed), f64::from_bits(real.load(Relaxed)));
    }

    /// Whether the stack is full, or the thread has been asked to stop.
    #[inline(always)]
    pub fn is_past_limit(&self) -> bool {
        self.frame.address() > self.record().limit()
    }

    #[inline(always)]
    pub fn get(&self, slot: impl Into<usize>) -> u64 {
        // SAFETY: see the type.
        unsafe { *self.frame.slot(slot.into()) }
    }

    /// The 32-bit value in a slot.
    #[inline(always)]
    pub fn get_narrow(&self, slot: impl Into<usize>) -> u64 {
        // SAFETY: see the type.
        unsafe { *self.frame.slot(slot.into()).cast::<u32>() }.into()
    }

    #[inline(always)]
    pub fn set(&self, slot: impl Into<usize>, value: u64) {
        // SAFETY: see the type.
        unsafe { *self.frame.slot(slot.into()) = value }
    }

    /// The object in a slot. It is stale once the slow path has done anything that may collect.
    #[inline(always)]
    pub fn object<'a>(&self, slot: impl Into<usize>) -> Option<Obj<'a>> {
        object_of(self.get_narrow(slot))
    }

    /// An input of the current instruction.
    #[inline(always)]
    pub fn input(&self, InputPlace { kind, field, from, is_narrow }: InputPlace) -> u64 {
        let (unsigned, signed, width) = match field {
            Field::A => (self.ip.a().into(), i64::from(self.ip.a() as i16), 16),
            Field::B => (self.ip.b().into(), i64::from(self.ip.b() as i16), 16),
            Field::C => (self.ip.c() as usize, i64::from(self.ip.c() as i32), 32),
        };
        match (from, kind) {
            (_, Input::None) => 0,
            (From::Slot, _) if is_narrow => self.get_narrow(unsigned),
            (From::Slot, _) => self.get(unsigned),
            (From::Accumulator, Input::Real | Input::Double) => self.real.to_bits(),
            (From::Accumulator, _) => self.word,
            (From::Immediate, Input::Double) => (unsigned as u64) << (64 - width),
            (From::Immediate, _) => signed as u64,
        }
    }

    /// Puts an input in its slot, where it may not be yet if it came in an accumulator.
    #[inline(always)]
    pub fn settle(&self, place: InputPlace) {
        let slot = match place.field {
            Field::A => self.ip.a().into(),
            Field::B => self.ip.b().into(),
            Field::C => self.ip.c() as usize,
        };
        // A call has no such inputs: its form is the number of its arguments.
        if matches!(place.from, From::Accumulator) && !matches!(place.kind, Input::None) {
            self.set(slot, self.input(place));
        }
    }

    /// Gives the current instruction its result.
    #[inline(always)]
    pub fn produce(&mut self, value: u64) {
        self.word = value;
        if !self.is_transient {
            self.set(self.ip.a(), value);
        }
    }

    #[inline(always)]
    pub fn produce_double(&mut self, bits: u64) {
        self.real = f64::from_bits(bits);
        if !self.is_transient {
            // SAFETY: see the type.
            unsafe { *self.frame.slot(self.ip.a().into()).cast() = self.real }
        }
    }

    /// How many arguments the current call has.
    #[inline(always)]
    pub fn argument_count(&self, form: u8) -> usize {
        if form == isa::MANY_ARGUMENTS { self.ip.b().into() } else { form.into() }
    }

    #[inline(always)]
    pub fn argument(&self, index: usize) -> u64 {
        self.get(self.ip.argument(index))
    }

    /// The first argument of the current call, which is a reference.
    #[inline(always)]
    pub fn receiver(&self) -> u64 {
        self.get_narrow(self.ip.argument(0))
    }

    /// Makes the current call: a new frame, with a copy of the arguments (JVMS 2.6). The stack's
    /// limit must have been checked.
    #[inline(always)]
    pub fn enter(&mut self, method: MethodRef, count: usize) {
        self.enter_at(Ip::entry_of(method), method, count);
    }

    /// The same, given the method's entry.
    #[inline(always)]
    pub fn enter_at(&mut self, entry: Ip, method: MethodRef, count: usize) {
        let resume = self.ip.after(isa::call_length(count));
        // SAFETY: beyond the limit there is room for this frame and the next.
        unsafe {
            let callee = self.frame.push(self.ip.a().into(), resume.offset(), entry.offset());
            for index in 0..count {
                // Volatile, so that the loop is neither vectorized nor turned into a call.
                callee.slot(index).write_volatile(self.argument(index));
            }
            self.frame = callee;
        }
        // A method that has no code yet finds itself here.
        (self.ip, self.word) = (entry, method.bits().into());
    }

    /// Returns to the caller, which may be a boundary.
    #[inline(always)]
    pub fn leave(&mut self, result: Option<u64>) {
        (self.ip, self.frame) = (Ip::at(self.frame.resume()), self.frame.caller());
        if let Some(value) = result {
            (self.word, self.real) = (value, f64::from_bits(value));
            self.set(self.ip.previous_result(), value);
        }
    }

    /// Steps over an instruction of the call shape that has made no call, and gives it its result.
    #[inline(always)]
    pub fn finish_call(&mut self, result: u64) {
        (self.ip, self.word) = (self.ip.after(isa::call_length(self.ip.b().into())), result);
        self.set(self.ip.previous_result(), result);
    }

    /// Goes on in other code of the same method, which expects the slots as they are.
    #[inline(always)]
    pub fn switch_to(&mut self, entry: u32, unit: usize) {
        // SAFETY: the translator keeps variables in the same slots where two forms meet.
        unsafe { self.frame.set_entry(entry) };
        self.ip = Ip::at(entry).after(unit);
    }
}

/// An instruction's operation and form, with what follows from them worked out at compile time.
#[derive(Clone, Copy)]
pub struct Decoded {
    pub op: Op,
    pub form: u8,
    pub inputs: [InputPlace; 2],
}

impl Decoded {
    pub const fn new(op: Op, form: u8) -> Self {
        Self { op, form, inputs: [InputPlace::new(op, form, 0), InputPlace::new(op, form, 1)] }
    }
}

/// Where an instruction has one of its inputs.
#[derive(Clone, Copy)]
pub struct InputPlace {
    kind: Input,
    field: Field,
    from: From,
    is_narrow: bool,
}

impl InputPlace {
    const fn new(op: Op, form: u8, index: usize) -> Self {
        let spec = op.spec();
        let kind = spec.inputs[index];
        Self { kind, field: spec.format.field(index), from: isa::source(form, index), is_narrow: kind.is_narrow() }
    }
}
