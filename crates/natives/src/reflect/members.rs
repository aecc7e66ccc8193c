//! Making `Method`, `Constructor`, `Field`, `Parameter` and `RecordComponent` objects, and reading them back.
//!
//! Generic signatures and annotations are handed over as they are in the class file; the library parses them.

use classfile::annotations::{self, ANNOTATIONS, PARAMETER_ANNOTATIONS, TYPE_ANNOTATIONS};
use classfile::{Attributes, descriptor};
use runtime::{
    Class, ClassRef, EditionRef, FieldRef, Handle, KnownClass, KnownField, MethodRef, Object, Result, Thread, access,
    errors, native,
};

use super::{check_pool_index, later_constants, mirrors, name_string, optional_name};
use crate::table::{Table, checked};

pub static NATIVES: Table = checked(&[
    (
        "java/lang/Class",
        &[
            ("getDeclaredFields0", "(Z)[Ljava/lang/reflect/Field;", native!(declared_fields)),
            ("getDeclaredMethods0", "(Z)[Ljava/lang/reflect/Method;", native!(declared_methods::<false>)),
            ("getDeclaredConstructors0", "(Z)[Ljava/lang/reflect/Constructor;", native!(declared_methods::<true>)),
            ("getRecordComponents0", "()[Ljava/lang/reflect/RecordComponent;", native!(record_components)),
            ("getGenericSignature0", "()Ljava/lang/String;", native!(class_signature)),
            ("getRawAnnotations", "()[B", native!(|it: &mut Thread, of| class_attribute(it, of, ANNOTATIONS))),
            ("getRawTypeAnnotations", "()[B", native!(|it: &mut Thread, of| class_attribute(it, of, TYPE_ANNOTATIONS))),
        ],
    ),
    (
        "java/lang/reflect/Executable",
        &[
            ("getParameters0", "()[Ljava/lang/reflect/Parameter;", native!(parameters)),
            ("getTypeAnnotationBytes0", "()[B", native!(method_type_annotations)),
        ],
    ),
    (FIELD.name, &[("getTypeAnnotationBytes0", "()[B", native!(field_type_annotations))]),
]);

/// One of the three classes of member, with the fields that they name alike. A `Field` lacks the last three.
struct MemberClass {
    name: &'static str,
    class: KnownClass,
    holder: KnownField,
    slot: KnownField<i32>,
    modifiers: KnownField<i32>,
    signature: KnownField,
    annotations: KnownField,
    parameter_types: KnownField,
    exception_types: KnownField,
    parameter_annotations: KnownField,
}

static METHOD: MemberClass = MemberClass::new("java/lang/reflect/Method");
static CONSTRUCTOR: MemberClass = MemberClass::new("java/lang/reflect/Constructor");
static FIELD: MemberClass = MemberClass::new("java/lang/reflect/Field");

impl MemberClass {
    const fn new(name: &'static str) -> Self {
        Self {
            name,
            class: KnownClass::new(name),
            holder: KnownField::new(name, "clazz"),
            slot: KnownField::new(name, "slot"),
            modifiers: KnownField::new(name, "modifiers"),
            signature: KnownField::new(name, "signature"),
            annotations: KnownField::new(name, "annotations"),
            parameter_types: KnownField::new(name, "parameterTypes"),
            exception_types: KnownField::new(name, "exceptionTypes"),
            parameter_annotations: KnownField::new(name, "parameterAnnotations"),
        }
    }

    fn of_executable(object: Handle) -> &'static Self {
        if object.class().name == METHOD.name { &METHOD } else { &CONSTRUCTOR }
    }

    fn make<'s>(
        &self,
        thread: &mut Thread<'s>,
        edition: EditionRef,
        slot: u16,
        member: &classfile::Member,
    ) -> Result<Handle<'s>> {
        let class = self.class.initialized(thread)?;
        let object = thread.new_instance(class)?;
        object.set_reference(&self.holder, Some(edition.class.mirror(thread)?));
        object.set(&self.slot, i32::from(slot));
        object.set(&self.modifiers, i32::from(member.access_flags));
        object.set_reference(&self.signature, optional_name(thread, edition.file().signature(member.attributes))?);
        object.set_reference(&self.annotations, attribute(thread, edition, member.attributes, ANNOTATIONS)?);
        Ok(object)
    }

    fn place(&self, thread: &Thread, object: Handle) -> (ClassRef, usize) {
        let mirror = object.reference(thread, &self.holder).expect("a member has a declaring class");
        (Class::of_mirror(mirror), object.get(&self.slot) as usize)
    }
}

/// The method that a `Method` or `Constructor` stands for.
pub fn method_of(thread: &Thread, executable: Handle) -> MethodRef {
    let (class, slot) = MemberClass::of_executable(executable).place(thread, executable);
    class.methods[slot].this()
}

