//! `jdk.internal.vm.Host`: what the embedded library asks of the process, and its way to fields.

use std::env::{self, consts};

use natives::reflect::{boxing, members};
use natives::table::{Table, checked};
use platform::files::LIST_SEPARATOR;
use platform::system::account;
use runtime::{FieldRef, Handle, Object, Result, Thread, errors, known_classes, native, strings};

pub static NATIVES: Table = checked(&[(
    "jdk/internal/vm/Host",
    &[
        ("properties", "()[Ljava/lang/String;", native!(properties)),
        ("property", "(Ljava/lang/String;)Ljava/lang/String;", native!(property)),
        ("environment", "()[Ljava/lang/String;", native!(environment)),
        ("listSeparator", "()C", native!(|_: &mut Thread| Ok(u16::from(LIST_SEPARATOR.as_bytes()[0])))),
        ("secureRandom", "()J", native!(secure_random)),
        ("getField", "(Ljava/lang/reflect/Field;Ljava/lang/Object;)Ljava/lang/Object;", native!(get_field)),
        ("setField", "(Ljava/lang/reflect/Field;Ljava/lang/Object;Ljava/lang/Object;)Z", native!(set_field)),
    ],
)]);

const FIXED: &[(&str, &str)] = &[
    ("line.separator", platform::console::LINE_END),
    ("file.separator", std::path::MAIN_SEPARATOR_STR),
    ("path.separator", LIST_SEPARATOR),
    ("file.encoding", "UTF-8"),
    ("native.encoding", "UTF-8"),
    ("java.class.path", ""),
    ("java.class.version", "69.0"),
    ("java.version", "17"),
    // The day on which that version came out.
    ("java.version.date", "2021-09-14"),
    ("java.specification.name", "Java Platform API Specification"),
    ("java.specification.vendor", "Oracle Corporation"),
    ("java.specification.version", "17"),
    ("java.runtime.name", "demitasse embedded library"),
    ("java.runtime.version", "17"),
    ("java.vendor", "demitasse"),
    ("java.vendor.url", env!("CARGO_PKG_HOMEPAGE")),
    ("java.vm.specification.name", "Java Virtual Machine Specification"),
    ("java.vm.specification.vendor", "Oracle Corporation"),
    ("java.vm.specification.version", "17"),
    ("java.vm.name", "demitasse"),
    ("java.vm.vendor", "demitasse"),
    ("java.vm.version", env!("CARGO_PKG_VERSION")),
    ("java.vm.info", "interpreted mode, embedded library"),
    ("user.language", "en"),
    // It loads no native libraries.
    ("java.library.path", ""),
    ("sun.jnu.encoding", "UTF-8"),
    ("sun.arch.data.model", "64"),
    ("sun.cpu.endian", if cfg!(target_endian = "big") { "big" } else { "little" }),
];

type Probe = fn() -> Option<String>;

/// Properties that cost a system call, which is made only if they are asked for.
const PROBED: &[(&str, Probe)] = &[
    // The executable is the whole installation.
    ("java.home", || Some(env::current_exe().ok()?.parent()?.to_string_lossy().into_owned())),
    ("java.io.tmpdir", || Some(platform::system::temporary_folder())),
    ("user.dir", || Some(env::current_dir().ok()?.to_string_lossy().into_owned())),
    // The environment can be wrong or empty, as under `su` or `cron`, so it only stands in for a missing account.
    ("user.home", || {
        Some(account().map(|account| account.home).or_else(env::home_dir)?.to_string_lossy().into_owned())
    }),
    ("user.name", || Some(account().map_or("?".into(), |account| account.name.to_string_lossy().into_owned()))),
    ("os.name", platform::system::name),
    ("os.version", platform::system::version),
    ("os.arch", || Some(consts::ARCH.replace("x86_64", "amd64"))),
];

fn property<'s>(thread: &mut Thread<'s>, key: Handle) -> Result<Option<Handle<'s>>> {
    let key = strings::to_string(thread, key);
    let given = runtime::options().property(&key).or_else(|| Some(FIXED.iter().find(|it| it.0 == key)?.1));
    let value = given.map(str::to_owned).or_else(|| PROBED.iter().find(|it| it.0 == key)?.1());
    value.map(|value| strings::new(thread, &value)).transpose()
}

fn properties<'s>(thread: &mut Thread<'s>) -> Result<Handle<'s>> {
    let fixed = FIXED.iter().map(|&(key, value)| (key.into(), value.into()));
    let probed = PROBED.iter().filter_map(|&(key, probe)| Some((key.into(), probe()?)));
    flattened(thread, fixed.chain(probed).chain(runtime::options().properties.iter().cloned()))
}

fn environment<'s>(thread: &mut Thread<'s>) -> Result<Handle<'s>> {
    flattened(thread, env::vars_os().map(|(name, value)| (name.display().to_string(), value.display().to_string())))
}

fn secure_random(thread: &mut Thread) -> Result<i64> {
    let drawn = thread.blocking(getrandom::u64);
    drawn.map(u64::cast_signed).map_err(|error| thread.throw(errors::INTERNAL, error.to_string()))
}

fn flattened<'s>(thread: &mut Thread<'s>, pairs: impl Iterator<Item = (String, String)>) -> Result<Handle<'s>> {
    let texts: Vec<String> = pairs.flat_map(<[_; 2]>::from).collect();
    let string = known_classes::STRING.get(thread)?;
    thread.new_array_from(string, &texts, |thread, text| strings::new(thread, text).map(Some))
}

/// The field, and the object that holds it: for a static, the mirror of its class.
fn locate<'s>(thread: &mut Thread<'s>, field: Handle, holder: Option<Handle<'s>>) -> Result<(FieldRef, Handle<'s>)> {
    let field = members::field_of(thread, field);
    field.class.initialize(thread)?;
    match holder {
        _ if field.is_static() => Ok((field, field.class.mirror(thread)?)),
        Some(holder) if holder.is_instance_of(field.class) => Ok((field, holder)),
        _ => Err(thread.throw_bare(errors::ILLEGAL_ARGUMENT)),
    }
}

fn get_field<'s>(thread: &mut Thread<'s>, field: Handle, holder: Option<Handle<'s>>) -> Result<Option<Handle<'s>>> {
    let (field, holder) = locate(thread, field, holder)?;
    let value = holder.field(thread, &field);
    boxing::boxed(thread, field.kind, value)
}

fn set_field<'s>(
    thread: &mut Thread<'s>,
    field: Handle,
    holder: Option<Handle<'s>>,
    value: Option<Handle>,
) -> Result<bool> {
    let (field, holder) = locate(thread, field, holder)?;
    let wanted = loader::resolve_descriptor(thread, field.class.loader, field.descriptor)?;
    Ok(boxing::converted(thread, value, wanted).map(|value| holder.set_field(&field, value)).is_some())
}
