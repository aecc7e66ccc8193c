//! Counts the live objects by class, and by the root that leads to them.
#![allow(unsafe_code)] // It follows the offsets that the collector follows.

use std::cmp::Reverse;

use events::{Census, Holder, Population, Root};
use hashbrown::HashMap;

use crate::thread::Stopped;
use crate::{ClassRef, Form, Kind, Loader, MethodRef, Obj, Object, RawObject, Thread};

/// How many classes, and how many roots, a census names.
const NAMED: usize = 3;

/// The world must be stopped.
pub fn take(thread: &Thread, threads: &[Stopped]) -> Census {
    let mut walk = Walk { thread, seen: Seen::default(), tallies: HashMap::new(), holders: Vec::new() };
    let classes = Loader::all().into_iter().flat_map(|loader| loader.classes());
    let (library, program): (Vec<_>, Vec<_>) = classes.partition(|class| {
        class.name.starts_with("java/") || {
            ["jdk/", "sun/", "com/sun/"].iter().any(|package| class.name.starts_with(package))
        }
    });
    program.into_iter().for_each(|class| walk.statics(class));
    threads.iter().for_each(|stopped| walk.frames(stopped));
    for stopped in threads {
        let object = thread.object_of(stopped);
        walk.follow(Vec::from_iter(object), || Root::Thread(thread.name_of(stopped)));
    }
    library.into_iter().for_each(|class| walk.statics(class));
    walk.finish()
}

struct Walk<'t> {
    thread: &'t Thread<'t>,
    seen: Seen,
    tallies: HashMap<ClassRef, Tally>,
    holders: Vec<Holder>,
}

#[derive(Default)]
struct Tally {
    all: Amount,
    by_length: HashMap<u32, Amount>,
}

#[derive(Default)]
struct Amount {
    count: u64,
    size: u64,
}

impl Amount {
    fn add(&mut self, size: u64) {
        self.count += 1;
        self.size += size;
    }
}

impl Tally {
    /// Where arrays of one length take nine tenths of their class's bytes, they say more than the class does.
    fn population(&self, class: ClassRef) -> Population {
        let dominant = self.by_length.iter().find(|(_, amount)| amount.size * 10 >= self.all.size * 9);
        let (length, amount) = dominant.map_or((None, &self.all), |(&length, amount)| (Some(length), amount));
        Population { class: class.binary_name(), count: amount.count, size: amount.size, length }
    }
}

impl<'t> Walk<'t> {
    fn statics(&mut self, class: ClassRef) {
        let Some(mirror) = class.existing_mirror(self.thread) else { return };
        for field in class.fields.iter().filter(|field| field.is_static() && field.kind == Kind::Reference) {
            // SAFETY: a class's mirror has its statics.
            let object = unsafe { mirror.reference_at(self.thread, field.offset()) };
            self.follow(Vec::from_iter(object), || Root::Static(format!("{}.{}", class.binary_name(), field.name)));
        }
    }

    /// Outermost first, since a caller holds what it lends to its callees.
    fn frames(&mut self, stopped: &'t Stopped) {
        for frame in Vec::from_iter(stopped.frames()).into_iter().rev() {
            let mut objects = Vec::new();
            frame.references(|_, object| objects.extend(object));
            let method: MethodRef = frame.code().method;
            self.follow(objects, || Root::Frame(format!("{}.{}", method.class.binary_name(), method.name())));
        }
    }

    /// Counts what these objects lead to, and has not been counted.
    fn follow(&mut self, mut pending: Vec<Obj<'t>>, root: impl FnOnce() -> Root) {
        pending.retain(|&object| self.seen.insert(object));
        let mut size = 0;
        while let Some(object) = pending.pop() {
            size += self.count(object);
            let mut reach = |next: Option<Obj<'t>>| pending.extend(next.filter(|&next| self.seen.insert(next)));
            if object.class().form == Form::Array(Kind::Reference) {
                (0..object.length()).for_each(|index| reach(object.reference_element(self.thread, index)));
            }
            for &offset in object.class().reference_offsets {
                // SAFETY: every instance of the class has a reference there.
                reach(unsafe { object.reference_at(self.thread, offset) });
            }
        }
        if size > 0 {
            self.holders.push(Holder { root: root(), size });
        }
    }

    /// Returns the object's size.
    fn count(&mut self, object: Obj) -> u64 {
        let size = object.size() as u64;
        let tally = self.tallies.entry(object.class()).or_default();
        tally.all.add(size);
        if object.class().is_array() {
            tally.by_length.entry(object.length() as u32).or_default().add(size);
        }
        size
    }

    fn finish(self) -> Census {
        let size = self.tallies.values().map(|tally| tally.all.size).sum();
        let mut classes = Vec::from_iter(self.tallies.iter().map(|(&class, tally)| tally.population(class)));
        classes.sort_by_key(|population| Reverse(population.size));
        classes.truncate(NAMED);
        let mut holders = self.holders;
        holders.sort_by_key(|holder| Reverse(holder.size));
        holders.truncate(NAMED);
        Census { size, classes, holders }
    }
}

/// A set of objects, as a bit for each address. Memory is short, and a set of addresses would rival the heap.
#[derive(Default)]
struct Seen(HashMap<u32, u128>);

impl Seen {
    /// Returns whether the object is new to the set.
    fn insert(&mut self, object: Obj) -> bool {
        let position = (object.raw().address() / 8) as u32;
        let word = self.0.entry(position / u128::BITS).or_default();
        let bit = 1 << (position % u128::BITS);
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }
}
