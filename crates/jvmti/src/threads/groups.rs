//! Thread groups. Their fields are read with no lock, since its holder may be a thread that the agent has suspended.

use runtime::{Handle, KnownField, KnownStatic, Object, Thread, strings};

use super::{frames, info};
use crate::border::{Array, Chars, JObject, Out, c_string, local, object_of};
use crate::environment::Env;
use crate::error::{Error, Result};
use crate::table::{Table, functions};

const GROUP: &str = "java/lang/ThreadGroup";
static PARENT: KnownField = KnownField::new(GROUP, "parent");
static NAME: KnownField = KnownField::new(GROUP, "name");
static MAX_PRIORITY: KnownField<i32> = KnownField::new(GROUP, "maxPriority");
static DAEMON: KnownField<bool> = KnownField::new(GROUP, "daemon");
static REFERENT: KnownField = KnownField::new("java/lang/ref/Reference", "referent");
static OF_VIRTUAL_THREADS: KnownStatic = KnownStatic::new("java/lang/Thread$Constants", "VTHREAD_GROUP");

pub fn add_functions(table: &mut Table) {
    functions! { table;
        13 LIVE NOTHING => top_groups;
        14 LIVE NOTHING => group_info;
        15 LIVE NOTHING => children;
    }
}

pub fn group_of<'s>(thread: &mut Thread<'s>, object: Handle) -> Result<Option<Handle<'s>>> {
    if frames::is_virtual(object) {
        return Ok(OF_VIRTUAL_THREADS.get(thread)?.reference());
    }
    Ok(group_of_platform_thread(thread, object))
}

fn group_of_platform_thread<'s>(thread: &Thread<'s>, object: Handle) -> Option<Handle<'s>> {
    static OWN: KnownField = KnownField::new("java/lang/Thread", "group");
    static HOLDER: KnownField = KnownField::new("java/lang/Thread", "holder");
    static HELD: KnownField = KnownField::new("java/lang/Thread$FieldHolder", "group");
    if runtime::profile().thread_fields_in_holder {
        object.handle(thread, &HOLDER)?.handle(thread, &HELD)
    } else {
        object.handle(thread, &OWN)
    }
}

fn group<'s>(thread: &Thread<'s>, reference: JObject) -> Result<Handle<'s>> {
    let is_group = |object: &Handle| object.class().ancestry().any(|class| class.name == GROUP);
    object_of(thread, reference).filter(is_group).ok_or(Error::InvalidThreadGroup)
}

fn top_groups(thread: &mut Thread, _: &Env, count: Out<i32>, list: Out<Array<JObject>>) -> Result<()> {
    let system = natives::thread::main_group(thread).and_then(|main| main.handle(thread, &PARENT));
    list.give_list(count, &info::locals(thread, system.as_slice()))
}

#[repr(C)]
struct GroupInfo {
    parent: JObject,
    name: Chars,
    max_priority: i32,
    is_daemon: bool,
}

fn group_info(thread: &mut Thread, _: &Env, reference: JObject, place: Out<GroupInfo>) -> Result<()> {
    let group = group(thread, reference)?;
    let name = group.handle(thread, &NAME).map(|name| strings::to_string(thread, name));
    place.give(GroupInfo {
        parent: local(thread, group.handle(thread, &PARENT)),
        name: name.map_or(Ok(Chars::NULL), |name| c_string(&name))?,
        max_priority: group.get(&MAX_PRIORITY),
        is_daemon: group.get(&DAEMON),
    })
}

fn children(
    thread: &mut Thread,
    _: &Env,
    reference: JObject,
    thread_count: Out<i32>,
    threads: Out<Array<JObject>>,
    group_count: Out<i32>,
    groups: Out<Array<JObject>>,
) -> Result<()> {
    static STRONG: KnownField = KnownField::new(GROUP, "groups");
    static WEAK: KnownField = KnownField::new(GROUP, "weaks");
    let group = group(thread, reference)?;
    let mut members = info::live_threads(thread);
    members.retain(|&member| group_of_platform_thread(thread, member).is_some_and(|its| its.is_same(group)));

    let elements = |field: &KnownField| -> Vec<Handle> {
        let Some(array) = field.find().and_then(|_| group.handle(thread, field)) else { return Vec::new() };
        (0..array.length()).filter_map(|index| array.element_handle(thread, index)).collect()
    };
    let mut subgroups = elements(&STRONG);
    subgroups.extend(elements(&WEAK).into_iter().filter_map(|weak| weak.handle(thread, &REFERENT)));

    threads.give_list(thread_count, &info::locals(thread, &members))?;
    groups.give_list(group_count, &info::locals(thread, &subgroups))
}
