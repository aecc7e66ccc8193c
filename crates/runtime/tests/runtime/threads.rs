//! Safepoints, and suspension.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::mpsc;
use std::time::Duration;

use demitasse_runtime::{Thread, ThreadRecord};

use crate::mock::with_thread;

/// Runs `test` beside a thread that counts and polls. It gets that thread's index, and its count.
fn beside_a_counter(test: impl FnOnce(&mut Thread, u32, &AtomicU64)) {
    let (count, done) = (AtomicU64::new(0), AtomicBool::new(false));
    let (started, index) = mpsc::channel();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            with_thread(|thread| {
                started.send(thread.index).unwrap();
                while !done.load(SeqCst) {
                    thread.poll();
                    count.fetch_add(1, SeqCst);
                }
            });
        });
        let index = index.recv().unwrap();
        with_thread(|thread| test(thread, index, &count));
        done.store(true, SeqCst);
    });
}

fn grows_within_a_moment(count: &AtomicU64) -> u64 {
    let before = count.load(SeqCst);
    std::thread::sleep(Duration::from_millis(20));
    count.load(SeqCst) - before
}

fn await_growth(thread: &mut Thread, count: &AtomicU64) {
    thread.blocking(|| while grows_within_a_moment(count) == 0 {});
}

#[test]
fn a_running_thread_stands_still_while_the_world_is_stopped() {
    beside_a_counter(|thread, _, count| {
        let growth = thread.stop_world(|_, _| grows_within_a_moment(count));
        await_growth(thread, count);
        assert_eq!(growth, 0);
    });
}

#[test]
fn a_suspended_thread_stands_still_but_holds_up_no_safepoint() {
    beside_a_counter(|thread, index, count| {
        thread.stop_one(index, |_, counter| counter.unwrap().suspend());
        thread.stop_world(|_, _| ());
        let growth = thread.blocking(|| grows_within_a_moment(count));
        ThreadRecord::by_index(index).unwrap().end_suspension();
        await_growth(thread, count);
        // One that was stopped before its first poll goes on as far as that.
        assert!(growth <= 1);
    });
}
