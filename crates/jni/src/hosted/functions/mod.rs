//! The function table of a `JNIEnv` (JNI specification, chapter 4), by the specification's headings.
//!
//! JNI has a function for each type where one will do here: a method, a field or an array knows its
//! own type, and a result is left in both result registers.

mod arrays;
mod calls;
mod exceptions;
mod members;
pub mod monitors;
mod objects;
mod registration;
mod text;

use jni_sys::JNINativeInterface_;
use runtime::{Class, ClassRef, FieldRef, Handle, Kind, Object, Thread};

use self::calls::{Array, List};
use super::abi::variadic;
use super::references::Reference;
use super::state::Jni;
use super::table::{Slots, slot};
use super::upcall::{Done, FloatBits, address, entry, free, give};
use super::versions;

/// The slot of a function, or the run of slots from one function to another.
macro_rules! at {
    ($name:ident) => {
        slot!(JNINativeInterface_, v24.$name)
    };
    ($first:ident..=$last:ident) => {
        at!($first)..=at!($last)
    };
}

pub fn table() -> Slots {
    let mut table = Slots::of::<JNINativeInterface_>();
    add_classes(&mut table);
    add_exceptions(&mut table);
    add_references(&mut table);
    add_objects(&mut table);
    add_fields(&mut table);
    add_calls(&mut table);
    add_strings(&mut table);
    add_arrays(&mut table);
    add_the_rest(&mut table);
    table
}

fn add_classes(table: &mut Slots) {
    table.set(at!(DefineClass), entry(objects::define_class));
    table.set(at!(FindClass), entry(objects::find_class));
    table.set(at!(GetSuperclass), entry(objects::superclass));
    let is_assignable = |_: &mut Thread, class: ClassRef, other: ClassRef| Ok(class.is_subtype_of(other));
    table.set(at!(IsAssignableFrom), entry(is_assignable));
    table.set(at!(GetModule), entry(objects::module));
}

fn add_exceptions(table: &mut Slots) {
    table.set(at!(Throw), entry(exceptions::throw));
    table.set(at!(ThrowNew), entry(exceptions::throw_new));
    table.set(at!(ExceptionOccurred), address!(exceptions::occurred));
    table.set(at!(ExceptionDescribe), address!(exceptions::describe));
    table.set(at!(ExceptionClear), address!(exceptions::clear));
    table.set(at!(ExceptionCheck), address!(exceptions::check));
    table.set(at!(FatalError), entry(exceptions::fatal_error));
}

