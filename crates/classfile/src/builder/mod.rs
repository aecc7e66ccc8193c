//! A small class file writer, for the classes that the VM makes itself and for tests.
//!
//! It writes what it is told and checks nothing, so tests can make broken classes with it. It works out `max_stack`
//! and `max_locals` but no `StackMapTable`: code that branches verifies only in a class of version 50 or older.
//! Outgrowing one of the format's 16-bit limits is the caller's bug, and panics.
//!
//! ```
//! use demitasse_classfile::{Kind, access, builder::ClassBuilder};
//!
//! let mut class = ClassBuilder::new(access::PUBLIC, "Answer", "java/lang/Object");
//! class.method(access::PUBLIC | access::STATIC, "get", "()I", |code| {
//!     code.int(42).return_(Kind::Int);
//! });
//! assert_eq!(class.finish()[..4], [0xCA, 0xFE, 0xBA, 0xBE]);
//! ```

mod code;
mod pool;
mod table;

pub use code::{CodeBuilder, Label};
pub use pool::PoolBuilder;
pub use table::u2s;

use crate::class::MAGIC;
use crate::{access, descriptor};
use table::Table;

pub struct ClassBuilder {
    pub pool: PoolBuilder,
    major_version: u16,
    /// `access_flags`, `this_class` and `super_class`.
    header: [u16; 3],
    interfaces: Table,
    fields: Table,
    methods: Table,
    attributes: Table,
}

impl ClassBuilder {
    /// Starts a class of version 61 (Java 17).
    pub fn new(access_flags: u16, name: &str, super_name: &str) -> Self {
        let mut pool = PoolBuilder::default();
        let header = [access_flags, pool.class(name), pool.class(super_name)];
        let [interfaces, fields, methods, attributes] = Default::default();
        Self { pool, major_version: 61, header, interfaces, fields, methods, attributes }
    }

    pub fn version(&mut self, major_version: u16) -> &mut Self {
        self.major_version = major_version;
        self
    }

    pub fn interface(&mut self, name: &str) -> &mut Self {
        self.interfaces.push(&self.pool.class(name).to_be_bytes());
        self
    }

    pub fn field(&mut self, access_flags: u16, name: &str, descriptor: &str) -> &mut Self {
        self.field_with(access_flags, name, descriptor, &[])
    }

    /// Adds a field with these attributes, each a name and its contents.
    pub fn field_with(&mut self, flags: u16, name: &str, descriptor: &str, attributes: &[(&str, &[u8])]) -> &mut Self {
        let field = self.member(flags, name, descriptor, attributes);
        self.fields.push(&field);
        self
    }

    /// Adds a method whose code `write` writes.
    pub fn method(
        &mut self,
        access_flags: u16,
        name: &str,
        descriptor: &str,
        write: impl FnOnce(&mut CodeBuilder<'_>),
    ) -> &mut Self {
        let arguments = descriptor::parameter_slots(descriptor) + usize::from(access_flags & access::STATIC == 0);
        let mut code = CodeBuilder::new(&mut self.pool);
        write(&mut code);
        let code = code.finish(arguments);
        self.method_with(access_flags, name, descriptor, &[("Code", &code)])
    }

    /// Adds a method with just these attributes. An abstract or native method needs none.
    pub fn method_with(&mut self, flags: u16, name: &str, descriptor: &str, attributes: &[(&str, &[u8])]) -> &mut Self {
        let method = self.member(flags, name, descriptor, attributes);
        self.methods.push(&method);
        self
    }

    /// Adds an attribute of the class itself.
    pub fn attribute(&mut self, name: &str, info: &[u8]) -> &mut Self {
        self.attributes.push_attribute(self.pool.utf8(name), info);
        self
    }

    fn member(&mut self, flags: u16, name: &str, descriptor: &str, attributes: &[(&str, &[u8])]) -> Vec<u8> {
        let mut table = Table::default();
        for (name, info) in attributes {
            table.push_attribute(self.pool.utf8(name), info);
        }
        [u2s(&[flags, self.pool.utf8(name), self.pool.utf8(descriptor)]), table.to_bytes()].concat()
    }

    pub fn finish(mut self) -> Vec<u8> {
        if self.pool.bootstrap_methods.count > 0 {
            self.attribute("BootstrapMethods", &self.pool.bootstrap_methods.to_bytes());
        }
        let mut bytes = MAGIC.to_be_bytes().to_vec();
        bytes.extend(u2s(&[0, self.major_version]));
        bytes.extend(self.pool.entries.to_bytes());
        bytes.extend(u2s(&self.header));
        for table in [self.interfaces, self.fields, self.methods, self.attributes] {
            bytes.extend(table.to_bytes());
        }
        bytes
    }
}
