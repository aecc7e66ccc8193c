//! Locks, allocation and collection do the right thing at the right time, as their events tell it.
//!
//! The programs are the nested classes of `tests/mechanisms/Scenes.java`.

use std::fs;

use serde_json::Value;

use crate::support::{Library, Sandbox, Test, Vm, project};

pub fn tests() -> Vec<Test> {
    macro_rules! named {
        ($($test:ident),*) => { vec![$(Test::new(concat!("mechanisms::", stringify!($test)), $test)),*] };
    }
    let mut tests = named![
        a_lock_climbs_and_is_reclaimed,
        without_biasing_a_lock_starts_lightweight,
        waiting_and_deep_recursion_inflate,
        repeated_revocation_ends_biasing_for_the_class,
        an_object_is_promoted_at_its_age,
        size_and_flags_decide_where_an_object_goes,
        the_textbooks_flags_size_the_generations,
        the_heap_grows_and_shrinks,
        flags_and_length_decide_how_many_threads_collect,
        verbose_gc_prints_a_line_for_each_collection,
        an_impossible_stack_is_an_error
    ];
    for library in [Library::Embedded, Library::Jdk(17), Library::Jdk(25)] {
        tests.push(Test::new(format!("mechanisms::{library}::sigquit_shows_a_deadlock"), move || sigquit(library)));
    }
    tests
}

fn built() -> Sandbox {
    let sandbox = Sandbox::copy_of(&project().join("tests/mechanisms"));
    sandbox.succeed(&Vm::plain(), "javac -g -d out Scenes.java");
    sandbox
}

