//! The VM's flags: `-D`, `-ea`, `-X` and `-XX:`. The messages for bad ones are HotSpot's.

use crate::{Failure, Stream, memory, modules, say};
use events::Topics;
use vm::{Library, Options, Verify};

/// HotSpot's flags that mean nothing here. A `*` at the end stands for any text.
const IGNORED: &str = "-server -client -d64 -Xint -Xmixed -Xcomp -Xbatch -Xfuture -Xdiag -Xdebug -Xcheck:jni \
    -Xshare:auto -Xshare:off -Xshare:on -Xnoclassgc -Xlog:disable -verbose:jni -verbose:module --illegal-access=*";

/// The same among the `-XX:` flags, by name.
const IGNORED_XX: &str = "UseSerialGC UseParallelGC UseParallelOldGC UseG1GC UseZGC UseShenandoahGC UseEpsilonGC \
    UseConcMarkSweepGC G1* ZGenerational ParallelGCThreads ConcGCThreads ParallelRefProcEnabled MaxGCPauseMillis \
    GCTimeRatio UseGCOverheadLimit UseAdaptiveSizePolicy AdaptiveSizePolicyWeight InitiatingHeapOccupancyPercent \
    NewRatio SurvivorRatio MinHeapFreeRatio MaxHeapFreeRatio InitialRAMPercentage MinRAMPercentage \
    SoftRefLRUPolicyMSPerMB ExplicitGCInvokesConcurrent UseStringDeduplication AlwaysPreTouch \
    TLABSize ResizeTLAB MinHeapSize BiasedLockingStartupDelay \
    UseLargePages UseTransparentHugePages UseNUMA UseCompressedOops UseCompressedClassPointers \
    UseCompactObjectHeaders MetaspaceSize CompressedClassSpaceSize UseContainerSupport \
    Tiered* CICompilerCount ReservedCodeCacheSize InitialCodeCacheSize BackgroundCompilation CompileCommand \
    OmitStackTraceInFastThrow SharedArchiveFile AutoCreateSharedArchive UsePerfData PerfDisableSharedMem \
    HeapDumpOnOutOfMemoryError HeapDumpPath ErrorFile CreateCoredumpOnCrash DisableAttachMechanism \
    EnableDynamicAgentLoading UnlockDiagnosticVMOptions UnlockExperimentalVMOptions IgnoreUnrecognizedVMOptions";

/// Flags that `java` has and that we must not pass over in silence, and what they would need.
const REFUSED: [(&str, &str); 3] = [
    ("-javaagent:* -agentlib:* -agentpath:* -Xrun*", "agents and debuggers need JVMTI"),
    ("-splash:*", "there is no splash screen"),
    ("-Xshare:dump", "there is no class data sharing"),
];

const MIN_STACK: usize = 136 << 10;
const MAX_STACK: usize = 1 << 30;
const MIN_HEAP: usize = 2 << 20;

/// The options that `flags` ask for. What they ask of the listener goes into `explain`.
pub fn read(library: Library, flags: Vec<String>, explain: &mut explain::Settings) -> Result<Options, Failure> {
    let lenient = flags.iter().any(|flag| flag == "-XX:+IgnoreUnrecognizedVMOptions");
    let mut reader = Reader { options: Options::new(library), heap: HeapFlags::default(), verbose: Topics::NONE };
    for flag in &flags {
        let accepted = reader.apply(flag)? || lenient && flag.starts_with("-X");
        if !accepted {
            return Err(Failure::flag(match flag.strip_prefix("-XX:") {
                Some(setting) => format!("Unrecognized VM option '{}'", setting.trim_start_matches(['+', '-'])),
                None => format!("Unrecognized option: {flag}"),
            }));
        }
    }
    explain.verbose = reader.verbose;
    reader.heap.apply(&mut reader.options)?;
    reader.options.arguments = flags;
    Ok(reader.options)
}

struct Reader {
    options: Options,
    heap: HeapFlags,
    verbose: Topics,
}

