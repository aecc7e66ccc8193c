//! Classes, objects, local references and direct buffers.

use runtime::{Class, ClassRef, Handle, KnownClass, KnownField, KnownMethod, Loader, LoaderRef, Object, Ref, Result};
use runtime::{Thread, Value, access, errors, strings};

use crate::hosted::references::Reference;
use crate::hosted::state::Jni;
use crate::hosted::upcall::{Name, inside, items};

static DEFINE_CLASS: KnownMethod = KnownMethod::new(
    "java/lang/ClassLoader",
    "defineClass1",
    "(Ljava/lang/ClassLoader;Ljava/lang/String;[BIILjava/security/ProtectionDomain;Ljava/lang/String;)Ljava/lang/Class;",
);
static SYSTEM_LOADER: KnownMethod =
    KnownMethod::new("java/lang/ClassLoader", "getSystemClassLoader", "()Ljava/lang/ClassLoader;");
const NATIVE_LIBRARIES: &str = "jdk/internal/loader/NativeLibraries";
static LOADING_CLASS: KnownMethod = KnownMethod::new(NATIVE_LIBRARIES, "getFromClass", "()Ljava/lang/Class;");
static MODULE: KnownField = KnownField::new("java/lang/Class", "module");
static DIRECT_BUFFER: KnownClass = KnownClass::new("sun/nio/ch/DirectBuffer");
static ADDRESS: KnownField<i64> = KnownField::new("java/nio/Buffer", "address");
static CAPACITY: KnownField<i32> = KnownField::new("java/nio/Buffer", "capacity");
static VIRTUAL_THREAD: KnownClass = KnownClass::new("java/lang/BaseVirtualThread");

/// HotSpot's limit on the capacity that may be asked for. More references than that may be made all the same.
const MAX_LOCAL_CAPACITY: i32 = 65536;

pub fn define_class<'s>(
    thread: &mut Thread<'s>,
    name: Option<Name>,
    loader: Option<Handle>,
    bytes: *mut u8,
    length: i32,
) -> Result<Value<'s>> {
    let name = name.map(|name| strings::from_utf16(thread, &classfile::text::to_utf16(&name.0))).transpose()?;
    let bytes = thread.new_byte_array(items(bytes, length))?;
    let arguments = [loader.into(), name.into(), bytes.into(), 0.into(), length.into(), Value::NULL, Value::NULL];
    DEFINE_CLASS.call(thread, &arguments)
}

/// The loader of the running native method. In `JNI_OnLoad` it is that of the class which loads the
/// library, and on a thread with no Java frames the system loader.
fn calling_loader(thread: &mut Thread) -> Result<LoaderRef> {
    let caller = thread.activations().next().map(|activation| activation.method.class);
    match caller {
        Some(class) if class.name == NATIVE_LIBRARIES && class.loader.is_boot() => {
            Ok(LOADING_CLASS.call(thread, &[])?.reference().map_or(class, Class::of_mirror).loader)
        }
        Some(class) => Ok(class.loader),
        None => SYSTEM_LOADER.call(thread, &[]).and_then(|loader| Loader::of(thread, loader.reference())),
    }
}

pub fn find_class<'s>(thread: &mut Thread<'s>, name: Option<Name>) -> Result<Handle<'s>> {
    let Some(Name(name)) = name else { return Err(thread.throw(errors::NO_CLASS_DEF_FOUND, "No class name given")) };
    let initiator = calling_loader(thread)?;
    // HotSpot takes a descriptor too, and libraries rely on it.
    let class = loader::load_class(thread, initiator, classfile::descriptor::class_name(&name).unwrap_or(&name))?;
    let caller = thread.activations().next().map(|activation| activation.method.class);
    if let Some(caller) = caller {
        loader::check_package_access(thread, caller, initiator, class)?;
    }
    class.initialize(thread)?;
    class.mirror(thread)
}

pub fn superclass<'s>(thread: &mut Thread<'s>, class: ClassRef) -> Result<Option<Handle<'s>>> {
    class.superclass.filter(|_| !class.is_interface()).map(|parent| parent.mirror(thread)).transpose()
}

pub fn module<'s>(thread: &mut Thread<'s>, mirror: Handle) -> Result<Option<Handle<'s>>> {
    if !mirror.class().traits.is_mirror {
        return Err(thread.throw(errors::ILLEGAL_ARGUMENT, "Invalid class"));
    }
    Ok(mirror.handle(thread, &MODULE))
}

pub fn allocate<'s>(thread: &mut Thread<'s>, class: ClassRef) -> Result<Handle<'s>> {
    if class.is(access::ABSTRACT | access::INTERFACE) || class.is_array() || class.is_primitive() {
        return Err(thread.throw("java/lang/InstantiationException", class.binary_name()));
    }
    if class.traits.is_mirror {
        return Err(thread.throw("java/lang/IllegalAccessException", class.binary_name()));
    }
    class.initialize(thread)?;
    thread.new_instance(class)
}

pub fn is_instance_of(_: &mut Thread, object: Option<Handle>, class: ClassRef) -> Result<bool> {
    Ok(object.is_none_or(|object| object.is_instance_of(class)))
}

pub fn is_same(thread: &mut Thread, one: Reference, other: Reference) -> Result<bool> {
    Ok(one.object(thread) == other.object(thread))
}

pub fn is_virtual_thread(_: &mut Thread, object: Option<Handle>) -> Result<bool> {
    Ok(object.zip(VIRTUAL_THREAD.loaded()).is_some_and(|(object, class)| object.is_instance_of(class)))
}

pub extern "C" fn ensure_local_capacity(_env: u64, capacity: i32) -> i32 {
    if (0..=MAX_LOCAL_CAPACITY).contains(&capacity) { 0 } else { -1 }
}

pub extern "C" fn push_local_frame(env: u64, capacity: i32) -> i32 {
    let status = ensure_local_capacity(env, capacity);
    if status == 0 {
        inside(|thread, env| {
            env.locals.push_frame(thread);
            0
        });
    }
    status
}

pub extern "C" fn pop_local_frame(_env: u64, kept: Reference) -> u64 {
    inside(|thread, env| {
        let kept = kept.object(thread).map_or(Ref::NULL, Object::raw);
        env.locals.pop_frame(thread);
        env.locals.add(thread, kept).0
    })
}

pub extern "C" fn delete_local(_env: u64, reference: Reference) -> u64 {
    inside(|thread, env| {
        env.locals.delete(thread, reference);
        0
    })
}

pub fn delete_global(_: &mut Thread, reference: Reference) -> Result<()> {
    Jni::get().globals.delete(reference);
    Ok(())
}

pub fn delete_weak_global(_: &mut Thread, reference: Reference) -> Result<()> {
    Jni::get().weak_globals.delete(reference);
    Ok(())
}

fn direct(buffer: Option<Handle>) -> Option<Handle> {
    buffer.filter(|buffer| DIRECT_BUFFER.loaded().is_some_and(|class| buffer.is_instance_of(class)))
}

pub fn direct_buffer_address(_: &mut Thread, buffer: Option<Handle>) -> Result<i64> {
    Ok(direct(buffer).map_or(0, |buffer| buffer.get(&ADDRESS)))
}

pub fn direct_buffer_capacity(_: &mut Thread, buffer: Option<Handle>) -> Result<i64> {
    Ok(direct(buffer).map_or(-1, |buffer| buffer.get(&CAPACITY).into()))
}
