//! The steps of a stepped method: which points each is, and where the frame has its variables and operands there.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::SeqCst;

use classfile::bytecode::{self, Bytecode};
use runtime::debugging::Points;
use runtime::{CodeRef, FrameLayout, MethodRef, Slot, access};
use translator::isa::Op;
use translator::{Placed, Source, StepState, Typed, UnitSite};

use crate::forms;
use crate::instruction::Ip;
use crate::tables::Tables;

pub struct Steps {
    /// The unit of each `Step` instruction. They lie in the order of their numbers.
    units: Vec<u32>,
    /// The units at which the method throws an exception again, having released its monitors.
    rethrows: Vec<u32>,
    /// By the steps' numbers. They are worked out when a frame is first looked at.
    states: OnceLock<Vec<StepState>>,
}

impl Steps {
    pub fn of(instructions: &[Placed], sites: &[UnitSite]) -> Steps {
        let units_of = |op| instructions.iter().filter(move |placed| placed.opcode.0 == op).map(|placed| placed.unit);
        let rethrows = units_of(Op::Throw).filter(|&unit| is_added(sites, unit as usize));
        Steps { units: units_of(Op::Step).collect(), rethrows: rethrows.collect(), states: OnceLock::new() }
    }

    /// The number of the last step at or before a unit. What comes before the first step has the frame of that one.
    fn number_at(&self, unit: usize) -> usize {
        self.units.partition_point(|&step| step as usize <= unit).saturating_sub(1)
    }

    /// The unit of the step before the bytecode that a unit comes from.
    pub fn before(&self, unit: usize) -> usize {
        self.units[self.number_at(unit)] as usize
    }

    pub fn is_rethrow(&self, unit: usize) -> bool {
        self.rethrows.contains(&(unit as u32))
    }

    /// `None` in code that belongs to no bytecode, such as a handler's prologue.
    pub fn layout(&self, source: Source<'_>, sites: &[UnitSite], unit: usize) -> Option<FrameLayout> {
        let number = self.number_at(unit);
        let step = *self.units.get(number)? as usize;
        if sites[step].site.bci != sites[unit].site.bci {
            return None;
        }
        let states = self.states.get_or_init(|| translator::step_states(source).expect("it was translated"));
        let state = states.get(number)?;
        let slot = |value: &Typed| Slot { index: value.reg as usize, kind: value.kind };
        Some(FrameLayout {
            locals: state.locals.iter().map(|local| local.as_ref().map(slot)).collect(),
            stack: state.stack.iter().map(slot).collect(),
            // A synchronized method enters its monitor before its first step.
            locks: state.locks.iter().filter(|_| unit >= step).map(|&reg| reg as usize).collect(),
            lock_list: state.lock_list.map(|reg| reg as usize),
            has_begun: unit > step,
        })
    }
}

/// Whether a handler or a `Throw` is one that the translator has added. No bytecode at index 0 can be either, since
/// the operand stack is empty there.
pub fn is_added(sites: &[UnitSite], unit: usize) -> bool {
    sites[unit].site.bci == 0
}

/// Each step of some code, with the index of its bytecode.
fn steps_of(code: CodeRef) -> impl Iterator<Item = (Ip, u16)> {
    let tables = Tables::of(code);
    let units = tables.steps.iter().flat_map(|steps| &steps.units);
    units.map(move |&unit| (Ip::at(code.entry()).after(unit as usize), tables.sites[unit as usize].site.bci))
}

pub fn points_at(step: Ip) -> Points {
    Points::from_bits_retain(step.counter().load(SeqCst))
}

/// Writes into each step of new code which points it is.
pub fn classify(code: CodeRef, is_recorded: bool) {
    let source = Tables::of(code).source;
    let recorded = if is_recorded { Points::RECORDED } else { Points::empty() };
    if !source.debugged || code.method.is(access::ABSTRACT) {
        return steps_of(code).for_each(|(step, _)| step.set_c(recorded.bits()));
    }
    let mut steps = steps_of(code);
    let mut set_next = |points: Points| steps.next().map(|(step, _)| step.set_c((points | Points::EVERY).bits()));
    let Some(attribute) = source.file.code(source.member) else {
        set_next(Points::ENTRY | recorded);
        set_next(Points::RETURN);
        return;
    };
    if source.replaced {
        set_next(Points::REPLACEMENT);
    }
    set_next(Points::ENTRY);

    let mut handlers: Vec<u16> = attribute.handlers().map(|handler| handler.handler_pc).collect();
    handlers.sort_unstable();
    for (step, bci) in steps {
        let (bytecode, _) = bytecode::decode(attribute.bytes, bci.into()).expect("it was translated");
        let mut points = Points::EVERY | Points::BYTECODE | recorded;
        points |= match bytecode {
            Bytecode::Return(_) => Points::RETURN,
            Bytecode::GetField(_) | Bytecode::GetStatic(_) => Points::FIELD_READ,
            Bytecode::PutField(_) | Bytecode::PutStatic(_) => Points::FIELD_WRITE,
            _ => Points::empty(),
        };
        points.set(Points::HANDLER, handlers.binary_search(&bci).is_ok());
        step.set_c(points.bits());
    }
}

/// The code that calls of a method run, in a VM that follows bytecodes. `None` if it cannot be translated.
pub fn debugged_code(method: MethodRef) -> Option<CodeRef> {
    forms::first_form(method).ok()
}

/// Sets or clears a breakpoint. A bytecode has a step for each copy of its subroutine, and none if nothing leads to it.
pub fn set_breakpoint(code: CodeRef, at: u16, is_set: bool) {
    let meant = steps_of(code).filter(|&(step, bci)| bci == at && points_at(step).contains(Points::BYTECODE));
    for (step, _) in meant {
        if is_set {
            step.counter().fetch_or(Points::BREAKPOINT.bits(), SeqCst);
        } else {
            step.counter().fetch_and(!Points::BREAKPOINT.bits(), SeqCst);
        }
    }
}

/// From now on, each return from this code is an [`Points::AWAITED_RETURN`].
pub fn await_returns(code: CodeRef) {
    for (step, _) in steps_of(code).filter(|&(step, _)| points_at(step).contains(Points::RETURN)) {
        step.counter().fetch_or(Points::AWAITED_RETURN.bits(), SeqCst);
    }
}
