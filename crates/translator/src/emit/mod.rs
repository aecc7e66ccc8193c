//! From a graph, whose registers are slots by now, to instructions in memory.
//!
//! `blocks` lays the blocks out and picks the jumps between them. `encode` picks each instruction's
//! form and fills its fields, with `pack` for its payload. Both write through `emitter`.

mod blocks;
mod emitter;
mod encode;
mod immediate;
mod pack;
mod saved;
mod translation;
mod unlock;

pub use immediate::fits;
pub use pack::Packed;
pub use translation::{Catch, Encoded, LoopCounter, Placed, Scopes, Translation, Unit, UnitSite};
pub use unlock::{LockedObject, Unlock, exits_a_monitor};

use crate::graph::Graph;
use crate::maps::Mapper;
use crate::source::Untranslatable;
use emitter::Emitter;

pub fn emit(graph: &Graph) -> Result<Translation, Untranslatable> {
    let mut emitter = Emitter::new(graph);
    emitter.blocks(None);
    emitter.finish()
}

pub fn emit_with_maps(graph: &Graph) -> Result<Translation, Untranslatable> {
    let mut emitter = Emitter::new(graph);
    let mut mapper = Mapper::new(graph);
    emitter.blocks(Some(&mut mapper));
    emitter.out.maps = Some(mapper.maps);
    emitter.finish()
}