impl Reader {
    /// Applies one flag, and says whether it is known.
    fn apply(&mut self, flag: &str) -> Result<bool, Failure> {
        let options = &mut self.options;
        if let Some(setting) = flag.strip_prefix("-XX:") {
            return self.apply_xx(Setting::parse(setting));
        } else if let Some(definition) = flag.strip_prefix("-D") {
            let (name, value) = definition.split_once('=').unwrap_or((definition, ""));
            if name == "java.ext.dirs" && !value.is_empty() && !options.library.is_embedded() {
                return Err(Failure::flag(format!("{flag} is not supported.  Use -classpath instead.")));
            }
            options.properties.push((name.into(), value.into()));
            return Ok(true);
        } else if let Some((name @ ("-Xmx" | "-Xms" | "-Xmn" | "-Xss"), text)) = flag.split_at_checked(4) {
            let invalid = |what| Failure::flag(format!("Invalid {what} size: {flag}"));
            let size = |least, what| parse_size(text).filter(|size| *size >= least).ok_or_else(|| invalid(what));
            match name {
                "-Xmx" => self.heap.maximum = Some(size(1, "maximum heap")?),
                "-Xms" => self.heap.initial = Some(size(0, "initial heap")?),
                "-Xmn" => options.young_size = Some(size(1, "initial young generation")?),
                _ => set_stack_size(options, size(0, "thread stack")?, flag)?,
            }
            return Ok(true);
        }
        let (name, value) = flag.split_once([':', '=']).map_or((flag, None), |(name, value)| (name, Some(value)));
        match (name, value) {
            // An empty name is that of no class.
            ("-ea" | "-enableassertions" | "-da" | "-disableassertions", Some("")) => {}
            ("-ea" | "-enableassertions", scope) => options.assertions.push((scope.unwrap_or("").into(), true)),
            ("-da" | "-disableassertions", scope) => options.assertions.push((scope.unwrap_or("").into(), false)),
            ("-esa" | "-enablesystemassertions", None) => options.system_assertions = true,
            ("-dsa" | "-disablesystemassertions", None) => options.system_assertions = false,
            ("-noverify", None) | ("-Xverify", Some("none")) => options.verify = Verify::None,
            ("-verifyremote", None) | ("-Xverify", Some("remote")) => options.verify = Verify::Remote,
            ("-verify" | "-Xverify", None | Some("all")) => options.verify = Verify::All,
            ("-Xbootclasspath/a", Some(path)) => options.boot_class_path.extend(std::env::split_paths(path)),
            ("-Xrs", None) => options.handle_signals = false,
            ("--enable-preview", None) => options.enable_preview = true,
            ("--show-module-resolution", None) => self.define("jdk.module.showModuleResolution", "true"),
            ("--illegal-native-access", Some(mode)) => self.define("jdk.module.illegal.native.access", mode),
            ("--sun-misc-unsafe-memory-access", Some(mode)) => self.define("sun.misc.unsafe.memory.access", mode),
            ("-verbose", None | Some("class")) | ("-Xlog", Some("class+load")) => self.verbose |= Topics::LOAD,
            ("-verbose" | "-Xlog", Some("gc")) | ("-verbosegc", None) => self.verbose |= Topics::GC,
            _ if listed(IGNORED, flag) => {}
            ("-Xlog" | "-Xloggc", _) => say(Stream::Stderr, &format!("Warning: {flag} is ignored; see --explain\n")),
            _ => match REFUSED.iter().find(|(flags, _)| listed(flags, flag)) {
                Some((_, why)) => return Err(Failure::error(format!("demitasse does not support {name}: {why}"))),
                None => return modules::apply(flag, options),
            },
        }
        Ok(true)
    }

