//! From a `jthread` to its frames, as an agent sees them.
//!
//! An agent sees neither the glue with which this VM links a call site, nor the frames that mount and unmount a
//! virtual thread. A carrier's frames and those of its virtual thread share a stack, and each sees only its own.

use std::sync::Arc;

use natives::thread::continuation::{carrier_of, continuation_of};
use runtime::thread::{LiveFrame, Status, Stopped};
use runtime::{Activation, Handle, MethodRef, Object, Thread, ThreadRecord, access};

use super::{info, virtual_threads};
use crate::border::{JObject, JThread};
use crate::error::{Error, Result};

pub use natives::thread::continuation::is_virtual;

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
    let host = if is_virtual(object) { carrier_of(thread, object)? } else { object.obj(thread) };
    natives::thread::record_of(host).filter(|record| runs(thread, record, object))
}

fn runs(thread: &Thread, record: &ThreadRecord, object: Handle) -> bool {
    thread.current_of(record).is_some_and(|current| current.is_same(object))
}

/// Whether a method is there only because the VM has linked a call site itself. HotSpot too has a frame for the
/// method of a lambda's class that passes the call on.
pub fn is_glue(method: MethodRef) -> bool {
    method.class.traits.spun && (method.is_static() || method.has_name("<init>"))
}

/// The frames of a thread that stands still, from the top down.
pub struct Stack<'t> {
    pub frames: Vec<LiveFrame<'t>>,
    /// The OS thread on which it runs, if that has been stopped.
    pub running_on: Option<&'t Stopped>,
    /// Whether the first of the frames is the very one that runs.
    pub shows_top: bool,
}

impl<'t> Stack<'t> {
    fn new(mut frames: Vec<LiveFrame<'t>>, is_running: bool, running_on: Option<&'t Stopped>) -> Self {
        let is_shown = |frame: &LiveFrame| frame.activations().any(|at| !is_glue(at.method));
        let shows_top = is_running && frames.first().is_some_and(is_shown);
        frames.retain(is_shown);
        Stack { frames, running_on, shows_top }
    }

    fn of_virtual_thread(mut frames: Vec<LiveFrame<'t>>, is_mounted: bool, running_on: Option<&'t Stopped>) -> Self {
        let hidden = frames.drain(..virtual_threads::yield_depth(&frames)).count();
        let is_alive = frames.first().is_some_and(|top| !virtual_threads::is_outside_life(top.code().method));
        Stack::new(frames, is_mounted && hidden == 0 && is_alive, running_on)
    }

    /// The current thread's.
    pub fn own(thread: &'t Thread) -> Self {
        let frames: Vec<LiveFrame> = thread.frames().collect();
        match thread.is_carrying() {
            false => Stack::new(frames, true, None),
            true if virtual_threads::are_own(&frames) => Stack::of_virtual_thread(frames, true, None),
            true => Stack::new(Vec::new(), false, None),
        }
    }

    /// Shows `body` the stack of any thread. `records` has the OS thread on which that is, if it is on one.
    pub fn with<T>(thread: &Thread, object: Handle, records: &[Stopped], body: impl FnOnce(Stack) -> T) -> Result<T> {
        if !is_alive(thread, object) {
            return Err(Error::ThreadNotAlive);
        }
        let running_on = records.iter().find(|record| runs(thread, record, object));
        if !is_virtual(object) {
            let is_its = |record: &&Stopped| thread.object_of(record).is_some_and(|own| own.is_same(object));
            let frames = records.iter().find(is_its).ok_or(Error::ThreadNotAlive)?.platform_frames();
            return Ok(body(Stack::new(frames.collect(), running_on.is_some(), running_on)));
        }
        let mounted: Vec<LiveFrame> = running_on.iter().flat_map(|carrier| carrier.virtual_frames()).collect();
        if !mounted.is_empty() {
            return Ok(body(Stack::of_virtual_thread(mounted, true, running_on)));
        }
        let frozen = thread.frozen_frames(continuation_of(thread, object));
        Ok(body(Stack::of_virtual_thread(frozen.iter().flat_map(|frozen| frozen.frames()).collect(), false, None)))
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
    body: impl FnOnce(&Thread<'s>, Stack) -> Result<T>,
) -> Result<T> {
    let is_current = runs(thread, thread, object);
    if is_virtual(object) && !is_current {
        // Any carrier might mount it meanwhile.
        return thread.stop_world(|thread, records| Stack::with(thread, object, records, |stack| body(thread, stack))?);
    }
    let index = if is_current { thread.index } else { JThread(object).record()?.index };
    thread.stop_one(index, |thread, stopped| {
        let records = stopped.map(std::slice::from_ref).unwrap_or_default();
        Stack::with(thread, object, records, |stack| body(thread, stack))?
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
