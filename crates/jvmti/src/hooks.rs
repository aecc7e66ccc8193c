//! Where the core tells JVMTI what is happening.

use runtime::Thread;
use runtime::tools::Tool;

struct Hooks;

pub fn install() {
    runtime::tools::install(&Hooks);
}

impl Tool for Hooks {
    fn vm_ending(&self, thread: &mut Thread) {
        crate::phase::enter_dead_phase(thread);
    }
}