    fn apply_xx(&mut self, setting: Setting) -> Result<bool, Failure> {
        let options = &mut self.options;
        match setting.name {
            "MaxHeapSize" => self.heap.maximum = Some(setting.size()?),
            "InitialHeapSize" => self.heap.initial = Some(setting.size()?),
            "MaxRAM" => self.heap.memory = Some(setting.size()?),
            "MaxRAMPercentage" => {
                self.heap.percentage =
                    Some(setting.value(|text| text.parse().ok().filter(|n| (0.0..=100.0).contains(n)))?);
            }
            "NewSize" | "MaxNewSize" => options.young_size = Some(setting.size()?).filter(|size| *size > 0),
            "MaxTenuringThreshold" => options.tenuring_threshold = setting.number(0, 16)?.min(15) as u8,
            "PretenureSizeThreshold" => options.pretenure_size = Some(setting.size()?).filter(|size| *size > 0),
            "MaxMetaspaceSize" => options.max_metaspace = Some(setting.size()?),
            "MaxDirectMemorySize" => self.define("sun.nio.MaxDirectMemorySize", &setting.size()?.to_string()),
            "ThreadStackSize" => set_stack_size(options, setting.size()?.saturating_mul(1024), setting.text)?,
            "DisableExplicitGC" => options.explicit_gc = !setting.switch()?,
            "ExitOnOutOfMemoryError" => options.exit_on_out_of_memory = setting.switch()?,
            "ReduceSignalUsage" => options.handle_signals = !setting.switch()?,
            "ActiveProcessorCount" => {
                let count: i32 = setting.value(|text| text.parse().ok())?;
                options.processors = (count > 0).then_some(count as u32);
            }
            "MaxJavaStackTraceDepth" => {
                options.max_trace_depth = match setting.number(0, i32::MAX as u32 / 2)? {
                    0 => usize::MAX,
                    depth => depth as usize,
                }
            }
            "BytecodeVerificationRemote" => match (setting.switch()?, options.verify) {
                (true, Verify::All) => {}
                (on, _) => options.verify = if on { Verify::Remote } else { Verify::None },
            },
            "BytecodeVerificationLocal" => match (setting.switch()?, options.verify) {
                (false, Verify::None) => {}
                (on, _) => options.verify = if on { Verify::All } else { Verify::Remote },
            },
            "UseTLAB" => options.use_tlab = setting.switch()?,
            "UseBiasedLocking" => options.biased_locking = setting.switch()?,
            "StressGC" => options.stress_gc = setting.switch()?.then_some(1),
            "StressGCInterval" => options.stress_gc = Some(setting.number(1, u32::MAX)?),
            "Optimize" => options.optimize = setting.switch()?,
            "CompileThreshold" => options.compile_threshold = setting.number(0, i32::MAX as u32)?,
            "Inline" => options.inline = setting.switch()?,
            "DoEscapeAnalysis" => options.escape_analysis = setting.switch()?,
            "EliminateLocks" => options.eliminate_locks = setting.switch()?,
            "ShowCodeDetailsInExceptionMessages" => options.helpful_null_messages = setting.switch()?,
            "PrintGC" | "PrintGCDetails" => self.verbose |= if setting.switch()? { Topics::GC } else { Topics::NONE },
            name => return Ok(listed(IGNORED_XX, name)),
        }
        Ok(true)
    }

    fn define(&mut self, name: &str, value: &str) {
        self.options.properties.push((name.into(), value.into()));
    }
}

fn listed(list: &str, flag: &str) -> bool {
    list.split(' ').any(|entry| entry.strip_suffix('*').map_or(entry == flag, |start| flag.starts_with(start)))
}

/// A size of 0 leaves the default.
fn set_stack_size(options: &mut Options, size: usize, flag: &str) -> Result<(), Failure> {
    match size {
        0 => {}
        1..MIN_STACK => {
            let least = MIN_STACK >> 10;
            return Err(Failure::flag(format!(
                "The Java thread stack size specified is too small. Specify at least {least}k"
            )));
        }
        MIN_STACK..=MAX_STACK => options.stack_size = size,
        _ => return Err(Failure::flag(format!("Invalid thread stack size: {flag}"))),
    }
    Ok(())
}

/// A number of bytes, in decimal or after `0x`, with `k`, `m`, `g` or `t` in either case.
pub fn parse_size(text: &str) -> Option<usize> {
    let (text, radix) = text.strip_prefix("0x").map_or((text, 10), |digits| (digits, 16));
    let (digits, unit) = text.split_at(text.find(|c: char| !c.is_digit(radix)).unwrap_or(text.len()));
    let power = ["", "k", "m", "g", "t"].iter().position(|name| unit.eq_ignore_ascii_case(name))?;
    usize::from_str_radix(digits, radix).ok()?.checked_mul(1 << (10 * power))
}

/// The flags that size the heap. They depend on each other, so they apply after all are read.
#[derive(Default)]
struct HeapFlags {
    initial: Option<usize>,
    maximum: Option<usize>,
    memory: Option<usize>,
    percentage: Option<f64>,
}

impl HeapFlags {
    fn apply(&self, options: &mut Options) -> Result<(), Failure> {
        let initial = self.initial.filter(|size| *size > 0);
        let by_memory = || {
            let share = self.memory.or_else(memory::available)? as f64 * self.percentage.unwrap_or(25.0) / 100.0;
            Some((share as usize).max(MIN_HEAP))
        };
        let default = || by_memory().unwrap_or(options.max_heap).max(initial.unwrap_or(0));
        options.max_heap = self.maximum.unwrap_or_else(default);
        options.initial_heap = initial.unwrap_or(options.initial_heap.min(options.max_heap));
        if options.max_heap < MIN_HEAP {
            return Err(Failure::initialization("Too small maximum heap"));
        }
        if options.initial_heap > options.max_heap {
            return Err(Failure::initialization("Initial heap size set to a larger value than the maximum heap size"));
        }
        Ok(())
    }
}

