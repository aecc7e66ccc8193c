//! Verification by type inference (JVMS 4.10.2), for class files without stack maps.
//!
//! A frame is kept wherever paths meet. Each path that arrives is merged into it, and if that changes it, the code
//! after it is run again. Merging only makes types vaguer, so this comes to an end.
//!
//! A subroutine (JVMS 4.10.2.5) is run once for all its callers. So that their differences do not spoil each other's
//! variables, it records which ones it uses; after `ret`, the others are as they were at the `jsr`.

use crate::activations::Activations;
use crate::failure::{Flaw, Result, require};
use crate::frame::Frame;
use crate::method::{Method, mark};
use crate::types::Type;
use classfile::bytecode::{self, Bytecode};
use hashbrown::HashMap;
use std::collections::BTreeSet;

/// What is known at a place where paths meet.
struct JoinState {
    frame: Frame,
    active: Activations,
}

#[derive(Default)]
struct Subroutine {
    /// Each `jsr` to it, and the instruction after that.
    callers: Vec<(u16, usize)>,
    /// Its only `ret`, once that has been reached.
    exit: Option<u16>,
}

#[derive(Default)]
struct Flow {
    states: HashMap<u16, JoinState>,
    /// The places whose state has changed since the code after them was run.
    changed: BTreeSet<u16>,
    subroutines: HashMap<u16, Subroutine>,
    /// The subroutines that are running at the current instruction.
    active: Activations,
}

/// What running one instruction, or taking one edge, costs in steps of the budget.
const INSTRUCTION_STEPS: usize = 16;

impl Method<'_, '_> {
    pub fn infer_types(&mut self) -> Result {
        let mut flow = Flow::default();
        self.find_instructions()?;
        self.survey(&mut flow)?;
        self.bci = 0;
        self.read_handlers()?;
        require(self.handlers.is_empty() || self.code.max_stack > 0, "Stack size too large")?;
        for handler in &self.handlers {
            self.marks[usize::from(handler.target)] |= mark::JOIN;
        }
        self.flow_to(&mut flow, 0)?;
        // Sweeps from first to last, as HotSpot does. With subroutines the order can change the verdict.
        while let Some(&start) = flow.changed.range(self.bci + 1..).next().or(flow.changed.first()) {
            flow.changed.remove(&start);
            let state = &flow.states[&start];
            self.frame.clone_from(&state.frame);
            flow.active.clone_from(&state.active);
            self.run_block(&mut flow, start)?;
        }
        Ok(())
    }

    /// Checks the operands of every instruction, reachable or not, and finds where frames must be kept.
    fn survey(&mut self, flow: &mut Flow) -> Result {
        let mut next = 0;
        while next < self.code.bytes.len() {
            self.bci = next as u16;
            let bytecode;
            (bytecode, next) = bytecode::decode(self.code.bytes, next)?;
            self.check_operands(bytecode)?;
            let mut joins = Vec::new();
            bytecode.for_each_target(|target| joins.push(target));
            if let Bytecode::Jsr(entry) = bytecode {
                flow.subroutines.entry(entry).or_default().callers.push((self.bci, next));
            }
            if let Bytecode::Jsr(_) | Bytecode::Ret(_) = bytecode {
                joins.push(self.bci);
            }
            for join in joins {
                self.check_target(join)?;
                self.marks[usize::from(join)] |= mark::JOIN;
            }
        }
        Ok(())
    }

    /// Runs from `start` until control leaves or comes to a place where paths meet.
    fn run_block(&mut self, flow: &mut Flow, start: u16) -> Result {
        let mut locals_changed = true;
        let mut next = usize::from(start);
        loop {
            self.bci = next as u16;
            self.context.budget.spend(INSTRUCTION_STEPS)?;
            if locals_changed || self.is_marked(next, mark::TRY) {
                self.flow_to_handlers(flow)?;
            }
            let bytecode;
            (bytecode, next) = bytecode::decode(self.code.bytes, next)?;
            locals_changed = self.run_instruction(flow, bytecode)?;
            match bytecode {
                Bytecode::Jsr(entry) => return self.call_subroutine(flow, entry),
                Bytecode::Ret(local) => return self.leave_subroutine(flow, local),
                _ => {}
            }
            let mut outcome = Ok(());
            bytecode.for_each_target(|target| {
                if outcome.is_ok() {
                    outcome = self.flow_to(flow, target.into());
                }
            });
            outcome?;
            if !bytecode.falls_through() {
                return Ok(());
            }
            if next == self.code.bytes.len() || self.is_marked(next, mark::JOIN) {
                return self.flow_to(flow, next);
            }
        }
    }

