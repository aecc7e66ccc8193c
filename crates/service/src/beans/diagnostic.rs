//! `HotSpotDiagnosticMXBean`: the `-XX:` flags, and heap dumps.

use natives::pure;
use natives::table::{Table, checked};
use runtime::{Flag, FlagOrigin, Handle, KnownClass, Object, Result, Thread, Value};
use runtime::{errors, known_classes, native, strings};

use crate::flags;
use crate::inspect::dump_file::{self, Dump, DumpError};

const FLAG: &str = "com/sun/management/internal/Flag";

pub static NATIVES: Table = checked(&[
    (
        FLAG,
        &[
            ("initialize", "()V", pure!(|| ())),
            ("getInternalFlagCount", "()I", pure!(|| flags::all().len() as i32)),
            ("getAllFlagNames", "()[Ljava/lang/String;", native!(all_names)),
            ("getFlags", "([Ljava/lang/String;[Lcom/sun/management/internal/Flag;I)I", native!(fill_flags)),
            ("setBooleanValue", "(Ljava/lang/String;Z)V", native!(set::<bool>)),
            ("setLongValue", "(Ljava/lang/String;J)V", native!(set::<i64>)),
            ("setDoubleValue", "(Ljava/lang/String;D)V", native!(set::<f64>)),
            ("setStringValue", "(Ljava/lang/String;Ljava/lang/String;)V", native!(set_text)),
        ],
    ),
    ("com/sun/management/internal/HotSpotDiagnostic", &[("dumpHeap0", "(Ljava/lang/String;Z)V", native!(dump_heap))]),
]);

fn all_names<'s>(thread: &mut Thread<'s>) -> Result<Handle<'s>> {
    let class = known_classes::STRING.get(thread)?;
    thread.new_array_from(class, &flags::all(), |thread, flag| strings::new(thread, &flag.name).map(Some))
}

/// Describes the flags of these names, or all, and says how many it found.
fn fill_flags(thread: &mut Thread, names: Option<Handle>, result: Handle, room: i32) -> Result<i32> {
    let mut found = match names {
        Some(names) => {
            let names = (0..names.length()).filter_map(|index| names.reference_element(thread, index));
            names.filter_map(|name| flags::named(&strings::to_string(thread, name))).collect()
        }
        None => flags::all(),
    };
    found.truncate(result.length().min(room.max(0) as usize));
    for (index, flag) in found.iter().enumerate() {
        thread.scope(|thread| describe(thread, flag).map(|flag| result.set_reference_element(index, Some(flag))))?;
    }
    Ok(found.len() as i32)
}

fn describe<'s>(thread: &mut Thread<'s>, flag: &Flag) -> Result<Handle<'s>> {
    const DESCRIPTOR: &str = "(Ljava/lang/String;Ljava/lang/Object;ZZLcom/sun/management/VMOption$Origin;)V";
    let name = strings::new(thread, &flag.name)?;
    let (value, origin) = (boxed_value(thread, flag)?, origin(thread, flag.origin)?);
    // The bean lists the flags that are both writeable and external.
    let is_writeable = flags::is_writeable(flag).into();
    let class = KnownClass::new(FLAG).get(thread)?;
    thread.construct(class, DESCRIPTOR, &[name.into(), value, is_writeable, is_writeable, origin])
}

fn boxed_value<'s>(thread: &mut Thread<'s>, flag: &Flag) -> Result<Value<'s>> {
    let (class, descriptor, value) = match flag.type_name.as_str() {
        "ccstr" | "ccstrlist" => return strings::new(thread, &flag.value).map(Value::from),
        "bool" => ("java/lang/Boolean", "(Z)Ljava/lang/Boolean;", Value::from(flag.value == "true")),
        "double" => {
            ("java/lang/Double", "(D)Ljava/lang/Double;", Value::Double(flag.value.parse().unwrap_or_default()))
        }
        // As on HotSpot, the largest of the unsigned numbers come out negative.
        _ => {
            let number: i128 = flag.value.parse().unwrap_or_default();
            ("java/lang/Long", "(J)Ljava/lang/Long;", Value::Long(number as i64))
        }
    };
    let class = KnownClass::new(class).get(thread)?;
    thread.call_static(class, "valueOf", descriptor, &[value])
}

fn origin<'s>(thread: &mut Thread<'s>, origin: FlagOrigin) -> Result<Value<'s>> {
    const ORIGIN: &str = "com/sun/management/VMOption$Origin";
    let name = match origin {
        FlagOrigin::Default => "DEFAULT",
        FlagOrigin::CommandLine => "VM_CREATION",
        FlagOrigin::Environment => "ENVIRON_VAR",
        FlagOrigin::ConfigFile => "CONFIG_FILE",
        FlagOrigin::Ergonomic => "ERGONOMIC",
        FlagOrigin::Management => "MANAGEMENT",
        FlagOrigin::Attach => "ATTACH_ON_DEMAND",
        _ => "OTHER",
    };
    KnownClass::new(ORIGIN).initialized(thread)?;
    runtime::KnownStatic::new(ORIGIN, name).get(thread)
}

fn set<T: ToString>(thread: &mut Thread, name: Handle, value: T) -> Result<()> {
    let name = strings::to_string(thread, name);
    let outcome = flags::set(&name, &value.to_string(), FlagOrigin::Management);
    outcome.map_err(|reason| thread.throw(errors::ILLEGAL_ARGUMENT, reason))
}

fn set_text(thread: &mut Thread, name: Handle, value: Handle) -> Result<()> {
    let value = strings::to_string(thread, value);
    set(thread, name, value)
}

fn dump_heap(thread: &mut Thread, _: Handle, path: Handle, is_live: bool) -> Result<()> {
    let path = strings::to_string(thread, path);
    let dump = Dump { path, collects_first: is_live, gzip_level: None, overwrites: false };
    dump.write(thread).map(drop).map_err(|(DumpError::NotCreated(error) | DumpError::NotCompleted(error))| {
        thread.throw("java/io/IOException", dump_file::reason(&error))
    })
}
