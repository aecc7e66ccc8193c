//! The facts behind events, for a listener that has `Topics::REASONS`. Without one, each costs a branch.

mod census;
mod purpose;
mod send;
mod shortage;
mod spelling;

pub use send::wanted;
pub use spelling::{constant_as_source, value_as_source};
