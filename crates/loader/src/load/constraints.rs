//! Dictionaries and loading constraints (JVMS 5.3.4).
//!
//! When code of one loader uses a member of another's class, both must mean the same classes by the
//! names in its descriptor, or an object could be taken for what it is not. Neither need have loaded
//! them yet, so the promise is written down, and checked whenever a dictionary gains an entry.

use std::sync::LazyLock;

use classfile::{ClassFile, descriptor};
use events::{Event, Topics};
use hashbrown::{HashMap, HashSet};
use parking_lot::Mutex;
use runtime::{ClassRef, LoaderRef, Result, Thread, Thrown, errors};

use crate::messages::{binary, kind_of, loader_name};
use crate::party::Party;

/// The loaders that are constrained about one name, in groups that must agree.
#[derive(Default)]
struct Groups {
    group_of: HashMap<LoaderRef, u64>,
    /// The class, once a member of the group has loaded it.
    class_of: HashMap<u64, ClassRef>,
    next_group: u64,
}

impl Groups {
    fn class_for(&self, loader: LoaderRef) -> Option<ClassRef> {
        self.class_of.get(self.group_of.get(&loader)?).copied()
    }

    fn join(&mut self, loaders: [LoaderRef; 2], class: Option<ClassRef>) {
        let [first, second] = loaders.map(|loader| self.group_of.get(&loader).copied());
        self.next_group += 1;
        let group = first.or(second).unwrap_or(self.next_group);
        if let Some(absorbed) = second.filter(|&second| second != group) {
            self.group_of.values_mut().filter(|it| **it == absorbed).for_each(|it| *it = group);
            self.class_of.remove(&absorbed);
        }
        self.group_of.extend(loaders.map(|loader| (loader, group)));
        self.class_of.extend(class.map(|class| (group, class)));
    }
}

/// Its lock is also held to add to a dictionary, so that an entry and a constraint cannot pass each other.
static CONSTRAINTS: LazyLock<Mutex<HashMap<String, Groups>>> = LazyLock::new(Mutex::default);

/// Records `loader` as an initiating loader of `class`, unless it has a class of that name. Returns
/// the one that it has now.
pub fn enter(thread: &mut Thread, loader: LoaderRef, class: ClassRef) -> Result<ClassRef> {
    let mut constraints = CONSTRAINTS.lock();
    if let Some(groups) = constraints.get_mut(class.name)
        && let Some(&group) = groups.group_of.get(&loader)
        && loader.find(class.name).is_none()
    {
        let promised = *groups.class_of.entry(group).or_insert(class);
        if promised != class {
            drop(constraints);
            return Err(violation(thread, loader, Party::of(class), class.access_flags, promised));
        }
    }
    Ok(*loader.dictionary.write().entry(class.get().name).or_insert(class))
}

/// Records the answer of `loadClass`, which must not differ from an earlier one.
pub fn record(thread: &mut Thread, loader: LoaderRef, class: ClassRef) -> Result<ClassRef> {
    match enter(thread, loader, class)? {
        earlier if earlier != class => Err(violation(thread, loader, Party::of(class), class.access_flags, earlier)),
        _ => Ok(class),
    }
}

/// Refuses a definition early, if `loader` has promised to use another's class of that name.
pub fn check_definition(thread: &mut Thread, loader: LoaderRef, file: &ClassFile) -> Result<()> {
    let name = file.name();
    let promised = CONSTRAINTS.lock().get(name).and_then(|groups| groups.class_for(loader));
    promised
        .map_or(Ok(()), |promised| Err(violation(thread, loader, Party { name, loader }, file.access_flags, promised)))
}

fn violation(thread: &mut Thread, loader: LoaderRef, wanted: Party<'_>, flags: u16, promised: ClassRef) -> Thrown {
    thread.report(Topics::LOAD, || Event::NameClash {
        first: events::Class { name: binary(wanted.name), loader: wanted.loader.describe(thread) },
        second: promised.describe(thread),
    });
    let message = format!(
        "loader constraint violation: loader {} wants to load {} {}. A different {} with the same name was previously \
         loaded by {}. ({})",
        loader_name(thread, loader),
        kind_of(flags),
        binary(wanted.name),
        kind_of(promised.access_flags),
        loader_name(thread, promised.loader),
        Party::of(promised).whereabouts_with_parent(thread),
    );
    thread.throw(errors::LINKAGE, message)
}

/// The classes in a field or method descriptor about which loaders could disagree. Only the
/// library can define those in `java/`.
pub fn contestable_names(descriptor: &str) -> impl Iterator<Item = &str> {
    let is_method = descriptor.starts_with('(');
    let parameters = descriptor::parameters(if is_method { descriptor } else { "" });
    let types = parameters.chain([if is_method { descriptor::return_type(descriptor) } else { descriptor }]);
    types.filter_map(|it| descriptor::class_name(it.trim_start_matches('['))).filter(|name| !name.starts_with("java/"))
}

/// Makes two loaders agree on the classes in a descriptor. Returns the binary name of one on which they cannot.
pub fn impose(thread: &Thread, loaders: [LoaderRef; 2], descriptor: &str) -> Option<String> {
    if loaders[0] == loaders[1] {
        return None;
    }
    contestable_names(descriptor).find_map(|name| {
        let mut constraints = CONSTRAINTS.lock();
        let promised = |loader| constraints.get(name)?.class_for(loader);
        match loaders.map(|loader| loader.find(name).or_else(|| promised(loader))) {
            [Some(first), Some(second)] if first != second => {
                drop(constraints);
                let clash = || Event::NameClash { first: first.describe(thread), second: second.describe(thread) };
                thread.report(Topics::LOAD, clash);
                return Some(binary(name));
            }
            // Entries are for good, so these two will always agree.
            _ if loaders.iter().all(|loader| loader.find(name).is_some()) => {}
            [first, second] => constraints.entry_ref(name).or_default().join(loaders, first.or(second)),
        }
        None
    })
}

/// Drops what is known of loaders that are being unloaded.
pub fn forget(dead: &HashSet<LoaderRef>) {
    CONSTRAINTS.lock().retain(|_, groups| {
        groups.group_of.retain(|loader, _| !dead.contains(loader));
        let live: HashSet<u64> = groups.group_of.values().copied().collect();
        groups.class_of.retain(|group, class| live.contains(group) && !dead.contains(&class.home));
        !live.is_empty()
    });
}
