//! The border with an agent's C code: the types that cross it, and calls in both directions.
//!
//! A JVMTI function is written as an ordinary one, such as
//! `fn is_interface(_: &mut Thread, _: &Env, class: ClassRef, answer: Out<bool>) -> Result<()>`. A parameter that is no
//! `Option` refuses null, with the error that the specification has for its type.
#![allow(unsafe_code)] // An agent's pointers are taken on trust, as JVMTI defines them.

mod calls;
mod entry;
mod ids;
mod memory;
mod parameters;

pub use calls::{JObject, call_agent, call_restricted, current_record, inside_vm, local, local_mirror, with_locals};
pub use entry::{Function, ThreadlessFunction, entry, refusal, threadless_entry};
pub use ids::method_id;
pub use memory::{Array, Chars, In, Out, allocate, c_array, c_bytes, c_string, deallocate, take_block};
pub use parameters::{JDouble, JFloat, JThread, Text, class_of, object_of};
