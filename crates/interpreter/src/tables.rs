//! What is kept beside each translation of a method.
#![allow(unsafe_code)] // The runtime holds the tables without knowing their type.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, AtomicU32};

use classfile::bytecode::{self, Bytecode};
use parking_lot::Mutex;
use runtime::{Activation, ClassRef, CodeRef, CodeTables, FrameLayout, Locked, MethodRef};
use translator::{
    BytecodeSite, Catch, ClassId, LockedObject, LoopCounter, Maps, MethodId, Outline, Scopes, Source, UnitSite,
};

use crate::profile::MethodProfile;
use crate::steps::Steps;

pub struct Tables {
    pub source: Source<'static>,
    pub sites: Vec<UnitSite>,
    pub scopes: Scopes,
    pub catches: Vec<Vec<Catch>>,
    /// The units at which a loop may be left by `Thread.stop`.
    pub stop_points: Vec<u32>,
    /// The first form's are worked out when a collection first meets it.
    pub maps: OnceLock<Box<Maps>>,
    /// The first form's threshold; `None` if it will never be optimized.
    pub threshold: Option<u32>,
    /// Only the first form has any. They lie as their bytecode does.
    pub loops: Vec<LoopCounter>,
    /// Kept if the method has many loops, since each of them may get hot.
    pub outline: OnceLock<Option<Box<Outline>>>,
    /// Only a stepped method has any.
    pub steps: Option<Box<Steps>>,
    /// Only the first form's is used. Its lock is held to change any instruction from this method's bytecode.
    pub profile: Mutex<MethodProfile>,
    /// The count of calls at the last lap that was heeded.
    pub calls_heeded: AtomicU32,
    /// How often the method has been optimized.
    pub attempts: AtomicU8,
}

pub fn method_of(id: MethodId) -> MethodRef {
    // SAFETY: instructions and the translator hold only ids that they were given, of what outlives their code.
    unsafe { MethodRef::from_bits(id) }.expect("the translator hands back the numbers that it was given")
}

#[inline(always)]
pub fn class_of(id: ClassId) -> ClassRef {
    // SAFETY: instructions and the translator hold only ids that they were given, of what outlives their code.
    unsafe { ClassRef::from_bits(id) }.expect("the translator hands back the numbers that it was given")
}

#[inline(always)]
pub fn bytecode_at(at: Activation) -> Bytecode<'static> {
    let code = at.method.code().expect("only bytecode has symbolic references");
    bytecode::decode(code.bytes, at.bci.into()).expect("it was translated").0
}

impl Tables {
    #[inline]
    pub fn of(code: CodeRef) -> &'static Self {
        // SAFETY: `forms::install` is the only maker of `Code`.
        unsafe { &*std::ptr::from_ref(&*code.get().tables).cast() }
    }

    /// Those of the method's first form. The method must have run.
    pub fn of_method(method: MethodRef) -> &'static Self {
        Self::of(method.first_form().expect("a method that has run has a first form"))
    }

    pub fn scope_method(&self, scope: u16) -> MethodRef {
        method_of(self.scopes[usize::from(scope)].method)
    }

    /// The exception handlers that cover a unit, innermost first.
    pub fn catches(&self, unit: usize) -> &[Catch] {
        self.catches.get(self.sites[unit].catches as usize).map_or(&[], Vec::as_slice)
    }

    fn activation_at(&self, site: BytecodeSite) -> (Activation, u16) {
        (Activation { method: self.scope_method(site.scope), bci: site.bci }, site.scope)
    }
}

impl CodeTables for Tables {
    #[inline]
    fn activation(&self, unit: usize) -> (Activation, u16) {
        self.activation_at(self.sites[unit].site)
    }

    #[inline]
    fn caller(&self, scope: u16) -> Option<(Activation, u16)> {
        self.scopes[usize::from(scope)].caller.map(|site| self.activation_at(site))
    }

    fn references(&self, unit: usize, visit: &mut dyn FnMut(usize)) {
        let make = || translator::first_form_maps(self.source, self.threshold).expect("it was translated once already");
        self.maps.get_or_init(|| Box::new(make())).references(unit, visit);
    }

    fn locks(&self, unit: usize, visit: &mut dyn FnMut(u16, Locked)) {
        for unlock in self.catches(unit).iter().filter_map(|catch| catch.unlock) {
            match unlock.object {
                LockedObject::Slot(slot) => visit(unlock.scope, Locked::InSlot(slot as usize)),
                LockedObject::Constant(bits) => visit(unlock.scope, Locked::Pinned(bits)),
            }
        }
    }

    fn layout(&self, unit: usize) -> Option<FrameLayout> {
        self.steps.as_ref()?.layout(self.source, &self.sites, unit)
    }
}
