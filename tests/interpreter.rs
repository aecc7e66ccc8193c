//! The interpreter's mechanisms: tail calls, and what the optimizer removes.

use crate::support::{Library, Sandbox, Test, Vm, project};

pub fn tests() -> Vec<Test> {
    let mut tests = vec![Test::new("interpreter::every_handler_tail_calls", every_handler_tail_calls)];
    // Only a build with debug assertions has handlers that miss on request.
    if cfg!(all(debug_assertions, any(target_arch = "x86_64", target_arch = "aarch64"))) {
        tests.push(Test::new("interpreter::a_missed_tail_call_is_harmless", a_missed_tail_call_is_harmless));
    }
    for library in [Library::Embedded, Library::Jdk(17)] {
        let mut add = |name: &str, check: fn(Library)| {
            tests.push(Test::new(format!("interpreter::{library}::{name}"), move || check(library)))
        };
        add("objects_that_stay_in_a_loop_cost_no_collection", objects_that_stay_in_a_loop_cost_no_collection);
        add("each_switch_keeps_the_allocation", each_switch_keeps_the_allocation);
        add("an_escape_is_explained", an_escape_is_explained);
        add("a_confined_object_loses_its_locks", a_confined_object_loses_its_locks);
        add("watching_allocations_removes_as_many", watching_allocations_removes_as_many);
    }
    tests
}

/// A handler with no `ret` can leave only by a jump, so the native stack stays flat over it.
fn every_handler_tail_calls() {
    let script = format!("objdump -d --demangle --no-show-raw-insn '{}' > code", env!("CARGO_BIN_EXE_demitasse"));
    let sandbox = Sandbox::new();
    sandbox.succeed(&Vm::plain(), &script);
    let code = std::fs::read_to_string(sandbox.path().join("code")).unwrap();
    let is_handler = |function: &&str| function.lines().next().is_some_and(|name| name.contains("handlers::handler>"));
    let handlers: Vec<&str> = code.split("\n\n").filter(is_handler).collect();
    assert!(handlers.len() > 400, "only {} handlers were found", handlers.len());
    for handler in handlers {
        assert!(!handler.contains("\tret"), "a handler returns:\n{handler}");
    }
}

/// Were the spoiled handlers run, each of these would overflow the native stack.
fn a_missed_tail_call_is_harmless() {
    let sandbox = Sandbox::copy_of(&project().join("tests/optimized"));
    sandbox.succeed(&Vm::plain(), "javac -d out Deep.java");
    let run = |spoiled: &str| {
        let variables = format!("DEMITASSE_MISS_TAIL_CALLS={spoiled} RUST_LOG=demitasse_interpreter=warn");
        let output = sandbox.succeed(&Vm::on(Library::Embedded), &format!("{variables} \"$VM\" -cp out Deep 2>&1"));
        assert!(output.lines().any(|line| line == "1783293664 75025 -729091839"), "{spoiled}:\n{output}");
        output
    };
    assert!(!run("none").contains("stands in"));
    for op in ["IntAdd", "LoopIfLt", "CallStatic", "Return"] {
        let output = run(op);
        let stand_ins: Vec<_> = output.lines().filter(|line| line.contains("stands in")).collect();
        assert!(!stand_ins.is_empty() && stand_ins.iter().all(|line| line.contains(op)), "{op}:\n{output}");
    }
    run("all");
}

/// What a loop of `Hot` prints, with a line for each collection and each decision of escape analysis.
fn run(library: Library, flags: &str, name: &str) -> String {
    let script =
        format!("javac -g -d out Hot.java\n\"$VM\" -Xmn8m -verbose:gc --explain=escape {flags} -cp out Hot {name}");
    Sandbox::copy_of(&project().join("tests/optimized")).succeed(&Vm::on(library), &script)
}

fn collects(output: &str) -> bool {
    output.contains("Pause")
}

fn objects_that_stay_in_a_loop_cost_no_collection(library: Library) {
    for (name, sum) in [("local", "4500001500000"), ("iterated", "9000000"), ("phases", "4505001450000")] {
        let output = run(library, "", name);
        assert!(output.lines().any(|line| line == sum) && !collects(&output), "{name}:\n{output}");
    }
}

fn each_switch_keeps_the_allocation(library: Library) {
    for flag in ["-XX:-Inline", "-XX:-DoEscapeAnalysis", "-XX:-EliminateLocks", "-XX:-Optimize"] {
        let output = run(library, flag, "local");
        assert!(output.contains("4500001500000") && collects(&output), "{flag}:\n{output}");
    }
}

fn an_escape_is_explained(library: Library) {
    let output = run(library, "", "stored");
    assert!(output.contains("it is stored in a static field") && collects(&output), "{output}");
}

fn a_confined_object_loses_its_locks(library: Library) {
    let script = "javac -g -d out Buffers.java\n\"$VM\" --explain=escape -cp out Buffers";
    let output = Sandbox::copy_of(&project().join("tests/optimized")).succeed(&Vm::on(library), script);
    let verdict = |method: &str| {
        let start = format!("[escape] in Buffers.{method}, new java.lang.StringBuffer");
        output.lines().find(|line| line.starts_with(&start)).unwrap_or_else(|| panic!("{method}:\n{output}"))
    };
    assert!(verdict("confined").ends_with("so its locking is removed"), "{output}");
    assert!(verdict("published").ends_with("it is stored in a static field (at Buffers.publish(Buffers.java:20))"));
    assert!(output.ends_with("300000\n"), "{output}");
}

fn watching_allocations_removes_as_many(library: Library) {
    let output = run(library, "--explain=alloc,escape", "local");
    assert!(output.contains("[alloc] new") && output.contains("does not escape") && !collects(&output), "{output}");
}
