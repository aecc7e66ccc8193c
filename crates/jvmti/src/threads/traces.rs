//! Stack traces, of one thread or of many at one moment.
#![allow(unsafe_code)] // Frames go to buffers that the agent holds.

use std::ptr::null_mut;

use runtime::{Handle, Thread};

use super::frames::{self, Location, Stack};
use super::info;
use crate::border::{In, JObject, JThread, Out, allocate, local};
use crate::environment::Env;
use crate::error::{Error, Result};
use crate::table::{Table, functions};

pub fn add_functions(table: &mut Table) {
    functions! { table;
        16 LIVE NOTHING => frame_count;
        19 LIVE NOTHING => frame_location;
        100 LIVE NOTHING => all_traces;
        101 LIVE NOTHING => listed_traces;
        104 LIVE NOTHING => trace;
    }
}

fn locations(thread: &mut Thread, target: JThread) -> Result<Vec<Location>> {
    frames::inspect(thread, target, |_, stack| Ok(stack.locations()))
}

fn natural(number: i32) -> Result<usize> {
    usize::try_from(number).map_err(|_| Error::IllegalArgument)
}

fn frame_count(thread: &mut Thread, _: &Env, target: JThread, count: Out<i32>) -> Result<()> {
    count.give(locations(thread, target)?.len() as i32)
}

fn frame_location(
    thread: &mut Thread,
    _: &Env,
    target: JThread,
    depth: i32,
    method: Out<u64>,
    index: Out<i64>,
) -> Result<()> {
    let depth = natural(depth)?;
    let location = *locations(thread, target)?.get(depth).ok_or(Error::NoMoreFrames)?;
    method.set(location.method);
    index.give(location.index)
}

/// A start that is negative counts from the bottom.
fn trace(
    thread: &mut Thread,
    _: &Env,
    target: JThread,
    start: i32,
    most: i32,
    buffer: Out<Location>,
    count: Out<i32>,
) -> Result<()> {
    let most = natural(most)?;
    let all = locations(thread, target)?;
    let skipped = match usize::try_from(start) {
        Ok(start) => Some(start).filter(|&start| start == 0 || start < all.len()),
        Err(_) => all.len().checked_sub(start.unsigned_abs() as usize),
    };
    let wanted = &all[skipped.ok_or(Error::IllegalArgument)?..];
    let given = &wanted[..most.min(wanted.len())];
    for (index, &location) in given.iter().enumerate() {
        // SAFETY: the buffer has room for `most`.
        unsafe { buffer.item(index) }.set(location);
    }
    count.give(given.len() as i32)
}

#[repr(C)]
struct StackInfo {
    thread: JObject,
    state: i32,
    frames: *mut Location,
    frame_count: i32,
}

fn all_traces(thread: &mut Thread, _: &Env, most: i32, place: Out<*mut StackInfo>, count: Out<i32>) -> Result<()> {
    let (block, length) = traces(thread, None, natural(most)?)?;
    place.set(block);
    count.give(length as i32)
}

fn listed_traces(
    thread: &mut Thread,
    _: &Env,
    count: i32,
    list: In<JObject>,
    most: i32,
    place: Out<*mut StackInfo>,
) -> Result<()> {
    let objects = list.list(count)?.into_iter().map(|reference| Ok(frames::listed(thread, reference)?.0));
    let objects = objects.collect::<Result<_>>()?;
    place.give(traces(thread, Some(objects), natural(most)?)?.0)
}

/// One block with the traces of some threads or of all, and their number. The frames follow the last `StackInfo`.
fn traces<'s>(
    thread: &mut Thread<'s>,
    chosen: Option<Vec<Handle<'s>>>,
    most: usize,
) -> Result<(*mut StackInfo, usize)> {
    let mut infos = Vec::new();
    let mut locations = Vec::new();
    thread.stop_world(|thread, records| {
        for object in chosen.unwrap_or_else(|| info::live_threads(thread)) {
            // A thread that is not alive has a state, and no frames.
            let found = Stack::with(thread, object, records, |stack| (stack.locations(), stack.is_in_c()));
            let (trace, is_in_c) = found.unwrap_or_default();
            let state = info::state_of(thread, object, is_in_c);
            let before = locations.len();
            locations.extend(trace.into_iter().take(most));
            let frame_count = (locations.len() - before) as i32;
            infos.push(StackInfo { thread: local(thread, object), state, frames: null_mut(), frame_count });
        }
    });
    let count = infos.len();
    let block = allocate(size_of_val(&infos[..]) + size_of_val(&locations[..]))?.as_ptr().cast::<StackInfo>();
    if block.is_null() {
        return Ok((block, 0));
    }
    // SAFETY: the block has room for both lists, whose items have the same alignment.
    unsafe {
        let mut frames = block.add(count).cast::<Location>();
        frames.copy_from_nonoverlapping(locations.as_ptr(), locations.len());
        for (index, info) in infos.into_iter().enumerate() {
            let next = frames.add(info.frame_count as usize);
            block.add(index).write(StackInfo { frames, ..info });
            frames = next;
        }
    }
    Ok((block, count))
}
