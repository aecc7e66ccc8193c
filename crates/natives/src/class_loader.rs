//! `java.lang.ClassLoader`: the way from a loader written in Java to the VM's `loader` crate.

use classfile::text;
use loader::{Hidden, Origin};
use runtime::{
    Class, ClassRef, Handle, Kind, KnownClass, KnownField, Loader, Object, Result, Thread, Value, errors,
    known_classes, native, options, strings,
};

use crate::table::{Table, checked};

pub(crate) static NATIVES: Table = checked(&[
    (
        "java/lang/ClassLoader",
        &[
            ("registerNatives", "()V", pure!(|| ())),
            ("findLoadedClass0", "(Ljava/lang/String;)Ljava/lang/Class;", native!(find_loaded_class)),
            ("findBootstrapClass", "(Ljava/lang/String;)Ljava/lang/Class;", native!(find_bootstrap_class)),
            (
                "defineClass0",
                "(Ljava/lang/ClassLoader;Ljava/lang/Class;Ljava/lang/String;[BIILjava/security/ProtectionDomain;\
                 ZILjava/lang/Object;)Ljava/lang/Class;",
                native!(define_for_lookup),
            ),
            (
                "defineClass1",
                "(Ljava/lang/ClassLoader;Ljava/lang/String;[BIILjava/security/ProtectionDomain;Ljava/lang/String;)\
                 Ljava/lang/Class;",
                native!(define_from_array),
            ),
            (
                "defineClass2",
                "(Ljava/lang/ClassLoader;Ljava/lang/String;Ljava/nio/ByteBuffer;IILjava/security/ProtectionDomain;\
                 Ljava/lang/String;)Ljava/lang/Class;",
                native!(define_from_buffer),
            ),
            ("retrieveDirectives", "()Ljava/lang/AssertionStatusDirectives;", native!(assertion_directives)),
        ],
    ),
    ("java/lang/Class", &[("desiredAssertionStatus0", "(Ljava/lang/Class;)Z", native!(desired_assertion_status))]),
]);

static BUFFER_ADDRESS: KnownField<i64> = KnownField::new("java/nio/Buffer", "address");

bitflags::bitflags! {
    /// The flags of `defineClass0`.
    struct Definition: i32 {
        const NESTMATE = 1;
        const HIDDEN = 2;
        const STRONG = 4;
    }
}

fn internal_name(thread: &Thread, name: Handle) -> String {
    text::from_utf16(&strings::to_utf16(thread, name)).replace('.', "/")
}

fn find_loaded_class<'s>(thread: &mut Thread<'s>, this: Handle, name: Option<Handle>) -> Result<Option<Handle<'s>>> {
    let Some(name) = name.map(|name| internal_name(thread, name)) else { return Ok(None) };
    let loader = Loader::of(thread, Some(this))?;
    loader::find_loaded_class(thread, loader, &name).map(|class| class.mirror(thread)).transpose()
}

fn find_bootstrap_class<'s>(thread: &mut Thread<'s>, name: Option<Handle>) -> Result<Option<Handle<'s>>> {
    let Some(name) = name.map(|name| internal_name(thread, name)) else { return Ok(None) };
    loader::find_boot_class(thread, &name)?.map(|class| class.mirror(thread)).transpose()
}

fn copy(thread: &mut Thread, array: Handle, offset: i32, length: i32) -> Result<Vec<u8>> {
    let (Ok(start), Ok(count)) = (usize::try_from(offset), usize::try_from(length)) else {
        return Err(thread.throw_bare(errors::ARRAY_INDEX));
    };
    array.elements::<u8>(thread).get(start..start + count).map(<[u8]>::to_vec).ok_or_else(|| {
        let message = format!("Array region {start}..{} out of bounds for length {}", start + count, array.length());
        thread.throw(errors::ARRAY_INDEX, message)
    })
}

#[allow(clippy::too_many_arguments)] // The library's signature.
fn define_from_array<'s>(
    thread: &mut Thread<'s>,
    loader: Option<Handle>,
    name: Option<Handle>,
    array: Handle,
    offset: i32,
    length: i32,
    protection_domain: Option<Handle>,
    source: Option<Handle>,
) -> Result<Handle<'s>> {
    let bytes = copy(thread, array, offset, length)?;
    let name = name.map(|name| internal_name(thread, name));
    let source = source.map(|source| strings::to_string(thread, source));
    let origin = Origin { name: name.as_deref(), source: source.as_deref(), protection_domain, hidden: None };
    let loader = Loader::of(thread, loader)?;
    loader::define_class(thread, loader, bytes, origin)?.mirror(thread)
}

