//! Allocation for Rust code, and for the interpreter when its TLAB is full.
#![allow(unsafe_code)] // The TLAB is in a cell of the thread's record.

use std::sync::atomic::{Ordering, fence};

use events::{Event, GcCause, Space, Topics};
use heap::{Origin, Placement, Ref, Request, layout};

use crate::exceptions::Spare;
use crate::recording::{self, Subject};
use crate::{Class, ClassRef, Form, Handle, Kind, KnownMethod, Obj, Object, RawObject, Result, Thread, Thrown, errors};

const MAX_ARRAY_LENGTH: i32 = i32::MAX - 2;

static REGISTER_FINALIZER: KnownMethod =
    KnownMethod::new("java/lang/ref/Finalizer", "register", "(Ljava/lang/Object;)V");

impl<'s> Thread<'s> {
    /// An instance with its fields at their default values. It does not initialize the class.
    #[inline]
    pub fn new_instance(&mut self, class: ClassRef) -> Result<Handle<'s>> {
        assert!(class.form == Form::Instance && !class.traits.is_mirror, "{class:?} has no plain instances");
        self.allocate(class, class.instance_size as usize, Placement::Movable, None)
    }

    /// Has the library run the object's `finalize`, if it has one, once it is unreachable.
    pub fn register_finalizer(&mut self, object: Handle) -> Result<()> {
        if object.class().traits.has_finalizer {
            REGISTER_FINALIZER.call(self, &[object.into()])?;
        }
        Ok(())
    }

    /// An array of the array class `class`.
    #[inline]
    pub fn new_array(&mut self, class: ClassRef, length: i32) -> Result<Handle<'s>> {
        let Form::Array(kind) = class.form else { panic!("{class:?} is no array class") };
        if length < 0 {
            return Err(self.throw(errors::NEGATIVE_ARRAY_SIZE, length.to_string()));
        }
        if length > MAX_ARRAY_LENGTH {
            self.report_shortage(|| events::Shortage::ArrayLength {
                class: class.binary_name(),
                length: length as u32,
                limit: MAX_ARRAY_LENGTH as u32,
            });
            return Err(self.throw_out_of_memory("Requested array size exceeds VM limit"));
        }
        let size = (layout::ELEMENTS + length as usize * kind.size() as usize).next_multiple_of(8);
        self.allocate(class, size, Placement::Movable, Some(length))
    }

    /// An array whose elements are of the class `component`.
    #[inline]
    pub fn new_array_of(&mut self, component: ClassRef, length: usize) -> Result<Handle<'s>> {
        let class = component.array_class(self)?;
        self.new_array(class, length.try_into().unwrap_or(i32::MAX))
    }

    pub fn new_byte_array(&mut self, bytes: &[u8]) -> Result<Handle<'s>> {
        let array = self.new_array_of(Class::primitive(Kind::Byte), bytes.len())?;
        array.elements_mut(self).copy_from_slice(bytes);
        Ok(array)
    }

    /// An array of `component` with an element made from each item.
    pub fn new_array_from<T>(
        &mut self,
        component: ClassRef,
        items: &[T],
        mut make: impl for<'inner> FnMut(&mut Thread<'inner>, &T) -> Result<Option<Handle<'inner>>>,
    ) -> Result<Handle<'s>> {
        let array = self.new_array_of(component, items.len())?;
        for (index, item) in items.iter().enumerate() {
            self.scope(|thread| make(thread, item).map(|element| array.set_reference_element(index, element)))?;
        }
        Ok(array)
    }

    /// What `multianewarray` makes (JVMS 6.5).
    pub fn new_multi_array(&mut self, class: ClassRef, lengths: &[i32]) -> Result<Handle<'s>> {
        let negative = lengths.iter().copied().find(|&length| length < 0);
        let array = self.new_array(class, negative.unwrap_or(lengths[0]))?;
        if let Some(component) = class.component.filter(|_| lengths.len() > 1) {
            for index in 0..array.length() {
                self.scope(|thread| {
                    let row = thread.new_multi_array(component, &lengths[1..]);
                    row.map(|row| array.set_reference_element(index, Some(row)))
                })?;
            }
        }
        Ok(array)
    }

    #[inline(always)]
    pub(crate) fn allocate(
        &mut self,
        class: ClassRef,
        size: usize,
        placement: Placement,
        length: Option<i32>,
    ) -> Result<Handle<'s>> {
        let is_plain = placement == Placement::Movable && crate::options().stress_gc.is_none();
        // SAFETY: a running thread has its TLAB to itself, and the memory is made an object at once.
        unsafe {
            if is_plain
                && !crate::listening(Topics::ALLOC)
                && let Some(memory) = crate::heap().bump(&mut *self.tlab.get(), size)
            {
                return Ok(self.root(make_object(memory, class, length)));
            }
        }
        self.allocate_slowly(class, size, placement, length)
    }

    #[inline(never)]
    fn allocate_slowly(
        &mut self,
        class: ClassRef,
        size: usize,
        placement: Placement,
        length: Option<i32>,
    ) -> Result<Handle<'s>> {
        if let Some(period) = crate::options().stress_gc {
            self.stress(period);
        }
        let allocation = match self.try_allocate(size, placement) {
            Some(allocation) => allocation,
            None => self.collect_and_allocate(class, size, placement, length)?,
        };
        // SAFETY: the memory has just been allocated for it.
        let object = unsafe { make_object(allocation.object, class, length) };
        if let Some(pages) = crate::heap().next_eden_pages() {
            crate::pager::request(pages);
        }
        if allocation.origin == Origin::NewTlab {
            self.report(Topics::ALLOC, || Event::TlabRefilled {
                // SAFETY: a running thread has its TLAB to itself.
                size: (unsafe { &*self.tlab.get() }.end - allocation.object.address()) as u64,
                heap: crate::collection::heap_usage(),
            });
        }
        if allocation.origin == Origin::Eden
            && let Some(recorder) = recording::recorder(Topics::ALL)
        {
            recorder.placed_outside_tlab(self, object);
        }
        self.report_reason(Topics::ALLOC, || self.purpose_of(class));
        self.report_about(Topics::ALLOC, Subject::Object(object), || Event::Allocated {
            class: class.describe(self),
            explicit: self.instruction_makes(class),
            size: size as u64,
            length: length.map(|length| length as u32),
            space: match allocation.origin {
                Origin::Tlab | Origin::NewTlab => Space::Tlab,
                Origin::Eden => Space::Eden,
                _ => Space::Large,
            },
        });
        Ok(self.root(object))
    }

    #[inline]
    fn try_allocate(&self, size: usize, placement: Placement) -> Option<heap::Allocation> {
        // SAFETY: a running thread has its TLAB to itself, and `allocate` makes an object of the memory at once.
        unsafe { crate::heap().allocate(&mut *self.tlab.get(), size, placement) }
    }

    #[cold]
    fn stress(&mut self, period: u32) {
        let count = crate::collection::count_stressed_allocation();
        if count.is_multiple_of(period) {
            let full = (count / period).is_multiple_of(64);
            self.collect_as(GcCause::Stress, Request { full, ..Request::default() });
        }
    }

    #[cold]
    fn collect_and_allocate(
        &mut self,
        class: ClassRef,
        needed: usize,
        placement: Placement,
        length: Option<i32>,
    ) -> Result<heap::Allocation> {
        if self.overdraws.get() {
            // SAFETY: `allocate` makes an object of the memory at once.
            return unsafe { crate::heap().overdraw(needed) }.ok_or_else(|| self.throw_spare(Spare::OutOfMemory));
        }
        if self.is_in_critical_region() {
            // JNI forbids allocating there, but libraries do. Nothing can be collected, so it takes room outside Eden.
            // SAFETY: as above.
            return unsafe { crate::heap().allocate_without_collecting(needed, placement) }
                .ok_or_else(|| self.throw_heap_exhausted());
        }
        let request = Request { needed, placement, ..Request::default() };
        let allocation = self.collect_for(request, |thread| thread.try_allocate(needed, placement));
        allocation.ok_or_else(|| {
            self.report_full_heap(class, needed, length);
            self.throw_heap_exhausted()
        })
    }

    /// A fresh error has a stack trace, but needs room itself. Collecting again would find none.
    fn throw_heap_exhausted(&mut self) -> Thrown {
        self.overdraws.set(true);
        let thrown = self.throw_out_of_memory("Java heap space");
        self.overdraws.set(false);
        thrown
    }
}

/// Writes an object's header.
///
/// # Safety
/// The memory must be fresh, of the size for that class and length, and seen by nothing else.
#[inline(always)]
unsafe fn make_object<'a>(memory: Ref, class: ClassRef, length: Option<i32>) -> Obj<'a> {
    // SAFETY: the caller's promise.
    let object = unsafe {
        let object = Obj::new(memory).expect("the heap allocates no null");
        if let Some(length) = length {
            object.set_at(layout::LENGTH as u32, length);
        }
        object.set_at(layout::CLASS as u32, class.bits());
        object
    };
    fence(Ordering::Release);
    object
}
