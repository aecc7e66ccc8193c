//! The JDK's management agent, which serves the beans to JMX clients. It is all Java, and reads its settings from the
//! properties under `com.sun.management`, so its defaults are the JDK's: a port takes passwords and TLS.

use runtime::{ClassRef, Result, Thread, errors};

const MODULE: &str = "jdk.management.agent";
const AGENT: &str = "jdk/internal/agent/Agent";

/// Its module is loaded if the program has not asked for it.
pub fn class(thread: &mut Thread) -> Result<ClassRef> {
    natives::jdk::load_module(thread, MODULE)?;
    let class = loader::find_boot_class(thread, AGENT)?;
    class.ok_or_else(|| thread.throw(errors::NO_CLASS_DEF_FOUND, AGENT))
}

/// Starts it before `main`. If its settings are wrong it says why, and the process ends.
pub fn start_management_agent(thread: &mut Thread) -> Result<()> {
    let class = class(thread)?;
    if thread.call_static(class, "startAgent", "()V", &[]).is_err() {
        thread.take_pending();
        runtime::halt(thread, 1);
    }
    Ok(())
}
