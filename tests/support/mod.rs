//! What the tests share: the JDKs, the VMs, the case folders, and a shell to run them in.

mod case;
mod compiler;
mod needs;
mod sandbox;
mod vm;

pub use case::Case;
pub use needs::{Missing, missing, run_unless_missing};
pub use sandbox::{Sandbox, copy_folder};
pub use vm::{Library, Vm, executable, jdk_home};

use std::path::Path;

/// One named test, which fails by panicking.
pub struct Test {
    pub name: String,
    pub body: Box<dyn FnOnce() + Send>,
}

impl Test {
    pub fn new(name: impl Into<String>, body: impl FnOnce() + Send + 'static) -> Test {
        Test { name: name.into(), body: Box::new(body) }
    }
}

/// The root of the checkout.
pub fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Whether `RECORD=1` asks for expected texts to be written anew.
pub fn recording() -> bool {
    std::env::var_os("RECORD").is_some()
}

/// Fails with the start of a diff unless the texts are equal.
#[track_caller]
pub fn assert_same_text(expected: &str, actual: &str) {
    if expected != actual {
        let diff = similar::TextDiff::from_lines(expected, actual);
        let diff = diff.unified_diff().context_radius(1).header("expected", "actual").to_string();
        panic!("{}", diff.split_inclusive('\n').take(40).collect::<String>());
    }
}
