//! Verification by type checking (JVMS 4.10.1): one pass from the first instruction to the last. Wherever paths meet
//! the stack map states a frame, and each path need only fit it.

use crate::failure::{Flaw, Result, require};
use crate::method::{Method, mark};
use crate::stack_map::{MapFrame, StackMap};
use crate::types::Type;
use classfile::bytecode::{self, Bytecode};

/// How control comes to a frame of the stack map.
#[derive(Clone, Copy)]
enum Edge {
    FallThrough,
    Branch,
    /// With this exception as the whole operand stack.
    Exception(Type),
}

impl Edge {
    #[cold]
    fn flaw(self, target: u16, reason: String) -> Box<Flaw> {
        let message = match self {
            Edge::FallThrough => "Instruction type does not match stack map".into(),
            Edge::Branch => format!("Inconsistent stackmap frames at branch target {target}"),
            Edge::Exception(_) => format!("Stack map does not match the one at exception handler {target}"),
        };
        Flaw::because(message, reason)
    }
}

impl Method<'_, '_> {
    /// With `until`, it stops before that instruction and leaves the frame as it is there.
    pub fn check_types(&mut self, until: Option<u16>) -> Result {
        self.find_instructions()?;
        self.read_handlers()?;
        self.check_local_variable_table()?;
        let map = self.read_stack_map()?;
        let mut frames = map.frames.iter().peekable();
        let mut is_reached = true;
        // Handlers care only about the local variables, so they are checked again only when those have changed.
        let mut locals_changed = true;
        let mut next = 0;
        while next < self.code.bytes.len() {
            self.bci = next as u16;
            locals_changed |= self.is_marked(next, mark::TRY);
            let bytecode;
            (bytecode, next) = bytecode::decode(self.code.bytes, next)?;
            if let Some(claimed) = frames.next_if(|frame| frame.bci == self.bci) {
                if is_reached {
                    self.check_frame(&map, claimed, Edge::FallThrough)?;
                }
                self.adopt(&map, claimed)?;
                locals_changed = true;
            } else {
                require(is_reached, "Expecting a stack map frame")?;
            }
            if until == Some(self.bci) {
                return Ok(());
            }
            self.check_operands(bytecode)?;
            if locals_changed {
                self.check_handlers(&map)?;
            }
            let was_uninitialized = self.frame.this_uninitialized;
            self.step(bytecode)?;
            locals_changed = matches!(bytecode, Bytecode::Store(..));
            if !self.handlers.is_empty() && self.constructs(bytecode) {
                // A constructor that throws leaves its object neither initialized nor fit to be initialized again.
                let is_uninitialized = std::mem::replace(&mut self.frame.this_uninitialized, was_uninitialized);
                self.check_handlers(&map)?;
                self.frame.this_uninitialized = is_uninitialized;
            }
            let mut outcome = Ok(());
            bytecode.for_each_target(|target| {
                if outcome.is_ok() {
                    outcome = self.check_branch(&map, target);
                }
            });
            outcome?;
            is_reached = bytecode.falls_through();
        }
        require(!is_reached, "Control flow falls through code end")
    }

    fn check_local_variable_table(&self) -> Result {
        for variable in self.context.class.local_variables(&self.code) {
            let (start, length) = (usize::from(variable.start_pc), usize::from(variable.length));
            if !self.is_marked(start, mark::INSTRUCTION) {
                return Err(Flaw::malformed(format!("Illegal local variable table start_pc {start}")));
            }
            if !self.is_boundary(start + length) {
                return Err(Flaw::malformed(format!("Illegal local variable table length {length}")));
            }
        }
        Ok(())
    }

    fn adopt(&mut self, map: &StackMap, claimed: &MapFrame) -> Result {
        map.types[claimed.locals.clone()].clone_into(&mut self.frame.locals);
        map.types[claimed.stack.clone()].clone_into(&mut self.frame.stack);
        self.frame.this_uninitialized = claimed.this_uninitialized;
        self.context.budget.spend(self.frame.size() / COPIES_PER_STEP)
    }

    fn check_branch(&mut self, map: &StackMap, target: u16) -> Result {
        let missing = || Flaw::new(format!("Expecting a stackmap frame at branch target {target}"));
        self.check_frame(map, map.at(target).ok_or_else(missing)?, Edge::Branch)
    }

    fn check_handlers(&mut self, map: &StackMap) -> Result {
        self.for_each_handler(|method, handler| {
            let missing = || Flaw::new(format!("Expecting a stackmap frame at branch target {}", handler.target));
            method.check_frame(map, map.at(handler.target).ok_or_else(missing)?, Edge::Exception(handler.exception))
        })
    }

    /// `frameIsAssignable` (JVMS 4.10.1.4), from the current frame to a claimed one.
    fn check_frame(&mut self, map: &StackMap, claimed: &MapFrame, edge: Edge) -> Result {
        let (locals, stack) = (&map.types[claimed.locals.clone()], &map.types[claimed.stack.clone()]);
        let current_stack = match &edge {
            Edge::Exception(exception) => std::slice::from_ref(exception),
            _ => &self.frame.stack,
        };
        if current_stack.len() != stack.len() {
            return Err(edge.flaw(claimed.bci, "Current frame's stack size doesn't match stackmap.".into()));
        }
        for (part, current, claimed_types) in
            [("locals", &self.frame.locals[..], locals), ("stack", current_stack, stack)]
        {
            if current.get(..claimed_types.len()).is_some_and(|current| are_identical(current, claimed_types)) {
                self.context.budget.spend(claimed_types.len() / COPIES_PER_STEP)?;
                continue;
            }
            self.context.budget.spend(claimed_types.len())?;
            for (index, &expected) in claimed_types.iter().enumerate() {
                let found = current.get(index).copied().unwrap_or(Type::TOP);
                if !self.context.is_assignable(found, expected)? {
                    let [found, expected] = [found, expected].map(|any| self.context.names.describe(any));
                    let reason = format!(
                        "Type {found} (current frame, {part}[{index}]) is not assignable to {expected} \
                         (stack map, {part}[{index}])"
                    );
                    return Err(edge.flaw(claimed.bci, reason));
                }
            }
        }
        if self.frame.this_uninitialized && !claimed.this_uninitialized {
            return Err(edge.flaw(claimed.bci, "Current frame's flags are not assignable to stack map frame's.".into()));
        }
        Ok(())
    }
}

/// Copying types, or finding them identical, goes this many times faster than relating them one by one.
const COPIES_PER_STEP: usize = 8;

/// No early exit, so that the compiler compares many types at a time.
fn are_identical(first: &[Type], second: &[Type]) -> bool {
    first.iter().zip(second).fold(true, |same, (a, b)| same & (a == b))
}
