//! The interpreter's state that all threads share, apart from the code itself.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicUsize};

use runtime::KnownField;
use translator::isa::{FORMS, Op};

use crate::background::Background;
use crate::fusion;

pub struct Shared {
    /// Whether nothing counts as hot, for now. What a JDK's boot runs often, most programs never run again.
    pub postponed: AtomicBool,
    /// The bytes of the largest array that may come from a TLAB.
    pub largest_inline_array: AtomicUsize,
    /// For each operation and form, which handler is in use: see `choice`. A byte each, since every start touches them.
    pub chosen: [[AtomicU8; FORMS]; Op::ALL.len()],
    /// Whether an earlier run has found every opcode's own handler fit.
    pub all_are_fit: AtomicBool,
    pub superinstructions: OnceLock<fusion::Index>,
    pub background: Background,
}

/// A static, so that a handler reaches it with no pointer to load.
pub static SHARED: Shared = Shared {
    postponed: AtomicBool::new(false),
    largest_inline_array: AtomicUsize::new(0),
    chosen: [const { [const { AtomicU8::new(0) }; FORMS] }; Op::ALL.len()],
    all_are_fit: AtomicBool::new(false),
    superinstructions: OnceLock::new(),
    background: Background::new(),
};

/// The fields that lead from a method handle to its `ResolvedMethodName`.
pub struct HandleFields {
    pub form: KnownField,
    pub vmentry: KnownField,
    pub method: KnownField,
}

pub static HANDLE_FIELDS: HandleFields = HandleFields {
    form: KnownField::new("java/lang/invoke/MethodHandle", "form"),
    vmentry: KnownField::new("java/lang/invoke/LambdaForm", "vmentry"),
    method: KnownField::new("java/lang/invoke/MemberName", "method"),
};
