//! Whoever enters a lock sees what was done in it before, as it goes from biased to lightweight to heavyweight.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Mutex;
use std::time::Instant;

use events::{LockReason, LockState};
use loom::thread;
use runtime::lock_order;

use crate::handshake::Handshake;
use crate::inflated::Sleeper;
use crate::model::{AtomicU32, Protected, check};
use crate::protocol::{self, Access, Locker};
use crate::table::Table;
use crate::word::Word;

/// A thread as a monitor's queue holds it.
#[derive(Clone)]
struct Queued(u32, thread::Thread);

impl Sleeper for Queued {
    fn index(&self) -> u32 {
        self.0
    }

    fn unpark(&self) {
        self.1.unpark();
    }
}

type Transitions = Mutex<Vec<(LockState, LockState)>>;

/// One object, and the threads that lock it.
struct Vm {
    word: AtomicU32,
    field: Protected,
    has_token: Cell<bool>,
    monitors: &'static Table<Queued>,
    threads: Vec<Handshake>,
    transitions: &'static Transitions,
}

struct Thread {
    vm: Rc<Vm>,
    index: u32,
}

impl Access for Thread {
    type Sleeper = Queued;

    fn monitors(&self) -> &'static Table<Queued> {
        self.vm.monitors
    }

    fn index(&self) -> u32 {
        self.index
    }

    fn load(&self) -> Word {
        Word(self.vm.word.load(lock_order::LOAD))
    }

    fn store(&self, word: Word) {
        self.vm.word.store(word.0, lock_order::STORE);
    }

    fn compare_and_swap(&self, old: Word, new: Word) -> bool {
        self.vm.word.compare_exchange(old.0, new.0, lock_order::SWAP, lock_order::LOAD).is_ok()
    }

    fn may_bias(&self) -> bool {
        true
    }
}

impl Locker for Thread {
    fn remember_object(&self, _: u32) {}

    fn sleeper(&self) -> Queued {
        Queued(self.index, thread::current())
    }

    /// No scenario lets two threads come here at once.
    fn revoke(&mut self, owner: u32) {
        self.handshake_of(owner).while_stopped(|| {
            if let Some(old) = protocol::revoke_stopped(self, owner) {
                self.changed(old, old.revoked(), LockReason::Revocation);
            }
        });
    }

    fn park(&mut self, _: Option<Instant>) {
        self.handshake().pause();
        thread::park();
        self.handshake().resume();
    }

    fn is_interrupted(&self) -> bool {
        false
    }

    fn changed(&self, from: Word, to: Word, _: LockReason) {
        let mut seen = self.vm.transitions.lock().unwrap();
        if !seen.contains(&(from.state(), to.state())) {
            seen.push((from.state(), to.state()));
        }
    }

    fn set_blocked(&self, _: bool) {}

    fn notified(&self, _: &Queued) {}
}

impl Thread {
    fn handshake_of(&self, index: u32) -> &Handshake {
        &self.vm.threads[index as usize - 1]
    }

    fn handshake(&self) -> &Handshake {
        self.handshake_of(self.index)
    }

    fn run(mut self, body: fn(&mut Thread)) {
        self.handshake().resume();
        body(&mut self);
        self.handshake().pause();
    }

    /// A `synchronized` block as the interpreter runs it, with a poll inside.
    fn synchronized(&mut self, body: impl FnOnce(&mut Self)) {
        if !protocol::try_enter(self, || false) {
            protocol::enter(self);
        }
        self.vm.field.write();
        self.handshake().poll();
        body(self);
        self.vm.field.write();
        assert!(protocol::try_exit(self, || false) || protocol::exit(self));
    }
}

/// Runs each body on a thread, with a lock that starts as `word`, and gives the changes of state that any run made.
fn run(word: Word, preemptions: usize, bodies: &'static [fn(&mut Thread)]) -> Vec<(LockState, LockState)> {
    let transitions: &Transitions = Box::leak(Box::default());
    check(preemptions, move || {
        let monitors = Box::leak(Box::new(Table::new()));
        // The table's own locks are not `loom`'s, which would take the making of a monitor for a race.
        monitors.get(1);
        monitors.get(2);
        let vm = Rc::new(Vm {
            word: AtomicU32::new(word.0),
            field: Protected::default(),
            has_token: Cell::new(false),
            monitors,
            threads: bodies.iter().map(|_| Handshake::new(Handshake::STACK_LIMIT)).collect(),
            transitions,
        });
        let mut others = Vec::new();
        for (index, &body) in (2..).zip(&bodies[1..]) {
            let other = Thread { vm: vm.clone(), index };
            others.push(thread::spawn(move || other.run(body)));
        }
        Thread { vm, index: 1 }.run(bodies[0]);
        others.into_iter().for_each(|other| other.join().unwrap());
    });
    transitions.lock().unwrap().clone()
}

fn enter_once(thread: &mut Thread) {
    thread.synchronized(|_| ());
}

fn enter_twice(thread: &mut Thread) {
    enter_once(thread);
    enter_once(thread);
}

#[test]
fn a_bias_is_revoked() {
    use LockState::*;
    let seen = run(Word::FRESH, 3, &[enter_twice, enter_once]);
    for transition in [(Biased, Unlocked), (Biased, Lightweight), (Lightweight, Heavyweight)] {
        assert!(seen.contains(&transition), "no run reached {transition:?}");
    }
}

#[test]
fn a_lightweight_lock_is_inflated() {
    let seen = run(Word::NEUTRAL, 3, &[enter_twice, enter_once]);
    assert!(seen.contains(&(LockState::Lightweight, LockState::Heavyweight)));
}

/// The thread that enters next need not be the one that stopped the bias's owner.
#[test]
fn a_third_thread_gets_a_revoked_lock() {
    fn try_to_enter(thread: &mut Thread) {
        if protocol::try_enter(thread, || false) {
            thread.vm.field.write();
            assert!(protocol::exit(thread));
        }
    }
    let unowned_bias = Word::biased(1).shallower().unwrap();
    run(unowned_bias, 2, &[try_to_enter, |thread| thread.revoke(1), try_to_enter]);
}

/// A lost wake-up shows as a deadlock.
#[test]
fn a_waiter_is_notified() {
    fn consume(thread: &mut Thread) {
        thread.synchronized(|this| {
            while !this.vm.has_token.get() {
                protocol::monitor_to_wait_on(this).wait(this, None);
                this.vm.field.write();
            }
        });
    }
    fn produce(thread: &mut Thread) {
        thread.synchronized(|this| {
            this.vm.has_token.set(true);
            assert!(protocol::notify(this, 1));
        });
    }
    let seen = run(Word::FRESH, 3, &[consume, produce]);
    assert!(seen.contains(&(LockState::Biased, LockState::Heavyweight)));
}
