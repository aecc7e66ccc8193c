//! The data areas as they are now. A report that comes with a state replaces them. One that does not, because
//! the VM could not stop where it was, changes the part that it is about.

use crate::story::Scene;
use events::state::{Bounds, LoadedClass, LoaderNode, Lock, MarkWord, Object, ObjectId, Stage, State, Value, Variable};
use events::{Class, Event, Loader, LockReason, LockState, Move, Space, StaticField};
use std::collections::HashMap;

#[derive(Default)]
pub struct World {
    pub state: State,
    /// The objects of `state` that were freed since the last step.
    pub freed: Vec<ObjectId>,
    /// The parent of each loader, by its number.
    parents: HashMap<u32, Loader>,
}

impl World {
    pub fn apply(&mut self, scene: &Scene, in_focus: bool) {
        self.move_objects(&scene.details.moves);
        match scene.report.event() {
            Some(Event::LoaderCreated { loader, parent }) => {
                self.parents.insert(loader.id, parent.clone());
            }
            Some(event) => {
                self.measure_heap(scene, event);
                if in_focus {
                    self.apply_event(scene, event);
                }
            }
            None => {}
        }
        if let Some(state) = &scene.details.state {
            self.state.clone_from(state);
        }
    }

    fn measure_heap(&mut self, scene: &Scene, event: &Event) {
        let heap = &mut self.state.heap;
        match event {
            Event::TlabRefilled { heap: now, .. } => *heap = *now,
            Event::Collected(collection) => *heap = collection.after,
            // A TLAB counts as used from when it is taken, so an object in one adds nothing.
            Event::Allocated { space: Space::Eden, size, .. } => heap.eden.used += size,
            Event::Allocated { space: Space::Large, size, .. } => heap.large.used += size,
            _ => {}
        }
        if let Some(now) = scene.details.heap {
            *heap = now;
        }
    }

    fn apply_event(&mut self, scene: &Scene, event: &Event) {
        match (event, &scene.details.object) {
            (Event::Loaded { class, .. }, _) => self.add_class(class),
            (Event::Prepared { class, statics }, _) => self.prepare(class, statics),
            (Event::InitStarted { class, .. }, _) => self.set_stage(class, Stage::Initializing),
            (Event::InitFinished { class, error: None }, _) => self.set_stage(class, Stage::Initialized),
            (Event::InitFinished { class, error: Some(_) }, _) => self.set_stage(class, Stage::Erroneous),
            (Event::Unloaded { class }, _) => self.state.method_area.classes.retain(|each| each.class != *class),
            (Event::Allocated { class, size, space, .. }, Some(id)) => {
                self.add_object(Object::new(id.clone(), &class.name, *size, (*space).into()));
            }
            (&Event::Lock { to, reason, mark_after, .. }, Some(id)) => {
                self.change_lock(Lock::new(id.clone(), to, MarkWord(mark_after)), reason, &scene.cause.thread);
            }
            _ => {}
        }
    }

    fn add_class(&mut self, class: &Class) {
        if self.state.method_area.classes.len() >= Bounds::default().classes {
            self.state.left_out.classes += 1;
        } else if self.class(class).is_none() {
            self.add_loader(&class.loader);
            self.state.method_area.classes.push(LoadedClass::new(class.clone(), Stage::Loaded));
        }
    }

    fn add_loader(&mut self, loader: &Loader) {
        if self.state.method_area.loaders.iter().any(|node| node.loader.id == loader.id) {
            return;
        }
        let parent = (loader.id != 0).then(|| self.parents.get(&loader.id).cloned().unwrap_or_else(Loader::bootstrap));
        if let Some(parent) = &parent {
            self.add_loader(parent);
        }
        self.state.method_area.loaders.push(LoaderNode::new(loader.clone(), parent.map(|parent| parent.id)));
    }

    fn class(&mut self, class: &Class) -> Option<&mut LoadedClass> {
        self.state.method_area.classes.iter_mut().find(|each| each.class == *class)
    }

    fn set_stage(&mut self, class: &Class, stage: Stage) {
        if let Some(class) = self.class(class) {
            class.stage = stage;
        }
    }

    fn prepare(&mut self, class: &Class, statics: &[StaticField]) {
        if let Some(class) = self.class(class) {
            class.stage = Stage::Linked;
            class.statics = statics.iter().map(|field| Variable::new(&field.name, prepared_value(field))).collect();
        }
    }

    fn add_object(&mut self, object: Object) {
        // Twice a state's bound, so that the object of a step has room beside a state that is full.
        if self.state.objects.len() >= 2 * Bounds::default().objects {
            self.state.left_out.objects += 1;
        } else {
            self.state.objects.push(object);
        }
    }

    fn move_objects(&mut self, moves: &[Move]) {
        if moves.is_empty() {
            return;
        }
        let moves: HashMap<_, _> = moves.iter().map(|each| (&each.object, each)).collect();
        let is_freed = |id: &ObjectId| moves.get(id).is_some_and(|each| each.to.is_none());
        for object in &mut self.state.objects {
            match moves.get(&object.id) {
                Some(Move { to: Some(region), age, .. }) => (object.region, object.age) = (*region, *age),
                Some(_) if self.freed.len() < 2 * Bounds::default().objects => self.freed.push(object.id.clone()),
                _ => {}
            }
        }
        self.state.objects.retain(|object| !is_freed(&object.id));
        self.state.locks.retain(|lock| !is_freed(&lock.object));
    }

    /// The event tells the new state and the mark word. Who holds the lock follows from why it changed.
    fn change_lock(&mut self, mut lock: Lock, reason: LockReason, thread: &str) {
        let locks = &mut self.state.locks;
        let index = locks.iter().position(|each| each.object == lock.object);
        let before = index.map(|index| &locks[index]);
        // A heavyweight lock's count is in its monitor, and inflating does not change it.
        let count = lock.mark.field("count").map(|count| count as u32);
        lock.count = count.or(before.map(|before| before.count)).unwrap_or(0);
        let owner = match reason {
            LockReason::Enter | LockReason::Wait | LockReason::Recursion => Some(thread.to_owned()),
            _ => before.and_then(|before| before.owner.clone().or(before.biased_to.clone())),
        };
        lock.biased_to = owner.clone().filter(|_| lock.state == LockState::Biased);
        lock.owner = owner.filter(|_| lock.count > 0);
        match index {
            Some(index) => locks[index] = lock,
            None if locks.len() < Bounds::default().objects => locks.push(lock),
            None => {}
        }
    }
}

/// The zero of a static's type (JVMS 2.3, 2.4). A constant's value is only text in the event, and waits for a state.
fn prepared_value(field: &StaticField) -> Value {
    match field.descriptor.as_str() {
        _ if field.constant.is_some() => Value::Unknown,
        "B" | "I" | "S" => Value::Int(0),
        "C" => Value::Char(0),
        "D" => Value::Double(0),
        "F" => Value::Float(0),
        "J" => Value::Long(0),
        "Z" => Value::Boolean(false),
        _ => Value::Null,
    }
}
