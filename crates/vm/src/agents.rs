//! The points of the boot at which agents take part. A build without the `service` feature has no agents.

#[cfg(not(feature = "service"))]
use absent as jvmti;
pub use jvmti::{enter_live_phase, enter_start_phase, load_agents, vm_starts_early};

/// Why this build can load no agent, on any class library, if it cannot.
pub const AGENT_REFUSAL: Option<&str> = jvmti::REFUSAL;

#[cfg(not(feature = "service"))]
mod absent {
    use runtime::Thread;

    const REASON: &str = "this build has no JVMTI";
    pub const REFUSAL: Option<&str> = Some(REASON);

    pub fn load_agents(_: &mut Thread) -> Result<(), String> {
        if runtime::settings().agents.is_empty() { Ok(()) } else { Err(REASON.into()) }
    }

    pub fn vm_starts_early(_: &mut Thread) {}

    pub fn enter_start_phase(_: &mut Thread) {}

    pub fn enter_live_phase(_: &mut Thread) -> Result<(), String> {
        Ok(())
    }
}
