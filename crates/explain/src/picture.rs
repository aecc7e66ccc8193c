//! The data areas as text, for `--explain-at`.

use crate::names::{bytes, grouped, loader_name, lock_state, method_name, region_name, stage_name, status_name};
use crate::running::variables;
use events::state::{Contents, Frame, FrameKind, LoadedClass, Lock, Object, Region, State, Thread, Value};
use events::{Loader, SpaceUsage};

/// Lines of text, indented by what they are part of.
#[derive(Default)]
struct Outline(String);

pub fn draw(state: &State) -> String {
    let mut outline = Outline::default();
    for thread in &state.threads {
        outline.thread(thread);
    }
    outline.left_out(0, state.left_out.threads, "threads");
    outline.heap(state);
    outline.method_area(state);
    if !state.locks.is_empty() {
        outline.line(0, "locks");
    }
    for lock in &state.locks {
        outline.lock(lock);
    }
    outline.0
}

impl Outline {
    fn line(&mut self, depth: usize, text: impl AsRef<str>) {
        // A name may hold a line break, which must not start a line of its own.
        self.0 += &format!("{}{}\n", "  ".repeat(depth), text.as_ref().replace('\n', "\u{fffd}"));
    }

    fn left_out(&mut self, depth: usize, count: u64, what: &str) {
        if count > 0 {
            self.line(depth, format!("... {what} left out: {}", grouped(count)));
        }
    }

    fn thread(&mut self, thread: &Thread) {
        let pc = thread.pc().map_or("undefined".into(), |pc| pc.to_string());
        self.line(0, format!("thread \"{}\": {}, PC {pc}", thread.name, status_name(thread.status)));
        let mut above: Option<&Frame> = None;
        for frame in &thread.frames {
            let gap = above.map_or(0, |above| above.depth.saturating_sub(frame.depth + 1));
            self.left_out(1, gap.into(), "frames");
            self.frame(frame);
            above = Some(frame);
        }
    }

    fn frame(&mut self, frame: &Frame) {
        if frame.kind == FrameKind::Native {
            return self.line(1, format!("{} (native)", method_name(&frame.at)));
        }
        self.line(1, format!("{}, pc {}", frame.at, frame.at.bci));
        if !frame.locals.is_empty() {
            self.line(2, format!("locals: {}", variables(&frame.locals)));
        }
        if !frame.stack.is_empty() {
            self.line(2, format!("operand stack: {}", values(&frame.stack)));
        }
    }

    fn heap(&mut self, state: &State) {
        self.line(0, "heap");
        self.space(state, "Eden", state.heap.eden, &[Region::Tlab, Region::Eden]);
        self.space(state, "survivor", state.heap.survivor, &[Region::Survivor]);
        self.space(state, "old", state.heap.old, &[Region::Old]);
        self.space(state, "large", state.heap.large, &[Region::Large]);
        self.left_out(1, state.left_out.objects, "objects");
    }

    fn space(&mut self, state: &State, name: &str, usage: SpaceUsage, regions: &[Region]) {
        // The large space has no size of its own: it takes from what the old space may use.
        let limit = if regions == [Region::Large] { String::new() } else { format!(" of {}", bytes(usage.capacity)) };
        self.line(1, format!("{name}: {}{limit}", bytes(usage.used)));
        for object in state.objects.iter().filter(|object| regions.contains(&object.region)) {
            self.line(2, describe(object));
        }
    }

    fn method_area(&mut self, state: &State) {
        let area = &state.method_area;
        let limit = area.limit.map(|limit| format!(" of {}", bytes(limit))).unwrap_or_default();
        self.line(0, format!("method area: {}{limit}", bytes(area.used)));
        for root in area.loaders.iter().filter(|node| node.parent.is_none()) {
            self.loader(state, &root.loader, 1);
        }
        self.left_out(1, state.left_out.classes, "classes");
        if !area.strings.is_empty() {
            self.line(1, format!("string table: {}", values(&area.strings)));
        }
        self.left_out(1, state.left_out.strings, "strings");
    }

