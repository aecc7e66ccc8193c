//! Reading ahead: while the main thread boots, a second one parses the classes that it is about to load.
//!
//! A snapshot lists those that an earlier run loaded first. The boot never waits for that thread, which runs no Java
//! code and ends within milliseconds.

use runtime::address_space;

/// A little more than a full boot and a short program load.
const MAX_CLASSES: usize = 480;
/// It takes the main thread's next pages a few at a time, since the system makes other mappings wait meanwhile.
const PAGES_AT_ONCE: usize = 32 << 10;
/// It takes them once in so many classes, which covers what the main thread still allocates.
const CLASSES_AT_ONCE: usize = 9;

/// The first classes that this run has loaded from `java.base`, one to a line.
pub fn list_classes() -> String {
    let is_in_base = |class| loader::modules::of_class(class).is_some_and(|module| module.name == "java.base");
    let has_file = |class: runtime::ClassRef| class.file().is_some() && !class.traits.hidden;
    let loaded = runtime::boot_loader().classes().into_iter();
    let wanted = loaded.filter(|&class| has_file(class) && is_in_base(class) && !crate::is_replaced(class.name));
    wanted.take(MAX_CLASSES).map(|class| class.name).collect::<Vec<_>>().join("\n")
}

/// Starts the thread if there is a processor and address space to spare, and says whether it did.
pub fn start(classes: &'static [u8]) -> bool {
    if runtime::processors() < 2 || address_space::limit().is_some() {
        return false;
    }
    let mut pages = address_space::next_allocator_pages(runtime::profile()).step_by(PAGES_AT_ONCE);
    let read_ahead = move || {
        for (index, name) in str::from_utf8(classes).unwrap_or_default().lines().enumerate() {
            if index.is_multiple_of(CLASSES_AT_ONCE)
                && let Some(start) = pages.next()
            {
                platform::memory::populate(start, PAGES_AT_ONCE);
            }
            loader::parse_ahead(name);
        }
    };
    std::thread::Builder::new().spawn(read_ahead).is_ok()
}
