//! Work on many elements at once: the only place where safe code sees the heap as plain memory.
//!
//! # The race that stays
//!
//! A Java program may write an array while another thread copies or searches it. Atomic accesses would keep Rust's
//! rules, but the compiler turns those into neither vector instructions nor `memmove`, so this module does without.
//! It relies on the machine instead:
//!
//! - A slice holds only numbers, of which every bit pattern is a value, and its length is fixed. A racing reader
//!   gets old or new numbers, as JLS 17.4 allows, and stays within the array.
//! - References are copied with `memmove`. Both ends are aligned and the length is a multiple of four, so it moves
//!   whole references. Fences on either side stand in for the release and the acquire of a single one.
//!
//! Within one thread the usual rules hold: there is one mutable slice at a time, and no other slice of its array.
#![allow(unsafe_code)] // As above.

use std::ops::Range;
use std::slice;
use std::sync::atomic::Ordering::{Acquire, Release};
use std::sync::atomic::fence;

use heap::{Ref, layout};

use super::raw::bits_of;
use super::{Handle, Obj, Object, Primitive, RawObject};
use crate::{Form, Kind, Result, Thread};

/// Where the elements of an array of primitives start, and how many `T`s they make.
#[inline(always)]
fn span<T>(array: impl Object) -> (*mut T, usize) {
    let kind = match array.class().form {
        Form::Array(kind) if kind != Kind::Reference => kind,
        _ => panic!("only an array of primitives can be a slice"),
    };
    let bytes = array.length() * kind.size() as usize;
    ((array.raw().address() + layout::ELEMENTS) as *mut T, bytes / size_of::<T>())
}

#[inline(always)]
pub(super) fn elements<'t, T: Primitive>(array: impl Object, thread: &'t Thread) -> &'t [T] {
    assert!(array.raw() != thread.array_being_written.get(), "the array has a mutable slice");
    let (start, length) = span::<T>(array);
    // SAFETY: the span is inside the array, which cannot move while the thread is borrowed.
    unsafe { slice::from_raw_parts(start, length) }
}

impl Handle<'_> {
    /// Like [`Object::elements`], for writing. It takes the whole thread, so no other slice can exist:
    ///
    /// ```compile_fail,E0499
    /// use demitasse_runtime::{Handle, Thread};
    /// fn alias(thread: &mut Thread, array: Handle) {
    ///     let first = array.elements_mut::<i32>(thread);
    ///     let second = array.elements_mut::<i32>(thread);
    ///     first[0] = second[0];
    /// }
    /// ```
    #[inline(always)]
    pub fn elements_mut<'t, T: Primitive>(self, _: &'t mut Thread) -> &'t mut [T] {
        let (start, length) = span::<T>(self);
        // SAFETY: the span is inside the array, and the borrow keeps out both collections and other slices.
        unsafe { slice::from_raw_parts_mut(start, length) }
    }

    /// Lets `write` change the elements while it reads those of other arrays.
    #[inline(always)]
    pub fn write_elements<T: Primitive, R>(self, thread: &mut Thread, write: impl FnOnce(&Thread, &mut [T]) -> R) -> R {
        let (start, length) = span::<T>(self);
        thread.array_being_written.set(self.raw());
        // SAFETY: as in `elements_mut`. With a shared thread, `write` can only call `elements`, which refuses this array.
        let result = write(thread, unsafe { slice::from_raw_parts_mut(start, length) });
        thread.array_being_written.set(Ref::NULL);
        result
    }
}

/// Copies elements as if through a temporary array. Every element of `source`'s type must fit in `target`.
#[inline(always)]
pub fn copy_elements(_: &mut Thread, source: Handle, from: usize, target: Handle, to: usize, count: usize) {
    let Form::Array(kind) = source.class().form else { panic!("only an array has elements") };
    assert!(source.class() == target.class() || (target.class().is_array() && source.is_instance_of(target.class())));
    let has_range = |array: Handle, start: usize| count <= array.length() && start <= array.length() - count;
    assert!(has_range(source, from) && has_range(target, to));

    let size = kind.size() as usize;
    let (start, bytes) = (layout::ELEMENTS + to * size, count * size);
    if kind == Kind::Reference {
        fence(Release);
    }
    // SAFETY: both ranges have been checked, and hold values of the target's type.
    unsafe {
        copy_bytes(source, layout::ELEMENTS + from * size, target, start, bytes);
        if kind == Kind::Reference && count > 0 {
            fence(Acquire);
            target.mark_cards(start, bytes);
        }
    }
}

