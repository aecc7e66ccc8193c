//! The names of objects. A name is kept beside the heap, since the header has no room and a hash would show.
//!
//! An object is found by its address. A weak reference follows it through each collection, and gives the new one.

use std::collections::BTreeMap;
use std::sync::Arc;

use events::state::{ObjectId, Region};
use events::{GcKind, Move};
use hashbrown::{HashMap, HashSet};
use heap::Space;
use runtime::{Obj, Object, Thread, WeakTable};

static NAMED: WeakTable = WeakTable::new();

/// Where an object is, which tells it from every other until the next collection.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Address(u32);

impl Address {
    pub fn of(object: Obj) -> Address {
        Address(object.raw().bits())
    }
}

/// An object's place in the order of naming.
pub type Serial = u64;

pub struct Entry {
    pub id: ObjectId,
    pub region: Region,
    /// Its number in `NAMED`.
    reference: usize,
}

#[derive(Default)]
pub struct Names {
    entries: BTreeMap<Serial, Entry>,
    next_serial: Serial,
    /// The objects of the old space, which a young collection leaves alone.
    old: HashMap<Address, Serial>,
    others: HashMap<Address, Serial>,
    /// How many objects have had each short class name.
    counts: HashMap<Arc<str>, u64>,
    /// The objects in Eden that are in no TLAB, named or not. The heap itself keeps no record of that.
    outside_tlabs: HashSet<Address>,
}

impl Names {
    pub fn note_outside_tlab(&mut self, object: Obj) {
        self.outside_tlabs.insert(Address::of(object));
    }

    pub fn find(&self, object: Obj) -> Option<Serial> {
        let address = Address::of(object);
        self.others.get(&address).or_else(|| self.old.get(&address)).copied()
    }

    /// Names an object that has no name yet.
    pub fn add(&mut self, object: Obj, short_name: &Arc<str>) -> Serial {
        let count = self.counts.entry(short_name.clone()).or_default();
        *count += 1;
        let id = ObjectId::new(short_name.clone(), *count);
        let region = self.region_of(object);
        let serial = self.next_serial;
        self.next_serial += 1;
        self.entries.insert(serial, Entry { id, region, reference: NAMED.add(object) });
        self.index(object, region, serial);
        serial
    }

    pub fn entry(&self, serial: Serial) -> &Entry {
        &self.entries[&serial]
    }

    pub fn object<'t>(&self, thread: &'t Thread, serial: Serial) -> Obj<'t> {
        NAMED.get(thread, self.entry(serial).reference).expect("the entries of freed objects are removed")
    }

    /// How many named objects are not freed yet.
    pub fn count(&self) -> usize {
        self.entries.len()
    }

    pub fn newest_first(&self) -> impl Iterator<Item = Serial> {
        self.entries.keys().rev().copied()
    }

    /// Finds the objects again after a collection, and says which it copied, promoted or freed.
    pub fn follow_collection(&mut self, thread: &Thread, kind: GcKind) -> Vec<Move> {
        self.outside_tlabs.clear();
        let mut serials: Vec<Serial> = self.others.drain().map(|(_, serial)| serial).collect();
        if kind == GcKind::Full {
            serials.extend(self.old.drain().map(|(_, serial)| serial));
        }
        serials.sort_unstable();
        serials.into_iter().filter_map(|serial| self.follow(thread, serial)).collect()
    }

    fn follow(&mut self, thread: &Thread, serial: Serial) -> Option<Move> {
        let Some(object) = NAMED.get(thread, self.entry(serial).reference) else {
            let entry = self.entries.remove(&serial)?;
            NAMED.remove(entry.reference);
            return Some(Move::freed(entry.id, entry.region));
        };
        let to = self.region_of(object);
        self.index(object, to, serial);
        let entry = self.entries.get_mut(&serial)?;
        let from = std::mem::replace(&mut entry.region, to);
        let was_young = !matches!(from, Region::Old | Region::Large);
        was_young.then(|| Move::copied(entry.id.clone(), from, to, age_of(object)))
    }

    fn index(&mut self, object: Obj, region: Region, serial: Serial) {
        let index = if region == Region::Old { &mut self.old } else { &mut self.others };
        index.insert(Address::of(object), serial);
    }

    fn region_of(&self, object: Obj) -> Region {
        match runtime::heap().space_of(object.raw()) {
            Space::Eden if self.outside_tlabs.contains(&Address::of(object)) => Region::Eden,
            Space::Eden => Region::Tlab,
            Space::Survivor => Region::Survivor,
            Space::Old => Region::Old,
            Space::Large => Region::Large,
        }
    }
}

/// The bits of the mark word that lie just above the hash.
pub fn age_of(object: Obj) -> u8 {
    (object.hash_word() >> heap::HASH_MASK.count_ones()) as u8 & heap::MAX_AGE
}
