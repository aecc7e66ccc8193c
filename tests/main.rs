//! The tests that run the `demitasse` executable. `docs/testing.md` says how to choose and add them.
//!
//! Each module gives a list of named [`Test`]s; a test fails by panicking.

mod attach;
mod check_library;
mod class_loading;
mod conformance;
mod debugger;
mod explain;
mod flags;
mod foreign;
mod interpreter;
mod java_home;
mod launcher;
mod lessons;
mod mechanisms;
mod natives;
mod optimizer;
mod page;
mod recording;
mod redefinition;
mod robustness;
mod snapshot;
mod support;
mod teaching;
mod virtual_threads;

use libtest_mimic::{Arguments, Completion, Trial};
use std::collections::BTreeMap;
use std::process::ExitCode;
use std::sync::mpsc::{self, Sender};
use support::{Missing, Test, run_unless_missing};

fn main() -> ExitCode {
    let modules = [
        launcher::tests,
        check_library::tests,
        flags::tests,
        mechanisms::tests,
        interpreter::tests,
        conformance::tests,
        class_loading::tests,
        debugger::tests,
        redefinition::tests,
        explain::tests,
        teaching::tests,
        virtual_threads::tests,
        page::tests,
        recording::tests,
        lessons::tests,
        java_home::tests,
        foreign::tests,
        natives::tests,
        robustness::tests,
        attach::tests,
        snapshot::tests,
        optimizer::tests,
    ];
    let arguments = Arguments::from_args();
    let may_skip = !arguments.include_ignored;
    let (skips, skipped) = mpsc::channel();
    let tests = modules.into_iter().flat_map(|tests| tests());
    let trials = tests.map(|test| trial(test, may_skip, skips.clone())).collect();
    let conclusion = libtest_mimic::run(&arguments, trials);
    summarize(skipped.try_iter());
    conclusion.exit_code()
}

fn trial(test: Test, may_skip: bool, skips: Sender<Missing>) -> Trial {
    Trial::ignorable_test(test.name, move || {
        let Err(missing) = run_unless_missing(test.body) else { return Ok(Completion::Completed) };
        let reason = format!("needs {}", missing.0);
        if !may_skip {
            return Err(format!("{reason}: run tests/setup").into());
        }
        skips.send(missing).unwrap();
        Ok(Completion::ignored_with(reason))
    })
}

fn summarize(skipped: impl Iterator<Item = Missing>) {
    let mut counts = BTreeMap::<String, usize>::new();
    for Missing(what) in skipped {
        *counts.entry(what).or_default() += 1;
    }
    for (what, count) in &counts {
        eprintln!("skipped {count} for lack of {what}");
    }
    if !counts.is_empty() {
        eprintln!("tests/run installs what is missing, and skips nothing");
    }
}
