//! A second opinion on the heap, for `-XX:+StressGC` and the tests. It finds a lost root or a missing card mark at the
//! next collection, and not as a crash long afterwards.

// Objects are read in place.
#![allow(unsafe_code)]

use crate::object::Ref;
use crate::object::layout::CLASS;
use crate::spaces::{Heap, Spaces};
use crate::world::{ObjectShape, World};

/// Walks all that the roots and the free lists reach, and panics at the first broken invariant.
///
/// # Safety
/// The world is stopped, and its layouts are true.
pub(crate) unsafe fn verify(heap: &Heap, state: &Spaces, world: &mut impl World) {
    let movable = heap.movable(state);
    let mut stack: Vec<Ref> = Vec::new();
    let reach = |stack: &mut Vec<Ref>, object: Ref, holder: Option<Ref>| {
        if object.is_null() {
            return;
        }
        let is_occupied = movable.iter().any(|space| space.contains(&object.address()));
        let is_listed = || state.free_lists().iter().any(|list| list.contains(object));
        assert!(is_occupied || is_listed(), "{object:?}, held by {holder:?}, is in no space");
        // SAFETY: the object has just been found to lie in the heap.
        if unsafe { heap.bitmap.mark(object) } {
            stack.push(object);
        }
    };
    world.roots(true, &mut |root| reach(&mut stack, *root, None));
    state.free_lists().into_iter().flat_map(|list| list.objects()).for_each(|object| reach(&mut stack, object, None));

    while let Some(object) = stack.pop() {
        // SAFETY: the object lies in an occupied part of the heap.
        unsafe {
            assert!(object.mark_word().is_object(), "{object:?} is the husk of a moved object");
            ObjectShape::of(world, object).all_slots(object, |slot| {
                assert!(
                    heap.is_young(object) || !heap.is_young(slot.load()) || heap.cards.is_dirty(slot),
                    "{object:?}, of class word {:#x}, holds a young object at offset {} on a clean card",
                    object.slot(CLASS).read(),
                    slot.0 - object.address(),
                );
                reach(&mut stack, slot.load(), Some(object));
            });
        }
    }
    for space in movable {
        heap.bitmap.clear(space);
    }
    for list in state.free_lists() {
        heap.bitmap.clear(list.extent());
    }
}
