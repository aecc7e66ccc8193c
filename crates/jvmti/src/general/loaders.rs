//! Class loaders: the classes that each knows, and where the two built-in ones look for more.

use classfile::jar::Jar;
use platform::files::LIST_SEPARATOR;
use platform::text;
use runtime::{ClassRef, Handle, KnownMethod, Loader, LoaderRef, Object, Thread};

use super::classes::give_classes;
use super::properties::value_of;
use crate::border::{Array, JObject, Out, Text};
use crate::environment::Env;
use crate::error::{Error, Result};
use crate::phase::Phases;
use crate::table::{Table, functions};

pub fn add_functions(table: &mut Table) {
    functions! { table;
        79 LIVE NOTHING => initiated_classes;
        149 ON_LOAD_OR_LIVE NOTHING => add_to_bootstrap_search;
        151 ON_LOAD_OR_LIVE NOTHING => add_to_system_search;
    }
}

/// The record of a `ClassLoader`, or for null of the bootstrap loader.
pub fn loader_of(thread: &mut Thread, object: Option<Handle>) -> Result<LoaderRef> {
    if object.is_some_and(|object| !object.class().traits.is_loader) {
        return Err(Error::IllegalArgument);
    }
    Ok(Loader::of(thread, object)?)
}

fn initiated_classes(
    thread: &mut Thread,
    _: &Env,
    loader: Option<Handle>,
    count: Out<i32>,
    list: Out<Array<JObject>>,
) -> Result<()> {
    let loader = loader_of(thread, loader)?;
    let mut elements: Vec<ClassRef> = loader.dictionary.read().values().copied().collect();
    elements.extend(runtime::boot_loader().classes().into_iter().filter(|class| class.is_primitive()));
    // An array class hangs from its component type, and is known wherever that is.
    let with_arrays = |element| std::iter::successors(Some(element), |class: &ClassRef| class.existing_array_class());
    let classes: Vec<_> = elements.into_iter().flat_map(with_arrays).filter(|class| !class.is_primitive()).collect();
    give_classes(thread, &classes, count, list)
}

/// Adds a path to the list in a property, before the library has read that.
fn append_to_property(name: &str, path: &str) {
    let list = match value_of(name).filter(|list| !list.is_empty()) {
        Some(list) => format!("{list}{LIST_SEPARATOR}{path}"),
        None => path.to_owned(),
    };
    natives::jdk::set_property(name, &list);
}

/// A VM that is running takes only jars.
fn check_jar(path: &str) -> Result<()> {
    Jar::open(text::to_path(path)).map(drop).map_err(|_| Error::IllegalArgument)
}

fn add_to_bootstrap_search(_: &mut Thread, env: &Env, segment: Text) -> Result<()> {
    let path = text::from_bytes(&segment.bytes);
    if env.phase() == Phases::ON_LOAD {
        append_to_property("jdk.boot.class.path.append", &path);
    } else {
        check_jar(&path)?;
    }
    loader::append_to_boot_path(&text::to_path(&path));
    Ok(())
}

fn add_to_system_search(thread: &mut Thread, env: &Env, segment: Text) -> Result<()> {
    static SYSTEM_LOADER: KnownMethod =
        KnownMethod::new("java/lang/ClassLoader", "getSystemClassLoader", "()Ljava/lang/ClassLoader;");
    let path = text::from_bytes(&segment.bytes);
    if env.phase() == Phases::ON_LOAD {
        append_to_property("java.class.path", &path);
        return Ok(());
    }
    check_jar(&path)?;
    let loader = SYSTEM_LOADER.call(thread, &[])?.reference().ok_or(Error::Internal)?;
    let append = loader.class().method("appendToClassPathForInstrumentation", "(Ljava/lang/String;)V");
    let append = append.filter(|method| !method.is_static()).ok_or(Error::ClassLoaderUnsupported)?;
    let path = jni::command_line_string(thread, &path)?;
    thread.call(append, &[loader.into(), path.into()])?;
    Ok(())
}
