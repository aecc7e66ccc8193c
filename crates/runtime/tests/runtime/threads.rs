//! Safepoints, and suspension.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::mpsc;
use std::time::Duration;

use demitasse_runtime::totals::totals;
use demitasse_runtime::{Object, Thread, ThreadRecord};
use events::GcKind;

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

fn allocate_through_young_collections(thread: &mut Thread, count: u64) {
    let wanted = totals(GcKind::Young).count + count;
    while totals(GcKind::Young).count < wanted {
        thread.scope(|thread| thread.new_byte_array(&[0; 4000]).map(drop)).unwrap();
    }
}

#[test]
fn young_collections_walk_a_stack_only_if_its_thread_has_run() {
    let (is_waiting, waiter) = mpsc::channel();
    let (wake, woken) = mpsc::channel();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let woken = parking_lot::Mutex::new(woken);
            with_thread(|thread| {
                for round in 0..2 {
                    let (young, index) = (thread.new_byte_array(&[round; 9]).unwrap(), thread.index);
                    thread.blocking(|| {
                        is_waiting.send(index).unwrap();
                        woken.lock().recv().unwrap()
                    });
                    assert!(!demitasse_runtime::heap().is_young(young.raw()));
                    assert_eq!(young.elements::<u8>(thread), [round; 9]);
                }
            });
        });
        for _ in 0..2 {
            let index = waiter.recv().unwrap();
            let mut walks = 0;
            with_thread(|thread| {
                let count = |thread: &mut Thread| thread.stop_one(index, |_, waiter| waiter.unwrap().stack_walks());
                let before = count(thread);
                // Enough for its array to move through every age, and be promoted.
                allocate_through_young_collections(thread, 20);
                walks = count(thread) - before;
            });
            wake.send(()).unwrap();
            // Another test's collection may have made the one walk before the count was read.
            assert!(walks <= 1, "{walks} walks");
        }
    });
}
