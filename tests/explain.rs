//! `--explain` tells the truth, and changes nothing. The lessons hold its wording.

use crate::support::{Case, Library, Sandbox, Test, Vm, assert_same_text, project};
use serde_json::Value;
use std::fs;

const LIBRARIES: [Library; 2] = [Library::Embedded, Library::Jdk(17)];

/// The cases of `init/` whose order depends on how threads are scheduled.
const THREADED: [&str; 2] = ["init/racing-threads", "init/instruction-run-by-the-initialiser"];

/// The cases that run again with every output switched on.
const UNDISTURBED: [&str; 8] = [
    "init/failed",
    "basics/student-bank",
    "launcher/exit-status",
    "loaders/class-is-unloaded",
    "loaders/same-name",
    "linking/failed-resolution",
    "memory/weak",
    "threads/lock-passes",
];

pub fn tests() -> Vec<Test> {
    let mut tests = Vec::new();
    for case in Case::all() {
        let among = |prefixes: &[&str]| prefixes.iter().any(|prefix| case.name.starts_with(prefix));
        for &library in &case.libraries {
            let mut add = |set: &str, check: fn(&Case, Library)| {
                let case = case.clone();
                tests.push(Test::new(format!("explain::{set}::{library}::{}", case.name), move || {
                    check(&case, library)
                }));
            };
            if among(&["init/"]) && !among(&THREADED) {
                add("order", initializes_in_hotspots_order);
            }
            if among(&UNDISTURBED) {
                add("undisturbed", keeps_stdout_and_status);
            }
        }
    }
    for library in LIBRARIES {
        let mut add = |name: &str, check: fn(Library)| {
            tests.push(Test::new(format!("explain::{library}::{name}"), move || check(library)))
        };
        add("a_lock_climbs_through_its_states", a_lock_climbs_through_its_states);
        add("objects_go_to_their_spaces_and_are_promoted", objects_go_to_their_spaces_and_are_promoted);
        add("each_loader_is_asked_in_turn", each_loader_is_asked_in_turn);
        add("passive_uses_are_told", passive_uses_are_told);
        add("a_clash_names_both_loaders", a_clash_names_both_loaders);
    }
    tests.push(Test::new("explain::an_unwritable_file_stops_the_launch", an_unwritable_file_stops_the_launch));
    tests
        .push(Test::new("explain::a_deadlock_of_initializers_needs_no_flag", a_deadlock_of_initializers_needs_no_flag));
    tests.push(Test::new("explain::only_a_terminal_gets_color", only_a_terminal_gets_color));
    tests
}

fn read_events(sandbox: &Sandbox) -> Vec<Value> {
    let text = fs::read_to_string(sandbox.path().join("events.json")).unwrap();
    let events: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(events.iter().all(|event| event["event"].is_string() && event["thread"].is_string()));
    events
}

/// One member of each event of a kind, about one class or any.
fn members<'a>(events: &'a [Value], kind: &str, class: Option<&str>, member: &str) -> Vec<&'a str> {
    let chosen =
        events.iter().filter(|event| event["event"] == kind && class.is_none_or(|class| event["class"] == class));
    chosen.map(|event| event[member].as_str().unwrap_or_else(|| panic!("no {member} in {event}"))).collect()
}

fn initializes_in_hotspots_order(case: &Case, library: Library) {
    let sandbox = case.sandbox();
    // A script may start several VMs. Each then writes the same files anew, so the last is compared.
    sandbox.run(&Vm::hotspot(case.jdk).with(&["-Xlog:class+init:file=init.log::filecount=0"]), &case.script());
    sandbox.run(&Vm::on(library).with(&["--explain-json", "events.json"]), &case.script());
    let log = fs::read_to_string(sandbox.path().join("init.log")).unwrap();
    let names = log.lines().filter_map(|line| line.split_once(" Initializing '")?.1.split('\'').next());
    let programs = names.filter(|name| sandbox.path().join(format!("out/{name}.class")).exists());
    let expected: Vec<_> = programs.map(|name| name.replace('/', ".")).collect();
    let events = read_events(&sandbox);
    assert!(!expected.is_empty());
    assert_eq!(members(&events, "init", None, "class"), expected);
    assert!(members(&events, "init", None, "cause").iter().all(|cause| cause.contains("JVMS")));
}

fn keeps_stdout_and_status(case: &Case, library: Library) {
    let flags = [
        "--explain",
        "--explain=escape",
        "--step",
        "Main.main",
        "--explain-json",
        "events.json",
        "--explain-html",
        "run.html",
    ];
    let (sandbox, script) = (case.sandbox(), format!("exec 2> stderr.txt\n{}", case.script()));
    assert_same_text(&sandbox.run(&Vm::on(library), &script), &sandbox.run(&Vm::on(library).with(&flags), &script));
    assert!(members(&read_events(&sandbox), "load", None, "class").contains(&"Main"));
}

