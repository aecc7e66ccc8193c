//! The function table of a `JNIEnv` (JNI specification, chapter 4), in its order.
//!
//! JNI has a function for each type where one will do here: a method, a field or an array knows its
//! own type, and a result is left in both result registers.

mod arrays;
mod calls;
mod exceptions;
mod members;
pub mod monitors;
mod objects;
mod text;

use std::sync::OnceLock;

use runtime::{Class, ClassRef, FieldRef, Handle, Kind, Object, Thread};

use self::calls::{Array, List};
use super::abi::variadic;
use super::references::{GLOBALS, Reference, WEAK_GLOBALS};
use super::upcall::{Done, FloatBits, address, entry, free, give};
use super::{invocation, linking};

pub fn table() -> &'static [usize] {
    static TABLE: OnceLock<Vec<usize>> = OnceLock::new();
    TABLE.get_or_init(build)
}

fn build() -> Vec<usize> {
    use members::{get, set};
    let mut table = vec![0; 4];
    table.extend([
        entry(|_: &mut Thread| Ok(invocation::version())),
        entry(objects::define_class),
        entry(objects::find_class),
        entry(members::from_reflected_method),
        entry(members::from_reflected_field),
        entry(members::to_reflected_method),
        entry(objects::superclass),
        entry(|_: &mut Thread, class: ClassRef, other: ClassRef| Ok(class.is_subtype_of(other))),
        entry(members::to_reflected_field),
        entry(exceptions::throw),
        entry(exceptions::throw_new),
        address!(exceptions::occurred),
        address!(exceptions::describe),
        address!(exceptions::clear),
        entry(exceptions::fatal_error),
        address!(objects::push_local_frame),
        address!(objects::pop_local_frame),
        entry(|_: &mut Thread, object: Option<Handle>| Ok(GLOBALS.add(object))),
        entry(|_: &mut Thread, reference: Reference| GLOBALS.delete(reference)),
        address!(objects::delete_local),
        entry(|thread: &mut Thread, one: Reference, other: Reference| Ok(one.object(thread) == other.object(thread))),
        entry(|_: &mut Thread, object: Option<Handle>| Ok(object)),
        address!(objects::ensure_local_capacity),
        entry(objects::allocate),
        variadic!(calls::construct_with_list, 3, "rcx"),
        entry(calls::construct::<List>),
        entry(calls::construct::<Array>),
        entry(|thread: &mut Thread, object: Handle| object.class().mirror(thread)),
        entry(|_: &mut Thread, it: Option<Handle>, class: ClassRef| Ok(it.is_none_or(|it| it.is_instance_of(class)))),
        entry(members::method_id::<false>),
    ]);
    // Three forms of each call, for an object, the eight primitive types and void.
    let virtual_call = variadic!(calls::virtual_with_list, 3, "rcx");
    table.extend([virtual_call, entry(calls::selected::<List>), entry(calls::selected::<Array>)].repeat(10));
    let nonvirtual_call = variadic!(calls::nonvirtual_with_list, 4, "r8");
    table.extend([nonvirtual_call, entry(calls::nonvirtual::<List>), entry(calls::nonvirtual::<Array>)].repeat(10));

    table.push(entry(members::field_id::<false>));
    table.extend([entry(get); 9]);
    table.extend([entry(set); 7]);
    table.extend([entry(|thread: &mut Thread, it, field, bits: FloatBits| set(thread, it, field, bits.0)); 2]);

    table.push(entry(members::method_id::<true>));
    let static_call = variadic!(calls::static_with_list, 3, "rcx");
    table.extend([static_call, entry(calls::of_class::<List>), entry(calls::of_class::<Array>)].repeat(10));
    table.push(entry(members::field_id::<true>));
    table.extend([entry(members::get_static); 9]);
    table.extend([entry(members::set_static); 7]);
    let set_float =
        |thread: &mut Thread, _: u64, field: FieldRef, FloatBits(bits)| members::set_static(thread, 0, field, bits);
    table.extend([entry(set_float); 2]);

    table.extend([
        entry(text::new),
        entry(text::length),
        entry(text::chars),
        address!(free),
        entry(text::new_utf),
        entry(|thread: &mut Thread, string| text::utf_length(thread, string).map(|it| it.min(i32::MAX.into()))),
        entry(text::utf_chars),
        address!(free),
        entry(arrays::length),
        entry(arrays::new_of_objects),
        entry(arrays::element),
        entry(arrays::set_element),
    ]);
    macro_rules! new_arrays {
        ($($kind:ident)*) => {[$(entry(|thread: &mut Thread, length: i32| {
            Class::primitive(Kind::$kind).array_class(thread).and_then(|class| thread.new_array(class, length))
        })),*]};
    }
    table.extend(new_arrays!(Boolean Byte Char Short Int Long Float Double));
    table.extend([entry(arrays::elements); 8]);
    table.extend([entry(arrays::release_elements); 8]);
    table.extend([entry(arrays::region); 8]);
    table.extend([entry(arrays::set_region); 8]);
    table.extend([
        entry(linking::register),
        entry(linking::unregister),
        entry(monitors::enter),
        entry(monitors::exit),
        entry(|_: &mut Thread, place: *mut usize| {
            give(place, invocation::vm());
            Ok(Done)
        }),
        entry(text::region),
        entry(text::utf_region),
        entry(arrays::enter_critical),
        entry(arrays::leave_critical),
        // The critical form of a string is a copy too, since most strings are not held as UTF-16.
        entry(text::chars),
        address!(free),
        entry(|_: &mut Thread, object: Option<Handle>| Ok(WEAK_GLOBALS.add(object))),
        entry(|_: &mut Thread, reference: Reference| WEAK_GLOBALS.delete(reference)),
        address!(exceptions::check),
        entry(natives::jdk::new_direct_buffer),
        entry(objects::direct_buffer_address),
        entry(objects::direct_buffer_capacity),
        entry(|_: &mut Thread, reference: Reference| Ok(reference.kind())),
        entry(objects::module),
        entry(objects::is_virtual_thread),
        entry(text::utf_length),
    ]);
    table
}

#[test]
fn functions_are_at_the_indices_of_the_specification() {
    let expected = [
        (6, entry(objects::find_class)),
        (33, entry(members::method_id::<false>)),
        (94, entry(members::field_id::<false>)),
        (113, entry(members::method_id::<true>)),
        (144, entry(members::field_id::<true>)),
        (163, entry(text::new)),
        (171, entry(arrays::length)),
        (215, entry(linking::register)),
        (233, entry(objects::module)),
    ];
    assert_eq!(expected.map(|(index, _)| (index, table()[index])), expected);
    assert_eq!(table().len(), 236);
}
