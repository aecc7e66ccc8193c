//! A thread's local references (JNI specification, chapter 2, "Global and Local References").
//!
//! A local reference is a [`Handle`](runtime::Handle), so it ends with the native method that made it. All that is
//! kept here is where each pushed frame starts, and which roots may be used again. Most native methods need neither.

use std::cell::{Cell, RefCell};
use std::mem::ManuallyDrop;

use runtime::{Obj, Object, Ref, Thread};

use super::references::Reference;

pub struct Locals {
    /// It has no destructor, because C may detach a thread from a destructor of its own.
    frames: RefCell<ManuallyDrop<Vec<LocalFrame>>>,
    /// Where the frames of the innermost native method start.
    first: Cell<usize>,
}

struct LocalFrame {
    /// The handle mark at which `PushLocalFrame` was called; `None` for the native method's own frame.
    pushed_at: Option<usize>,
    /// Its roots whose references were deleted.
    free: Vec<Reference>,
}

impl Locals {
    pub const fn new() -> Locals {
        Locals { frames: RefCell::new(ManuallyDrop::new(Vec::new())), first: Cell::new(0) }
    }

    /// Runs a native method, with a frame of local references of its own.
    #[inline]
    pub fn for_method<T>(&self, body: impl FnOnce() -> T) -> T {
        let first = self.frames.borrow().len();
        let outer = self.first.replace(first);
        let result = body();
        if self.frames.borrow().len() > first {
            self.forget_frames();
        }
        self.first.set(outer);
        result
    }

    /// Forgets what the innermost native method, or an attached thread outside any, did with its references.
    pub fn forget_frames(&self) {
        let mut frames = self.frames.borrow_mut();
        frames.truncate(self.first.get());
        if frames.is_empty() {
            **frames = Vec::new();
        }
    }

    pub fn add(&self, thread: &Thread, object: Ref) -> Reference {
        // SAFETY: callers pass an object that they have just read from a root.
        let Some(object) = (unsafe { Obj::new(object) }) else { return Reference::NULL };
        let mut frames = self.frames.borrow_mut();
        let innermost = frames[self.first.get()..].last_mut();
        match innermost.and_then(|frame| frame.free.pop()) {
            Some(reference) => {
                reference.set(object.raw());
                reference
            }
            None => Reference::local(thread.root(object)),
        }
    }

    pub fn delete(&self, thread: &Thread, reference: Reference) {
        if !reference.is_local() || reference.object(thread).is_none() {
            return;
        }
        reference.set(Ref::NULL);
        self.begin_own_frame();
        // The root goes back to the frame that made it. In any other, popping the frame would not free it.
        let owns = |frame: &&mut LocalFrame| {
            frame.pushed_at.is_none_or(|mark| thread.has_made_root_since(mark, reference.0 as usize))
        };
        if let Some(frame) = self.frames.borrow_mut().iter_mut().rfind(owns) {
            frame.free.push(reference);
        }
    }

    pub fn push_frame(&self, thread: &Thread) {
        self.begin_own_frame();
        self.frames.borrow_mut().push(LocalFrame { pushed_at: Some(thread.handle_mark()), free: Vec::new() });
    }

    /// It does nothing if this native method has pushed none.
    pub fn pop_frame(&self, thread: &mut Thread) {
        let mut frames = self.frames.borrow_mut();
        let innermost = frames[self.first.get()..].last();
        if let Some(mark) = innermost.and_then(|frame| frame.pushed_at) {
            frames.pop();
            // SAFETY: JNI forbids C to use the references of a frame that it has popped.
            unsafe { thread.release_handles(mark) };
        }
    }

    fn begin_own_frame(&self) {
        let mut frames = self.frames.borrow_mut();
        if frames.len() == self.first.get() {
            frames.push(LocalFrame { pushed_at: None, free: Vec::new() });
        }
    }
}
