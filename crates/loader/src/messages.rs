//! The phrases of which HotSpot builds its linkage errors, and the handling of those errors.

use classfile::{access, descriptor};
use runtime::{ClassRef, Handle, KnownField, LoaderRef, Object, Thread, Thrown, strings};

static NAME_AND_ID: KnownField = KnownField::new("java/lang/ClassLoader", "nameAndId");
static DETAIL_MESSAGE: KnownField = KnownField::new("java/lang/Throwable", "detailMessage");
static CAUSE: KnownField = KnownField::new("java/lang/Throwable", "cause");

/// `'app'`, or `com.example.Loader @1b6d3586`.
pub fn loader_name(thread: &Thread, loader: LoaderRef) -> String {
    let Some(object) = loader.object(thread) else { return "'bootstrap'".to_owned() };
    let name = object.reference(thread, &NAME_AND_ID);
    name.map_or_else(|| object.class().binary_name(), |name| strings::to_string(thread, name))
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
    exception.reference(thread, &DETAIL_MESSAGE).map(|message| strings::to_string(thread, message))
}

/// `java.lang.Error: message`, without running any Java code.
pub fn summary(thread: &Thread, exception: Handle) -> String {
    let detail = message_of(thread, exception).map(|message| format!(": {message}"));
    exception.class().binary_name() + &detail.unwrap_or_default()
}

pub fn cause_of<'s>(thread: &Thread<'s>, exception: Handle) -> Option<Handle<'s>> {
    exception.handle(thread, &CAUSE).filter(|cause| !cause.is_same(exception))
}

/// Gives the exception that is being thrown a cause, unless making it ran out of memory or stack.
pub fn set_cause(thread: &Thread, thrown: Thrown, cause: Handle) -> Thrown {
    if let Some(exception) = thread.pending().filter(|&it| !is_a(it, "java/lang/VirtualMachineError")) {
        exception.set_reference(&CAUSE, Some(cause));
    }
    thrown
}
