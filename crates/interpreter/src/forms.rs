//! Puts a method's translations in the method area.
#![allow(unsafe_code)] // Instructions are copied into raw memory.

use std::fmt::Write;
use std::sync::OnceLock;

use events::Topics;
use runtime::{Code, CodeRef, MethodRef, NativeFn, UNIT, access, debugging, recording, services};
use translator::{Placed, Source, Translation, Untranslatable};

use crate::choice::handler_for;
use crate::fusion;
use crate::instruction::Ip;
use crate::profile::MethodProfile;
use crate::shared::SHARED;
use crate::steps::{self, Steps};
use crate::tables::{Tables, method_of};
use crate::warm::Opcodes;

/// Which of a method's translations some code is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    /// Its counters start at the threshold. With none, it is never optimized.
    First {
        threshold: Option<u32>,
    },
    Optimized,
}

/// The method's first form, which is made if need be. This cannot collect.
pub fn first_form(method: MethodRef) -> Result<CodeRef, Untranslatable> {
    if let Some(code) = method.first_form() {
        return Ok(code);
    }
    let source = source_of(method);
    prefetch_bytecode(source);
    let options = runtime::options();
    let may_get_hot = options.optimize && has_bytecode(method) && !source.stepped;
    let threshold = may_get_hot.then_some(options.compile_threshold);
    let translation = crate::store::translate(source, threshold)?;
    let code = install(source, Tier::First { threshold }, translation);

    // Of threads that translate a method at once, all go on with the first one's code.
    // SAFETY: the code is finished, and is this method's translation.
    let winner = unsafe { method.set_first_form(code) };
    if winner == code {
        enter_at(code);
        if may_get_hot {
            SHARED.background.count_method();
        }
    }
    Ok(winner)
}

/// Linking reads the bytecode, which nothing may have touched yet if the first form comes from a store.
fn prefetch_bytecode(source: Source<'_>) {
    const USUAL_LENGTH: usize = 128;
    let bytes = source.file.bytes_from_code(source.member);
    heap::prefetch_all(&bytes[..bytes.len().min(USUAL_LENGTH)]);
}

/// From now on, calls of the code's method go to this code, unless an agent has given the method another body.
pub fn enter_at(code: CodeRef) {
    if body_of(code.method) == code.method {
        // SAFETY: only `install` makes code, and it returns it finished.
        unsafe { code.method.original().set_entry(code.entry()) };
    }
}

/// What a call of the method runs, among the editions of its class. A native method keeps its function in them all.
pub fn body_of(method: MethodRef) -> MethodRef {
    if has_bytecode(method) { method.newest() } else { method.original() }
}

fn has_bytecode(method: MethodRef) -> bool {
    !method.is(access::NATIVE | access::ABSTRACT)
}

/// Describes a method to the translator, and binds the native function that replaces it, if there is one.
fn source_of(method: MethodRef) -> Source<'static> {
    let source = describe(method);
    if let Some(replacement) = replacement_of(method).filter(|_| !is_recorded(method)) {
        method.bind(replacement);
        return Source { replaced: true, ..source };
    }
    source
}

/// The method as its bytecode has it.
pub fn describe(method: MethodRef) -> Source<'static> {
    let class = method.class;
    let debugged = debugging::follower().is_some();
    Source {
        id: method.bits(),
        file: method.file(),
        member: method.member(),
        trusted: class.loader.is_boot() && !method.edition.is_instrumented() || class.traits.spun,
        unverified: !loader::needs_no_check(class),
        replaced: false,
        stepped: debugged || is_recorded(method),
        debugged,
        stoppable: runtime::profile().can_stop_threads,
    }
}

pub fn replacement_of(method: MethodRef) -> Option<NativeFn> {
    let replacement = has_bytecode(method).then(|| services::binding().replacement(method)).flatten();
    replacement.filter(|_| loader::redefine::is_as_shipped(method))
}

fn is_recorded(method: MethodRef) -> bool {
    recording::recorder(Topics::STEP | Topics::LINES).is_some_and(|recorder| recorder.steps(method))
}

/// Makes code of a translation. Nothing leads to it yet.
pub fn install(source: Source<'static>, tier: Tier, translation: Translation) -> CodeRef {
    let Translation { mut encoded, instructions, frame_size, sites, scopes, catches, loops, maps, stop_points } =
        translation;
    let method = method_of(source.id);
    let steps = source.stepped.then(|| Box::new(Steps::of(&instructions, &sites)));
    let threshold = if let Tier::First { threshold } = tier { threshold } else { None };
    let runs_once = source.member.is_initializer() && method.is_static() && loops.is_empty();
    let may_get_warm = threshold.is_some() && !runs_once;
    let opcodes = may_get_warm.then(|| Opcodes::of(&instructions, encoded.units.len()));
    let tables = Box::new(Tables {
        source,
        sites,
        scopes,
        catches,
        stop_points,
        maps: maps.map(Box::new).map_or_else(OnceLock::new, OnceLock::from),
        threshold,
        loops,
        outline: OnceLock::new(),
        steps,
        profile: MethodProfile::new(opcodes).into(),
        calls_heeded: Default::default(),
        attempts: Default::default(),
    });
    let header = Code { method, original: method.original(), frame_size, tables };
    // SAFETY: the closure ignores the pointer.
    let code = unsafe { method.class.home.arena.alloc_with(encoded.units.len() * UNIT, |_| header) };

    encoded.relocate(code.entry());
    let start = Ip::at(code.entry());
    // SAFETY: the room has just been allocated.
    unsafe { start.write(&encoded.units) };
    // The first form's instructions are still to be overwritten one by one, so they cannot share a handler yet.
    let fused = match tier {
        Tier::Optimized => fusion::choose(&instructions),
        Tier::First { .. } if source.debugged => fusion::choose_for_steps(&instructions),
        Tier::First { .. } => Vec::new(),
    };
    for (index, instruction) in instructions.iter().enumerate() {
        let handler = fused.get(index).copied().flatten().unwrap_or_else(|| handler_for(instruction.opcode));
        start.after(instruction.unit as usize).set_handler(handler);
    }
    if source.stepped {
        steps::classify(code, is_recorded(method));
    }
    #[cfg(feature = "count")]
    if tier == Tier::Optimized {
        crate::count::note_code(start, &instructions);
    }
    if log::log_enabled!(log::Level::Debug) {
        list(code, tier, &instructions);
    }
    code
}

/// Logs new code: each instruction's offset, operation, form and fields, and where it came from.
#[cold]
fn list(code: CodeRef, tier: Tier, instructions: &[Placed]) {
    let mut lines = String::new();
    for &Placed { unit, opcode, is_transient } in instructions {
        let ip = Ip::at(code.entry()).after(unit as usize);
        let (at, _) = code.tables.activation(unit as usize);
        let fields = format!("{:5} {:5} {:10}", ip.a(), ip.b(), ip.c());
        let name = format!("{opcode}{}", if is_transient { "/T" } else { "" });
        _ = write!(lines, "\n{:10} {name:22} {fields}  {}@{}", ip.offset(), at.method.name(), at.bci);
    }
    let tier = if tier == Tier::Optimized { "optimized" } else { "first form" };
    log::debug!("{:?}, {tier}:{lines}", code.method);
}
