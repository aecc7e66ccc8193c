//! What changed between two states, as a JSON merge patch (RFC 7386): an object holds the members that
//! changed, null removes one, and anything else replaces what was there.

use super::shapes::{self, Numbers};
use events::state::{State, Thread};
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;

/// The patch that makes `new` of `old`.
pub fn between(old: &State, new: &State, numbers: &mut Numbers) -> Map<String, Value> {
    let mut patch = members(&shapes::totals(old), &shapes::totals(new));
    let (old_area, new_area) = (&old.method_area, &new.method_area);
    let threads = list(&old.threads, &new.threads, |thread| thread.id as usize, |old, new| thread(old, new, numbers));
    let objects = list(&old.objects, &new.objects, |each| numbers.objects.of(&each.id), shaped(shapes::object));
    let locks = list(&old.locks, &new.locks, |lock| numbers.objects.of(&lock.object), shaped(shapes::lock));
    let loaders = list(&old_area.loaders, &new_area.loaders, |node| node.loader.id as usize, shaped(shapes::loader));
    let classes =
        list(&old_area.classes, &new_area.classes, |each| numbers.classes.of(&each.class), shaped(shapes::class));
    let string_number = |string: &events::state::Value| string.object().map_or(0, |id| numbers.objects.of(id));
    let strings = list(&old_area.strings, &new_area.strings, string_number, |_, new| shapes::value(new));
    let lists = [
        ("threads", threads),
        ("objects", objects),
        ("locks", locks),
        ("loaders", loaders),
        ("classes", classes),
        ("strings", strings),
    ];
    for (name, changes) in lists.into_iter().filter(|(_, changes)| !changes.is_empty()) {
        patch.insert(name.into(), changes.into());
    }
    patch
}

fn thread(old: Option<&Thread>, new: &Thread, numbers: &mut Numbers) -> Value {
    let mut patch = shaped(shapes::thread)(old, new);
    let old_frames = old.map_or(&[][..], |old| &old.frames);
    let frames = list(
        old_frames,
        &new.frames,
        |frame| frame.depth as usize,
        |old, new| {
            let old = old.map_or(Value::Null, |old| shapes::frame(old, numbers));
            members(&old, &shapes::frame(new, numbers)).into()
        },
    );
    if !frames.is_empty() {
        patch["frames"] = frames.into();
    }
    patch
}

/// The patch of a list whose items are told apart by `key`. Most items do not change, and are only compared.
fn list<T: PartialEq>(
    old: &[T],
    new: &[T],
    mut key: impl FnMut(&T) -> usize,
    mut patch_of: impl FnMut(Option<&T>, &T) -> Value,
) -> Map<String, Value> {
    let unchanged = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let mut unmatched: BTreeMap<usize, &T> = old[unchanged..].iter().map(|item| (key(item), item)).collect();
    let mut patch = Map::new();
    for item in &new[unchanged..] {
        let key = key(item);
        let before = unmatched.remove(&key);
        if before != Some(item) {
            patch.insert(key.to_string(), patch_of(before, item));
        }
    }
    patch.extend(unmatched.keys().map(|key| (key.to_string(), Value::Null)));
    patch
}

/// Patches an item by comparing its two shapes.
fn shaped<T>(shape: fn(&T) -> Value) -> impl Fn(Option<&T>, &T) -> Value {
    move |old, new| members(&old.map_or(Value::Null, shape), &shape(new)).into()
}

/// The patch between two objects, where a member that is null counts as absent.
fn members(old: &Value, new: &Value) -> Map<String, Value> {
    let mut patch = Map::new();
    for (name, now) in new.as_object().into_iter().flatten() {
        let before = &old[name];
        if before != now {
            patch.insert(name.clone(), if now.is_object() { members(before, now).into() } else { now.clone() });
        }
    }
    for (name, before) in old.as_object().into_iter().flatten() {
        if !before.is_null() && new.get(name).is_none() {
            patch.insert(name.clone(), json!(null));
        }
    }
    patch
}

/// The state before the first step, to which the patches apply.
pub fn start() -> Value {
    let mut start = Value::from(members(&Value::Null, &shapes::totals(&State::default())));
    for list in ["threads", "objects", "locks", "loaders", "classes", "strings"] {
        start[list] = json!({});
    }
    start
}
