//! Turns a `throw` into a jump, if its handler is in the same frame. After inlining, many are.
//!
//! The search of the exception table (JVMS 2.10) becomes a row of type tests. What none of them catches is thrown still.

use classfile::Kind;

use super::program::{CatchClass, Program};
use crate::emit::exits_a_monitor;
use crate::graph::{Block, BlockId, BytecodeSite, Graph, Handler, Instruction, Operand, Reg};
use crate::isa::{Family, Op};
use crate::payload::Payload;

/// How many of a throw's handlers get a test.
const MAX_TESTS: usize = 4;

/// A handler that a throw can jump to. With no class, it takes any exception.
struct Landing {
    handler: BlockId,
    class: Option<CatchClass>,
}

/// The graph must be sorted.
pub fn to_jumps(graph: &mut Graph, program: &impl Program) {
    let positions = graph.positions();
    let mut throws = Vec::new();
    for &id in &graph.order {
        let block = &graph[id];
        let has_run = || block.code.iter().all(|it| it.op.family() != Family::Link);
        if block.last().op != Op::Throw || !has_run() {
            continue;
        }
        // A jump to an earlier handler could close a loop that `Thread.stop` cannot leave.
        let is_ahead = |handler: &&Handler| positions[handler.block as usize] > positions[id as usize];
        let nearest = block.handlers.iter().take(MAX_TESTS).take_while(is_ahead);
        let landings: Vec<Landing> = nearest.map_while(|handler| landing(graph, handler, program)).collect();
        if !landings.is_empty() {
            throws.push((id, landings));
        }
    }

    // Every throw gets its jumps before any handler is cut in two, which would move a throw at its end.
    let mut jumps = Vec::new();
    for (id, landings) in throws {
        replace_throw(graph, id, &landings, &mut jumps);
    }
    for jump in jumps {
        connect(graph, jump);
    }
    graph.sort();
}

fn landing(graph: &Graph, handler: &Handler, program: &impl Program) -> Option<Landing> {
    // The monitors that a frame holds are told from such handlers, so no other may lead into one.
    if graph[handler.block].code[0].op != Op::Catch || exits_a_monitor(graph, handler) {
        return None;
    }
    let class = match handler.catch_type {
        0 => None,
        index => Some(program.catch_class(graph.scopes[usize::from(handler.scope)].method, index)?),
    };
    Some(Landing { handler: handler.block, class })
}

/// An empty block, which is to take an exception to its handler.
struct Jump {
    from: BlockId,
    handler: BlockId,
    exception: Operand,
    site: BytecodeSite,
}

fn replace_throw(graph: &mut Graph, id: BlockId, landings: &[Landing], jumps: &mut Vec<Jump>) {
    let throw = graph[id].code.pop().expect("the block ends with its throw");
    let (exception, site) = (throw.inputs[0], throw.site);
    if !is_surely_an_object(&graph[id].code, exception) {
        graph[id].code.push(Instruction::new(Op::NullCheck, &[exception], site));
    }

    let mut current = id;
    for landing in landings {
        let caught = graph.add_block(Block { cold: true, ..Block::default() });
        jumps.push(Jump { from: caught, handler: landing.handler, exception, site });
        let Some(CatchClass { class, test }) = landing.class else { return graph[current].goto(caught, site) };

        let missed = graph.add_block(Block { cold: true, ..Block::default() });
        let matches: Reg = graph.new_register();
        let test = Instruction::new(test, &[exception], site).with(Payload::Class(class));
        graph[current].code.push(test.giving(Some(matches), Kind::Int));
        let branch = Instruction::new(Op::IfIntEq, &[Operand::Reg(matches), Operand::ZERO], site);
        graph[current].end(branch, &[missed, caught]);
        current = missed;
    }
    graph[current].handlers = graph[id].handlers[landings.len()..].to_vec();
    graph[current].end(throw, &[]);
}

/// Whether this code has made or caught the exception.
fn is_surely_an_object(code: &[Instruction], exception: Operand) -> bool {
    let definition = code.iter().rfind(|it| it.result.map(Operand::Reg) == Some(exception));
    definition.is_some_and(|it| matches!(it.op, Op::New | Op::Catch))
}

/// Makes a jump do what the handler's `Catch` does, and go on behind it.
fn connect(graph: &mut Graph, Jump { from, handler, exception, site }: Jump) {
    let catch = graph[handler].code[0].clone();
    if graph[handler].code[1].op != Op::Goto {
        let whole = &mut graph[handler];
        let rest = Block { code: whole.code.split_off(1), ..whole.clone() };
        let rest = graph.add_block(rest);
        graph[handler].goto(rest, catch.site);
    }
    let behind_the_catch = graph[handler].targets[0];
    let copy = catch.result.map(|variable| Instruction::copy(variable, Kind::Reference, exception, site));
    graph[from].code.extend(copy);
    graph[from].goto(behind_the_catch, site);
}

#[cfg(test)]
mod tests {
    use super::to_jumps;
    use crate::graph::Graph;
    use crate::optimize::fake::Fake;
    use crate::text::{check, check_unchanged};

    /// The first block's handlers get these catch types.
    fn catching(catch_types: &[u16]) -> impl FnOnce(&mut Graph) {
        move |graph| {
            for (handler, &catch_type) in graph.blocks[0].handlers.iter_mut().zip(catch_types) {
                handler.catch_type = catch_type;
            }
            to_jumps(graph, &Fake::new());
        }
    }

    fn code(lines: &str) -> String {
        format!("parameters r0:ref\n{}", lines.replace("; ", "\n"))
    }

    const CAUGHT: &str = "b0 catch b1:; Throw r0; b1:; r1:ref = Catch; Return r1";

    #[test]
    fn a_throw_jumps_to_a_handler_of_everything_but_null_still_fails() {
        let after = "b0 catch b1:; NullCheck r0; Goto -> b2; \
            b2 cold:; r1:ref = Move r0; Goto -> b3; \
            b1:; r1:ref = Catch; Goto -> b3; \
            b3:; Return r1";
        check(catching(&[0]), &code(CAUGHT), &code(after));
    }

    #[test]
    fn what_fails_the_test_of_a_catch_type_is_thrown_on() {
        let after = "b0 catch b1:; NullCheck r0; r2 = InstanceOf r0 class=24; IfIntEq r2 0 -> b3 b2; \
            b2 cold:; r1:ref = Move r0; Goto -> b4; \
            b3 cold:; Throw r0; \
            b1:; r1:ref = Catch; Goto -> b4; \
            b4:; Return r1";
        check(catching(&[24]), &code(CAUGHT), &code(after));
    }

    #[test]
    fn a_throw_stays_for_an_unresolved_type_a_monitor_or_a_loop() {
        check_unchanged(catching(&[7]), &code(CAUGHT));
        check_unchanged(catching(&[0]), &code("b0 catch b1:; Throw r0; b1:; r1:ref = Catch; MonitorExit r0; Throw r1"));
        check_unchanged(
            catching(&[]),
            &code("b0 catch b1:; NullCheck r0; ReturnVoid; b1 catch b1:; r1:ref = Catch; Throw r1"),
        );
    }
}
