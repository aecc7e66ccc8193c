//! The settings of a VM, as the launcher or an embedding program gives them.

use std::path::PathBuf;

use crate::{Library, Settings};

/// The calls and loop iterations after which a method is hot, unless the options say otherwise.
pub const DEFAULT_COMPILE_THRESHOLD: u32 = 15_000;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    pub library: Library,
    /// System properties, `java.class.path` and the `jdk.module.*` ones among them; a later one wins.
    pub properties: Vec<(String, String)>,
    /// `-Xbootclasspath/a:`.
    pub boot_class_path: Vec<PathBuf>,
    /// The flags as they were given, for the management beans.
    pub arguments: Vec<String>,
    /// `-ea` and `-da` in order: a class name, `package...`, or `""` for all but system classes.
    pub assertions: Vec<(String, bool)>,
    pub system_assertions: bool,
    pub verify: Verify,
    pub enable_preview: bool,
    pub helpful_null_messages: bool,
    /// The most frames that a stack trace has.
    pub max_trace_depth: usize,
    /// What `availableProcessors` says, in place of the machine's count.
    pub processors: Option<u32>,
    /// Whether SIGHUP, SIGINT, SIGTERM and SIGQUIT are handled.
    pub handle_signals: bool,

    pub initial_heap: usize,
    pub max_heap: usize,
    pub young_size: Option<usize>,
    pub tenuring_threshold: u8,
    pub pretenure_size: Option<usize>,
    pub use_tlab: bool,
    /// Collect, and check the heap, at every so many allocations.
    pub stress_gc: Option<u32>,
    /// Whether `System.gc()` collects.
    pub explicit_gc: bool,
    /// Running out of heap or metaspace ends the process with status 3.
    pub exit_on_out_of_memory: bool,
    pub max_metaspace: Option<usize>,
    pub stack_size: usize,
    pub biased_locking: bool,

    /// Whether hot methods are translated again.
    pub optimize: bool,
    /// The calls and loop iterations after which a method is hot.
    pub compile_threshold: u32,
    pub inline: bool,
    pub escape_analysis: bool,
    pub eliminate_locks: bool,
}

/// Which classes have their bytecode verified.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verify {
    None,
    /// All but those of the bootstrap loader.
    Remote,
    All,
}

/// What to run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Launch {
    Class(String),
    Jar(String),
    /// `module` or `module/class`.
    Module(String),
    Source(String),
}

impl Options {
    pub fn new(library: Library) -> Self {
        Self {
            library,
            properties: Vec::new(),
            boot_class_path: Vec::new(),
            arguments: Vec::new(),
            assertions: Vec::new(),
            system_assertions: false,
            verify: Verify::Remote,
            enable_preview: false,
            helpful_null_messages: true,
            max_trace_depth: 1024,
            processors: None,
            handle_signals: true,
            initial_heap: 32 << 20,
            max_heap: 1 << 30,
            young_size: None,
            tenuring_threshold: 15,
            pretenure_size: None,
            use_tlab: true,
            stress_gc: None,
            explicit_gc: true,
            exit_on_out_of_memory: false,
            max_metaspace: None,
            stack_size: 1 << 20,
            biased_locking: true,
            optimize: true,
            compile_threshold: DEFAULT_COMPILE_THRESHOLD,
            inline: true,
            escape_analysis: true,
            eliminate_locks: true,
        }
    }

    pub fn property(&self, name: &str) -> Option<&str> {
        self.properties.iter().rev().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub(crate) fn heap_config(&self, settings: &Settings) -> heap::Config {
        heap::Config {
            initial: self.initial_heap.min(self.max_heap),
            maximum: self.max_heap,
            young: self.young_size,
            new_ratio: settings.new_ratio,
            survivor_ratio: settings.survivor_ratio,
            target_survivor_percent: settings.target_survivor_percent,
            tenuring_threshold: self.tenuring_threshold,
            pretenure_size: self.pretenure_size,
            // The interpreter allocates from a TLAB without asking, which would bypass the stress.
            use_tlab: self.use_tlab && self.stress_gc.is_none(),
            verify: self.stress_gc.is_some(),
            shares_eagerly: self.stress_gc.is_some() && settings.gc_threads.is_some(),
        }
    }
}
