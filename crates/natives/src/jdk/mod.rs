//! What only an installed JDK's class library asks of the VM: modules, system properties, the
//! run-time image and protection domains.

pub(crate) mod access_controller;
pub(crate) mod modules;
mod properties;
pub(crate) mod shortcuts;

use runtime::{ClassRef, Handle, KnownClass, KnownField, Object, Result, Thread, errors, native, profile, strings};

pub use modules::{declare as declare_module, load as load_module};
pub use properties::{properties, set_property};

use crate::table::{Table, checked};

static DIRECT_BUFFER: KnownClass = KnownClass::new("java/nio/DirectByteBuffer");
static MODIFIERS: KnownField<u16> = KnownField::new("java/lang/Class", "modifiers");
static PRIMITIVE: KnownField<bool> = KnownField::new("java/lang/Class", "primitive");

pub(crate) static NATIVES: Table = checked(&[
    (
        "jdk/internal/loader/BootLoader",
        &[
            ("getSystemPackageNames", "()[Ljava/lang/String;", native!(boot_packages)),
            ("getSystemPackageLocation", "(Ljava/lang/String;)Ljava/lang/String;", native!(boot_package_location)),
        ],
    ),
    (
        "jdk/internal/jimage/NativeImageBuffer",
        &[("getNativeMap", "(Ljava/lang/String;)Ljava/nio/ByteBuffer;", native!(mapped_image))],
    ),
]);

/// See [`runtime::services::Binding::complete_mirror`].
pub fn complete_mirror(thread: &Thread, class: ClassRef, mirror: Handle) {
    if profile().has_modules {
        modules::assign(thread, class, mirror);
    }
    if profile().mirrors_hold_modifiers {
        mirror.set(&MODIFIERS, crate::lang::class::modifiers(class));
        mirror.set(&PRIMITIVE, class.is_primitive());
    }
}

/// A `ByteBuffer` over memory that the caller owns.
pub fn new_direct_buffer<'s>(thread: &mut Thread<'s>, address: i64, capacity: i64) -> Result<Handle<'s>> {
    let class = DIRECT_BUFFER.get(thread)?;
    match i32::try_from(capacity) {
        _ if profile().direct_buffers_take_long => thread.construct(class, "(JJ)V", &[address.into(), capacity.into()]),
        Ok(capacity) => thread.construct(class, "(JI)V", &[address.into(), capacity.into()]),
        Err(_) => Err(thread.throw(errors::ILLEGAL_ARGUMENT, format!("capacity {capacity} is out of range"))),
    }
}

/// The VM's own mapping of the run-time image. The library maps any other image itself.
fn mapped_image<'s>(thread: &mut Thread<'s>, path: Handle) -> Result<Option<Handle<'s>>> {
    let path = std::fs::canonicalize(strings::to_string(thread, path)).ok();
    let is_ours = runtime::java_home().is_some_and(|home| home.join("lib/modules").canonicalize().ok() == path);
    let bytes = loader::boot_image_bytes().filter(|_| is_ours);
    bytes.map(|bytes| new_direct_buffer(thread, bytes.as_ptr() as i64, bytes.len() as i64)).transpose()
}

fn boot_packages<'s>(thread: &mut Thread<'s>) -> Result<Handle<'s>> {
    let string = runtime::known_classes::STRING.get(thread)?;
    thread.new_array_from(string, &loader::boot_packages(), |thread, name| strings::new(thread, name).map(Some))
}

fn boot_package_location<'s>(thread: &mut Thread<'s>, package: Handle) -> Result<Option<Handle<'s>>> {
    let source = loader::boot_source_of(&strings::to_string(thread, package));
    source.map(|source| strings::new(thread, &source)).transpose()
}
