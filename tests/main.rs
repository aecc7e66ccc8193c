//! The tests that run the `demitasse` executable. `docs/testing.md` says how to choose and add them.
//!
//! Each module gives a list of named [`Test`](support::Test)s; a test fails by panicking.

mod conformance;
mod explain;
mod interpreter;
mod java_home;
mod launcher;
mod lessons;
mod mechanisms;
mod natives;
mod optimizer;
mod page;
mod robustness;
mod support;
mod waiting;

use std::process::ExitCode;

fn main() -> ExitCode {
    let modules = [
        launcher::tests,
        mechanisms::tests,
        interpreter::tests,
        conformance::tests,
        explain::tests,
        page::tests,
        lessons::tests,
        java_home::tests,
        natives::tests,
        robustness::tests,
        optimizer::tests,
    ];
    waiting::run(modules.into_iter().flat_map(|tests| tests()).collect())
}
