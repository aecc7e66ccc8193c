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
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicU64};

use classfile::{ClassFile, Member, access};
use heap::BASE;
use parking_lot::Mutex;

use crate::{Class, ClassRef, Meta, MethodRef, Result, Thread, services};

pub(super) const NO_DISPATCH: u32 = u32::MAX;
/// Keys wrap around within these bits, so that none is `NO_DISPATCH`. A key is only a hash, and need not be unique.
const KEY_MASK: u32 = u32::MAX >> 1;
const SMALLEST_ITABLE: usize = 8;

/// What all itables have in common.
struct Itables {
    next_key: AtomicU32,
    /// The table of a class for which nothing has been selected.
    empty: OnceLock<u64>,
    /// Held to add an entry to any of them.
    writer: Mutex<()>,
}

static ITABLES: Itables = Itables { next_key: AtomicU32::new(0), empty: OnceLock::new(), writer: Mutex::new(()) };

/// Where the methods of a new class are found.
pub(super) struct Dispatch {
    /// The `dispatch_index` of each method.
    pub indices: Vec<u32>,
    pub vtable_length: u32,
}

impl Dispatch {
    pub fn of(file: &ClassFile, superclass: Option<ClassRef>) -> Self {
        let is_interface = file.access_flags & access::INTERFACE != 0;
        let inherited = superclass.map_or(0, |parent| parent.vtable_length);
        // An interface's methods get keys, and a class's get the slots that follow those it inherits.
        let mut next = match is_interface {
            true => ITABLES.next_key.fetch_add(file.methods.len() as u32, Relaxed),
            false => inherited,
        };
        let mut indices = Vec::with_capacity(file.methods.len());
        for method in file.methods.iter() {
            if can_be_overridden(file, method) {
                indices.push(next & KEY_MASK);
                next = next.wrapping_add(1);
            } else {
                indices.push(NO_DISPATCH);
            }
        }
        Self { indices, vtable_length: if is_interface { inherited } else { next } }
    }
}

fn can_be_overridden(file: &ClassFile, method: &Member) -> bool {
    method.access_flags & (access::STATIC | access::PRIVATE | access::FINAL) == 0
        && file.access_flags & access::FINAL == 0
        && !method.is_initializer()
}

/// An entry of an itable. It is zero while it is free.
#[derive(Clone, Copy)]
struct Entry(u64);

impl Entry {
    fn new(resolved: MethodRef, selected: MethodRef) -> Self {
        Self(u64::from(resolved.bits()) | u64::from(selected.bits()) << 32)
    }

    #[inline(always)]
    fn at(place: &AtomicU64) -> Self {
        Self(place.load(Acquire))
    }

    #[inline(always)]
    fn is_free(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    fn resolved_bits(self) -> u32 {
        self.0 as u32
    }

    fn key(self) -> usize {
        // SAFETY: the half is zero or a method of a superinterface, which lives as long as the table.
        let resolved = unsafe { MethodRef::from_bits(self.resolved_bits()) };
        resolved.map_or(0, |method| method.dispatch_index as usize)
    }

    #[inline(always)]
    fn selected(self) -> Option<MethodRef> {
        // SAFETY: the half is zero or a method of a supertype, which lives as long as the table.
        unsafe { Meta::from_bits((self.0 >> 32) as u32) }
    }

    /// Takes the first free place from its key's on. The table must have one.
    fn insert_into(self, table: &[AtomicU64]) {
        let mut index = self.key() % table.len();
        while !Self::at(&table[index]).is_free() {
            index = (index + 1) % table.len();
        }
        table[index].store(self.0, Release);
    }
}

/// An itable is described by one word: its offset, and its length less one.
fn describe(table: &[AtomicU64]) -> u64 {
    let offset = (table.as_ptr() as usize - BASE) as u64;
    let last_index = table.len() as u64 - 1;
    offset | last_index << 32
}

pub(super) fn empty_itable() -> u64 {
    *ITABLES.empty.get_or_init(|| describe(crate::boot_loader().get().arena.zeroed(1)))
}

impl Class {
    /// The method in a vtable slot, if it has been selected.
    ///
    /// # Safety
    /// `index` must be the `dispatch_index` of a method of this class or of a superclass.
    #[inline(always)]
    pub unsafe fn vtable_entry(&self, index: u32) -> Option<MethodRef> {
        // SAFETY: the caller's promise.
        unsafe { Meta::from_bits(self.vtable_slot(index).load(Acquire)) }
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
        let word = self.itable.load(Acquire);
        // SAFETY: the word describes a table in this class's arena, or the shared empty one.
        unsafe { std::slice::from_raw_parts((BASE + word as u32 as usize) as *const _, (word >> 32) as usize + 1) }
    }

    /// What has been selected for the interface method with these bits and this `dispatch_index`.
    #[inline(always)]
    pub fn itable_entry(&self, resolved: u32, mut key: u32) -> Option<MethodRef> {
        let table = self.itable();
        loop {
            let entry = Entry::at(&table[key as usize & (table.len() - 1)]);
            if entry.resolved_bits() == resolved || entry.is_free() {
                return entry.selected();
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
            unsafe { self.vtable_slot(resolved.dispatch_index) }.store(method.bits(), Release);
        }
        Ok(method)
    }

    fn extend_itable(&self, resolved: MethodRef, selected: MethodRef) {
        let _writer = ITABLES.writer.lock();
        let old = self.itable();
        let old_entries = || old.iter().map(Entry::at).filter(|entry| !entry.is_free());

        // At most half full, so that a search always ends, and mostly at its first step.
        let has_room = (old_entries().count() + 1) * 2 <= old.len();
        let mut table = old;
        if !has_room {
            table = self.home.get().arena.zeroed((old.len() * 2).max(SMALLEST_ITABLE));
            old_entries().for_each(|entry| entry.insert_into(table));
        }
        Entry::new(resolved, selected).insert_into(table);
        self.itable.store(describe(table), Release);
    }
}
