//! The flags that load an agent: `-javaagent`, `-agentlib`, `-agentpath` and `-Xrun`.

use vm::{Agent, AgentKind};

use super::reading::Reading;
use crate::failure::LaunchError;
use crate::{library, modules};

/// The JDK's agent that runs agents written in Java.
const INSTRUMENT: &str = "instrument";

/// Applies one flag, and says whether it is one of these.
pub fn read(flag: &str, reading: &mut Reading) -> Result<bool, LaunchError> {
    let Some((name, agent)) = parse(flag) else { return Ok(false) };
    if let Some(refusal) = vm::AGENT_REFUSAL {
        return Err(LaunchError::error(format!("demitasse does not support {name}: {refusal}")));
    }
    if reading.options.library.is_embedded() {
        return Err(library::needs_jdk(name));
    }
    if agent.kind == AgentKind::Library && agent.library == INSTRUMENT {
        modules::apply("--add-modules=java.instrument", &mut reading.options)?;
    }
    reading.settings.agents.push(agent);
    Ok(true)
}

fn parse(flag: &str) -> Option<(&'static str, Agent)> {
    if let Some(jar_and_options) = flag.strip_prefix("-javaagent:") {
        return Some(("-javaagent", Agent::new(AgentKind::Library, INSTRUMENT, Some(jar_and_options))));
    }
    let forms = [
        ("-agentlib:", AgentKind::Library, '='),
        ("-agentpath:", AgentKind::Path, '='),
        ("-Xrun", AgentKind::Run, ':'),
    ];
    let (start, kind, separator) = forms.into_iter().find(|(start, ..)| flag.starts_with(start))?;
    let rest = &flag[start.len()..];
    let agent = match rest.split_once(separator) {
        Some((library, options)) => Agent::new(kind, library, Some(options)),
        None => Agent::new(kind, rest, None),
    };
    Some((start.trim_end_matches(':'), agent))
}
