//! What keeps an object alive, and the checks that keep safe code from confusing types.

use demitasse_runtime::{Class, Handle, Kind, KnownField, Object, Thread, WeakTable, copy_elements};
use events::GcCause;

use crate::mock::{class, new, with_thread};

static NEXT: KnownField = KnownField::new("Shape", "next");
static SIDES: KnownField<i32> = KnownField::new("Shape", "sides");

fn ints<'s>(thread: &mut Thread<'s>) -> Handle<'s> {
    thread.new_array_of(Class::primitive(Kind::Int), 4).unwrap()
}

fn shapes<'s>(thread: &mut Thread<'s>) -> Handle<'s> {
    thread.new_array_of(class("Shape"), 4).unwrap()
}

#[test]
fn a_handle_follows_its_object_and_what_that_refers_to() {
    with_thread(|thread| {
        let first = new(thread, "Shape");
        thread.scope(|thread| {
            let second = new(thread, "Square");
            second.set(&SIDES, 4);
            first.set_reference(&NEXT, Some(second));
        });
        thread.collect(GcCause::Explicit);
        assert_eq!(first.reference(thread, &NEXT).map(|second| second.get(&SIDES)), Some(4));
    });
}

#[test]
fn a_weak_entry_lasts_as_long_as_the_scope_that_roots_its_object() {
    static TABLE: WeakTable = WeakTable::new();
    with_thread(|thread| {
        let number = thread.scope(|thread| {
            let shape = new(thread, "Shape");
            let number = TABLE.add(shape);
            thread.collect(GcCause::Explicit);
            assert!(TABLE.get(thread, number).is_some_and(|entry| entry.is_same(shape)));
            number
        });
        thread.collect(GcCause::Explicit);
        assert!(TABLE.get(thread, number).is_none());
    });
}

#[test]
fn overlapping_elements_are_copied_as_if_through_a_temporary_array() {
    with_thread(|thread| {
        let array = ints(thread);
        array.elements_mut(thread).copy_from_slice(&[1, 2, 3, 4]);
        copy_elements(thread, array, 0, array, 1, 3);
        assert_eq!(array.elements::<i32>(thread), [1, 1, 2, 3]);
    });
}

#[test]
#[should_panic(expected = "has no field Shape.sides")]
fn a_token_refuses_an_object_of_another_class() {
    with_thread(|thread| _ = new(thread, "java/lang/Object").get(&SIDES));
}

#[test]
#[should_panic(expected = "no instance field of type Int")]
fn a_token_refuses_a_field_of_another_type() {
    static NEXT_AS_NUMBER: KnownField<i32> = KnownField::new("Shape", "next");
    with_thread(|thread| new(thread, "Shape").set(&NEXT_AS_NUMBER, 8));
}

#[test]
#[should_panic(expected = "cannot hold a [I")]
fn a_field_refuses_a_reference_of_another_type() {
    with_thread(|thread| new(thread, "Shape").set_reference(&NEXT, Some(ints(thread))));
}

#[test]
#[should_panic(expected = "cannot hold")]
fn an_array_refuses_a_reference_of_another_type() {
    with_thread(|thread| shapes(thread).set_reference_element(0, Some(ints(thread))));
}

#[test]
#[should_panic(expected = "the array has another type")]
fn references_cannot_be_written_as_numbers() {
    with_thread(|thread| shapes(thread).set_element(0, 8u32));
}

#[test]
#[should_panic(expected = "only an array of primitives")]
fn references_cannot_be_a_slice() {
    with_thread(|thread| shapes(thread).elements_mut::<u32>(thread).fill(8));
}

#[test]
#[should_panic(expected = "has a mutable slice")]
fn an_array_that_is_being_written_cannot_be_read() {
    with_thread(|thread| {
        let array = ints(thread);
        array.write_elements(thread, |thread, into: &mut [i32]| into[0] = array.elements::<i32>(thread)[1]);
    });
}
