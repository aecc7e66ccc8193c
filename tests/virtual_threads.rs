//! What is explained of virtual threads is said of them, and not of their carriers.

use crate::support::{Case, Library, Test, Vm, project};

pub fn tests() -> Vec<Test> {
    vec![
        Test::new("virtual_threads::an_uncaught_exception_is_recorded", an_uncaught_exception_is_recorded),
        Test::new("virtual_threads::each_has_its_own_steps", each_has_its_own_steps),
        Test::new("virtual_threads::waiting_at_a_monitor_pins_on_jdk21", waiting_at_a_monitor_pins_on_jdk21),
        Test::new("virtual_threads::waiting_for_an_initializer_pins", waiting_for_an_initializer_pins),
    ]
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

fn each_has_its_own_steps() {
    let said = run(Library::Jdk(25), 1, "$RUN --step Scenes.shallow --step Scenes.deep Scenes steps");
    assert_eq!(said.matches("a frame is pushed").count(), 2, "{said}");
    assert!(!said.contains("popped"), "{said}");

    let script = "$RUN --explain-at Scenes:$(grep -n '// look' Scenes.java | cut -d: -f1) Scenes steps";
    let said = run(Library::Jdk(25), 1, script);
    assert!(said.contains(r#"thread "bob", mounted on "ForkJoinPool-1-worker-1", is about to run"#), "{said}");
}

fn waiting_at_a_monitor_pins_on_jdk21() {
    let said = run(Library::Jdk(21), 1, "$RUN --explain=threads Scenes block");
    assert!(said.matches("it waits at a monitor  @ Scenes.java").count() >= 2, "{said}");
}

fn waiting_for_an_initializer_pins() {
    let script = "$RUN --explain=init,threads Scenes deadlock 2> said &
        until grep -q 'is initializing' said; do sleep 0.1; done 2> /dev/null; kill $!; wait; cat said";
    let said = run(Library::Jdk(25), 2, script);
    let expected = [
        r#"Scenes$Egg is being initialized by thread "bob""#,
        "it waits for Scenes$Egg to be initialized",
        r#"thread "ann" waits for Scenes$Egg, which thread "bob" is initializing"#,
    ];
    assert!(expected.iter().all(|part| said.contains(part)), "{said}");
}
