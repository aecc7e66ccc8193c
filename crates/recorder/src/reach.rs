//! Finds which of a state's objects are unreachable, without collecting.
//!
//! Only a trace of the whole heap can prove that, and one for each line would be too slow. So a trace leaves two
//! things behind: the objects that it found unreachable, which stay so, and the paths to the others. The next state
//! walks only those paths, and traces the heap again only if one of them is broken.

use std::collections::VecDeque;

use hashbrown::{HashMap, HashSet};
use runtime::{Obj, Thread};

use crate::names::Address;

/// Work is counted in references followed. A run may do this much at once, and earns more with each state. While
/// it cannot afford a trace, what is in doubt counts as reachable.
const FIRST_ALLOWANCE: u64 = 10_000_000;
const ALLOWANCE_PER_STATE: u64 = 1_000;
/// The most work that walking the known paths may take.
const WALK_LIMIT: u64 = 10_000;

pub struct Reach {
    unreachable: HashSet<Address>,
    on_paths: HashSet<Address>,
    allowance: u64,
    /// What the next trace is expected to take.
    expected_work: u64,
}

impl Default for Reach {
    fn default() -> Reach {
        Reach { unreachable: HashSet::new(), on_paths: HashSet::new(), allowance: FIRST_ALLOWANCE, expected_work: 0 }
    }
}

impl Reach {
    pub fn forget_addresses(&mut self) {
        self.unreachable.clear();
        self.on_paths.clear();
    }

    pub fn is_unreachable(&self, object: Obj) -> bool {
        self.unreachable.contains(&Address::of(object))
    }

    /// Decides about these objects.
    pub fn examine<'t>(&mut self, thread: &'t Thread, roots: &[Obj<'t>], objects: &[Obj<'t>]) {
        self.allowance += ALLOWANCE_PER_STATE;
        let wanted: HashSet<Address> = objects.iter().copied().map(Address::of).collect();

        let mut walk = Trace::new(wanted.clone(), WALK_LIMIT);
        walk.run(thread, roots, |address| wanted.contains(&address) || self.on_paths.contains(&address));
        // A weak reference or a finalizer can bring an object back.
        self.unreachable.retain(|address| walk.missing.contains(address));
        let is_in_doubt = walk.missing.len() > self.unreachable.len();
        if is_in_doubt && self.allowance >= self.expected_work {
            self.trace_heap(thread, roots, &wanted);
        }
    }

    fn trace_heap<'t>(&mut self, thread: &'t Thread, roots: &[Obj<'t>], wanted: &HashSet<Address>) {
        let mut trace = Trace::new(wanted.clone(), self.allowance);
        let is_complete = trace.run(thread, roots, |_| true);
        self.allowance = self.allowance.saturating_sub(trace.work);
        self.expected_work = if is_complete { trace.work + trace.work / 8 } else { 2 * trace.work };

        self.on_paths.clear();
        for &object in wanted {
            let mut next = trace.holders.contains_key(&object).then_some(object);
            while let Some(address) = next.filter(|&address| self.on_paths.insert(address)) {
                next = trace.holders[&address];
            }
        }
        if is_complete {
            self.unreachable = trace.missing;
        }
    }
}

/// A breadth-first search along strong references.
struct Trace<'t> {
    /// The wanted objects that it has not come to.
    missing: HashSet<Address>,
    /// For each object that it has come to, the one that led there; `None` for a root.
    holders: HashMap<Address, Option<Address>>,
    queue: VecDeque<Obj<'t>>,
    work: u64,
    limit: u64,
}

impl<'t> Trace<'t> {
    fn new(wanted: HashSet<Address>, limit: u64) -> Self {
        Trace { missing: wanted, holders: HashMap::new(), queue: VecDeque::new(), work: 0, limit }
    }

    /// Visits the objects that `admits` lets it, until none is missing. Returns false if the limit stopped it.
    fn run(&mut self, thread: &'t Thread, roots: &[Obj<'t>], admits: impl Fn(Address) -> bool) -> bool {
        for &root in roots.iter().filter(|&&root| admits(Address::of(root))) {
            self.arrive(root, None);
        }
        while let Some(holder) = self.queue.pop_front().filter(|_| !self.missing.is_empty()) {
            for reference in holder.strong_references(thread) {
                self.work += 1;
                if self.work > self.limit {
                    return false;
                }
                if let Some(object) = reference.filter(|&object| admits(Address::of(object))) {
                    self.arrive(object, Some(Address::of(holder)));
                }
            }
        }
        true
    }

    fn arrive(&mut self, object: Obj<'t>, holder: Option<Address>) {
        let address = Address::of(object);
        if self.holders.try_insert(address, holder).is_ok() {
            self.missing.remove(&address);
            self.queue.push_back(object);
        }
    }
}
