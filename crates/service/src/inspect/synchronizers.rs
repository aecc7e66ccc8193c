//! The locks of `java.util.concurrent` that each thread holds. A lock names its owner, but a thread has no list of
//! its locks, so it takes a walk of the heap.

use std::collections::HashMap;

use runtime::thread::Stopped;
use runtime::{Handle, KnownClass, KnownField, Object, Thread};

const OWNABLE: &str = "java/util/concurrent/locks/AbstractOwnableSynchronizer";
static CLASS: KnownClass = KnownClass::new(OWNABLE);
static OWNER: KnownField = KnownField::new(OWNABLE, "exclusiveOwnerThread");

/// By the index of the thread. `threads` are all of them.
pub fn by_owner<'s>(thread: &Thread<'s>, threads: &[Stopped]) -> HashMap<u32, Vec<Handle<'s>>> {
    let mut owned: HashMap<u32, Vec<Handle>> = HashMap::new();
    let Some(class) = CLASS.loaded() else { return owned };
    let objects = super::each_object(thread, thread.strong_roots(threads));
    for synchronizer in objects.filter(|object| object.is_instance_of(class)) {
        if let Some(owner) = synchronizer.reference(thread, &OWNER).and_then(natives::thread::record_of) {
            owned.entry(owner.index).or_default().push(thread.root(synchronizer));
        }
    }
    owned
}
