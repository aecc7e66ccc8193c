//! What a new class is like, or why there is none.

use classfile::access::SYNTHETIC;
use events::{Finding, Loader, MadeUp, Reason};
use runtime::{ClassRef, Object, Thread, strings};

const MAGIC: u32 = 0xCAFE_BABE;

pub fn of_class(thread: &Thread, class: ClassRef) -> Reason {
    let made_up = if class.loader.is_boot() { Vec::new() } else { made_up_names(thread, class) };
    Reason::Definition { size: class.size_in_method_area() as u64, made_up }
}

fn made_up_names(thread: &Thread, class: ClassRef) -> Vec<MadeUp> {
    let bodies = class.methods.iter().filter(|method| method.is(SYNTHETIC) && method.name().starts_with("lambda$"));
    let bodies = bodies.map(|body| MadeUp::LambdaBody { method: body.name().to_owned(), line: body.line(0) });
    made_up_class(thread, class).into_iter().chain(bodies).collect()
}

fn made_up_class(thread: &Thread, class: ClassRef) -> Option<MadeUp> {
    if class.traits.hidden && class.name.contains("$$Lambda") {
        let site = thread.activations().find(|activation| activation.is_programs())?;
        return Some(MadeUp::LambdaClass { line: site.method.line(site.bci) });
    }
    if class.is(SYNTHETIC) {
        let tables = class.fields.iter().filter(|field| field.name.starts_with("$SwitchMap$"));
        let fields: Vec<_> = tables.map(|field| field.name.to_owned()).collect();
        return (!fields.is_empty()).then_some(MadeUp::SwitchTables { fields });
    }
    let file = class.file()?;
    file.inner_classes().find(|inner| inner.inner_class_index == file.this_class && inner.inner_name_index == 0)?;
    let supertype = class.interfaces.first().copied().or(class.superclass)?;
    let constructor = class.methods.iter().find(|method| method.name() == "<init>")?;
    Some(MadeUp::Anonymous { supertype: supertype.binary_name(), line: constructor.line(0) })
}

/// The first four bytes of what should be a class file, if they show that it is none (JVMS 4.1).
pub fn wrong_magic(bytes: &[u8]) -> Option<u32> {
    bytes.first_chunk().copied().map(u32::from_be_bytes).filter(|&magic| magic != MAGIC)
}

/// Describes a definition that has just failed with the thread's pending exception.
pub fn rejection(
    thread: &Thread,
    name: Option<String>,
    loader: Loader,
    source: Option<String>,
    wrong_magic: Option<u32>,
) -> Option<Finding> {
    let error = thread.pending()?;
    let message = message_of(thread, error);
    Some(Finding::Rejected { name, loader, source, error: error.class().binary_name(), message, wrong_magic })
}

pub fn message_of(thread: &Thread, exception: impl Object) -> Option<String> {
    static MESSAGE: runtime::KnownField = runtime::KnownField::new("java/lang/Throwable", "detailMessage");
    exception.reference(thread, &MESSAGE).map(|message| strings::to_string(thread, message))
}
