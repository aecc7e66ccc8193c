//! Runs the programs of `programs/areas`.

use crate::support::{Case, Library, Sandbox, Vm, project};
use serde_json::Value;
use std::fs;

pub type Check = (&'static str, fn(Library));

pub struct Run {
    pub sandbox: Sandbox,
    /// Its stdout and stderr, and how it ended.
    pub said: String,
}

impl Run {
    /// Runs a script in which `$RUN` is the VM with its class path, and `$LOOK` the line of `Areas.look`.
    pub fn of(library: Library, script: &str) -> Run {
        let sandbox = Case::at(project().join("tests/recording/programs/areas")).sandbox();
        let prelude = r#"RUN="$VM -cp out"; LOOK=Areas:$(grep -n '// look' Areas.java | cut -d: -f1)"#;
        let said = sandbox.run(&Vm::on(library), &format!("{prelude}\n{script}"));
        Run { sandbox, said }
    }

    /// The events of one kind in `run.json`.
    pub fn events(&self, kind: &str) -> Vec<Value> {
        let text = fs::read_to_string(self.sandbox.path().join("run.json")).unwrap();
        let events = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        events.filter(|event| event["event"] == kind).collect()
    }

    /// The one state that `--explain-at` has written.
    pub fn state(&self) -> Value {
        let mut states = self.events("state");
        assert_eq!(states.len(), 1, "{}", self.said);
        states.remove(0)
    }
}

/// The item of a list that has this member.
#[track_caller]
pub fn find<'a>(list: &'a Value, member: &str, value: &str) -> &'a Value {
    let found = list.as_array().unwrap().iter().find(|item| item[member] == value);
    found.unwrap_or_else(|| panic!("no {member} is {value} in {list}"))
}

/// Some members of an item, as an array.
pub fn pick(item: &Value, members: &[&str]) -> Value {
    members.iter().map(|member| item[member].clone()).collect()
}
