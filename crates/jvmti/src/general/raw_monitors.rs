//! Raw monitors: an agent's own locks, which any OS thread may use in any phase.
//!
//! A thread in an agent's code counts as blocked already, so it waits for one without telling the VM. But a suspended
//! thread never takes one: a debugger suspends others while it holds all of its locks, and expects to get them again.

use std::collections::{HashMap, VecDeque};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex, MutexGuard, RwLock};
use runtime::ThreadRecord;

use crate::border::{Out, Text, current_record, inside_vm};
use crate::environment::Env;
use crate::error::{Error, Result};
use crate::table::{Table, functions};

#[derive(Default)]
struct RawMonitor {
    state: Mutex<State>,
    released: Condvar,
    /// Signalled when a waiter is notified or interrupted.
    stirred: Condvar,
}

#[derive(Default)]
struct State {
    /// The OS thread that holds it.
    owner: Option<usize>,
    entries: u32,
    /// Those that have not been notified, the longest waiting first.
    waiters: VecDeque<Waiter>,
}

struct Waiter {
    os_thread: usize,
    /// Its index among the VM's threads, if it is attached.
    index: Option<u32>,
    may_be_interrupted: bool,
}

/// By `jrawMonitorID`, which is a number that is never used again.
static MONITORS: LazyLock<RwLock<HashMap<u64, Arc<RawMonitor>>>> = LazyLock::new(RwLock::default);

pub fn add_functions(table: &mut Table) {
    functions! { threadless table;
        31 ON_LOAD_OR_LIVE NOTHING => create;
        32 ON_LOAD_OR_LIVE NOTHING => destroy;
        33 ANY NOTHING => |_: &Env, id: u64| find(id).map(|monitor| monitor.enter(1));
        34 ANY NOTHING => |_: &Env, id: u64| find(id)?.exit();
        35 ANY NOTHING => |_: &Env, id: u64, millis: i64| find(id)?.wait(millis);
        36 ANY NOTHING => |_: &Env, id: u64| find(id)?.notify(1);
        37 ANY NOTHING => |_: &Env, id: u64| find(id)?.notify(usize::MAX);
    }
}

fn find(id: u64) -> Result<Arc<RawMonitor>> {
    MONITORS.read().get(&id).cloned().ok_or(Error::InvalidMonitor)
}

fn create(_: &Env, _name: Text, id: Out<u64>) -> Result<()> {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    natives::thread::on_interrupt(stir);
    let number = NEXT.fetch_add(1, Relaxed);
    MONITORS.write().insert(number, Arc::default());
    id.give(number)
}

fn destroy(_: &Env, id: u64) -> Result<()> {
    let monitor = find(id)?;
    let mut state = monitor.state.lock();
    if state.owner.is_some_and(|owner| owner != this_os_thread()) {
        return Err(Error::NotMonitorOwner);
    }
    monitor.release(&mut state);
    drop(state);
    MONITORS.write().remove(&id);
    Ok(())
}

/// A number that no other running OS thread has.
fn this_os_thread() -> usize {
    thread_local! {
        static MARK: u8 = const { 0 };
    }
    MARK.with(|mark| std::ptr::from_ref(mark).addr())
}

/// A thread has been interrupted, and should look at its flag if it is waiting.
pub fn stir(record: &ThreadRecord) {
    for monitor in MONITORS.read().values() {
        let mut state = monitor.state.lock();
        if let Some(waiter) = state.waiters.iter_mut().find(|waiter| waiter.index == Some(record.index)) {
            waiter.may_be_interrupted = true;
            monitor.stirred.notify_all();
        }
    }
}

impl RawMonitor {
    fn enter(&self, entries: u32) {
        let me = this_os_thread();
        let mut state = self.state.lock();
        while state.owner != Some(me) {
            if state.owner.is_some() {
                self.released.wait(&mut state);
            } else if current_record().is_some_and(|record| record.is_suspended()) {
                // The wake-up that it may have used was meant to pass the monitor on.
                self.released.notify_one();
                MutexGuard::unlocked(&mut state, || inside_vm(|thread| thread.wait_while_suspended()));
            } else {
                state.owner = Some(me);
            }
        }
        state.entries += entries;
    }

    fn owned(&self) -> Result<MutexGuard<'_, State>> {
        let state = self.state.lock();
        if state.owner == Some(this_os_thread()) { Ok(state) } else { Err(Error::NotMonitorOwner) }
    }

    /// Gives it up however often it has been entered, and says how often that was.
    fn release(&self, state: &mut State) -> u32 {
        state.owner = None;
        self.released.notify_one();
        std::mem::take(&mut state.entries)
    }

    fn exit(&self) -> Result<()> {
        let mut state = self.owned()?;
        state.entries -= 1;
        if state.entries == 0 {
            self.release(&mut state);
        }
        Ok(())
    }

    fn notify(&self, most: usize) -> Result<()> {
        let mut state = self.owned()?;
        let count = most.min(state.waiters.len());
        state.waiters.drain(..count);
        self.stirred.notify_all();
        Ok(())
    }

    /// With no positive time, it waits until it is notified or interrupted.
    fn wait(&self, millis: i64) -> Result<()> {
        let me = this_os_thread();
        let deadline = (millis > 0).then(|| Instant::now().checked_add(Duration::from_millis(millis as u64))).flatten();
        let mut state = self.owned()?;
        let index = current_record().map(|record| record.index);
        state.waiters.push_back(Waiter { os_thread: me, index, may_be_interrupted: true });
        let entries = self.release(&mut state);

        let mut outcome = Ok(());
        while let Some(waiter) = state.waiters.iter_mut().find(|waiter| waiter.os_thread == me) {
            if std::mem::take(&mut waiter.may_be_interrupted) {
                if MutexGuard::unlocked(&mut state, || inside_vm(|thread| thread.take_interrupt())) == Some(true) {
                    outcome = Err(Error::Interrupt);
                    break;
                }
            } else if let Some(deadline) = deadline {
                if self.stirred.wait_until(&mut state, deadline).timed_out() {
                    break;
                }
            } else {
                self.stirred.wait(&mut state);
            }
        }
        state.waiters.retain(|waiter| waiter.os_thread != me);
        drop(state);
        self.enter(entries);
        outcome
    }
}