/// Copies references to an array of another class, as far as it can hold them, and returns how many that was.
pub fn copy_fitting_references(source: Handle, from: usize, target: Handle, to: usize, count: usize) -> usize {
    let (first_read, first_written) =
        (reference_span(source, from..from + count), reference_span(target, to..to + count));
    let wanted = target.class().component.expect("it is an array");
    // Neighbours mostly have one class, which is then tested once.
    let mut fitting = wanted;
    let mut copied = 0;
    fence(Release);
    while copied < count {
        // SAFETY: the element is in the range. It is read once, so the object that is tested is the one that is stored.
        let element = unsafe { Obj::from_bits(u32::load(first_read + copied * size_of::<Ref>())) };
        if let Some(class) = element.map(Obj::class).filter(|&class| class != fitting) {
            if !class.is_subtype_of(wanted) {
                break;
            }
            fitting = class;
        }
        // SAFETY: the element is in the range, and the value has its type.
        unsafe { bits_of(element).store(first_written + copied * size_of::<Ref>()) };
        copied += 1;
    }
    fence(Acquire);
    mark_elements(target, to..to + copied);
    copied
}

/// Stores one value, which the array must be able to hold, in each of its elements.
pub fn fill_references(array: Handle, value: Option<Handle>) {
    fill_reference_range(array, 0..array.length(), value);
}

/// Like [`fill_references`], for some of the elements.
pub fn fill_reference_range(array: Handle, range: Range<usize>, value: Option<Handle>) {
    assert!(array.can_hold(value));
    let (first, bits) = (reference_span(array, range.clone()), bits_of(value));
    fence(Release);
    // SAFETY: these are the array's elements, and the value has their type.
    (0..range.len()).for_each(|index| unsafe { bits.store(first + index * size_of::<Ref>()) });
    mark_elements(array, range);
}

/// The address of the first of these elements. Panics unless the array has them, and they are references.
fn reference_span(array: Handle, range: Range<usize>) -> usize {
    assert!(array.class().form == Form::Array(Kind::Reference), "the array holds no references");
    assert!(range.start <= range.end && range.end <= array.length());
    array.raw().address() + layout::ELEMENTS + range.start * size_of::<Ref>()
}

/// The write barrier for a range that [`reference_span`] has accepted, or part of one.
fn mark_elements(array: Handle, range: Range<usize>) {
    if !range.is_empty() {
        // SAFETY: the range is in the array.
        unsafe { array.mark_cards(layout::ELEMENTS + range.start * size_of::<Ref>(), range.len() * size_of::<Ref>()) };
    }
}

impl<'s> Thread<'s> {
    /// A new object with the same fields or elements, and a header of its own.
    pub fn copy_of(&mut self, original: Handle) -> Result<Handle<'s>> {
        let class = original.class();
        let (copy, start) = if class.is_array() {
            (self.new_array(class, original.length() as i32)?, layout::ELEMENTS)
        } else {
            (self.new_instance(class)?, layout::FIELDS)
        };
        let bytes = original.size() - start;
        // SAFETY: the two objects have one class and one size.
        unsafe {
            copy_bytes(original, start, copy, start, bytes);
            copy.mark_cards(start, bytes);
        }
        fence(Acquire);
        Ok(copy)
    }
}

/// # Safety
/// Each range must lie in its object, and the target must be allowed to hold what the source does.
#[inline(always)]
unsafe fn copy_bytes(source: Handle, from: usize, target: Handle, to: usize, bytes: usize) {
    let (from, to) = (source.raw().address() + from, target.raw().address() + to);
    // SAFETY: the caller's promise.
    unsafe { std::ptr::copy(from as *const u8, to as *mut u8, bytes) }
}
