//! The recording, fed with reports as the VM would send them. The browser tests are in `tests/page`.

use super::budget::{LATE_VISITS, MAX_EVENTS, MAX_LINES};
use super::*;
use crate::fixtures::{self, at, cause, class, cup, details};
use crate::prose;
use events::state::{Object, ObjectId, Region, State, Value as Java, Variable};
use events::{Collection, Details, End, EndReason, LockReason, LockState, Move, Space, Uncaught};
use serde_json::Value;

fn page() -> Page {
    Page::new(&Settings::default())
}

fn tell(page: &mut Page, cause: &Cause, report: impl Into<Report>, details: &Details) {
    let report = report.into();
    let scene = Scene::plain(cause, &report, details);
    page.observe(&scene, true);
    page.add(&scene, prose::sentence(&scene));
}

fn print(page: &mut Page, thread: &str, bytes: &[u8]) {
    let event = Event::Output { stream: Stream::Stdout, bytes: bytes.into() };
    tell(page, &Cause { thread: thread.into(), at: None }, event, &Details::default());
}

fn data(page: Page) -> Value {
    let html = page.render();
    let start = html.split_once(r#"type="application/json">"#).unwrap().1;
    serde_json::from_str(start.split_once("</script>").unwrap().0).unwrap()
}

fn steps(run: &Value) -> &[Value] {
    run["steps"].as_array().unwrap()
}

fn merge(target: &mut Value, patch: &Value) {
    let Value::Object(members) = patch else { return target.clone_from(patch) };
    if !target.is_object() {
        *target = json!({});
    }
    for (name, change) in members {
        match change {
            Value::Null => drop(target.as_object_mut().unwrap().remove(name)),
            _ => merge(&mut target[name], change),
        }
    }
}

/// The state after each step, as the script makes it.
fn replay(run: &Value) -> Vec<Value> {
    let mut state = run["start"].clone();
    let after = |step: &Value| {
        step["patches"].as_array().unwrap().iter().for_each(|patch| merge(&mut state, patch));
        state.clone()
    };
    steps(run).iter().map(after).collect()
}

fn printed(run: &Value) -> Vec<(&str, &str)> {
    let pieces = steps(run).iter().filter_map(|step| step["printed"].as_array()).flatten();
    pieces.map(|piece| (piece["thread"].as_str().unwrap(), piece["text"].as_str().unwrap())).collect()
}

/// Changes one part of a state, chosen by `dice`.
fn disturb(state: &mut State, dice: usize) {
    let (whole, pick) = (fixtures::state(), dice / 12);
    let objects = state.objects.len().max(1);
    let frame = state.threads.first_mut().and_then(|thread| thread.frames.first_mut());
    match (dice % 12, frame) {
        (0, Some(frame)) => frame.locals.push(Variable::new("x", Java::Int(pick as i32))),
        (1, Some(frame)) => drop(frame.locals.pop()),
        (2, Some(frame)) => frame.instruction = pick.is_multiple_of(2).then(|| "iadd".into()),
        (3, Some(_)) => drop(state.threads[0].frames.remove(0)),
        (4, _) => state.threads = whole.threads[pick % 3..].into(),
        (5, _) => state.objects.push(Object::new(ObjectId::new("New", dice as u64), "New", 16, Region::Tlab)),
        (6, _) if !state.objects.is_empty() => drop(state.objects.remove(pick % objects)),
        (7, _) if !state.objects.is_empty() => state.objects[pick % objects].reachable ^= true,
        (8, _) => state.locks.iter_mut().for_each(|lock| lock.owner = None),
        (9, _) => state.locks = whole.locks[pick % 2..].into(),
        (10, _) => state.method_area = if pick.is_multiple_of(2) { whole.method_area } else { Default::default() },
        _ => state.heap.eden.used = pick as u64,
    }
}

#[test]
fn patches_one_after_another_give_what_one_patch_from_nothing_does() {
    let mut numbers = shapes::Numbers::default();
    let (mut before, mut replayed) = (State::default(), delta::start());
    let mut dice = 1_usize;
    for _ in 0..2_000 {
        dice = dice * 48_271 % 0x7fff_ffff;
        let mut now = before.clone();
        disturb(&mut now, dice);
        merge(&mut replayed, &delta::between(&before, &now, &mut numbers).into());
        let mut direct = delta::start();
        merge(&mut direct, &delta::between(&State::default(), &now, &mut numbers).into());
        assert_eq!(replayed, direct);
        before = now;
    }
}

#[test]
fn a_step_holds_only_what_changed() {
    let (mut page, mut state) = (page(), fixtures::state());
    tell(&mut page, &cause(), Report::Line, &details(state.clone()));
    state.threads[0].frames[0].locals[1].value = Java::Int(3);
    tell(&mut page, &cause(), Report::Line, &details(state));
    let expected = json!([{ "threads": { "1": { "frames": { "3": { "locals": { "1": ["n", "3"] } } } } } }]);
    assert_eq!(steps(&data(page))[1]["patches"], expected);
}

#[test]
fn events_with_no_state_move_objects_and_keep_their_locks() {
    let (mut page, mut named) = (page(), Details::default());
    named.object = Some(cup());
    let made = Event::Allocated { class: class("Cup"), explicit: true, size: 24, length: None, space: Space::Eden };
    tell(&mut page, &cause(), made, &named);
    let locked = Event::Lock {
        class: class("Cup"),
        object: 8,
        from: LockState::Unlocked,
        to: LockState::Biased,
        reason: LockReason::Enter,
        other_thread: None,
        mark_before: 0,
        mark_after: 0x0040_0005 << 32,
    };
    tell(&mut page, &cause(), locked, &named);
    for moved in [Move::copied(cup(), Region::Eden, Region::Survivor, 1), Move::freed(cup(), Region::Survivor)] {
        let mut details = Details::default();
        details.moves = vec![moved];
        tell(&mut page, &cause(), Event::Collected(Collection::default()), &details);
    }

    let run = data(page);
    let states = replay(&run);
    assert_eq!(states[0]["heap"]["eden"]["used"], 24);
    assert_eq!(
        (&states[2]["objects"]["0"]["region"], &states[2]["objects"]["0"]["age"]),
        (&json!("survivor"), &json!(1))
    );
    assert_eq!((&states[2]["locks"]["0"]["owner"], &states[2]["locks"]["0"]["count"]), (&json!("main"), &json!(1)));
    assert_eq!((&states[3]["objects"], &states[3]["locks"]), (&json!({}), &json!({})));
    assert_eq!(steps(&run)[3]["freed"], json!(["Cup#1"]));
}

#[test]
fn a_checkpoint_completes_the_step_that_had_no_state_and_no_other() {
    let mut page = page();
    tell(&mut page, &cause(), Event::Collected(Collection::default()), &Details::default());
    assert!(page.wants_state(&cause(), &Report::Checkpoint));
    tell(&mut page, &cause(), Report::Checkpoint, &details(fixtures::state()));
    assert!(!page.wants_state(&cause(), &Report::Checkpoint));
    tell(&mut page, &cause(), Report::Checkpoint, &details(State::default()));
    assert_eq!(replay(&data(page))[0]["threads"]["1"]["name"], "main");
}

#[test]
fn past_every_cap_new_lines_are_shown_and_the_crash_is_the_last_step() {
    let (mut page, none) = (page(), Details::default());
    for _ in 0..2 * MAX_LINES {
        tell(&mut page, &cause(), Report::Line, &none);
    }
    for _ in 0..MAX_EVENTS + 7 {
        tell(&mut page, &cause(), Event::InitRefused { class: class("Cup") }, &none);
    }
    let after_loop = Cause { at: Some(at("Main", "main", 20)), ..cause() };
    assert!(!page.follows(&cause().at.unwrap()) && page.follows(&at("Main", "main", 20)));
    tell(&mut page, &after_loop, Report::Line, &none);
    let mut exception = Uncaught::default();
    exception.class = "Spilt".into();
    tell(&mut page, &after_loop, Report::Uncaught(exception), &none);
    tell(&mut page, &Cause::default(), Report::End(End::new(EndReason::LastThread, 1)), &none);

    let run = data(page);
    assert_eq!(steps(&run).iter().filter(|step| step["topic"] == "line").count(), MAX_LINES + LATE_VISITS as usize + 1);
    assert_eq!(run["leftOut"][1], "7 later events are left out.");
    let last = steps(&run).last().unwrap();
    let text = last["text"].as_str().unwrap();
    assert!(text.lines().next().unwrap().contains("Spilt") && text.contains("status 1"), "{text}");
    assert_eq!(run["places"][last["at"].as_u64().unwrap() as usize]["line"], 20);
}

#[test]
fn steps_that_change_much_are_bounded_by_their_bytes() {
    let (mut page, mut state) = (page(), fixtures::state());
    for round in 0..100 {
        state.threads[0].frames[0].locals[1].name = format!("{round}{}", "<".repeat(20_000));
        tell(&mut page, &cause(), Report::Line, &details(state.clone()));
    }
    let html = page.render();
    assert!(html.len() < 4_000_000 && html.contains("each line is shown only"), "{}", html.len());
}

#[test]
fn a_character_may_come_in_two_writes() {
    let mut page = page();
    "中\n".bytes().for_each(|byte| print(&mut page, "main", &[byte]));
    assert_eq!(printed(&data(page)), [("main", "中\n")]);
}

#[test]
fn a_line_that_two_threads_write_is_two_pieces() {
    let mut page = page();
    for (thread, text) in [("a", "x"), ("a", "y"), ("b", "z\n")] {
        print(&mut page, thread, text.as_bytes());
    }
    assert_eq!(printed(&data(page)), [("a", "xy"), ("b", "z\n")]);
}

#[test]
fn endless_output_keeps_its_start_and_its_end_and_counts_the_rest() {
    let mut page = page();
    let lines = 100_000;
    for number in 0..lines {
        print(&mut page, "main", format!("{number:09}\n").as_bytes());
    }
    let run = data(page);
    let text = String::from_iter(printed(&run).into_iter().map(|(_, text)| text));
    assert!(text.starts_with("000000000\n") && text.ends_with("000099999\n") && text.len() < output::MAX_START);
    let kept = text.lines().filter(|line| line.len() == 9).count() as u64;
    let note = format!("{} bytes of output are left out.", crate::names::grouped(10 * (lines - kept)));
    assert!(run["leftOut"].as_array().unwrap().contains(&json!(note)), "{}", run["leftOut"]);
}
