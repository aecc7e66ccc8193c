//! `jdk.internal.vm.Host`: what the embedded library asks of the process, and its way to fields.
#![allow(unsafe_code)] // A `long` field as an atomic.

use std::env::{self, consts};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::SeqCst;

use natives::Table;
use natives::reflect::{boxing, members};
use runtime::{ClassRef, FieldRef, Handle, Object, Result, Thread, errors, known_classes, native, strings};

pub static NATIVES: Table = &[(
    "jdk/internal/vm/Host",
    &[
        ("properties", "()[Ljava/lang/String;", native!(properties)),
        ("property", "(Ljava/lang/String;)Ljava/lang/String;", native!(property)),
        ("environment", "()[Ljava/lang/String;", native!(environment)),
        ("getField", "(Ljava/lang/reflect/Field;Ljava/lang/Object;)Ljava/lang/Object;", native!(get_field)),
        ("setField", "(Ljava/lang/reflect/Field;Ljava/lang/Object;Ljava/lang/Object;)Z", native!(set_field)),
        ("fieldOffset", "(Ljava/lang/Class;Ljava/lang/String;)I", native!(field_offset)),
        ("compareAndSetInt", "(Ljava/lang/Object;III)Z", native!(compare_and_set_int)),
        ("compareAndSetLong", "(Ljava/lang/Object;IJJ)Z", native!(compare_and_set_long)),
        (
            "compareAndSetReference",
            "(Ljava/lang/Object;ILjava/lang/Object;Ljava/lang/Object;)Z",
            native!(compare_and_set_reference),
        ),
        ("getAndAddInt", "(Ljava/lang/Object;II)I", native!(get_and_add_int)),
        ("getAndAddLong", "(Ljava/lang/Object;IJ)J", native!(get_and_add_long)),
    ],
)];

const FIXED: &[(&str, &str)] = &[
    ("line.separator", "\n"),
    ("file.separator", "/"),
    ("path.separator", ":"),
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
    ("java.io.tmpdir", "/tmp"),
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
    ("user.dir", || Some(env::current_dir().ok()?.to_string_lossy().into_owned())),
    ("user.home", || Some(env::home_dir()?.to_string_lossy().into_owned())),
    ("user.name", || Some(env::var("USER").or_else(|_| env::var("LOGNAME")).unwrap_or_else(|_| "?".into()))),
    ("os.name", platform::system::name),
    ("os.version", platform::system::version),
    ("os.arch", || Some(consts::ARCH.replace("x86_64", "amd64"))),
];

fn property(thread: &mut Thread, key: Handle) -> Result<Option<Handle>> {
    let key = strings::to_string(thread, key);
    let given = runtime::options().property(&key).or_else(|| Some(FIXED.iter().find(|it| it.0 == key)?.1));
    let value = given.map(str::to_owned).or_else(|| PROBED.iter().find(|it| it.0 == key)?.1());
    value.map(|value| strings::new(thread, &value)).transpose()
}

fn properties(thread: &mut Thread) -> Result<Handle> {
    let fixed = FIXED.iter().map(|&(key, value)| (key.into(), value.into()));
    let probed = PROBED.iter().filter_map(|&(key, probe)| Some((key.into(), probe()?)));
    flattened(thread, fixed.chain(probed).chain(runtime::options().properties.iter().cloned()))
}

fn environment(thread: &mut Thread) -> Result<Handle> {
    flattened(thread, env::vars_os().map(|(name, value)| (name.display().to_string(), value.display().to_string())))
}

fn flattened(thread: &mut Thread, pairs: impl Iterator<Item = (String, String)>) -> Result<Handle> {
    let texts: Vec<String> = pairs.flat_map(<[_; 2]>::from).collect();
    let string = known_classes::STRING.get(thread)?;
    thread.new_array_from(string, &texts, |thread, text| strings::new(thread, text).map(Some))
}

/// The field, and the object that holds it: for a static, the mirror of its class.
fn locate(thread: &mut Thread, field: Handle, holder: Option<Handle>) -> Result<(FieldRef, Handle)> {
    let field = members::field_of(thread, field);
    field.class.initialize(thread)?;
    match holder {
        _ if field.is_static() => Ok((field, field.class.mirror(thread)?)),
        Some(holder) if holder.is_instance_of(field.class) => Ok((field, holder)),
        _ => Err(thread.throw_bare(errors::ILLEGAL_ARGUMENT)),
    }
}

fn get_field(thread: &mut Thread, field: Handle, holder: Option<Handle>) -> Result<Option<Handle>> {
    let (field, holder) = locate(thread, field, holder)?;
    let value = holder.field(thread, &field);
    boxing::boxed(thread, field.kind, value)
}

fn set_field(thread: &mut Thread, field: Handle, holder: Option<Handle>, value: Option<Handle>) -> Result<bool> {
    let (field, holder) = locate(thread, field, holder)?;
    let wanted = loader::resolve_descriptor(thread, field.class.loader, field.descriptor)?;
    Ok(boxing::converted(thread, value, wanted).map(|value| holder.set_field(&field, value)).is_some())
}

fn field_offset(thread: &mut Thread, class: ClassRef, name: Handle) -> Result<i32> {
    let name = strings::to_string(thread, name);
    let field = class.field_named(&name).filter(|field| !field.is_static());
    field.map(|field| field.offset() as i32).ok_or_else(|| thread.throw(errors::NO_SUCH_FIELD, name))
}

fn long_word(_: &Thread, holder: Handle, offset: i32) -> &AtomicU64 {
    // SAFETY: the offset is a `long` field's, from `field_offset`; the object stays put while the thread is borrowed.
    unsafe { &*((holder.raw().address() + offset as usize) as *const AtomicU64) }
}

fn compare_and_set_int(_: &mut Thread, holder: Handle, offset: i32, expected: i32, value: i32) -> Result<bool> {
    Ok(holder.word(offset as u32).compare_exchange(expected as u32, value as u32, SeqCst, SeqCst).is_ok())
}

fn compare_and_set_long(thread: &mut Thread, holder: Handle, offset: i32, expected: i64, value: i64) -> Result<bool> {
    Ok(long_word(thread, holder, offset).compare_exchange(expected as u64, value as u64, SeqCst, SeqCst).is_ok())
}

fn compare_and_set_reference(
    thread: &mut Thread,
    holder: Handle,
    offset: i32,
    expected: Option<Handle>,
    value: Option<Handle>,
) -> Result<bool> {
    let [expected, value] = [expected, value].map(|object| object.map_or(0, |object| object.raw().0 as i32));
    runtime::mark_cards(holder, offset as usize, 4);
    compare_and_set_int(thread, holder, offset, expected, value)
}

fn get_and_add_int(_: &mut Thread, holder: Handle, offset: i32, delta: i32) -> Result<i32> {
    Ok(holder.word(offset as u32).fetch_add(delta as u32, SeqCst) as i32)
}

fn get_and_add_long(thread: &mut Thread, holder: Handle, offset: i32, delta: i64) -> Result<i64> {
    Ok(long_word(thread, holder, offset).fetch_add(delta as u64, SeqCst) as i64)
}
