//! The `-XX:` flags as tools see them: the launcher's final values, and over them what tools have set since.
//!
//! A program that embeds the VM has no flags, so for it every one is neither on nor off.

use parking_lot::Mutex;
use runtime::{Flag, FlagOrigin};

/// HotSpot lets tools set these too. Here the change would do nothing, so it is refused.
const FIXED: [&str; 3] = ["HeapDumpBeforeFullGC", "HeapDumpAfterFullGC", "ShowCodeDetailsInExceptionMessages"];

static CHANGED: Mutex<Vec<Flag>> = Mutex::new(Vec::new());

pub fn named(name: &str) -> Option<Flag> {
    runtime::settings().flags.as_ref()?.named(name).map(as_it_is_now)
}

/// In the order of their names.
pub fn all() -> Vec<Flag> {
    let flags = runtime::settings().flags.as_ref().map(|flags| flags.all());
    flags.unwrap_or_default().into_iter().map(as_it_is_now).collect()
}

fn as_it_is_now(flag: Flag) -> Flag {
    CHANGED.lock().iter().find(|changed| changed.name == flag.name).cloned().unwrap_or(flag)
}

/// Empty if there is no such flag.
pub fn value(name: &str) -> String {
    named(name).map(|flag| flag.value).unwrap_or_default()
}

pub fn is_on(name: &str) -> bool {
    value(name) == "true"
}

pub fn is_off(name: &str) -> bool {
    value(name) == "false"
}

pub fn is_switch(flag: &Flag) -> bool {
    flag.type_name == "bool"
}

pub fn is_writeable(flag: &Flag) -> bool {
    flag.kind.contains("manageable") && !FIXED.contains(&flag.name.as_str())
}

/// Changes a flag, or says why not. A switch also takes `1` and `0`.
pub fn set(name: &str, text: &str, origin: FlagOrigin) -> Result<(), String> {
    let mut flag = named(name).ok_or_else(|| format!("flag {name} does not exist"))?;
    if !is_writeable(&flag) {
        return Err(format!("flag {name} cannot be changed: only 'writeable' flags can be set"));
    }
    let text = match text {
        "1" if is_switch(&flag) => "true",
        "0" if is_switch(&flag) => "false",
        other => other,
    };
    let value = runtime::settings().flags.as_ref().and_then(|flags| flags.parse(name, text));
    flag.value = value.ok_or_else(|| format!("'{text}' is no value for the {} flag {name}", flag.type_name))?;
    flag.origin = origin;
    let mut changed = CHANGED.lock();
    changed.retain(|other| other.name != name);
    changed.push(flag);
    Ok(())
}

/// As a command line would set it.
pub fn spelling(flag: &Flag) -> String {
    let Flag { name, value, .. } = flag;
    match value.as_str() {
        "true" if is_switch(flag) => format!("-XX:+{name}"),
        "false" if is_switch(flag) => format!("-XX:-{name}"),
        _ => Vec::from_iter(value.split('\n').map(|line| format!("-XX:{name}={line}"))).join(" "),
    }
}

/// The words of the command line that are for the VM.
pub fn vm_arguments() -> String {
    runtime::options().arguments.join(" ")
}

/// The main class or jar, and its arguments.
pub fn java_command() -> &'static str {
    runtime::options().property("sun.java.command").unwrap_or_default()
}
