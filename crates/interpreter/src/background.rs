//! Optimizes methods on another core, before they are hot.
//!
//! A large program spreads its time over thousands of methods, and optimizing each takes as long as thousands of calls.
//! So a thread of the VM's own takes the methods that are a part of the way there. Nothing waits for it: a method whose
//! counter runs out is optimized by its caller, as in a small program.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use events::Topics;
use parking_lot::{Condvar, Mutex};
use runtime::{Attached, CodeRef, Lifetime, Thread};

use crate::counter::Counter;
use crate::shared::SHARED;
use crate::slow::hot;

/// A program that has run fewer methods gets no thread.
const LARGE_PROGRAM: usize = 1_500;
/// A method is taken when it has had the threshold's calls divided by this.
const HEAD_START: u32 = 12;
/// It runs no Java code.
const JAVA_STACK: usize = 64 << 10;
const NATIVE_STACK: usize = 1 << 20;

pub struct Background {
    /// How many first forms have counters.
    methods: AtomicUsize,
    state: Mutex<State>,
    woken: Condvar,
}

struct State {
    /// First forms that are never unloaded, and have had enough calls.
    due: Vec<CodeRef>,
    has_started: bool,
}

/// How many calls make a method due.
pub fn calls_needed() -> u32 {
    runtime::options().compile_threshold / HEAD_START
}

impl Background {
    pub const fn new() -> Self {
        let state = Mutex::new(State { due: Vec::new(), has_started: false });
        Self { methods: AtomicUsize::new(0), state, woken: Condvar::new() }
    }

    pub fn count_method(&self) {
        self.methods.fetch_add(1, Relaxed);
    }

    /// `first` has just had the calls that are needed.
    pub fn offer(&self, first: CodeRef) {
        if first.method.class.home.lifetime != Lifetime::Permanent {
            return;
        }
        let mut state = self.state.lock();
        state.due.push(first);
        if !state.has_started && self.methods.load(Relaxed) >= LARGE_PROGRAM && is_wanted() {
            state.has_started = true;
            // Without the thread, methods are only optimized later.
            _ = std::thread::Builder::new().name("Optimizer".into()).stack_size(2 * NATIVE_STACK).spawn(run);
        }
        self.woken.notify_one();
    }

    /// Waits for methods that are due, and gives those with the most calls first.
    fn take_due(&self) -> Vec<CodeRef> {
        let mut state = self.state.lock();
        self.woken.wait_while(&mut state, |state| state.due.is_empty());
        let mut due = std::mem::take(&mut state.due);
        drop(state);
        due.sort_by_cached_key(|&first| Counter::of_calls(first).left());
        due
    }
}

/// What is reported must not depend on the timing of a thread that the program does not have.
fn is_wanted() -> bool {
    runtime::settings().background_optimization && !runtime::listening(Topics::ALL) && runtime::processors() > 1
}

fn run() {
    let Ok(mut attached) = Attached::new(JAVA_STACK, NATIVE_STACK) else { return };
    loop {
        for first in SHARED.background.take_due() {
            attached.run(|thread| take(first, calls_needed(), thread));
        }
    }
}

fn take(first: CodeRef, calls: u32, thread: &mut Thread) {
    // Its caller may have been quicker.
    if hot::is_getting_hot(first, calls) {
        Counter::of_calls(first).stop();
        hot::optimize_for_calls(first, calls, thread);
        log::debug!("{:?} was optimized in the background", first.method);
    }
}
