//! One pass forwards that uses what is already known: it propagates copies and constants, reuses
//! loaded values, removes checks that cannot fail, and binds calls whose receiver's class is known.

use classfile::Kind;
use fixedbitset::FixedBitSet;

use super::program::{Program, target};
use crate::graph::{Block, BlockId, Graph, Instruction, Operand, Reg};
use crate::isa::{self, Format, Op};
use crate::{ClassId, semantics};

/// The oldest facts are forgotten, which keeps the pass linear.
const MAX_FACTS: usize = 32;

#[derive(Clone, Copy, PartialEq)]
enum Fact {
    Copy(Reg, Operand),
    /// Or not null.
    NonZero(Reg),
    Class(Reg, ClassId),
    /// Or null.
    Subtype(Reg, ClassId),
    /// This load, from this object at this offset or index, would give this value.
    Loads(Op, Operand, Operand, Operand),
}

impl Fact {
    fn mentions(self, test: impl Fn(Reg) -> bool) -> bool {
        let named = |operand: Operand| operand.reg().is_some_and(&test);
        match self {
            Self::Copy(reg, value) => test(reg) || named(value),
            Self::NonZero(reg) | Self::Class(reg, _) | Self::Subtype(reg, _) => test(reg),
            Self::Loads(_, object, place, value) => named(object) || named(place) || named(value),
        }
    }

    fn is_about_memory(self) -> bool {
        matches!(self, Self::Loads(op, ..) if op != Op::ArrayLength)
    }
}

/// What is known of a register that is assigned only once.
#[derive(Clone, Copy, Default)]
struct Always {
    value: Option<Operand>,
    class: ClassId,
    non_zero: bool,
}

struct Simplifier<'a, P> {
    program: &'a P,
    definitions: Vec<u8>,
    always: Vec<Always>,
    /// What is known at the current instruction.
    facts: Vec<Fact>,
    devirtualized: bool,
}

/// Whether it has bound a call, which may now be inlined.
pub fn run(graph: &mut Graph, program: &impl Program) -> bool {
    let always = vec![Always::default(); graph.registers as usize];
    let mut pass =
        Simplifier { program, definitions: graph.definitions(), always, facts: Vec::new(), devirtualized: false };
    let mut entries: Vec<Option<Vec<Fact>>> = vec![None; graph.blocks.len()];
    let receiver = graph.parameters.first().filter(|_| graph.has_receiver);
    entries[graph.order[0] as usize] = Some(receiver.map(|this| Fact::NonZero(this.0)).into_iter().collect());
    let changed_by_loops = changed_by_loops(graph);

    for position in 0..graph.order.len() {
        let id = graph.order[position];
        let changed = changed_by_loops.iter().find(|(header, _)| *header == id);
        let Some(facts) = entries[id as usize].take().or_else(|| changed.map(|_| Vec::new())) else { continue };
        pass.facts = facts;
        if let Some((_, changed)) = changed {
            // Memory is read afresh each time round, so a loop that waits for a field still sees it change.
            pass.facts.retain(|fact| !fact.is_about_memory() && !fact.mentions(|reg| changed[reg as usize]));
        }
        let block = &mut graph[id];
        block.code.retain_mut(|instruction| pass.instruction(instruction));
        let failed_guard = pass.branch(block);
        if !block.throws() {
            block.handlers.clear();
        }
        block.handlers.iter().for_each(|handler| entries[handler.block as usize] = Some(Vec::new()));
        for (index, &target) in block.targets.iter().enumerate() {
            let learnt = on_edge(block, index == 0);
            let holds = |fact: &Fact| pass.facts.contains(fact) || learnt.contains(&Some(*fact));
            match &mut entries[target as usize] {
                Some(known) => known.retain(holds),
                none => *none = Some(pass.facts.iter().copied().chain(learnt.into_iter().flatten()).collect()),
            }
        }
        if let Some(target) = failed_guard {
            graph[target].cold = false;
        }
    }
    graph.sort();
    pass.devirtualized
}

