//! The system properties that a JDK takes from its VM. Its `libjava.so` adds those of the platform.

use parking_lot::Mutex;
use platform::files::LIST_SEPARATOR;
use platform::{library, text};
use runtime::{java_home, options, profile};

/// Those that an agent has set before the library started.
static SET_BY_AGENTS: Mutex<Vec<(String, String)>> = Mutex::new(Vec::new());

pub fn set_property(name: &str, value: &str) {
    SET_BY_AGENTS.lock().push((name.into(), value.into()));
}

/// A later one wins.
pub fn properties() -> Vec<(String, String)> {
    let Some(home) = java_home() else { return options().properties.clone() };
    let appended: Vec<_> = options().boot_class_path.iter().map(text::from_os).collect();
    let defaults = [
        ("java.home", &*text::from_os(home)),
        ("sun.boot.library.path", &text::from_os(home.join(library::FOLDER))),
        ("java.library.path", &library::search_path()),
        ("java.class.path", ""),
        ("java.vm.specification.name", "Java Virtual Machine Specification"),
        ("java.vm.specification.vendor", "Oracle Corporation"),
        ("java.vm.specification.version", &profile().release.to_string()),
        ("java.vm.name", "demitasse 64-Bit VM"),
        ("java.vm.vendor", "demitasse"),
        ("java.vm.version", env!("CARGO_PKG_VERSION")),
        ("java.vm.info", "interpreted mode"),
        ("jdk.debug", "release"),
        ("sun.java.launcher", "SUN_STANDARD"),
        ("sun.nio.MaxDirectMemorySize", "-1"),
    ]
    .map(|(key, value)| (key.to_owned(), value.to_owned()));
    let appended =
        (!appended.is_empty()).then(|| ("jdk.boot.class.path.append".to_owned(), appended.join(LIST_SEPARATOR)));
    let given = options().properties.iter().cloned();
    defaults.into_iter().chain(appended).chain(given).chain(SET_BY_AGENTS.lock().clone()).collect()
}
