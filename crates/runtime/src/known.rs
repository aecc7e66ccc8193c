//! Classes and members of the library that the VM itself uses. Each is a `static` that is looked up once.

use std::sync::atomic::{AtomicU32, Ordering};

use crate::{ClassRef, FieldRef, MethodRef, Result, Thread, Value, services};

/// A class of the bootstrap loader.
pub struct KnownClass {
    pub name: &'static str,
    class: AtomicU32,
}

impl KnownClass {
    pub const fn new(name: &'static str) -> Self {
        Self { name, class: AtomicU32::new(0) }
    }

    /// The class, if something has loaded it.
    #[inline]
    pub fn loaded(&self) -> Option<ClassRef> {
        ClassRef::from_bits(self.class.load(Ordering::Acquire)).or_else(|| {
            crate::boot_loader().find(self.name).inspect(|class| self.class.store(class.bits(), Ordering::Release))
        })
    }

    /// Loads the class, but does not initialize it.
    #[inline]
    pub fn get(&self, thread: &mut Thread) -> Result<ClassRef> {
        self.loaded().map_or_else(|| services::loading().load_boot_class(thread, self.name), Ok)
    }

    pub fn initialized(&self, thread: &mut Thread) -> Result<ClassRef> {
        let class = self.get(thread)?;
        class.initialize(thread).map(|()| class)
    }
}

/// A field of a boot class. It is used only on an instance, or once the class is known to be loaded.
pub struct KnownField {
    class: &'static str,
    name: &'static str,
    offset: AtomicU32,
}

impl KnownField {
    pub const fn new(class: &'static str, name: &'static str) -> Self {
        Self { class, name, offset: AtomicU32::new(0) }
    }

    /// `None` if the class is not loaded, or has no such field in this library.
    pub fn find(&self) -> Option<FieldRef> {
        crate::boot_loader().find(self.class)?.field_named(self.name)
    }

    #[inline(always)]
    pub fn offset(&self) -> u32 {
        match self.offset.load(Ordering::Relaxed) {
            0 => self.look_up(),
            offset => offset,
        }
    }

    #[cold]
    fn look_up(&self) -> u32 {
        let field = self.find().unwrap_or_else(|| panic!("the library has no field {}.{}", self.class, self.name));
        self.offset.store(field.offset(), Ordering::Relaxed);
        field.offset()
    }
}

/// A method of a boot class.
pub struct KnownMethod {
    class: KnownClass,
    name: &'static str,
    descriptor: &'static str,
    method: AtomicU32,
}

impl KnownMethod {
    pub const fn new(class: &'static str, name: &'static str, descriptor: &'static str) -> Self {
        Self { class: KnownClass::new(class), name, descriptor, method: AtomicU32::new(0) }
    }

    pub fn get(&self, thread: &mut Thread) -> Result<MethodRef> {
        if let Some(method) = MethodRef::from_bits(self.method.load(Ordering::Acquire)) {
            return Ok(method);
        }
        let class = self.class.get(thread)?;
        let method = class.method(self.name, self.descriptor);
        let method = method.ok_or_else(|| thread.no_such_method(class, self.name, self.descriptor))?;
        self.method.store(method.bits(), Ordering::Release);
        Ok(method)
    }

    /// Calls it as bytecode would: a static initializes its class, and any other is selected on the first argument.
    pub fn call(&self, thread: &mut Thread, arguments: &[Value]) -> Result<Value> {
        let mut method = self.get(thread)?;
        match arguments.first().and_then(|receiver| receiver.reference()) {
            Some(receiver) if !method.is_static() => method = crate::Object::class(receiver).select(thread, method)?,
            _ => method.class.initialize(thread)?,
        }
        thread.call(method, arguments)
    }
}

pub mod known_classes {
    use super::KnownClass;

    pub static OBJECT: KnownClass = KnownClass::new("java/lang/Object");
    pub static CLASS: KnownClass = KnownClass::new("java/lang/Class");
    pub static STRING: KnownClass = KnownClass::new("java/lang/String");
    pub static THROWABLE: KnownClass = KnownClass::new("java/lang/Throwable");
    pub static CLONEABLE: KnownClass = KnownClass::new("java/lang/Cloneable");
    pub static SERIALIZABLE: KnownClass = KnownClass::new("java/io/Serializable");
}
