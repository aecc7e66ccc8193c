//! Calls from Rust to Java.
#![allow(unsafe_code)] // The interpreter trusts a method's arguments, so they are checked on the way in.

use classfile::descriptor;

use crate::{ClassRef, Handle, Kind, MethodRef, Object, Result, Thread, Thrown, Value, errors, services};

impl<'s> Thread<'s> {
    /// Calls exactly this method, with no selection and no initialization of its class. Arguments that its descriptor
    /// does not allow are an `InternalError`.
    pub fn call(&mut self, method: MethodRef, arguments: &[Value]) -> Result<Value<'s>> {
        if !accepts(method, arguments) {
            let message = format!("the VM called '{}' with {arguments:?}", method.external_name());
            return Err(self.throw(errors::INTERNAL, message));
        }
        // SAFETY: just checked.
        unsafe { self.call_unchecked(method, arguments) }
    }

    /// # Safety
    /// The arguments must be as many as the method takes, and of its types.
    #[inline]
    pub unsafe fn call_unchecked(&mut self, method: MethodRef, arguments: &[Value]) -> Result<Value<'s>> {
        // SAFETY: the caller's promise.
        unsafe { services::execution().call(self, method, arguments) }
    }

    /// Calls a method by name on `receiver`, which `arguments` does not repeat.
    pub fn call_virtual(
        &mut self,
        receiver: Handle,
        name: &str,
        descriptor: &str,
        arguments: &[Value],
    ) -> Result<Value<'s>> {
        let class = receiver.class();
        let inherited =
            || class.all_interfaces.iter().find_map(|interface| interface.declared_method(name, descriptor));
        let Some(resolved) = class.method(name, descriptor).or_else(inherited) else {
            return Err(self.no_such_method(class, name, descriptor));
        };
        let method = class.select(self, resolved)?;
        self.call(method, &[&[receiver.into()], arguments].concat())
    }

    /// Initializes `class`, and calls a static method of it by name.
    pub fn call_static(
        &mut self,
        class: ClassRef,
        name: &str,
        descriptor: &str,
        arguments: &[Value],
    ) -> Result<Value<'s>> {
        let method = class.method(name, descriptor).ok_or_else(|| self.no_such_method(class, name, descriptor))?;
        class.initialize(self)?;
        self.call(method, arguments)
    }

    /// Does what `new` does: initializes `class`, allocates, and runs the constructor of this descriptor.
    pub fn construct(&mut self, class: ClassRef, descriptor: &str, arguments: &[Value]) -> Result<Handle<'s>> {
        let constructor = class.declared_method("<init>", descriptor);
        let constructor = constructor.ok_or_else(|| self.no_such_method(class, "<init>", descriptor))?;
        class.initialize(self)?;
        let object = self.new_instance(class)?;
        self.call(constructor, &[&[object.into()], arguments].concat())?;
        Ok(object)
    }

    pub(crate) fn no_such_method(&mut self, class: ClassRef, name: &str, descriptor: &str) -> Thrown {
        self.throw(errors::NO_SUCH_METHOD, format!("{}.{name}{descriptor}", class.binary_name()))
    }
}

fn accepts(method: MethodRef, arguments: &[Value]) -> bool {
    let mut arguments = arguments.iter();
    if !method.is_static() {
        let receiver = arguments.next().and_then(|receiver| receiver.reference());
        if !receiver.is_some_and(|receiver| receiver.is_instance_of(method.class)) {
            return false;
        }
    }
    let kinds = method.argument_kinds().skip(usize::from(!method.is_static()));
    if !kinds.map(Kind::on_stack).eq(arguments.clone().map(|argument| argument.kind())) {
        return false;
    }
    // Only the class of an object takes the descriptor itself, which is slow to read.
    if arguments.clone().all(|argument| argument.reference().is_none()) {
        return true;
    }
    let mut pairs = arguments.zip(descriptor::parameters(method.descriptor()));
    pairs.all(|(argument, parameter)| argument.fits(parameter, method.class.loader))
}
