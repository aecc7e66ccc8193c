//! Bytecode verification (JVMS 4.9 and 4.10): the proof, made once before a class is linked, that its code never
//! treats a value as something it is not.
//!
//! The verifier runs each method on *types* instead of values. What one instruction needs and leaves is in `step` and
//! `members`. The two ways of following control flow share them: `checking` makes one pass, trusting nothing but
//! confirming the frames that the compiler wrote into the `StackMapTable`; `inference` works the frames out itself,
//! for class files too old to have any.
//!
//! Invariants:
//! - Types are names. A class is loaded only when two different names must be compared, as late as HotSpot would.
//! - Time is at most linear in the size of the class file, and memory is bounded (see `budget`).
//! - It knows no heap and no loader. All that it asks of the VM is [`Classes`].

#![forbid(unsafe_code)]

mod activations;
mod budget;
mod checking;
mod classes;
mod context;
mod details;
mod failure;
mod frame;
mod hierarchy;
mod inference;
mod members;
mod method;
mod null_message;
mod operands;
mod stack;
mod stack_map;
mod step;
mod transcript;
mod types;

pub use classes::{Classes, Need};
pub use failure::NotVerified;
pub use null_message::null_message;

use classfile::ClassFile;
use context::{Context, Mode};
use hierarchy::{Hierarchy, Loaded};
use method::Method;

/// The first version whose classes carry stack maps. Its classes may still fall back on inference (JVMS 4.10).
const STACK_MAP_VERSION: u16 = 50;

/// Verifies every method of a class.
pub fn verify<C: Classes>(class: &ClassFile, classes: &mut C) -> Result<(), NotVerified<C::Error>> {
    among(classes, |hierarchy| verify_class(class, hierarchy))
}

/// The same, and gives a transcript of the proof for [`verify_again`]. The class must not be hidden.
pub fn verify_and_record<C: Classes>(class: &ClassFile, classes: &mut C) -> Result<Vec<u8>, NotVerified<C::Error>> {
    among(classes, |hierarchy| {
        let mut recorder = transcript::Recorder::new(hierarchy);
        verify_class(class, &mut recorder)?;
        Ok(recorder.bytes)
    })
}

/// Does what [`verify`] does, given the transcript for a class file of the very same bytes. That is much quicker, unless
/// the classes around it have changed.
pub fn verify_again<C: Classes>(
    class: &ClassFile,
    transcript: &[u8],
    classes: &mut C,
) -> Result<(), NotVerified<C::Error>> {
    among(classes, |hierarchy| match transcript::holds(transcript, hierarchy)? {
        true => Ok(()),
        false => verify_class(class, hierarchy),
    })
}

fn among<C: Classes, T>(
    classes: &mut C,
    prove: impl FnOnce(&mut dyn Hierarchy) -> failure::Result<T>,
) -> Result<T, NotVerified<C::Error>> {
    let mut loaded = Loaded::new(classes);
    let outcome = prove(&mut loaded);
    outcome.map_err(|flaw| match loaded.error {
        Some(error) => NotVerified::Loading(error),
        None => NotVerified::Refused { class: flaw.class, message: flaw.message },
    })
}

fn verify_class(class: &ClassFile, hierarchy: &mut dyn Hierarchy) -> failure::Result {
    let version = class.major_version;
    if version >= STACK_MAP_VERSION {
        match verify_methods(class, hierarchy, Mode::Checking) {
            Err(flaw) if version == STACK_MAP_VERSION && !flaw.is_final => {}
            outcome => return outcome,
        }
    }
    verify_methods(class, hierarchy, Mode::Inference)
}

fn verify_methods(class: &ClassFile, hierarchy: &mut dyn Hierarchy, mode: Mode) -> failure::Result {
    let mut context = Context::new(class, hierarchy, mode);
    for member in &class.methods {
        let Some(code) = class.code(member) else { continue };
        context.hierarchy.begin_method(member.name_index);
        let mut method = Method::new(&mut context, member, code);
        let outcome = match mode {
            Mode::Checking => method.check_types(None),
            Mode::Inference => method.infer_types(),
        };
        outcome.map_err(|flaw| method.locate(flaw))?;
    }
    Ok(())
}
