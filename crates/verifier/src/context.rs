//! What the methods of one class share: the types of its constants, and what is known of how types relate.
//! Everything is worked out once, so that a long descriptor or a deep hierarchy is not paid for at each use.

use crate::budget::Budget;
use crate::failure::{Flaw, Result};
use crate::hierarchy::Hierarchy;
use crate::types::{Names, Type};
use classfile::{ClassFile, Kind, descriptor, tag};
use hashbrown::HashMap;
use std::ops::Range;

/// How control flow is followed (JVMS 4.10.1 and 4.10.2).
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    Checking,
    Inference,
}

/// A descriptor as types. A field's has no parameters.
#[derive(Clone)]
pub(crate) struct Signature {
    /// The units of the parameters, as a range of [`Context::parameters`].
    pub parameters: Range<usize>,
    /// `TOP` for `void`.
    pub result: Type,
}

pub(crate) struct Context<'a> {
    pub class: &'a ClassFile,
    pub this: Type,
    pub mode: Mode,
    pub names: Names<'a>,
    pub budget: Budget,
    pub parameters: Vec<Type>,
    pub hierarchy: &'a mut dyn Hierarchy,
    /// The type of each `CONSTANT_Class`, or `TOP` until it is asked for.
    class_types: Vec<Type>,
    signatures: HashMap<u16, Signature>,
    assignable: HashMap<(Type, Type), bool>,
    merged: HashMap<(Type, Type), Type>,
    protected: HashMap<u16, bool>,
}

/// What a look-up in one of the tables costs, in steps of the budget.
const LOOKUP_STEPS: usize = 16;

impl<'a> Context<'a> {
    pub fn new(class: &'a ClassFile, hierarchy: &'a mut dyn Hierarchy, mode: Mode) -> Self {
        let mut names = Names::new();
        let this = names.intern(hierarchy.current_name().to_owned());
        let mut class_types = vec![Type::TOP; class.constant_count().into()];
        class_types[usize::from(class.this_class)] = this;
        Context {
            class,
            this,
            mode,
            names,
            budget: Budget::new(class.bytes().len()),
            parameters: Vec::new(),
            hierarchy,
            class_types,
            signatures: HashMap::with_capacity(usize::from(class.constant_count()) / 6),
            assignable: HashMap::new(),
            merged: HashMap::new(),
            protected: HashMap::new(),
        }
    }

    #[cold]
    pub fn wrong_constant(&self, index: u16) -> Box<Flaw> {
        let name = self.class.name().replace('/', ".");
        Flaw::new(if index == 0 || index >= self.class.constant_count() {
            format!("Illegal constant pool index {index} in class {name}")
        } else {
            format!("Illegal type at constant pool entry {index} in class {name}")
        })
    }

    /// The type that a `CONSTANT_Class` names.
    pub fn class_type(&mut self, index: u16) -> Result<Type> {
        if self.class.tag(index) != tag::CLASS {
            return Err(self.wrong_constant(index));
        }
        let known = &mut self.class_types[usize::from(index)];
        if *known == Type::TOP {
            *known = self.names.intern(self.class.class_name(index));
        }
        Ok(*known)
    }

    pub fn signature(&mut self, descriptor_index: u16) -> Signature {
        let entry = self.signatures.entry(descriptor_index).or_insert_with(|| {
            let (mut result, start) = (self.class.utf8(descriptor_index), self.parameters.len());
            if result.starts_with('(') {
                let mut parameters = descriptor::parameters(result);
                for parameter in &mut parameters {
                    self.names.of_descriptor(parameter).append_to(&mut self.parameters);
                }
                result = parameters.return_type();
            }
            Signature { parameters: start..self.parameters.len(), result: self.names.of_descriptor(result) }
        });
        entry.clone()
    }

    /// The signature of a member reference, dynamic constant or call site.
    pub fn member_signature(&mut self, index: u16) -> Signature {
        self.signature(self.class.member_name_and_descriptor_indexes(index).1)
    }

