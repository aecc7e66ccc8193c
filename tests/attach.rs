//! The guards of the attach mechanism and of heap dumps, and the commands whose words are demitasse's own. Where
//! HotSpot's output is the measure, the test is a case in `tests/cases/tools` or `tests/cases/beans`.

use crate::support::{Case, Library, Test, Vm, project};

/// A name, a script that may use `attach/helpers.sh`, and the texts that its output must hold, in order.
type Check = (&'static str, &'static str, &'static [&'static str]);

const CHECKS: &[Check] = &[
    (
        "the_listener_starts_only_on_request_and_its_files_are_private",
        r#"start Target; await $listings/$pid; files
           echo "listeners $(grep -s Attach /proc/$pid/task/*/comm | wc -l)"
           tool jcmd VM.version; stat -c %a $listings/$pid /tmp/.java_pid$pid
           rm /tmp/.java_pid$pid; tool jcmd VM.uptime; finish"#,
        &["listed yes, socket no\nlisteners 0\n0\ndemitasse", "\nJDK 17.", "600\n600\n0\n", " s\nstatus 0\nwent on\n"],
    ),
    (
        "every_kind_of_exit_removes_the_files",
        r#"for ending in return exit halt throw TERM SEGV; do
               start Target $ending; await $listings/$pid; tool jcmd VM.uptime > /dev/null
               case $ending in [A-Z][A-Z]*) kill -$ending $pid ;; *) touch stop ;; esac
               wait $pid; echo "$? $(files)"
           done"#,
        &["0 listed no, socket no\n3 listed no, socket no\n4 listed no, socket no\n1 listed no, socket no\n\
           143 listed no, socket no\n134 listed no, socket no\n"],
    ),
    (
        "flags_turn_the_listing_off",
        r#"for flag in -XX:-UsePerfData -XX:+PerfDisableSharedMem; do
               start $flag Target; tool jcmd VM.uptime > /dev/null; files; finish
           done
           start -Xrs Target; await /tmp/.java_pid$pid; tool jcmd VM.uptime; finish"#,
        &["listed no, socket yes\nstatus 0\nwent on\nlisted no, socket yes\n", "went on\n0\n", "status 0\nwent on"],
    ),
    (
        "a_disabled_mechanism_leaves_the_signal_its_usual_meaning",
        r#"start -XX:+DisableAttachMechanism -XX:+StartAttachListener -XX:+PrintClassHistogram Target
           until [ -s $listings/$pid ]; do sleep 0.02; done
           touch .attach_pid$pid; kill -QUIT $pid; until grep -q '^Total' said; do sleep 0.02; done; files
           jcmd $pid VM.uptime; finish"#,
        &[
            "listed yes, socket no",
            "does not support the attach mechanism",
            "Full thread dump",
            "Target.main",
            "went on",
        ],
    ),
    (
        "a_malformed_request_gets_an_error_and_harms_nothing",
        "start Target; tool --malformed; tool jcmd VM.command_line; finish",
        &[
            "-1\nthe request is incomplete",
            "101\n",
            "-1\nthe request is incomplete",
            "not recognized",
            "longer than",
            "Unknown argument '-x'",
            "'filename' is mandatory",
            "Format error",
            "out of range",
            "Boolean parsing error",
            "java_command: Target\n",
            "status 0\nwent on\n[exit 0]",
        ],
    ),
    (
        // Only root can become another user. The second try is past the socket's mode, so the VM itself must refuse.
        "another_user_is_refused",
        r#"start Target; tool jcmd VM.uptime > /dev/null; stat -c %a /tmp/.java_pid$pid
           if [ $(id -u) = 0 ]; then
               said=$(tool --as-nobody; chmod 666 /tmp/.java_pid$pid; tool --as-nobody)
               [ "$said" = $'refused\nrefused' ] || exit 1
           fi
           finish"#,
        &["600\nstatus 0\nwent on\n[exit 0]"],
    ),
    (
        "the_files_of_a_killed_vm_confuse_no_later_one",
        r#"start Target; await $listings/$pid; tool jcmd VM.uptime > /dev/null; killed=$pid
           cp $listings/$pid old; kill -KILL $pid; wait $pid 2> /dev/null; rm ready
           # The next VM finds such files under its own process id too.
           (cp old $listings/$BASHPID; mv /tmp/.java_pid$killed /tmp/.java_pid$BASHPID
            exec "$VM" -cp out Target second > said 2>&1) &
           pid=$!; await ready
           until grep -qs second $listings/$pid && [ ! -e $listings/$killed ]; do sleep 0.02; done
           tool jcmd VM.command_line; finish; files"#,
        &["java_command: Target second", "status 0", "listed no, socket no"],
    ),
    (
        // Only root can give a socket away, so for anyone else there is nothing in the way.
        "another_users_socket_does_not_hold_up_the_vm",
        r#"(until [ -e squatted ]; do sleep 0.02; done; exec "$VM" -cp out Target > said 2>&1) &
           pid=$!; tool --squat & squatter=$!
           await ready; await $listings/$pid; kill -TERM $pid; wait $pid; echo "status $?"; touch stop; wait $squatter"#,
        &["status 143\n[exit 0]"],
    ),
    (
        "a_dump_is_private_and_replaces_nothing_unless_told_to",
        r#"umask 0; start Target; echo precious > taken; ln -s elsewhere link
           tool jcmd 'GC.heap_dump "a dump"'; stat -c %a 'a dump'
           tool jcmd 'GC.heap_dump taken'; tool dumpheap link -live; tool jcmd 'GC.heap_dump -overwrite link'
           tool jcmd 'GC.heap_dump no/folder'; cat taken; [ -e elsewhere ] || echo not followed
           tool jcmd 'GC.heap_dump -overwrite -gz=1 taken'; stat -c %a taken; zcat < taken > unpacked
           PYTHONPATH=$HPROF python3 -B -c 'if True:
               from hprof import Dump
               dump = Dump("unpacked"); statics = dump.statics("Target")
               print(hex(dump.elements(statics["LARGE"])[-1]), dump.string(dump.elements(statics["WIDE"])[-1]))'
           finish"#,
        &[
            "Heap dump file created [",
            "600\n",
            "Unable to create taken: File exists",
            "Unable to create link: File exists",
            "only a regular file is overwritten",
            "Unable to create no/folder: No such file",
            "precious\nnot followed",
            "Heap dump file created [",
            "600\n0x102030405060708 last\n",
        ],
    ),
    (
        // A limit on the size of files fails a write as a full disk does.
        "a_full_disk_gives_a_message_and_leaves_nothing",
        r#"ulimit -f 512; start -Xmx24m -XX:+HeapDumpOnOutOfMemoryError Target hoard; echo precious > taken
           tool jcmd 'GC.heap_dump cut'; tool jcmd 'GC.heap_dump -overwrite taken'; finish; cat taken; ls | xargs"#,
        &[
            "Dump file is incomplete: File too large",
            "Dump file is incomplete: File too large",
            "status 0\njava.lang.OutOfMemoryError: Java heap space\nDumping heap to java_pid",
            "It has been removed.\ncaught\ncaught\nprecious\n",
            "helpers.sh out ready said stop taken tool.py\n",
        ],
    ),
    (
        "a_flag_that_a_tool_sets_takes_effect",
        r#"start -Xmx24m Target hoard; tool setflag HeapDumpOnOutOfMemoryError 1; tool jcmd 'VM.set_flag HeapDumpPath set.hprof'
           tool printflag HeapDumpPath; tool setflag MaxHeapSize 1; tool setflag HeapDumpGzipLevel 10
           tool jcmd 'VM.flags -all' | grep HeapDumpOnOut; finish"#,
        &[
            "-XX:HeapDumpPath=set.hprof",
            "-1\n",
            "'writeable'",
            "-1\n'10' is no value",
            "= true",
            "{attach}",
            "to set.hprof ...\nHeap dump file created",
        ],
    ),
    (
        "the_jdks_other_tools_and_commands_answer",
        r#"start -Xmx64m Target; jstack -l $pid; jmap -histo:live $pid | grep 'Lock$NonfairSync'; jinfo $pid
           tool jcmd $'GC.heap_info\nGC.finalizer_info\nGC.run_finalization\nVM.classloader_stats\nhelp GC.heap_dump'
           tool jcmd ManagementAgent.status; tool jcmd 'Thread.dump_to_file x'; finish"#,
        &[
            "\"main\" #1 prio=5",
            "at java.lang.Thread.sleep(java.base@17",
            "Locked ownable synchronizers:\n\t- <0x",
            "ReentrantLock$NonfairSync (java.base@17",
            "sun.java.command=Target",
            "-XX:MaxHeapSize=67108864",
            "java_command: Target",
            "tenured generation",
            "No instances waiting",
            "'app'",
            "Syntax : GC.heap_dump [options] <filename>",
            "Agent: disabled",
            "takes JDK 21",
        ],
    ),
    (
        "the_library_reads_a_containers_limits_as_on_hotspot",
        r#"limits() { "$@" -XshowSettings:system -version 2>&1 | grep -E 'Provider|Memory Limit|CPU Quota|No metrics'; }
           [ "$(limits "$VM")" = "$(limits java)" ] && echo same; limits "$VM" -XX:-UseContainerSupport"#,
        &["same", "No metrics"],
    ),
    (
        "the_management_agent_wants_passwords_unless_told_otherwise",
        r#"jmx=-Dcom.sun.management.jmxremote; touch stop; "$VM" $jmx.port=0 $jmx.host=127.0.0.1 -cp out Target"#,
        &["Error: Password file not found", "[exit 1]"],
    ),
];

