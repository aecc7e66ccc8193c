//! The slow path: what to do when a handler has stopped.
//!
//! A handler that stops has put its inputs in their slots, so they are read from there.

mod calls;
mod current;
pub mod debug;
pub mod hot;
mod laps;
mod link;
mod linkage;
mod monitors;
mod step;
mod stop;
mod transfers;
mod unwind;

use runtime::{Handle, KnownError, Object, Result, Thread, errors};
use translator::isa::Op;

pub use calls::native;
pub use linkage::instance_test;
pub use unwind::unwind;

use crate::exit::Exit;
use crate::forms;
use crate::instruction::Handler;
use crate::machine::Machine;
use crate::tables::method_of;

static ARITHMETIC: KnownError = KnownError::new(errors::ARITHMETIC);
static ARRAY_INDEX: KnownError = KnownError::new(errors::ARRAY_INDEX);
static CLASS_CAST: KnownError = KnownError::new(errors::CLASS_CAST);
static NULL_POINTER: KnownError = KnownError::new(errors::NULL_POINTER);

/// Deals with an exit, and gives the handler to go on with at `m.ip`.
#[inline(never)]
pub fn handle(exit: Exit, m: &mut Machine, thread: &mut Thread) -> Result<Handler> {
    match exit {
        Exit::Finished | Exit::Continue => {}
        Exit::Translate => translate(m, thread)?,
        Exit::Poll => stop::at_loop(m, thread)?,
        Exit::StackLimit => stop::at_call(m, thread)?,
        Exit::LapOfCalls => laps::of_calls(m, thread),
        Exit::LapOfLoop => laps::of_loop(m, thread),
        Exit::Resume => hot::resume(m),
        Exit::Step => step::report(m, thread)?,

        Exit::LinkValue => return link::link(Op::LinkValue, m, thread),
        Exit::LinkAppendix => return link::link(Op::LinkAppendix, m, thread),
        Exit::LinkMirror => return link::link(Op::LinkMirror, m, thread),
        Exit::LinkUnary => return link::link(Op::LinkUnary, m, thread),
        Exit::LinkTypeTest => return link::link(Op::LinkTypeTest, m, thread),
        Exit::LinkPutField => return link::link(Op::LinkPutField, m, thread),
        Exit::LinkPutStatic => return link::link(Op::LinkPutStatic, m, thread),
        Exit::LinkCall => return link::link(Op::LinkCall, m, thread),
        Exit::LinkMultiArray => return link::link(Op::LinkMultiArray, m, thread),
        Exit::Initialize => {
            m.class().initialize(thread)?;
            m.ip = m.ip.after(1);
        }
        Exit::CacheMiss => calls::miss(m, thread)?,
        Exit::Select => calls::select(m, thread)?,
        Exit::Native => unreachable!("`run` calls `native` itself"),
        Exit::NativeValue => calls::native(false, m, thread)?,

        Exit::New => thread.new_instance(m.class()).map(|object| complete_new(m, thread, object))?,
        Exit::NewArray => {
            thread.new_array(m.class(), m.get(m.ip.b()) as i32).map(|array| complete_new(m, thread, array))?
        }
        Exit::NewMultiArray => {
            let lengths: Vec<i32> = (0..m.ip.b().into()).map(|index| m.argument(index) as i32).collect();
            thread.new_multi_array(m.class(), &lengths).map(|array| m.finish_call(array.raw().bits().into()))?;
        }
        Exit::RegisterFinalizer => {
            m.operand(thread).and_then(|object| thread.register_finalizer(object))?;
            m.ip = m.ip.after(1);
        }
        Exit::GetClass => m.operand(thread)?.class().mirror(thread).map(|mirror| m.complete(mirror.raw().bits()))?,
        Exit::Lock => monitors::enter(m, thread)?,
        Exit::Unlock => monitors::exit(m, thread)?,
        Exit::LockListed => monitors::enter_listed(m, thread)?,
        Exit::UnlockListed => monitors::exit_listed(m, thread)?,
        Exit::CheckUnlocked => monitors::check_unlocked(m, thread)?,

        Exit::CheckCast => {
            let class = m.operand(thread)?.class();
            let message = loader::cast_message(thread, class, m.class());
            return Err(thread.throw_known(&CLASS_CAST, Some(&message)));
        }
        Exit::CheckStore => {
            let class = m.operand(thread)?.class();
            return Err(thread.throw(errors::ARRAY_STORE, class.binary_name()));
        }

        Exit::Throw => return Err(m.operand(thread).map(|exception| thread.throw_object(exception))?),
        Exit::LostPage => return Err(thread.throw_lost_page()),
        Exit::NullPointer => return Err(thread.throw_known(&NULL_POINTER, None)),
        Exit::DivisionByZero => return Err(thread.throw_known(&ARITHMETIC, Some("/ by zero"))),
        Exit::OutOfBounds => {
            let message = format!("Index {} out of bounds for length {}", m.word as i32, m.word >> 32);
            return Err(thread.throw_known(&ARRAY_INDEX, Some(&message)));
        }
    }
    Ok(m.ip.handler())
}

fn complete_new(m: &mut Machine, thread: &mut Thread, object: Handle) {
    thread.checkpoint();
    m.complete(object.raw().bits());
}

/// The first call of a method. Its frame has the arguments, but no code until this is done.
fn translate(m: &mut Machine, thread: &mut Thread) -> Result<()> {
    let method = forms::body_of(method_of(m.word as u32));
    match forms::first_form(method) {
        Ok(code) => m.switch_to(code.entry(), 0),
        Err(reason) => {
            m.set_position(m.frame.caller_position());
            return Err(thread.throw(errors::VERIFY, format!("{reason} in method {}", method.external_name())));
        }
    }
    Ok(())
}
