//! The protocol under `shuttle`, which runs each scenario in thousands of seeded interleavings. Two threads inside at
//! once fail an assertion, and a lost wake-up shows as a deadlock. Shuttle's atomics are sequentially consistent, so
//! this checks the protocol and not the choice of orderings.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Instant;

use events::{LockReason, LockState};
use shuttle::scheduler::{PctScheduler, RandomScheduler};
use shuttle::sync::atomic::AtomicBool;
pub(crate) use shuttle::sync::atomic::AtomicU32;
use shuttle::sync::{Condvar, MutexGuard};
use shuttle::{Config, Runner};

use crate::inflated::Sleeper;
use crate::protocol::{self, Access, Locker};
use crate::table::Table;
use crate::word::Word;

/// Shuttle's mutex with `parking_lot`'s interface.
#[derive(Default)]
pub(crate) struct Mutex<T>(shuttle::sync::Mutex<T>);

impl<T> Mutex<T> {
    pub fn new(value: T) -> Self {
        Mutex(shuttle::sync::Mutex::new(value))
    }

    pub fn lock(&self) -> MutexGuard<'_, T> {
        self.0.lock().unwrap()
    }
}

#[derive(Default)]
pub(crate) struct Record {
    index: u32,
    /// A thread holds this while it runs, so taking it stops the thread at a safepoint.
    running: Mutex<()>,
    permit: Mutex<bool>,
    woken: Condvar,
    interrupted: AtomicBool,
}

impl Sleeper for Arc<Record> {
    fn index(&self) -> u32 {
        self.index
    }

    fn unpark(&self) {
        *self.permit.lock() = true;
        self.woken.notify_one();
    }
}

type Transitions = Arc<parking_lot::Mutex<HashSet<(LockState, LockState, LockReason)>>>;

/// One object, and the threads that lock it.
struct Vm {
    word: AtomicU32,
    monitors: &'static Table<Arc<Record>>,
    threads: Vec<Arc<Record>>,
    operation: Mutex<()>,
    inside: AtomicU32,
    /// A field of the object, for the scenarios to use.
    value: AtomicU32,
    transitions: Transitions,
}

struct Thread<'a> {
    vm: &'a Vm,
    record: &'a Arc<Record>,
    running: Option<MutexGuard<'a, ()>>,
}

impl Access for Thread<'_> {
    type Sleeper = Arc<Record>;

    fn monitors(&self) -> &'static Table<Arc<Record>> {
        self.vm.monitors
    }

    fn index(&self) -> u32 {
        self.record.index
    }

    fn load(&self) -> Word {
        Word(self.vm.word.load(SeqCst))
    }

    fn store(&self, word: Word) {
        self.vm.word.store(word.0, SeqCst);
    }

    fn compare_and_swap(&self, old: Word, new: Word) -> bool {
        self.vm.word.compare_exchange(old.0, new.0, SeqCst, SeqCst).is_ok()
    }

    fn may_bias(&self) -> bool {
        true
    }
}

impl Locker for Thread<'_> {
    fn remember_object(&self, _: u32) {}

    fn sleeper(&self) -> Arc<Record> {
        self.record.clone()
    }

    fn revoke(&mut self, owner: u32) {
        self.stopping(
            |index| index == owner,
            |this| {
                protocol::revoke_stopped(this, owner)
                    .inspect(|&old| this.changed(old, old.revoked(), LockReason::Revocation));
            },
        );
    }

    fn park(&mut self, _: Option<Instant>) {
        let record = self.record;
        self.blocking(|| *record.woken.wait_while(record.permit.lock(), |permit| !*permit).unwrap() = false);
    }

    fn is_interrupted(&self) -> bool {
        self.record.interrupted.load(SeqCst)
    }

    fn changed(&self, from: Word, to: Word, reason: LockReason) {
        self.vm.transitions.lock().insert((from.state(), to.state(), reason));
    }

    fn set_blocked(&self, _: bool) {}

    fn notified(&self, _: &Arc<Record>) {}
}

impl Thread<'_> {
    fn blocking<T>(&mut self, body: impl FnOnce() -> T) -> T {
        self.running = None;
        let result = body();
        self.running = Some(self.record.running.lock());
        result
    }

    fn stopping(&mut self, chosen: impl Fn(u32) -> bool, body: impl FnOnce(&Self)) {
        let vm = self.vm;
        let _operation = self.blocking(|| vm.operation.lock());
        let others = vm.threads.iter().filter(|other| other.index != self.index() && chosen(other.index));
        let _stopped: Vec<_> = others.map(|other| other.running.lock()).collect();
        body(self);
    }

    fn collect(&mut self) {
        self.stopping(
            |_| true,
            |this| {
                this.monitors().retain(|index, monitor| {
                    assert_eq!(this.load(), Word::heavyweight(index), "a monitor has leaked");
                    let deflated = protocol::deflate_stopped(this, monitor);
                    if deflated {
                        this.changed(Word::heavyweight(index), Word::NEUTRAL, LockReason::Deflation);
                    }
                    !deflated
                });
            },
        );
    }

    /// A `synchronized` block as the interpreter runs it, with a safepoint on either side of its body.
    fn synchronized(&mut self, body: impl FnOnce(&mut Self)) {
        if !protocol::try_enter(self, || false) {
            protocol::enter(self);
        }
        self.blocking(|| ());
        body(self);
        assert!(protocol::try_exit(self, || false) || protocol::exit(self));
        self.blocking(|| ());
    }

    fn be_alone(&mut self) {
        assert_eq!(self.vm.inside.fetch_add(1, SeqCst), 0, "two threads are inside");
        self.blocking(|| ());
        assert_eq!(protocol::owner(self.monitors(), self.load()), Some(self.index()));
        self.vm.inside.fetch_sub(1, SeqCst);
    }

    fn wait(&mut self) -> bool {
        protocol::monitor_to_wait_on(self).wait(self, None)
    }

    /// Waits for a token, unless it is interrupted first.
    fn consume(&mut self) {
        self.synchronized(|this| {
            while this.vm.value.load(SeqCst) == 0 {
                if !this.wait() {
                    return;
                }
            }
            this.be_alone();
            this.vm.value.fetch_sub(1, SeqCst);
        });
    }

    fn produce(&mut self) {
        self.synchronized(|this| {
            this.vm.value.fetch_add(1, SeqCst);
            assert!(protocol::notify(this, 1));
        });
    }
}

