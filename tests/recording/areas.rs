//! Each data area, at one line.

use super::scene::{Check, Run, find, pick};
use crate::support::Library;
use serde_json::{Value, json};

pub const CHECKS: [Check; 5] = [
    ("callers_keep_their_locals_and_operands", callers_keep_their_locals_and_operands),
    ("objects_have_their_spaces_and_reachability", objects_have_their_spaces_and_reachability),
    ("a_name_follows_its_object_through_collections", a_name_follows_its_object_through_collections),
    ("classes_have_their_states_statics_and_constants", classes_have_their_states_statics_and_constants),
    ("a_lock_has_its_owner_and_its_queues", a_lock_has_its_owner_and_its_queues),
];

fn look_at(library: Library, flags: &str, scene: &str) -> Run {
    Run::of(library, &format!("$RUN --explain-at $LOOK --explain-json run.json {flags} Areas {scene}"))
}

fn callers_keep_their_locals_and_operands(library: Library) {
    let run = look_at(library, "", "stack");
    let state = run.state();
    let frames = &find(&state["threads"], "name", "main")["frames"];
    assert_eq!(pick(&frames[0], &["method", "pc"]), json!(["Areas.look", 0]));
    let caller = json!(["Areas.stack", { "base": 7, "cup": "Cup#1" }, [7, "Cup#1", 40]]);
    assert_eq!(pick(&frames[1], &["method", "locals", "stack"]), caller);
    assert_eq!(find(frames, "method", "java.lang.reflect.Method.invoke")["recorded"], false);
    assert_eq!(find(frames, "method", "Areas.main")["depth"], 0);
    assert!(run.said.contains("cup = Cup#1"), "{}", run.said);
}

fn objects_have_their_spaces_and_reachability(library: Library) {
    let state = look_at(library, "-Xmn8m -XX:PretenureSizeThreshold=1m", "heap").state();
    let objects = &state["objects"];
    let reachable = Value::from_iter((1..=5).map(|cup| objects[format!("Cup#{cup}")]["reachable"].clone()));
    assert_eq!(reachable, json!([false, false, false, true, true]));
    assert_eq!(pick(&objects["Cup#1"], &["where", "fields"]), json!(["tlab", { "size": 1, "next": "Cup#2" }]));

    let locals = &state["threads"][0]["frames"][1]["locals"];
    let held_by = |local: &str| &objects[locals[local].as_str().unwrap().split(' ').next().unwrap()];
    assert_eq!(held_by("weak")["fields"], json!({ "referent": "Cup#3" }));
    assert_eq!(pick(held_by("outsideTlab"), &["where", "length", "size"]), json!(["eden", 20_000, 20_016]));
    assert_eq!(held_by("large")["where"], "large");
    assert_eq!(held_by("large")["elements"][1], -1);
    assert_eq!(held_by("text")["text"], "tea".repeat(30)[..80].to_owned() + "…");
}

fn a_name_follows_its_object_through_collections(library: Library) {
    let run = look_at(library, "-Xmn1m -XX:MaxTenuringThreshold=2", "life");
    let collections = run.events("gc");
    let life_of = |id: &str| {
        let moves = collections.iter().flat_map(|collection| collection["moves"].as_array().unwrap());
        Value::from_iter(moves.filter(|each| each["id"] == id).map(|each| pick(each, &["from", "to"])))
    };
    let survivor = json!([["tlab", "survivor"], ["survivor", "survivor"], ["survivor", "old"], ["old", null]]);
    assert_eq!(life_of("Cup#1"), survivor);
    assert_eq!(life_of("Cup#2"), json!([["tlab", null]]));
    let state = run.state();
    assert_eq!(pick(&state["objects"]["Cup#1"], &["where", "age"]), json!(["old", 2]));
    assert!(state["objects"]["Cup#2"].is_null());
}

fn classes_have_their_states_statics_and_constants(library: Library) {
    let state = look_at(library, "", "classes").state();
    let class = |name| find(&state["classes"], "class", name);
    assert_eq!(pick(class("Idle"), &["state", "statics"]), json!(["loaded", {}]));
    assert_eq!(pick(class("Broken"), &["state", "statics"]), json!(["erroneous", { "half": 1, "rest": 0 }]));
    assert_eq!(class("Areas")["state"], "initialized");
    let busy = class("Busy");
    assert_eq!(pick(busy, &["state", "loader"]), json!(["being initialized", "app"]));
    assert_eq!(pick(&busy["statics"], &["during", "second"]), json!([0, null]));
    assert_eq!(find(&busy["constants"], "text", r#"string "first""#)["resolved"], true);
    assert_eq!(find(&busy["constants"], "text", r#"string "second""#)["resolved"], false);
    assert!(class("Areas")["size"].as_u64() > busy["size"].as_u64());

    let table = state["strings"].to_string();
    assert_eq!(["first", "made1", "second", "made2"].map(|text| table.contains(text)), [true, true, false, false]);
}

fn a_lock_has_its_owner_and_its_queues(library: Library) {
    let state = look_at(library, "", "locks").state();
    let lock =
        |id| pick(find(&state["locks"], "id", id), &["state", "owner", "count", "biased_to", "entering", "waiting"]);
    assert_eq!(lock("Cup#1"), json!(["heavyweight", "main", 2, null, ["rival"], ["waiter"]]));
    assert_eq!(lock("Cup#2"), json!(["biased", null, 0, "main", [], []]));

    let waiter = find(&state["threads"], "name", "waiter");
    assert_eq!(pick(waiter, &["state", "pc"]), json!(["WAITING", null]));
    assert_eq!(waiter["frames"][0]["native"], true);
    assert_eq!(find(&state["threads"], "name", "rival")["state"], "BLOCKED");
    assert_eq!(state["threads"].as_array().unwrap().len(), 3);
}
