//! The roots in a thread's frames and handles, as a young collection needs them.
//!
//! Walking a stack takes time, and most threads of a large program are waiting. So a walk keeps the addresses of the
//! roots that it finds, and they serve until the thread runs again. Meanwhile their objects are promoted, and the list
//! shrinks to nothing.
#![allow(unsafe_code)] // The list points into a stopped thread's stack.

use std::cell::{Cell, RefCell};

use heap::Ref;

use super::Stopped;

/// Like the other cells of a record, these are for the running thread, or for whoever has stopped it.
#[derive(Default)]
pub(super) struct StackRoots {
    /// Whether `addresses` is still true, which it is from a walk until the thread next runs.
    is_current: Cell<bool>,
    /// The roots that a young collection might have to do with.
    addresses: RefCell<Vec<usize>>,
    walks: Cell<u64>,
}

impl StackRoots {
    /// Called as the thread goes back to running.
    #[inline(always)]
    pub fn invalidate(&self) {
        self.is_current.set(false);
    }
}

impl Stopped {
    /// Brings the list up to date, once for each collection that may be a young one.
    pub(crate) fn find_young_roots(&self, is_caller: bool) {
        let roots = &self.stack_roots;
        let mut addresses = roots.addresses.borrow_mut();
        // The caller goes on running, and so its list is good for this collection only.
        if roots.is_current.replace(!is_caller) {
            // SAFETY: the stack is as it was when these were found.
            addresses.retain(|&address| crate::heap().is_young(unsafe { *(address as *const Ref) }));
            if addresses.is_empty() {
                addresses.shrink_to_fit();
            }
        } else {
            addresses.clear();
            // Not only the young ones: a large object can die in its first collection too.
            let mut note = |root: &mut Ref| addresses.extend((!root.is_null()).then_some(&raw mut *root as usize));
            // SAFETY: the thread is stopped.
            unsafe { self.visit_stack_roots(&mut note) };
            roots.walks.set(roots.walks.get() + 1);
        }
    }

    /// # Safety
    /// [`Self::find_young_roots`] has been called for this collection.
    pub(crate) unsafe fn visit_young_roots(&self, visit: &mut dyn FnMut(&mut Ref)) {
        for &address in self.stack_roots.addresses.borrow().iter() {
            // SAFETY: the thread has not run since the root was found there.
            visit(unsafe { &mut *(address as *mut Ref) });
        }
    }

    /// A root in its stack is about to be written, though the thread has not run.
    pub(crate) fn forget_young_roots(&self) {
        self.stack_roots.invalidate();
    }

    /// How often young collections have had to walk this thread's stack.
    pub fn stack_walks(&self) -> u64 {
        self.stack_roots.walks.get()
    }
}
