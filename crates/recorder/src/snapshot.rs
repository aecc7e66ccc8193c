//! Takes one state, while the world is stopped.

use std::collections::BTreeMap;
use std::sync::Arc;

use events::state::{self, ObjectId, State, ThreadStatus};
use runtime::thread::{Status, Stopped};
use runtime::{Lifetime, Obj, collection, metaspace, strings};

use crate::classes::Listed;
use crate::objects::Shown;
use crate::values::{Reader, is_string, length_of};
use crate::{frames, method_area, objects};

/// Looking a string up in the table means hashing it, which is not done at every line for a longer one.
const LONGEST_LOOKED_UP: usize = 4096;

pub fn take<'t>(reader: &mut Reader<'t, '_>, threads: &'t [Stopped]) -> State {
    let mut state = State::default();
    state.heap = collection::heap_usage();
    read_threads(reader, threads, &mut state);
    let classes = read_classes(reader, &mut state);
    let literals = name_literals(reader, &classes);
    let shown = objects::read_heap(reader);
    read_string_table(reader, literals, &shown, &mut state);
    state.locks = shown.iter().filter_map(|shown| objects::read_lock(reader, shown)).collect();
    state.left_out.objects = (reader.book.names.count() - shown.len()) as u64;

    let objects: Vec<Obj> = shown.iter().map(|shown| shown.object).collect();
    let roots = roots(reader, threads, &classes);
    reader.book.reach.examine(reader.thread, &roots, &objects);
    for Shown { object, mut record, .. } in shown {
        record.reachable = !reader.book.reach.is_unreachable(object);
        state.objects.push(record);
    }
    state
}

fn read_threads(reader: &mut Reader, threads: &[Stopped], state: &mut State) {
    let reporter = reader.thread.index;
    let mut chosen: Vec<&Stopped> = threads.iter().filter(|&stopped| is_shown(reader, stopped)).collect();
    // The reporter is read first, so that no bound cuts it or its objects.
    chosen.sort_by_key(|&stopped| (stopped.index != reporter, reader.book.roster.member(stopped).id));
    state.threads = chosen.iter().take(reader.bounds.threads).map(|stopped| read_thread(reader, stopped)).collect();
    state.threads.sort_by_key(|thread| thread.id);
    state.left_out.threads = (chosen.len() - state.threads.len()) as u64;
}

fn is_shown(reader: &mut Reader, stopped: &Stopped) -> bool {
    let Reader { thread, book, .. } = reader;
    let is_reporter = stopped.index == thread.index;
    if !book.roster.member(stopped).is_programs {
        let is_held = thread.object_of(stopped).is_some_and(|object| book.names.find(object).is_some());
        let is_programs = is_held || stopped.activations().any(|at| book.shapes.of(at.method.class).is_programs);
        book.roster.member(stopped).is_programs = is_programs;
    }
    is_reporter || book.roster.member(stopped).is_programs && thread.status_of(stopped) != Status::Terminated
}

fn read_thread(reader: &mut Reader, stopped: &Stopped) -> state::Thread {
    let member = reader.book.roster.member(stopped);
    member.name = reader.thread.name_of(stopped);
    let mut thread = state::Thread::new(member.id, &member.name);
    thread.status = match reader.thread.status_of(stopped) {
        Status::New | Status::Runnable | Status::Terminated => ThreadStatus::Runnable,
        Status::Blocked => ThreadStatus::Blocked,
        Status::Waiting | Status::Parked => ThreadStatus::Waiting,
        Status::Sleeping | Status::TimedWaiting | Status::TimedParked => ThreadStatus::TimedWaiting,
    };
    thread.frames = frames::read_stack(reader, &frames::visible_calls(stopped.frames()));
    if let Some(awaited) = reader.thread.awaited_by(stopped) {
        reader.name(awaited);
    }
    thread
}

/// Returns the classes that are within the bound.
fn read_classes(reader: &mut Reader, state: &mut State) -> Vec<Arc<Listed>> {
    let all = reader.book.classes.list(reader.thread);
    let classes: Vec<_> = all.iter().take(reader.bounds.classes).cloned().collect();
    state.left_out.classes = (all.len() - classes.len()) as u64;

    let area = &mut state.method_area;
    area.used = metaspace::used() as u64;
    area.limit = runtime::options().max_metaspace.map(|limit| limit as u64);
    area.loaders = method_area::loaders(reader.thread, &classes);
    area.classes = classes.iter().map(|listed| method_area::read_class(reader, listed)).collect();
    classes
}

fn name_literals<'t>(reader: &mut Reader<'t, '_>, classes: &[Arc<Listed>]) -> BTreeMap<ObjectId, Obj<'t>> {
    let mut literals = BTreeMap::new();
    for listed in classes {
        for literal in method_area::literals(reader, listed.class) {
            literals.insert(reader.name_in_passing(literal), literal);
        }
    }
    literals
}

/// The program's literals, which `table` starts with, and those of its other strings that are interned.
fn read_string_table<'t>(
    reader: &mut Reader<'t, '_>,
    mut table: BTreeMap<ObjectId, Obj<'t>>,
    shown: &[Shown<'t>],
    state: &mut State,
) {
    let thread = reader.thread;
    let is_interned = |object: Obj| {
        is_string(object) && length_of(thread, object) <= LONGEST_LOOKED_UP && strings::is_interned(thread, object)
    };
    let held = shown.iter().filter(|shown| is_interned(shown.object));
    table.extend(held.map(|shown| (shown.record.id.clone(), shown.object)));
    let within_bound = table.values().take(reader.bounds.strings);
    state.method_area.strings = within_bound.map(|&string| reader.reference(string)).collect();
    state.left_out.strings = (table.len() - state.method_area.strings.len()) as u64;
}

/// The VM's roots, and as a short cut the mirrors that are never freed.
fn roots<'t>(reader: &Reader<'t, '_>, threads: &'t [Stopped], classes: &[Arc<Listed>]) -> Vec<Obj<'t>> {
    let mut roots = reader.thread.strong_roots(threads);
    let permanent = classes.iter().filter(|listed| listed.class.home.lifetime == Lifetime::Permanent);
    roots.extend(permanent.filter_map(|listed| listed.class.existing_mirror(reader.thread)));
    roots
}
