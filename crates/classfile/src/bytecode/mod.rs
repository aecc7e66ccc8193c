//! The instruction set (JVMS chapter 6), decoded once for the verifier, the translator and the tracer.
//!
//! The 202 opcodes fold into about fifty [`Bytecode`]s: `wide`, `_w` and `_0` to `_3` are only ways of writing an
//! operand, and the letter in front of a mnemonic becomes a [`Kind`](crate::Kind). Branch targets are absolute.

mod decode;
mod display;
mod effect;
mod instruction;
pub mod opcode;

pub(crate) use decode::{ARRAY_TYPES, KINDS};
pub use decode::{DecodeError, decode, instructions};
pub use display::describe;
pub use effect::StackEffect;
pub use instruction::*;
pub use opcode::*;
