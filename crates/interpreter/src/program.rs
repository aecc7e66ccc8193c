//! What the optimizer may ask about the running program.
#![allow(unsafe_code)] // The values of constants are read from their addresses.

use std::sync::atomic::Ordering::Relaxed;

use heap::{BASE, Ref};
use runtime::{ClassRef, CodeRef, Kind, Obj, Object, Primitive, access};
use translator::isa::Op;
use translator::{ClassId, Intrinsic, Known, Link, MethodId, Program, Source};

use crate::forms::{Resolution, Tables, method_of};
use crate::instruction::Ip;

pub struct Running {
    /// The first form of the method that is being optimized.
    pub first: CodeRef,
}

fn class_of(id: ClassId) -> ClassRef {
    ClassRef::from_bits(id).expect("the translator hands back the numbers that it was given")
}

impl Program for Running {
    fn inlinable(&self, method: MethodId) -> Option<(Source<'_>, bool)> {
        let method = method_of(method);
        let first = method.first_form.get().filter(|_| !method.is(access::NATIVE))?;
        let tables = Tables::of(first);
        let (threshold, left) = (tables.threshold?, Ip::at(first.entry()).counter().load(Relaxed));
        (!tables.source.replaced).then_some((tables.source, left > threshold || left <= threshold - threshold / 8))
    }

    fn links(&self, method: MethodId) -> Vec<Link> {
        let profile = Tables::of_method(method_of(method)).profile.lock();
        let link = |&Resolution { bci, link, op, datum, constant }: &Resolution| {
            let seen = profile.receivers.get(&bci).filter(|_| link == Op::LinkCall).copied().unwrap_or_default();
            let receivers = seen.classes.map(|class| class.map_or(0, ClassRef::bits));
            let known = constant.map(|kind| read(BASE + datum as usize, kind));
            Link { bci, link, op, datum, receivers, more_receivers: seen.more, known }
        };
        profile.links.iter().map(link).collect()
    }

    fn unused_loops(&self) -> Vec<(u16, u32)> {
        let (tables, start) = (Tables::of(self.first), Ip::at(self.first.entry()));
        let unused = |&(_, unit, first): &(u16, u32, u32)| start.after(unit as usize).counter().load(Relaxed) == first;
        tables.loops.iter().filter(|counter| counter.2 > 0 && unused(counter)).map(|it| (it.0, it.1)).collect()
    }

    fn select(&self, class: ClassId, resolved: MethodId) -> Option<MethodId> {
        class_of(class).selected(method_of(resolved)).map(|method| method.bits())
    }

    fn is_subtype(&self, class: ClassId, of: ClassId) -> bool {
        class_of(class).is_subtype_of(class_of(of))
    }

    fn is_final(&self, class: ClassId) -> bool {
        class_of(class).is(access::FINAL) && !class_of(class).is_array()
    }

    fn has_finalizer(&self, class: ClassId) -> bool {
        class_of(class).traits.has_finalizer
    }

    fn intrinsic(&self, method: MethodId) -> Option<Intrinsic> {
        let method = method_of(method);
        method
            .class
            .loader
            .is_boot()
            .then(|| translator::intrinsic(method.class.name, || (method.name(), method.descriptor())))?
    }
}

/// The value of a `static final` field of an initialized class, or of a resolved constant.
fn read(address: usize, kind: Kind) -> Known {
    // SAFETY: linking found a variable of this kind here, which lives as long as the method.
    let bits = unsafe {
        match kind {
            Kind::Boolean | Kind::Byte => u64::from(i8::load(address) as u32),
            Kind::Char => u16::load(address).into(),
            Kind::Short => u64::from(i16::load(address) as u32),
            Kind::Long | Kind::Double => u64::load(address),
            _ => u32::load(address).into(),
        }
    };
    match Obj::new(Ref(bits as u32)).filter(|_| kind == Kind::Reference) {
        Some(object) if !object.class().traits.is_mirror => Known::Instance(object.class().bits()),
        _ => Known::Value(bits),
    }
}
