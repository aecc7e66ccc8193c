//! What the interpreter tells a debugger, and how it ends a frame on the debugger's orders.

use classfile::bytecode::Bytecode;
use runtime::debugging::{Debugger, Order, Points};
use runtime::thread::{LiveFrame, Pause, Position};
use runtime::{CodeRef, Handle, Kind, Result, Thread, UNIT};

use crate::instruction::Ip;
use crate::machine::Machine;
use crate::steps::{self, Steps};
use crate::tables::{Tables, bytecode_at};

/// The thread watches one of the points that the current step is.
pub fn at_step(debugger: &dyn Debugger, m: &mut Machine, thread: &mut Thread) -> Result<()> {
    // This is where a suspended thread waits. What it is to watch may have changed by the time it goes on.
    thread.update_points(debugger);
    thread.poll();
    thread.update_points(debugger);

    let points = steps::points_at(m.ip);
    debugger.reached(thread, points)?;
    if obey(debugger, m, thread) {
        return Ok(());
    }
    if thread.is_asked_to_stop() && !points.contains(Points::BYTECODE) {
        // No handler can be entered from here, so it waits for the next step.
        thread.reconsider_points();
    } else if let Some(exception) = thread.take_stop_request() {
        return Err(thread.throw_object(exception));
    }
    let wants_bytecode = (points & thread.watched_points()).contains(Points::REPLACEMENT);
    let skips_replacement = wants_bytecode && debugger.may_run_bytecode(m.code().method);
    m.ip = m.ip.after(if skips_replacement { 2 } else { 1 });
    Ok(())
}

/// The search for an exception's handler is about to begin. Returns true if the debugger has ended the frame instead.
#[cold]
pub fn at_throw(debugger: &dyn Debugger, exception: Handle, m: &mut Machine, thread: &mut Thread) -> bool {
    let position = m.position();
    if position.frame.code().is_none_or(|code| is_rethrow(code, position)) {
        return false;
    }
    *m = Machine::new(thread, position, [0, 0]);
    debugger.thrown(thread, exception);
    obey(debugger, m, thread)
}

/// The frame at `position` has been searched for a handler, and has this one or none.
#[cold]
pub fn after_search(
    debugger: &dyn Debugger,
    exception: Handle,
    handler: Option<usize>,
    position: Position,
    m: &Machine,
    thread: &mut Thread,
) {
    let Some(code) = position.frame.code().filter(|&code| !is_rethrow(code, position)) else { return };
    // A handler that the translator has added only releases monitors.
    let is_caught = handler.is_some_and(|unit| !steps::is_added(&Tables::of(code).sites, unit));
    m.set_position(position);
    debugger.searched(thread, exception, is_caught);
}

/// A virtual thread is back on a stack. If it left that to wait at a monitor, it has the monitor now.
#[cold]
pub fn after_thaw(pause: Pause, is_interrupted: bool, m: &Machine, thread: &mut Thread) {
    let slot = match pause {
        Pause::AtMonitor => m.ip.b(),
        Pause::InNative if m.code().method.has_name("wait0") => 0,
        Pause::InNative => return,
    };
    if let Some(object) = m.object(slot).map(|object| thread.root(object)) {
        monitor::report_thawed(thread, object, pause == Pause::InNative, is_interrupted);
    }
}

fn steps_of(code: CodeRef) -> Option<&'static Steps> {
    Tables::of(code).steps.as_deref()
}

fn is_rethrow(code: CodeRef, position: Position) -> bool {
    steps_of(code).is_some_and(|steps| steps.is_rethrow((position.pc - code.entry()) as usize / UNIT))
}

/// Ends the top frame if the debugger has ordered that, and says whether it has.
pub fn obey(debugger: &dyn Debugger, m: &mut Machine, thread: &mut Thread) -> bool {
    let Some(order) = debugger.take_order(thread) else { return false };
    let repetition = match order {
        Order::Repeat => {
            let mut frames = thread.frames();
            let found = frames.next().zip(frames.next()).and_then(|(callee, caller)| Repetition::of(callee, caller));
            let Some(repetition) = found else { return false };
            Some(repetition)
        }
        Order::Return(_) => None,
    };
    let locked = thread.frames().next().map(|frame| frame.locked(thread)).unwrap_or_default();
    for object in locked.into_iter().rev() {
        // C may have exited a monitor for the frame.
        if let Err(thrown) = monitor::exit(thread, object) {
            thread.catch(thrown);
        }
    }
    if let Order::Return(value) = order {
        m.leave((value.kind() != Kind::Void).then(|| value.slot()));
    } else if let Some(repetition) = repetition {
        repetition.go_back(m);
    }
    true
}

/// How to put a caller back before its call. The arguments are what the parameters are by now, as JVMTI has it.
pub struct Repetition {
    /// For each argument, its slot in the callee and its slot in the caller.
    moves: Vec<(usize, usize)>,
    /// The step before the call.
    step: Ip,
}

impl Repetition {
    /// `None` unless the caller's own bytecode has made the call, and the callee still has all its arguments.
    pub fn of(callee: LiveFrame<'_>, caller: LiveFrame<'_>) -> Option<Self> {
        use Bytecode::{InvokeInterface, InvokeSpecial, InvokeStatic, InvokeVirtual};
        let at = caller.activations().next().filter(|at| at.method.code().is_some() && !callee.is_called_by_vm())?;
        let call @ (InvokeVirtual(_) | InvokeSpecial(_) | InvokeStatic(_) | InvokeInterface(_)) = bytecode_at(at)
        else {
            return None;
        };
        let words = call.stack_effect(|index| at.method.file().member_descriptor(index)).pops;

        let kinds: Vec<Kind> = callee.code().method.argument_kinds().map(Kind::on_stack).collect();
        let locals = callee.code().tables.layout(callee.unit())?.locals;
        let stack = caller.code().tables.layout(caller.unit())?.stack;
        let operands = &stack[stack.len().checked_sub(kinds.len())?..];
        let mut moves = Vec::new();
        let mut variable = 0;
        for (kind, operand) in kinds.into_iter().zip(operands) {
            let parameter = locals.get(variable).copied().flatten().filter(|slot| slot.kind == kind)?;
            moves.push((parameter.index, Some(operand).filter(|operand| operand.kind == kind)?.index));
            variable += usize::from(kind.slots());
        }
        // The calls of `java.lang.invoke` add an argument on the way, or drop one.
        if variable != words {
            return None;
        }
        let step = steps_of(caller.code())?.before(caller.unit());
        Some(Self { moves, step: Ip::at(caller.code().entry()).after(step) })
    }

    fn go_back(self, m: &mut Machine) {
        let callee = *m;
        (m.frame, m.ip) = (callee.frame.caller(), self.step);
        for (parameter, operand) in self.moves {
            m.set(operand, callee.get(parameter));
        }
    }
}
