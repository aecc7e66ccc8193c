//! The commands that start agents: the JDK's management agent, and those of JVMTI.

use runtime::{Thread, Value, strings};

use super::{Access, Arguments, Command, Failure, Outcome, Parameter, Role};
use crate::beans::agent;
use crate::flags;

/// The agent's properties, less `com.sun.management.`.
const fn setting(name: &'static str) -> Parameter {
    Parameter::new(name, Role::Named, "Sets the property of this name under com.sun.management")
}

pub const COMMANDS: &[Command] = &[
    Command {
        name: "JVMTI.agent_load",
        description: "Load an agent: a jar, or a library of C code.",
        impact: "Low",
        access: Access::ToolsOnly,
        parameters: &[
            Parameter::new("library path", Role::Required, "The agent's absolute path"),
            Parameter::new("agent option", Role::Optional, "The text that the agent gets"),
        ],
        run: load_by_path,
    },
    Command {
        name: "ManagementAgent.start",
        description: "Start the management agent for clients on the network.",
        impact: "Low",
        access: Access::ToolsOnly,
        parameters: &[
            setting("config.file"),
            setting("jmxremote.host"),
            setting("jmxremote.port"),
            setting("jmxremote.rmi.port"),
            setting("jmxremote.ssl"),
            setting("jmxremote.registry.ssl"),
            setting("jmxremote.authenticate"),
            setting("jmxremote.password.file"),
            setting("jmxremote.access.file"),
            setting("jmxremote.login.config"),
            setting("jmxremote.ssl.enabled.cipher.suites"),
            setting("jmxremote.ssl.enabled.protocols"),
            setting("jmxremote.ssl.need.client.auth"),
            setting("jmxremote.ssl.config.file"),
            setting("jmxremote.autodiscovery"),
            setting("jdp.port"),
            setting("jdp.address"),
            setting("jdp.source_addr"),
            setting("jdp.ttl"),
            setting("jdp.pause"),
            setting("jdp.name"),
        ],
        run: start_remote,
    },
    Command {
        name: "ManagementAgent.start_local",
        description: "Start the management agent for clients on this machine.",
        impact: "Low",
        access: Access::ToolsOnly,
        parameters: &[],
        run: |thread, _| call(thread, "startLocalManagementAgent", "()V", &[]),
    },
    Command {
        name: "ManagementAgent.status",
        description: "Print the state of the management agent.",
        impact: "Low",
        access: Access::ToolsOnly,
        parameters: &[],
        run: |thread, _| call(thread, "getManagementAgentStatus", "()Ljava/lang/String;", &[]),
    },
    Command {
        name: "ManagementAgent.stop",
        description: "Stop the management agent for clients on the network.",
        impact: "Low",
        access: Access::ToolsOnly,
        parameters: &[],
        run: |thread, _| call(thread, "stopRemoteManagementAgent", "()V", &[]),
    },
];

/// Calls a method of the management agent. The output is the text that it returns, if any.
fn call(thread: &mut Thread, method: &str, descriptor: &str, arguments: &[Value]) -> Outcome {
    let class = agent::class(thread)?;
    let text = thread.call_static(class, method, descriptor, arguments)?.reference();
    Ok(text.map(|text| strings::to_string(thread, text) + "\n").unwrap_or_default())
}

fn start_remote(thread: &mut Thread, arguments: &Arguments) -> Outcome {
    let settings: Vec<_> =
        arguments.given().map(|(name, value)| format!("com.sun.management.{name}={value}")).collect();
    let settings = strings::new(thread, &settings.join(","))?;
    call(thread, "startRemoteManagementAgent", "(Ljava/lang/String;)V", &[settings.into()])
}

/// A jar is loaded by the JDK's library `instrument`, which is told its path.
fn load_by_path(thread: &mut Thread, arguments: &Arguments) -> Outcome {
    let path = arguments.text("library path");
    match arguments.get("agent option") {
        Some(options) if path.ends_with(".jar") => load(thread, "instrument", false, &format!("{path}={options}")),
        None if path.ends_with(".jar") => load(thread, "instrument", false, path),
        options => load(thread, path, true, options.unwrap_or_default()),
    }
}

/// The output tells what the agent's `Agent_OnAttach` returned.
pub fn load(thread: &mut Thread, library: &str, is_absolute: bool, options: &str) -> Outcome {
    if flags::is_off("EnableDynamicAgentLoading") {
        let reason = "Dynamic agent loading is not enabled. Use -XX:+EnableDynamicAgentLoading to launch target VM.";
        return Err(Failure::Failed(reason.into()));
    }
    let code = jvmti::load_agent_into_running_vm(thread, library, is_absolute, options).map_err(Failure::Failed)?;
    Ok(format!("return code: {code}\n"))
}
