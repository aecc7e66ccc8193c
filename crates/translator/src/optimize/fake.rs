//! A small running program, for the tests of the passes.
//!
//! | Class | Extends | For method 100 it selects |
//! | --- | --- | --- |
//! | 8 | | 100 |
//! | 16 | 8 | 100 |
//! | 24, which is final | 8 | 200 |
//!
//! Method 100 is `int m() { return 1; }`, and 200 returns 2. Method 300 is `Math.abs`.

use std::ops::RangeInclusive;

use classfile::builder::{ClassBuilder, CodeBuilder};
use classfile::{ClassFile, Kind, Options, access};

use super::intrinsics::{Intrinsic, intrinsic};
use super::program::{CatchClass, Inlinable, Link, Place, Program};
use crate::emit::LoopCounter;
use crate::isa::Op;
use crate::payload::{ClassId, MethodId};
use crate::source::Source;

pub struct Fake {
    methods: Vec<(MethodId, ClassFile)>,
    pub links: Vec<Link>,
    pub receivers: Vec<ClassId>,
    pub unused_loops: Vec<LoopCounter>,
}

impl Fake {
    pub fn new() -> Self {
        let mut program =
            Self { methods: Vec::new(), links: Vec::new(), receivers: Vec::new(), unused_loops: Vec::new() };
        program.add(100, access::PUBLIC, "()I", |code| _ = code.int(1).return_(Kind::Int));
        program.add(200, access::PUBLIC, "()I", |code| _ = code.int(2).return_(Kind::Int));
        program
    }

    pub fn add(&mut self, id: MethodId, flags: u16, descriptor: &str, body: impl FnOnce(&mut CodeBuilder<'_>)) {
        let mut class = ClassBuilder::new(access::PUBLIC, "T", "java/lang/Object");
        class.method(flags, "m", descriptor, body);
        let options = Options { trusted: true, max_major: 69, preview: false };
        self.methods.push((id, ClassFile::parse(class.finish().into(), options).unwrap()));
    }

    pub fn source(&self, id: MethodId) -> Option<Source<'_>> {
        let (_, file) = self.methods.iter().find(|(known, _)| *known == id)?;
        let member = &file.methods[0];
        Some(Source {
            id,
            file,
            member,
            trusted: true,
            unverified: false,
            replaced: false,
            stepped: false,
            debugged: false,
            stoppable: false,
        })
    }
}

impl Program for Fake {
    fn inlinable(&self, method: MethodId) -> Option<Inlinable<'_>> {
        Some(Inlinable { source: self.source(method)?, warm: true })
    }

    fn bytecode(&self, method: MethodId) -> Option<Source<'_>> {
        self.source(method)
    }

    fn foresee_call(&self, _: Place, _: Option<ClassId>) -> Option<MethodId> {
        None
    }

    fn links(&self, _: MethodId, _: RangeInclusive<u16>) -> Vec<Link> {
        self.links.clone()
    }

    fn receivers(&self, _: Place) -> Vec<ClassId> {
        self.receivers.clone()
    }

    fn unused_loop(&self, bci: u16) -> Option<LoopCounter> {
        self.unused_loops.iter().copied().find(|counter| counter.bci == bci)
    }

    fn select(&self, class: ClassId, resolved: MethodId) -> Option<MethodId> {
        Some(if (class, resolved) == (24, 100) { 200 } else { resolved })
    }

    fn catch_class(&self, _: MethodId, index: u16) -> Option<CatchClass> {
        (index == 24).then_some(CatchClass { class: 24, test: Op::InstanceOf })
    }

    fn is_subtype(&self, class: ClassId, of: ClassId) -> bool {
        class == of || of == 8
    }

    fn is_final(&self, class: ClassId) -> bool {
        class == 24
    }

    fn has_finalizer(&self, _: ClassId) -> bool {
        false
    }

    fn intrinsic(&self, method: MethodId) -> Option<Intrinsic> {
        match method {
            300 => intrinsic("java/lang/Math", || ("abs", "(I)I")),
            400 => intrinsic("java/lang/Object", || ("notifyAll", "()V")),
            _ => None,
        }
    }
}
