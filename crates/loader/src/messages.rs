//! The phrases of which HotSpot builds its linkage errors, and the handling of those errors.

use classfile::{access, descriptor};
use events::{Event, Topics};
use runtime::{ClassRef, Handle, KnownField, LoaderRef, Object, Thread, Thrown, strings};

use crate::modules::{self, ModuleId};

static NAME_AND_ID: KnownField = KnownField::new("java/lang/ClassLoader", "nameAndId");
static DETAIL_MESSAGE: KnownField = KnownField::new("java/lang/Throwable", "detailMessage");
static CAUSE: KnownField = KnownField::new("java/lang/Throwable", "cause");

/// A class by its name and defining loader. That is all that packages and modules depend on, and it
/// is known before the class exists.
#[derive(Clone, Copy)]
pub struct Party<'a> {
    pub name: &'a str,
    pub loader: LoaderRef,
}

impl<'a> Party<'a> {
    pub fn of(class: ClassRef) -> Self {
        Self { name: class.get().name, loader: class.loader }
    }

    pub fn package(self) -> &'a str {
        let element = match self.name.trim_start_matches('[') {
            element if element.len() == self.name.len() => element,
            element => descriptor::class_name(element).unwrap_or("java/lang/"),
        };
        element.rsplit_once('/').map_or("", |(package, _)| package)
    }

    /// Whether both are in one run-time package (JVMS 5.3).
    pub fn shares_package_with(self, other: Party<'_>) -> bool {
        self.loader == other.loader && self.package() == other.package()
    }

    pub fn module(self) -> ModuleId {
        modules::of_package(self.loader, self.package()).map_or(ModuleId::Unnamed(self.loader), ModuleId::Named)
    }

    /// `module java.base of loader 'bootstrap'`.
    fn home(self, thread: &Thread) -> String {
        let module = match self.module() {
            ModuleId::Named(module) => match &module.version {
                Some(version) if !module.location.as_ref().is_some_and(|it| it.starts_with("jrt:/")) => {
                    format!("module {}@{version}", module.name)
                }
                _ => format!("module {}", module.name),
            },
            // The embedded library has no modules, but stands for this one.
            ModuleId::Unnamed(loader) if loader.is_boot() && self.package().starts_with("java/") => {
                "module java.base".to_owned()
            }
            ModuleId::Unnamed(_) => "unnamed module".to_owned(),
        };
        format!("{module} of loader {}", loader_name(thread, self.loader))
    }

    /// `Main is in unnamed module of loader 'app'`.
    pub fn whereabouts(self, thread: &Thread) -> String {
        format!("{} is in {}", binary(self.name), self.home(thread))
    }

    pub fn whereabouts_with_parent(self, thread: &Thread) -> String {
        let mut text = self.whereabouts(thread);
        if self.loader.lifetime == runtime::Lifetime::Unloadable {
            let parent = self.loader.parent.get().unwrap_or(runtime::boot_loader());
            text += &format!(", parent loader {}", loader_name(thread, parent));
        }
        text
    }
}

pub fn whereabouts_of_both(thread: &Thread, first: Party<'_>, second: Party<'_>) -> String {
    let home = first.home(thread);
    if first.loader == second.loader && home == second.home(thread) {
        format!("{} and {} are in {home}", binary(first.name), binary(second.name))
    } else {
        format!("{}; {}", first.whereabouts(thread), second.whereabouts(thread))
    }
}

/// `'app'`, or `com.example.Loader @1b6d3586`.
pub fn loader_name(thread: &Thread, loader: LoaderRef) -> String {
    let Some(object) = loader.object() else { return "'bootstrap'".to_owned() };
    let name = object.reference(thread, NAME_AND_ID.offset());
    name.map_or_else(|| object.class().binary_name(), |name| strings::to_string(thread, name))
}

/// The message of a `ClassCastException`.
pub fn cast_message(thread: &mut Thread, from: ClassRef, to: ClassRef) -> String {
    if let Some(twin) = from.ancestry().chain(from.all_interfaces.iter().copied()).find(|it| it.name == to.name) {
        thread.report(Topics::LOAD, || Event::NameClash { first: twin.describe(thread), second: to.describe(thread) });
    }
    let names = [from.binary_name(), to.binary_name()];
    let mut places = whereabouts_of_both(thread, Party::of(from), Party::of(to));
    for (class, name) in [from, to].iter().zip(&names).filter(|(class, _)| class.element().traits.hidden) {
        places = places.replace(&binary(class.name), name);
    }
    format!("class {} cannot be cast to class {} ({places})", names[0], names[1])
}

pub fn binary(internal_name: &str) -> String {
    internal_name.replace('/', ".")
}

pub fn kind_of(class_flags: u16) -> &'static str {
    match class_flags {
        flags if flags & access::INTERFACE != 0 => "interface",
        flags if flags & access::ABSTRACT != 0 => "abstract class",
        _ => "class",
    }
}

/// `int name(long, char)`.
pub fn signature(name: &str, descriptor: &str) -> String {
    let result = descriptor::external(descriptor::return_type(descriptor));
    format!("{result} {name}({})", descriptor::external_parameters(descriptor))
}

/// `int p.C.name(long, char)`, whether or not the class has such a method.
pub fn method_name(class: ClassRef, name: &str, descriptor: &str) -> String {
    signature(&format!("{}.{name}", class.binary_name()), descriptor)
}

/// Those of `abstract`, `protected` and `private` that are in `flags`, each followed by a space.
pub fn modifiers(flags: u16) -> String {
    let words = [(access::ABSTRACT, "abstract "), (access::PROTECTED, "protected "), (access::PRIVATE, "private ")];
    words.iter().filter(|(flag, _)| flags & flag != 0).map(|&(_, word)| word).collect()
}

/// Whether an exception is an instance of the boot class of this name. It loads nothing.
pub fn is_a(exception: impl Object, class: &str) -> bool {
    exception.class().ancestry().any(|ancestor| ancestor.name == class)
}

pub fn message_of(thread: &Thread, exception: Handle) -> Option<String> {
    exception.reference(thread, DETAIL_MESSAGE.offset()).map(|message| strings::to_string(thread, message))
}

/// `java.lang.Error: message`, without running any Java code.
pub fn summary(thread: &Thread, exception: Handle) -> String {
    let detail = message_of(thread, exception).map(|message| format!(": {message}"));
    exception.class().binary_name() + &detail.unwrap_or_default()
}

pub fn cause_of(thread: &Thread, exception: Handle) -> Option<Handle> {
    exception.handle(thread, CAUSE.offset()).filter(|cause| !cause.is_same(exception))
}

/// Gives the exception that is being thrown a cause, unless making it ran out of memory or stack.
pub fn set_cause(thread: &Thread, thrown: Thrown, cause: Handle) -> Thrown {
    if let Some(exception) = thread.pending().filter(|&it| !is_a(it, "java/lang/VirtualMachineError")) {
        exception.set_reference(CAUSE.offset(), Some(cause));
    }
    thrown
}
