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
mod optimize;
mod payload;
pub mod semantics;
#[cfg(test)]
mod tests;

use classfile::{ClassFile, Kind, Member};

pub use emit::{Catch, Encoded, LoopCounter, Packed, Placed, Translation, Unit, UnitSite};
pub use graph::{BytecodeSite, Scope, Typed};
pub use maps::{Maps, StepState};
pub use optimize::{Decision, Inlinable, Intrinsic, Known, Link, Optimized, Program, Settings, intrinsic, optimize};
pub use payload::{ClassId, MethodId, Payload};

/// A method to translate.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub id: MethodId,
    pub file: &'a ClassFile,
    pub member: &'a Member,
    /// Its class is one of the library's own, which a Java compiler made.
    pub trusted: bool,
    /// Nothing has verified it, so the translator must see that it can be mapped.
    pub unverified: bool,
    /// A native function runs first, and the bytecode only if that declines.
    pub replaced: bool,
    /// Each bytecode is to be reported.
    pub stepped: bool,
}

/// Why a method cannot be translated. It becomes a `VerifyError`.
pub type Untranslatable = &'static str;

/// The first form. Its counters start at `threshold`; with `None` it has none.
pub fn translate(source: Source<'_>, threshold: Option<u32>) -> Result<Translation, Untranslatable> {
    let graph = build::build(source, threshold)?.graph;
    if source.unverified {
        maps::check(&graph)?;
    }
    emit::emit(&graph, false)
}

/// The reference maps of the code that [`translate`] gave for the same arguments.
pub fn first_form_maps(source: Source<'_>, threshold: Option<u32>) -> Result<Maps, Untranslatable> {
    Ok(emit::emit(&build::build(source, threshold)?.graph, true)?.maps.unwrap_or_default())
}

/// What each `Step` instruction of a stepped method sees, by its number.
pub fn step_states(source: Source<'_>) -> Result<Vec<StepState>, Untranslatable> {
    let built = build::build(source, None)?;
    Ok(maps::step_states(&built.graph, &built.locals, built.stacks))
}

/// The five kinds of value that a slot can hold.
const SLOT_KINDS: [Kind; 5] = [Kind::Int, Kind::Long, Kind::Float, Kind::Double, Kind::Reference];
