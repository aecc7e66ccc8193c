//! Arrays. C gets copies of their elements, except in a critical region, which delays collection.

use jni_sys::{JNI_ABORT, JNI_COMMIT};
use runtime::{ClassRef, Form, Handle, Kind, Object, Result, Thread, errors};

use crate::hosted::upcall::{copy_out, free, give};

fn element_kind(thread: &mut Thread, array: Handle, wanted: impl FnOnce(Kind) -> bool) -> Result<Kind> {
    match array.class().form {
        Form::Array(kind) if wanted(kind) => Ok(kind),
        _ => {
            let message = format!("{} is not the kind of array that a JNI function takes", array.class().binary_name());
            Err(thread.throw(errors::ILLEGAL_ARGUMENT, message))
        }
    }
}

pub fn length(thread: &mut Thread, array: Handle) -> Result<i32> {
    element_kind(thread, array, |_| true).map(|_| array.length() as i32)
}

pub fn new_of_objects<'s>(
    thread: &mut Thread<'s>,
    length: i32,
    component: ClassRef,
    first: Option<Handle>,
) -> Result<Handle<'s>> {
    if component.is_primitive() {
        return Err(
            thread.throw(errors::ILLEGAL_ARGUMENT, format!("{} is no class of objects", component.binary_name()))
        );
    }
    component.element().initialize(thread)?;
    let class = component.array_class(thread)?;
    let array = thread.new_array(class, length)?;
    if let Some(misfit) = first.filter(|_| !array.can_hold(first)) {
        return Err(thread.throw(errors::ARRAY_STORE, misfit.class().binary_name()));
    }
    runtime::fill_references(array, first);
    Ok(array)
}

fn checked_index(thread: &mut Thread, array: Handle, index: i32) -> Result<usize> {
    element_kind(thread, array, |kind| kind == Kind::Reference)?;
    if index as usize >= array.length() {
        let message = format!("Index {index} out of bounds for length {}", array.length());
        return Err(thread.throw(errors::ARRAY_INDEX, message));
    }
    Ok(index as usize)
}

pub fn element<'s>(thread: &mut Thread<'s>, array: Handle, index: i32) -> Result<Option<Handle<'s>>> {
    checked_index(thread, array, index).map(|index| array.element_handle(thread, index))
}

pub fn set_element(thread: &mut Thread, array: Handle, index: i32, value: Option<Handle>) -> Result<()> {
    let (index, class) = (checked_index(thread, array, index)?, array.class());
    if let Some(value) = value.filter(|value| class.component.is_some_and(|it| !value.is_instance_of(it))) {
        let (given, element) = (value.class().binary_name(), class.element().binary_name());
        let rest = "[]".repeat(classfile::descriptor::dimensions(class.name) - 1);
        let message = format!("type mismatch: can not store {given} to {element}[{index}]{rest}");
        return Err(thread.throw(errors::ARRAY_STORE, message));
    }
    array.set_reference_element(index, value);
    Ok(())
}

/// The bytes of a primitive array, which stay where they are until the thread next lets a collection happen.
fn bytes(thread: &mut Thread, array: Handle) -> Result<*mut [u8]> {
    element_kind(thread, array, |kind| kind != Kind::Reference)?;
    Ok(array.elements_mut(thread))
}

pub fn elements(thread: &mut Thread, array: Handle, is_copy: *mut bool) -> Result<usize> {
    let bytes = bytes(thread, array)?;
    copy_out(thread, bytes, is_copy)
}

pub fn release_elements(thread: &mut Thread, array: Handle, copy: *mut u8, mode: i32) -> Result<()> {
    if mode != JNI_ABORT {
        let length = length(thread, array)?;
        set_region(thread, array, 0, length, copy)?;
    }
    if mode != JNI_COMMIT {
        free(0, 0, copy);
    }
    Ok(())
}

/// The address and size in bytes of some elements.
fn span(thread: &mut Thread, array: Handle, start: i32, length: i32) -> Result<(*mut u8, usize)> {
    let size = element_kind(thread, array, |kind| kind != Kind::Reference)?.size() as usize;
    let (end, available) = (i64::from(start) + i64::from(length), array.length());
    if length < 0 {
        return Err(thread.throw(errors::ARRAY_INDEX, format!("Length {length} is negative")));
    }
    if start < 0 || end > available as i64 {
        let message = format!("Array region {start}..{end} out of bounds for length {available}");
        return Err(thread.throw(errors::ARRAY_INDEX, message));
    }
    Ok((array.elements_mut(thread)[start as usize * size..].as_mut_ptr(), length as usize * size))
}

pub fn region(thread: &mut Thread, array: Handle, start: i32, length: i32, buffer: *mut u8) -> Result<()> {
    // SAFETY: the span is inside the array, and JNI has C pass a buffer of that size.
    span(thread, array, start, length).map(|(elements, size)| unsafe { buffer.copy_from(elements, size) })
}

pub fn set_region(thread: &mut Thread, array: Handle, start: i32, length: i32, buffer: *mut u8) -> Result<()> {
    // SAFETY: as in `region`.
    span(thread, array, start, length).map(|(elements, size)| unsafe { elements.copy_from(buffer, size) })
}

pub fn enter_critical(thread: &mut Thread, array: Handle, is_copy: *mut bool) -> Result<usize> {
    element_kind(thread, array, |kind| kind != Kind::Reference)?;
    // Entering may wait for a collection, so the address is taken afterwards.
    thread.enter_critical_region();
    give(is_copy, false);
    Ok(bytes(thread, array)?.addr())
}

pub fn leave_critical(thread: &mut Thread) -> Result<()> {
    thread.leave_critical_region();
    Ok(())
}
