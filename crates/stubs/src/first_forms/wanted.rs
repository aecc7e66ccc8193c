//! Which first forms are made ahead. The build script reads this file too.

use classfile::{ClassFile, Member};
use translator::Source;

/// The classes whose methods every program runs before and after `main`, sorted.
pub const CLASSES: &[&str] = &[
    "java/io/BufferedInputStream",
    "java/io/FileDescriptor",
    "java/io/FileInputStream",
    "java/io/FileOutputStream",
    "java/io/FilterInputStream",
    "java/io/FilterOutputStream",
    "java/io/PrintStream",
    "java/lang/ClassLoader",
    "java/lang/Object",
    "java/lang/Shutdown",
    "java/lang/String",
    "java/lang/System",
    "java/lang/Thread",
    "java/net/URLClassLoader",
    "jdk/internal/loader/ClassPath",
    "jdk/internal/loader/Location",
    "jdk/internal/vm/Files",
    "jdk/internal/vm/Host",
    "jdk/internal/vm/Text",
    "sun/launcher/LauncherHelper",
    "sun/misc/Launcher",
    "sun/misc/Launcher$AppClassLoader",
    "sun/misc/Launcher$ExtClassLoader",
];

/// Where the counters of a method start, if no flag says otherwise.
pub fn usual_threshold(file: &ClassFile, member: &Member) -> Option<u32> {
    file.code(member).map(|_| 15_000)
}

/// A method of the library, as it is described to the translator if no flag says otherwise.
pub fn usual_source<'a>(file: &'a ClassFile, member: &'a Member) -> Source<'a> {
    Source {
        id: 0,
        file,
        member,
        trusted: true,
        unverified: false,
        replaced: false,
        stepped: false,
        debugged: false,
        stoppable: false,
    }
}
