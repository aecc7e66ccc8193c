//! The mechanisms of class loading, as their events show them. The conformance cases hold what programs can see.

use crate::support::{Library, Sandbox, Test, Vm};
use serde_json::Value;
use std::fs;

pub fn tests() -> Vec<Test> {
    type Body = fn(Library);
    let bodies: [(&str, Body); 6] = [
        ("a_class_takes_each_step_once_and_in_order", a_class_takes_each_step_once_and_in_order),
        ("loaders_are_asked_up_and_define_down", loaders_are_asked_up_and_define_down),
        ("flags_choose_what_is_verified", flags_choose_what_is_verified),
        ("a_dead_loader_is_unloaded_and_a_live_one_is_not", a_dead_loader_is_unloaded_and_a_live_one_is_not),
        ("metadata_alone_causes_collections", metadata_alone_causes_collections),
        ("a_deadlock_between_initializers_is_reported", a_deadlock_between_initializers_is_reported),
    ];
    let on = |library: Library| {
        bodies.map(|(name, body)| Test::new(format!("class_loading::{library}::{name}"), move || body(library)))
    };
    [Library::Embedded, Library::Jdk(17)].into_iter().flat_map(on).collect()
}

/// A loader that defines `Plugin` itself, for the programs below.
const OWN_LOADER: &str = r#"
    class Plugin {}
    class Own extends ClassLoader {
        static byte[] bytes;
        Own(String name) { super(name, null); }
        protected Class<?> findClass(String name) {
            try {
                if (bytes == null) bytes = new java.io.FileInputStream("out/Plugin.class").readAllBytes();
            } catch (java.io.IOException e) { throw new AssertionError(e); }
            return defineClass(name, bytes, 0, bytes.length);
        }
    }"#;

fn compiled(main: &str, others: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let source =
        format!("class Main {{ public static void main(String[] args) throws Exception {{ {main} }} }} {others}");
    fs::write(sandbox.path().join("Main.java"), source).unwrap();
    sandbox.succeed(&Vm::plain(), "javac -d out Main.java");
    sandbox
}

fn events(sandbox: &Sandbox, library: Library, flags: &str) -> Vec<Value> {
    sandbox.succeed(&Vm::on(library), &format!(r#""$VM" {flags} --explain-json events.json -cp out Main"#));
    let lines = fs::read_to_string(sandbox.path().join("events.json")).unwrap();
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The events of these kinds, each as its kind and one other member.
fn outline(events: &[Value], kinds: &[&str], member: &str, keep: impl Fn(&Value) -> bool) -> Vec<String> {
    let chosen = events.iter().filter(|event| kinds.iter().any(|&kind| event["event"] == kind) && keep(event));
    chosen.map(|event| format!("{} {}", event["event"], event[member]).replace('"', "")).collect()
}

fn a_class_takes_each_step_once_and_in_order(library: Library) {
    let main = "for (int i = 0; i < 3; i++) new Child(); if (args.length > 0) new Unused();";
    let sandbox = compiled(main, "class Parent {} class Child extends Parent {} class Unused {}");
    let events = events(&sandbox, library, "");
    let steps = outline(&events, &["load", "verify", "prepare", "init"], "class", |event| event["class"] != "Main");
    let expected =
        "load Parent, load Child, verify Parent, prepare Parent, verify Child, prepare Child, init Parent, init Child";
    assert_eq!(steps.join(", "), expected);
}

fn loaders_are_asked_up_and_define_down(library: Library) {
    let sandbox = compiled(r#"Class.forName("Plugin", false, new Own("own"));"#, OWN_LOADER);
    let events = events(&sandbox, library, "");
    let steps = outline(&events, &["request", "ask", "load"], "loader", |event| event["class"] == "Plugin");
    assert_eq!(steps, ["request own", "ask own", "ask bootstrap", "load own"]);
}

fn flags_choose_what_is_verified(library: Library) {
    let sandbox = compiled("", "");
    let verified = |flag| {
        let events = events(&sandbox, library, &format!("{flag} --explain-only Main --explain-only java.lang.String"));
        outline(&events, &["verify"], "class", |event| event["error"].is_null())
    };
    assert_eq!(verified(""), ["verify Main"]);
    assert_eq!(verified("-Xverify:all"), ["verify java.lang.String", "verify Main"]);
    assert_eq!(verified("-Xverify:none"), [""; 0]);
}

fn a_dead_loader_is_unloaded_and_a_live_one_is_not(library: Library) {
    let main = r#"
        Object kept = java.lang.reflect.Array.newInstance(new Own("kept").loadClass("Plugin"), 0);
        new Own("dropped").loadClass("Plugin");
        System.gc();
        kept.hashCode();"#;
    let events = events(&compiled(main, OWN_LOADER), library, "");
    assert_eq!(outline(&events, &["unload"], "loader", |_| true), ["unload dropped"]);
}

/// The young space is large enough for the whole run, so only the growth of metadata can start a collection.
fn metadata_alone_causes_collections(library: Library) {
    let main = r#"for (int i = 0; i < 12_000; i++) new Own("own").loadClass("Plugin");"#;
    let sandbox = compiled(main, OWN_LOADER);
    let log = sandbox.succeed(&Vm::on(library), r#""$VM" -Xms600m -Xmn400m -verbose:gc -verbose:class -cp out Main"#);
    assert!(log.contains("Metadata"), "no collection for metadata");
    assert!(log.lines().filter(|line| line.contains("unload")).count() > 1000);
}

fn a_deadlock_between_initializers_is_reported(library: Library) {
    let main = r#"new Thread(() -> new Hen(), "first").start(); new Thread(() -> new Egg(), "second").start();"#;
    let others = "
        class Hen { static { Meeting.attend(); new Egg(); } }
        class Egg { static { Meeting.attend(); new Hen(); } }
        class Meeting {
            static final java.util.concurrent.CountDownLatch BOTH = new java.util.concurrent.CountDownLatch(2);
            static void attend() {
                BOTH.countDown();
                try { BOTH.await(); } catch (InterruptedException e) { throw new AssertionError(e); }
            }
        }";
    let script = r#"mkfifo pipe; "$VM" -cp out Main 2>pipe & head -3 pipe | LC_ALL=C sort; kill -9 $!"#;
    let report = compiled(main, others).succeed(&Vm::on(library), script);
    let expected = "  thread \"first\" waits for Egg, which thread \"second\" is initializing\n  \
        thread \"second\" waits for Hen, which thread \"first\" is initializing\n\
        Deadlock between static initializers:\n";
    assert_eq!(report, expected);
}
