//! From bytecode to a graph.
//!
//! The builder runs the bytecode in its head. Its operand stack holds no values, only where each
//! value is, so `iload` and `iconst` make no instruction at all.
//!
//! | File | Job |
//! | --- | --- |
//! | `builder` | The builder's state |
//! | `blocks` | Finds the blocks, and the way from each to the next |
//! | `bytecodes`, `operations` | What each bytecode becomes |
//! | `stack`, `operands` | The operand stack, and the moves that keep it true |
//! | `subroutines`, `nesting` | `jsr` and `ret` |
//! | `monitors`, `balance` | Synchronized methods, and structured locking |
//! | `stop_points` | Where `Thread.stop` may throw in a loop |
//! | `native` | The graph of a method that has no bytecode |

pub mod balance;
mod blocks;
mod builder;
mod bytecodes;
mod monitors;
mod native;
mod nesting;
mod operands;
mod operations;
mod stack;
pub mod stop_points;
mod subroutines;

use classfile::{Code, Kind, descriptor};

pub use builder::Built;

use crate::graph::{Graph, Scope, Typed};
use crate::source::{Source, Untranslatable};
use builder::{Builder, TOO_COMPLEX};
use nesting::Strategy;

/// With a threshold, the graph counts its calls and its loops.
pub fn build(source: Source<'_>, threshold: Option<u32>) -> Result<Built, Untranslatable> {
    let mut built = build_for_inlining(source, threshold)?;
    if source.stoppable {
        built.graph.blocks.iter_mut().for_each(stop_points::drop_if_unhandled);
    }
    Ok(built)
}

/// Like `build`, for a graph that may yet get more handlers.
pub fn build_for_inlining(source: Source<'_>, threshold: Option<u32>) -> Result<Built, Untranslatable> {
    let Some(code) = source.file.code(source.member) else {
        return Ok(native::build(source, empty_graph(source)));
    };
    match build_with(Strategy::Copy, source, code, threshold) {
        Err(TOO_COMPLEX) => build_with(Strategy::Share, source, code, threshold),
        outcome => outcome,
    }
}

fn build_with(
    strategy: Strategy,
    source: Source<'_>,
    code: Code<'_>,
    threshold: Option<u32>,
) -> Result<Built, Untranslatable> {
    let mut builder = Builder::new(source, code, threshold, strategy, empty_graph(source));
    builder.survey()?;
    builder.prologue()?;
    builder.fill_all()?;

    let mut built = builder.built;
    if let Some(lock) = builder.lock {
        built.graph.order.push(lock.handler);
    }
    if source.stoppable {
        stop_points::add(&mut built);
    }
    if builder.has_monitors && !balance::is_balanced(&built.graph) {
        built.lock_list = Some(monitors::keep_a_list(&mut built.graph));
        built.stays_in_first_form = true;
    }
    if strategy == Strategy::Share {
        built.stays_in_first_form = true;
        // A variable has two registers, and nothing tells which has its value.
        built.locals.fill(None);
    }
    Ok(built)
}

/// A graph with the method's parameters, and no blocks.
fn empty_graph(source: Source<'_>) -> Graph {
    let has_receiver = !source.is_static();
    let receiver = has_receiver.then_some(Kind::Reference);
    let declared = descriptor::parameters(source.descriptor()).map(|parameter| Kind::of(parameter).on_stack());
    let kinds = receiver.into_iter().chain(declared);
    let parameters: Vec<Typed> = kinds.zip(0..).map(|(kind, reg)| Typed { reg, kind }).collect();
    Graph {
        registers: parameters.len() as u32,
        parameters,
        has_receiver,
        scopes: vec![Scope { method: source.id, caller: None }],
        ..Graph::default()
    }
}