    fn loader(&mut self, state: &State, loader: &Loader, depth: usize) {
        self.line(depth, format!("loader {}", loader_name(loader)));
        for class in state.method_area.classes.iter().filter(|class| class.class.loader.id == loader.id) {
            self.class(class, depth + 1);
        }
        for child in state.method_area.loaders.iter().filter(|node| node.parent == Some(loader.id)) {
            self.loader(state, &child.loader, depth + 1);
        }
    }

    fn class(&mut self, class: &LoadedClass, depth: usize) {
        self.line(depth, format!("class {}: {}, {}", class.class.name, stage_name(class.stage), bytes(class.size)));
        if !class.statics.is_empty() {
            self.line(depth + 1, format!("statics: {}", variables(&class.statics)));
        }
        for (resolved, heading) in [(true, "resolved"), (false, "not resolved")] {
            let constants = class.constants.iter().filter(|constant| constant.resolved == resolved);
            let texts = Vec::from_iter(constants.map(|constant| constant.text.as_str()));
            if !texts.is_empty() {
                self.line(depth + 1, format!("{heading}: {}", texts.join(", ")));
            }
        }
        self.left_out(depth + 1, class.constants_left_out.into(), "constants");
    }

    fn lock(&mut self, lock: &Lock) {
        let bias = lock.biased_to.as_ref().map(|thread| format!(" to \"{thread}\"")).unwrap_or_default();
        let holder = match &lock.owner {
            Some(owner) => format!("held by \"{owner}\", count {}", lock.count),
            None => "not held".into(),
        };
        self.line(1, format!("{}: {}{bias}, {holder}", lock.object, lock_state(lock.state)));
        for (heading, threads) in [("entering", &lock.entering), ("waiting", &lock.waiting)] {
            if !threads.is_empty() {
                self.line(2, format!("{heading}: \"{}\"", threads.join("\", \"")));
            }
        }
        let fields = Vec::from_iter(lock.mark.fields().iter().map(|field| format!("{} {}", field.name, field.value)));
        self.line(2, format!("mark word {:#018x}: {}", lock.mark.0, fields.join(", ")));
    }
}

/// `Cup#1 (tlab, 24 bytes): size = 3`.
fn describe(object: &Object) -> String {
    let mut notes = vec![region_name(object.region).to_owned(), bytes(object.size)];
    if object.region == Region::Survivor {
        notes.push(format!("age {}", object.age));
    }
    if !object.reachable {
        notes.push("unreachable".into());
    }
    let contents = match &object.contents {
        Contents::Fields(fields) if !fields.is_empty() => format!(": {}", variables(fields)),
        Contents::Elements { length, first } if first.len() < *length as usize => {
            format!(": [{}, ...], {} elements", values(first), grouped((*length).into()))
        }
        Contents::Elements { first, .. } => format!(": [{}]", values(first)),
        Contents::Text(text) => format!(": {text:?}"),
        _ => String::new(),
    };
    format!("{} ({}){contents}", object.id, notes.join(", "))
}

fn values(values: &[Value]) -> String {
    Vec::from_iter(values.iter().map(Value::to_string)).join(", ")
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_area_is_drawn() {
        let expected = r#"thread "main": RUNNABLE, PC 4
  Cup.fill(Cup.java:9), pc 4
    locals: this = Cup#1, n = 2
    operand stack: 7L
  ... frames left out: 2
  Main.main(Main.java:5), pc 4
thread "worker": BLOCKED, PC undefined
  java.lang.Object.wait (native)
heap
  Eden: 64 bytes of 1,024 bytes
    String#1 (tlab, 24 bytes): "tea"
    int[]#1 (eden, 416 bytes, unreachable): [1, 2, ...], 100 elements
  survivor: 0 bytes of 0 bytes
    Cup#1 (survivor, 24 bytes, age 2): name = String#1 "tea"
  old: 0 bytes of 0 bytes
  large: 0 bytes
  ... objects left out: 3
method area: 2,000 bytes
  loader bootstrap
    loader app
      class Cup: initialized, 900 bytes
        statics: made = 1, empty = false
        resolved: string "tea"
        not resolved: class Saucer
  string table: String#1 "tea"
locks
  Cup#1: heavyweight, held by "main", count 2
    entering: "worker"
    mark word 0x0000000708000000: monitor 1, tag 3, gc 0, age 2, hash 0
"#;
        assert_eq!(super::draw(&crate::fixtures::state()), expected);
    }
}
