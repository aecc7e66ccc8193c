//! The blocks, in the graph's order, and the jumps between them.
//!
//! A jump to the next block is left out, and a jump backwards polls for a safepoint.

use super::emitter::{Accumulators, Emitter};
use super::translation::{Catch, LoopCounter, UNIT_WORDS, UnitSite, WORD_C};
use crate::graph::{Block, BlockId, BytecodeSite, Handler, Instruction};
use crate::isa::{Format, Op};
use crate::maps::Mapper;
use crate::payload::Payload;

impl Emitter<'_> {
    pub(super) fn blocks(&mut self, mut mapper: Option<&mut Mapper>) {
        self.distrust_late_entries();
        for (&id, position) in self.graph.order.iter().zip(0..) {
            self.position = position;
            self.block(id, mapper.as_deref_mut());
        }
    }

    /// Nothing is known of the accumulators where an exception or a backward branch arrives.
    fn distrust_late_entries(&mut self) {
        let unknown = Some(Accumulators::default());
        for (&id, position) in self.graph.order.iter().zip(0..) {
            for &target in &self.graph[id].targets {
                if self.positions[target as usize] <= position {
                    self.entries[target as usize] = unknown;
                }
            }
            for handler in &self.graph[id].handlers {
                self.entries[handler.block as usize] = unknown;
            }
        }
    }

    fn block(&mut self, id: BlockId, mut mapper: Option<&mut Mapper>) {
        let block = &self.graph[id];
        self.starts[id as usize] = self.next_unit() as u32;
        self.accumulators = self.entries[id as usize].unwrap_or_default();
        let catches = self.catch_list(&block.handlers);
        let maps = mapper.as_mut().map(|mapper| mapper.block(self.graph, id)).unwrap_or_default();

        let first_unit = self.next_unit();
        let has_stop_point = block.code[0].op == Op::StopPoint;

        for (index, instruction) in block.code.iter().enumerate().filter(|(_, it)| it.op != Op::StopPoint) {
            let start = self.next_unit();
            let placed_before = self.out.instructions.len();
            self.slots_read.clear();
            self.instruction(instruction, block);
            let end = self.next_unit();
            if index > 0 && maps.get(index - 1).is_some_and(|maps| maps.result_dies_at_once) {
                self.mark_if_transient(&block.code[index - 1], placed_before - 1);
            }
            self.out.sites.resize(end, UnitSite { site: instruction.site, catches });
            let is_stop_point = has_stop_point && start == first_unit && end > start;
            if is_stop_point {
                self.out.stop_points.push(start as u32);
            }
            if let Some(mapper) = &mut mapper
                && end > start
            {
                if is_stop_point {
                    // The handlers' variables too.
                    mapper.maps.extend_to(start + 1, maps[0].before);
                }
                // A caller waits at the last unit of its call.
                mapper.maps.extend_to(end - 1, maps[index].before);
                mapper.maps.extend_to(end, maps[index].during);
            }
        }
    }

    /// The instruction just encoded is the last to want the result of `previous`, which was placed at `index`.
    fn mark_if_transient(&mut self, previous: &Instruction, index: usize) {
        let is_read_from_its_slot = previous.result.is_some_and(|slot| self.slots_read.contains(&slot));
        // The result of a call is stored by the return.
        let is_call = previous.op.spec().format == Format::Call;
        self.out.instructions[index].is_transient = !is_read_from_its_slot && !is_call;
    }

    fn instruction(&mut self, instruction: &Instruction, block: &Block) {
        if let (Op::CountLoop, Payload::Count(start)) = (instruction.op, instruction.payload) {
            self.out.loops.push(LoopCounter { bci: instruction.site.bci, unit: self.next_unit() as u32, start });
        }
        let is_branch = matches!(instruction.op.spec().format, Format::Branch | Format::Guard);
        match block.targets[..] {
            [target] if instruction.op == Op::Goto => self.goto(target),
            [taken, other] if is_branch => self.branch(instruction, taken, other),
            _ => self.encode(instruction.op, instruction, &block.targets),
        }
    }

    /// The number of the list that has these handlers. Blocks in a row often share one.
    fn catch_list(&mut self, handlers: &[Handler]) -> u32 {
        if handlers.is_empty() {
            return 0;
        }
        let as_handler = |it: &Catch| Handler { scope: it.scope, catch_type: it.catch_type, block: it.unit };
        let repeats =
            self.out.catches.last().is_some_and(|last| last.iter().map(as_handler).eq(handlers.iter().copied()));
        if !repeats {
            let list = handlers.iter().map(|it| Catch {
                scope: it.scope,
                catch_type: it.catch_type,
                unit: it.block,
                unlock: super::unlock::of(self.graph, it),
            });
            self.out.catches.push(list.collect());
        }
        self.out.catches.len() as u32 - 1
    }

    fn goto(&mut self, target: BlockId) {
        if self.is_next(target) {
            self.reach(target);
        } else {
            self.jump(target);
        }
    }

    fn jump(&mut self, target: BlockId) {
        let op = if self.is_behind(target) { Op::Loop } else { Op::Goto };
        self.encode(op, &Instruction::new(op, &[], BytecodeSite::default()), &[target]);
    }

    fn branch(&mut self, instruction: &Instruction, mut taken: BlockId, mut other: BlockId) {
        let mut op = instruction.op;
        let can_poll = op.polling().is_some();
        if let Some(negated) = op.negated()
            && self.is_better_negated(can_poll, taken, other)
        {
            op = negated;
            std::mem::swap(&mut taken, &mut other);
        }
        if can_poll || !self.is_behind(taken) {
            self.encode(op, instruction, &[taken]);
            return self.goto(other);
        }

        // The branch cannot poll itself, so it leads to a `Loop` behind the jump for its other case.
        self.encode(op, instruction, &[]);
        let branch = self.out.instructions.last().map_or(0, |last| last.unit as usize);
        self.jump(other);
        self.aim_at_unit(branch * UNIT_WORDS + WORD_C, self.next_unit());
        self.jump(taken);
    }

    /// Whether a branch would run fewer instructions with its two targets exchanged.
    fn is_better_negated(&self, can_poll: bool, taken: BlockId, other: BlockId) -> bool {
        match (self.is_behind(taken), self.is_behind(other)) {
            // The backward edge is the branch's own if it can poll, and else a `Loop` after it.
            (true, false) => !can_poll,
            (false, true) => can_poll,
            // The nearer one is the inner loop.
            (true, true) => self.positions[other as usize] > self.positions[taken as usize],
            (false, false) => self.is_next(taken),
        }
    }
}