/// The field that a `Field` stands for.
pub fn field_of(thread: &Thread, field: Handle) -> FieldRef {
    let (class, slot) = FIELD.place(thread, field);
    class.fields[slot].this()
}

pub(super) fn parameter_types<'s>(thread: &Thread<'s>, executable: Handle) -> Handle<'s> {
    executable.handle(thread, &MemberClass::of_executable(executable).parameter_types).expect("the VM sets them")
}

fn attribute<'s>(
    thread: &mut Thread<'s>,
    edition: EditionRef,
    attributes: Attributes,
    name: &str,
) -> Result<Option<Handle<'s>>> {
    let Some(bytes) = edition.file().attribute(attributes, name) else { return Ok(None) };
    thread.new_byte_array(&later_constants::renumbered(edition, name, bytes)).map(Some)
}

fn type_mirror<'s>(thread: &mut Thread<'s>, user: ClassRef, descriptor: &str) -> Result<Option<Handle<'s>>> {
    loader::load_type_for(thread, user, descriptor)?.mirror(thread).map(Some)
}

/// A new `Method` or, for `<init>`, a `Constructor`. It loads the classes that the method's declaration names.
pub fn new_executable<'s>(thread: &mut Thread<'s>, method: MethodRef) -> Result<Handle<'s>> {
    fields!("java/lang/reflect/Method": NAME = "name", RETURN_TYPE = "returnType", DEFAULT = "annotationDefault");
    let method = method.newest();
    let (class, file, member) = (method.class, method.file(), method.member());
    let is_method = !method.name().starts_with('<');
    let shape = if is_method { &METHOD } else { &CONSTRUCTOR };
    let object = shape.make(thread, method.edition, method.index, member)?;
    let parameters = descriptor::parameters(method.descriptor()).map(|it| loader::load_type_for(thread, class, it));
    let parameters = parameters.collect::<Result<Vec<_>>>()?;
    object.set_reference(&shape.parameter_types, Some(mirrors(thread, &parameters)?));
    if is_method {
        put!(object.NAME = Some(name_string(thread, method.name())?));
        put!(object.RETURN_TYPE = type_mirror(thread, class, descriptor::return_type(method.descriptor()))?);
    }
    let exceptions = file.exceptions(member).map(|index| loader::load_for(thread, class, file.class_name(index)));
    let exceptions = exceptions.collect::<Result<Vec<_>>>()?;
    object.set_reference(&shape.exception_types, Some(mirrors(thread, &exceptions)?));
    let bytes = attribute(thread, method.edition, member.attributes, PARAMETER_ANNOTATIONS)?;
    object.set_reference(&shape.parameter_annotations, bytes);
    if is_method {
        put!(object.DEFAULT = attribute(thread, method.edition, member.attributes, annotations::DEFAULT)?);
    }
    Ok(object)
}

/// Whether not even reflection may change the field.
pub fn is_trusted_final(field: FieldRef) -> bool {
    field.is(access::FINAL)
        && (field.is_static() || field.class.traits.hidden || crate::lang::class::is_record(field.class))
}

/// A new `Field`.
pub fn new_field<'s>(thread: &mut Thread<'s>, field: FieldRef) -> Result<Handle<'s>> {
    fields!("java/lang/reflect/Field": NAME = "name", TYPE = "type", TRUSTED_FINAL: bool = "trustedFinal");
    let declaration = field.class.edition().zip(field.member());
    let (edition, member) = declaration.ok_or_else(|| thread.throw(errors::NO_SUCH_FIELD, field.name))?;
    let object = FIELD.make(thread, edition, field.index, member)?;
    put!(object.NAME = Some(name_string(thread, field.name)?));
    put!(object.TYPE = type_mirror(thread, field.class, field.descriptor)?);
    object.set(&TRUSTED_FINAL, is_trusted_final(field));
    Ok(object)
}

fn declared_fields<'s>(thread: &mut Thread<'s>, class: ClassRef, public_only: bool) -> Result<Handle<'s>> {
    loader::link(thread, class)?;
    // HotSpot's boot initializes it, which hides some of its fields and fills those that libraries read with `Unsafe`.
    if class.name == "java/lang/invoke/MethodHandles$Lookup" && class.loader.is_boot() {
        class.initialize(thread)?;
    }
    let is_internal = |field: &runtime::Field| field.member().is_none() || class.traits.spun && field.is_static();
    let shown = |field: &&runtime::Field| !is_internal(field) && (!public_only || field.is(access::PUBLIC));
    let fields: Vec<_> = class.fields.iter().filter(shown).collect();
    let component = FIELD.class.get(thread)?;
    thread.new_array_from(component, &fields, |thread, field| new_field(thread, field.this()).map(Some))
}

