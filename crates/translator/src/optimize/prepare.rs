//! The graph that the optimizer starts from: the first form's, with what running it has resolved.

use super::outline::Outline;
use super::program::{Known, Link, Program, Settings};
use super::webs;
use crate::build::build_for_inlining;
use crate::graph::{Block, Graph, Instruction, Operand};
use crate::isa::{Family, Op};
use crate::payload::{Payload, SeenClasses};
use crate::source::Source;

/// The graph of the method being optimized.
pub fn root(outline: &Outline, settings: Settings, program: &impl Program) -> Option<Graph> {
    let mut graph = outline.part(settings, program)?;
    link(&mut graph, program);
    webs::split(&mut graph);
    Some(graph)
}

/// The graph of a method to be inlined.
pub fn callee(source: Source<'_>, program: &impl Program) -> Option<Graph> {
    let mut graph = build_for_inlining(source, None).ok().filter(|built| !built.stays_in_first_form)?.graph;
    graph.pinned.clear();
    graph.mark_loops();
    link(&mut graph, program);
    webs::split(&mut graph);
    Some(graph)
}

/// Makes each `Link` instruction that has run what it became.
fn link(graph: &mut Graph, program: &impl Program) {
    let indices = || graph.instructions().filter(|it| it.op.family() == Family::Link).map(|it| it.site.bci);
    let mut links = match (indices().min(), indices().max()) {
        (Some(first), Some(last)) => program.links(graph.scopes[0].method, first..=last),
        _ => Vec::new(),
    };
    links.sort_unstable_by_key(|link| link.bci);
    for block in &mut graph.blocks {
        link_block(block, &links, program);
    }
}

fn link_block(block: &mut Block, links: &[Link], program: &impl Program) {
    block.cold |= block.last().op == Op::Throw;
    // Backwards, since a check may be put in.
    for index in (0..block.code.len()).rev() {
        let instruction = &mut block.code[index];
        if instruction.op.family() != Family::Link {
            continue;
        }
        let Some(link) = link_of(instruction, links) else {
            // A test that has seen only null has run all the same.
            block.cold |= instruction.op != Op::LinkTypeTest;
            continue;
        };
        take_over(instruction, link, program);
        if let Some(class) = link.waits_for {
            let check = Instruction::new(Op::CheckInitialized, &[], instruction.site).with(Payload::Class(class));
            block.code.insert(index, check);
        }
    }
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

#[cfg(test)]
mod tests {
    use classfile::bytecode::{GETSTATIC, IADD, IFNE};
    use classfile::{Kind, access};

    use super::*;
    use crate::emit::LoopCounter;
    use crate::optimize::fake::Fake;
    use crate::text::assert_shows;

    const SETTINGS: Settings = Settings {
        at_loop: None,
        keep_variables: false,
        inline: true,
        escape_analysis: true,
        eliminate_locks: true,
        eliminate_nested_locks: true,
        report_allocations: false,
    };

    fn prepared(program: &Fake, settings: Settings) -> Graph {
        root(&Outline::of(program.source(1).unwrap()).unwrap(), settings, program).unwrap()
    }

    #[test]
    fn a_class_that_is_being_initialized_is_checked() {
        let mut program = Fake::new();
        program.add(1, access::PUBLIC, "()I", |code| _ = code.field(GETSTATIC, "T", "a", "I").return_(Kind::Int));
        program.links.push(Link {
            bci: 0,
            link: Op::LinkValue,
            op: Op::GetStaticInt,
            payload: Payload::Static { address: 64, kind: Kind::Int, volatile: false },
            receivers: [None, None],
            more_receivers: false,
            known: None,
            waits_for: Some(8),
        });
        assert_shows(
            &prepared(&program, SETTINGS),
            "parameters r1:ref
            b0:
                Goto -> b1
            b1:
                CheckInitialized class=8
                r0 = GetStaticInt static@64
                Return r0",
        );
    }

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
            waits_for: None,
        });
        assert_shows(
            &prepared(&program, SETTINGS),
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
            &prepared(&program, Settings { at_loop: Some(5), ..SETTINGS }),
            "parameters r0:long
            b0:
                Goto -> b1
            b1 looping:
                r0 = IntAdd r0 4294967295
                IfIntNe r0 0 -> b1 b2
            b2:
                Return r0",
        );
    }

    #[test]
    fn a_loop_that_has_never_run_goes_back_to_the_first_form() {
        let mut program = with_a_loop();
        program.unused_loops.push(LoopCounter { bci: 5, unit: 2, start: 100 });
        assert_shows(
            &prepared(&program, SETTINGS),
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