    /// Whether a value of type `from` may stand where a `to` is needed (JVMS 4.10.1.2).
    #[inline]
    pub fn is_assignable(&mut self, from: Type, to: Type) -> Result<bool> {
        if from == to || to == Type::TOP {
            Ok(true)
        } else if !from.is_object() || !to.is_named() {
            Ok(false)
        } else if from == Type::NULL || to == Type::OBJECT {
            Ok(true)
        } else {
            self.is_named_assignable(from, to)
        }
    }

    fn is_named_assignable(&mut self, from: Type, to: Type) -> Result<bool> {
        self.budget.spend(LOOKUP_STEPS)?;
        if let Some(&known) = self.assignable.get(&(from, to)) {
            return Ok(known);
        }
        let answer = if self.names.is_array(to) {
            match (self.names.component(from), self.names.component(to)) {
                (Some(from), Some(to)) => self.is_assignable(from, to)?,
                _ => false,
            }
        } else if self.hierarchy.is_interface(self.names.name(to), Some(self.names.name(from)))? {
            // Any object passes for any interface here. `invokeinterface` checks when it runs.
            match self.names.element_kind(from) {
                None => true,
                // HotSpot's inference treats an array of primitives as it does a plain object.
                Some(kind) if kind != Kind::Reference && self.mode == Mode::Inference => true,
                Some(_) => matches!(to, Type::CLONEABLE | Type::SERIALIZABLE),
            }
        } else {
            !self.names.is_array(from) && self.hierarchy.is_subclass(self.names.name(from), self.names.name(to))?
        };
        self.assignable.insert((from, to), answer);
        Ok(answer)
    }

    /// The most exact type that covers both (JVMS 4.10.2.2), which is `TOP` if they have nothing in common.
    #[inline]
    pub fn merge(&mut self, incoming: Type, present: Type) -> Result<Type> {
        Ok(match (incoming, present) {
            _ if incoming == present => present,
            _ if !incoming.is_object() || !present.is_object() => Type::TOP,
            (Type::NULL, other) | (other, Type::NULL) => other,
            (Type::OBJECT, _) | (_, Type::OBJECT) => Type::OBJECT,
            _ => self.merge_named(incoming, present)?,
        })
    }

    fn merge_named(&mut self, incoming: Type, present: Type) -> Result<Type> {
        self.budget.spend(LOOKUP_STEPS)?;
        if let Some(&known) = self.merged.get(&(incoming, present)) {
            return Ok(known);
        }
        let suits_arrays = |any: &Type| matches!(*any, Type::CLONEABLE | Type::SERIALIZABLE);
        let answer = if let (Some(a), Some(b)) = (self.names.component(incoming), self.names.component(present)) {
            let component = self.merge(a, b)?;
            self.names.array_of(component)
        } else if self.names.is_array(incoming) || self.names.is_array(present) {
            [present, incoming].into_iter().find(suits_arrays).unwrap_or(Type::OBJECT)
        } else if self.hierarchy.is_interface(self.names.name(present), None)? {
            Type::OBJECT
        } else {
            let name = self.hierarchy.common_superclass(self.names.name(present), self.names.name(incoming))?;
            self.names.intern(name)
        };
        self.budget.save(LOOKUP_STEPS)?;
        self.merged.insert((incoming, present), answer);
        Ok(answer)
    }

    /// Whether a member reference is subject to the protected check (JVMS 4.10.1.8).
    pub fn is_protected(&mut self, index: u16) -> Result<bool> {
        if let Some(&known) = self.protected.get(&index) {
            return Ok(known);
        }
        let member = self.class.member_ref(index);
        let holder = self.class.class_name(member.class_index);
        let answer = self.hierarchy.is_protected_elsewhere(holder, member.name, member.descriptor)?;
        self.protected.insert(index, answer);
        Ok(answer)
    }
}