fn declared_methods<'s, const CONSTRUCTORS: bool>(
    thread: &mut Thread<'s>,
    class: ClassRef,
    public_only: bool,
) -> Result<Handle<'s>> {
    loader::link(thread, class)?;
    let shown = |method: &&runtime::Method| {
        let is_of_kind = if CONSTRUCTORS { method.has_name("<init>") } else { !method.name().starts_with('<') };
        // The static members of a class that the VM has spun are for its call site alone.
        let is_internal = class.traits.spun && method.is_static();
        is_of_kind && !is_internal && (!public_only || method.is(access::PUBLIC))
    };
    let methods: Vec<_> = class.methods.iter().filter(shown).collect();
    let component = if CONSTRUCTORS { &CONSTRUCTOR } else { &METHOD }.class.get(thread)?;
    thread.new_array_from(component, &methods, |thread, method| new_executable(thread, method.this()).map(Some))
}

fn record_components<'s>(thread: &mut Thread<'s>, class: ClassRef) -> Result<Option<Handle<'s>>> {
    const COMPONENT: &str = "java/lang/reflect/RecordComponent";
    static CLASS: KnownClass = KnownClass::new(COMPONENT);
    fields!(COMPONENT: HOLDER = "clazz", NAME = "name", TYPE = "type", ACCESSOR = "accessor", SIGNATURE = "signature",
        ON_DECLARATION = "annotations", ON_TYPE = "typeAnnotations");
    let Some((edition, components)) = class.edition().and_then(|it| Some((it, it.file().record_components()?))) else {
        return Ok(None);
    };
    let file = edition.file();
    let element = CLASS.initialized(thread)?;
    let array = thread.new_array_from(element, &components, |thread, component| {
        let (name, descriptor) = (file.utf8(component.name_index), file.utf8(component.descriptor_index));
        let accessor = class.declared_method(name, &format!("(){descriptor}"));
        let object = thread.new_instance(element)?;
        put!(object.HOLDER = Some(class.mirror(thread)?));
        put!(object.NAME = Some(name_string(thread, name)?));
        put!(object.TYPE = type_mirror(thread, class, descriptor)?);
        put!(object.ACCESSOR = accessor.map(|method| new_executable(thread, method)).transpose()?);
        put!(object.SIGNATURE = optional_name(thread, file.signature(component.attributes))?);
        put!(object.ON_DECLARATION = attribute(thread, edition, component.attributes, ANNOTATIONS)?);
        put!(object.ON_TYPE = attribute(thread, edition, component.attributes, TYPE_ANNOTATIONS)?);
        Ok(Some(object))
    });
    array.map(Some)
}

/// From `MethodParameters` (JVMS 4.7.24), whose indexes nothing has checked so far.
fn parameters<'s>(thread: &mut Thread<'s>, executable: Handle) -> Result<Option<Handle<'s>>> {
    static PARAMETER: KnownClass = KnownClass::new("java/lang/reflect/Parameter");
    let method = method_of(thread, executable).newest();
    let file = method.file();
    let Some(entries) = file.method_parameters(method.member()) else { return Ok(None) };
    let entries: Vec<_> = (0..).zip(entries).collect();
    let class = PARAMETER.get(thread)?;
    let array = thread.new_array_from(class, &entries, |thread, &(position, entry)| {
        if entry.name_index != 0 {
            check_pool_index(thread, file, entry.name_index.into(), &[classfile::tag::UTF8])?;
        }
        let name = optional_name(thread, (entry.name_index != 0).then(|| file.utf8(entry.name_index)))?;
        let arguments = [name.into(), entry.access_flags.into(), executable.into(), runtime::Value::Int(position)];
        thread.construct(class, "(Ljava/lang/String;ILjava/lang/reflect/Executable;I)V", &arguments).map(Some)
    });
    array.map(Some)
}

fn class_signature<'s>(thread: &mut Thread<'s>, class: ClassRef) -> Result<Option<Handle<'s>>> {
    optional_name(thread, class.file().and_then(|file| file.signature(file.attributes)))
}

fn class_attribute<'s>(thread: &mut Thread<'s>, class: ClassRef, name: &str) -> Result<Option<Handle<'s>>> {
    class.edition().map_or(Ok(None), |edition| attribute(thread, edition, edition.file().attributes, name))
}

fn method_type_annotations<'s>(thread: &mut Thread<'s>, executable: Handle) -> Result<Option<Handle<'s>>> {
    let method = method_of(thread, executable).newest();
    attribute(thread, method.edition, method.member().attributes, TYPE_ANNOTATIONS)
}

fn field_type_annotations<'s>(thread: &mut Thread<'s>, field: Handle) -> Result<Option<Handle<'s>>> {
    let field = field_of(thread, field);
    let declaration = field.class.edition().zip(field.member());
    declaration.map_or(Ok(None), |(edition, member)| attribute(thread, edition, member.attributes, TYPE_ANNOTATIONS))
}
