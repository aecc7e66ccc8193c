//! Has another processor fault in the pages that the VM is about to use.
//!
//! The first touch of a page costs as much as filling it with objects, and far more if a hypervisor must supply it too.
//! The thread runs no Java code and changes no contents. Nothing waits for it, and it ends when it has been idle a while.

use std::collections::VecDeque;
use std::ops::Range;
use std::time::Duration;

use parking_lot::{Condvar, Mutex};
use platform::memory::{CAN_POPULATE, HUGE_PAGE, populate};

/// Fewer bytes than this are not worth waking a thread for.
const LEAST: usize = 256 << 10;
const LINGERING: Duration = Duration::from_millis(200);
const STACK: usize = 64 << 10;

struct Pager {
    state: Mutex<State>,
    woken: Condvar,
}

struct State {
    wanted: VecDeque<Range<usize>>,
    is_running: bool,
}

static PAGER: Pager =
    Pager { state: Mutex::new(State { wanted: VecDeque::new(), is_running: false }), woken: Condvar::new() };

/// Asks for these pages, if there is a processor and address space to spare.
pub(crate) fn request(pages: Range<usize>) {
    if !CAN_POPULATE || pages.len() < LEAST || crate::processors() < 2 || crate::address_space::limit().is_some() {
        return;
    }
    log::debug!("{} KB are faulted in ahead", pages.len() >> 10);
    let mut state = PAGER.state.lock();
    if !state.is_running {
        state.is_running = std::thread::Builder::new().name("Pager".into()).stack_size(STACK).spawn(run).is_ok();
    }
    if state.is_running {
        state.wanted.push_back(pages);
        PAGER.woken.notify_one();
    }
}

fn run() {
    while let Some(pages) = next_request() {
        // A little at a time, since the system makes other mappings wait meanwhile.
        for start in pages.clone().step_by(HUGE_PAGE / 8) {
            populate(start, (pages.end - start).min(HUGE_PAGE / 8));
        }
    }
}

fn next_request() -> Option<Range<usize>> {
    let mut state = PAGER.state.lock();
    PAGER.woken.wait_while_for(&mut state, |state| state.wanted.is_empty(), LINGERING);
    state.is_running = !state.wanted.is_empty();
    state.wanted.pop_front()
}
