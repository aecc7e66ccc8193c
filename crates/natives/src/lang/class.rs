//! `java.lang.Class`: names, supertypes and flags. Its members are in `reflect`, and its nest in `nesting`.

use classfile::descriptor;
use runtime::{Class, ClassRef, Handle, Kind, Loader, Object, Result, Thread, access, errors, native, strings};

use super::nesting::own_entry;
use crate::reflect::{mirrors, name_string, optional_mirror};
use crate::table::{Table, checked};

pub static NATIVES: Table = checked(&[(
    CLASS,
    &[
        ("registerNatives", "()V", pure!(|| ())),
        (
            "forName0",
            "(Ljava/lang/String;ZLjava/lang/ClassLoader;Ljava/lang/Class;)Ljava/lang/Class;",
            native!(for_name),
        ),
        ("getPrimitiveClass", "(Ljava/lang/String;)Ljava/lang/Class;", native!(primitive)),
        ("initClassName", "()Ljava/lang/String;", native!(name)),
        ("isInstance", "(Ljava/lang/Object;)Z", pure!(|class: ClassRef, it: Option<Handle>| is_instance(class, it))),
        ("isAssignableFrom", "(Ljava/lang/Class;)Z", pure!(|class: ClassRef, it: ClassRef| is_assignable(class, it))),
        ("isInterface", "()Z", pure!(|class: ClassRef| class.is_interface())),
        ("isArray", "()Z", pure!(|class: ClassRef| class.is_array())),
        ("isPrimitive", "()Z", pure!(|class: ClassRef| class.is_primitive())),
        ("isHidden", "()Z", pure!(|class: ClassRef| class.traits.hidden)),
        ("isRecord0", "()Z", pure!(|class: ClassRef| is_record(class))),
        ("getModifiers", "()I", pure!(|class: ClassRef| i32::from(modifiers(class)))),
        ("getClassAccessFlagsRaw0", "()I", pure!(|class: ClassRef| access_flags(class))),
        ("getClassFileVersion0", "()I", pure!(|class: ClassRef| file_version(class))),
        ("getSuperclass", "()Ljava/lang/Class;", native!(superclass)),
        ("getInterfaces0", "()[Ljava/lang/Class;", native!(|it: &mut Thread, of: ClassRef| mirrors(it, of.interfaces))),
        ("getProtectionDomain0", "()Ljava/security/ProtectionDomain;", native!(protection_domain)),
        ("getSigners", "()[Ljava/lang/Object;", native!(signers)),
        ("setSigners", "([Ljava/lang/Object;)V", pure!(|it: Handle, signers: Option<Handle>| set_signers(it, signers))),
    ],
)]);

const CLASS: &str = "java/lang/Class";

fields!(CLASS: NAME = "name", PROTECTION_DOMAIN = "protectionDomain", SIGNERS = "signers");

fn for_name<'s>(
    thread: &mut Thread<'s>,
    name: Handle,
    initialize: bool,
    loader: Option<Handle>,
    caller: Option<Handle>,
) -> Result<Handle<'s>> {
    let binary = classfile::text::from_utf16(&strings::to_utf16(thread, name));
    let internal = binary.replace('.', "/");
    if binary.contains('/') {
        return Err(thread.throw(errors::CLASS_NOT_FOUND, binary));
    }
    if !is_class_name(&internal) {
        return Err(thread.throw(errors::CLASS_NOT_FOUND, internal));
    }
    let initiating = Loader::of(thread, loader)?;
    let class = loader::for_name(thread, initiating, &internal)?;
    if let Some(caller) = caller {
        loader::check_package_access(thread, runtime::Class::of_mirror(caller), initiating, class)?;
    }
    if initialize {
        class.initialize(thread)?;
    } else {
        loader::report_explicit_load(thread, class);
    }
    class.mirror(thread)
}

/// Whether this could name a class or an array class (JVMS 4.2.1, 4.4.1).
fn is_class_name(name: &str) -> bool {
    let plain = |name: &str| name.split('/').all(|part| !part.is_empty() && !part.contains([';', '[']));
    let dimensions = descriptor::dimensions(name);
    match (dimensions, &name[dimensions..]) {
        (0, _) => plain(name) && name.len() <= usize::from(u16::MAX),
        (256.., _) => false,
        (_, "Z" | "B" | "C" | "S" | "I" | "J" | "F" | "D") => true,
        (_, element) => element.strip_prefix('L').and_then(|rest| rest.strip_suffix(';')).is_some_and(plain),
    }
}

