//! The data areas as JSON.

use super::parts::{extend, of_class, of_heap, of_loader};
use crate::names::{loader_name, lock_state, method_name, region_name, stage_name, status_name};
use events::state::{self, Contents, Frame, FrameKind, LoadedClass, Lock, Object, State, Thread, Variable};
use serde_json::{Map, Value, json};

/// Many readers of JSON keep only 53 bits of a number, so a larger `long` goes as text.
const MAX_EXACT: u64 = 1 << 53;

/// A number, a boolean or null as itself, where JSON has it; anything else as the text shows it.
pub fn value(value: &state::Value) -> Value {
    match *value {
        state::Value::Boolean(value) => json!(value),
        state::Value::Int(value) => json!(value),
        state::Value::Long(value) if value.unsigned_abs() <= MAX_EXACT => json!(value),
        state::Value::Long(value) => json!(value.to_string()),
        // By way of its digits, or 0.1f would read 0.10000000149011612.
        state::Value::Float(bits) if f32::from_bits(bits).is_finite() => {
            json!(f32::from_bits(bits).to_string().parse::<f64>().ok())
        }
        state::Value::Double(bits) if f64::from_bits(bits).is_finite() => json!(f64::from_bits(bits)),
        state::Value::Null => Value::Null,
        _ => json!(value.to_string()),
    }
}

fn values(values: &[state::Value]) -> Value {
    values.iter().map(value).collect()
}

fn by_name(variables: &[Variable]) -> Value {
    variables.iter().map(|variable| (variable.name.clone(), value(&variable.value))).collect()
}

pub fn frames(thread: &Thread) -> Value {
    thread.frames.iter().map(frame).collect()
}

fn frame(frame: &Frame) -> Value {
    json!({
        "method": method_name(&frame.at),
        "line": frame.pc().and(frame.at.line),
        "pc": frame.pc(),
        "depth": frame.depth,
        "native": frame.kind == FrameKind::Native,
        "recorded": frame.kind == FrameKind::Recorded,
        "locals": by_name(&frame.locals),
        "stack": values(&frame.stack),
    })
}

/// By class, then by field. Of two classes of one name, the later also has its loader's.
pub fn statics(state: &State) -> Value {
    let mut statics = Map::new();
    for LoadedClass { class, statics: fields, .. } in &state.method_area.classes {
        let mut key = class.name.clone();
        if statics.contains_key(&key) {
            key = format!("{key} ({})", loader_name(&class.loader));
        }
        statics.insert(key, by_name(fields));
    }
    statics.into()
}

/// By name.
pub fn objects<'a>(objects: impl Iterator<Item = &'a Object>) -> Value {
    objects.map(|each| (each.id.to_string(), object(each))).collect()
}

fn object(object: &Object) -> Value {
    let mut members = json!({
        "class": object.class,
        "size": object.size,
        "where": region_name(object.region),
        "age": object.age,
        "reachable": object.reachable,
    });
    let contents = match &object.contents {
        Contents::Fields(fields) => json!({ "fields": by_name(fields) }),
        Contents::Elements { length, first } => json!({ "length": length, "elements": values(first) }),
        Contents::Text(text) => json!({ "text": text }),
        _ => json!({}),
    };
    extend(&mut members, contents);
    members
}

pub fn left_out(state: &State) -> Value {
    let counts = state.left_out;
    json!({ "threads": counts.threads, "objects": counts.objects, "classes": counts.classes, "strings": counts.strings })
}

pub fn whole(state: &State) -> Value {
    let area = &state.method_area;
    let loaders = area.loaders.iter().map(|node| {
        let mut members = of_loader(&node.loader);
        members["parent_id"] = json!(node.parent);
        members
    });
    json!({
        "threads": Value::from_iter(state.threads.iter().map(thread)),
        "heap": of_heap(&state.heap),
        "objects": objects(state.objects.iter()),
        "method_area": { "used": area.used, "limit": area.limit },
        "loaders": Value::from_iter(loaders),
        "classes": Value::from_iter(area.classes.iter().map(class)),
        "strings": values(&area.strings),
        "locks": Value::from_iter(state.locks.iter().map(lock)),
        "left_out": left_out(state),
    })
}

fn thread(thread: &Thread) -> Value {
    json!({ "name": thread.name, "state": status_name(thread.status), "pc": thread.pc(), "frames": frames(thread) })
}

fn class(class: &LoadedClass) -> Value {
    let constants =
        class.constants.iter().map(|each| json!({ "index": each.index, "text": each.text, "resolved": each.resolved }));
    let mut members = of_class(&class.class);
    let more = json!({
        "state": stage_name(class.stage),
        "size": class.size,
        "statics": by_name(&class.statics),
        "constants": Value::from_iter(constants),
        "constants_left_out": class.constants_left_out,
    });
    extend(&mut members, more);
    members
}

fn lock(lock: &Lock) -> Value {
    json!({
        "id": lock.object.to_string(),
        "state": lock_state(lock.state),
        "owner": lock.owner,
        "count": lock.count,
        "biased_to": lock.biased_to,
        "entering": lock.entering,
        "waiting": lock.waiting,
        "mark": Value::from_iter(lock.mark.fields().iter().map(|field| (field.name, field.value))),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures;

    #[test]
    fn a_value_is_a_number_only_where_json_keeps_it_exact() {
        assert_eq!(value(&state::Value::Long(-5)), json!(-5));
        assert_eq!(value(&state::Value::Long(i64::MIN)), json!("-9223372036854775808"));
        assert_eq!(value(&state::Value::Float(0.1f32.to_bits())), json!(0.1));
        assert_eq!(value(&state::Value::Double(f64::NAN.to_bits())), json!("NaN"));
    }

    #[test]
    fn two_classes_of_one_name_keep_their_own_statics() {
        let mut state = fixtures::state();
        let mut twin = state.method_area.classes[0].clone();
        twin.class.loader.name = "Shelf".into();
        state.method_area.classes.push(twin);
        assert_eq!(Vec::from_iter(statics(&state).as_object().unwrap().keys()), ["Cup", "Cup (Shelf)"]);
    }

    #[test]
    fn a_native_frame_has_no_pc_and_no_line() {
        let worker = &whole(&fixtures::state())["threads"][1];
        assert_eq!([&worker["pc"], &worker["frames"][0]["line"]], [&Value::Null; 2]);
        assert_eq!(worker["frames"][0]["native"], true);
    }
}
