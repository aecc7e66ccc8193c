//! A report as a JSON object. `docs/explain-json.md` documents the format.

mod events;
mod findings;
mod parts;
mod state;

pub use parts::{extend, of_heap};

use crate::names::{method_name, region_name};
use crate::story::Scene;
use ::events::state::{Object, ObjectId, State};
use ::events::{Details, EndReason, Event, Move, Report};
use parts::{Parts, of_class};
use serde_json::{Value, json};
use std::collections::HashMap;

/// Makes the objects of one file.
#[derive(Default)]
pub struct Records {
    /// The heap as of the last `line`. The next lists only what differs, or each would repeat the whole heap.
    objects: HashMap<ObjectId, Object>,
}

impl Records {
    /// `None` for a report that is not written.
    pub fn of(&mut self, scene: &Scene) -> Option<Value> {
        let plain = |name, members| Parts { name, class: None, members };
        let mut parts = match scene.report {
            Report::Event(event) => events::parts(scene, event),
            Report::Finding(finding) => findings::parts(finding)?,
            Report::Line => plain("line", self.line(scene)),
            Report::Return(value) => {
                let method = scene.cause.at.as_ref().map(method_name);
                let mut members = json!({ "method": method });
                if let Some(value) = value {
                    members["value"] = state::value(value);
                }
                plain("return", members)
            }
            Report::Uncaught(exception) => {
                let trace = Value::from_iter(exception.trace.iter().map(|frame| frame.to_string()));
                plain("uncaught", json!({ "class": exception.class, "message": exception.message, "trace": trace }))
            }
            Report::End(end) => plain("end", json!({ "cause": end_reason(end.reason), "status": end.status })),
            _ => return None,
        };
        if let Some(reason) = scene.background.reason.as_ref() {
            extend(&mut parts.members, findings::of_reason(reason));
        }
        add_details(&mut parts.members, scene.report, scene.details);
        Some(record(scene, parts))
    }

    fn line(&mut self, scene: &Scene) -> Value {
        let mut members = json!({ "line": scene.cause.at.as_ref().and_then(|at| at.line) });
        let Some(now) = &scene.details.state else { return members };
        let changed = now.objects.iter().filter(|object| self.objects.get(&object.id) != Some(object));
        let areas = json!({
            "frames": scene.thread().map(state::frames),
            "statics": state::statics(now),
            "objects": state::objects(changed),
            "left_out": state::left_out(now),
        });
        extend(&mut members, areas);
        self.objects = now.objects.iter().map(|object| (object.id.clone(), object.clone())).collect();
        members
    }
}

/// The whole state, at a line of `--explain-at`.
pub fn picture(scene: &Scene, now: &State) -> Value {
    record(scene, Parts { name: "state", class: None, members: state::whole(now) })
}

/// Says that no more lines are written.
pub fn left_out(scene: &Scene, written: u64) -> Value {
    record(scene, Parts { name: "left-out", class: None, members: json!({ "after": written }) })
}

fn record(scene: &Scene, parts: Parts) -> Value {
    let mut record = json!({ "event": parts.name, "thread": scene.cause.thread });
    if let Some(class) = parts.class {
        extend(&mut record, of_class(class));
    }
    extend(&mut record, parts.members);
    record["at"] = json!(scene.cause.at.as_ref().map(|at| at.to_string()));
    record
}

fn add_details(members: &mut Value, report: &Report, details: &Details) {
    if let Some(object) = &details.object {
        members["id"] = json!(object.to_string());
    }
    if let Report::Event(Event::Collected(_)) = report {
        members["moves"] = details.moves.iter().map(of_move).collect();
    }
}

fn of_move(Move { object, from, to, age, .. }: &Move) -> Value {
    json!({ "id": object.to_string(), "from": region_name(*from), "to": to.map(region_name), "age": to.map(|_| age) })
}

fn end_reason(reason: EndReason) -> &'static str {
    match reason {
        EndReason::LastThread => "last-thread",
        EndReason::Exit => "exit",
        EndReason::Signal => "signal",
        _ => "unknown",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::{self, cause, class, cup, details};
    use ::events::Space;

    #[test]
    fn a_line_has_its_threads_frames_the_statics_and_the_objects_that_changed() {
        let (mut records, mut now) = (Records::default(), fixtures::state());
        let first = records.of(&Scene::plain(&cause(), &Report::Line, &details(now.clone()))).unwrap();
        let innermost = &first["frames"][0];
        assert_eq!((&innermost["method"], &innermost["line"]), (&json!("Cup.fill"), &json!(9)));
        assert_eq!(innermost["locals"], json!({ "this": "Cup#1", "n": 2 }));
        assert_eq!(first["frames"][1]["method"], "Main.main");
        assert_eq!(first["statics"], json!({ "Cup": { "made": 1, "empty": false } }));
        assert_eq!(first["objects"]["Cup#1"]["fields"], json!({ "name": "String#1 \"tea\"" }));

        now.objects[1].reachable = false;
        let second = records.of(&Scene::plain(&cause(), &Report::Line, &details(now))).unwrap();
        assert_eq!(Vec::from_iter(second["objects"].as_object().unwrap().keys()), ["String#1"]);
    }

    #[test]
    fn an_allocation_has_its_objects_name() {
        let event =
            Event::Allocated { class: class("Cup"), explicit: true, size: 24, length: None, space: Space::Tlab };
        let mut details = Details::default();
        details.object = Some(cup());
        let record = Records::default().of(&Scene::plain(&cause(), &event.into(), &details)).unwrap();
        assert_eq!((&record["id"], &record["where"]), (&json!("Cup#1"), &json!("tlab")));
    }
}
