//! What the objects of several kinds of report have in common.

use events::{Class, HeapUsage, Loader, SpaceUsage};
use serde_json::{Value, json};

/// What is particular to one report's object.
pub struct Parts<'a> {
    /// The value of `event`.
    pub name: &'static str,
    /// The class that it is about.
    pub class: Option<&'a Class>,
    pub members: Value,
}

/// Adds the members of one object to another.
pub fn extend(object: &mut Value, more: Value) {
    if let (Value::Object(object), Value::Object(more)) = (object, more) {
        object.extend(more);
    }
}

pub fn of_loader(loader: &Loader) -> Value {
    json!({ "loader": loader.name, "loader_id": loader.id })
}

pub fn of_request(name: &str, loader: &Loader) -> Value {
    json!({ "class": name, "loader": loader.name, "loader_id": loader.id })
}

pub fn of_class(class: &Class) -> Value {
    of_request(&class.name, &class.loader)
}

pub fn of_heap(heap: &HeapUsage) -> Value {
    let space = |space: SpaceUsage| json!({ "used": space.used, "capacity": space.capacity });
    json!({ "eden": space(heap.eden), "survivor": space(heap.survivor), "old": space(heap.old), "large": space(heap.large) })
}
