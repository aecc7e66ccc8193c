//! The commands about the VM as a whole: its version, its command line, its flags and its properties.

use std::time::SystemTime;

use platform::clock::DateTime;
use runtime::{Flag, FlagOrigin, KnownClass, Object, Thread};

use super::{Access, Arguments, Command, Failure, Outcome, Parameter, Role, Source};
use crate::flags;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "VM.command_line",
        description: "Print the command line that started the VM.",
        impact: "Low",
        access: Access::Monitor,
        parameters: &[],
        run: command_line,
    },
    Command {
        name: "VM.flags",
        description: "Print the -XX: flags that do not have their defaults.",
        impact: "Low",
        access: Access::Monitor,
        parameters: &[Parameter::new("-all", Role::Switch, "Print a table of every flag")],
        run: print_flags,
    },
    Command {
        name: "VM.set_flag",
        description: "Change a flag that is manageable.",
        impact: "Low",
        access: Access::Control,
        parameters: &[
            Parameter::new("flag name", Role::Required, "The flag, without -XX:"),
            Parameter::new("string value", Role::Optional, "Its new value"),
        ],
        run: set_flag,
    },
    Command {
        name: "VM.system_properties",
        description: "Print the system properties.",
        impact: "Low",
        // They may hold passwords.
        access: Access::Control,
        parameters: &[],
        run: |thread, _| serialized(thread, "serializePropertiesToByteArray"),
    },
    Command {
        name: "VM.uptime",
        description: "Print how long the VM has run.",
        impact: "Low",
        access: Access::Monitor,
        parameters: &[Parameter::new("-date", Role::Switch, "Begin with the date and time")],
        run: uptime,
    },
    Command {
        name: "VM.version",
        description: "Print the versions of the VM and of its class library.",
        impact: "Low",
        access: Access::Monitor,
        parameters: &[],
        run: |_, _| {
            Ok(format!("demitasse 64-Bit VM version {}\nJDK {}\n", env!("CARGO_PKG_VERSION"), library_version()))
        },
    },
];

pub fn library_version() -> String {
    let base = loader::modules::of_package(runtime::boot_loader(), "java/lang");
    base.and_then(|module| module.version.clone()).unwrap_or_else(|| runtime::profile().release.to_string())
}

fn command_line(_: &mut Thread, _: &Arguments) -> Outcome {
    let mut text = String::from("VM Arguments:\n");
    if !runtime::options().arguments.is_empty() {
        text += &format!("jvm_args: {} \n", flags::vm_arguments());
    }
    let property = |name, missing| runtime::options().property(name).unwrap_or(missing);
    text += &format!("java_command: {}\n", property("sun.java.command", "<unknown>"));
    text += &format!("java_class_path (initial): {}\n", property("java.class.path", "<not set>"));
    Ok(text + &format!("Launcher Type: {}\n", property("sun.java.launcher", "generic")))
}

fn print_flags(_: &mut Thread, arguments: &Arguments) -> Outcome {
    let flags = flags::all();
    if arguments.is_on("-all") {
        return Ok(String::from("[Global flags]\n") + &String::from_iter(flags.iter().map(row)));
    }
    let set = flags.iter().filter(|flag| flag.origin != FlagOrigin::Default);
    Ok(String::from_iter(set.map(|flag| flags::spelling(flag) + " ")) + "\n")
}

/// In the columns of `-XX:+PrintFlagsFinal`.
fn row(Flag { name, type_name, value, kind, origin, .. }: &Flag) -> String {
    let origin = match origin {
        FlagOrigin::CommandLine => "command line",
        FlagOrigin::Environment => "environment",
        FlagOrigin::ConfigFile => "config file",
        FlagOrigin::Image => "jimage",
        FlagOrigin::Ergonomic => "ergonomic",
        FlagOrigin::Management => "management",
        FlagOrigin::Attach => "attach",
        _ => "default",
    };
    let (value, kind) = (value.replace('\n', " "), format!("{{{kind}}}"));
    format!("{type_name:>9} {name:<39}  = {value:<30} {kind:>20} {{{origin}}}\n")
}

/// As on HotSpot, a refusal is the command's output.
fn set_flag(_: &mut Thread, arguments: &Arguments) -> Outcome {
    let origin = if arguments.source() == Source::Tool { FlagOrigin::Attach } else { FlagOrigin::Management };
    let refusal = flags::set(arguments.text("flag name"), arguments.text("string value"), origin).err();
    Ok(refusal.map(|reason| reason + "\n").unwrap_or_default())
}

fn uptime(_: &mut Thread, arguments: &Arguments) -> Outcome {
    let seconds = format!("{:.3} s\n", runtime::uptime().as_secs_f64());
    if !arguments.is_on("-date") {
        return Ok(seconds);
    }
    let DateTime { year, month, day, hour, minute, second, millisecond, offset_minutes } =
        DateTime::local(SystemTime::now());
    let offset = offset_minutes / 60 * 100 + offset_minutes % 60;
    Ok(format!("{year}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}.{millisecond:03}{offset:+05}: {seconds}"))
}

/// What a method of `VMSupport` gives: properties, in the form of a file of them.
pub fn serialized(thread: &mut Thread, method: &str) -> Outcome {
    static SUPPORT: KnownClass = KnownClass::new("jdk/internal/vm/VMSupport");
    let class = SUPPORT.get(thread)?;
    let bytes = thread.call_static(class, method, "()[B", &[])?.reference();
    let bytes = bytes.ok_or_else(|| Failure::Failed("the library gave no properties".into()))?;
    Ok(String::from_utf8_lossy(bytes.elements(thread)).into_owned())
}
