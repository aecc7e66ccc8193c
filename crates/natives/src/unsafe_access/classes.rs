//! What `Unsafe` tells of layouts, and does to classes behind the language's back.

use heap::layout;
use runtime::{
    Class, ClassRef, FieldRef, Form, Handle, Kind, KnownField, KnownMethod, Object, Result, Thread, Value, access,
    errors, native, strings,
};

use super::UNSAFE;
use crate::table::{Table, checked};

pub static NATIVES: Table = checked(&[(
    UNSAFE,
    &[
        ("objectFieldOffset0", "(Ljava/lang/reflect/Field;)J", native!(field_offset::<false>)),
        ("objectFieldOffset1", "(Ljava/lang/Class;Ljava/lang/String;)J", native!(named_field_offset)),
        ("staticFieldOffset0", "(Ljava/lang/reflect/Field;)J", native!(field_offset::<true>)),
        ("staticFieldBase0", "(Ljava/lang/reflect/Field;)Ljava/lang/Object;", native!(static_base)),
        ("arrayBaseOffset0", "(Ljava/lang/Class;)I", native!(array_base)),
        ("arrayIndexScale0", "(Ljava/lang/Class;)I", native!(array_scale)),
        ("shouldBeInitialized0", "(Ljava/lang/Class;)Z", native!(should_be_initialized)),
        ("ensureClassInitialized0", "(Ljava/lang/Class;)V", native!(ensure_initialized)),
        ("allocateInstance", "(Ljava/lang/Class;)Ljava/lang/Object;", native!(allocate_instance)),
        ("throwException", "(Ljava/lang/Throwable;)V", native!(throw_exception)),
        ("getUncompressedObject", "(J)Ljava/lang/Object;", native!(uncompressed_object)),
        (
            "defineClass0",
            "(Ljava/lang/String;[BIILjava/lang/ClassLoader;Ljava/security/ProtectionDomain;)Ljava/lang/Class;",
            native!(define_class),
        ),
    ],
)]);

static DECLARING_CLASS: KnownField = KnownField::new("java/lang/reflect/Field", "clazz");
static SLOT: KnownField<i32> = KnownField::new("java/lang/reflect/Field", "slot");
static DEFINE_CLASS: KnownMethod = KnownMethod::new(
    "java/lang/ClassLoader",
    "defineClass1",
    "(Ljava/lang/ClassLoader;Ljava/lang/String;[BIILjava/security/ProtectionDomain;Ljava/lang/String;)Ljava/lang/Class;",
);

type Nullable<'s> = Option<Handle<'s>>;

fn reflected(thread: &mut Thread, field: Handle, is_static: bool) -> Result<FieldRef> {
    let class = field.reference(thread, &DECLARING_CLASS).map(Class::of_mirror);
    let found = class.and_then(|class| class.fields.get(field.get(&SLOT) as usize));
    found
        .filter(|field| field.is_static() == is_static)
        .map(|field| field.this())
        .ok_or_else(|| thread.throw_bare(errors::ILLEGAL_ARGUMENT))
}

fn field_offset<const STATIC: bool>(thread: &mut Thread, _: Nullable, field: Handle) -> Result<i64> {
    Ok(reflected(thread, field, STATIC)?.offset().into())
}

fn named_field_offset(thread: &mut Thread, _: Nullable, class: ClassRef, name: Handle) -> Result<i64> {
    let name = strings::to_string(thread, name);
    let field = class.fields.iter().find(|field| field.name == name);
    field.map(|field| field.offset().into()).ok_or_else(|| thread.throw(errors::INTERNAL, name))
}

fn static_base<'s>(thread: &mut Thread<'s>, _: Nullable, field: Handle) -> Result<Handle<'s>> {
    reflected(thread, field, true)?.class.mirror(thread)
}

fn element_kind(thread: &mut Thread, class: ClassRef) -> Result<Kind> {
    match class.form {
        Form::Array(kind) => Ok(kind),
        _ => Err(thread.throw(errors::ILLEGAL_ARGUMENT, format!("{} is not an array class", class.binary_name()))),
    }
}

fn array_base(thread: &mut Thread, _: Nullable, class: ClassRef) -> Result<i32> {
    element_kind(thread, class).map(|_| layout::ELEMENTS as i32)
}

fn array_scale(thread: &mut Thread, _: Nullable, class: ClassRef) -> Result<i32> {
    element_kind(thread, class).map(|kind| kind.size() as i32)
}

fn should_be_initialized(_: &mut Thread, _: Nullable, class: ClassRef) -> Result<bool> {
    Ok(class.file().is_some() && !class.is_initialized())
}

fn ensure_initialized(thread: &mut Thread, _: Nullable, class: ClassRef) -> Result<()> {
    class.initialize(thread)
}

fn allocate_instance<'s>(thread: &mut Thread<'s>, _: Nullable, class: ClassRef) -> Result<Handle<'s>> {
    if class.traits.is_mirror {
        return Err(thread.throw("java/lang/IllegalAccessException", class.binary_name()));
    }
    if class.file().is_none() || class.is(access::ABSTRACT) || class.is_interface() {
        return Err(thread.throw("java/lang/InstantiationException", class.binary_name()));
    }
    class.initialize(thread)?;
    thread.new_instance(class)
}

fn throw_exception(thread: &mut Thread, _: Nullable, exception: Handle) -> Result<()> {
    Err(thread.throw_object(exception))
}

/// The object whose full address is stored at `address`, as only a VM's own C++ would store it.
fn uncompressed_object<'s>(thread: &mut Thread<'s>, _: Nullable, address: i64) -> Result<Nullable<'s>> {
    let object = super::place::Place::new(thread, None, address).uncompressed_referent();
    Ok(object.map(|object| thread.root(object)))
}

#[allow(clippy::too_many_arguments)] // The Java method has them.
fn define_class<'s>(
    thread: &mut Thread<'s>,
    _: Nullable,
    name: Nullable,
    bytes: Handle,
    offset: i32,
    length: i32,
    loader: Nullable,
    domain: Nullable,
) -> Result<Value<'s>> {
    DEFINE_CLASS.call(
        thread,
        &[loader.into(), name.into(), bytes.into(), offset.into(), length.into(), domain.into(), Value::NULL],
    )
}
