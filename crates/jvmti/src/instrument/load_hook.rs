//! The event `ClassFileLoadHook`. Each environment gets the bytes that the one before has made.
//!
//! Those that cannot retransform come first, and only once for each class file. What they leave is kept, since it is
//! where the others start again at each retransformation.
#![allow(unsafe_code)] // The callback hands bytes back through two pointers.

use std::ffi::CString;

use classfile::text;
use runtime::tools::{Candidate, Transformed};
use runtime::{ClassRef, KnownMethod, Thread};

use crate::border::take_block;
use crate::capabilities::Can;
use crate::environment::{self, Env};
use crate::event::{self, Argument, Event};
use crate::phase::{self, Phases};

#[derive(Clone, Copy)]
pub enum Occasion {
    Load,
    Redefinition(ClassRef),
    Retransformation(ClassRef),
}

/// What the agents make of a class file. `None` if they leave it as it is.
pub fn transform(thread: &mut Thread, candidate: Candidate, occasion: Occasion) -> Option<Transformed> {
    if !event::is_wanted(Event::ClassFileLoadHook) {
        return None;
    }
    let once = match occasion {
        Occasion::Retransformation(_) => None,
        _ => pass_along(thread, candidate, occasion, false),
    };
    let base = once.as_deref().unwrap_or(candidate.bytes);
    let transformed = match pass_along(thread, Candidate { bytes: base, ..candidate }, occasion, true) {
        Some(bytes) => Transformed { bytes, untransformed: Some(base.to_vec()) },
        None => Transformed { bytes: once?, untransformed: None },
    };
    let name = if let Some(class) = occasion.class() { Some(class.get().name) } else { candidate.name };
    name.inspect(|name| let_module_read_agents(thread, candidate, name));
    Some(transformed)
}

impl Occasion {
    fn class(self) -> Option<ClassRef> {
        match self {
            Occasion::Load => None,
            Occasion::Redefinition(class) | Occasion::Retransformation(class) => Some(class),
        }
    }
}

/// Sends the file through the environments that can retransform, or through those that cannot.
fn pass_along(thread: &mut Thread, candidate: Candidate, occasion: Occasion, can_retransform: bool) -> Option<Vec<u8>> {
    let mut latest: Option<Vec<u8>> = None;
    for env in environment::all().filter(|env| env.can(Can::RETRANSFORM_CLASSES) == can_retransform) {
        let bytes = latest.as_deref().unwrap_or(candidate.bytes);
        latest = offer(thread, env, Candidate { bytes, ..candidate }, occasion).or(latest);
    }
    latest
}

fn offer(thread: &mut Thread, env: &Env, candidate: Candidate, occasion: Occasion) -> Option<Vec<u8>> {
    let wants_early = env.can(Can::GENERATE_EARLY_CLASS_HOOK_EVENTS | Can::GENERATE_ALL_CLASS_HOOK_EVENTS);
    if env.phase() == Phases::PRIMORDIAL && !wants_early {
        return None;
    }
    let name = candidate.name.and_then(|name| CString::new(text::encode_modified_utf8(&text::to_utf16(name))).ok());
    let (mut new_length, mut new_bytes) = (0i32, std::ptr::null_mut::<u8>());
    let address = |pointer: *const u8| Argument::Word(pointer.expose_provenance() as u64);
    thread.scope(|thread| {
        let arguments = [
            occasion.class().map_or(Argument::Object(None), Argument::Class),
            Argument::Object(candidate.loader.object(thread)),
            name.as_ref().map_or(Argument::Word(0), |name| address(name.as_ptr().cast())),
            Argument::Object(candidate.protection_domain),
            Argument::Word(candidate.bytes.len() as u64),
            address(candidate.bytes.as_ptr()),
            address((&raw mut new_length).cast()),
            address((&raw mut new_bytes).cast()),
        ];
        event::post_to(thread, env, Event::ClassFileLoadHook, &arguments);
    });
    // SAFETY: JVMTI has the callback leave null, or a block of that length from `Allocate`, which is now the VM's.
    unsafe { take_block(new_bytes, new_length) }
}

/// Instrumented code calls its agent's classes, which are in unnamed modules. A named module must be told to read those.
fn let_module_read_agents(thread: &mut Thread, candidate: Candidate, class: &str) {
    static TRANSFORMED_BY_AGENT: KnownMethod =
        KnownMethod::new("jdk/internal/module/Modules", "transformedByAgent", "(Ljava/lang/Module;)V");
    let package = class.rsplit_once('/').map_or("", |(package, _)| package);
    let module = loader::modules::of_package(candidate.loader, package);
    let Some(module) = module.filter(|_| phase::is_in(Phases::START_OR_LIVE)) else { return };
    // The call loads classes, which come back here.
    if module.note_transformed() {
        thread.scope(|thread| {
            let object = module.object(thread);
            if let Err(thrown) = TRANSFORMED_BY_AGENT.call(thread, &[object.into()]) {
                thread.catch(thrown);
            }
        });
    }
}
