//! What each `-XX:` flag does. `heap` has those that size the heap, as they depend on each other.

use std::ffi::{CString, OsString};

use platform::strings::to_c;
use vm::{Options, Settings, Sharing, Verify};

use super::value::Value;
use super::values::Values;
use crate::failure::LaunchError;

/// The smallest stack that a thread may be given.
const MIN_STACK: usize = 136 << 10;
/// The greatest age that the mark word holds.
const MAX_AGE: usize = 15;

/// Applies the final value of a flag that was set, and says whether the flag has an effect.
pub fn apply(name: &str, value: &Value, options: &mut Options, settings: &mut Settings) -> Result<bool, LaunchError> {
    match name {
        // Memory.
        "NewSize" | "MaxNewSize" => options.young_size = value.positive(),
        "NewRatio" => settings.new_ratio = Some(value.size()),
        "SurvivorRatio" => settings.survivor_ratio = Some(value.size()),
        "TargetSurvivorRatio" => settings.target_survivor_percent = value.size() as u8,
        "MaxTenuringThreshold" => options.tenuring_threshold = value.size().min(MAX_AGE) as u8,
        "AlwaysTenure" if value.is_on() => options.tenuring_threshold = 0,
        "PretenureSizeThreshold" => options.pretenure_size = value.positive(),
        "SoftRefLRUPolicyMSPerMB" => settings.soft_reference_ms_per_mb = value.size() as u64,
        // The serial collector has one thread, whichever of these two comes first.
        "UseSerialGC" if value.is_on() => settings.gc_threads = Some(1),
        "ParallelGCThreads" => settings.gc_threads = settings.gc_threads.or(value.positive()),
        "UseTLAB" => options.use_tlab = value.is_on(),
        "StressGC" => options.stress_gc = value.is_on().then_some(1),
        "StressGCInterval" => options.stress_gc = Some(value.size() as u32),
        "DisableExplicitGC" => options.explicit_gc = !value.is_on(),
        "ClassUnloading" => settings.class_unloading = value.is_on(),
        "MaxMetaspaceSize" => options.max_metaspace = Some(value.size()),
        "MaxDirectMemorySize" => define(options, "sun.nio.MaxDirectMemorySize", value),
        "NativeMemoryTracking" => check_tracking_level(value.text())?,

        // Failure.
        "ExitOnOutOfMemoryError" => options.exit_on_out_of_memory = value.is_on(),
        "CrashOnOutOfMemoryError" => settings.crash_on_out_of_memory = value.is_on(),
        "OnOutOfMemoryError" => settings.on_out_of_memory = commands(value.text()),
        "OnError" => settings.on_error = commands(value.text()).iter().flat_map(to_c).collect(),
        "ErrorFile" => settings.error_file = file_name(value.text()),
        "StackTraceInThrowable" => settings.stack_traces = value.is_on(),
        "MaxJavaStackTraceDepth" => options.max_trace_depth = value.positive().unwrap_or(usize::MAX),
        "ShowCodeDetailsInExceptionMessages" => options.helpful_null_messages = value.is_on(),

        // Threads and the process.
        "ThreadStackSize" => set_stack_size(options, value.size() << 10)?,
        "UseBiasedLocking" => options.biased_locking = value.is_on(),
        "ActiveProcessorCount" => options.processors = value.positive().map(|count| count as u32),
        "MaxFDLimit" => settings.raise_open_file_limit = value.is_on(),
        "ReduceSignalUsage" => options.handle_signals = !value.is_on(),

        // The optimizer.
        "Optimize" => options.optimize = value.is_on(),
        "CompileThreshold" => options.compile_threshold = value.size() as u32,
        "BackgroundCompilation" => settings.background_optimization = value.is_on(),
        "Inline" => options.inline = value.is_on(),
        "DoEscapeAnalysis" => options.escape_analysis = value.is_on(),
        "EliminateLocks" => options.eliminate_locks = value.is_on(),
        "EliminateNestedLocks" => settings.eliminate_nested_locks = value.is_on(),

        // The class library.
        "UseSharedSpaces" if !value.is_on() => settings.sharing = Sharing::Off,
        "AutoBoxCacheMax" => define(options, "java.lang.Integer.IntegerCache.high", value),

        // Tools. The service reads their other flags itself, as a tool may change them.
        "ManagementServer" if value.is_on() && super::unmet::lack_of_tools(&options.library).is_none() => {
            settings.management_agent = true;
            crate::modules::apply("--add-modules=jdk.management.agent", options)?;
        }

        _ => return Ok(false),
    }
    Ok(true)
}

/// Verifying the bootstrap loader's classes implies verifying the others.
pub fn choose_verification(values: &Values, options: &mut Options) {
    if values.is_on("BytecodeVerificationLocal") {
        options.verify = Verify::All;
    } else if values.is_off("BytecodeVerificationRemote") {
        options.verify = Verify::None;
    }
}

/// For a flag that the class library reads as a system property.
fn define(options: &mut Options, property: &str, value: &Value) {
    options.properties.push((property.into(), value.to_string()));
}

/// The commands in a flag's value. A semicolon separates them, as does giving the flag again.
fn commands(text: &str) -> Vec<OsString> {
    let commands = text.split([';', '\n']).map(str::trim_start).filter(|command| !command.is_empty());
    commands.map(|command| platform::text::to_os(&with_process_id(command))).collect()
}

/// An empty name is that of no file.
fn file_name(text: &str) -> Option<CString> {
    to_c(platform::text::to_os(&with_process_id(text))).ok().filter(|name| !name.is_empty())
}

/// `%p` stands for the process's id, and `%%` for `%`.
fn with_process_id(text: &str) -> String {
    let id = std::process::id().to_string();
    let parts: Vec<String> = text.split("%%").map(|part| part.replace("%p", &id)).collect();
    parts.join("%")
}

/// A size of 0 leaves the default.
fn set_stack_size(options: &mut Options, size: usize) -> Result<(), LaunchError> {
    match size {
        0 => {}
        1..MIN_STACK => {
            let least = MIN_STACK >> 10;
            return Err(LaunchError::flag(format!(
                "The Java thread stack size specified is too small. Specify at least {least}k"
            )));
        }
        _ => options.stack_size = size,
    }
    Ok(())
}

/// The flag only collects what a tool may ask for, but a wrong level is still a mistake.
fn check_tracking_level(level: &str) -> Result<(), LaunchError> {
    match level {
        "off" | "summary" | "detail" => Ok(()),
        _ => Err(LaunchError::flag("Syntax error, expecting -XX:NativeMemoryTracking=[off|summary|detail]")),
    }
}
