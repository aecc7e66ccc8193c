//! What is explained of virtual threads is said of them, and not of their carriers.

use crate::support::{Case, Library, Test, Vm, project};

pub fn tests() -> Vec<Test> {
    vec![Test::new("virtual_threads::an_uncaught_exception_is_recorded", an_uncaught_exception_is_recorded)]
}

/// Runs a script in which `$RUN` is the VM with this many carriers and the class path of `Scenes`.
fn run(jdk: Library, carriers: u32, script: &str) -> String {
    let sandbox = Case::at(project().join("tests/virtual_threads")).sandbox();
    let scheduler = "-Djdk.virtualThreadScheduler";
    let flags = format!("{scheduler}.parallelism={carriers} {scheduler}.maxPoolSize={carriers} -cp out");
    sandbox.run(&Vm::on(jdk), &format!("RUN=\"$VM {flags}\"\n{script}"))
}

fn an_uncaught_exception_is_recorded() {
    let script = "$RUN --explain-html run.html --explain-json run.json Scenes crash 2> trace; grep uncaught run.json";
    let said = run(Library::Jdk(25), 1, script);
    assert!(said.contains(r#""thread":"ann""#) && said.contains("no beans"), "{said}");
}