/// What follows `-XX:`, which is `+Name`, `-Name` or `Name=value`.
struct Setting<'a> {
    text: &'a str,
    name: &'a str,
    sign: Option<bool>,
    value: Option<&'a str>,
}

impl<'a> Setting<'a> {
    fn parse(text: &'a str) -> Setting<'a> {
        let unsigned = text.strip_prefix(['+', '-']);
        let sign = unsigned.map(|_| text.starts_with('+'));
        let text = unsigned.unwrap_or(text);
        let (name, value) = text.split_once('=').map_or((text, None), |(name, value)| (name, Some(value)));
        Setting { text, name, sign, value }
    }

    fn switch(&self) -> Result<bool, Failure> {
        match (self.sign, self.value) {
            (Some(on), None) => Ok(on),
            (Some(_), Some(_)) => Err(self.improper()),
            (None, _) => Err(Failure::flag(format!("Missing +/- setting for VM option '{}'", self.text))),
        }
    }

    fn value<T>(&self, parse: impl Fn(&str) -> Option<T>) -> Result<T, Failure> {
        if self.sign.is_some() {
            return Err(Failure::flag(format!("Unexpected +/- setting in VM option '{}'", self.text)));
        }
        self.value.and_then(parse).ok_or_else(|| self.improper())
    }

    fn size(&self) -> Result<usize, Failure> {
        self.value(parse_size)
    }

    fn number(&self, least: u32, most: u32) -> Result<u32, Failure> {
        let number = u32::try_from(self.size()?).ok().filter(|number| (least..=most).contains(number));
        number
            .ok_or_else(|| Failure::flag(format!("{} is outside the allowed range [ {least} ... {most} ]", self.text)))
    }

    fn improper(&self) -> Failure {
        Failure::flag(format!("Improperly specified VM option '{}'", self.text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn options(flags: &str) -> Result<Options, Failure> {
        let library = Library::Jdk { home: "/jdk".into(), feature: 17 };
        read(library, flags.split(' ').map(String::from).collect(), &mut explain::Settings::default())
    }

    #[test]
    fn sizes_take_a_unit_and_must_not_overflow() {
        assert_eq!(
            ["7", "2k", "3M", "1g", "0x1Fk"].map(parse_size),
            [7, 2 << 10, 3 << 20, 1 << 30, 31 << 10].map(Some)
        );
        assert_eq!(["", "k", "-1", "1kb", "1.5g", "99999999999t", "1é"].map(parse_size), [None; 7]);
    }

    #[test]
    fn the_default_heap_is_a_share_of_memory_but_holds_the_initial_one() {
        assert_eq!(options("-XX:MaxRAM=1g").unwrap().max_heap, 256 << 20);
        assert_eq!(options("-XX:MaxRAM=1g -XX:MaxRAMPercentage=50.0").unwrap().max_heap, 512 << 20);
        assert_eq!(options("-XX:MaxRAM=1g -Xms2g").unwrap().max_heap, 2 << 30);
    }

    #[test]
    fn module_options_are_numbered_properties() {
        let options = options("--add-opens=a/b=c --add-exports=d/e=f --add-opens=g/h=i").unwrap();
        assert_eq!(options.property("jdk.module.addopens.1"), Some("g/h=i"));
        assert_eq!(options.property("jdk.module.addexports.0"), Some("d/e=f"));
    }

    #[test]
    fn bad_flags_get_hotspots_first_line() {
        for (flags, line) in [
            ("-XX:+Nonsense", "Unrecognized VM option 'Nonsense'"),
            ("-XX:UseTLAB", "Missing +/- setting for VM option 'UseTLAB'"),
            ("-XX:+MaxHeapSize", "Unexpected +/- setting in VM option 'MaxHeapSize'"),
            ("-XX:MaxTenuringThreshold=x", "Improperly specified VM option 'MaxTenuringThreshold=x'"),
            ("-Xmx0", "Invalid maximum heap size: -Xmx0"),
            ("-Xss2g", "Invalid thread stack size: -Xss2g"),
            ("-Xshare:foo", "Unrecognized option: -Xshare:foo"),
            ("-Xmé", "Unrecognized option: -Xmé"),
            ("-Xms64m -Xmx16m", "Error occurred during initialization of VM"),
        ] {
            assert_eq!(options(flags).unwrap_err().to_string().lines().next(), Some(line));
        }
    }

    #[test]
    fn the_manual_lists_every_ignored_flag() {
        let manual = std::fs::read_to_string("docs/command-line.md").unwrap();
        for flag in IGNORED.split(' ').chain(IGNORED_XX.split(' ')) {
            assert!(manual.contains(&format!("`{flag}`")), "{flag}");
        }
    }
}
