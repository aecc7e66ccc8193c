//! A method's translations: putting them in the method area, and what is kept beside each.
#![allow(unsafe_code)] // Instructions are copied into raw memory.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, Ordering};

use events::Topics;
use hashbrown::HashMap;
use parking_lot::Mutex;
use runtime::{Activation, ClassRef, Code, CodeRef, CodeTables, MethodRef, UNIT, access, services};
use translator::isa::{Op, Opcode};
use translator::{Catch, Failure, Maps, Scope, Site, Source, StepState, Translation, UnitSite};

use crate::fusion;
use crate::handlers::handler_for;
use crate::instruction::Ip;

pub struct Tables {
    pub source: Source<'static>,
    sites: Vec<UnitSite>,
    scopes: Vec<Scope>,
    catches: Vec<Vec<Catch>>,
    /// The first form's are worked out when a collection first meets it.
    maps: OnceLock<Maps>,
    /// The first form's threshold; `None` if it will never be optimized.
    pub threshold: Option<u32>,
    /// The first form's loop counters: the bytecode index, the unit and the first count of each.
    pub loops: Vec<(u16, u32, u32)>,
    pub steps: OnceLock<Vec<StepState>>,
    /// Only the first form's is used. Its lock is held to change any instruction from this method's bytecode.
    pub profile: Mutex<Profile>,
    /// How often the method has been optimized.
    pub attempts: AtomicU8,
}

/// What running a method has shown, for the optimizer.
#[derive(Default)]
pub struct Profile {
    pub links: Vec<Resolution>,
    /// By the bytecode index of a call.
    pub receivers: HashMap<u16, Receivers>,
}

/// What a `Link` instruction became.
#[derive(Clone, Copy)]
pub struct Resolution {
    pub bci: u16,
    pub link: Op,
    pub op: Op,
    pub datum: u64,
    /// The datum is the address of a value that will not change.
    pub constant: Option<runtime::Kind>,
}

#[derive(Clone, Copy, Default)]
pub struct Receivers {
    pub classes: [Option<ClassRef>; 2],
    /// There were others too.
    pub more: bool,
    pub misses: u8,
}

/// The method's first form, which is made if need be. This cannot collect.
pub fn first_form(method: MethodRef) -> Result<CodeRef, Failure> {
    if let Some(code) = method.first_form.get() {
        return Ok(code);
    }
    let (class, options) = (method.class, runtime::options());
    let has_bytecode = !method.is(access::NATIVE | access::ABSTRACT);
    let stepped = runtime::listening(Topics::STEP)
        && runtime::listeners().iter().any(|listener| listener.steps(&class.binary_name(), method.name()));
    let replacement = (has_bytecode && !stepped).then(|| services::binding().replacement(method)).flatten();
    if replacement.is_some() {
        method.bind(replacement);
    }
    let source = Source {
        id: method.bits(),
        file: method.file(),
        member: method.member(),
        trusted: class.loader.is_boot() || class.traits.spun,
        unverified: !loader::needs_no_check(class),
        replaced: replacement.is_some(),
        stepped,
    };
    let threshold = (options.optimize && has_bytecode && !stepped).then_some(options.compile_threshold);
    let code = install(source, threshold, translator::translate(source, threshold)?);
    if method.first_form.set_once(code) == code {
        method.entry.store(code.entry(), Ordering::Release);
    }
    Ok(method.first_form.get().unwrap_or(code))
}

pub fn install(source: Source<'static>, threshold: Option<u32>, translation: Translation) -> CodeRef {
    let Translation { mut units, instructions, targets, frame_size, sites, scopes, catches, maps } = translation;
    let method = method_of(source.id);
    let is_optimized = maps.is_some();
    let maps = maps.map_or_else(OnceLock::new, OnceLock::from);
    let (steps, profile, attempts) = Default::default();
    let counters = instructions.iter().filter(|(_, opcode)| opcode.0 == Op::CountLoop).map(|&(unit, _)| unit as usize);
    let count = |unit: usize| u32::from(units[unit][6]) | u32::from(units[unit][7]) << 16;
    let loops = counters.map(|unit| (sites[unit].site.bci, unit as u32, count(unit))).collect();
    let tables = Box::new(Tables { source, sites, scopes, catches, maps, threshold, loops, steps, profile, attempts });
    let code = method.class.home.arena.alloc_with(units.len() * UNIT, |_| Code { method, frame_size, tables });
    let words = units.as_flattened_mut();
    for word in targets {
        let halves = &mut words[word as usize..][..2];
        let target = code.entry() + (u32::from(halves[0]) | u32::from(halves[1]) << 16);
        halves.copy_from_slice(&[target as u16, (target >> 16) as u16]);
    }
    let start = Ip::at(code.entry());
    // SAFETY: the room has just been allocated.
    unsafe { start.write(&units) };
    for (index, &(unit, opcode)) in instructions.iter().enumerate() {
        let fused = is_optimized.then(|| fusion::longest(&instructions[index..])).flatten();
        start.after(unit as usize).set_handler(fused.unwrap_or_else(|| handler_for(opcode)));
    }
    if log::log_enabled!(log::Level::Debug) {
        list(code, &instructions, is_optimized);
    }
    code
}

/// Logs new code: each instruction's offset, operation, form and fields, and where it came from.
#[cold]
fn list(code: CodeRef, instructions: &[(u32, Opcode)], is_optimized: bool) {
    let line = |&(unit, Opcode(op, form)): &(u32, Opcode)| {
        let (ip, at) = (Ip::at(code.entry()).after(unit as usize), code.tables.activation(unit as usize).0);
        let (offset, name) = (ip.offset(), format!("{op:?}/{form}"));
        format!("\n{offset:10} {name:22} {:5} {:5} {:10}  {}@{}", ip.a(), ip.b(), ip.c(), at.method.name(), at.bci)
    };
    let form = if is_optimized { "optimized" } else { "first form" };
    log::debug!("{:?}, {form}:{}", code.method, instructions.iter().map(line).collect::<String>());
}

pub fn method_of(id: translator::MethodId) -> MethodRef {
    MethodRef::from_bits(id).expect("the translator hands back the numbers that it was given")
}

impl Tables {
    #[inline]
    pub fn of(code: CodeRef) -> &'static Self {
        // SAFETY: `install` is the only maker of `Code`.
        unsafe { &*std::ptr::from_ref(&*code.get().tables).cast() }
    }

    /// Those of the method's first form. The method must have run.
    pub fn of_method(method: MethodRef) -> &'static Self {
        Self::of(method.first_form.get().expect("a method that has run has a first form"))
    }

    pub fn scope_method(&self, scope: u16) -> MethodRef {
        method_of(self.scopes[usize::from(scope)].method)
    }

    pub fn catches(&self, unit: usize) -> &[Catch] {
        &self.catches[self.sites[unit].catches as usize]
    }

    fn activation_at(&self, site: Site) -> (Activation, u16) {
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
        self.maps.get_or_init(make).references(unit, visit);
    }
}
