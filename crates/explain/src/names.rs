//! Names and numbers as a Java programmer writes them.

use events::state::{Region, Stage, ThreadStatus};
use events::{Collection, GcCause, GcKind, Loader, LoaderKind, Location, LockState, Space};
use percent_encoding::percent_decode_str;
use platform::files;

/// The class itself, or an array's innermost element class; `None` for an array of primitives.
pub fn element_type(name: &str) -> Option<&str> {
    if !name.starts_with('[') {
        return Some(name);
    }
    name.trim_start_matches('[').strip_prefix('L')?.strip_suffix(';')
}

/// `[[I` as `int[][]`; any other class's name as it is.
pub fn class_name(name: &str) -> String {
    if name.starts_with('[') { type_name(name) } else { name.into() }
}

/// A field descriptor (JVMS 4.3.2) as a type of the language.
pub fn type_name(descriptor: &str) -> String {
    let element = descriptor.trim_start_matches('[');
    let name = match element {
        "B" => "byte",
        "C" => "char",
        "D" => "double",
        "F" => "float",
        "I" => "int",
        "J" => "long",
        "S" => "short",
        "Z" => "boolean",
        class => class.strip_prefix('L').and_then(|class| class.strip_suffix(';')).unwrap_or(class),
    };
    name.replace('/', ".") + &"[]".repeat(descriptor.len() - element.len())
}

/// The default value of a field of this descriptor (JVMS 2.3, 2.4).
pub fn zero(descriptor: &str) -> &'static str {
    match descriptor {
        "B" | "I" | "J" | "S" => "0",
        "C" => r"'\0'",
        "D" | "F" => "0.0",
        "Z" => "false",
        _ => "null",
    }
}

/// A built-in loader's name; any other's with its number, since two may share a name.
pub fn loader_name(loader: &Loader) -> String {
    match loader.kind {
        LoaderKind::Custom => format!("{}#{}", without_package(&loader.name), loader.id),
        _ => loader.name.clone(),
    }
}

/// A loader with no name goes by its class's, whose package would fill the line.
fn without_package(name: &str) -> &str {
    name.rsplit('.').next().filter(|simple| simple.starts_with(char::is_uppercase)).unwrap_or(name)
}

/// The path of a `file:` URL, as the URL has it.
fn url_path(source: &str) -> Option<String> {
    Some(percent_decode_str(source.strip_prefix("file:")?).decode_utf8_lossy().into())
}

/// The file or folder of a `file:` URL.
pub fn source_path(source: &str) -> Option<String> {
    Some(files::from_url_path(&url_path(source)?).display().to_string())
}

/// Where a class came from: a path, from the current folder if it is under it, or else a URL.
pub fn source_name(source: &str) -> String {
    let here = files::url_path(&std::env::current_dir().unwrap_or_default()) + "/";
    match url_path(source).as_deref().and_then(|path| path.strip_prefix(&here)) {
        Some("") => "./".into(),
        Some(relative) => relative.into(),
        None => source_path(source).unwrap_or_else(|| source.into()),
    }
}

pub fn lock_state(state: LockState) -> &'static str {
    match state {
        LockState::Unlocked => "unlocked",
        LockState::Biased => "biased",
        LockState::Lightweight => "lightweight",
        LockState::Heavyweight => "heavyweight",
    }
}

pub fn space_name(space: Space) -> &'static str {
    match space {
        Space::Tlab => "tlab",
        Space::Eden => "eden",
        Space::Large => "large",
    }
}

pub fn region_name(region: Region) -> &'static str {
    match region {
        Region::Tlab => "tlab",
        Region::Eden => "eden",
        Region::Survivor => "survivor",
        Region::Old => "old",
        Region::Large => "large",
        _ => "unknown",
    }
}

pub fn stage_name(stage: Stage) -> &'static str {
    match stage {
        Stage::Loaded => "loaded",
        Stage::Linked => "linked",
        Stage::Initializing => "being initialized",
        Stage::Initialized => "initialized",
        Stage::Erroneous => "erroneous",
        _ => "unknown",
    }
}

/// The name that `Thread.State` has for it.
pub fn status_name(status: ThreadStatus) -> &'static str {
    match status {
        ThreadStatus::Runnable => "RUNNABLE",
        ThreadStatus::Blocked => "BLOCKED",
        ThreadStatus::Waiting => "WAITING",
        ThreadStatus::TimedWaiting => "TIMED_WAITING",
        _ => "UNKNOWN",
    }
}

/// `Main.main`.
pub fn method_name(at: &Location) -> String {
    format!("{}.{}", at.class, at.method)
}

pub fn gc_kind(collection: &Collection) -> &'static str {
    match collection.kind {
        GcKind::Young => "young",
        GcKind::Full => "full",
    }
}

/// HotSpot's name for the cause, where it has one.
pub fn gc_cause(collection: &Collection) -> &'static str {
    match collection.cause {
        GcCause::AllocationFailure => "Allocation Failure",
        GcCause::LargeAllocation => "Large Allocation",
        GcCause::PromotionFailure => "Promotion Failure",
        GcCause::LastResort => "Last Resort",
        GcCause::Metadata => "Metadata GC Threshold",
        GcCause::Explicit => "System.gc()",
        GcCause::Stress => "Stress",
    }
}

/// A string as a literal, cut short if it is long.
pub fn quoted(text: &str) -> String {
    const MAX_CHARACTERS: usize = 40;
    match text.char_indices().nth(MAX_CHARACTERS) {
        Some((end, _)) => format!("{:?}", format!("{}…", &text[..end])),
        None => format!("{text:?}"),
    }
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: u64) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}

/// A size, in the unit that keeps it short.
pub fn bytes(size: u64) -> String {
    match size {
        0..10_240 => format!("{} bytes", grouped(size)),
        10_240..0x10_0000 => format!("{} KiB", size >> 10),
        _ => format!("{:.1} MiB", size as f64 / f64::from(1 << 20)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn types_read_as_in_source() {
        assert_eq!(type_name("[[I"), "int[][]");
        assert_eq!(type_name("Ljava/lang/String;"), "java.lang.String");
        assert_eq!(class_name("[La.List;"), "a.List[]");
        assert_eq!(class_name("I"), "I");
    }

    #[test]
    fn numbers_are_short() {
        assert_eq!(grouped(1_002_030), "1,002,030");
        assert_eq!([bytes(24), bytes(65_536), bytes(3 << 19)], ["24 bytes", "64 KiB", "1.5 MiB"]);
    }
}
