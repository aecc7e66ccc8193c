//! Classes and members of the library that the VM itself uses. Each is a `static` that is looked up once.

use crate::metaspace::AtomicMeta;
use crate::{Class, ClassRef, Field, FieldRef, Method, MethodRef, Object, Result, Thread, Value, errors, services};

/// A class of the bootstrap loader.
pub struct KnownClass {
    pub name: &'static str,
    class: AtomicMeta<Class>,
}

impl KnownClass {
    pub const fn new(name: &'static str) -> Self {
        Self { name, class: AtomicMeta::new() }
    }

    /// The class, if something has loaded it.
    #[inline]
    pub fn loaded(&self) -> Option<ClassRef> {
        self.class.get().or_else(|| crate::boot_loader().find(self.name).inspect(|&class| self.class.set(class)))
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

/// A static field of a boot class. Using it does not initialize the class.
pub struct KnownStatic {
    class: KnownClass,
    name: &'static str,
    field: AtomicMeta<Field>,
}

impl KnownStatic {
    pub const fn new(class: &'static str, name: &'static str) -> Self {
        Self { class: KnownClass::new(class), name, field: AtomicMeta::new() }
    }

    pub fn get<'s>(&self, thread: &mut Thread<'s>) -> Result<Value<'s>> {
        let field = self.field(thread)?;
        Ok(field.class.mirror(thread)?.field(thread, &field))
    }

    pub fn set(&self, thread: &mut Thread, value: Value) -> Result<()> {
        let field = self.field(thread)?;
        field.class.mirror(thread)?.set_field(&field, value);
        Ok(())
    }

    fn field(&self, thread: &mut Thread) -> Result<FieldRef> {
        if let Some(field) = self.field.get() {
            return Ok(field);
        }
        let field = self.class.get(thread)?.field_named(self.name);
        let field = field.ok_or_else(|| thread.throw(errors::NO_SUCH_FIELD, self.name))?;
        Ok(self.field.set_once(field))
    }
}

/// A method of a boot class.
pub struct KnownMethod {
    class: KnownClass,
    name: &'static str,
    descriptor: &'static str,
    method: AtomicMeta<Method>,
}

impl KnownMethod {
    pub const fn new(class: &'static str, name: &'static str, descriptor: &'static str) -> Self {
        Self { class: KnownClass::new(class), name, descriptor, method: AtomicMeta::new() }
    }

    pub fn get(&self, thread: &mut Thread) -> Result<MethodRef> {
        if let Some(method) = self.method.get() {
            return Ok(method);
        }
        let class = self.class.get(thread)?;
        let method = class.method(self.name, self.descriptor);
        let method = method.ok_or_else(|| thread.no_such_method(class, self.name, self.descriptor))?;
        self.method.set(method);
        Ok(method)
    }

    /// Calls it as bytecode would: a static initializes its class, and any other is selected on the first argument.
    pub fn call<'s>(&self, thread: &mut Thread<'s>, arguments: &[Value]) -> Result<Value<'s>> {
        let mut method = self.get(thread)?;
        match arguments.first().and_then(|receiver| receiver.reference()) {
            Some(receiver) if !method.is_static() => method = receiver.class().select(thread, method)?,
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
