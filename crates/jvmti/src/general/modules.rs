//! Modules. The class library keeps the module graph, so it is the library that is asked to change it.

use loader::modules;
use runtime::{ClassRef, Handle, KnownClass, KnownField, KnownMethod, Loader, Object, Thread, Value, errors, strings};

use super::loaders::loader_of;
use crate::border::{Array, JObject, Out, Text, local, object_of};
use crate::environment::Env;
use crate::error::{Error, Result};
use crate::table::{Table, functions};

static MODULES: KnownClass = KnownClass::new("jdk/internal/module/Modules");

pub fn add_functions(table: &mut Table) {
    functions! { table;
        3 LIVE NOTHING => all_modules;
        40 LIVE NOTHING => named_module;
        94 LIVE NOTHING => add_reads;
        95 LIVE NOTHING => add_package::<false>;
        96 LIVE NOTHING => add_package::<true>;
        97 LIVE NOTHING => add_uses;
        98 LIVE NOTHING => add_provides;
        99 LIVE NOTHING => is_modifiable;
    }
}

fn module_of<'s>(thread: &Thread<'s>, reference: JObject) -> Result<Handle<'s>> {
    let object = object_of(thread, reference).ok_or(Error::NullPointer)?;
    if object.class().name == "java/lang/Module" { Ok(object) } else { Err(Error::InvalidModule) }
}

fn all_modules(thread: &mut Thread, _: &Env, count: Out<i32>, list: Out<Array<JObject>>) -> Result<()> {
    static UNNAMED: KnownField = KnownField::new("java/lang/ClassLoader", "unnamedModule");
    static UNNAMED_OF_BOOT: KnownMethod =
        KnownMethod::new("jdk/internal/loader/BootLoader", "getUnnamedModule", "()Ljava/lang/Module;");
    let mut all = Vec::from_iter(UNNAMED_OF_BOOT.call(thread, &[])?.reference());
    all.extend(modules::all().into_iter().filter_map(|module| module.object(thread)));
    for record in Loader::all() {
        // The home of a hidden class has the object of its loader too.
        let object = record.object(thread).filter(|&object| Loader::existing(object) == Some(record));
        all.extend(object.and_then(|object| object.handle(thread, &UNNAMED)));
    }
    let references: Vec<_> = all.into_iter().map(|module| local(thread, module)).collect();
    list.give_list(count, &references)
}

fn named_module(
    thread: &mut Thread,
    _: &Env,
    loader: Option<Handle>,
    package: Text,
    module: Out<JObject>,
) -> Result<()> {
    let found = modules::of_package(loader_of(thread, loader)?, &package.string);
    module.give(local(thread, found.and_then(|module| module.object(thread))))
}

fn change(thread: &mut Thread, name: &str, descriptor: &str, arguments: &[Value]) -> Result<()> {
    let class = MODULES.initialized(thread)?;
    match thread.call_static(class, name, descriptor, arguments) {
        Ok(_) => Ok(()),
        Err(thrown) if thread.pending().is_some_and(|it| it.class().name != errors::ILLEGAL_ARGUMENT) => {
            Err(thrown.into())
        }
        Err(_) => Err(Error::IllegalArgument),
    }
}

fn add_reads(thread: &mut Thread, _: &Env, module: JObject, other: JObject) -> Result<()> {
    let arguments = [module_of(thread, module)?.into(), module_of(thread, other)?.into()];
    change(thread, "addReads", "(Ljava/lang/Module;Ljava/lang/Module;)V", &arguments)
}

fn add_package<const OPENS: bool>(
    thread: &mut Thread,
    _: &Env,
    module: JObject,
    package: Text,
    to: JObject,
) -> Result<()> {
    let (module, to) = (module_of(thread, module)?, module_of(thread, to)?);
    let arguments = [module.into(), strings::new(thread, &package.string)?.into(), to.into()];
    let name = if OPENS { "addOpens" } else { "addExports" };
    change(thread, name, "(Ljava/lang/Module;Ljava/lang/String;Ljava/lang/Module;)V", &arguments)
}

fn add_uses(thread: &mut Thread, _: &Env, module: JObject, service: ClassRef) -> Result<()> {
    let arguments = [module_of(thread, module)?.into(), service.mirror(thread)?.into()];
    change(thread, "addUses", "(Ljava/lang/Module;Ljava/lang/Class;)V", &arguments)
}

fn add_provides(thread: &mut Thread, _: &Env, module: JObject, service: ClassRef, provider: ClassRef) -> Result<()> {
    let arguments =
        [module_of(thread, module)?.into(), service.mirror(thread)?.into(), provider.mirror(thread)?.into()];
    change(thread, "addProvides", "(Ljava/lang/Module;Ljava/lang/Class;Ljava/lang/Class;)V", &arguments)
}

fn is_modifiable(thread: &mut Thread, _: &Env, module: JObject, answer: Out<bool>) -> Result<()> {
    module_of(thread, module)?;
    answer.give(true)
}
