//! References that Rust code keeps outside the heap without keeping their objects alive.
#![allow(unsafe_code)] // The collector keeps the table's bare references up to date.

use std::sync::Once;

use heap::Ref;
use parking_lot::Mutex;

use crate::collection::{self, Roots};
use crate::{Obj, Object, Thread};

/// Objects by number. An entry follows its object as it moves, and is empty once the object has died.
pub struct WeakTable {
    entries: Mutex<Vec<Ref>>,
    /// Numbers that `remove` has given back.
    free: Mutex<Vec<usize>>,
    /// The collector need not know of a table until it has an entry.
    registered: Once,
}

impl WeakTable {
    #[allow(clippy::new_without_default)] // It is of use only as a `static`.
    pub const fn new() -> Self {
        Self { entries: Mutex::new(Vec::new()), free: Mutex::new(Vec::new()), registered: Once::new() }
    }

    /// Enters the object under a number of the table's choosing, which is taken until `remove`.
    pub fn add(&'static self, object: impl Object) -> usize {
        let reused = self.free.lock().pop();
        let number = reused.unwrap_or_else(|| {
            let mut entries = self.entries.lock();
            entries.push(Ref::NULL);
            entries.len() - 1
        });
        self.set(number, object);
        number
    }

    pub fn remove(&self, number: usize) {
        self.clear(number);
        self.free.lock().push(number);
    }

    /// For a table whose user chooses the numbers.
    pub fn set(&'static self, number: usize, object: impl Object) {
        self.registered.call_once(|| collection::add_roots(self));
        let mut entries = self.entries.lock();
        if entries.len() <= number {
            entries.resize(number + 1, Ref::NULL);
        }
        entries[number] = object.raw();
    }

    pub fn clear(&self, number: usize) {
        if let Some(entry) = self.entries.lock().get_mut(number) {
            *entry = Ref::NULL;
        }
    }

    pub fn get<'t>(&self, _: &'t Thread, number: usize) -> Option<Obj<'t>> {
        let entry = *self.entries.lock().get(number)?;
        // SAFETY: every collection since `set` has updated or cleared the entry.
        unsafe { Obj::new(entry) }
    }
}

// SAFETY: the entries are live objects, and each is visited once.
unsafe impl Roots for WeakTable {
    fn weak(&self, visit: &mut dyn FnMut(&mut Ref) -> bool) {
        for entry in self.entries.lock().iter_mut().filter(|entry| !entry.is_null()) {
            if !visit(entry) {
                *entry = Ref::NULL;
            }
        }
    }
}