/// Runs each body on a thread of its own, and returns the changes of state that the slow paths made in any run.
fn check(runs: usize, bodies: &'static [fn(&mut Thread<'_>)]) -> HashSet<(LockState, LockState, LockReason)> {
    let transitions = Transitions::default();
    let shared = transitions.clone();
    let scenario = move || {
        let vm = Arc::new(Vm {
            word: AtomicU32::new(Word::FRESH.0),
            monitors: Box::leak(Box::new(Table::new())),
            threads: (1..=bodies.len() as u32).map(|index| Arc::new(Record { index, ..Record::default() })).collect(),
            operation: Mutex::default(),
            inside: AtomicU32::new(0),
            value: AtomicU32::new(0),
            transitions: shared.clone(),
        });
        let spawn = |place: usize| {
            let vm = vm.clone();
            shuttle::thread::spawn(move || {
                let record = &vm.threads[place];
                bodies[place](&mut Thread { vm: &vm, record, running: Some(record.running.lock()) });
            })
        };
        (0..bodies.len()).map(spawn).collect::<Vec<_>>().into_iter().for_each(|thread| thread.join().unwrap());
        assert_eq!(protocol::owner(vm.monitors, Word(vm.word.load(SeqCst))), None);
        let monitor = Word(vm.word.load(SeqCst)).monitor();
        assert!(monitor.is_none_or(|index| vm.monitors.get(index).is_idle()));
    };
    let mut config = Config::new();
    (config.silence_warnings, config.stack_size) = (true, 1 << 20);
    Runner::new(RandomScheduler::new_from_seed(1, runs), config.clone()).run(scenario.clone());
    Runner::new(PctScheduler::new_from_seed(1, 4, runs), config).run(scenario);
    transitions.lock().clone()
}

fn contend(thread: &mut Thread<'_>) {
    thread.synchronized(Thread::be_alone);
    thread.synchronized(|thread| thread.synchronized(Thread::be_alone));
}

#[test]
fn threads_exclude_each_other_through_every_state() {
    use LockState::*;
    let seen = check(2000, &[contend, contend, contend, |thread| (0..2).for_each(|_| thread.collect())]);
    for transition in [
        (Biased, Unlocked, LockReason::Revocation),
        (Biased, Lightweight, LockReason::Revocation),
        (Lightweight, Heavyweight, LockReason::Contention),
        (Heavyweight, Unlocked, LockReason::Deflation),
    ] {
        assert!(seen.contains(&transition), "no run reached {transition:?}");
    }
}

#[test]
fn each_notification_wakes_a_waiter() {
    let seen = check(
        2000,
        &[
            |thread| thread.consume(),
            |thread| thread.synchronized(Thread::consume),
            |thread| (0..2).for_each(|_| thread.produce()),
            |thread| thread.collect(),
        ],
    );
    assert!(seen.contains(&(LockState::Biased, LockState::Heavyweight, LockReason::Wait)));
}

/// JLS 17.2.4. The first thread passes on a token if it gets one, so the second must get one in every run.
#[test]
fn an_interrupt_swallows_no_notification() {
    check(
        2000,
        &[
            |thread| {
                thread.synchronized(|this| {
                    if this.vm.value.load(SeqCst) == 0 && this.wait() {
                        assert!(protocol::notify(this, 1));
                    }
                })
            },
            |thread| thread.consume(),
            |thread| thread.produce(),
            |thread| {
                thread.vm.threads[0].interrupted.store(true, SeqCst);
                thread.vm.threads[0].unpark();
            },
        ],
    );
}

#[test]
fn a_count_too_deep_for_the_word_moves_to_a_monitor() {
    let seen = check(
        3,
        &[
            |thread| {
                (0..1100).for_each(|_| protocol::enter(thread));
                thread.be_alone();
                assert_eq!(std::iter::repeat_with(|| protocol::exit(thread)).take_while(|&left| left).count(), 1100);
            },
            contend,
        ],
    );
    assert!(seen.iter().any(|transition| transition.2 == LockReason::Recursion));
}
