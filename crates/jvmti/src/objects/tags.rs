//! Tags: a number that an environment attaches to an object, and that does not keep the object alive.
#![allow(unsafe_code)] // The table is keyed by bare references, which the collector keeps up to date.

use std::collections::{HashMap, HashSet};
use std::sync::Once;

use parking_lot::Mutex;
use runtime::collection::{self, Roots};
use runtime::{Handle, Obj, Object, Ref, Thread};

use crate::border::{Array, In, JObject, Out, c_array, local};
use crate::environment::Env;
use crate::error::{Error, Result};
use crate::table::{Table, functions};

/// One environment's. Zero is no tag.
pub struct Tags {
    /// By the bits of the object's reference.
    of_objects: Mutex<HashMap<u32, i64>>,
    /// Those of the objects that the present collection has found dead.
    freed: Mutex<Vec<i64>>,
    /// The collector need not know of a table until it has an entry.
    registered: Once,
}

impl Tags {
    pub fn new() -> Tags {
        Tags { of_objects: Mutex::default(), freed: Mutex::default(), registered: Once::new() }
    }

    pub fn get(&self, object: impl Object) -> i64 {
        self.of_objects.lock().get(&object.raw().bits()).copied().unwrap_or(0)
    }

    pub fn set(&'static self, object: impl Object, tag: i64) {
        self.registered.call_once(|| collection::add_roots(self));
        match tag {
            0 => self.of_objects.lock().remove(&object.raw().bits()),
            _ => self.of_objects.lock().insert(object.raw().bits(), tag),
        };
    }

    pub fn clear(&self) {
        *self.of_objects.lock() = HashMap::new();
    }

    pub fn take_freed(&self) -> Vec<i64> {
        std::mem::take(&mut *self.freed.lock())
    }

    /// Every tagged object, with its tag.
    pub fn all<'t>(&self, _: &'t Thread) -> Vec<(Obj<'t>, i64)> {
        // SAFETY: every collection since `set` has updated or removed the entry.
        let entry = |(&bits, &tag)| Some((unsafe { Obj::from_bits(bits) }?, tag));
        self.of_objects.lock().iter().filter_map(entry).collect()
    }
}

// SAFETY: the keys are live objects, and each is visited once.
unsafe impl Roots for Tags {
    fn weak(&self, visit: &mut dyn FnMut(&mut Ref) -> bool) {
        let (mut table, mut freed, mut moved) = (self.of_objects.lock(), self.freed.lock(), Vec::new());
        table.retain(|&bits, &mut tag| {
            // SAFETY: the key is the reference as the last collection left it.
            let mut object = unsafe { Ref::from_bits(bits) };
            if !visit(&mut object) {
                freed.push(tag);
            } else if object.bits() != bits {
                moved.push((object.bits(), tag));
            } else {
                return true;
            }
            false
        });
        table.extend(moved);
    }
}

pub fn add_functions(table: &mut Table) {
    functions! { table;
        106 START_OR_LIVE TAG_OBJECTS => |_: &mut Thread, env: &Env, it: Handle, tag: Out<i64>| tag.give(env.tags.get(it));
        107 START_OR_LIVE TAG_OBJECTS => set_tag;
        114 LIVE TAG_OBJECTS => objects_with_tags;
    }
}

fn set_tag(_: &mut Thread, env: &'static Env, object: Handle, tag: i64) -> Result<()> {
    env.tags.set(object, tag);
    Ok(())
}

fn objects_with_tags(
    thread: &mut Thread,
    env: &Env,
    wanted_count: i32,
    wanted: In<i64>,
    count: Out<i32>,
    objects: Option<Out<Array<JObject>>>,
    tags: Option<Out<Array<i64>>>,
) -> Result<()> {
    let wanted: HashSet<i64> = wanted.list(wanted_count)?.into_iter().collect();
    if wanted.contains(&0) {
        return Err(Error::IllegalArgument);
    }
    let (found, their_tags): (Vec<_>, Vec<_>) =
        env.tags.all(thread).into_iter().filter(|(_, tag)| wanted.contains(tag)).unzip();
    if let Some(objects) = objects {
        let references: Vec<_> = found.iter().map(|&object| local(thread, thread.root(object))).collect();
        objects.set(c_array(&references)?);
    }
    if let Some(tags) = tags {
        tags.set(c_array(&their_tags)?);
    }
    count.give(found.len() as i32)
}
