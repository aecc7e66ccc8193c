//! Past a limit, or short of a resource, demitasse says what happened and ends. These are its own
//! messages; where HotSpot's are the measure, the test is a case in `tests/cases/robustness`.

use crate::support::{Case, Library, Sandbox, Test, Vm, project};

/// A name, a script, and the texts that its output must hold, in order.
type Check = (&'static str, &'static str, &'static [&'static str]);

const ON_BOTH_LIBRARIES: &[Check] = &[
    (
        "a_fault_prints_the_version_and_the_java_stack",
        r#"mkfifo out; "$VM" Strain time 60 >out & read -r _ <out; sleep 1
           named=$(grep -lx main /proc/$!/task/*/comm | head -1 | cut -d/ -f5)
           until grep -q '^State:.S' "/proc/${named:-$!}/status"; do sleep 0.05; done; kill -SEGV "${named:-$!}"; wait $!"#,
        &[concat!("demitasse ", env!("CARGO_PKG_VERSION")), "SIGSEGV", "at Strain.main (line 2", "[exit 134]"],
    ),
    (
        "the_default_heap_follows_the_memory_limit",
        r#""$VM" -XX:MaxRAM=256m Strain memory 30; "$VM" -XX:MaxRAM=256m Strain memory 150"#,
        &["got 30 memory", "OutOfMemoryError: Java heap space", "[exit 0]"],
    ),
    (
        "a_program_runs_in_little_address_space",
        r#"ulimit -v 1000000; "$VM" Strain memory 20; "$VM" Strain memory 2000"#,
        &["got 20 memory", "OutOfMemoryError: Java heap space", "[exit 0]"],
    ),
    (
        "a_heap_beyond_the_address_space_is_refused",
        r#"ulimit -v 1000000; "$VM" -Xmx4g Strain memory 1"#,
        &["Error occurred during initialization of VM", "Could not reserve", "[exit 1]"],
    ),
    (
        "one_thread_too_many_is_an_error",
        r#"ulimit -v 2000000; "$VM" -Xmx64m Strain threads 100000"#,
        &["OutOfMemoryError: unable to create native thread", "[exit 0]"],
    ),
    ("a_thousand_threads_live_at_once", r#""$VM" Strain threads 1000"#, &["got 1000 threads", "[exit 0]"]),
    (
        "ten_thousand_classes_load_from_a_jar_of_seventy_thousand",
        r#"python3 classes.py many.jar 70000; "$VM" -cp .:many.jar Strain classes 10000"#,
        &["got 10000 classes", "[exit 0]"],
    ),
    (
        "a_hierarchy_too_deep_overflows_the_stack",
        r#"for depth in 100 20000; do python3 classes.py deep.jar $depth deep; "$VM" -cp .:deep.jar Strain classes 1; done"#,
        &["got 1 classes", "StackOverflowError", "[exit 0]"],
    ),
    (
        "subroutines_that_would_multiply_are_shared",
        r#"python3 subroutines.py 250; "$VM" Strain classes 1"#,
        &["got 1 classes", "[exit 0]"],
    ),
    (
        "an_argument_file_may_come_from_a_windows_editor",
        r#"printf '\xef\xbb\xbf# 注释\r\n-cp .\r\nStrain memory 1' >options; "$VM" @options"#,
        &["got 1 memory", "[exit 0]"],
    ),
];

const ON_THE_EMBEDDED_LIBRARY: &[Check] = &[
    (
        "an_oversized_class_is_refused_unread",
        r#"truncate -s 257M C0.class; jar cfM large.jar C0.class
           "$VM" -Xmx16m Strain classes 1; "$VM" -Xmx16m -cp large.jar:. Strain classes 1"#,
        &["C0.class is larger than the limit of 256 MiB", "C0.class inflates to 269484032 bytes", "[exit 0]"],
    ),
    ("abandoned_files_are_closed", r#"ulimit -n 32; "$VM" Strain files 200"#, &["got 200 files", "[exit 0]"]),
    (
        "what_the_library_lacks_is_named_with_the_remedy",
        r#"for part in class method field; do "$VM" Needs $part; done; "$VM" NeedsSuperclass; "$VM" NeedsToVerify"#,
        &[
            "Hint: the embedded library has no class java.time.Duration; run with --jdk",
            "has no method java.lang.String.describeConstable(); run with --jdk",
            "has no field java.util.Locale.FRANCE; run with --jdk",
            "has no class java.util.TimerTask; run with --jdk",
            "Unable to initialize main class NeedsToVerify",
            "has no class java.sql.SQLException; run with --jdk",
            "[exit 1]",
        ],
    ),
    (
        "a_missing_class_of_the_program_gets_no_hint",
        r#""$VM" Needs own 2>said; head -1 said; echo "hints: $(grep -c -e --jdk said)""#,
        &["ClassNotFoundException: OwnClass", "hints: 0"],
    ),
];

const ON_A_JDK: &[Check] = &[(
    "a_wild_store_through_unsafe_is_reported",
    r#""$VM" Crash"#,
    &["SIGSEGV", "Unsafe.putLong", "at Crash.main (line 9)", "[exit 134]"],
)];

pub fn tests() -> Vec<Test> {
    let embedded = ON_BOTH_LIBRARIES.iter().chain(ON_THE_EMBEDDED_LIBRARY).map(|check| test(Library::Embedded, check));
    let on_a_jdk = ON_BOTH_LIBRARIES.iter().chain(ON_A_JDK).map(|check| test(Library::Jdk(17), check));
    let lost_pages = Test::new("robustness::jdk17::updates_of_a_lost_page_throw", updates_of_a_lost_page_throw);
    embedded.chain(on_a_jdk).chain([lost_pages]).collect()
}

/// HotSpot does not survive these. They are tried in optimized code too.
fn updates_of_a_lost_page_throw() {
    let sandbox = Case::at(project().join("tests/cases/jdk/every-access-to-a-lost-page-throws")).sandbox();
    let script = r#""$VM" -cp out Main updates; "$VM" -XX:CompileThreshold=0 -cp out Main updates"#;
    let output = sandbox.succeed(&Vm::on(Library::Jdk(17)), script);
    assert_eq!(output.matches(": true true false\n").count(), 12, "{output}");
}

fn test(library: Library, &(name, script, wanted): &Check) -> Test {
    Test::new(format!("robustness::{library}::{name}"), move || {
        let (sandbox, vm) = (Sandbox::copy_of(&project().join("tests/robustness")), Vm::on(library));
        sandbox.succeed(&vm, "javac *.java");
        let output = sandbox.run(&vm, script);
        wanted.iter().fold(output.as_str(), |rest, text| {
            rest.split_once(text).unwrap_or_else(|| panic!("`{text}` is missing from:\n{output}")).1
        });
    })
}
