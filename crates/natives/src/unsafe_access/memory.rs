//! Memory outside the heap, and bulk operations on any memory. The Java side has checked the arguments.
#![allow(unsafe_code)] // The C allocator, because a JDK's own C code frees and keeps these blocks.

use crossbeam::utils::Backoff;
use platform::allocator;
use runtime::thread::{LiveFrame, Stopped};
use runtime::{Handle, Object, Result, Thread, errors, native};

use super::UNSAFE;
use super::place::Place;
use crate::table::{Table, checked};

pub static NATIVES: Table = checked(&[
    (
        UNSAFE,
        &[
            ("allocateMemory0", "(J)J", native!(allocate)),
            ("reallocateMemory0", "(JJ)J", native!(reallocate)),
            ("freeMemory0", "(J)V", native!(free)),
            ("setMemory0", "(Ljava/lang/Object;JJB)V", native!(fill)),
            ("copyMemory0", "(Ljava/lang/Object;JLjava/lang/Object;JJ)V", native!(copy)),
            ("copySwapMemory0", "(Ljava/lang/Object;JLjava/lang/Object;JJJ)V", native!(copy_swapped)),
            ("getLoadAverage0", "([DI)I", native!(load_average)),
            ("writeback0", "(J)V", native!(write_back)),
            ("writebackPreSync0", "()V", native!(write_back)),
            ("writebackPostSync0", "()V", native!(write_back)),
        ],
    ),
    (
        SCOPED,
        &[
            (
                "closeScope0",
                "(Ljdk/internal/misc/ScopedMemoryAccess$Scope;Ljdk/internal/misc/ScopedMemoryAccess$Scope$ScopedAccessError;)Z",
                native!(close_scope),
            ),
            ("closeScope0", "(Ljdk/internal/foreign/MemorySessionImpl;)Z", native!(close_scope)),
            (
                "closeScope0",
                "(Ljdk/internal/foreign/MemorySessionImpl;Ljdk/internal/misc/ScopedMemoryAccess$ScopedAccessError;)V",
                native!(|thread: &mut Thread, this: Base, session: Handle| close_scope(thread, this, session).map(drop)),
            ),
        ],
    ),
]);

const SCOPED: &str = "jdk/internal/misc/ScopedMemoryAccess";

type Base<'s> = Option<Handle<'s>>;

/// Zero on failure, for which the Java side throws.
fn allocate(thread: &mut Thread, this: Base, bytes: i64) -> Result<i64> {
    reallocate(thread, this, 0, bytes)
}

fn reallocate(_: &mut Thread, _: Base, address: i64, bytes: i64) -> Result<i64> {
    // SAFETY: the caller promises that the address is zero, or a live block from here.
    Ok(unsafe { allocator::reallocate(address as *mut _, bytes as usize) } as i64)
}

fn free(_: &mut Thread, _: Base, address: i64) -> Result<()> {
    // SAFETY: as in `reallocate`.
    unsafe { allocator::free(address as *mut _) };
    Ok(())
}

fn fill(thread: &mut Thread, _: Base, base: Base, offset: i64, bytes: i64, value: i8) -> Result<()> {
    Place::new(thread, base, offset).fill(bytes as usize, value as u8).map_err(|_| thread.throw_lost_page())
}

fn copy(thread: &mut Thread, _: Base, source: Base, from: i64, target: Base, to: i64, bytes: i64) -> Result<()> {
    let copied = Place::new(thread, source, from).copy_to(Place::new(thread, target, to), bytes as usize);
    copied.map_err(|_| thread.throw_lost_page())
}

#[allow(clippy::too_many_arguments)] // The Java method has them.
fn copy_swapped(
    thread: &mut Thread,
    this: Base,
    source: Base,
    from: i64,
    target: Base,
    to: i64,
    bytes: i64,
    size: i64,
) -> Result<()> {
    copy(thread, this, source, from, target, to, bytes)?;
    Place::new(thread, target, to).reverse_each(bytes as usize, size as usize).map_err(|_| thread.throw_lost_page())
}

fn load_average(thread: &mut Thread, _: Base, into: Handle, count: i32) -> Result<i32> {
    let averages = &mut into.elements_mut::<f64>(thread)[..count as usize];
    Ok(platform::system::load_averages(averages).map_or(-1, |given| given as i32))
}

fn write_back(thread: &mut Thread) -> Result<()> {
    Err(thread.throw(errors::UNSUPPORTED_OPERATION, "demitasse does not write cache lines back to persistent memory"))
}

/// A shared arena has been marked closed, and its memory is about to be freed. An access that began
/// before that must end first, so this waits until it has seen each other thread outside any access to it.
fn close_scope(thread: &mut Thread, _: Base, session: Handle) -> Result<bool> {
    let is_accessing = |other: &Stopped| other.frames().any(|frame| is_access_to(session, frame));
    for other in runtime::thread::threads() {
        let backoff = Backoff::new();
        while other.index != thread.index
            && thread.stop_one(other.index, |_, stopped| stopped.is_some_and(is_accessing))
        {
            backoff.snooze();
        }
    }
    Ok(true)
}

/// An access ends with a reachability fence for its session, so its frame holds that throughout.
fn is_access_to(session: Handle, frame: LiveFrame) -> bool {
    let mut methods = frame.activations().map(|call| call.method);
    if !methods.any(|method| method.class.name == SCOPED && !method.name().starts_with("closeScope")) {
        return false;
    }
    let mut holds_session = false;
    frame.references(|_, object| holds_session |= object.is_some_and(|object| object.is_same(session)));
    holds_session
}
