//! How a collection is spread over threads.
//!
//! The thread that asked for the collection begins alone, and finishes a short one alone. If the work goes on, and can
//! be divided, it starts one helper after another. They end with the work, so no thread waits between collections.
//!
//! Each worker takes a job from a shared board, and keeps all that the job leads to on a stack of its own, which needs
//! no synchronization. A worker that finds the board empty says so, and the next to notice posts a part of its work.
//! The work is done when the board is empty and no one has a job.
//!
//! The board's lock orders what a worker did before posting a job with what another does after taking it. Starting
//! and joining a helper do the same for all that comes before and after.

// Workers touch objects, on the promise that was made to the collection.
#![allow(unsafe_code)]

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use parking_lot::{Condvar, Mutex, MutexGuard};

/// No worker recurses, but the stack must also hold the program's thread-local variables.
const HELPER_STACK: usize = 256 << 10;

/// One thread's part in a phase of a collection. A *step* is about the work of visiting one object.
pub(crate) trait Worker: Send + Sized {
    type Job: Send;

    /// Takes on a job. The last one is finished.
    fn begin(&mut self, job: Self::Job);

    /// Does about `steps` steps of its job, and returns how many it did: zero once the job is finished.
    ///
    /// # Safety
    /// The world is stopped, and the job is one of this collection.
    unsafe fn advance(&mut self, steps: usize) -> usize;

    /// Gives up a part of its job, if that can be divided.
    fn split(&mut self) -> Option<Self::Job>;

    /// Makes a helper with nothing to do. From now on both must reckon with each other.
    fn recruit(&mut self) -> Self;
}

/// Whether a worker has the heap to itself, and so can do without atomic instructions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Access {
    Exclusive,
    Shared,
}

/// How soon work is shared, in steps.
#[derive(Clone, Copy)]
pub(crate) struct Pace {
    /// Between two looks at the board.
    round: usize,
    before_first_helper: usize,
    between_helpers: usize,
}

impl Pace {
    /// The first helper starts after about a millisecond, which is many times what it costs to start one.
    pub const THRIFTY: Pace = Pace { round: 512, before_first_helper: 50_000, between_helpers: 10_000 };
    /// For tests, whose heaps are small.
    pub const EAGER: Pace = Pace { round: 4, before_first_helper: 0, between_helpers: 0 };
}

/// Has `leader`, and as many helpers as are worth starting, do the jobs. They are begun in order. Returns the helpers.
///
/// `most_threads` counts the leader. It is asked only if the work is long, as the answer may be costly to find.
///
/// # Safety
/// As for [`Worker::advance`].
pub(crate) unsafe fn work<W: Worker>(
    leader: &mut W,
    jobs: impl IntoIterator<Item = W::Job>,
    pace: Pace,
    most_threads: impl Fn() -> usize,
) -> Vec<W> {
    let board = &Board::new(jobs);
    thread::scope(|scope| {
        let mut helpers = Vec::new();
        let mut next_helper_at = pace.before_first_helper;
        let mut start_helper = |leader: &mut W| {
            if helpers.len() + 1 >= most_threads() {
                return false;
            }
            if board.has_job_for_a_newcomer(leader) {
                let mut helper = leader.recruit();
                let builder = thread::Builder::new().name("GC helper".into()).stack_size(HELPER_STACK);
                let started = builder.spawn_scoped(scope, move || {
                    // SAFETY: the caller's promise.
                    unsafe { board.serve(&mut helper, pace, |_, _| ()) };
                    helper
                });
                // If the system refuses a thread, the others do its share.
                let Ok(started) = started else { return false };
                helpers.push(started);
            }
            true
        };
        let after_round = |leader: &mut W, steps_so_far: usize| {
            if steps_so_far >= next_helper_at {
                let may_start_more = start_helper(leader);
                next_helper_at = if may_start_more { steps_so_far + pace.between_helpers } else { usize::MAX };
            }
        };
        // SAFETY: the caller's promise.
        unsafe { board.serve(leader, pace, after_round) };
        helpers.into_iter().map(|helper| helper.join().expect("a helper does not panic")).collect()
    })
}

/// Takes every other entry of a stack. The lower an entry, the more tends to hang from it, so halves would be unfair.
pub(crate) fn split_stack<T: Copy>(stack: &mut Vec<T>) -> Option<Vec<T>> {
    if stack.len() < 2 {
        return None;
    }
    let given = stack.iter().copied().step_by(2).collect();
    *stack = stack.iter().copied().skip(1).step_by(2).collect();
    Some(given)
}

struct Board<J> {
    state: Mutex<Jobs<J>>,
    /// Whether a worker waits for a job. It changes under the lock, and is only a hint outside it.
    is_job_wanted: AtomicBool,
    /// Signalled when that becomes false.
    answered: Condvar,
}

struct Jobs<J> {
    posted: VecDeque<J>,
    in_progress: usize,
}

impl<J> Board<J> {
    fn new(jobs: impl IntoIterator<Item = J>) -> Self {
        let jobs = Jobs { posted: jobs.into_iter().collect(), in_progress: 0 };
        Board { state: Mutex::new(jobs), is_job_wanted: AtomicBool::new(false), answered: Condvar::new() }
    }

    /// Does jobs until all are done.
    ///
    /// # Safety
    /// As for [`Worker::advance`].
    unsafe fn serve<W: Worker<Job = J>>(&self, worker: &mut W, pace: Pace, mut after_round: impl FnMut(&mut W, usize)) {
        let mut steps_so_far = 0;
        while let Some(job) = self.take() {
            worker.begin(job);
            // SAFETY: the caller's promise.
            while let steps @ 1.. = unsafe { worker.advance(pace.round) } {
                steps_so_far += steps;
                if !self.is_job_wanted.load(Relaxed) {
                    after_round(worker, steps_so_far);
                } else if let Some(part) = worker.split() {
                    self.post(part);
                }
            }
            self.finish();
        }
    }

    /// Whether a job is on the board, if need be after `worker` has given up a part of its own.
    fn has_job_for_a_newcomer(&self, worker: &mut impl Worker<Job = J>) -> bool {
        let mut state = self.state.lock();
        if state.posted.is_empty() && !self.is_job_wanted.load(Relaxed) {
            state.posted.extend(worker.split());
        }
        !state.posted.is_empty()
    }

    /// Waits for a job. Returns `None` when no more can come.
    fn take(&self) -> Option<J> {
        let mut state = self.state.lock();
        loop {
            if let Some(job) = state.posted.pop_front() {
                state.in_progress += 1;
                return Some(job);
            }
            if state.in_progress == 0 {
                return None;
            }
            self.is_job_wanted.store(true, Relaxed);
            MutexGuard::unlocked(&mut state, || self.spin_for_answer());
            if self.is_job_wanted.load(Relaxed) {
                self.answered.wait(&mut state);
            }
        }
    }

    /// An answer usually comes within a round, which is sooner than a thread can fall asleep and be woken.
    fn spin_for_answer(&self) {
        const LOOKS: usize = 1000;
        for _ in 0..LOOKS {
            if !self.is_job_wanted.load(Relaxed) {
                return;
            }
            std::hint::spin_loop();
        }
    }

    fn post(&self, job: J) {
        let mut state = self.state.lock();
        state.posted.push_back(job);
        self.answer();
    }

    fn finish(&self) {
        let mut state = self.state.lock();
        state.in_progress -= 1;
        if state.in_progress == 0 {
            self.answer();
        }
    }

    /// The caller holds the lock.
    fn answer(&self) {
        self.is_job_wanted.store(false, Relaxed);
        self.answered.notify_all();
    }
}
