//! Whole runs: what recording leaves alone, how they end, their bounds, and what the text says.

use super::page::Page;
use super::scene::{Check, Run, pick};
use crate::support::Library;
use serde_json::{Value, json};
use std::fs;

pub const CHECKS: [Check; 2] =
    [("recording_changes_no_hash_and_keeps_nothing_alive", changes_nothing), ("the_end_is_kept", the_end_is_kept)];

pub const CHECKS_OF_ANY_LIBRARY: [Check; 6] = [
    ("ten_thousand_steps_make_a_page_under_5_mb", ten_thousand_steps_make_a_page_under_5_mb),
    ("locals_with_no_names_go_by_slot", locals_with_no_names_go_by_slot),
    ("every_line_calls_an_object_by_one_name", every_line_calls_an_object_by_one_name),
    ("bytecode_steps_show_the_stack", bytecode_steps_show_the_stack),
    ("what_matched_nothing_gets_a_hint", what_matched_nothing_gets_a_hint),
    ("states_hold_while_objects_move", states_hold_while_objects_move),
];

fn changes_nothing(library: Library) {
    let plain = Run::of(library, "$RUN Areas hashes").said;
    assert!(plain.ends_with(" null\n[exit 0]\n"), "{plain}");
    assert_eq!(Run::of(library, "$RUN --explain-html run.html Areas hashes").said, plain);
}

fn the_end_is_kept(library: Library) {
    const RECORD: &str = "$RUN --explain-html run.html --explain-json run.json Areas";
    let end = |run: &Run| Value::from_iter(run.events("end").iter().map(|end| pick(end, &["cause", "status"])));
    assert_eq!(end(&Run::of(library, &format!("{RECORD} exit"))), json!([["exit", 3]]));

    let crash = Run::of(library, &format!("{RECORD} none"));
    assert_eq!(end(&crash), json!([["last-thread", 1]]));
    let uncaught = pick(&crash.events("uncaught")[0], &["class", "message"]);
    assert_eq!(uncaught, json!(["java.lang.IllegalStateException", "no scene none"]));

    // With no job control, a shell would have the job ignore SIGINT.
    let interrupt = format!("set -m; mkfifo said; {RECORD} sleep >said & read <said; kill -INT $!; wait $!");
    assert_eq!(end(&Run::of(library, &interrupt)), json!([["signal", 130]]));
}

fn ten_thousand_steps_make_a_page_under_5_mb(library: Library) {
    // Stepping all of these rounds would take far longer than a test may.
    let run = Run::of(library, "$RUN --explain-html run.html Areas loop 20000000");
    let file = run.sandbox.path().join("run.html");
    assert!(fs::metadata(&file).unwrap().len() < 5_000_000);
    let page = Page::read(&file);
    assert!(page.steps().len() >= 10_000);
    assert!(page.0["leftOut"].to_string().contains("each line is shown only"));
    assert!(page.steps().last().unwrap()["text"].as_str().unwrap().contains("after 20000000"));
}

fn locals_with_no_names_go_by_slot(library: Library) {
    let run =
        Run::of(library, "javac -d out Areas.java; $RUN --step-lines Cup.add --explain-json run.json Areas stack");
    let locals = &run.events("line")[0]["frames"][0]["locals"];
    assert_eq!(*locals, json!({ "this": "Cup#1", "slot 1": 40, "slot 2": 0 }));
    assert_eq!(run.events("return")[0]["value"], 42);
}

#[track_caller]
fn assert_says(run: &Run, parts: &[&str]) {
    let mut rest = &*run.said;
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no `{part}`, or not in order, in:\n{}", run.said)).1;
    }
}

fn every_line_calls_an_object_by_one_name(library: Library) {
    let run = Run::of(library, "$RUN --explain=alloc,locks --step ObjectIdentity.same ObjectIdentity");
    assert_says(&run, &["Fork#1", "Fork#2", "Fork#1 unlocked -> biased", "Fork#2 unlocked -> biased", "if_acmpne"]);
    let comparison = run.said.lines().find(|line| line.contains("if_acmpne")).unwrap();
    let (left, right) = comparison.split_once("stack [").unwrap().1.split_once(", ").unwrap();
    assert!(left.starts_with("String#") && right.starts_with("String#") && !right.starts_with(left), "{comparison}");

    let run = Run::of(library, "$RUN --explain-json run.json ObjectIdentity");
    for kind in ["alloc", "lock"] {
        let forks = run.events(kind).into_iter().filter(|event| event["class"] == "Fork");
        assert_eq!(Value::from_iter(forks.map(|event| event["id"].clone())), json!(["Fork#1", "Fork#2"]));
    }
}

fn bytecode_steps_show_the_stack(library: Library) {
    let run = Run::of(library, "$RUN --step 'FrameStack.*' FrameStack");
    let expected = [
        "a frame is pushed: FrameStack.main (1 deep)",
        "a frame is pushed: FrameStack.main > FrameStack.factorial (2 deep)",
        "(4 deep)",
        "a native frame is pushed, which has no PC: FrameStack.main > FrameStack.factorial > ",
        "FrameStack.factorial > java.lang.System.nanoTime (5 deep)",
        "popped: FrameStack.main > FrameStack.factorial (2 deep)",
        "popped: FrameStack.main (1 deep)",
    ];
    assert_says(&run, &expected);
    assert_eq!(run.said.matches("a frame is pushed").count(), 4);
}

fn what_matched_nothing_gets_a_hint(library: Library) {
    let flags =
        "--step MisspeltStep.sumto --step-lines MispeltStep --explain-at misspeltStep:7 --explain-at MisspeltStep:99";
    let expected = [
        "misspeltStep:7 was never reached",
        "did you mean MisspeltStep?",
        "MisspeltStep:99 was never reached: no code of that line ran",
        "--step MisspeltStep.sumto matched no method that ran; did you mean MisspeltStep.sumTo?",
        "--step-lines MispeltStep matched no method that ran; did you mean MisspeltStep?",
    ];
    assert_says(&Run::of(library, &format!("$RUN {flags} MisspeltStep")), &expected);
    let matched = Run::of(library, "$RUN --step MisspeltStep.sumTo --step-lines MisspeltStep.sumTo MisspeltStep");
    assert!(!matched.said.contains("matched no"), "{}", matched.said);
}

fn states_hold_while_objects_move(library: Library) {
    let script =
        "$RUN -XX:+StressGC -XX:StressGCInterval=3 --explain-at $LOOK --explain-html run.html --explain-json run.json";
    let run = Run::of(library, &format!("{script} Areas locks"));
    assert!(run.said.ends_with("[exit 0]\n"), "{}", run.said);
    assert_eq!(pick(&run.state()["locks"][0], &["id", "owner", "count"]), json!(["Cup#1", "main", 2]));
}
