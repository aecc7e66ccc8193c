//! Calling an agent back for each object of the heap, with the world stopped. The objects are those that a root or a
//! tag leads to, so no collection is needed first, and one that the program can no longer reach is mostly not met.

use std::collections::HashSet;

use runtime::{ClassRef, Loader, Obj, Object, Thread};

use super::references::references_from;
use super::visit::{ABORT, Callbacks, Visit};
use crate::border::In;
use crate::environment::Env;
use crate::error::{Error, Result};
use crate::table::{Table, functions};

pub fn add_functions(table: &mut Table) {
    functions! { table;
        111 LIVE TAG_OBJECTS => |thread: &mut Thread, env: &'static Env, filter: i32, callback: usize, data: u64| {
            iterate_plainly(thread, env, None, filter, callback, data)
        };
        112 LIVE TAG_OBJECTS => |thread: &mut Thread, env: &'static Env, of: ClassRef, filter: i32, callback: usize, data: u64| {
            iterate_plainly(thread, env, Some(of), filter, callback, data)
        };
        116 LIVE TAG_OBJECTS => iterate_through_heap;
    }
}

/// Visits objects until `visit` gives false.
fn for_each_object(thread: &mut Thread, env: &Env, mut visit: impl FnMut(&Thread, Obj) -> bool) {
    thread.stop_world(|thread, all| {
        let mut waiting = thread.strong_roots(all);
        waiting.extend(env.tags.all(thread).into_iter().map(|(object, _)| object));
        let classes = Loader::all().into_iter().flat_map(|loader| loader.classes());
        waiting.extend(classes.filter_map(|class| class.existing_mirror(thread)));
        let mut seen = HashSet::new();
        while let Some(object) = waiting.pop() {
            if !seen.insert(object.raw().bits()) {
                continue;
            }
            if !visit(thread, object) {
                return;
            }
            waiting.extend(object.strong_references(thread).flatten());
            if object.class().strength.is_some() {
                waiting.extend(references_from(thread, object).into_iter().map(|reference| reference.target));
            }
        }
    });
}

/// The functions of JVMTI 1.0, whose callback answers zero to stop.
fn iterate_plainly(
    thread: &mut Thread,
    env: &'static Env,
    of: Option<ClassRef>,
    filter: i32,
    callback: usize,
    data: u64,
) -> Result<()> {
    const TAGGED: i32 = 1;
    const UNTAGGED: i32 = 2;
    if callback == 0 {
        return Err(Error::NullPointer);
    }
    if !(TAGGED..=TAGGED | UNTAGGED).contains(&filter) {
        return Err(Error::IllegalArgument);
    }
    for_each_object(thread, env, |thread, object| {
        let kind = if env.tags.get(object) == 0 { UNTAGGED } else { TAGGED };
        let is_wanted = filter & kind != 0 && of.is_none_or(|class| object.is_instance_of(class));
        !is_wanted || Visit::new(thread, env, object).call_sized(callback, &[data]) != 0
    });
    Ok(())
}

fn iterate_through_heap(
    thread: &mut Thread,
    env: &'static Env,
    filter: i32,
    of: Option<ClassRef>,
    callbacks: In<Callbacks>,
    data: u64,
) -> Result<()> {
    let callbacks = callbacks.get();
    for_each_object(thread, env, |thread, object| {
        let visit = Visit::new(thread, env, object);
        if visit.is_filtered_out(filter) || of.is_some_and(|class| object.class() != class) {
            return true;
        }
        let goes_on = callbacks.object == 0 || visit.call_sized(callbacks.object, &[visit.length(), data]) & ABORT == 0;
        goes_on && visit.report_primitives(thread, &callbacks, data)
    });
    Ok(())
}
