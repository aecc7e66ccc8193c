//! A thread and its holder never touch the heap at once, and each sees what the other did before.

use std::rc::Rc;
use std::sync::atomic::Ordering::Relaxed;

use loom::thread::{spawn, yield_now};

use crate::handshake::Handshake;
use crate::model::{AtomicBool, Protected, check};

struct Vm {
    thread: Handshake,
    heap: Protected,
    collected: AtomicBool,
}

/// Runs `thread`, which starts and ends blocked, beside so many collections.
fn beside_collections(collections: usize, thread: fn(&Vm)) {
    check(4, move || {
        let handshake = Handshake::new(Handshake::STACK_LIMIT);
        let vm = Rc::new(Vm { thread: handshake, heap: Protected::default(), collected: AtomicBool::new(false) });
        let shared = vm.clone();
        let other = spawn(move || thread(&shared));
        for _ in 0..collections {
            vm.thread.while_stopped(|| vm.heap.write());
        }
        vm.collected.store(true, Relaxed);
        other.join().unwrap();
    });
}

#[test]
fn a_thread_that_comes_back_waits_for_the_release() {
    beside_collections(2, |vm| {
        for _ in 0..2 {
            vm.thread.resume();
            vm.heap.write();
            vm.thread.pause();
        }
    });
}

/// Were a request lost as the thread puts its limit back, both would wait for ever.
#[test]
fn a_thread_in_a_loop_stops_at_a_poll() {
    beside_collections(2, |vm| {
        vm.thread.resume();
        while !vm.collected.load(Relaxed) {
            vm.heap.write();
            vm.thread.poll();
            yield_now();
        }
        vm.thread.pause();
    });
}
