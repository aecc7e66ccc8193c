//! The graph that the optimizer starts from: the first form's, with what running it has resolved.

use classfile::Kind;
use fixedbitset::FixedBitSet;

use super::program::{Known, Link, Program, Settings};
use super::webs;
use crate::build::{Built, LoopHeader, build, build_for_inlining};
use crate::emit::LoopCounter;
use crate::flow::{Liveness, holding};
use crate::graph::{Block, BytecodeSite, Graph, Instruction, Operand, Reg, Typed};
use crate::isa::{Family, Op};
use crate::payload::{Payload, SeenClasses};
use crate::source::Source;

/// The graph of the method being optimized.
pub fn root(source: Source<'_>, settings: Settings, program: &impl Program) -> Option<Graph> {
    let mut built = linked(build(source, None).ok()?, source, program)?;
    built.graph.pinned = if source.replaced {
        // Its native function reads the arguments where they are.
        built.graph.parameters.iter().map(|parameter| parameter.reg).collect()
    } else if settings.keep_variables {
        long_lived_variables(&built)
    } else {
        Vec::new()
    };
    let unused = program.unused_loops();
    if settings.at_loop.is_some() || !unused.is_empty() {
        meet_the_first_form(&mut built, settings.at_loop, &unused);
    }
    webs::split(&mut built.graph);
    Some(built.graph)
}

/// The graph of a method to be inlined.
pub fn callee(source: Source<'_>, program: &impl Program) -> Option<Graph> {
    let mut graph = linked(build_for_inlining(source, None).ok()?, source, program)?.graph;
    graph.pinned.clear();
    webs::split(&mut graph);
    Some(graph)
}

/// The method's graph, in which each `Link` instruction that has run is what it became.
fn linked(mut built: Built, source: Source<'_>, program: &impl Program) -> Option<Built> {
    if built.stays_in_first_form {
        return None;
    }
    let mut links = program.links(source.id);
    links.sort_unstable_by_key(|link| link.bci);

    let graph = &mut built.graph;
    for block in &mut graph.blocks {
        for instruction in block.code.iter_mut().filter(|instruction| instruction.op.family() == Family::Link) {
            match link_of(instruction, &links) {
                Some(link) => take_over(instruction, link, program),
                None => block.cold = true,
            }
        }
        block.cold |= block.last().op == Op::Throw;
    }
    graph.sort();
    for found in graph.loops() {
        found.body.ones().for_each(|id| graph.blocks[id].looping = true);
    }
    Some(built)
}

/// `links` is sorted by bytecode index. One bytecode may have two instructions.
fn link_of<'a>(instruction: &Instruction, links: &'a [Link]) -> Option<&'a Link> {
    let bci = instruction.site.bci;
    let start = links.partition_point(|link| link.bci < bci);
    links[start..].iter().take_while(|link| link.bci == bci).find(|link| link.link == instruction.op)
}

fn take_over(instruction: &mut Instruction, link: &Link, program: &impl Program) {
    instruction.op = link.op;
    instruction.payload = link.payload;
    match (link.payload, link.known) {
        (Payload::Reference(bits), _) => instruction.replace(Op::Move, &[Operand::Const(bits.into())]),
        (_, Some(Known::Value(bits))) => instruction.replace(Op::Move, &[Operand::Const(bits)]),
        (_, Some(Known::Instance(class))) => instruction.seen = SeenClasses::new([Some(class), None]),
        (_, None) if !link.more_receivers || share_a_method(link, program) => {
            instruction.seen = SeenClasses::new(link.receivers);
        }
        (_, None) => {}
    }
}

/// Whether a call's first two classes of receivers run one method. Then the others may too, which a vtable can tell.
fn share_a_method(link: &Link, program: &impl Program) -> bool {
    let (Op::CallVirtual, Some(resolved), [Some(first), Some(second)]) =
        (link.op, link.payload.method(), link.receivers)
    else {
        return false;
    };
    program.select(first, resolved) == program.select(second, resolved)
}

/// The variables that may hold a reference, and that no loop assigns.
fn long_lived_variables(built: &Built) -> Vec<Reg> {
    let graph = &built.graph;
    let mut is_reference = vec![false; graph.registers as usize];
    let mut changes_in_loop = is_reference.clone();
    for parameter in &graph.parameters {
        is_reference[parameter.reg as usize] = parameter.kind == Kind::Reference;
    }
    for &id in &graph.order {
        for instruction in &graph[id].code {
            let Some(reg) = instruction.result else { continue };
            is_reference[reg as usize] |= instruction.kind == Kind::Reference;
            changes_in_loop[reg as usize] |= graph[id].looping;
        }
    }
    (0..built.variables).filter(|&reg| is_reference[reg as usize] && !changes_in_loop[reg as usize]).collect()
}

