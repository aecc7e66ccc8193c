//! The second translation of a hot method. Each pass is a file of this folder.
//!
//! Nothing here speculates in a way that would have to be undone: an inlined virtual call keeps
//! its real call behind a guard, and code that has never run keeps its `Link` instructions.

mod dead;
mod escape;
mod inline;
mod intrinsics;
mod layout;
mod prepare;
mod program;
mod simplify;
mod slots;
mod split;
mod tails;
mod webs;

pub use intrinsics::{Intrinsic, intrinsic};
pub use program::{Decision, Inlinable, Known, Link, Optimized, Program, Settings};

use crate::{Source, emit};

/// Larger methods stay in their first form, since some passes take quadratic time.
const MAX_BYTECODE: usize = 12_000;
/// Inlining shows the classes of more receivers, which allows more inlining.
const INLINING_ROUNDS: usize = 3;
/// Replacing an object may free the objects that were stored in it.
const ESCAPE_ROUNDS: usize = 4;

/// `None` if the method is to stay in its first form.
pub fn optimize(source: Source<'_>, settings: Settings, program: &impl Program) -> Option<Optimized> {
    source.file.code(source.member).filter(|code| code.bytes.len() <= MAX_BYTECODE)?;
    let graph = &mut prepare::root(source, settings, program)?;
    let tidy = |graph: &mut _| {
        tails::straighten(graph, false);
        let devirtualized = simplify::run(graph, program);
        dead::remove(graph);
        devirtualized
    };

    let mut inliner = inline::Inliner::new(program, settings.inline);
    for _ in 0..INLINING_ROUNDS {
        inliner.run(graph);
        if !tidy(graph) {
            break;
        }
    }
    webs::split(graph);
    tidy(graph);

    let mut decisions = Vec::new();
    for _ in 0..if settings.escape_analysis { ESCAPE_ROUNDS } else { 0 } {
        if split::around_new_objects(graph) {
            webs::split(graph);
            if tidy(graph) {
                inliner.run(graph);
                tidy(graph);
            }
        }
        if !escape::replace(graph, settings.eliminate_locks, &mut decisions) {
            break;
        }
        webs::split(graph);
        tidy(graph);
    }

    tails::straighten(graph, true);
    dead::fold_null_checks(graph);
    dead::drop_default_stores(graph);
    layout::hoist_constants(graph);
    slots::allocate(graph)?;
    layout::arrange(graph);
    Some(Optimized { translation: emit::emit(graph, true).ok()?, decisions })
}
