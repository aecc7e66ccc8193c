//! Flags in, options or a refusal out.

use vm::{FlagOrigin, Library, Options, Verify};

use super::{Configuration, read, standard, table, unmet};
use crate::failure::LaunchError;

const MB: usize = 1 << 20;

fn configure(flags: &str) -> Result<Configuration, LaunchError> {
    read(Library::Embedded, flags.split(' ').map(String::from).collect())
}

fn options(flags: &str) -> Options {
    configure(flags).unwrap_or_else(|failure| panic!("{flags}: {failure}")).options
}

fn refusal(flags: &str) -> String {
    configure(flags).err().unwrap_or_else(|| panic!("{flags} is accepted")).to_string()
}

/// The sizes are those that HotSpot 17 chooses.
#[test]
fn the_default_heap_is_a_share_of_memory() {
    for (flags, megabytes) in [
        ("-XX:MaxRAM=1g", 256),
        ("-XX:MaxRAM=300m", 126),
        ("-XX:MaxRAM=128m", 64),
        ("-XX:MaxRAM=100m -XX:MaxRAMPercentage=80", 50),
        ("-XX:MaxRAM=100m -XX:MinRAMPercentage=80", 80),
        ("-XX:MaxRAM=1g -XX:MaxRAMPercentage=50.0", 512),
        ("-XX:MaxRAM=1g -XX:MaxRAMPercentage=1", 126),
        ("-XX:MaxRAM=1g -XX:DefaultMaxRAMFraction=2", 512),
        ("-XX:MaxRAM=1g -XX:MaxRAMPercentage=30 -XX:MaxRAMFraction=1", 308),
        ("-XX:MaxRAM=1g -XX:ErgoHeapSizeLimit=50m", 50),
        ("-XX:MaxRAM=1g -XX:MinHeapSize=600m", 600),
        ("-XX:MaxRAM=1g -Xms2g", 2048),
    ] {
        assert_eq!(options(flags).max_heap, megabytes * MB, "{flags}");
    }
    assert_eq!(options("-XX:MaxRAM=1g -XX:InitialRAMPercentage=10").initial_heap, 104 * MB);
    assert_eq!(options("-XX:MaxRAM=1g -XX:InitialRAMPercentage=50").initial_heap, 256 * MB);
}

#[test]
fn the_last_spelling_of_a_setting_holds() {
    assert_eq!(options("-XX:MaxHeapSize=1g -Xmx64m").max_heap, 64 * MB);
    assert_eq!(options("-Xss4m -XX:ThreadStackSize=2048").stack_size, 2 * MB);
    assert_eq!(options("-Xverify:all -XX:-BytecodeVerificationLocal").verify, Verify::Remote);
    assert!(options("-Xrs -XX:-ReduceSignalUsage").handle_signals);
}

#[test]
fn bad_flags_get_hotspots_first_lines() {
    for (flags, start) in [
        ("-XX:+Nonsense", "Unrecognized VM option 'Nonsense'\nError"),
        ("-XX:+UseSerialGc", "Unrecognized VM option 'UseSerialGc'\nDid you mean '(+/-)UseSerialGC'?"),
        ("-XX:MaxInlineLevle=1", "Unrecognized VM option 'MaxInlineLevle=1'\nDid you mean 'MaxInlineLevel=<value>'?"),
        ("-XX:UseTLAB", "Missing +/- setting for VM option 'UseTLAB'"),
        ("-XX:+MaxHeapSize", "Unexpected +/- setting in VM option 'MaxHeapSize'"),
        ("-XX:MaxTenuringThreshold=x", "Improperly specified VM option 'MaxTenuringThreshold=x'"),
        ("-XX:MaxInlineLevel=-1", "intx MaxInlineLevel=-1 is outside the allowed range [ 0 ... 2147483647 ]"),
        ("-XX:MaxRAMPercentage=101", "double MaxRAMPercentage=101.000000 is outside the allowed range [ 0.000000 ..."),
        ("-XX:+PrintInlining -XX:+UnlockDiagnosticVMOptions", "Error: VM option 'PrintInlining' is diagnostic"),
        ("-XX:+UnlockDiagnosticVMOptions -XX:hashCode=5", "Error: VM option 'hashCode' is experimental"),
        ("-XX:+IgnoreUnrecognizedVMOptions -XX:MaxInlineLevel=x", "Improperly specified"),
        ("-XX:+IgnoreUnrecognizedVMOptions -XX:-IgnoreUnrecognizedVMOptions -Xfoo", "Unrecognized option: -Xfoo"),
        ("-Xmx0", "Invalid maximum heap size: -Xmx0"),
        ("-Xss2g", "Invalid thread stack size: -Xss2g"),
        ("-Xshare:foo", "Unrecognized option: -Xshare:foo"),
        ("-Xmé", "Unrecognized option: -Xmé"),
        ("-Xms64m -Xmx16m", "Error occurred during initialization of VM"),
    ] {
        assert!(refusal(flags).starts_with(start), "{}", refusal(flags));
    }
}

#[test]
fn unknown_flags_of_any_form_can_be_passed_over() {
    assert_eq!(options("-XX:+Nonsense -foo --bar -Xmx64m -XX:+IgnoreUnrecognizedVMOptions").max_heap, 64 * MB);
}

#[test]
fn some_flags_need_no_unlocking() {
    let flags = "-XX:+UseEpsilonGC -XX:G1NewSizePercent=5 -XX:+UseConcMarkSweepGC -XX:-BytecodeVerificationRemote";
    assert_eq!(options(flags).verify, Verify::None);
}

#[test]
fn the_flight_recorders_flags_have_three_spellings() {
    for (rest, value) in [("", ""), (":a=b:c", "a=b:c"), ("=a=b:c", "a=b:c")] {
        let flags = configure(&format!("-XX:FlightRecorderOptions{rest}")).ok().unwrap().settings.flags.unwrap();
        assert_eq!(flags.named("FlightRecorderOptions").unwrap().value, value);
    }
}

#[test]
fn the_vm_can_read_the_final_values() {
    let configuration = configure("-Xmx64m -XX:CompileCommand=a -XX:CompileCommand=b").ok().unwrap();
    let flags = configuration.settings.flags.unwrap();
    let described = |name| flags.named(name).map(|flag| (flag.value, flag.origin));
    assert_eq!(described("MaxHeapSize"), Some(("67108864".into(), FlagOrigin::CommandLine)));
    assert_eq!(described("CompileCommand"), Some(("a\nb".into(), FlagOrigin::CommandLine)));
    assert_eq!(described("InitialHeapSize"), Some(("33554432".into(), FlagOrigin::Ergonomic)));
    assert_eq!(described("UseCompressedOops"), Some(("true".into(), FlagOrigin::Default)));
    assert_eq!(described("PrintInlining"), None);
    assert!(flags.all().iter().all(|flag| flags.named(&flag.name).as_ref() == Some(flag)));
}

#[test]
fn the_manual_lists_every_flag_that_is_ignored_by_name_or_warned_of() {
    let manual = std::fs::read_to_string("docs/command-line.md").unwrap();
    let unmet: Vec<&str> =
        unmet::UNMET.iter().map(|it| it.1).chain([unmet::FOR_TOOLS]).flat_map(|it| it.split(' ')).collect();
    for name in &unmet {
        assert!(table::find(name, 17).is_some(), "{name} is no flag");
    }
    for flag in standard::IGNORED.split(' ').chain(unmet) {
        assert!(manual.contains(&format!("`{flag}`")), "{flag}");
    }
}
