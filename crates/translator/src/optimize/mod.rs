//! The second translation of a hot method. Each pass is a module of this folder, and its tests show what it does.
//!
//! Nothing here speculates in a way that would have to be undone: an inlined virtual call keeps
//! its real call behind a guard, and code that has never run keeps its `Link` instructions.

mod confine;
mod dead;
mod escape;
#[cfg(test)]
mod fake;
mod hoist;
mod inline;
mod intrinsics;
mod layout;
mod location;
mod nested;
mod outline;
mod prepare;
mod program;
mod sets;
mod simplify;
mod slots;
mod split;
mod tails;
mod throws;
mod webs;

pub use intrinsics::{Intrinsic, intrinsic};
pub use outline::Outline;
pub use program::{CatchClass, Decision, Escape, Inlinable, Known, Link, Optimized, Place, Program, Settings};

use crate::emit;
use crate::graph::Graph;
use crate::isa::Op;
use inline::Inliner;
use simplify::Simplified;
use tails::Copying;

/// Inlining shows the classes of more receivers, which allows more inlining.
const INLINING_ROUNDS: usize = 3;
/// Replacing an object may free the objects that were stored in it.
const ESCAPE_ROUNDS: usize = 4;

/// `None` if the method is to stay in its first form.
pub fn optimize(outline: &Outline, settings: Settings, program: &impl Program) -> Option<Optimized> {
    let graph = &mut prepare::root(outline, settings, program)?;

    let mut inliner = Inliner::new(program, settings.inline);
    for _ in 0..INLINING_ROUNDS {
        inliner.run(graph);
        if !tidy(graph, program).bound_a_call {
            break;
        }
    }
    webs::split(graph);
    tidy(graph, program);

    let mut decisions = Vec::new();
    if settings.escape_analysis {
        for _ in 0..ESCAPE_ROUNDS {
            isolate_new_objects(graph, &mut inliner, program);
            let replaced_any = escape::replace(graph, settings.eliminate_locks, &mut decisions);
            if !replaced_any {
                break;
            }
            webs::split(graph);
            tidy(graph, program);
        }
        if settings.eliminate_locks {
            confine::remove_locks(graph, program, &mut decisions);
        }
    }

    if settings.eliminate_nested_locks {
        nested::remove_locks(graph);
    }

    dead::drop_narrowing(graph);
    // First from the loops' tests. Once those have moved to the end, from what then comes first.
    hoist::invariants(graph);
    tails::straighten(graph, Copying::Freely);
    hoist::invariants(graph);
    dead::fold_null_checks(graph);
    dead::drop_default_stores(graph);
    throws::to_jumps(graph, program);
    if settings.report_allocations {
        allocate_slowly(graph);
    }
    layout::hoist_constants(graph);
    slots::allocate(graph)?;
    layout::arrange(graph);
    let translation = emit::emit_with_maps(graph).ok()?;
    Some(Optimized { translation, decisions })
}

fn allocate_slowly(graph: &mut Graph) {
    let code = graph.blocks.iter_mut().flat_map(|block| &mut block.code);
    code.filter(|instruction| instruction.op == Op::New).for_each(|new| new.op = Op::NewSlowly);
}

/// Cleans up after a pass that has changed the graph.
fn tidy(graph: &mut Graph, program: &impl Program) -> Simplified {
    tails::straighten(graph, Copying::OnlyTests);
    let simplified = simplify::run(graph, program);
    dead::remove(graph);
    simplified
}

/// Gives new objects code of their own. Their classes are known there, so calls on them can be inlined.
fn isolate_new_objects<P: Program>(graph: &mut Graph, inliner: &mut Inliner<'_, P>, program: &P) {
    if !split::around_new_objects(graph) {
        return;
    }
    webs::split(graph);
    if tidy(graph, program).bound_a_call {
        inliner.run(graph);
        tidy(graph, program);
    }
}