#[allow(clippy::too_many_arguments)] // The library's signature.
fn define_from_buffer<'s>(
    thread: &mut Thread<'s>,
    loader: Option<Handle>,
    name: Option<Handle>,
    buffer: Handle,
    offset: i32,
    length: i32,
    protection_domain: Option<Handle>,
    source: Option<Handle>,
) -> Result<Handle<'s>> {
    let loader = Loader::of(thread, loader)?;
    let name = name.map(|name| internal_name(thread, name));
    let source = source.map(|source| strings::to_string(thread, source));
    let origin = Origin { name: name.as_deref(), source: source.as_deref(), protection_domain, hidden: None };

    let address = (buffer.get(&BUFFER_ADDRESS) + i64::from(offset)) as usize;
    let in_image = origin.name.and_then(|name| loader::jdk_class_at(address, loader, name));
    if let Some(bytes) = in_image.filter(|bytes| bytes.len() == length as usize) {
        return loader::define_jdk_class(thread, loader, bytes, origin)?.mirror(thread);
    }
    let array_class = Class::primitive(Kind::Byte).array_class(thread)?;
    let array = thread.new_array(array_class, length)?;
    thread.call_virtual(buffer, "get", "(I[B)Ljava/nio/ByteBuffer;", &[offset.into(), array.into()])?;
    let bytes = copy(thread, array, 0, length)?;
    loader::define_class(thread, loader, bytes, origin)?.mirror(thread)
}

/// `Lookup.defineClass` and `Lookup.defineHiddenClass`.
#[allow(clippy::too_many_arguments)] // The library's signature.
fn define_for_lookup<'s>(
    thread: &mut Thread<'s>,
    loader: Option<Handle>,
    lookup: ClassRef,
    name: Option<Handle>,
    array: Handle,
    offset: i32,
    length: i32,
    protection_domain: Option<Handle>,
    initialize: bool,
    flags: i32,
    class_data: Option<Handle>,
) -> Result<Handle<'s>> {
    let bytes = copy(thread, array, offset, length)?;
    let (name, source) = (name.map(|name| internal_name(thread, name)), lookup.binary_name());
    let flags = Definition::from_bits_retain(flags);
    let strong = flags.contains(Definition::STRONG);
    let nestmate_of = flags.contains(Definition::NESTMATE).then_some(lookup);
    let hidden = flags.contains(Definition::HIDDEN).then_some(Hidden { nestmate_of, strong, class_data });
    let origin = Origin { name: name.as_deref(), source: Some(&source), protection_domain, hidden };
    let loader = Loader::of(thread, loader)?;
    let class = loader::define_class(thread, loader, bytes, origin)?;
    if initialize { class.initialize(thread) } else { loader::link(thread, class) }?;
    class.mirror(thread)
}

/// The last `-ea` or `-da` with exactly this argument.
fn assertion_flag(argument: &str) -> Option<bool> {
    options().assertions.iter().rev().find(|flag| flag.0 == argument).map(|flag| flag.1)
}

/// A flag for the class wins over one for its package, and that over one for an enclosing package.
fn desired_assertion_status(_: &mut Thread, class: ClassRef) -> Result<bool> {
    if options().assertions.is_empty() {
        return Ok(class.loader.is_boot() && options().system_assertions);
    }
    let name = class.binary_name();
    let packages = name.rmatch_indices('.').map(|(end, _)| &name[..end]).chain((!name.contains('.')).then_some(""));
    let mut arguments = std::iter::once(name.clone()).chain(packages.map(|package| format!("{package}...")));
    let default =
        || if class.loader.is_boot() { options().system_assertions } else { assertion_flag("") == Some(true) };
    Ok(arguments.find_map(|argument| assertion_flag(&argument)).unwrap_or_else(default))
}

/// The same flags, for a loader whose assertion status the program sets.
fn assertion_directives<'s>(thread: &mut Thread<'s>) -> Result<Handle<'s>> {
    static DIRECTIVES: KnownClass = KnownClass::new("java/lang/AssertionStatusDirectives");
    let (class, string) = (DIRECTIVES.initialized(thread)?, known_classes::STRING.get(thread)?);
    let directives = thread.new_instance(class)?;
    let set = |name, value: Value| class.field_named(name).inspect(|field| directives.set_field(field, value));
    for (names_field, enabled_field, of_packages) in
        [("classes", "classEnabled", false), ("packages", "packageEnabled", true)]
    {
        let flags =
            options().assertions.iter().filter(|(name, _)| !name.is_empty() && name.ends_with("...") == of_packages);
        let (names, enabled): (Vec<_>, Vec<_>) =
            flags.map(|(name, on)| (name.trim_end_matches("..."), u8::from(*on))).unzip();
        set(
            names_field,
            thread.new_array_from(string, &names, |thread, name| strings::new(thread, name).map(Some))?.into(),
        );
        let array = thread.new_array_of(Class::primitive(Kind::Boolean), enabled.len())?;
        array.elements_mut(thread).copy_from_slice(&enabled);
        set(enabled_field, array.into());
    }
    set("deflt", (assertion_flag("") == Some(true)).into());
    Ok(directives)
}