fn output(scene: &str, flags: &[&str]) -> String {
    built().succeed(&Vm::on(Library::Embedded).with(flags), &format!(r#""$VM" -cp out 'Scenes${scene}'"#))
}

fn events(scene: &str, topics: &str, flags: &[&str]) -> Vec<Value> {
    let sandbox = built();
    let script = format!(r#""$VM" --explain={topics} --explain-json events -cp out 'Scenes${scene}'"#);
    sandbox.succeed(&Vm::on(Library::Embedded).with(flags), &script);
    let lines = fs::read_to_string(sandbox.path().join("events")).unwrap();
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn text<'a>(event: &'a Value, member: &str) -> &'a str {
    event[member].as_str().unwrap_or_default()
}

/// What happened to the locks of the class `Scenes.Lock`.
fn transitions(scene: &str, flags: &[&str]) -> Vec<String> {
    let tell = |event: &Value| match text(event, "event") {
        "lock" => format!("{}: {} -> {}", text(event, "cause"), text(event, "from"), text(event, "to")),
        other => other.to_owned(),
    };
    events(scene, "locks", flags).iter().filter(|event| event["class"] == "Scenes$Lock").map(tell).collect()
}

fn a_lock_climbs_and_is_reclaimed() {
    let expected = [
        "enter: unlocked -> biased",
        "revocation: biased -> lightweight",
        "contention: lightweight -> heavyweight",
        "deflation: heavyweight -> unlocked",
        "enter: unlocked -> lightweight",
        "exit: lightweight -> unlocked",
    ];
    assert_eq!(transitions("Contend", &[]), expected);
}

fn without_biasing_a_lock_starts_lightweight() {
    let seen = transitions("Contend", &["-XX:-UseBiasedLocking"]);
    assert_eq!(seen[..2], ["enter: unlocked -> lightweight", "exit: lightweight -> unlocked"]);
    assert!(!seen.iter().any(|transition| transition.contains("biased")));
}

fn waiting_and_deep_recursion_inflate() {
    let biased = "enter: unlocked -> biased";
    let expected = [biased, "wait: biased -> heavyweight", biased, "recursion: biased -> heavyweight"];
    assert_eq!(transitions("Inflate", &[]), expected);
}

fn repeated_revocation_ends_biasing_for_the_class() {
    let seen = transitions("Share", &[]);
    let (before, after) = seen.split_at(seen.iter().position(|transition| transition == "bias-off").unwrap());
    assert_eq!(before.iter().filter(|transition| *transition == "revocation: biased -> unlocked").count(), 20);
    assert!(after.len() > 20 && !after.iter().any(|transition| transition.contains("biased")));
}

fn an_object_is_promoted_at_its_age() {
    const KEPT: u64 = 100_000;
    for age in [0, 1, 4] {
        let flag = format!("-XX:MaxTenuringThreshold={age}");
        let collections = events("Age", "gc", &["-Xmn4m", &flag]);
        let has_it = |bytes: &Value| bytes.as_u64().unwrap() >= KEPT;
        assert_eq!(collections.iter().position(|collection| has_it(&collection["promoted"])), Some(age));
        assert!((0..age).all(|survived| has_it(&collections[survived]["ages"][survived + 1])));
        assert!(collections.iter().all(|collection| collection["kind"] == "young"));
    }
}

fn size_and_flags_decide_where_an_object_goes() {
    let places = |events: &[Value]| {
        let arrays = events.iter().filter(|event| event["event"] == "alloc" && event["class"] == "[D");
        let mut places: Vec<_> = arrays.map(|event| text(event, "where").to_owned()).collect();
        places.dedup();
        places
    };
    let refills = |events: &[Value]| events.iter().filter(|event| event["event"] == "tlab").count();
    let plain = events("Place", "alloc", &[]);
    assert_eq!(places(&plain), ["tlab", "eden", "large"]);
    assert!((2..20).contains(&refills(&plain)), "{} refills", refills(&plain));
    let shared = events("Place", "alloc", &["-XX:-UseTLAB"]);
    assert_eq!((places(&shared), refills(&shared)), (vec!["eden".to_owned(), "large".to_owned()], 0));
    assert_eq!(places(&events("Place", "alloc", &["-XX:PretenureSizeThreshold=10k"])), ["tlab", "large"]);
}

fn the_textbooks_flags_size_the_generations() {
    // The megabytes that each collection promotes.
    let promoted = |flags: &[&str]| -> Vec<u64> {
        let collections = events("EdenOverflow", "gc", &[&["-Xms20m", "-Xmx20m"], flags].concat());
        assert!(collections.iter().all(|collection| collection["kind"] == "young"));
        collections.iter().map(|collection| collection["promoted"].as_u64().unwrap() >> 20).collect()
    };
    assert_eq!(promoted(&["-Xmn10m", "-XX:SurvivorRatio=8"]), [6]);
    assert_eq!(promoted(&["-XX:NewRatio=1"]), [6]);
    assert_eq!(promoted(&["-Xmn10m", "-XX:SurvivorRatio=2"]), [2, 2]);
    assert!(promoted(&["-Xmn10m", "-XX:PretenureSizeThreshold=3m"]).is_empty());
}

fn the_heap_grows_and_shrinks() {
    let said = output("Breathe", &["-Xms8m", "-Xmx256m"]);
    let sizes: Vec<u32> = said.lines().map(|line| line.parse().unwrap()).collect();
    assert!(matches!(sizes[..], [8..32, 100..=256, 8..48]), "{sizes:?} MB");
}

fn flags_and_length_decide_how_many_threads_collect() {
    let sandbox = built();
    let most_helpers = |scene: &str, flags: &str| {
        let log = "RUST_LOG=demitasse_runtime::collection=debug";
        let script = format!(r#"{log} "$VM" {flags} -cp out 'Scenes${scene}' 2>&1"#);
        let said = sandbox.succeed(&Vm::on(Library::Embedded), &script);
        let counts = said.lines().filter_map(|line| line.strip_suffix(" helper threads")?.rsplit(' ').next());
        counts.map(|count| count.parse::<u32>().unwrap()).max().unwrap()
    };
    assert_eq!(most_helpers("Hoard", "-XX:ActiveProcessorCount=2"), 1);
    assert_eq!(most_helpers("Hoard", "-XX:ActiveProcessorCount=1 -XX:ParallelGCThreads=2"), 1);
    assert_eq!(most_helpers("Hoard", "-XX:ActiveProcessorCount=4 -XX:ParallelGCThreads=1"), 0);
    assert_eq!(most_helpers("Hoard", "-XX:ParallelGCThreads=4 -XX:+UseSerialGC"), 0);
    assert_eq!(most_helpers("Hoard", "-XX:ActiveProcessorCount=4 --explain=gc"), 0);
    assert_eq!(most_helpers("Age", "-XX:ParallelGCThreads=4 -Xmn4m"), 0, "its collections are short");
}

fn verbose_gc_prints_a_line_for_each_collection() {
    let lines = output("Age", &["-Xmn4m", "-verbose:gc"]).lines().filter(|line| line.contains("Young")).count();
    assert!(lines > 5);
    assert_eq!(lines, events("Age", "gc", &["-Xmn4m"]).len());
}

fn an_impossible_stack_is_an_error() {
    let message = "unable to create native thread: possibly out of memory or process/resource limits reached";
    assert_eq!(output("HugeStack", &[]), format!("{message}\nNEW\n"));
}

fn sigquit(library: Library) {
    let script = r#"
        "$VM" -cp out 'Scenes$Deadlock' >dump &
        until grep -q stuck dump; do sleep 0.05; done
        kill -QUIT $!
        until grep -q 'Found 1 deadlock' dump; do sleep 0.05; done
        kill -TERM $!
        wait $! || echo "status $?"
        sed -E 's/<0x[0-9a-f]+> //; s/ #[0-9]+//; s/ os_prio=0 cpu=.* nid=0x[0-9a-f]+//; s/java:[0-9]+/java/' dump"#;
    let said = built().succeed(&Vm::on(library), &format!("touch dump\n{script}"));
    for part in [
        "status 143",
        "\"left\" daemon prio=5 waiting for monitor entry\n   java.lang.Thread.State: BLOCKED (on object monitor)\n\
         \tat Scenes$Deadlock.second(Scenes.java)\n\t- waiting to lock (a [I)\n\
         \tat Scenes$Deadlock.first(Scenes.java)\n\t- locked (a Scenes$Lock)\n",
        "\"main\" prio=5 in Object.wait()\n   java.lang.Thread.State: WAITING (on object monitor)\n",
        "\t- waiting on (a java.lang.Thread)\n",
        "\"left\":\n  waiting to lock monitor (a [I),\n  which is held by \"right\"\n",
        "\"right\":\n  waiting to lock monitor (a Scenes$Lock),\n  which is held by \"left\"\n",
    ] {
        assert!(said.contains(part), "no {part:?} in:\n{said}");
    }
}
