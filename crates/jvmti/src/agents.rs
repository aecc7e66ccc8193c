//! Agents' libraries: finding and loading them, and calling the functions with which they start and end.
#![allow(unsafe_code)] // Whoever names an agent trusts its code.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::ffi::{CStr, CString};
use std::path::Path;

use parking_lot::Mutex;
use platform::library::{SharedLibrary, Visibility};
use platform::text;
use runtime::{Agent, AgentKind, Thread};

use crate::border::{call_agent, with_locals};
use crate::environment;
use crate::phase::{self, Phases};

/// Why no agent can run on this platform, if none can.
pub const REFUSAL: Option<&str> =
    if cfg!(target_os = "linux") { jni::REFUSAL } else { Some("agents and debuggers run only on Linux") };

/// The `Agent_OnUnload` of each agent that has started.
static ON_UNLOAD: Mutex<Vec<usize>> = Mutex::new(Vec::new());
/// The `JVM_OnLoad` of each `-Xrun` library that is no agent, with the flag.
static OLD_STYLE: Mutex<Vec<(usize, &Agent)>> = Mutex::new(Vec::new());

/// Starts the agents of the command line, before any class is loaded, and lets `GetEnv` give out environments.
pub fn load_agents(thread: &mut Thread) -> Result<(), String> {
    let agents = &runtime::settings().agents;
    if let Some(refusal) = REFUSAL {
        return if agents.is_empty() { Ok(()) } else { Err(refusal.into()) };
    }
    jni::tools::offer(environment::create);
    // A program that may attach to itself mostly does so to load an agent, perhaps under a loop that is running by then.
    if runtime::options().property("jdk.attach.allowAttachSelf").is_some_and(|value| value != "false") {
        interpreter::redefinition::expect(thread);
    }
    phase::enter(Phases::ON_LOAD);
    for agent in agents {
        let name = &agent.library;
        let is_absolute = agent.kind == AgentKind::Path;
        let library = open(name, is_absolute).map_err(|error| match is_absolute {
            true => format!("Could not find agent library {name} in absolute path, with error: {error}"),
            false => format!("Could not find agent library {name} on the library path, with error: {error}"),
        })?;
        if agent.kind == AgentKind::Run
            && let Some(function) = library.find(c"JVM_OnLoad")
        {
            OLD_STYLE.lock().push((function, agent));
            continue;
        }
        match start(thread, library, c"Agent_OnLoad", agent.options.as_deref()) {
            Some(0) => {}
            Some(_) => return Err(format!("agent library failed to init: {name}")),
            None => return Err(format!("Could not find Agent_OnLoad function in the agent library: {name}")),
        }
    }
    phase::enter(Phases::PRIMORDIAL);
    Ok(())
}

/// They are older than JVMTI, and start once JNI can be used.
pub fn run_old_style_libraries(thread: &mut Thread) -> Result<(), String> {
    let libraries = std::mem::take(&mut *OLD_STYLE.lock());
    for (function, agent) in libraries {
        if call(thread, function, agent.options.as_deref()) != 0 {
            return Err(format!("-Xrun library failed to init: {}", agent.library));
        }
    }
    Ok(())
}

/// Starts an agent for a tool that has attached. The result is what `Agent_OnAttach` returned, or why it was not called.
pub fn load_agent_into_running_vm(
    thread: &mut Thread,
    library: &str,
    is_absolute: bool,
    options: &str,
) -> Result<i32, String> {
    if let Some(refusal) = REFUSAL {
        return Err(refusal.into());
    }
    if !phase::is_in(Phases::LIVE) {
        return Err("Dynamic agent loading is only permitted in the live phase".into());
    }
    if library == "instrument" && !is_absolute {
        natives::jdk::load_module(thread, "java.instrument").map_err(|thrown| {
            thread.catch(thrown);
            "The module java.instrument could not be loaded"
        })?;
    }
    let opened = thread.blocking(|| open(library, is_absolute));
    let opened = opened.map_err(|error| format!("{library} was not loaded.\n{error}"))?;
    let code = start(thread, opened, c"Agent_OnAttach", Some(options));
    code.ok_or_else(|| format!("Agent_OnAttach is not available in {library}"))
}

pub fn unload_all(thread: &mut Thread) {
    let functions = std::mem::take(&mut *ON_UNLOAD.lock());
    for function in functions {
        call(thread, function, None);
    }
}

/// A library that is named without a path is the JDK's own, or else is where the system looks.
fn open(name: &str, is_absolute: bool) -> std::io::Result<SharedLibrary> {
    // SAFETY: whoever names an agent trusts it.
    let load = |path: &Path| unsafe { SharedLibrary::load(path, Visibility::Local) };
    if is_absolute {
        return load(&text::to_path(name));
    }
    let file = text::to_path(&format!("{DLL_PREFIX}{name}{DLL_SUFFIX}"));
    let own = runtime::java_home().map(|home| home.join(platform::library::FOLDER).join(&file));
    load(&own.filter(|path| path.exists()).unwrap_or(file))
}

/// Calls the function with which an agent starts, if it has one of this name.
fn start(thread: &mut Thread, library: SharedLibrary, name: &CStr, options: Option<&str>) -> Option<i32> {
    let code = call(thread, library.find(name)?, options);
    if code == 0 {
        ON_UNLOAD.lock().extend(library.find(c"Agent_OnUnload"));
        jni::tools::add_agent_library(library);
    }
    Some(code)
}

fn call(thread: &mut Thread, function: usize, options: Option<&str>) -> i32 {
    // An agent may write to its options, and may keep them.
    let options = options.map(|options| CString::new(text::to_bytes(options)).unwrap_or_default());
    let options = options.map_or(0, |options| options.into_raw().expose_provenance() as u64);
    // SAFETY: each of these functions takes the `JavaVM*`, and then at most the options and a reserved pointer.
    with_locals(thread, |thread| unsafe { call_agent(thread, function, &[jni::tools::vm(), options, 0]) }) as i32
}
