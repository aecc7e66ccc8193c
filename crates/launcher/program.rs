//! What the program's kind asks of the VM: its class path and properties, and the checks that come first.

use crate::command::Command;
use crate::failure::LaunchError;
use crate::hints::quoted;
use crate::library::needs_jdk;
use crate::{class_path, modules};
use platform::text;
use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom};
use vm::{Launch, Options};

/// The class path that the command line or the environment gives.
pub fn class_path(command: &Command, options: &Options) -> Option<String> {
    let given = command.class_path.as_deref().map(class_path::expand);
    let inherited = || Some(class_path::expand(&text::from_os(std::env::var_os("CLASSPATH")?)));
    given.or_else(|| options.property("java.class.path").map(String::from)).or_else(inherited)
}

/// Adds the properties that describe this launch.
pub fn prepare(launch: &Launch, command: &Command, options: &mut Options) -> Result<(), LaunchError> {
    let mut path = class_path(command, options);
    let mut properties = Vec::new();
    match launch {
        Launch::Class(name) if name.ends_with(".class") => return Err(class_file_named(name, command)),
        Launch::Class(_) => {}
        Launch::Jar(jar) => {
            check_jar(jar)?;
            path = Some(jar.clone());
        }
        Launch::Module(_) if options.library.is_embedded() => return Err(needs_jdk("--module")),
        Launch::Module(name) => properties.push(("jdk.module.main", name.split('/').next().unwrap_or(name).into())),
        Launch::Source(_) if options.library.is_embedded() => return Err(needs_jdk("Running a source file")),
        Launch::Source(_) => {
            modules::apply("--add-modules=ALL-DEFAULT", options)?;
            properties.extend(command.source_version.clone().map(|version| ("jdk.internal.javac.source", version)));
        }
    }
    let (Launch::Class(name) | Launch::Jar(name) | Launch::Module(name) | Launch::Source(name)) = launch;
    properties.extend([
        ("java.class.path", path.unwrap_or_else(|| if matches!(launch, Launch::Module(_)) { "" } else { "." }.into())),
        ("sun.java.command", [std::slice::from_ref(name), &command.arguments].concat().join(" ")),
        ("sun.java.launcher", "SUN_STANDARD".into()),
    ]);
    options.properties.extend(properties.into_iter().map(|(name, value)| (name.into(), value)));
    Ok(())
}

/// Refuses a file that is no zip archive at all, as `java` does before it starts a VM.
fn check_jar(path: &str) -> Result<(), LaunchError> {
    const END_SIGNATURE: &[u8] = b"PK\x05\x06";
    /// The end record, and the longest comment that can follow it.
    const TAIL: u64 = 22 + 0xffff;
    let mut file =
        File::open(text::to_path(path)).map_err(|_| LaunchError::error(format!("Unable to access jarfile {path}")))?;
    let mut tail = Vec::new();
    let read = file.metadata().and_then(|metadata| {
        file.seek(SeekFrom::Start(metadata.len().saturating_sub(TAIL)))?;
        file.take(TAIL).read_to_end(&mut tail)
    });
    match read.is_ok() && tail.windows(END_SIGNATURE.len()).rev().any(|bytes| bytes == END_SIGNATURE) {
        true => Ok(()),
        false => Err(LaunchError::error(format!("Invalid or corrupt jarfile {path}"))),
    }
}

/// `java`'s message for `Hello.class`, and the command that was meant.
fn class_file_named(file: &str, command: &Command) -> LaunchError {
    let shown = file.replace('/', ".");
    let (root, class) =
        locate(file).unwrap_or_else(|| (command.class_path.clone(), shown[..shown.len() - ".class".len()].into()));
    let option = root.map(|root| format!("-cp {} ", quoted(&root))).unwrap_or_default();
    LaunchError::error(format!(
        "Could not find or load main class {shown}\nCaused by: java.lang.ClassNotFoundException: {shown}\n\
         Hint: name the class, not its file: demitasse {option}{}",
        quoted(&class)
    ))
}

/// The class path, unless it is the current folder, and the binary name that lead to a class file.
fn locate(file: &str) -> Option<(Option<String>, String)> {
    let bytes = fs::read(text::to_path(file)).ok()?;
    let name = classfile::ClassFile::parse(bytes.into(), classfile::Options::default()).ok()?.name().to_owned();
    let root =
        platform::files::real_path(&text::to_path(file)).ok()?.ancestors().nth(name.split('/').count())?.to_owned();
    let root = text::from_os(root.strip_prefix(std::env::current_dir().ok()?).unwrap_or(&root));
    Some((Some(root).filter(|root| !root.is_empty()), name.replace('/', ".")))
}