const ON_THE_EMBEDDED_LIBRARY: Check = (
    "it_makes_no_file_and_warns_of_the_flags",
    r#"start -XX:+HeapDumpOnOutOfMemoryError -XX:+StartAttachListener -Dcom.sun.management.jmxremote Target
       kill -QUIT $pid; until grep -q Target.main said; do sleep 0.02; done; files; finish"#,
    &[
        "listed no, socket no",
        "jmxremote has no effect",
        "OutOfMemoryError has no effect",
        "Listener has no effect: it needs a JDK",
    ],
);

const ON_JDK_25: Check = (
    "threads_are_dumped_to_a_file",
    r#"start Target; jcmd $pid Thread.dump_to_file -format=json threads.json; finish; cat threads.json"#,
    &["Created ", "went on", "\"name\": \"main\"", "Target.main(Target.java:"],
);

pub fn tests() -> Vec<Test> {
    let on_17 = CHECKS.iter().map(|check| test(Library::Jdk(17), check));
    let all = on_17.chain([test(Library::Embedded, &ON_THE_EMBEDDED_LIBRARY), test(Library::Jdk(25), &ON_JDK_25)]);
    all.filter(|_| platform::tools::ARE_SUPPORTED).collect()
}

fn test(library: Library, &(name, script, wanted): &Check) -> Test {
    Test::new(format!("attach::{library}::{name}"), move || {
        let mut sandbox = Case::at(project().join("tests/attach")).sandbox();
        if let Library::Jdk(version) = library {
            sandbox.jdk = version;
        }
        let reader = project().join("tests/cases/tools/out-of-memory-writes-a-heap-dump");
        let output = sandbox.run(&Vm::on(library), &format!(". ./helpers.sh; HPROF='{}'\n{script}", reader.display()));
        wanted.iter().fold(output.as_str(), |rest, text| {
            rest.split_once(text).unwrap_or_else(|| panic!("`{text}` is missing from:\n{output}")).1
        });
    })
}
