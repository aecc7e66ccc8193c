//! Reads a page's data, and replays it as the page's script does.

use serde_json::{Value, json};
use std::fs;
use std::path::Path;

pub struct Page(pub Value);

impl Page {
    pub fn read(file: &Path) -> Page {
        let html = fs::read_to_string(file).unwrap();
        let (_, rest) = html.split_once(r#"<script id="run" type="application/json">"#).unwrap();
        Page(serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap())
    }

    pub fn steps(&self) -> &[Value] {
        self.0["steps"].as_array().unwrap()
    }

    /// The method and the line of a frame or a step.
    pub fn place(&self, of: &Value) -> &Value {
        &self.0["places"][of["at"].as_u64().unwrap() as usize]
    }

    /// Gives each step with the data areas that it shows, until `visit` returns false.
    pub fn replay(&self, mut visit: impl FnMut(&Value, &Value) -> bool) {
        let mut areas = self.0["start"].clone();
        for step in self.steps() {
            step["patches"].as_array().unwrap().iter().for_each(|patch| merge(&mut areas, patch));
            if !visit(step, &areas) {
                return;
            }
        }
    }
}

/// The members of an object whose keys are numbers, in their order.
pub fn in_order(list: &Value) -> Vec<&Value> {
    let mut members: Vec<_> = list.as_object().into_iter().flatten().collect();
    members.sort_by_key(|(key, _)| key.parse::<u64>().unwrap());
    members.into_iter().map(|(_, member)| member).collect()
}

/// RFC 7386.
fn merge(target: &mut Value, patch: &Value) {
    let Some(changes) = patch.as_object() else { return *target = patch.clone() };
    if !target.is_object() {
        *target = json!({});
    }
    for (name, change) in changes {
        if change.is_null() {
            target.as_object_mut().unwrap().remove(name);
        } else {
            merge(&mut target[name], change);
        }
    }
}