/// Runs a lesson's program, and gives what it printed and its events.
fn lesson(name: &str, library: Library, flags: &str) -> (String, Vec<Value>) {
    let sandbox = Sandbox::copy_of(&project().join("docs/lessons"));
    let script = format!(
        "javac -d out {name}.java Shelf.java Cup.java\n\"$VM\" {flags} --explain-json events.json -cp out {name}"
    );
    (sandbox.succeed(&Vm::on(library), &script), read_events(&sandbox))
}

fn a_lock_climbs_through_its_states(library: Library) {
    let (_, events) = lesson("Locks", library, "");
    let mut states = members(&events, "lock", Some("Till"), "to");
    states.retain(|state| *state != "unlocked");
    states.dedup();
    assert_eq!(states, ["biased", "lightweight", "heavyweight"]);
}

fn objects_go_to_their_spaces_and_are_promoted(library: Library) {
    let (said, events) = lesson("Life", library, "--explain=alloc,gc -verbose:gc -Xmn1m -XX:MaxTenuringThreshold=2");
    assert_eq!(members(&events, "alloc", Some("Life"), "where"), ["tlab"]);
    let arrays = members(&events, "alloc", Some("[B"), "where");
    assert_eq!((arrays.len(), arrays[0]), (12_001, "large"));
    assert!(events.iter().any(|event| event["promoted"].as_u64() > Some(0)));
    assert_eq!(said.matches("[info][gc] GC(").count(), members(&events, "gc", None, "kind").len());
    assert!(said.lines().count() < 100, "repeats are not folded:\n{said}");

    let (_, events) = lesson("Life", library, "-XX:-UseTLAB");
    assert_eq!(members(&events, "alloc", Some("Life"), "where"), ["eden"]);
}

fn each_loader_is_asked_in_turn(library: Library) {
    let (_, events) = lesson("Delegation", library, "");
    let middle = if library == Library::Embedded { "ext" } else { "platform" };
    assert_eq!(members(&events, "ask", Some("Cup"), "loader"), ["Polite", "app", middle, "bootstrap", "Shelf"]);
    assert_eq!(members(&events, "load", Some("Cup"), "loader"), ["app", "Shelf"]);
}

fn passive_uses_are_told(library: Library) {
    let (_, events) = lesson("Passive", library, "");
    assert_eq!(
        members(&events, "passive-use", Some("Child"), "use"),
        ["array", "class-literal", "inherited-static", "load-class"]
    );
    assert_eq!(members(&events, "init", Some("Child"), "at"), ["Passive.main(Passive.java:8)"]);
    assert_eq!(members(&lesson("Order", library, "").1, "early-read", None, "field"), ["second"]);
}

fn a_clash_names_both_loaders(library: Library) {
    let (said, _) = lesson("TwoLoaders", library, "--explain=init");
    assert!(
        said.contains("one was defined by loader Shelf") && said.contains("the other by loader app from out/"),
        "{said}"
    );
}

fn an_unwritable_file_stops_the_launch() {
    let sandbox = Sandbox::copy_of(&project().join("examples"));
    for option in ["--explain-json", "--explain-html"] {
        let said = sandbox.run(&Vm::on(Library::Embedded).with(&[option, "absent/file"]), r#""$VM" Hello"#);
        assert_eq!(said, "Error: cannot write absent/file: No such file or directory (os error 2)\n[exit 1]\n");
    }
}

fn a_deadlock_of_initializers_needs_no_flag() {
    let sandbox = Sandbox::new();
    let program = r#"
        class Main {
            static volatile boolean inEgg, inHen;
            public static void main(String[] args) {
                new Thread(() -> new Egg(), "farmer").start();
                new Hen();
            }
        }
        class Egg { static { Main.inEgg = true; while (!Main.inHen) Thread.yield(); new Hen(); } }
        class Hen { static { Main.inHen = true; while (!Main.inEgg) Thread.yield(); new Egg(); } }"#;
    fs::write(sandbox.path().join("Main.java"), program).unwrap();
    let script = r#"javac Main.java; mkfifo said; "$VM" Main 2> said & head -3 said | sort; disown; kill -KILL $!"#;
    let expected = "  thread \"farmer\" waits for Hen, which thread \"main\" is initializing\n  \
        thread \"main\" waits for Egg, which thread \"farmer\" is initializing\n\
        Deadlock between static initializers:\n";
    assert_same_text(expected, &sandbox.succeed(&Vm::on(Library::Embedded), script));
}

fn only_a_terminal_gets_color() {
    let sandbox = Sandbox::copy_of(&project().join("examples"));
    let colored = |script| sandbox.succeed(&Vm::on(Library::Embedded).with(&["--explain"]), script).contains('\x1b');
    assert!(colored(r#"script -qec '"$VM" Hello' /dev/null"#));
    assert!(!colored(r#"NO_COLOR=1 script -qec '"$VM" Hello' /dev/null"#));
    assert!(!colored(r#""$VM" Hello"#));
}
