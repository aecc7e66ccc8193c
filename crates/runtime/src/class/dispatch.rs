//! Vtables and itables: caches of method selection (JVMS 5.4.6).
//!
//! Every overridable method of a class has a vtable slot of its own, even if it overrides another.
//! A slot is empty until the first call through it asks the loader to select. So defining a class
//! compares no names, and the rules of overriding are in one place.
//!
//! An itable is a small hash table, with linear probing, from an interface method to the method
//! selected for it. An entry is one word, so it is read without a lock.
#![allow(unsafe_code)] // Both tables are addressed as bare words in metaspace.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering};

use classfile::{ClassFile, access};
use heap::BASE;

use crate::{Class, ClassRef, Meta, MethodRef, Result, Thread, services};

pub(super) const NO_DISPATCH: u32 = u32::MAX;

/// The `dispatch_index` of each method of a new class, and the length of its vtable.
pub(super) fn assign_indices(file: &ClassFile, superclass: Option<ClassRef>) -> (Vec<u32>, u32) {
    static NEXT_KEY: AtomicU32 = AtomicU32::new(0);
    let interface = file.access_flags & access::INTERFACE != 0;
    let inherited = superclass.map_or(0, |parent| parent.vtable_length);
    let mut next =
        if interface { NEXT_KEY.fetch_add(file.methods.len() as u32, Ordering::Relaxed) >> 1 << 1 } else { inherited };
    let index = |method: &classfile::Member| {
        let fixed = method.access_flags & (access::STATIC | access::PRIVATE | access::FINAL) != 0
            || file.access_flags & access::FINAL != 0
            || file.modified_utf8(method.name_index).starts_with(b"<");
        next += u32::from(!fixed);
        if fixed { NO_DISPATCH } else { (next - 1) & i32::MAX as u32 }
    };
    let indices = file.methods.iter().map(index).collect();
    (indices, if interface { inherited } else { next })
}

/// An itable is described by one word: its offset, and its length less one.
fn describe(entries: &[AtomicU64]) -> u64 {
    (entries.as_ptr() as usize - BASE) as u64 | (entries.len() as u64 - 1) << 32
}

pub(super) fn empty_itable() -> u64 {
    static EMPTY: OnceLock<u64> = OnceLock::new();
    *EMPTY.get_or_init(|| describe(crate::boot_loader().get().arena.zeroed(1)))
}

impl Class {
    /// The method in a vtable slot, if it has been selected.
    ///
    /// # Safety
    /// `index` must be the `dispatch_index` of a method of this class or of a superclass.
    #[inline(always)]
    pub unsafe fn vtable_entry(&self, index: u32) -> Option<MethodRef> {
        // SAFETY: the caller's promise.
        Meta::from_bits(unsafe { self.vtable_slot(index) }.load(Ordering::Acquire))
    }

    #[inline(always)]
    unsafe fn vtable_slot(&self, index: u32) -> &AtomicU32 {
        debug_assert!(index < self.vtable_length);
        let table = std::ptr::from_ref(self) as usize + size_of::<Self>();
        // SAFETY: `vtable_length` zeroed words were allocated behind the class.
        unsafe { &*(table as *const AtomicU32).add(index as usize) }
    }

    #[inline(always)]
    fn itable(&self) -> &'static [AtomicU64] {
        let word = self.itable.load(Ordering::Acquire);
        // SAFETY: the word describes a table in this class's arena, or the shared empty one.
        unsafe { std::slice::from_raw_parts((BASE + word as u32 as usize) as *const _, (word >> 32) as usize + 1) }
    }

    /// What has been selected for the interface method with these bits and this `dispatch_index`.
    #[inline(always)]
    pub fn itable_entry(&self, resolved: u32, mut key: u32) -> Option<MethodRef> {
        let table = self.itable();
        loop {
            let entry = table[key as usize & (table.len() - 1)].load(Ordering::Acquire);
            if entry as u32 == resolved || entry == 0 {
                return Meta::from_bits((entry >> 32) as u32);
            }
            key += 1;
        }
    }

    /// What a call of `resolved` on an instance of this class is known to run.
    pub fn selected(&self, resolved: MethodRef) -> Option<MethodRef> {
        if resolved.is_monomorphic() {
            Some(resolved)
        } else if resolved.class.is_interface() {
            self.itable_entry(resolved.bits(), resolved.dispatch_index)
        } else if self.is_subtype_of(resolved.class) {
            // SAFETY: just checked.
            unsafe { self.vtable_entry(resolved.dispatch_index) }
        } else {
            None
        }
    }

    /// Selects the method that a call of `resolved` runs on an instance of this class.
    pub fn select(&self, thread: &mut Thread, resolved: MethodRef) -> Result<MethodRef> {
        if let Some(method) = self.selected(resolved) {
            return Ok(method);
        }
        let method = services::loading().select(thread, self.this(), resolved)?;
        if resolved.class.is_interface() {
            // `invokevirtual` may run a method that is not public, but `invokeinterface` must not find it here.
            if method.is(crate::access::PUBLIC) {
                self.extend_itable(resolved, method);
            }
        } else if self.is_subtype_of(resolved.class) {
            // SAFETY: just checked.
            unsafe { self.vtable_slot(resolved.dispatch_index) }.store(method.bits(), Ordering::Release);
        }
        Ok(method)
    }

    fn extend_itable(&self, resolved: MethodRef, method: MethodRef) {
        fn insert(table: &[AtomicU64], entry: u64) {
            let key = MethodRef::from_bits(entry as u32).map_or(0, |method| method.dispatch_index) as usize;
            let mut places = (key..key + table.len()).map(|index| &table[index & (table.len() - 1)]);
            if let Some(place) = places.find(|place| place.load(Ordering::Relaxed) == 0) {
                place.store(entry, Ordering::Release);
            }
        }
        static WRITER: parking_lot::Mutex<()> = parking_lot::Mutex::new(());
        let _writer = WRITER.lock();
        let mut table = self.itable();
        let entries = table.iter().map(|entry| entry.load(Ordering::Relaxed)).filter(|&entry| entry != 0);
        // At most half full, so that a search always ends, and mostly at its first step.
        if (entries.clone().count() + 1) * 2 > table.len() {
            let larger = self.home.get().arena.zeroed((table.len() * 2).max(8));
            entries.for_each(|entry| insert(larger, entry));
            table = larger;
        }
        insert(table, u64::from(resolved.bits()) | u64::from(method.bits()) << 32);
        self.itable.store(describe(table), Ordering::Release);
    }
}
