//! The second translation of a hot method.

mod intrinsics;
mod program;

pub use intrinsics::{Intrinsic, intrinsic};
pub use program::{Decision, Known, Link, Program, Settings};

use crate::{Source, Translation};

/// `None` if the method is to stay in its first form.
pub fn optimize(_: Source<'_>, _: Settings, _: &impl Program) -> Option<(Translation, Vec<Decision>)> {
    None
}
