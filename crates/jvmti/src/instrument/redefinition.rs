//! `RedefineClasses` and `RetransformClasses`. Every new file is checked first; then all take effect at one safepoint.

use std::collections::HashSet;

use classfile::ClassFile;
use loader::redefine::{self, Refusal};
use runtime::tools::Candidate;
use runtime::{ClassRef, EditionRef, KnownField, Loader, Object, State, Thread};

use super::load_hook::{self, Occasion};
use crate::border::{In, JObject, Out, class_of};
use crate::environment::Env;
use crate::error::{Error, Result};
use crate::table::{Table, functions};

/// `jvmtiClassDefinition`.
#[derive(Clone, Copy)]
#[repr(C)]
struct ClassDefinition {
    class: JObject,
    length: i32,
    bytes: Option<In<u8>>,
}

/// A file that has been found fit to replace a class's.
struct Replacement {
    /// The edition that was in force when the work on it began.
    of: EditionRef,
    file: ClassFile,
    untransformed: Option<Vec<u8>>,
}

/// How often a retransformation starts again because another thread has changed one of its classes meanwhile.
const RETRIES: usize = 3;

pub fn add_functions(table: &mut Table) {
    functions! { table;
        45 START_OR_LIVE NOTHING => |_: &mut Thread, _: &Env, it: ClassRef, is: Out<bool>| is.give(edition_of(it).is_ok());
        87 LIVE REDEFINE_CLASSES => redefine_classes;
        152 LIVE RETRANSFORM_CLASSES => retransform_classes;
    }
}

/// The edition in force, if it may be replaced.
fn edition_of(class: ClassRef) -> Result<EditionRef> {
    // The VM knows what its methods do.
    let is_continuation = class.name == "jdk/internal/vm/Continuation" && class.loader.is_boot();
    class.edition().filter(|_| !class.traits.hidden && !is_continuation).ok_or(Error::UnmodifiableClass)
}

fn redefine_classes(thread: &mut Thread, _: &Env, count: i32, definitions: In<ClassDefinition>) -> Result<()> {
    let mut requests = Vec::new();
    for definition in definitions.list(count)? {
        let edition = edition_of(class_of(thread, definition.class)?)?;
        let bytes = definition.bytes.ok_or(Error::NullPointer)?.list(definition.length);
        requests.push((edition, bytes.map_err(|_| Error::InvalidClassFormat)?));
    }
    let mut replacements = Vec::new();
    for (edition, bytes) in requests {
        replacements.push(prepare(thread, edition, &bytes, Occasion::Redefinition(edition.class))?);
    }
    install(thread, replacements, false);
    Ok(())
}

fn retransform_classes(thread: &mut Thread, _: &Env, count: i32, classes: In<JObject>) -> Result<()> {
    let classes = classes.list(count)?.into_iter().map(|class| class_of(thread, class)).collect::<Result<Vec<_>>>()?;
    for &class in &classes {
        edition_of(class)?;
        if class.state() == State::Erroneous {
            return Err(Error::InvalidClass);
        }
    }
    for attempt in 0..=RETRIES {
        let mut replacements = Vec::new();
        for &class in &classes {
            let edition = edition_of(class)?;
            let bytes = edition.get().history().untransformed.as_deref().unwrap_or(edition.file().bytes());
            replacements.push(prepare(thread, edition, bytes, Occasion::Retransformation(class))?);
        }
        if install(thread, replacements, attempt < RETRIES) {
            break;
        }
    }
    Ok(())
}

/// Lets the agents transform the bytes, and checks what comes out.
fn prepare(thread: &mut Thread, of: EditionRef, bytes: &[u8], occasion: Occasion) -> Result<Replacement> {
    static PROTECTION_DOMAIN: KnownField = KnownField::new("java/lang/Class", "protectionDomain");
    let class = of.class;
    let protection_domain = class.mirror(thread)?.handle(thread, &PROTECTION_DOMAIN);
    let candidate = Candidate { loader: class.loader, name: Some(class.name), protection_domain, bytes };
    let (bytes, untransformed) = match load_hook::transform(thread, candidate, occasion) {
        Some(transformed) => (transformed.bytes, transformed.untransformed),
        None => (bytes.to_vec(), None),
    };
    let file = redefine::check(thread, class, bytes).map_err(error_for)?;
    Ok(Replacement { of, file, untransformed })
}

fn error_for(refusal: Refusal) -> Error {
    match refusal {
        Refusal::Malformed => Error::InvalidClassFormat,
        Refusal::UnsupportedVersion => Error::UnsupportedVersion,
        Refusal::OtherName => Error::NamesDontMatch,
        Refusal::FailsVerification => Error::FailsVerification,
        Refusal::OutOfMemory => Error::OutOfMemory,
        Refusal::SupertypesChanged => Error::UnsupportedRedefinitionHierarchyChanged,
        Refusal::ClassModifiersChanged => Error::UnsupportedRedefinitionClassModifiersChanged,
        Refusal::ClassAttributeChanged => Error::UnsupportedRedefinitionClassAttributeChanged,
        Refusal::FieldsChanged => Error::UnsupportedRedefinitionSchemaChanged,
        Refusal::MethodAdded => Error::UnsupportedRedefinitionMethodAdded,
        Refusal::MethodDeleted => Error::UnsupportedRedefinitionMethodDeleted,
        Refusal::MethodModifiersChanged => Error::UnsupportedRedefinitionMethodModifiersChanged,
    }
}

/// Puts the files in force, and says whether it did. With `only_if_fresh` it does not if a class has changed meanwhile.
fn install(thread: &mut Thread, replacements: Vec<Replacement>, only_if_fresh: bool) -> bool {
    interpreter::redefinition::expect(thread);
    let classes: Vec<ClassRef> = replacements.iter().map(|replacement| replacement.of.class).collect();
    thread.stop_world(|thread, all| {
        if only_if_fresh && replacements.iter().any(|replacement| replacement.of.is_replaced()) {
            return false;
        }
        for Replacement { of, file, untransformed } in replacements {
            let edition = of.class.replace_edition(file, all);
            edition.set_instrumented(untransformed);
            mark_obsolete(edition);
        }
        interpreter::redefinition::editions_replaced(&classes, all);
        invalidate_reflection(thread, &classes);
        true
    })
}

/// A method is obsolete once it differs from its successor in more than the numbering of constants.
fn mark_obsolete(new: EditionRef) {
    let Some(previous) = new.previous else { return };
    for (old, successor) in previous.methods.iter().zip(new.methods) {
        if !old.file().has_equivalent_code(old.member(), new.file(), successor.member()) {
            let earlier = new.class.editions().skip(1);
            earlier.for_each(|edition| edition.methods[usize::from(old.index)].set_obsolete());
        }
    }
}

/// A `Class` keeps its members and annotations, inherited ones too, until a count in it has changed.
fn invalidate_reflection(thread: &Thread, redefined: &[ClassRef]) {
    static COUNT: KnownField<i32> = KnownField::new("java/lang/Class", "classRedefinedCount");
    let redefined: HashSet<_> = redefined.iter().collect();
    for class in Loader::all().into_iter().flat_map(|loader| loader.classes()) {
        if let Some(mirror) = class.existing_mirror(thread)
            && class.ancestry().any(|ancestor| redefined.contains(&ancestor))
        {
            mirror.set(&COUNT, mirror.get(&COUNT).wrapping_add(1));
        }
    }
}