/// Makes the places at which a frame changes its form: it comes in at a hot loop, and goes back at an unused one.
fn meet_the_first_form(built: &mut Built, at_loop: Option<u16>, unused: &[LoopCounter]) {
    let references = holding(&built.graph, Kind::Reference);
    let liveness = Liveness::of(&built.graph);
    for &header in &built.loops {
        let variables = Variables {
            count: built.variables,
            references: &references[header.block as usize],
            live: liveness.at_start(header.block),
        };
        if at_loop == Some(header.bci) {
            start_at(&mut built.graph, header, variables);
        } else if let Some(counter) = unused.iter().find(|counter| counter.bci == header.bci) {
            resume_at(&mut built.graph, header, counter.unit, variables);
        }
    }
    built.graph.sort();
}

/// The first form's variables at a loop's header.
#[derive(Clone, Copy)]
struct Variables<'a> {
    count: Reg,
    references: &'a FixedBitSet,
    live: &'a FixedBitSet,
}

/// Makes a loop's header the start of the graph, with the variables as parameters.
fn start_at(graph: &mut Graph, header: LoopHeader, variables: Variables<'_>) {
    // Only the collector asks for a parameter's kind, and to it all numbers are alike.
    let kind = |reg: Reg| if variables.references[reg as usize] { Kind::Reference } else { Kind::Long };
    graph.parameters = (0..variables.count).map(|reg| Typed { reg, kind: kind(reg) }).collect();
    graph.has_receiver = false;

    let mut entry = Block::default();
    entry.goto(header.block, BytecodeSite { scope: 0, bci: header.bci });
    graph.order[0] = graph.add_block(entry);
}

/// Replaces a loop by a return to the first form, at this unit.
fn resume_at(graph: &mut Graph, header: LoopHeader, unit: u32, variables: Variables<'_>) {
    // The first form maps every variable that holds a reference, so a dead one must be null.
    let value = |reg: Reg| {
        let keeps_an_object = variables.references[reg as usize] && graph.pinned.contains(&reg);
        if variables.live.contains(reg as usize) || keeps_an_object { Operand::Reg(reg) } else { Operand::ZERO }
    };
    let values: Vec<_> = (0..variables.count).map(value).collect();
    let site = BytecodeSite { scope: 0, bci: header.bci };
    let resume = Instruction::new(Op::Resume, &values, site).with(Payload::Header(unit));
    graph[header.block] = Block { code: vec![resume], cold: true, ..Block::default() };
}

#[cfg(test)]
mod tests {
    use classfile::access;
    use classfile::bytecode::{GETSTATIC, IADD, IFNE};

    use super::*;
    use crate::optimize::fake::Fake;
    use crate::text::assert_shows;

    const SETTINGS: Settings = Settings {
        at_loop: None,
        keep_variables: false,
        inline: true,
        escape_analysis: true,
        eliminate_locks: true,
        report_allocations: false,
    };

    #[test]
    fn a_constant_is_folded_and_what_has_not_run_is_cold() {
        let mut program = Fake::new();
        program.add(1, access::STATIC, "()I", |code| {
            code.field(GETSTATIC, "T", "a", "I").field(GETSTATIC, "T", "b", "I").op(IADD).return_(Kind::Int);
        });
        program.links.push(Link {
            bci: 0,
            link: Op::LinkValue,
            op: Op::GetStaticInt,
            payload: Payload::Static { address: 64, kind: Kind::Int, volatile: false },
            receivers: [None, None],
            more_receivers: false,
            known: Some(Known::Value(42)),
        });
        assert_shows(
            &root(program.source(1).unwrap(), SETTINGS, &program).unwrap(),
            "b0:
                Goto -> b1
            b1 cold:
                r0 = Move 42
                r1 = LinkValue
                r2 = IntAdd r0 r1
                Return r2",
        );
    }

    /// `int i = 9; do i--; while (i != 0); return i;`, whose loop is at index 5.
    fn with_a_loop() -> Fake {
        let mut program = Fake::new();
        program.add(1, access::STATIC, "()I", |code| {
            let top = code.int(9).store(Kind::Int, 0).here();
            assert_eq!(code.bci(), 5);
            code.increment(0, -1).load(Kind::Int, 0).jump(IFNE, top).load(Kind::Int, 0).return_(Kind::Int);
        });
        program
    }

    #[test]
    fn code_for_a_running_loop_takes_the_variables_as_parameters() {
        let program = with_a_loop();
        assert_shows(
            &root(program.source(1).unwrap(), Settings { at_loop: Some(5), ..SETTINGS }, &program).unwrap(),
            "parameters r0:long
            b4:
                Goto -> b2
            b2 looping:
                r0 = IntAdd r0 4294967295
                IfIntNe r0 0 -> b2 b3
            b3:
                Return r0",
        );
    }

    #[test]
    fn a_loop_that_has_never_run_goes_back_to_the_first_form() {
        let mut program = with_a_loop();
        program.unused_loops.push(LoopCounter { bci: 5, unit: 2, start: 100 });
        assert_shows(
            &root(program.source(1).unwrap(), SETTINGS, &program).unwrap(),
            "b0:
                Goto -> b1
            b1:
                r0 = Move 9
                Goto -> b2
            b2 cold:
                Resume r0 Header(2)",
        );
    }
}
