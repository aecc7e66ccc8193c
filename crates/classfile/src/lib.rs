//! The class file format (JVMS chapter 4).
//!
//! A [`ClassFile`] owns the bytes it was parsed from and remembers only where things are in them. Names, code and
//! attributes are slices of those bytes, decoded when they are asked for, so a class costs four allocations.
//!
//! Invariants:
//! - This crate knows no heap, no loader and no other class: everything here is a fact about one file.
//! - No input makes it panic. An untrusted file passes every format check (JVMS 4.8) before anyone can look at it.
//!   A trusted one skips them; should it be corrupt after all, its dangling indexes read as empty strings.

#![forbid(unsafe_code)]

pub mod access;
pub mod annotations;
mod attribute_table;
mod attributes;
pub mod builder;
pub mod bytecode;
mod check;
mod class;
mod code;
mod constant;
pub mod descriptor;
mod equivalence;
mod error;
pub mod jar;
pub mod jimage;
mod kind;
mod outline;
mod parse;
mod reader;
pub mod text;

pub use attribute_table::Attributes;
pub use attributes::{BootstrapMethod, EnclosingMethod, Indexes, InnerClass, MethodParameter, RecordComponent};
pub use class::{ClassFile, Member};
pub use code::{Code, ExceptionHandler, LocalVariable};
pub use constant::{Constant, MemberRef, reference_kind, tag};
pub use error::FormatError;
pub use kind::Kind;
pub use parse::Options;
pub use reader::{Reader, Truncated};
