//! How a class stands to others: inner and outer classes, nests, and permitted subclasses (JVMS 4.7.6, 4.7.7,
//! 4.7.28, 4.7.29, 4.7.31).

use classfile::InnerClass;
use runtime::{ClassRef, Handle, Object, Result, Thread, errors, known_classes, native};

use crate::reflect::{mirrors, name_string, optional_mirror, optional_name};
use crate::table::{Table, checked};

pub static NATIVES: Table = checked(&[
    (
        "java/lang/Class",
        &[
            ("getDeclaringClass0", "()Ljava/lang/Class;", native!(declaring_class)),
            ("getDeclaredClasses0", "()[Ljava/lang/Class;", native!(declared_classes)),
            ("getSimpleBinaryName0", "()Ljava/lang/String;", native!(simple_name)),
            ("getEnclosingMethod0", "()[Ljava/lang/Object;", native!(enclosing_method)),
            ("getNestHost0", "()Ljava/lang/Class;", native!(nest_host)),
            ("getNestMembers0", "()[Ljava/lang/Class;", native!(nest_members)),
            ("getPermittedSubclasses0", "()[Ljava/lang/Class;", native!(permitted_subclasses)),
        ],
    ),
    (
        "jdk/internal/reflect/Reflection",
        &[("areNestMates", "(Ljava/lang/Class;Ljava/lang/Class;)Z", native!(are_nest_mates))],
    ),
]);

/// The `InnerClasses` entry that describes the class itself.
pub fn own_entry(class: ClassRef) -> Option<InnerClass> {
    let file = class.file()?;
    file.inner_classes().find(|entry| file.is_this_class(entry.inner_class_index))
}

/// An outer class must list its inner class, just as that names it.
fn check_agreement(thread: &mut Thread, outer: ClassRef, inner: ClassRef) -> Result<()> {
    let lists = outer.file().is_some_and(|file| {
        let names = |index, class: ClassRef| index != 0 && file.class_name(index) == class.name;
        file.inner_classes().any(|it| names(it.inner_class_index, inner) && names(it.outer_class_index, outer))
    });
    if lists {
        return Ok(());
    }
    let message = format!("{} and {} disagree on InnerClasses attribute", outer.binary_name(), inner.binary_name());
    Err(thread.throw(errors::INCOMPATIBLE_CLASS_CHANGE, message))
}

fn declaring_class<'s>(thread: &mut Thread<'s>, class: ClassRef) -> Result<Option<Handle<'s>>> {
    let entry = class.edition().zip(own_entry(class)).filter(|(_, entry)| entry.outer_class_index != 0);
    let outer = entry.map(|(from, entry)| loader::resolve_class(thread, from, entry.outer_class_index)).transpose()?;
    outer.map(|outer| check_agreement(thread, outer, class)).transpose()?;
    optional_mirror(thread, outer)
}

fn declared_classes<'s>(thread: &mut Thread<'s>, class: ClassRef) -> Result<Handle<'s>> {
    let mut members = Vec::new();
    if let Some(edition) = class.edition() {
        let file = edition.file();
        let is_member =
            |it: &InnerClass| it.outer_class_index != 0 && file.class_name(it.outer_class_index) == class.name;
        for entry in file.inner_classes().filter(is_member) {
            let inner = loader::resolve_class(thread, edition, entry.inner_class_index)?;
            check_agreement(thread, class, inner)?;
            members.push(inner);
        }
    }
    mirrors(thread, &members)
}

fn simple_name<'s>(thread: &mut Thread<'s>, class: ClassRef) -> Result<Option<Handle<'s>>> {
    let entry = own_entry(class).filter(|entry| entry.inner_name_index != 0);
    optional_name(thread, class.file().zip(entry).map(|(file, entry)| file.utf8(entry.inner_name_index)))
}

/// The enclosing class, then the method's name and descriptor, or two nulls in an initializer.
fn enclosing_method<'s>(thread: &mut Thread<'s>, class: ClassRef) -> Result<Option<Handle<'s>>> {
    let Some((from, enclosing)) = class.edition().and_then(|it| Some((it, it.file().enclosing_method()?))) else {
        return Ok(None);
    };
    let object = known_classes::OBJECT.get(thread)?;
    let parts = thread.new_array_of(object, 3)?;
    parts.set_reference_element(0, Some(loader::resolve_class(thread, from, enclosing.class_index)?.mirror(thread)?));
    if enclosing.method_index != 0 {
        let (name, descriptor) = from.file().name_and_type(enclosing.method_index);
        parts.set_reference_element(1, Some(name_string(thread, name)?));
        parts.set_reference_element(2, Some(name_string(thread, descriptor)?));
    }
    Ok(Some(parts))
}

fn host_of(thread: &mut Thread, class: ClassRef) -> Result<ClassRef> {
    if class.file().is_some() { loader::nest_host(thread, class) } else { Ok(class) }
}

fn nest_host<'s>(thread: &mut Thread<'s>, class: ClassRef) -> Result<Handle<'s>> {
    host_of(thread, class)?.mirror(thread)
}

fn are_nest_mates(thread: &mut Thread, first: ClassRef, second: ClassRef) -> Result<bool> {
    Ok(host_of(thread, first)? == host_of(thread, second)?)
}

fn nest_members<'s>(thread: &mut Thread<'s>, class: ClassRef) -> Result<Handle<'s>> {
    let host = host_of(thread, class)?;
    let mut members = vec![host];
    for member in resolvable(thread, host, host.file().map(|file| file.nest_members()).unwrap_or_default())? {
        if host_of(thread, member)? == host {
            members.push(member);
        }
    }
    mirrors(thread, &members)
}

fn permitted_subclasses<'s>(thread: &mut Thread<'s>, class: ClassRef) -> Result<Option<Handle<'s>>> {
    let Some(indexes) = class.file().and_then(|file| file.permitted_subclasses()) else { return Ok(None) };
    let permitted = resolvable(thread, class, indexes)?;
    mirrors(thread, &permitted).map(Some)
}

/// The classes that these constants name, without those that cannot be resolved.
fn resolvable(thread: &mut Thread, class: ClassRef, indexes: impl Iterator<Item = u16>) -> Result<Vec<ClassRef>> {
    let mut found = Vec::new();
    let Some(edition) = class.edition() else { return Ok(found) };
    for index in indexes {
        match loader::resolve_class(thread, edition, index).map_err(|thrown| thread.catch(thrown)) {
            Ok(class) => found.extend(class.file().map(|_| class)),
            Err(error) if error.class().ancestry().any(|it| it.name == "java/lang/VirtualMachineError") => {
                return Err(thread.throw_object(error));
            }
            Err(_) => {}
        }
    }
    Ok(found)
}
