//! Which frame holds which monitor, for thread dumps, the thread bean and debuggers.

use runtime::thread::{Frozen, LiveFrame, Status, Stopped};
use runtime::{Activation, Handle, Obj, Object, Thread, access};

const MONITORENTER: u8 = 0xc2;

/// An activation as traces show it. HotSpot's interpreter moves past a `monitorenter` before it waits for the
/// monitor, so a blocked thread is at the first line of the block.
pub fn as_shown(Activation { method, bci }: Activation) -> Activation {
    let is_entering = method.code().is_some_and(|code| code.bytes.get(usize::from(bci)) == Some(&MONITORENTER));
    Activation { method, bci: bci + u16::from(is_entering) }
}

/// For each activation of a stopped thread, from the top down, the objects that it has locked, the latest first.
/// An object that was locked again by a callee is listed for both. One that the thread waits on is for neither.
pub fn held_locks<'s>(thread: &Thread<'s>, record: &Stopped) -> Vec<Vec<Handle<'s>>> {
    locks_of(thread, record.frames(), |object| owns(record, object))
}

/// The same for a virtual thread that is not mounted.
pub fn frozen_locks<'s>(thread: &Thread<'s>, virtual_thread: impl Object, frozen: &Frozen) -> Vec<Vec<Handle<'s>>> {
    let id = monitor::lock_id_of(virtual_thread);
    locks_of(thread, frozen.frames(), |object| id.is_some() && monitor::owner(object) == id)
}

/// The same for the current thread.
pub fn own_locks<'s>(thread: &Thread<'s>) -> Vec<Vec<Handle<'s>>> {
    locks_of(thread, thread.frames(), |object| monitor::holds_lock(thread, object))
}

/// The same, with the object that the thread has let go of to wait on it, as HotSpot's thread dump has it.
pub fn entered_locks<'s>(thread: &Thread<'s>, record: &Stopped) -> Vec<Vec<Handle<'s>>> {
    let is_waiting = matches!(thread.status_of(record), Status::Waiting | Status::TimedWaiting);
    let awaited = thread.awaited_by(record).filter(|_| is_waiting);
    let is_entered = |object: Obj| owns(record, object) || awaited.is_some_and(|it| it.is_same(object));
    locks_of(thread, record.frames(), is_entered)
}

/// Whether the thread does, or the virtual thread that it carries.
fn owns(record: &Stopped, object: Obj) -> bool {
    monitor::owner(object).is_some_and(|owner| owner == record.index || owner == record.lock_id())
}

fn locks_of<'s, 't>(
    thread: &'t Thread<'s>,
    frames: impl Iterator<Item = LiveFrame<'t>>,
    is_held: impl Fn(Obj) -> bool,
) -> Vec<Vec<Handle<'s>>> {
    let frames: Vec<_> = frames.collect();
    let mut locks: Vec<Vec<Obj>> = frames.iter().flat_map(|frame| frame.synchronized_on()).collect();
    locks.iter_mut().for_each(|objects| objects.retain(|&object| is_held(object)));

    // Bytecode that no compiler wrote may hold a lock that no handler would release. Such an object goes to the
    // outermost activation that takes locks at all and can reach it.
    let mut placed: std::collections::HashSet<_> = locks.iter().flatten().map(|object| object.raw()).collect();
    let activations: Vec<_> = frames.iter().flat_map(|&frame| frame.activations().map(move |it| (frame, it))).collect();
    for (&(frame, activation), objects) in activations.iter().zip(&mut locks).rev() {
        if takes_locks(activation) {
            let mirror = activation.method.class.existing_mirror(thread).filter(|_| activation.method.is_static());
            let mut reachable = Vec::from_iter(mirror);
            frame.references(|_, object| reachable.extend(object));
            objects.extend(reachable.into_iter().filter(|&object| is_held(object) && placed.insert(object.raw())));
        }
    }
    locks.into_iter().map(|objects| objects.into_iter().map(|object| thread.root(object)).collect()).collect()
}

fn takes_locks(Activation { method, .. }: Activation) -> bool {
    method.is(access::SYNCHRONIZED) || method.code().is_some_and(|code| code.bytes.contains(&MONITORENTER))
}
