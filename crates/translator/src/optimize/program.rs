//! What the optimizer is told, and what it tells.

use std::ops::RangeInclusive;

use super::intrinsics::Intrinsic;
use crate::emit::{LoopCounter, Translation};
use crate::graph::{Graph, Instruction};
use crate::isa::Op;
use crate::payload::{ClassId, MethodId, Payload};
use crate::source::Source;

/// The running program. No answer loads, resolves or initializes anything.
pub trait Program {
    /// The bytecode of a method that has run and may be inlined.
    fn inlinable(&self, method: MethodId) -> Option<Inlinable<'_>>;
    /// The bytecode of a method of a linked class, if that is what a call of it runs.
    fn bytecode(&self, method: MethodId) -> Option<Source<'_>>;
    /// If an agent may replace this body, which `inlinable` gave: the address of an `int` that is zero until then.
    fn replacement_flag(&self, _body: MethodId) -> Option<u64> {
        None
    }
    /// What a call will run, on a receiver of this class if it has one, as far as that can be told already.
    fn foresee_call(&self, call: Place, receiver: Option<ClassId>) -> Option<MethodId>;
    /// What the method's `Link` instructions at these bytecode indices have become so far.
    fn links(&self, method: MethodId, wanted: RangeInclusive<u16>) -> Vec<Link>;
    /// The classes of a call's receivers, or none if they are too many.
    fn receivers(&self, call: Place) -> Vec<ClassId>;
    /// The counter of the loop at this index in the method being optimized, if it has never run.
    fn unused_loop(&self, bci: u16) -> Option<LoopCounter>;
    /// What a call of `resolved` has been seen to run on an instance of `class`.
    fn select(&self, class: ClassId, resolved: MethodId) -> Option<MethodId>;
    /// The class at this index of the method's constant pool, if it has been resolved.
    fn catch_class(&self, method: MethodId, index: u16) -> Option<CatchClass>;
    fn is_subtype(&self, class: ClassId, of: ClassId) -> bool;
    /// Whether the class can have no subtypes.
    fn is_final(&self, class: ClassId) -> bool;
    fn has_finalizer(&self, class: ClassId) -> bool;
    fn intrinsic(&self, method: MethodId) -> Option<Intrinsic>;
}

#[derive(Clone, Copy)]
pub struct Inlinable<'a> {
    pub source: Source<'a>,
    /// It is called often.
    pub warm: bool,
}

#[derive(Clone, Copy)]
pub struct CatchClass {
    pub class: ClassId,
    /// The kind of `instanceof` that suits it.
    pub test: Op,
}

pub struct Optimized {
    pub translation: Translation,
    pub decisions: Vec<Decision>,
}

/// What a call that depends on its receiver is known to run on an instance of `class`.
pub(super) fn target(program: &impl Program, call: &Instruction, class: ClassId) -> Option<MethodId> {
    match call.payload {
        Payload::Checked { interface, .. } if !program.is_subtype(class, interface) => None,
        Payload::Checked { method, selects: false, .. } => Some(method),
        payload => program.select(class, payload.method()?),
    }
}

/// The instruction `link` at `bci` became `op`.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub bci: u16,
    pub link: Op,
    pub op: Op,
    pub payload: Payload,
    /// The first two classes of a call's receivers, and whether there were others.
    pub receivers: [Option<ClassId>; 2],
    pub more_receivers: bool,
    pub known: Option<Known>,
    /// A class that is being initialized, for which any other thread must wait here.
    pub waits_for: Option<ClassId>,
}

/// What is known of a constant that an instruction loads.
#[derive(Clone, Copy, Debug)]
pub enum Known {
    /// A primitive, null, or a pinned reference.
    Value(u64),
    /// An object that may move, of exactly this class.
    Instance(ClassId),
}

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// The code is to start at the header of this loop, with the first form's variables as its parameters.
    pub at_loop: Option<u16>,
    /// Variables that no loop assigns keep their objects alive, as in the first form.
    pub keep_variables: bool,
    pub inline: bool,
    pub escape_analysis: bool,
    pub eliminate_locks: bool,
    pub eliminate_nested_locks: bool,
    /// Each allocation that is left is to take the slow path, which reports it.
    pub report_allocations: bool,
}

/// What escape analysis decided about one `new`.
#[derive(Clone, Copy, Debug)]
pub struct Decision {
    pub class: ClassId,
    pub site: Place,
    /// Why the allocation stays; `None` if it is gone.
    pub escapes: Option<Escape>,
    pub locks_removed: u32,
}

/// A use of an object that keeps it on the heap.
#[derive(Clone, Copy, Debug)]
pub struct Escape {
    pub why: &'static str,
    pub at: Place,
}

/// A bytecode of any method.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub method: MethodId,
    pub bci: u16,
}

impl Place {
    pub(super) fn of(graph: &Graph, instruction: &Instruction) -> Self {
        Self { method: graph.scopes[usize::from(instruction.site.scope)].method, bci: instruction.site.bci }
    }
}
