//! The tests that run the `demitasse` executable. `docs/testing.md` says how to choose and add them.
//!
//! Each module gives a list of named [`Test`]s; a test fails by panicking.

mod class_loading;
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

use libtest_mimic::{Arguments, Trial};
use std::process::ExitCode;
use support::Test;

fn main() -> ExitCode {
    let modules = [
        launcher::tests,
        mechanisms::tests,
        interpreter::tests,
        conformance::tests,
        class_loading::tests,
        explain::tests,
        page::tests,
        lessons::tests,
        java_home::tests,
        natives::tests,
        robustness::tests,
        optimizer::tests,
    ];
    let trial = |Test { name, body }| {
        Trial::test(name, move || {
            body();
            Ok(())
        })
    };
    let trials = modules.into_iter().flat_map(|tests| tests()).map(trial).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
