//! A thread for errands: work that another processor can do before the VM needs it, such as faulting in pages.
//!
//! An errand runs no Java code, and may run late or never. So whoever needs its result must be able to do the work too.
//! The thread ends when it has been idle a while.

use std::collections::VecDeque;
use std::time::Duration;

use parking_lot::{Condvar, Mutex};

const LINGERING: Duration = Duration::from_millis(200);
const STACK: usize = 1 << 20;

type Errand = Box<dyn FnOnce() + Send>;

struct Errands {
    state: Mutex<State>,
    woken: Condvar,
}

struct State {
    waiting: VecDeque<Errand>,
    has_thread: bool,
}

static ERRANDS: Errands =
    Errands { state: Mutex::new(State { waiting: VecDeque::new(), has_thread: false }), woken: Condvar::new() };

/// Has the thread run this after the earlier errands, if there is address space to spare.
pub(crate) fn add(errand: Errand) {
    if crate::address_space::limit().is_some() {
        return;
    }
    let mut state = ERRANDS.state.lock();
    if !state.has_thread {
        // The lock keeps it from any errand until it may use every processor again.
        let thread = std::thread::Builder::new().name("Errands".into()).stack_size(STACK).spawn(run);
        state.has_thread = thread.inspect(platform::thread::move_away).is_ok();
    }
    if state.has_thread {
        state.waiting.push_back(errand);
        ERRANDS.woken.notify_one();
    }
}

/// The same for a step of the boot.
pub fn for_the_boot(errand: impl FnOnce() + Send + 'static) {
    if serve_the_boot() {
        add(Box::new(errand));
    }
}

/// A program that embeds the VM may hold locks of C's library as it starts it, so there the boot does without. The
/// processors are not counted, which takes as long as an errand.
pub fn serve_the_boot() -> bool {
    crate::address_space::is_ours() && crate::options().processors != Some(1)
}

fn run() {
    while let Some(errand) = next_errand() {
        errand();
    }
}

fn next_errand() -> Option<Errand> {
    let mut state = ERRANDS.state.lock();
    ERRANDS.woken.wait_while_for(&mut state, |state| state.waiting.is_empty(), LINGERING);
    state.has_thread = !state.waiting.is_empty();
    state.waiting.pop_front()
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn errands_run_in_order_on_a_thread_that_may_use_every_processor() {
        let (sender, results) = mpsc::channel();
        let processors = || std::thread::available_parallelism().unwrap();
        for number in 0..3 {
            let sender = sender.clone();
            add(Box::new(move || sender.send((number, std::thread::current().id(), processors())).unwrap()));
        }
        for expected in 0..3 {
            let (number, thread, its_processors) = results.recv().unwrap();
            assert_eq!((number, its_processors), (expected, processors()));
            assert_ne!(thread, std::thread::current().id());
        }
    }
}