fn primitive<'s>(thread: &mut Thread<'s>, name: Handle) -> Result<Handle<'s>> {
    let name = strings::to_string(thread, name);
    let kind = Kind::ALL.into_iter().find(|&kind| kind != Kind::Reference && kind.name() == name);
    Class::primitive(kind.ok_or_else(|| thread.throw(errors::CLASS_NOT_FOUND, name))?).mirror(thread)
}

/// What `Class.getName` returns; the mirror keeps it.
pub fn name<'s>(thread: &mut Thread<'s>, class: ClassRef) -> Result<Handle<'s>> {
    let mirror = class.mirror(thread)?;
    if let Some(name) = mirror.handle(thread, &NAME) {
        return Ok(name);
    }
    name_string(thread, &class.binary_name()).inspect(|&name| mirror.set_reference(&NAME, Some(name)))
}

fn is_instance(class: ClassRef, object: Option<Handle>) -> bool {
    object.is_some_and(|object| is_assignable(class, object.class()))
}

fn is_assignable(class: ClassRef, from: ClassRef) -> bool {
    class == from || !class.is_primitive() && !from.is_primitive() && from.is_subtype_of(class)
}

pub fn is_record(class: ClassRef) -> bool {
    class.is(access::FINAL)
        && class.superclass.is_some_and(|parent| parent.name == "java/lang/Record")
        && class.file().is_some_and(|file| file.attribute(file.attributes, "Record").is_some())
}

/// The modifiers of the source: a nested class has them in its `InnerClasses` entry (JVMS 4.7.6).
pub fn modifiers(class: ClassRef) -> u16 {
    if class.is_array() {
        let visibility = modifiers(class.element()) & (access::PUBLIC | access::PROTECTED | access::PRIVATE);
        return visibility | access::ABSTRACT | access::FINAL;
    }
    own_entry(class).map_or(class.access_flags, |entry| entry.access_flags & access::INNER_CLASS_FLAGS) & !access::SUPER
}

/// The flags in the class file's header. An array class has no file, and HotSpot gives it none.
pub fn access_flags(class: ClassRef) -> i32 {
    if class.is_array() { 0 } else { class.access_flags.into() }
}

fn file_version(class: ClassRef) -> i32 {
    let newest = runtime::profile().max_major_version.into();
    class.element().file().map_or(newest, |file| i32::from(file.minor_version) << 16 | i32::from(file.major_version))
}

fn superclass<'s>(thread: &mut Thread<'s>, class: ClassRef) -> Result<Option<Handle<'s>>> {
    optional_mirror(thread, class.superclass.filter(|_| !class.is_interface()))
}

fn protection_domain<'s>(thread: &mut Thread<'s>, class: ClassRef) -> Result<Option<Handle<'s>>> {
    Ok(class.element().mirror(thread)?.handle(thread, &PROTECTION_DOMAIN))
}

fn signers<'s>(thread: &mut Thread<'s>, mirror: Handle) -> Result<Option<Handle<'s>>> {
    let Some(signers) = mirror.handle(thread, &SIGNERS) else { return Ok(None) };
    let copy = thread.new_array(signers.class(), signers.length() as i32)?;
    super::arraycopy::arraycopy(thread, signers, 0, copy, 0, copy.length() as i32).map(|()| Some(copy))
}

fn set_signers(mirror: Handle, signers: Option<Handle>) {
    if Class::of_mirror(mirror).file().is_some() {
        mirror.set_reference(&SIGNERS, signers);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_well_formed_names_reach_a_loader() {
        for name in ["a", "a/b$c", "[I", "[[La/B;", "int"] {
            assert!(is_class_name(name), "{name}");
        }
        for name in ["", "a/", "/a", "a//b", "La;", "[", "[V", "[L;", "[La", "[II", &format!("{}I", "[".repeat(256))] {
            assert!(!is_class_name(name), "{name}");
        }
    }
}
