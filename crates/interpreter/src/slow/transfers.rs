//! Changes of the stack that are neither a call nor a return: a continuation starts, leaves or comes back.
#![allow(unsafe_code)] // Frames are pushed and dropped.

use runtime::thread::{LINK_SLOTS, Pause, Transfer};
use runtime::{KnownMethod, MethodRef, Result, Thread};

use crate::instruction::Ip;
use crate::machine::Machine;

/// The bottom frame of every continuation. It takes the first two arguments of the entry.
static ENTER: KnownMethod =
    KnownMethod::new("jdk/internal/vm/Continuation", "enter", "(Ljdk/internal/vm/Continuation;Z)V");

/// Leaves the machine at the instruction to go on with.
#[inline(never)]
pub fn make(transfer: Transfer, m: &mut Machine, thread: &mut Thread) -> Result<()> {
    match transfer {
        Transfer::Start => start(m, thread)?,
        Transfer::Resume { is_interrupted } => resume(is_interrupted, m, thread)?,
        Transfer::Unmount => {
            // SAFETY: what follows an entry's instruction is its return.
            let entry = unsafe { thread.leave_continuation() };
            (m.frame, m.ip) = (entry.frame, Ip::at(entry.pc).after(1));
        }
        Transfer::Forward(successor) => begin(successor.method(), m),
    }
    Ok(())
}

/// Calls `enter` so that it returns to the instruction after the entry's.
fn start(m: &mut Machine, thread: &mut Thread) -> Result<()> {
    let method = ENTER.get(thread)?;
    thread.begin_continuation();
    let arguments = [m.get(0usize), m.get(1usize)];
    // SAFETY: beyond the limit there is room for the entry and for the next frame, which gets its code at once.
    m.frame = unsafe { m.frame.push(m.code().frame_size as usize + LINK_SLOTS, m.ip.after(1).offset(), 0) };
    for (slot, argument) in arguments.into_iter().enumerate() {
        m.set(slot, argument);
    }
    begin(method, m);
    Ok(())
}

/// Runs a method in the top frame, which has its arguments.
fn begin(method: MethodRef, m: &mut Machine) {
    m.switch_to(Ip::entry_of(method).offset(), 0);
    // A method that has no code yet finds itself here.
    m.word = method.bits().into();
}

fn resume(is_interrupted: bool, m: &mut Machine, thread: &mut Thread) -> Result<()> {
    // SAFETY: the machine goes on from the new position, as the pause says.
    let pause = unsafe { thread.thaw() }?;
    m.restore();
    if runtime::debugging::debugger().is_some() {
        super::debug::after_thaw(pause, is_interrupted, m, thread);
    }
    match pause {
        Pause::InNative if is_interrupted => return Err(thread.throw_bare("java/lang/InterruptedException")),
        Pause::InNative => m.leave(Some(0)),
        Pause::AtMonitor => m.ip = m.ip.after(1),
    }
    Ok(())
}
