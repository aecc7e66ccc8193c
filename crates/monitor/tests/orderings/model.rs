//! `loom`'s types, in the shapes that the real files use, and what both sets of scenarios need.
//!
//! `loom` knows sequential consistency only of fences, and takes such an access to be no more than acquire and release.
//! These atomics put back what that leaves out: a fence comes between a sequentially consistent write and the next
//! such access of the same thread. If either is weakened, the fence is gone. A fence orders more than those two
//! accesses, so it can hide the weakening of a third that follows them.

use std::cell::Cell;
use std::sync::atomic::Ordering::{self, SeqCst};

use loom::cell::UnsafeCell;
use loom::sync::MutexGuard;
use loom::sync::atomic::fence;
use loom::thread::yield_now;

use crate::handshake::Handshake;

loom::thread_local! {
    static HAS_WRITTEN: Cell<bool> = Cell::new(false);
}

fn before_access(order: Ordering) {
    if order == SeqCst && HAS_WRITTEN.with(Cell::take) {
        fence(SeqCst);
    }
}

fn after_write(order: Ordering) {
    if order == SeqCst {
        HAS_WRITTEN.with(|it| it.set(true));
    }
}

macro_rules! atomics {
    ($($name:ident: $type:ty),*) => {$(
        #[derive(Default)]
        pub struct $name(loom::sync::atomic::$name);

        impl $name {
            pub fn new(value: $type) -> Self {
                Self(loom::sync::atomic::$name::new(value))
            }

            pub fn load(&self, order: Ordering) -> $type {
                before_access(order);
                self.0.load(order)
            }

            pub fn store(&self, value: $type, order: Ordering) {
                before_access(order);
                self.0.store(value, order);
                after_write(order);
            }
        }
    )*};
}

atomics!(AtomicBool: bool, AtomicU32: u32, AtomicUsize: usize);

impl AtomicU32 {
    pub fn compare_exchange(&self, old: u32, new: u32, success: Ordering, failure: Ordering) -> Result<u32, u32> {
        before_access(failure);
        self.0.compare_exchange(old, new, success, failure).inspect(|_| after_write(success))
    }

    pub fn fetch_add(&self, amount: u32, order: Ordering) -> u32 {
        before_access(order);
        let old = self.0.fetch_add(amount, order);
        after_write(order);
        old
    }

    pub fn fetch_sub(&self, amount: u32, order: Ordering) -> u32 {
        self.fetch_add(amount.wrapping_neg(), order)
    }
}

/// With `parking_lot`'s interface.
#[derive(Default)]
pub struct Mutex<T>(loom::sync::Mutex<T>);

impl<T> Mutex<T> {
    pub fn new(value: T) -> Self {
        Mutex(loom::sync::Mutex::new(value))
    }

    pub fn lock(&self) -> MutexGuard<'_, T> {
        self.0.lock().unwrap()
    }
}

/// A plain variable of the heap. Nothing is kept in it: `loom` checks that each access happens after the one before.
#[derive(Default)]
pub struct Protected(UnsafeCell<()>);

impl Protected {
    pub fn write(&self) {
        self.0.with_mut(|_| ());
    }
}

/// The steps that `runtime`'s `safepoint` makes of a handshake, with waiting that `loom` can follow.
impl Handshake {
    pub const STACK_LIMIT: usize = 1;

    pub fn resume(&self) {
        if !self.try_resume() {
            self.stop_if_held();
        }
    }

    pub fn poll(&self) {
        if self.limit() == 0 {
            self.stop_if_held();
            self.set_limit(Self::STACK_LIMIT, || false);
        }
    }

    fn stop_if_held(&self) {
        self.wait_for_release(|| {
            while self.seems_held() {
                yield_now();
            }
        });
    }

    pub fn while_stopped(&self, body: impl FnOnce()) {
        self.hold();
        while !self.has_stopped() {
            yield_now();
        }
        body();
        self.release();
    }
}

/// Runs a scenario in every way that has at most so many preemptions.
pub fn check(preemptions: usize, scenario: impl Fn() + Send + Sync + 'static) {
    let mut model = loom::model::Builder::new();
    model.preemption_bound = Some(preemptions);
    model.check(scenario);
}
