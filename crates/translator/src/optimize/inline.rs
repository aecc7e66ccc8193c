//! Inlining: a call gives way to a copy of the method's graph, or to an intrinsic.
//!
//! A virtual call is inlined for the receivers that it has seen, behind a guard. Any other receiver
//! takes the real call, so a class that is loaded later changes nothing.

use std::collections::VecDeque;
use std::rc::Rc;

use classfile::Kind;
use hashbrown::HashMap;

use super::prepare;
use super::program::{Program, target};
use crate::MethodId;
use crate::graph::{Block, BlockId, BytecodeSite, Graph, Instruction, Operand, Scope};
use crate::isa::Op;

// Sizes are in instructions.
/// No larger than the call that it saves.
const TINY: usize = 8;
const SMALL: usize = 30;
/// For a call in a loop, or one where inlining may remove an allocation.
const LARGE: usize = 100;
/// Past this only tiny methods are inlined, and past three times this none.
const BUDGET: usize = 600;
const MAX_BYTECODE: usize = 400;
const MAX_DEPTH: usize = 10;

struct Callee {
    graph: Graph,
    /// Not counting cold blocks.
    size: usize,
    total: usize,
    hot: bool,
    allocates: bool,
}

pub struct Inliner<'a, P> {
    program: &'a P,
    enabled: bool,
    callees: HashMap<MethodId, Option<Rc<Callee>>>,
    size: usize,
    /// Breadth first, so that the budget goes to the outer calls.
    work: VecDeque<BlockId>,
}

impl<'a, P: Program> Inliner<'a, P> {
    pub fn new(program: &'a P, enabled: bool) -> Self {
        Self { program, enabled, callees: HashMap::new(), size: 0, work: VecDeque::new() }
    }

    pub fn run(&mut self, graph: &mut Graph) {
        let cold = graph.cold_blocks();
        self.size = graph.instructions().count();
        for looping in [true, false] {
            self.work.extend(graph.order.iter().filter(|&&id| !cold[id as usize] && graph[id].looping == looping));
            while let Some(id) = self.work.pop_front() {
                self.block(graph, id);
            }
        }
        graph.sort();
    }

    fn block(&mut self, graph: &mut Graph, mut id: BlockId) {
        let mut index = 0;
        while index < graph[id].code.len() {
            let op = graph[id].code[index].op;
            if (matches!(op, Op::CallStatic | Op::CallExact) || op.is_selecting_call())
                && !self.intrinsic(&mut graph[id], index)
                && let Some(rest) = self.call(graph, id, index)
            {
                (id, index) = (rest, 0);
            } else {
                index += 1;
            }
        }
    }

    fn intrinsic(&self, block: &mut Block, index: usize) -> bool {
        let call = &mut block.code[index];
        let direct = matches!(call.op, Op::CallStatic | Op::CallExact);
        let Some(intrinsic) = direct.then(|| self.program.intrinsic(call.datum as MethodId)).flatten() else {
            return false;
        };
        let check = (call.op == Op::CallExact).then(|| Instruction::new(Op::NullCheck, &call.inputs[..1], call.site));
        let fence = intrinsic.fenced.then(|| Instruction::new(Op::Fence, &[], call.site));
        let inputs: Vec<_> = intrinsic.arguments.iter().map(|&argument| call.inputs[argument]).collect();
        call.replace(intrinsic.op, &inputs);
        block.code.splice(index + 1..index + 1, fence);
        block.code.splice(index..index, check);
        true
    }

    /// Inlines a call if that is worth it, and gives the block that goes on after it.
    fn call(&mut self, graph: &mut Graph, id: BlockId, index: usize) -> Option<BlockId> {
        let (call, looping) = (graph[id].code[index].clone(), graph[id].looping);
        let resolved = call.datum as MethodId;
        if matches!(call.op, Op::CallStatic | Op::CallExact) {
            let callee = self.choose(graph, resolved, &call, looping)?;
            let rest = cut(graph, id, index);
            if call.op == Op::CallExact {
                graph[id].code.push(Instruction::new(Op::NullCheck, &call.inputs[..1], call.site));
            }
            self.splice(graph, id, &call, &callee, rest);
            return Some(rest);
        }

        // Each case is a guard, with the method that it leads to.
        let select = |class| (class != 0).then(|| target(self.program, &call, class)).flatten();
        let guard = |op, datum: u64| Instruction {
            classes: call.classes,
            ..Instruction::new(op, &call.inputs[..1], call.site).with(datum)
        };
        let mut cases = match call.classes.map(select) {
            [Some(first), Some(second)] if first == second && call.op == Op::CallVirtual => {
                vec![(guard(Op::IfNotMethod, call.datum >> 32 << 32 | u64::from(first)), first)]
            }
            methods => {
                let case = |index: usize| Some((guard(Op::IfNotClass, call.classes[index].into()), methods[index]?));
                (0..2).filter_map(case).collect()
            }
        };
        let cases: Vec<_> = cases
            .drain(..)
            .filter_map(|(guard, method)| Some((guard, self.choose(graph, method, &call, looping)?)))
            .collect();
        let all_inlined = cases.first()?.0.op == Op::IfNotMethod || cases.len() == 2 || call.classes[1] == 0;
        let (rest, mut at) = (cut(graph, id, index), id);
        for (guard, callee) in cases {
            let [inlined, otherwise] = [(); 2].map(|()| graph.add_block(beside(&graph[id])));
            graph[at].end(guard, &[otherwise, inlined]);
            self.splice(graph, inlined, &call, &callee, rest);
            at = otherwise;
        }
        graph[at].cold = all_inlined;
        graph[at].code.push(Instruction { classes: [0; 2], ..call.clone() });
        graph[at].goto(rest, call.site);
        Some(rest)
    }

