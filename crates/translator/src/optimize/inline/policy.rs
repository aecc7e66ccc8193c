//! Which methods are worth inlining. Sizes are in instructions.

use std::rc::Rc;

use classfile::Kind;
use hashbrown::HashMap;

use crate::graph::{BlockId, BytecodeSite, Graph, Instruction};
use crate::isa::{Format, Op};
use crate::optimize::prepare;
use crate::optimize::program::{Inlinable, Program};
use crate::payload::MethodId;

/// No larger than the call that it saves.
const TINY: usize = 8;
const SMALL: usize = 30;
/// For a call in a loop, or one where inlining may remove an allocation.
const LARGE: usize = 100;
/// With its cold code, a method may be so many times its limit.
const COLD_FACTOR: usize = 3;
/// In a graph of this size only tiny methods are inlined, and in one of the second none.
const BUDGET: usize = 600;
const MAX_GRAPH: usize = 3 * BUDGET;
const MAX_DEPTH: usize = 10;
/// How often a method may be inlined into itself.
const MAX_RECURSIONS: usize = 2;
/// Longer bytecode than this is not even looked at, in a method that is warm and in one that is not.
const MAX_BYTECODE: usize = 400;
const MAX_RARE_BYTECODE: usize = 4 * TINY;

pub struct Callee {
    pub graph: Graph,
    pub warm_blocks: Vec<BlockId>,
    /// Not counting cold blocks, nor the moves and jumps that will probably go.
    size: usize,
    total_size: usize,
    /// It is called often.
    warm: bool,
    /// It seems to return a new object.
    allocates: bool,
    /// It is tiny, and calls nothing.
    pub is_tiny_leaf: bool,
}

impl Callee {
    /// `None` if the method cannot be inlined anywhere.
    fn measure(method: MethodId, program: &impl Program) -> Option<Self> {
        let Inlinable { source, warm } = program.inlinable(method)?;
        if source.bytecode_length()? > if warm { MAX_BYTECODE } else { MAX_RARE_BYTECODE } {
            return None;
        }
        let graph = prepare::callee(source, program)?;
        let cold = graph.cold_blocks();
        let warm_blocks: Vec<_> = graph.order.iter().copied().filter(|&id| !cold[id as usize]).collect();

        let warm_code = || warm_blocks.iter().flat_map(|&id| &graph[id].code);
        let size =
            warm_code().filter(|instruction| !matches!(instruction.op, Op::Goto | Op::Move | Op::StopPoint)).count();
        let returns_object = warm_code().any(|last| last.op == Op::Return && last.kind == Kind::Reference);
        let allocates = returns_object && warm_code().any(|instruction| instruction.op == Op::New);
        let total_size = graph.instructions().filter(|instruction| instruction.op != Op::StopPoint).count();
        let is_tiny_leaf = size <= TINY && warm_code().all(|instruction| instruction.op.spec().format != Format::Call);
        Some(Self { graph, warm_blocks, size, total_size, warm, allocates, is_tiny_leaf })
    }
}

/// How a call lies among the calls that have been inlined.
struct Ancestry {
    depth: usize,
    /// How many of the methods around it are the one that it calls.
    recursions: usize,
}

impl Ancestry {
    fn of(graph: &Graph, call: BytecodeSite, callee: MethodId) -> Self {
        let mut ancestry = Self { depth: 0, recursions: 0 };
        let mut next = Some(call);
        while let Some(site) = next {
            let scope = graph.scopes[usize::from(site.scope)];
            ancestry.depth += 1;
            ancestry.recursions += usize::from(scope.method == callee);
            next = scope.caller;
        }
        ancestry
    }
}

pub struct Policy<'a, P> {
    program: &'a P,
    enabled: bool,
    measured: HashMap<MethodId, Option<Rc<Callee>>>,
    graph_size: usize,
}

impl<'a, P: Program> Policy<'a, P> {
    pub fn new(program: &'a P, enabled: bool) -> Self {
        Self { program, enabled, measured: HashMap::new(), graph_size: 0 }
    }

    /// Begins a round of inlining.
    pub fn start(&mut self, graph: &Graph) {
        self.graph_size = graph.instructions().count();
    }

    /// Counts a method that has been inlined.
    pub fn charge(&mut self, callee: &Callee) {
        self.graph_size += callee.total_size;
    }

    /// The method, if it is to be inlined at this call.
    pub fn choose(&mut self, graph: &Graph, method: MethodId, call: &Instruction, in_loop: bool) -> Option<Rc<Callee>> {
        let Ancestry { depth, recursions } = Ancestry::of(graph, call.site, method);
        if !self.enabled || depth > MAX_DEPTH || recursions > MAX_RECURSIONS || self.graph_size > MAX_GRAPH {
            return None;
        }
        let measured =
            self.measured.entry(method).or_insert_with(|| Callee::measure(method, self.program).map(Rc::new));
        let callee = measured.clone()?;

        let limit = if !callee.warm || self.graph_size + callee.total_size > BUDGET {
            TINY
        } else if recursions == 0 && (in_loop || callee.allocates) {
            LARGE
        } else {
            SMALL
        };
        let fits = callee.size <= limit && callee.total_size <= COLD_FACTOR * limit;
        let has_its_arguments = callee.graph.parameters.len() <= call.inputs.len();
        (fits && has_its_arguments).then_some(callee)
    }
}
