//! The phases of a VM's life, which say what an agent may do, and the events that mark them.

use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};

use runtime::Thread;

use crate::capabilities::Can;
use crate::event::{self, Event};
use crate::{agents, environment};

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Phases: u8 {
        /// Inside `Agent_OnLoad`.
        const ON_LOAD = 1;
        /// From there until the module system has started.
        const PRIMORDIAL = 2;
        /// From `VMStart` to `VMInit`.
        const START = 4;
        const LIVE = 8;
        /// After `VMDeath`.
        const DEAD = 16;

        const ON_LOAD_OR_LIVE = 1 | 8;
        const START_OR_LIVE = 4 | 8;
        const BEFORE_DEATH = 15;
        const ANY = 31;
    }
}

static CURRENT: AtomicU8 = AtomicU8::new(Phases::PRIMORDIAL.bits());
/// Whether the start phase has begun for the environments that asked to have it early.
static HAS_STARTED_EARLY: AtomicBool = AtomicBool::new(false);

pub fn current() -> Phases {
    Phases::from_bits_truncate(CURRENT.load(Ordering::Acquire))
}

/// The phase as an environment with these capabilities sees it.
pub fn seen_with(capabilities: Can) -> Phases {
    let is_early = capabilities.contains(Can::GENERATE_EARLY_VMSTART) && HAS_STARTED_EARLY.load(Ordering::Acquire);
    match current() {
        Phases::PRIMORDIAL if is_early => Phases::START,
        phase => phase,
    }
}

pub fn is_in(phases: Phases) -> bool {
    phases.intersects(current())
}

pub fn enter(phase: Phases) {
    CURRENT.store(phase.bits(), Ordering::Release);
}

/// `java.base` can be used, but no other module yet.
pub fn vm_starts_early(thread: &mut Thread) {
    HAS_STARTED_EARLY.store(true, Ordering::Release);
    for env in environment::all().filter(|env| env.can(Can::GENERATE_EARLY_VMSTART)) {
        event::post_to(thread, env, Event::VmStart, &[]);
    }
}

/// The module system has started.
pub fn enter_start_phase(thread: &mut Thread) {
    enter(Phases::START);
    for env in environment::all().filter(|env| !env.can(Can::GENERATE_EARLY_VMSTART)) {
        event::post_to(thread, env, Event::VmStart, &[]);
    }
}

/// The class library has booted, and the program is next. A Java agent's `premain` runs in here.
pub fn enter_live_phase(thread: &mut Thread) -> Result<(), String> {
    agents::run_old_style_libraries(thread)?;
    crate::debug::expected_classes::prepare(thread);
    enter(Phases::LIVE);
    event::post(thread, Event::VmInit, &[]);
    event::post(thread, Event::ThreadStart, &[]);
    Ok(())
}

/// The shutdown hooks have run, or the program has called `halt`.
pub fn enter_dead_phase(thread: &mut Thread) {
    static IS_ENDING: AtomicBool = AtomicBool::new(false);
    if IS_ENDING.swap(true, Ordering::AcqRel) {
        return;
    }
    crate::objects::deaths::announce(thread);
    event::post(thread, Event::VmDeath, &[]);
    enter(Phases::DEAD);
    agents::unload_all(thread);
}