    fn choose(&mut self, graph: &Graph, method: MethodId, call: &Instruction, looping: bool) -> Option<Rc<Callee>> {
        let scope = |site: BytecodeSite| graph.scopes[usize::from(site.scope)];
        let callers = std::iter::successors(Some(scope(call.site)), |inner| inner.caller.map(scope));
        let (depth, recursion) = (callers.clone().count(), callers.filter(|caller| caller.method == method).count());
        if !self.enabled || depth > MAX_DEPTH || recursion > 1 || self.size > 3 * BUDGET {
            return None;
        }
        let program = self.program;
        let callee = self.callees.entry(method).or_insert_with(|| measure(method, program).map(Rc::new)).clone()?;
        let limit = match () {
            () if !callee.hot || self.size + callee.total > BUDGET => TINY,
            () if recursion == 0 && (looping || callee.allocates) => LARGE,
            () => SMALL,
        };
        let fits = callee.size <= limit && callee.total <= 3 * limit;
        (fits && callee.graph.parameters.len() <= call.inputs.len()).then_some(callee)
    }

    /// Ends block `at` with a copy of the callee, whose returns go on to `rest`.
    fn splice(&mut self, graph: &mut Graph, at: BlockId, call: &Instruction, callee: &Callee, rest: BlockId) {
        let mut inner = callee.graph.clone();
        let (registers, blocks, scope) = (graph.registers, graph.blocks.len() as BlockId, graph.scopes.len() as u16);
        inner.rename(|reg| reg + registers);
        graph.registers += inner.registers;
        graph.scopes.push(Scope { method: inner.scopes[0].method, caller: Some(call.site) });
        self.size += callee.total;
        let cold = inner.cold_blocks();
        self.work.extend(inner.order.iter().filter(|&&id| !cold[id as usize]).map(|id| id + blocks));

        for (&(parameter, kind), &argument) in inner.parameters.iter().zip(&call.inputs) {
            graph[at].code.push(Instruction::new(Op::Move, &[argument], call.site).giving(Some(parameter), kind));
        }
        graph[at].goto(inner.order[0] + blocks, call.site);
        for mut block in inner.blocks {
            block.code.iter_mut().for_each(|instruction| instruction.site.scope = scope);
            block.targets.iter_mut().for_each(|target| *target += blocks);
            for handler in &mut block.handlers {
                (handler.scope, handler.block) = (scope, handler.block + blocks);
            }
            block.handlers.extend(&graph[at].handlers);
            block.looping |= graph[at].looping;
            if let Some(last) = block.code.pop_if(|last| matches!(last.op, Op::Return | Op::ReturnVoid)) {
                if call.result.is_some() {
                    let value = last.inputs.first().copied().unwrap_or(Operand::Const(0));
                    block.code.push(Instruction::new(Op::Move, &[value], call.site).giving(call.result, call.kind));
                }
                block.goto(rest, call.site);
            }
            graph.blocks.push(block);
        }
    }
}

fn measure(method: MethodId, program: &impl Program) -> Option<Callee> {
    let super::Inlinable { source, warm: hot } = program.inlinable(method)?;
    source.file.code(source.member).filter(|code| code.bytes.len() <= if hot { MAX_BYTECODE } else { 4 * TINY })?;
    let graph = prepare::callee(source, program)?;
    let cold = graph.cold_blocks();
    let warm = || graph.order.iter().filter(|&&id| !cold[id as usize]).flat_map(|&id| &graph[id].code);
    let size = warm().filter(|instruction| !matches!(instruction.op, Op::Goto | Op::Move)).count();
    let returns_object = warm().any(|instruction| instruction.op == Op::Return && instruction.kind == Kind::Reference);
    let allocates = returns_object && warm().any(|instruction| instruction.op == Op::New);
    Some(Callee { size, total: graph.instructions().count(), hot, allocates, graph })
}

/// An empty block with the same surroundings.
fn beside(block: &Block) -> Block {
    Block { handlers: block.handlers.clone(), looping: block.looping, ..Block::default() }
}

/// Removes an instruction, and moves those after it to a new block.
fn cut(graph: &mut Graph, id: BlockId, index: usize) -> BlockId {
    let block = &mut graph[id];
    let rest =
        Block { code: block.code.split_off(index + 1), targets: std::mem::take(&mut block.targets), ..beside(block) };
    block.code.pop();
    graph.add_block(rest)
}