fn add_references(table: &mut Slots) {
    table.set(at!(NewGlobalRef), entry(|_: &mut Thread, object: Option<Handle>| Ok(Jni::get().globals.add(object))));
    table.set(at!(DeleteGlobalRef), entry(objects::delete_global));
    let new_weak = |_: &mut Thread, object: Option<Handle>| Ok(Jni::get().weak_globals.add(object));
    table.set(at!(NewWeakGlobalRef), entry(new_weak));
    table.set(at!(DeleteWeakGlobalRef), entry(objects::delete_weak_global));
    table.set(at!(NewLocalRef), entry(|_: &mut Thread, object: Option<Handle<'static>>| Ok(object)));
    table.set(at!(DeleteLocalRef), address!(objects::delete_local));
    table.set(at!(EnsureLocalCapacity), address!(objects::ensure_local_capacity));
    table.set(at!(PushLocalFrame), address!(objects::push_local_frame));
    table.set(at!(PopLocalFrame), address!(objects::pop_local_frame));
    table.set(at!(GetObjectRefType), entry(|_: &mut Thread, reference: Reference| Ok(reference.kind())));
}

fn add_objects(table: &mut Slots) {
    table.set(at!(AllocObject), entry(objects::allocate));
    table.set(at!(NewObject), variadic!(calls::construct_with_list, 3));
    table.set(at!(NewObjectV), entry(calls::construct::<List>));
    table.set(at!(NewObjectA), entry(calls::construct::<Array>));
    table.set(at!(GetObjectClass), entry(|thread: &mut Thread<'static>, object: Handle| object.class().mirror(thread)));
    table.set(at!(IsInstanceOf), entry(objects::is_instance_of));
    table.set(at!(IsSameObject), entry(objects::is_same));
    table.set(at!(IsVirtualThread), entry(objects::is_virtual_thread));
}

fn add_fields(table: &mut Slots) {
    table.set(at!(GetFieldID), entry(members::field_id::<false>));
    table.repeat(at!(GetObjectField..=GetDoubleField), &[entry(members::get)]);
    table.repeat(at!(SetObjectField..=SetLongField), &[entry(members::set)]);
    let set_float = |thread: &mut Thread, object, field, FloatBits(bits)| members::set(thread, object, field, bits);
    table.repeat(at!(SetFloatField..=SetDoubleField), &[entry(set_float)]);

    table.set(at!(GetStaticFieldID), entry(members::field_id::<true>));
    table.repeat(at!(GetStaticObjectField..=GetStaticDoubleField), &[entry(members::get_static)]);
    table.repeat(at!(SetStaticObjectField..=SetStaticLongField), &[entry(members::set_static)]);
    let set_static_float =
        |thread: &mut Thread, class, field: FieldRef, FloatBits(bits)| members::set_static(thread, class, field, bits);
    table.repeat(at!(SetStaticFloatField..=SetStaticDoubleField), &[entry(set_static_float)]);
}

/// Each call has three forms: variadic, with a `va_list`, and with an array.
fn add_calls(table: &mut Slots) {
    macro_rules! forms {
        ($function:ident, $variadic:ident, $fixed:literal) => {
            &[variadic!(calls::$variadic, $fixed), entry(calls::$function::<List>), entry(calls::$function::<Array>)]
        };
    }
    table.set(at!(GetMethodID), entry(members::method_id::<false>));
    table.repeat(at!(CallObjectMethod..=CallVoidMethodA), forms!(selected, virtual_with_list, 3));
    let nonvirtual = forms!(nonvirtual, nonvirtual_with_list, 4);
    table.repeat(at!(CallNonvirtualObjectMethod..=CallNonvirtualVoidMethodA), nonvirtual);
    table.set(at!(GetStaticMethodID), entry(members::method_id::<true>));
    table.repeat(at!(CallStaticObjectMethod..=CallStaticVoidMethodA), forms!(of_class, static_with_list, 3));
}

fn add_strings(table: &mut Slots) {
    table.set(at!(NewString), entry(text::new));
    table.set(at!(GetStringLength), entry(text::length));
    table.set(at!(GetStringChars), entry(text::chars));
    table.set(at!(ReleaseStringChars), address!(free));
    table.set(at!(GetStringRegion), entry(text::region));
    // The critical form of a string is a copy too, since most strings are not held as UTF-16.
    table.set(at!(GetStringCritical), entry(text::chars));
    table.set(at!(ReleaseStringCritical), address!(free));

    table.set(at!(NewStringUTF), entry(text::new_utf));
    let short_length = |thread: &mut Thread, string| text::utf_length(thread, string).map(|it| it.min(i32::MAX.into()));
    table.set(at!(GetStringUTFLength), entry(short_length));
    table.set(at!(GetStringUTFLengthAsLong), entry(text::utf_length));
    table.set(at!(GetStringUTFChars), entry(text::utf_chars));
    table.set(at!(ReleaseStringUTFChars), address!(free));
    table.set(at!(GetStringUTFRegion), entry(text::utf_region));
}

fn add_arrays(table: &mut Slots) {
    macro_rules! new_arrays {
        ($($kind:ident)*) => {&[$(entry(|thread: &mut Thread<'static>, length: i32| {
            Class::primitive(Kind::$kind).array_class(thread).and_then(|class| thread.new_array(class, length))
        })),*]};
    }
    table.set(at!(GetArrayLength), entry(arrays::length));
    table.set(at!(NewObjectArray), entry(arrays::new_of_objects));
    table.set(at!(GetObjectArrayElement), entry(arrays::element));
    table.set(at!(SetObjectArrayElement), entry(arrays::set_element));
    table.repeat(at!(NewBooleanArray..=NewDoubleArray), new_arrays!(Boolean Byte Char Short Int Long Float Double));
    table.repeat(at!(GetBooleanArrayElements..=GetDoubleArrayElements), &[entry(arrays::elements)]);
    table.repeat(at!(ReleaseBooleanArrayElements..=ReleaseDoubleArrayElements), &[entry(arrays::release_elements)]);
    table.repeat(at!(GetBooleanArrayRegion..=GetDoubleArrayRegion), &[entry(arrays::region)]);
    table.repeat(at!(SetBooleanArrayRegion..=SetDoubleArrayRegion), &[entry(arrays::set_region)]);
    table.set(at!(GetPrimitiveArrayCritical), entry(arrays::enter_critical));
    table.set(at!(ReleasePrimitiveArrayCritical), entry(arrays::leave_critical));
}

fn add_the_rest(table: &mut Slots) {
    table.set(at!(GetVersion), entry(|_: &mut Thread| Ok(versions::newest())));
    table.set(at!(RegisterNatives), entry(registration::register));
    table.set(at!(UnregisterNatives), entry(registration::unregister));
    table.set(at!(MonitorEnter), entry(monitors::enter));
    table.set(at!(MonitorExit), entry(monitors::exit));
    table.set(at!(NewDirectByteBuffer), entry(natives::jdk::new_direct_buffer));
    table.set(at!(GetDirectBufferAddress), entry(objects::direct_buffer_address));
    table.set(at!(GetDirectBufferCapacity), entry(objects::direct_buffer_capacity));
    table.set(at!(FromReflectedMethod), entry(members::from_reflected_method));
    table.set(at!(FromReflectedField), entry(members::from_reflected_field));
    table.set(at!(ToReflectedMethod), entry(members::to_reflected_method));
    table.set(at!(ToReflectedField), entry(members::to_reflected_field));
    let java_vm = |_: &mut Thread, place: *mut usize| {
        give(place, Jni::get().vm());
        Ok(Done)
    };
    table.set(at!(GetJavaVM), entry(java_vm));
}

#[test]
fn only_the_reserved_slots_are_empty() {
    assert_eq!(table().empty(), [0, 1, 2, 3]);
}