    /// Says whether the instruction may have changed what an exception handler would see.
    fn run_instruction(&mut self, flow: &mut Flow, bytecode: Bytecode<'_>) -> Result<bool> {
        let is_construction = self.constructs(bytecode);
        let locals_before = (is_construction && !flow.active.is_empty()).then(|| self.frame.locals.clone());
        let was_uninitialized = self.frame.this_uninitialized;
        self.step(bytecode)?;
        match bytecode {
            Bytecode::Load(kind, local) | Bytecode::Store(kind, local) => {
                (local..local + kind.slots()).for_each(|local| flow.active.note_use(local.into()));
            }
            Bytecode::Increment(local, _) | Bytecode::Ret(local) => flow.active.note_use(local.into()),
            _ => {
                let pairs = locals_before.iter().flatten().zip(&self.frame.locals).enumerate();
                pairs.filter(|(_, (before, after))| before != after).for_each(|(local, _)| flow.active.note_use(local));
            }
        }
        if is_construction {
            // A constructor that throws leaves its object neither initialized nor fit to be initialized again.
            let is_uninitialized = std::mem::replace(&mut self.frame.this_uninitialized, was_uninitialized);
            self.flow_to_handlers(flow)?;
            self.frame.this_uninitialized = is_uninitialized;
        }
        Ok(matches!(bytecode, Bytecode::Store(..)) || !flow.active.is_empty())
    }

    fn flow_to_handlers(&mut self, flow: &mut Flow) -> Result {
        self.for_each_handler(|method, handler| {
            let stack = std::mem::replace(&mut method.frame.stack, vec![handler.exception]);
            method.flow_to(flow, handler.target.into())?;
            method.frame.stack = stack;
            Ok(())
        })
    }

    /// An uninitialized object may neither enter a subroutine nor leave one.
    fn forget_new_objects(&mut self) {
        self.frame.types_mut().filter(|any| any.new_bci().is_some()).for_each(|object| *object = Type::TOP);
    }

    fn call_subroutine(&mut self, flow: &mut Flow, entry: u16) -> Result {
        require(flow.active.depth_of(entry).is_none(), "Recursive call to jsr entry")?;
        self.forget_new_objects();
        flow.active.enter(entry);
        // What this caller gets back depends on its own frame too, even if the subroutine's does not change.
        flow.changed.extend(flow.subroutines[&entry].exit);
        self.flow_to(flow, entry.into())
    }

    fn leave_subroutine(&mut self, flow: &mut Flow, local: u16) -> Result {
        let entry = self.frame.local(local.into()).subroutine();
        let entry = entry.ok_or_else(|| self.bad_local(local.into(), "returnAddress"))?;
        let depth = flow.active.depth_of(entry).ok_or_else(|| Flaw::new("Illegal return from subroutine"))?;
        let before_return = flow.active.clone();
        flow.active.leave(depth);
        let subroutine = flow.subroutines.entry(entry).or_default();
        require(*subroutine.exit.get_or_insert(self.bci) == self.bci, "Multiple returns to single jsr")?;
        self.context.budget.spend(INSTRUCTION_STEPS * subroutine.callers.len())?;
        self.forget_new_objects();
        let at_exit = self.frame.clone();
        for (jsr, after_jsr) in subroutine.callers.clone() {
            let Some(JoinState { frame: at_call, .. }) = flow.states.get(&jsr) else { continue };
            let source = |local| if before_return.has_used(depth, local) { &at_exit } else { at_call };
            let count = at_exit.locals.len().max(at_call.locals.len()).min(self.code.max_locals.into());
            self.frame.locals = (0..count).map(|local| source(local).local(local)).collect();
            self.flow_to(flow, after_jsr)?;
        }
        Ok(())
    }

    /// Merges the current frame into the one kept at `target`.
    fn flow_to(&mut self, flow: &mut Flow, target: usize) -> Result {
        require(target < self.code.bytes.len(), "Falling off the end of the code")?;
        let target = target as u16;
        let size = INSTRUCTION_STEPS + self.frame.size() + flow.active.size();
        let Some(state) = flow.states.get_mut(&target) else {
            self.context.budget.save(size)?;
            flow.states.insert(target, JoinState { frame: self.frame.clone(), active: flow.active.clone() });
            flow.changed.insert(target);
            return Ok(());
        };
        self.context.budget.spend(2 * size + state.frame.size() + state.active.cost_of_merge(&flow.active))?;
        if self.merge_frame(&mut state.frame, target)? | state.active.merge(&flow.active) {
            flow.changed.insert(target);
        }
        Ok(())
    }

    /// Says whether `kept` changed.
    fn merge_frame(&mut self, kept: &mut Frame, target: u16) -> Result<bool> {
        let (height, kept_height) = (self.frame.stack.len(), kept.stack.len());
        if height != kept_height {
            return Err(Flaw::new(format!("Inconsistent stack height {height} != {kept_height}")));
        }
        let mut changed = self.frame.this_uninitialized && !kept.this_uninitialized;
        kept.this_uninitialized |= changed;
        for (index, present) in kept.stack.iter_mut().enumerate() {
            let incoming = self.frame.stack[index];
            let merged = self.context.merge(incoming, *present)?;
            if merged == Type::TOP && incoming != *present {
                let expected = format!("{} (another path to {target})", self.context.names.describe(*present));
                return Err(self.mismatch_at(
                    "Mismatched stack types",
                    incoming,
                    &format!("stack[{index}]"),
                    &expected,
                ));
            }
            changed |= std::mem::replace(present, merged) != merged;
        }
        for (index, present) in kept.locals.iter_mut().enumerate() {
            let merged = self.context.merge(self.frame.local(index), *present)?;
            changed |= std::mem::replace(present, merged) != merged;
        }
        Ok(changed)
    }
}
