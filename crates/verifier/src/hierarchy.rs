//! The questions about other classes that verification asks, and the loading that answers them.

use crate::classes::{Classes, Need};
use crate::failure::{Flaw, Result};
use classfile::{ClassFile, access};
use std::iter::successors;

/// [`Classes`] without its type parameters, so that the verifier is compiled once.
pub(crate) trait Hierarchy {
    fn current_name(&self) -> &str;

    /// The questions that follow are about the method whose name has this index in the constant pool.
    fn begin_method(&mut self, name_index: u16);

    /// `assigned` is the type of the value that is used as this class, if that is why it is asked.
    fn is_interface(&mut self, name: &str, assigned: Option<&str>) -> Result<bool>;

    fn is_subclass(&mut self, name: &str, superclass: &str) -> Result<bool>;

    /// The name of the nearest class that both classes extend.
    fn common_superclass(&mut self, first: &str, second: &str) -> Result<String>;

    /// Whether the current class has a superclass of this name. Loads nothing.
    fn inherits_from(&self, name: &str) -> bool;

    /// The names of all those superclasses, each followed by a `;`, which no name has.
    fn superclass_names(&self) -> String;

    /// Whether this names a protected member that the current class inherits from another run-time package.
    fn is_protected_elsewhere(&mut self, class: &str, name: &str, descriptor: &str) -> Result<bool>;
}

pub(crate) struct Loaded<'a, C: Classes> {
    classes: &'a mut C,
    current: C::Class,
    method_name_index: u16,
    /// The failure to load a class that ended verification.
    pub error: Option<C::Error>,
}

fn package(class: &ClassFile) -> &str {
    class.name().rsplit_once('/').map_or("", |(package, _)| package)
}

impl<'a, C: Classes> Loaded<'a, C> {
    pub fn new(classes: &'a mut C) -> Self {
        Self { current: classes.current(), classes, method_name_index: 0, error: None }
    }

    fn load(&mut self, name: &str, assignment: Option<[&str; 2]>) -> Result<C::Class> {
        if name == self.current_name() {
            return Ok(self.current.clone());
        }
        self.classes.expect_load(name, Need { method_name_index: self.method_name_index, assignment });
        self.classes.load(name).map_err(|error| {
            self.error = Some(error);
            Flaw::loading_error()
        })
    }

    /// A class, then each of its superclasses.
    fn lineage(&self, class: &C::Class) -> impl Iterator<Item = C::Class> {
        successors(Some(class.clone()), |class| self.classes.superclass(class))
    }
}

impl<C: Classes> Hierarchy for Loaded<'_, C> {
    fn current_name(&self) -> &str {
        self.classes.hidden_name().unwrap_or(self.classes.file(&self.current).name())
    }

    fn begin_method(&mut self, name_index: u16) {
        self.method_name_index = name_index;
    }

    fn is_interface(&mut self, name: &str, assigned: Option<&str>) -> Result<bool> {
        let class = self.load(name, assigned.map(|from| [from, name]))?;
        Ok(self.classes.file(&class).is_interface())
    }

    fn is_subclass(&mut self, name: &str, superclass: &str) -> Result<bool> {
        let assignment = Some([name, superclass]);
        let (superclass, class) = (self.load(superclass, assignment)?, self.load(name, assignment)?);
        Ok(self.lineage(&class).any(|ancestor| ancestor == superclass))
    }

    fn common_superclass(&mut self, first: &str, second: &str) -> Result<String> {
        let (first, second) = (self.load(first, None)?, self.load(second, None)?);
        let [first, second]: [Vec<_>; 2] = [first, second].map(|class| self.lineage(&class).collect());
        let shared = first.iter().rev().zip(second.iter().rev()).take_while(|(a, b)| a == b).last();
        Ok(match shared {
            Some((class, _)) if *class == self.current => self.current_name().into(),
            _ => shared.map_or("java/lang/Object", |(class, _)| self.classes.file(class).name()).into(),
        })
    }

    fn inherits_from(&self, name: &str) -> bool {
        self.lineage(&self.current).skip(1).any(|ancestor| self.classes.file(&ancestor).name() == name)
    }

    fn superclass_names(&self) -> String {
        let mut names = String::new();
        for ancestor in self.lineage(&self.current).skip(1) {
            names.extend([self.classes.file(&ancestor).name(), ";"]);
        }
        names
    }

    fn is_protected_elsewhere(&mut self, class: &str, name: &str, descriptor: &str) -> Result<bool> {
        if !self.inherits_from(class) {
            return Ok(false);
        }
        let class = self.load(class, None)?;
        for holder in self.lineage(&self.current).skip_while(|ancestor| *ancestor != class) {
            let file = self.classes.file(&holder);
            if let Some(member) = file.find_member(name, descriptor) {
                let is_neighbour = || {
                    self.classes.shares_loader(&holder) && package(file) == package(self.classes.file(&self.current))
                };
                return Ok(member.access_flags & access::PROTECTED != 0 && !is_neighbour());
            }
        }
        Ok(false)
    }
}
