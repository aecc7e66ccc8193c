//! What the tests of several outputs start from.

use events::state::{
    Constant, Contents, Frame, FrameKind, LoadedClass, LoaderNode, Lock, MarkWord, Object, ObjectId, Region, Stage,
    State, Thread, ThreadStatus, Value, Variable,
};
use events::{Cause, Class, Details, Loader, LoaderKind, Location, LockState, SpaceUsage};

pub fn at(class: &str, method: &str, line: u16) -> Location {
    Location {
        class: class.into(),
        method: method.into(),
        file: Some(format!("{class}.java")),
        line: Some(line),
        bci: 4,
    }
}

/// The main thread, in the innermost frame of [`state`].
pub fn cause() -> Cause {
    Cause { thread: "main".into(), at: Some(at("Cup", "fill", 9)) }
}

pub fn details(state: State) -> Details {
    let mut details = Details::default();
    details.state = Some(state);
    details
}

pub fn class(name: &str) -> Class {
    Class { name: name.into(), loader: Loader { id: 1, name: "app".into(), kind: LoaderKind::Application } }
}

pub fn cup() -> ObjectId {
    ObjectId::new("Cup", 1)
}

fn tea() -> Value {
    Value::String(ObjectId::new("String", 1), "tea".into())
}

/// A state with something in each of its parts.
pub fn state() -> State {
    let mut state = State::default();
    state.threads = threads();
    state.heap.eden = SpaceUsage { used: 64, capacity: 1024 };
    state.objects = objects();
    state.left_out.objects = 3;

    let mut cups = LoadedClass::new(class("Cup"), Stage::Initialized);
    cups.size = 900;
    cups.statics = vec![Variable::new("made", Value::Int(1)), Variable::new("empty", Value::Boolean(false))];
    cups.constants = vec![Constant::new(2, "string \"tea\"", true), Constant::new(5, "class Saucer", false)];
    let area = &mut state.method_area;
    area.used = 2000;
    area.loaders = vec![LoaderNode::new(Loader::bootstrap(), None), LoaderNode::new(class("Cup").loader, Some(0))];
    area.classes = vec![cups];
    area.strings = vec![tea()];

    let mut lock = Lock::new(cup(), LockState::Heavyweight, MarkWord(0x7_0800_0000));
    lock.owner = Some("main".into());
    lock.count = 2;
    lock.entering = vec!["worker".into()];
    state.locks = vec![lock];
    state
}

fn threads() -> Vec<Thread> {
    let mut fill = Frame::new(3, at("Cup", "fill", 9), FrameKind::Recorded);
    fill.locals = vec![Variable::new("this", Value::Object(cup())), Variable::new("n", Value::Int(2))];
    fill.stack = vec![Value::Long(7)];
    let mut main = Thread::new(1, "main");
    main.frames = vec![fill, Frame::new(0, at("Main", "main", 5), FrameKind::Recorded)];

    let mut worker = Thread::new(2, "worker");
    worker.status = ThreadStatus::Blocked;
    worker.frames = vec![Frame::new(0, at("java.lang.Object", "wait", 1), FrameKind::Native)];
    vec![main, worker]
}

fn objects() -> Vec<Object> {
    let mut cup = Object::new(cup(), "Cup", 24, Region::Survivor);
    cup.age = 2;
    cup.contents = Contents::Fields(vec![Variable::new("name", tea())]);

    let mut string = Object::new(ObjectId::new("String", 1), "java.lang.String", 24, Region::Tlab);
    string.contents = Contents::Text("tea".into());

    let mut array = Object::new(ObjectId::new("int[]", 1), "[I", 416, Region::Eden);
    array.reachable = false;
    array.contents = Contents::Elements { length: 100, first: vec![Value::Int(1), Value::Int(2)] };
    vec![cup, string, array]
}
