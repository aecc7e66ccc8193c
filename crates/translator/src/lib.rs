//! From stack bytecode to register code.
//!
//! A method is translated on its first call, into its *first form*: `build` makes a graph of
//! instructions on registers, and `emit` encodes it. The first form knows nothing of other classes.
//! Each symbolic reference is a `Link` instruction, which the interpreter resolves and overwrites
//! when it first runs. A hot method is translated again by `optimize`, with what has been learnt.
//!
//! # Invariants
//!
//! - This crate knows no heap and no loader. Classes and methods are numbers, and [`Program`]
//!   answers questions about them. It never causes a class to be loaded or initialized.
//! - Every instruction keeps the bytecode index and the inlined calls that it came from, so stack
//!   traces and handlers are the same in both forms.
//! - The first form depends on the class file alone, so its reference maps can wait until a
//!   collection needs them.
#![forbid(unsafe_code)]

mod build;
mod emit;
mod flow;
mod graph;
pub mod isa;
mod maps;
pub mod math;
mod names;
mod optimize;
mod payload;
mod remainder;
pub mod semantics;
mod source;
mod steps;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod text;

pub use emit::{
    Catch, Encoded, LockedObject, LoopCounter, Packed, Placed, Scopes, Translation, Unit, UnitSite, Unlock,
};
pub use graph::{BytecodeSite, Scope, Typed};
pub use maps::Maps;
pub use optimize::{
    CatchClass, Decision, Escape, Inlinable, Intrinsic, Known, Link, Optimized, Outline, Place, Program, Settings,
    intrinsic, optimize,
};
pub use payload::{ClassId, MethodId, Payload};
pub use source::{Source, Untranslatable};
pub use steps::StepState;

/// The first form. Its counters start at `threshold`; with `None` it has none.
pub fn translate(source: Source<'_>, threshold: Option<u32>) -> Result<Translation, Untranslatable> {
    let graph = build::build(source, threshold)?.graph;
    if source.unverified {
        maps::check(&graph)?;
    }
    emit::emit(&graph)
}

/// The reference maps of the code that [`translate`] gave for the same arguments.
pub fn first_form_maps(source: Source<'_>, threshold: Option<u32>) -> Result<Maps, Untranslatable> {
    let graph = build::build(source, threshold)?.graph;
    let translation = emit::emit_with_maps(&graph)?;
    Ok(translation.maps.unwrap_or_default())
}

/// What each `Step` instruction of a stepped method sees, by its number.
pub fn step_states(source: Source<'_>) -> Result<Vec<StepState>, Untranslatable> {
    build::build(source, None).map(steps::states)
}
