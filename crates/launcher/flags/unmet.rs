//! The flags that promise an effect that demitasse lacks: a file, a port, a report, a limit or an exit. Each gets a
//! warning. A flag that only tunes or traces a part that demitasse lacks, such as a compiler, is not among them.

use vm::Library;

use super::table;
use super::value::Value;
use super::values::Flag;

/// What does not happen, and the flags that ask for it.
pub const UNMET: &[(&str, &str)] = &[
    ("a collection writes no heap dump", "HeapDumpBeforeFullGC HeapDumpAfterFullGC"),
    ("there is no flight recorder", "StartFlightRecording"),
    (
        "no archive or list of classes is written or shown",
        "AOTCacheOutput AOTConfiguration ArchiveClassesAtExit DumpLoadedClassList DumpSharedSpaces \
         DynamicDumpSharedSpaces PrintSharedArchiveAndExit",
    ),
    ("that file is not written", "DumpPerfMapAtExit LogCompilation LogVMOutput PerfDataSaveFile PerfDataSaveToFile"),
    (
        "that report is not printed",
        "LogClassLoadingCauseFor PrintMemoryMapAtExit PrintMetaspaceStatisticsAtExit PrintNMTStatistics \
         PrintStringTableStatistics PrintTouchedMethodsAtExit PrintVMInfoAtExit",
    ),
    ("a thread dump has one form", "JavaMonitorsInStackTrace PrintExtendedThreadInfo"),
    ("stack traces leave those frames out", "ShowCarrierFrames ShowHiddenFrames"),
    ("the VM does not pause", "PauseAtExit PauseAtStartup ShowMessageBoxOnError"),
    (
        "the VM does not check for that",
        "AbortVMOnException AbortVMOnSafepointTimeout AbortVMOnVMOperationTimeout DiagnoseSyncOnValueBasedClasses \
         MallocLimit MaxJNILocalCapacity SelfDestructTimer",
    ),
    ("the report of a fault goes to stderr", "ErrorFileToStdout SuppressFatalErrorMessage"),
    ("the heap is in ordinary memory", "AllocateHeapAt"),
    ("identity hashes are made in one way", "hashCode"),
    (
        "classes are loaded and linked by the usual rules",
        "AllowParallelDefineClass AlwaysLockClassLoader IgnoreEmptyClassPaths PreserveAllAnnotations \
         RelaxAccessControlCheck",
    ),
    ("a redefinition keeps a class's methods", "AllowRedefinitionToAddDeleteMethods"),
    ("there is no such interface", "WhiteBoxAPI"),
];

/// The flags that are met only where there is support for tools.
pub const FOR_TOOLS: &str =
    "HeapDumpOnOutOfMemoryError ManagementServer PrintClassHistogram PrintConcurrentLocks StartAttachListener";

/// Why there is no support for tools on this library, if there is none.
pub fn lack_of_tools(library: &Library) -> Option<&'static str> {
    if !cfg!(feature = "service") {
        Some("this build has no support for tools")
    } else if !platform::tools::ARE_SUPPORTED {
        Some("demitasse supports it only on Linux")
    } else {
        library.is_embedded().then_some("it needs a JDK's class library (--jdk)")
    }
}

/// The warning for a flag that was set, if it is one of these and asks for more than its default does.
pub fn warning(flag: &Flag, library: &Library) -> Option<String> {
    let Flag { name, value, .. } = flag;
    let for_tools = lack_of_tools(library).map(|reason| (reason, FOR_TOOLS));
    let mut unmet = UNMET.iter().copied().chain(for_tools);
    let (reason, _) = unmet.find(|(_, names)| names.split(' ').any(|listed| listed == *name))?;
    let is_default = table::forms(name).any(|row| row.has_value() && row.default() == *value);
    // A recording starts with no options too.
    let asks = !is_default || *name == "StartFlightRecording";
    let spelling = match value {
        Value::Switch(true) => format!("+{name}"),
        Value::Switch(false) => format!("-{name}"),
        _ => name.to_string(),
    };
    asks.then(|| format!("-XX:{spelling} has no effect: {reason}"))
}
