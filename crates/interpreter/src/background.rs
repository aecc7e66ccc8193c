//! Optimizes code on another core.
//!
//! A large program spreads its time over thousands of methods, and optimizing each takes as long as thousands of calls.
//! So a thread of the VM's own takes the methods that are a part of the way to being hot. Once it runs, it also takes over
//! what a counter would have its own thread do. Nothing waits for it: callers go on in the first form meanwhile.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::ops::Range;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use events::Topics;
use parking_lot::{Condvar, Mutex};
use runtime::{Attached, CodeRef, Lifetime, Thread};

use crate::counter::Counter;
use crate::shared::SHARED;
use crate::slow::hot;
use crate::warm;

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

/// All of its first forms are of classes that are never unloaded.
struct State {
    /// Those that have had enough calls.
    due: Vec<CodeRef>,
    /// The work that has been taken over. It comes before those.
    urgent: VecDeque<(CodeRef, Work)>,
    progress: Progress,
}

/// How far the thread has come. If the system refuses it, it is never running.
#[derive(PartialEq)]
enum Progress {
    Unstarted,
    Started,
    Running,
}

/// What is to be done for a first form.
pub enum Work {
    /// These units are to get superinstructions.
    Fuse(Range<usize>),
    /// It has had the [`calls_needed`].
    DueMethod,
    /// Its counter of calls has run out.
    HotMethod,
    /// The counter at this unit has.
    HotLoop(usize),
}

/// How many calls make a method due.
pub fn calls_needed() -> u32 {
    runtime::options().compile_threshold / HEAD_START
}

impl Background {
    pub const fn new() -> Self {
        let state = Mutex::new(State { due: Vec::new(), urgent: VecDeque::new(), progress: Progress::Unstarted });
        Self { methods: AtomicUsize::new(0), state, woken: Condvar::new() }
    }

    pub fn count_method(&self) {
        self.methods.fetch_add(1, Relaxed);
    }

    /// `first` has just had the calls that are needed.
    pub fn offer(&self, first: CodeRef) {
        if !is_permanent(first) {
            return;
        }
        let mut state = self.state.lock();
        state.due.push(first);
        if state.progress == Progress::Unstarted && self.methods.load(Relaxed) >= LARGE_PROGRAM && is_wanted() {
            state.progress = Progress::Started;
            // Without the thread, methods are only optimized later.
            let thread = std::thread::Builder::new().name("Optimizer".into()).stack_size(2 * NATIVE_STACK).spawn(run);
            _ = thread.inspect(platform::thread::move_away);
        }
        self.woken.notify_one();
    }

    /// Says whether the thread will do this work. If not, the caller must.
    pub fn take_over(&self, first: CodeRef, work: Work) -> bool {
        let mut state = self.state.lock();
        let is_taken = state.progress == Progress::Running && is_permanent(first);
        if is_taken {
            state.urgent.push_back((first, work));
            self.woken.notify_one();
        }
        is_taken
    }

    /// Waits for work. `batch` keeps methods that were due together, those with the most calls last.
    fn next_work(&self, batch: &mut Vec<CodeRef>) -> (CodeRef, Work) {
        loop {
            let mut state = self.state.lock();
            if let Some(urgent) = state.urgent.pop_front() {
                return urgent;
            }
            if let Some(first) = batch.pop() {
                return (first, Work::DueMethod);
            }
            self.woken.wait_while(&mut state, |state| state.due.is_empty() && state.urgent.is_empty());
            std::mem::swap(batch, &mut state.due);
            drop(state);
            batch.sort_by_cached_key(|&first| Reverse(Counter::of_calls(first).left()));
        }
    }
}

fn is_permanent(first: CodeRef) -> bool {
    first.method.class.home.lifetime == Lifetime::Permanent
}

/// What is reported must not depend on the timing of a thread that the program does not have.
fn is_wanted() -> bool {
    runtime::settings().background_optimization && !runtime::listening(Topics::ALL) && runtime::processors() > 1
}

fn run() {
    let Ok(mut attached) = Attached::new(JAVA_STACK, NATIVE_STACK) else { return };
    SHARED.background.state.lock().progress = Progress::Running;
    let mut batch = Vec::new();
    loop {
        let (first, work) = SHARED.background.next_work(&mut batch);
        attached.run(|thread| perform(first, work, thread));
    }
}

fn perform(first: CodeRef, work: Work, thread: &mut Thread) {
    let mut optimize_method = |calls| {
        hot::optimize_for_calls(first, calls, thread);
        log::debug!("{:?} was optimized in the background", first.method);
    };
    match work {
        Work::Fuse(units) => warm::fuse(first, units),
        // Its counter may have run out meanwhile.
        Work::DueMethod if !hot::is_getting_hot(first, calls_needed()) => {}
        Work::DueMethod => {
            Counter::of_calls(first).stop();
            optimize_method(calls_needed());
        }
        Work::HotMethod => optimize_method(runtime::options().compile_threshold),
        Work::HotLoop(header) => {
            hot::optimize_from_header(first, header, thread);
            log::debug!("a loop of {:?} was optimized in the background", first.method);
        }
    }
}