/// Each loop's header, with the registers that the loop assigns.
fn changed_by_loops(graph: &Graph) -> Vec<(BlockId, FixedBitSet)> {
    let changed = |(header, body): (BlockId, FixedBitSet)| {
        let mut registers = FixedBitSet::with_capacity(graph.registers as usize);
        registers.extend(
            body.ones().flat_map(|id| &graph.blocks[id].code).filter_map(|it| it.result).map(|reg| reg as usize),
        );
        (header, registers)
    };
    graph.loops(&graph.predecessors()).into_iter().map(changed).collect()
}

/// What a block's branch shows, if it is taken or if it is not.
fn on_edge(block: &Block, taken: bool) -> [Option<Fact>; 2] {
    let last = block.last();
    match (last.op, &last.inputs[..], taken) {
        (Op::IfNotClass, &[Operand::Reg(reg)], false) => [Some(Fact::Class(reg, last.datum as ClassId)), None],
        (Op::IfNotMethod, &[Operand::Reg(reg)], false) => [Some(Fact::NonZero(reg)), None],
        (Op::IfIntEq, &[Operand::Reg(reg), Operand::Const(0)], false)
        | (Op::IfIntNe, &[Operand::Reg(reg), Operand::Const(0)], true) => {
            let test = block.code.iter().rev().nth(1).filter(|test| test.result == Some(reg));
            let test = test.filter(|test| matches!(test.op, Op::InstanceOf | Op::InstanceOfShallow));
            match test.and_then(|test| Some((test.inputs[0].reg().filter(|&object| object != reg)?, test.datum))) {
                Some((object, class)) => [Some(Fact::NonZero(object)), Some(Fact::Subtype(object, class as ClassId))],
                None => [Some(Fact::NonZero(reg)), None],
            }
        }
        _ => [None, None],
    }
}

/// The load that reads what an instruction reads or writes, with its object and its offset or index.
fn place(instruction: &Instruction) -> Option<(Op, Operand, Operand)> {
    use Op::*;
    let (inputs, datum) = (&instruction.inputs, Operand::Const(instruction.datum));
    let within = |first: Op, last: Op| (first..=last).contains(&instruction.op);
    Some(match instruction.op {
        op if within(GetFieldByte, GetFieldDouble) || op == ArrayLength => (op, inputs[0], datum),
        op if within(GetStaticByte, GetStaticDouble) => (op, Operand::Const(0), datum),
        op if within(LoadByte, LoadDouble) => (op, inputs[0], inputs[1]),
        PutFieldInt | PutFieldReference => (GetFieldInt, inputs[1], datum),
        PutFieldLong => (GetFieldLong, inputs[1], datum),
        PutFieldDouble => (GetFieldDouble, inputs[1], datum),
        PutStaticInt | PutStaticReference => (GetStaticInt, Operand::Const(0), datum),
        PutStaticLong => (GetStaticLong, Operand::Const(0), datum),
        _ => return None,
    })
}

