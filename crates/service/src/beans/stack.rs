//! A thread's stack as a trace shows it, with the monitors that each frame holds.

use natives::lang::backtrace::is_hidden;
use natives::thread::dump::virtual_depth;
use natives::thread::locks::{as_shown, frozen_locks, held_locks};
use runtime::thread::{Frozen, Stopped};
use runtime::{Activation, Handle, Thread};

/// Its classes stay loaded for as long as its handles last.
#[derive(Default)]
pub struct Stack<'s> {
    pub frames: Vec<Activation>,
    /// Each with the depth of the frame that locked it.
    pub monitors: Vec<(Handle<'s>, i32)>,
}

impl<'s> Stack<'s> {
    /// The top `depth` frames, without those of a virtual thread that it carries.
    pub fn of_platform_thread(thread: &Thread<'s>, record: &Stopped, depth: usize) -> Self {
        let all = record.activations().zip(held_locks(thread, record));
        Self::of(thread, all.skip(virtual_depth(record)), depth)
    }

    /// That of the virtual thread which `carrier` carries.
    pub fn of_mounted(thread: &Thread<'s>, carrier: &Stopped) -> Self {
        let all = carrier.activations().zip(held_locks(thread, carrier));
        Self::of(thread, all.take(virtual_depth(carrier)), usize::MAX)
    }

    pub fn of_unmounted(thread: &Thread<'s>, virtual_thread: Handle, frozen: &Frozen) -> Self {
        Self::of(thread, frozen.activations().zip(frozen_locks(thread, virtual_thread, frozen)), usize::MAX)
    }

    fn of(thread: &Thread<'s>, calls: impl Iterator<Item = (Activation, Vec<Handle<'s>>)>, depth: usize) -> Self {
        let mut stack = Self::default();
        for (activation, locks) in calls.filter(|(it, _)| !is_hidden(&it.method)).take(depth) {
            activation.method.class.home.keep_loaded(thread);
            stack.monitors.extend(locks.into_iter().map(|lock| (lock, stack.frames.len() as i32)));
            stack.frames.push(as_shown(activation));
        }
        stack
    }
}
