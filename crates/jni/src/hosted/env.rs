//! A thread's `JNIEnv`, with its local references.
//!
//! A local reference is a [`Handle`](runtime::Handle), so it ends with the native method that made it.

use std::cell::{Cell, RefCell};
use std::mem::ManuallyDrop;

use runtime::{Obj, Object, Ref, Thread};

use super::functions;
use super::references::Reference;

#[repr(C)]
pub struct Env {
    /// All that C knows of an `Env`.
    functions: Cell<*const usize>,
    /// How many critical sections are open.
    pub critical: Cell<u32>,
    /// It has no destructor, because C may detach a thread from a destructor of its own.
    notes: RefCell<ManuallyDrop<Vec<Note>>>,
    /// Where the notes of the innermost native method start.
    first_note: Cell<usize>,
}

#[derive(Clone, Copy)]
enum Note {
    /// A root whose reference was deleted, and which can be used again.
    Free(Reference),
    /// `PushLocalFrame` was called at this handle mark.
    Frame(usize),
}

thread_local! {
    static ENV: Env = const {
        Env {
            functions: Cell::new(std::ptr::null()),
            critical: Cell::new(0),
            notes: RefCell::new(ManuallyDrop::new(Vec::new())),
            first_note: Cell::new(0),
        }
    };
}

impl Env {
    #[inline]
    pub fn current<'a>() -> &'a Self {
        // SAFETY: it lives as long as the thread, and not being `Sync` cannot be lent to another.
        ENV.with(|env| unsafe { &*std::ptr::from_ref(env) })
    }

    /// The `JNIEnv*`.
    #[inline]
    pub fn pointer(&self) -> u64 {
        if self.functions.get().is_null() {
            self.functions.set(functions::table().as_ptr());
        }
        std::ptr::from_ref(self) as u64
    }

    /// Runs a native method, with a frame of local references of its own.
    #[inline]
    pub fn with_frame<T>(&self, body: impl FnOnce() -> T) -> T {
        let outer = self.first_note.replace(self.notes.borrow().len());
        let result = body();
        self.drop_notes();
        self.first_note.set(outer);
        result
    }

    /// Forgets what the innermost native method, or an attached thread outside any, did with its references.
    #[inline]
    pub fn drop_notes(&self) {
        let mut notes = self.notes.borrow_mut();
        notes.truncate(self.first_note.get());
        if notes.is_empty() {
            **notes = Vec::new();
        }
    }

    fn pop_note_if(&self, wanted: impl FnOnce(&mut Note) -> bool) -> Option<Note> {
        let mut notes = self.notes.borrow_mut();
        if notes.len() > self.first_note.get() { notes.pop_if(wanted) } else { None }
    }

    pub fn new_local(&self, thread: &Thread, object: Ref) -> Reference {
        let Some(object) = Obj::new(object) else { return Reference::NULL };
        match self.pop_note_if(|note| matches!(note, Note::Free(_))) {
            Some(Note::Free(reference)) => {
                reference.set(object.raw());
                reference
            }
            _ => Reference::local(thread.root(object)),
        }
    }

    pub fn delete_local(&self, thread: &Thread, reference: Reference) {
        if reference.is_local() && reference.object(thread).is_some() {
            reference.set(Ref::NULL);
            self.notes.borrow_mut().push(Note::Free(reference));
        }
    }

    pub fn push_frame(&self, thread: &Thread) {
        self.notes.borrow_mut().push(Note::Frame(thread.handle_mark()));
    }

    pub fn pop_frame(&self, thread: &mut Thread) {
        while let Some(note) = self.pop_note_if(|_| true) {
            if let Note::Frame(mark) = note {
                return thread.release_handles(mark);
            }
        }
    }
}
