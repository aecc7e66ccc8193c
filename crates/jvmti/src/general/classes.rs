//! What an agent may ask about a class.

use classfile::ClassFile;
use runtime::{ClassRef, Loader, State, Thread};

use crate::border::{Array, Chars, JObject, Out, c_array, c_bytes, c_string, local, local_mirror, method_id};
use crate::environment::Env;
use crate::error::{Error, Result};
use crate::table::{Table, functions};

pub fn add_functions(table: &mut Table) {
    functions! { table;
        48 START_OR_LIVE NOTHING => signature;
        49 START_OR_LIVE NOTHING => status;
        50 START_OR_LIVE GET_SOURCE_FILE_NAME => source_file;
        51 START_OR_LIVE NOTHING => modifiers;
        52 START_OR_LIVE NOTHING => methods;
        53 START_OR_LIVE NOTHING => fields;
        54 START_OR_LIVE NOTHING => interfaces;
        55 START_OR_LIVE NOTHING => |_: &mut Thread, _: &Env, it: ClassRef, is: Out<bool>| is.give(it.is_interface());
        56 START_OR_LIVE NOTHING => |_: &mut Thread, _: &Env, it: ClassRef, is: Out<bool>| is.give(it.is_array());
        57 START_OR_LIVE NOTHING => defining_loader;
        78 LIVE NOTHING => loaded_classes;
        90 START_OR_LIVE GET_SOURCE_DEBUG_EXTENSION => debug_extension;
        145 START_OR_LIVE NOTHING => version;
        146 START_OR_LIVE GET_CONSTANT_POOL => constant_pool;
    }
}

fn file_of(class: ClassRef) -> Result<&'static ClassFile> {
    class.file().ok_or(Error::AbsentInformation)
}

/// The descriptor. That of a hidden class has a dot before its suffix, which no other can have.
fn signature_of(class: ClassRef) -> String {
    let mut descriptor = class.descriptor();
    if let Some(suffix) = descriptor.rfind('+').filter(|_| class.element().traits.hidden) {
        descriptor.replace_range(suffix..=suffix, ".");
    }
    descriptor
}

/// Gives a string that may be absent to an agent that may not want it.
pub fn give_text(place: Option<Out<Chars>>, text: Option<&str>) -> Result<()> {
    let Some(place) = place else { return Ok(()) };
    place.give(text.map_or(Ok(Chars::NULL), c_string)?)
}

/// Gives the mirrors of these classes. They must stay loaded meanwhile.
pub fn give_classes(
    thread: &mut Thread,
    classes: &[ClassRef],
    count: Out<i32>,
    list: Out<Array<JObject>>,
) -> Result<()> {
    let mirrors = classes.iter().map(|&class| local_mirror(thread, class)).collect::<Result<Vec<_>>>()?;
    list.give_list(count, &mirrors)
}

fn signature(
    _: &mut Thread,
    _: &Env,
    class: ClassRef,
    plain: Option<Out<Chars>>,
    generic: Option<Out<Chars>>,
) -> Result<()> {
    give_text(plain, Some(&signature_of(class)))?;
    give_text(generic, class.file().and_then(|file| file.signature(file.attributes)))
}

fn status(_: &mut Thread, _: &Env, class: ClassRef, bits: Out<i32>) -> Result<()> {
    const VERIFIED_AND_PREPARED: i32 = 1 | 2;
    const INITIALIZED: i32 = 4;
    const ERROR: i32 = 8;
    const ARRAY: i32 = 16;
    const PRIMITIVE: i32 = 32;
    bits.give(match class.state() {
        _ if class.is_array() => ARRAY,
        _ if class.is_primitive() => PRIMITIVE,
        State::Loaded => 0,
        State::Linked | State::BeingInitialized => VERIFIED_AND_PREPARED,
        State::Initialized => VERIFIED_AND_PREPARED | INITIALIZED,
        State::Erroneous => VERIFIED_AND_PREPARED | ERROR,
    })
}

fn source_file(_: &mut Thread, _: &Env, class: ClassRef, name: Out<Chars>) -> Result<()> {
    name.give(c_string(file_of(class)?.source_file().ok_or(Error::AbsentInformation)?)?)
}

fn debug_extension(_: &mut Thread, _: &Env, class: ClassRef, text: Out<Chars>) -> Result<()> {
    let file = file_of(class)?;
    text.give(c_bytes(file.attribute(file.attributes, "SourceDebugExtension").ok_or(Error::AbsentInformation)?)?)
}

/// Those of `Class.getModifiers`, and as on HotSpot `ACC_SUPER`.
fn modifiers(_: &mut Thread, _: &Env, class: ClassRef, bits: Out<i32>) -> Result<()> {
    bits.give((natives::lang::class::modifiers(class) | class.access_flags & runtime::access::SUPER).into())
}

fn check_prepared(class: ClassRef) -> Result<()> {
    if class.state() == State::Loaded { Err(Error::ClassNotPrepared) } else { Ok(()) }
}

fn methods(_: &mut Thread, _: &Env, class: ClassRef, count: Out<i32>, list: Out<Array<u64>>) -> Result<()> {
    check_prepared(class)?;
    let ids: Vec<u64> = class.methods.iter().map(|method| method_id(method.newest())).collect();
    list.give_list(count, &ids)
}

fn fields(_: &mut Thread, _: &Env, class: ClassRef, count: Out<i32>, list: Out<Array<u64>>) -> Result<()> {
    check_prepared(class)?;
    let declared = class.fields.iter().filter(|field| field.member().is_some());
    let ids: Vec<u64> = declared.map(|field| field.this().bits().into()).collect();
    list.give_list(count, &ids)
}

fn interfaces(thread: &mut Thread, _: &Env, class: ClassRef, count: Out<i32>, list: Out<Array<JObject>>) -> Result<()> {
    check_prepared(class)?;
    give_classes(thread, if class.is_array() { &[] } else { class.get().interfaces }, count, list)
}

fn defining_loader(thread: &mut Thread, _: &Env, class: ClassRef, loader: Out<JObject>) -> Result<()> {
    loader.give(local(thread, class.loader.object(thread)))
}

fn loaded_classes(thread: &mut Thread, _: &Env, count: Out<i32>, list: Out<Array<JObject>>) -> Result<()> {
    let mut classes = Vec::new();
    for home in Loader::all() {
        home.keep_loaded(thread);
        classes.extend(home.classes());
    }
    // A class that has lost a race to be defined is in its loader's memory, but nothing leads to it.
    let is_known = |class: ClassRef| class.traits.hidden || class.loader.find(class.name) == Some(class);
    classes.retain(|&class| class.is_array() || is_known(class));
    give_classes(thread, &classes, count, list)
}

fn version(_: &mut Thread, _: &Env, class: ClassRef, minor: Out<i32>, major: Out<i32>) -> Result<()> {
    let file = file_of(class)?;
    minor.set(file.minor_version.into());
    major.give(file.major_version.into())
}

fn constant_pool(
    _: &mut Thread,
    _: &Env,
    class: ClassRef,
    count: Out<i32>,
    size: Out<i32>,
    bytes: Out<Array<u8>>,
) -> Result<()> {
    let file = file_of(class)?;
    let pool = file.constant_pool_bytes();
    bytes.set(c_array(pool)?);
    size.set(pool.len() as i32);
    count.give(file.constant_count().into())
}
