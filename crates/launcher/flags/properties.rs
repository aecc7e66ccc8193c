//! `-Dname=value`. Most properties are the user's to set; these are the others.

use platform::files::LIST_SEPARATOR;
use platform::{library, text};
use vm::Library;

use super::reading::Reading;
use crate::failure::LaunchError;
use crate::modules;

/// Properties that describe the VM and its library, or that another flag sets. `-D` does not change them: build tools
/// hand all their own properties to a child VM, and rely on that.
const FIXED: &str = "java.vm.name java.vm.version java.vm.vendor java.vm.info java.vm.specification.name \
    java.vm.specification.vendor java.vm.specification.version java.version java.version.date java.class.version \
    java.runtime.name java.runtime.version java.vendor java.vendor.url java.vendor.url.bug java.specification.name \
    java.specification.vendor java.specification.version jdk.debug jdk.boot.class.path.append sun.java.launcher \
    sun.nio.MaxDirectMemorySize";

/// Reads what follows `-D`.
pub fn read(definition: &str, reading: &mut Reading) -> Result<(), LaunchError> {
    let (name, value) = definition.split_once('=').unwrap_or((definition, ""));
    // Start scripts pass these two even when they have nothing to put in them, at times with the quotes.
    let names_folders = !matches!(value, "" | "\"\"");
    match name {
        // Only the embedded library has an extension loader.
        "java.ext.dirs" if names_folders && !reading.options.library.is_embedded() => {
            return Err(LaunchError::flag(format!("-D{definition} is not supported.  Use -classpath instead.")));
        }
        "java.endorsed.dirs" if names_folders => {
            return Err(LaunchError::flag(format!(
                "-D{definition} is not supported. Endorsed standards and standalone APIs\n\
                 in modular form will be supported via the concept of upgradeable modules."
            )));
        }
        "sun.boot.library.path" => add_boot_library_path(value, reading),
        _ if FIXED.split(' ').any(|fixed| fixed == name) => {}
        _ if modules::is_reserved(name) => reading.warn(
            "Ignoring system property options whose names match the '-Djdk.module.*'. \
             names that are reserved for internal use.",
        ),
        _ if name.starts_with("com.sun.management") => {
            match super::unmet::lack_of_tools(&reading.options.library) {
                Some(reason) => reading.warn(format!("-Dcom.sun.management.jmxremote has no effect: {reason}")),
                None => reading.set("ManagementServer", true),
            }
            reading.define(name, value);
        }
        "jdk.internal.lambda.dumpProxyClasses" | "jdk.invoke.LambdaMetafactory.dumpProxyClassFiles"
            if reading.options.library.is_embedded() =>
        {
            reading.warn(format!("-D{name} has no effect: only a JDK's library writes the classes of lambdas"));
            reading.define(name, value);
        }
        _ => reading.define(name, value),
    }
    Ok(())
}

/// The folders come after the JDK's own, so that it still finds its native libraries.
fn add_boot_library_path(folders: &str, reading: &mut Reading) {
    const NAME: &str = "sun.boot.library.path";
    let so_far = match (reading.options.property(NAME), &reading.options.library) {
        (Some(given), _) => format!("{given}{LIST_SEPARATOR}"),
        (None, Library::Jdk { home, .. }) => text::from_os(home.join(library::FOLDER)) + LIST_SEPARATOR,
        (None, Library::Embedded) => String::new(),
    };
    reading.define(NAME, &(so_far + folders));
}
