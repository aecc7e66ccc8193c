//! Which environment wants which events, on which threads.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};

use parking_lot::Mutex;
use runtime::Thread;

use super::Event;
use crate::border::{In, JThread};
use crate::environment::{self, Env};
use crate::error::{Error, Result};
use crate::table::{Table, functions};
use crate::threads::info::live_id;
use crate::threads::state::ThreadId;

const CALLBACKS: usize = 40;

/// One environment's. A set of events is a word with the [`Event::bit`] of each.
pub struct Subscriptions {
    callbacks: [AtomicUsize; CALLBACKS],
    on_all_threads: AtomicU64,
    on_one_thread: Mutex<Vec<(ThreadId, u64)>>,
}

/// The events that some environment wants on some thread.
static WANTED: AtomicU64 = AtomicU64::new(0);

/// A quick test, to make before an event's arguments are worked out.
#[inline]
pub fn is_wanted(event: Event) -> bool {
    WANTED.load(Ordering::Acquire) & event.bit() != 0
}

pub fn is_wanted_on(id: ThreadId, event: Event) -> bool {
    is_wanted(event) && environment::all().any(|env| env.subscriptions.callback(event, Some(id)).is_some())
}

/// The thread has ended.
pub fn forget_thread(id: ThreadId) {
    for env in environment::all() {
        env.subscriptions.on_one_thread.lock().retain(|&(other, _)| other != id);
    }
}

/// To be called after any change to what an environment wants.
pub fn recount(_: &mut Thread) {
    static COUNTING: Mutex<()> = Mutex::new(());
    let counting = COUNTING.lock();
    let wanted = environment::all().fold(0, |wanted, env| wanted | env.subscriptions.wanted());
    WANTED.store(wanted, Ordering::Release);
    drop(counting);
    crate::debug::reconsider_points();
}

impl Subscriptions {
    pub fn new() -> Subscriptions {
        Subscriptions {
            callbacks: [const { AtomicUsize::new(0) }; CALLBACKS],
            on_all_threads: AtomicU64::new(0),
            on_one_thread: Mutex::default(),
        }
    }

    /// The function to call for an event on this thread, or on none, if the event is enabled there.
    pub fn callback(&self, event: Event, thread: Option<ThreadId>) -> Option<usize> {
        let callback = self.callbacks[event.index()].load(Ordering::Acquire);
        let is_enabled_on = |id: ThreadId| {
            let chosen = self.on_one_thread.lock();
            chosen.iter().any(|&(other, events)| events & event.bit() != 0 && other == id)
        };
        let is_enabled = self.on_all_threads.load(Ordering::Acquire) & event.bit() != 0;
        (callback != 0 && (is_enabled || thread.is_some_and(is_enabled_on))).then_some(callback)
    }

    pub fn set_callback(&self, event: Event, callback: usize) {
        self.callbacks[event.index()].store(callback, Ordering::Release);
    }

    pub fn enable(&self, event: Event, thread: Option<ThreadId>, is_on: bool) {
        let change = |events: u64| if is_on { events | event.bit() } else { events & !event.bit() };
        let mut chosen = self.on_one_thread.lock();
        let Some(id) = thread else {
            return self.on_all_threads.store(change(self.on_all_threads.load(Ordering::Acquire)), Ordering::Release);
        };
        match chosen.iter_mut().find(|(other, _)| *other == id) {
            Some((_, events)) => *events = change(*events),
            None => chosen.push((id, change(0))),
        }
        chosen.retain(|&(_, events)| events != 0);
    }

    fn wanted(&self) -> u64 {
        let on_some = self.on_one_thread.lock().iter().fold(0, |all, (_, events)| all | events);
        let has_callback = |event: &&Event| self.callbacks[event.index()].load(Ordering::Acquire) != 0;
        let with_callback = Event::ALL.iter().filter(has_callback).fold(0, |all, event| all | event.bit());
        (self.on_all_threads.load(Ordering::Acquire) | on_some) & with_callback
    }
}

pub fn add_functions(table: &mut Table) {
    functions! { table;
        2 ON_LOAD_OR_LIVE NOTHING => set_notification_mode;
        122 ON_LOAD_OR_LIVE NOTHING => set_callbacks;
    }
}

fn set_notification_mode(thread: &mut Thread, env: &Env, mode: i32, number: i32, on: Option<JThread>) -> Result<()> {
    let id = on.map(|target| live_id(thread, target)).transpose()?;
    let event = Event::numbered(number).ok_or(Error::InvalidEventType)?;
    if !matches!(mode, 0 | 1) || (id.is_some() && event.is_global()) {
        return Err(Error::IllegalArgument);
    }
    let (_, needs) = event.rule();
    if mode == 1 && !env.can(needs) {
        return Err(Error::MustPossessCapability);
    }
    if event == Event::ObjectFree {
        crate::objects::deaths::announce(thread);
    }
    env.subscriptions.enable(event, id, mode == 1);
    recount(thread);
    Ok(())
}

fn set_callbacks(thread: &mut Thread, env: &Env, callbacks: Option<In<usize>>, bytes: i32) -> Result<()> {
    if bytes < 0 {
        return Err(Error::IllegalArgument);
    }
    let count = (bytes / size_of::<usize>() as i32).min(CALLBACKS as i32);
    let callbacks = callbacks.map_or(Ok(Vec::new()), |callbacks| callbacks.list(count))?;
    for &event in Event::ALL.iter().filter(|&&event| event != Event::ClassUnload) {
        env.subscriptions.set_callback(event, callbacks.get(event.index() - 1).copied().unwrap_or(0));
    }
    recount(thread);
    Ok(())
}