impl<P: Program> Simplifier<'_, P> {
    fn is_single(&self, reg: Reg) -> bool {
        self.definitions[reg as usize] == 1
    }

    fn value(&self, operand: Operand) -> Operand {
        let Operand::Reg(reg) = operand else { return operand };
        let copied = |fact: &Fact| {
            if let Fact::Copy(to, value) = *fact
                && to == reg
            {
                Some(value)
            } else {
                None
            }
        };
        self.always[reg as usize].value.or_else(|| self.facts.iter().find_map(copied)).unwrap_or(operand)
    }

    /// The exact class of an object that is not null.
    fn class(&self, operand: Operand) -> Option<ClassId> {
        let reg = operand.reg()?;
        let known = |fact: &Fact| {
            if let Fact::Class(of, class) = *fact
                && of == reg
            {
                Some(class)
            } else {
                None
            }
        };
        Some(self.always[reg as usize].class).filter(|&class| class != 0).or_else(|| self.facts.iter().find_map(known))
    }

    fn supertypes(&self, operand: Operand) -> impl Iterator<Item = ClassId> {
        let known = move |fact: &Fact| {
            if let Fact::Subtype(of, class) = *fact
                && Some(of) == operand.reg()
            {
                Some(class)
            } else {
                None
            }
        };
        self.facts.iter().filter_map(known).chain(self.class(operand))
    }

    fn is_non_zero(&self, operand: Operand) -> bool {
        match operand {
            Operand::Const(bits) => bits as u32 != 0,
            Operand::Reg(reg) => {
                self.always[reg as usize].non_zero
                    || self.facts.contains(&Fact::NonZero(reg))
                    || self.class(operand).is_some()
            }
        }
    }

    fn learn(&mut self, fact: Fact) {
        if self.facts.len() >= MAX_FACTS {
            // What is known of a register tends to stay useful for longer than a loaded value.
            let oldest = self.facts.iter().position(|fact| matches!(fact, Fact::Loads(..) | Fact::Copy(..)));
            self.facts.remove(oldest.unwrap_or(0));
        }
        self.facts.push(fact);
    }

    /// Whether the instruction is to stay.
    fn instruction(&mut self, instruction: &mut Instruction) -> bool {
        for index in 0..instruction.inputs.len() {
            instruction.inputs[index] = self.value(instruction.inputs[index]);
        }
        let stays = self.reduce(instruction);
        if stays {
            self.observe(instruction);
        }
        stays
    }

    fn reduce(&mut self, instruction: &mut Instruction) -> bool {
        use Op::*;
        let (op, class) = (instruction.op, instruction.datum as ClassId);
        let [x, y] = [0, 1].map(|index| instruction.inputs.get(index).copied().unwrap_or(Operand::Const(0)));
        let value = match (op, x, y) {
            (_, Operand::Const(x), Operand::Const(y))
                if semantics::is_arithmetic(op) && !semantics::divides_by_zero(op, y) =>
            {
                Some(Operand::Const(semantics::compute(op, x, y)))
            }
            (IntAdd | IntSub | IntOr | IntXor | IntShl | IntShr | LongAdd | LongShl, _, Operand::Const(0)) => Some(x),
            (IntAdd | LongAdd, Operand::Const(0), _) => Some(y),
            (Move, Operand::Reg(reg), _) => return instruction.result != Some(reg),
            (NullCheck, ..) => return !self.is_non_zero(x),
            (CheckCast | CheckCastShallow, ..) => {
                return x != Operand::Const(0)
                    && !self.supertypes(x).any(|known| self.program.is_subtype(known, class));
            }
            (InstanceOf | InstanceOfShallow, Operand::Const(0), _) => Some(x),
            (InstanceOf | InstanceOfShallow, ..) => {
                self.class(x).map(|known| Operand::Const(self.program.is_subtype(known, class).into()))
            }
            (RegisterFinalizer, ..) => return self.class(x).is_none_or(|known| self.program.has_finalizer(known)),
            _ if op.is_selecting_call() => {
                let exact = self.class(x).or_else(|| self.supertypes(x).find(|&known| self.program.is_final(known)));
                if let Some(method) = exact.and_then(|exact| target(self.program, instruction, exact)) {
                    (instruction.op, instruction.datum, self.devirtualized) = (CallExact, method.into(), true);
                }
                None
            }
            _ if instruction.kind == Kind::Void || instruction.datum & isa::VOLATILE != 0 => None,
            _ => place(instruction).and_then(|place| {
                let loaded = |fact: &Fact| {
                    if let Fact::Loads(op, a, b, value) = *fact
                        && (op, a, b) == place
                    {
                        Some(value)
                    } else {
                        None
                    }
                };
                self.facts.iter().find_map(loaded)
            }),
        };
        if let Some(value) = value {
            instruction.replace(Move, &[value]);
        }
        true
    }

    /// Updates the facts for an instruction that has run and not thrown.
    fn observe(&mut self, instruction: &Instruction) {
        let (op, first) = (instruction.op, instruction.inputs.first().copied());
        let is_volatile = instruction.datum & isa::VOLATILE != 0 && op.spec().format != Format::Call;
        if op.is(isa::BARRIER) || is_volatile {
            self.facts.retain(|fact| !fact.is_about_memory());
        } else if (Op::StoreByte..=Op::StoreDouble).contains(&op) {
            self.facts.retain(
                |fact| !matches!(fact, Fact::Loads(load, ..) if (Op::LoadByte..=Op::LoadDouble).contains(load)),
            );
        } else if (Op::PutFieldBoolean..=Op::PutStaticDouble).contains(&op) && op.is(isa::EFFECT) {
            // Two references may name one object, so only the offset tells fields apart.
            let written = Operand::Const(instruction.datum);
            self.facts.retain(|fact| !matches!(fact, Fact::Loads(_, _, offset, _) if *offset == written));
        }
        if let Some(object) = instruction.object_input().map(|index| instruction.inputs[index])
            && let (Operand::Reg(reg), false) = (object, self.is_non_zero(object))
        {
            self.learn(Fact::NonZero(reg));
        }
        if let (Op::CheckCast | Op::CheckCastShallow, Some(Operand::Reg(reg))) = (op, first) {
            self.learn(Fact::Subtype(reg, instruction.datum as ClassId));
        }
        let place = place(instruction).filter(|_| !is_volatile);
        if let (Some((load, object, offset)), Kind::Void, Some(value)) = (place, instruction.kind, first) {
            self.learn(Fact::Loads(load, object, offset, value));
        }

        let Some(result) = instruction.result else { return };
        let moved = first.filter(|_| op == Op::Move);
        let class = match op {
            Op::New => Some(instruction.datum as ClassId),
            Op::GetStaticInt => Some(instruction.classes[0]).filter(|&class| class != 0),
            _ => moved.and_then(|moved| self.class(moved)),
        };
        let non_zero = matches!(op, Op::NewArray | Op::Catch | Op::GetClass)
            || (instruction.kind == Kind::Reference && moved.is_some_and(|moved| self.is_non_zero(moved)));
        let lasting = moved.filter(|moved| self.is_single(result) && moved.reg().is_none_or(|reg| self.is_single(reg)));
        if self.is_single(result) {
            self.always[result as usize] = Always { value: lasting, class: class.unwrap_or(0), non_zero };
        } else {
            self.facts.retain(|fact| !fact.mentions(|reg| reg == result));
            let non_zero = (non_zero || class.is_some()).then_some(Fact::NonZero(result));
            non_zero.into_iter().chain(class.map(|class| Fact::Class(result, class))).for_each(|fact| self.learn(fact));
        }
        match (moved, place) {
            _ if instruction.uses().any(|reg| reg == result) => {}
            (Some(value), _) if lasting.is_none() => self.learn(Fact::Copy(result, value)),
            (_, Some((load, object, offset))) => self.learn(Fact::Loads(load, object, offset, Operand::Reg(result))),
            _ => {}
        }
    }

    /// Turns a branch whose outcome is known into a `Goto`. If that is a guard that always fails, it gives the target.
    fn branch(&mut self, block: &mut Block) -> Option<BlockId> {
        let last = block.last();
        let edge = |taken: bool| usize::from(!taken);
        let index = match (last.op, &last.inputs[..]) {
            (op, &[Operand::Const(x), Operand::Const(y)]) if semantics::is_comparison(op) => {
                edge(semantics::is_taken(op, x, y))
            }
            (Op::IfIntEq | Op::IfIntNe, &[x, Operand::Const(0)]) if self.is_non_zero(x) => edge(last.op == Op::IfIntNe),
            (Op::IfNotClass, &[x]) => edge(self.class(x)? != last.datum as ClassId),
            (Op::IfNotMethod, &[x]) => edge(!last.classes.contains(&self.class(x)?)),
            (Op::TableSwitch | Op::LookupSwitch, [key @ Operand::Const(_), keys @ ..]) => {
                keys.iter().position(|case| case == key).map_or(0, |case| case + 1)
            }
            _ => return None,
        };
        let (target, site, was_guard) = (block.targets[index], last.site, last.op.spec().format == Format::Guard);
        block.code.pop();
        block.goto(target, site);
        (was_guard && index == 0).then_some(target)
    }
}
