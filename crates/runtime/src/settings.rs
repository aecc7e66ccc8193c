//! The settings of a VM beyond its [`Options`](crate::Options). Each has a default, and more may come.

use std::ffi::{CString, OsString};
use std::fmt::Debug;
use std::sync::Arc;

/// Start from `Settings::default()`, and set the fields that are to differ.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// The `-XX:` flags behind these settings, for tools that ask. An embedding program has none.
    pub flags: Option<Arc<dyn Flags>>,
    /// The agents to load, in order. They need a JDK's library, on Linux.
    pub agents: Vec<Agent>,
    /// `-XX:NewRatio`: the tenured spaces' size over the young ones'.
    pub new_ratio: Option<usize>,
    /// `-XX:SurvivorRatio`: Eden's size over a survivor space's.
    pub survivor_ratio: Option<usize>,
    /// `-XX:TargetSurvivorRatio`: objects are promoted early if they would fill more of a survivor space, in percent.
    pub target_survivor_percent: u8,
    /// `-XX:ParallelGCThreads`: the most threads that share a collection. `None` is one for each processor.
    pub gc_threads: Option<usize>,
    /// `-XX:SoftRefLRUPolicyMSPerMB`: the milliseconds that an unused soft reference lasts, for each free megabyte.
    pub soft_reference_ms_per_mb: u64,
    /// Whether a class loader that nothing refers to is freed, with its classes.
    pub class_unloading: bool,
    /// `-XX:+MaxFDLimit`: whether the soft limit on open files is raised to the hard one.
    pub raise_open_file_limit: bool,
    /// Whether `finalize` methods are run.
    pub finalization: bool,
    /// Whether an exception records the stack on which it was made.
    pub stack_traces: bool,
    /// Commands for the shell to run when the heap or the method area first runs out, before the error is thrown.
    pub on_out_of_memory: Vec<OsString>,
    /// Running out of either then ends the process as a fault of the VM does.
    pub crash_on_out_of_memory: bool,
    /// A file that gets the report of a fault, as stderr does.
    pub error_file: Option<CString>,
    /// Commands for the shell to run after that report.
    pub on_error: Vec<CString>,
    /// Whether properties and arguments are the bytes of a command line, for a JDK's library to decode in the locale's
    /// charset (see `platform::text`). Otherwise they are Unicode.
    pub texts_are_bytes: bool,
    /// `-Xshare`: whether a JDK starts from a snapshot in the user's cache folder.
    pub sharing: Sharing,
    /// `-XX:+BackgroundCompilation`: whether a large program's methods may be optimized on another core.
    pub background_optimization: bool,
    /// `-XX:+EliminateNestedLocks`: optimized code does not enter a monitor that its frame holds already.
    pub eliminate_nested_locks: bool,
    /// `-XX:+ManagementServer`: whether the JDK's management agent is started before `main`.
    pub management_agent: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            flags: None,
            agents: Vec::new(),
            new_ratio: None,
            survivor_ratio: None,
            target_survivor_percent: 50,
            gc_threads: None,
            soft_reference_ms_per_mb: 1000,
            class_unloading: true,
            raise_open_file_limit: true,
            finalization: true,
            stack_traces: true,
            on_out_of_memory: Vec::new(),
            crash_on_out_of_memory: false,
            error_file: None,
            on_error: Vec::new(),
            texts_are_bytes: false,
            sharing: Sharing::Off,
            background_optimization: true,
            eliminate_nested_locks: true,
            management_agent: false,
        }
    }
}

/// A C library that uses JVMTI. `-javaagent:X` is short for `-agentlib:instrument=X`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Agent {
    /// The flag that names it.
    pub kind: AgentKind,
    /// Its name or its path.
    pub library: String,
    /// What it is given as it starts.
    pub options: Option<String>,
}

impl Agent {
    /// Describes an agent.
    pub fn new(kind: AgentKind, library: &str, options: Option<&str>) -> Agent {
        Agent { kind, library: library.into(), options: options.map(String::from) }
    }
}

/// How an agent is found and started.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AgentKind {
    /// `-agentlib`: by name, among the JDK's libraries and then the system's.
    Library,
    /// `-agentpath`: by path.
    Path,
    /// `-Xrun`: by name. It may have `JVM_OnLoad` in place of `Agent_OnLoad`.
    Run,
}

/// Whether the snapshot of a booted JDK is used, and is made where there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sharing {
    /// The cache folder is not touched.
    Off,
    /// Where that is possible.
    Auto,
    /// The same, with a warning where it is not.
    On,
}

/// The final values of the `-XX:` flags. There are about a thousand, so they are worked out when they are asked for.
pub trait Flags: Debug + Send + Sync {
    /// The flags that are not locked, in the order of their names.
    fn all(&self) -> Vec<Flag>;

    /// The flag of this name, if there is one and it is not locked.
    fn named(&self, name: &str) -> Option<Flag>;

    /// A text as this flag would show it as its value. `None` if it is not of the flag's type, or out of its range.
    fn parse(&self, _name: &str, _text: &str) -> Option<String> {
        None
    }
}

/// A flag, in the words of `-XX:+PrintFlagsFinal`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flag {
    /// `MaxHeapSize`.
    pub name: String,
    /// HotSpot's name for the type: `bool`, `intx`, `size_t`, `ccstr`...
    pub type_name: String,
    /// `true`, a number in decimal, or a text.
    pub value: String,
    /// `product`, `manageable`, `C2 diagnostic`...
    pub kind: String,
    /// Where the value came from.
    pub origin: FlagOrigin,
}

/// Where a flag's value came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum FlagOrigin {
    /// Nothing set it.
    #[default]
    Default,
    /// The command line, or a file that it names with `@` or `-XX:VMOptionsFile`.
    CommandLine,
    /// `JAVA_TOOL_OPTIONS` or `_JAVA_OPTIONS`.
    Environment,
    /// The file of `-XX:Flags`.
    ConfigFile,
    /// `jlink --add-options`.
    Image,
    /// The VM chose it to suit the machine, or the other flags.
    Ergonomic,
    /// The diagnostic bean set it while the program ran.
    Management,
    /// A tool that had attached did.
    Attach,
}
