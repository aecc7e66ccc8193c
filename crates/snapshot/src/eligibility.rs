//! Which runs may use a snapshot, and make one: those whose module system would come out as every other's does.

use events::Topics;
use runtime::Options;

/// How the names of the properties start that the module system reads. Each module option becomes such a property.
const MODULE_PROPERTIES: [&str; 4] = ["jdk.module.", "jdk.system.module.", "jdk.boot.class.path.", "java.home"];

/// How much of a snapshot serves a run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Share {
    Everything,
    /// The run starts one of the JDK's tools, a source file or an agent, and so resolves its modules itself.
    AllButTheGraph,
}

/// Says why a run with these options must do without a snapshot, if it must.
pub fn check(options: &Options, is_listened_to: impl Fn(Topics) -> bool) -> Result<Share, String> {
    let mut share = Share::Everything;
    for (name, value) in &options.properties {
        if !MODULE_PROPERTIES.iter().any(|start| name.starts_with(start)) {
            continue;
        }
        let adds_usual_modules = matches!(value.as_str(), "ALL-DEFAULT" | "java.instrument");
        if name == "jdk.module.main" || (name.starts_with("jdk.module.addmods.") && adds_usual_modules) {
            share = Share::AllButTheGraph;
            continue;
        }
        return Err(format!("an option changes the module graph ({name})"));
    }
    if !options.boot_class_path.is_empty() {
        return Err("-Xbootclasspath/a: changes the bootstrap loader".into());
    }
    // A restored object has no instruction that made it, and an explanation should not depend on a cache.
    if is_listened_to(Topics::REASONS | Topics::ALLOC | Topics::STEP | Topics::LINES) {
        return Err("a run that is explained boots in full".into());
    }
    Ok(share)
}
