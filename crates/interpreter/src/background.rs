//! Optimizes methods on another core, before they are hot.
//!
//! A large program spreads its time over thousands of methods, and optimizing each takes as long as thousands of calls.
//! So a thread of the VM's own looks at the counters, and takes the methods that are a part of the way there. Nothing
//! waits for it: a method whose counter runs out is optimized by its caller, as in a small program.

use std::time::Duration;

use events::Topics;
use parking_lot::{Condvar, Mutex};
use runtime::{Attached, CodeRef, Lifetime, Thread};

use crate::counter::Counter;
use crate::shared::SHARED;
use crate::slow::hot;

/// A program that has run fewer methods gets no thread.
const LARGE_PROGRAM: usize = 1_500;
/// A method is taken when it has had the threshold's calls divided by this.
const HEAD_START: u32 = 5;
/// Reading the counters slows those who count, so the thread rests after each round. When so many in a row have
/// found nothing, it sleeps until a method gets hot.
const REST: Duration = Duration::from_millis(6);
const IDLE_ROUNDS: u32 = 30;
/// It runs no Java code.
const JAVA_STACK: usize = 64 << 10;
const NATIVE_STACK: usize = 1 << 20;

pub struct Background {
    state: Mutex<State>,
    woken: Condvar,
}

struct State {
    /// The first forms that have counters, and are never unloaded.
    methods: Vec<CodeRef>,
    has_started: bool,
}

impl Background {
    pub const fn new() -> Self {
        Self { state: Mutex::new(State { methods: Vec::new(), has_started: false }), woken: Condvar::new() }
    }

    /// `first` has counters.
    pub fn watch(&self, first: CodeRef) {
        if first.method.class.home.lifetime == Lifetime::Permanent {
            self.state.lock().methods.push(first);
        }
    }

    /// A method has got hot, so others may be on their way.
    pub fn wake(&self) {
        let mut state = self.state.lock();
        if !state.has_started && state.methods.len() >= LARGE_PROGRAM && is_wanted() {
            state.has_started = true;
            // Without the thread, methods are only optimized later.
            _ = std::thread::Builder::new().name("Optimizer".into()).stack_size(2 * NATIVE_STACK).spawn(run);
        }
        self.woken.notify_one();
    }

    /// The methods that are due, those with the most calls first.
    fn due(&self, calls: u32) -> Vec<CodeRef> {
        // A copy, so that no thread waits while the counters are read.
        let mut methods = self.state.lock().methods.clone();
        methods.retain(|&first| hot::is_getting_hot(first, calls));
        methods.sort_by_cached_key(|&first| Counter::of_calls(first).left());
        methods
    }
}

/// What is reported must not depend on the timing of a thread that the program does not have.
fn is_wanted() -> bool {
    runtime::settings().background_optimization && !runtime::listening(Topics::ALL) && runtime::processors() > 1
}

fn run() {
    let Ok(mut attached) = Attached::new(JAVA_STACK, NATIVE_STACK) else { return };
    let background = &SHARED.background;
    let calls = runtime::options().compile_threshold / HEAD_START;
    let mut idle_rounds = 0;
    loop {
        let due = background.due(calls);
        idle_rounds = if due.is_empty() { idle_rounds + 1 } else { 0 };
        for first in due {
            attached.run(|thread| take(first, calls, thread));
        }
        std::thread::sleep(REST);
        if idle_rounds > IDLE_ROUNDS {
            background.woken.wait(&mut background.state.lock());
            idle_rounds = 0;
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
