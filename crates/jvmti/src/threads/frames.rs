//! From a `jthread` to its frames, as an agent sees them.
//!
//! An agent sees neither the glue with which this VM links a call site, nor the frames that mount and unmount a
//! virtual thread. A carrier's frames and those of its virtual thread share a stack, and each sees only its own.

use std::sync::Arc;

use runtime::thread::{LiveFrame, Status, Stopped};
use runtime::{Activation, Handle, MethodRef, Object, Thread, ThreadRecord, access};

use super::{info, virtual_threads};
use crate::border::{JObject, JThread};
use crate::error::{Error, Result};

pub use virtual_threads::is_virtual;

/// A thread of a list, in which null does not mean the current one.
pub fn listed<'s>(thread: &Thread<'s>, reference: JObject) -> Result<JThread<'s>> {
    if reference == JObject::NULL { Err(Error::InvalidThread) } else { JThread::of(thread, reference) }
}

pub fn is_alive(thread: &Thread, object: Handle) -> bool {
    if is_virtual(object) {
        let status = info::status_of(thread, object);
        return status != Status::New as i32 && status != Status::Terminated as i32;
    }
    natives::thread::record_of(object).is_some()
}

/// The OS thread of which this is the current thread. A carrier has none while it carries.
pub fn running(thread: &Thread, object: Handle) -> Option<Arc<ThreadRecord>> {
    let host = if is_virtual(object) { virtual_threads::carrier_of(thread, object)? } else { object };
    natives::thread::record_of(host).filter(|record| runs(thread, record, object))
}

fn runs(thread: &Thread, record: &ThreadRecord, object: Handle) -> bool {
    thread.object_of(record).is_some_and(|current| current.is_same(object))
}

/// Whether a method is there only because the VM has linked a call site itself. HotSpot too has a frame for the
/// method of a lambda's class that passes the call on.
pub fn is_glue(method: MethodRef) -> bool {
    method.class.traits.spun && (method.is_static() || method.has_name("<init>"))
}

/// The frames of a thread that stands still, from the top down.
pub struct Stack<'t> {
    pub frames: Vec<LiveFrame<'t>>,
    /// The OS thread of which it is the current thread, unless that is the caller's own and was not stopped.
    pub running_on: Option<&'t Stopped>,
    /// Whether the first of the frames is the very one that runs.
    pub shows_top: bool,
}

impl<'t> Stack<'t> {
    fn new(own: Vec<LiveFrame<'t>>, is_running: bool, running_on: Option<&'t Stopped>) -> Self {
        let is_shown = |frame: &LiveFrame| frame.activations().any(|at| !is_glue(at.method));
        let shows_top = is_running && own.first().is_some_and(is_shown);
        Stack { frames: own.into_iter().filter(is_shown).collect(), running_on, shows_top }
    }

    /// That of the thread which is current on an OS thread, given all the frames there.
    fn of_current(
        thread: &'t Thread,
        record: &ThreadRecord,
        all: Vec<LiveFrame<'t>>,
        stopped: Option<&'t Stopped>,
    ) -> Self {
        let Some(object) = thread.object_of(record).filter(|&object| is_virtual(object)) else {
            return Stack::new(all, true, stopped);
        };
        let (own, is_running) = virtual_threads::own_frames(thread, object, all);
        Stack::new(own, is_running, stopped)
    }

    /// The calling thread's.
    pub fn own(thread: &'t Thread) -> Self {
        Stack::of_current(thread, thread, thread.frames().collect(), None)
    }

    /// That of any thread. `records` has the OS thread on which it is, if it is on one.
    pub fn among(thread: &'t Thread, object: Handle, records: &'t [Stopped]) -> Result<Self> {
        if !is_alive(thread, object) {
            return Err(Error::ThreadNotAlive);
        }
        if let Some(stopped) = records.iter().find(|record| runs(thread, record, object)) {
            return Ok(Stack::of_current(thread, stopped, stopped.frames().collect(), Some(stopped)));
        }
        if is_virtual(object) {
            let (own, _) = virtual_threads::own_frames(thread, object, Vec::new());
            return Ok(Stack::new(own, false, None));
        }
        let index = natives::thread::record_of(object).map(|record| record.index);
        let carrier = records.iter().find(|record| Some(record.index) == index).ok_or(Error::ThreadNotAlive)?;
        Ok(Stack::new(virtual_threads::carrier_frames(carrier.frames().collect()), false, None))
    }

    pub fn at_depth(&self, depth: i32) -> Result<LiveFrame<'t>> {
        let depth = usize::try_from(depth).map_err(|_| Error::IllegalArgument)?;
        self.frames.get(depth).copied().ok_or(Error::NoMoreFrames)
    }

    /// The height of the top frame.
    pub fn height(&self) -> usize {
        self.frames.len()
    }

    pub fn is_in_c(&self) -> bool {
        self.frames.first().is_some_and(|top| top.code().method.foreign() != 0)
    }
}

/// Runs `body` while a thread stands still.
pub fn inspect<'s, T>(
    thread: &mut Thread<'s>,
    JThread(object): JThread,
    body: impl for<'t> FnOnce(&'t Thread<'s>, Stack<'t>) -> Result<T>,
) -> Result<T> {
    let is_current = runs(thread, thread, object);
    if is_virtual(object) && !is_current {
        // Any carrier might mount it meanwhile.
        return thread.stop_world(|thread, records| body(thread, Stack::among(thread, object, records)?));
    }
    let index = if is_current { thread.index } else { JThread(object).record()?.index };
    thread.stop_one(index, |thread, stopped| {
        let records = stopped.map(std::slice::from_ref).unwrap_or_default();
        body(thread, Stack::among(thread, object, records)?)
    })
}

/// A method and a place in it, as JVMTI gives them.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Location {
    pub method: u64,
    /// The index of a bytecode, or -1 in a native method.
    pub index: i64,
}

impl Location {
    pub fn of(Activation { method, bci }: Activation) -> Location {
        Location {
            method: crate::border::method_id(method),
            index: if method.is(access::NATIVE) { -1 } else { bci.into() },
        }
    }
}

/// Where a frame of debugged code is. Nothing is inlined there.
pub fn activation(frame: LiveFrame<'_>) -> Activation {
    frame.code().tables.activation(frame.unit()).0
}

impl Stack<'_> {
    /// The methods that run, from the top down. In a VM that follows no bytecodes, a frame may have several.
    pub fn locations(&self) -> Vec<Location> {
        let activations = self.frames.iter().flat_map(|frame| frame.activations());
        activations.filter(|at| !is_glue(at.method)).map(Location::of).collect()
    }
}
