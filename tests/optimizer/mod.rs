//! Random programs must print the same whether nothing is optimized, everything is, or HotSpot runs them.
//!
//! `RANDOM_PROGRAMS=100..200` chooses other seeds. A program that fails is kept in `target/tmp`; run with
//! `-Dtrace=true`, it prints every value that goes into its digests.

mod expression;
mod program;
mod statement;

use crate::support::{Library, Sandbox, Test, Vm, assert_same_text};
use std::path::Path;
use std::{env, fs};

/// The low thresholds switch methods and running loops over while late classes are still to be loaded. Only code
/// that has run is inlined, so the higher of them optimizes the most.
const MODES: [&str; 4] =
    ["-XX:-Optimize", "-XX:CompileThreshold=0", "-XX:CompileThreshold=3", "-XX:CompileThreshold=12"];

pub fn tests() -> Vec<Test> {
    let seeds = env::var("RANDOM_PROGRAMS").unwrap_or("0..6".into());
    let bounds = seeds.split_once("..").and_then(|(first, end)| first.parse().ok().zip(end.parse().ok()));
    let (first, end): (u64, u64) = bounds.expect("RANDOM_PROGRAMS is a range of seeds, such as 100..200");
    (first..end).map(|seed| Test::new(format!("optimizer::random_program_{seed}"), move || check(seed))).collect()
}

fn check(seed: u64) {
    let source = program::generate(seed);
    let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("random_program_{seed}"));
    let sandbox = Sandbox::new();
    fs::create_dir_all(&kept).unwrap();
    for folder in [&kept, sandbox.path()] {
        fs::write(folder.join("Main.java"), &source).unwrap();
    }
    let run = r#""$VM" -cp out Main"#;
    let compile = "javac -g -Xlint:none -d out Main.java";
    let expected = sandbox.succeed(&Vm::hotspot(17), &format!("{compile}\n{run}")) + "[exit 0]\n";
    for mode in MODES {
        let heading = format!("{mode} on {}\n", kept.display());
        let actual = sandbox.run(&Vm::on(Library::Embedded).with(&[mode]), run);
        // The heading is part of the difference only so that the report names the mode.
        if actual != expected {
            assert_same_text(&expected, &(heading + &actual));
        }
    }
    fs::remove_dir_all(kept).unwrap();
}
