//! A thread-local stack of things that are under way.
//!
//! C may call Java, or detach a thread, from a destructor that runs after those of Rust's thread-local variables. So
//! this one needs none: it holds memory only while it holds something.

use std::cell::RefCell;
use std::mem::ManuallyDrop;
use std::thread::LocalKey;

pub struct Nest<T>(RefCell<ManuallyDrop<Vec<T>>>);

impl<T> Nest<T> {
    pub const fn empty() -> Self {
        Self(RefCell::new(ManuallyDrop::new(Vec::new())))
    }
}

/// The ways into the current thread's [`Nest`].
pub trait LocalNest<T> {
    fn with_borrow<R>(&'static self, body: impl FnOnce(&Vec<T>) -> R) -> R;
    fn with_borrow_mut<R>(&'static self, body: impl FnOnce(&mut Vec<T>) -> R) -> R;
}

impl<T> LocalNest<T> for LocalKey<Nest<T>> {
    fn with_borrow<R>(&'static self, body: impl FnOnce(&Vec<T>) -> R) -> R {
        self.with(|nest| body(&nest.0.borrow()))
    }

    fn with_borrow_mut<R>(&'static self, body: impl FnOnce(&mut Vec<T>) -> R) -> R {
        self.with(|nest| {
            let mut items = nest.0.borrow_mut();
            let result = body(&mut items);
            if items.is_empty() {
                **items = Vec::new();
            }
            result
        })
    }
}
