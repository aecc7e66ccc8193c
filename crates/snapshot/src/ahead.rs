//! Reading ahead: while the main thread boots, a second one reads the locale that it is about to set, and parses the
//! classes that it is about to load.
//!
//! A snapshot lists those that an earlier run loaded first. The boot never waits for that thread, which runs no Java
//! code and ends within milliseconds.

use runtime::address_space;

/// A little more than a full boot and a short program load.
const MAX_CLASSES: usize = 480;

/// The first classes that this run has loaded from `java.base`, one to a line.
pub fn list_classes() -> String {
    let is_in_base = |class| loader::modules::of_class(class).is_some_and(|module| module.name == "java.base");
    let has_file = |class: runtime::ClassRef| class.file().is_some() && !class.traits.hidden;
    let loaded = runtime::boot_loader().classes().into_iter();
    let wanted = loaded.filter(|&class| has_file(class) && is_in_base(class) && !crate::is_replaced(class.name));
    wanted.take(MAX_CLASSES).map(|class| class.name).collect::<Vec<_>>().join("\n")
}

/// Starts the thread if there is a processor and address space to spare.
pub fn start(classes: &'static [u8]) {
    if runtime::processors() < 2 || address_space::limit().is_some() {
        return;
    }
    let read_ahead = move || {
        platform::system::load_locale();
        str::from_utf8(classes).unwrap_or_default().lines().for_each(loader::parse_ahead);
    };
    // The boot can do without it.
    _ = std::thread::Builder::new().spawn(read_ahead);
}
