//! Each part of a state, in the shape that the script reads: see `script/types.js`.
//!
//! A list whose items change one at a time is an object keyed by index, since a patch replaces an array whole.
//! No key is a name from the program, which might be `__proto__`.

use crate::names::{class_name, loader_name, lock_state, method_name, region_name, stage_name, status_name};
use events::state::{self, Contents, Frame, FrameKind, LoadedClass, LoaderNode, Lock, Object, State, Thread, Variable};
use events::{Class, Location};
use serde_json::{Map, Value, json};
use std::collections::HashMap;
use std::hash::Hash;

/// Numbers things in the order in which they first appear.
pub struct Numbering<T>(HashMap<T, usize>);

impl<T> Default for Numbering<T> {
    fn default() -> Self {
        Numbering(HashMap::new())
    }
}

impl<T: Clone + Eq + Hash> Numbering<T> {
    pub fn of(&mut self, thing: &T) -> usize {
        if let Some(number) = self.0.get(thing) {
            return *number;
        }
        self.0.insert(thing.clone(), self.0.len());
        self.0.len() - 1
    }

    pub fn into_list(self) -> Vec<T> {
        let mut numbered = Vec::from_iter(self.0);
        numbered.sort_by_key(|(_, number)| *number);
        numbered.into_iter().map(|(thing, _)| thing).collect()
    }
}

/// The numbers by which steps refer to what they share.
#[derive(Default)]
pub struct Numbers {
    pub objects: Numbering<state::ObjectId>,
    pub classes: Numbering<Class>,
    pub places: Numbering<Location>,
}

impl Numbers {
    /// The number of a method's line, whichever of its instructions `at` is.
    pub fn place(&mut self, at: &Location) -> usize {
        self.places.of(&Location { bci: 0, ..at.clone() })
    }
}

pub fn place(at: &Location, source: Option<String>) -> Value {
    without_nulls(json!({ "method": method_name(at), "file": at.file, "line": at.line, "source": source }))
}

pub fn without_nulls(mut object: Value) -> Value {
    if let Value::Object(members) = &mut object {
        members.retain(|_, member| !member.is_null());
    }
    object
}

pub fn value(value: &state::Value) -> Value {
    match value {
        state::Value::Object(id) => json!([id.to_string()]),
        state::Value::String(id, text) => json!([id.to_string(), text]),
        _ => json!(value.to_string()),
    }
}

fn by_index(items: impl Iterator<Item = Value>) -> Value {
    items.enumerate().map(|(index, item)| (index.to_string(), item)).collect()
}

fn variables(variables: &[Variable]) -> Value {
    by_index(variables.iter().map(|variable| json!([variable.name, value(&variable.value)])))
}

/// All that is not in a list.
pub fn totals(state: &State) -> Value {
    let (area, left_out) = (&state.method_area, state.left_out);
    json!({
        "heap": crate::json::of_heap(&state.heap),
        "methodArea": { "used": area.used, "limit": area.limit },
        "leftOut": {
            "threads": left_out.threads,
            "objects": left_out.objects,
            "classes": left_out.classes,
            "strings": left_out.strings,
        },
    })
}

/// Without its frames.
pub fn thread(thread: &Thread) -> Value {
    json!({ "name": thread.name, "status": status_name(thread.status), "frames": {} })
}

pub fn frame(frame: &Frame, numbers: &mut Numbers) -> Value {
    let mut shape = json!({ "at": numbers.place(&frame.at), "pc": frame.pc() });
    if frame.kind == FrameKind::Recorded {
        shape["instruction"] = json!(frame.instruction);
        shape["locals"] = variables(&frame.locals);
        shape["stack"] = frame.stack.iter().map(value).collect();
    }
    shape
}

pub fn object(object: &Object) -> Value {
    let mut shape = json!({
        "name": object.id.to_string(),
        "class": class_name(&object.class),
        "size": object.size,
        "region": region_name(object.region),
        "age": (object.age > 0).then_some(object.age),
        "unreachable": (!object.reachable).then_some(true),
    });
    match &object.contents {
        Contents::Fields(fields) => shape["fields"] = variables(fields),
        Contents::Elements { length, first } => {
            shape["length"] = json!(length);
            shape["elements"] = by_index(first.iter().map(value));
        }
        Contents::Text(text) => shape["text"] = json!(text),
        _ => {}
    }
    shape
}

pub fn loader(node: &LoaderNode) -> Value {
    json!({ "name": loader_name(&node.loader), "parent": node.parent })
}

pub fn class(class: &LoadedClass) -> Value {
    let constant = |constant: &state::Constant| {
        (constant.index.to_string(), json!({ "text": constant.text, "resolved": constant.resolved }))
    };
    json!({
        "name": class.class.name,
        "loader": class.class.loader.id,
        "stage": stage_name(class.stage),
        "size": class.size,
        "statics": variables(&class.statics),
        "constants": Map::from_iter(class.constants.iter().map(constant)),
        "constantsLeftOut": class.constants_left_out,
    })
}

pub fn lock(lock: &Lock) -> Value {
    let mark = lock.mark.fields().into_iter().map(|field| json!([field.name, field.width, field.value]));
    json!({
        "object": lock.object.to_string(),
        "state": lock_state(lock.state),
        "owner": lock.owner,
        "count": lock.count,
        "biasedTo": lock.biased_to,
        "entering": lock.entering,
        "waiting": lock.waiting,
        "mark": by_index(mark),
    })
}
