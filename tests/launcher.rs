//! What the launcher does that HotSpot cannot be the oracle for.

use crate::support::{Sandbox, Test, Vm, assert_same_text, project};

/// Each test's name, its script, and what that must print. `fake V` makes a folder `V` that says it is that JDK.
const SCRIPTS: &[(&str, &str, &str)] = &[
    (
        "with_no_java_anywhere_the_embedded_library_runs",
        r#"PATH=/nowhere "$VM" -version 2>&1 | sed -n 2p; PATH=/nowhere "$VM" Hello"#,
        "Class library: embedded\nHello, world!\n",
    ),
    (
        "the_java_on_path_is_found_through_links",
        r#"ln -s "$JDK/bin/java" java; PATH=$PWD "$VM" --version | grep -c "^Class library: JDK 17 at $JDK ""#,
        "1\n",
    ),
    (
        "version_says_why_a_jdk_is_not_used",
        r#"fake 11.0.2; JAVA_HOME=11.0.2 PATH=/nowhere "$VM" --version | sed -n '2p;4s/;.*//p'"#,
        "Class library: embedded\nNot using JAVA_HOME, 11.0.2: it is version 11.0.2\n",
    ),
    (
        "a_bad_jdk_is_refused_with_the_versions_we_take",
        r#"fake 1.8.0; fake 21; for home in absent 1.8.0 21; do "$VM" --jdk $home Hello 2>&1 | sed 's/.*of JDK\|, on .*//g'; done"#,
        "Error: --jdk absent: there is no such folder\n 17, 21 or 25\nError: --jdk 1.8.0: it is version 1.8.0\n 17, 21 or 25\n\
         Error: --jdk 21: it has no lib/modules\n 17, 21 or 25\n",
    ),
    (
        "a_class_file_gets_the_right_command_as_a_hint",
        r#"mkdir 'my out'; mv Hello.class 'my out'; "$VM" 'my out/Hello.class' 2>&1 | sed 2d"#,
        "Error: Could not find or load main class my out.Hello.class\n\
         Hint: name the class, not its file: demitasse -cp 'my out' Hello\n",
    ),
    (
        "a_source_that_is_not_compiled_gets_a_hint",
        r#"rm Hello.class; "$VM" --embedded Hello 2>&1 | sed 2d; "$VM" --jdk "$JDK" Hello 2>&1 | sed 1,2d
           javac -d out Hello.java; jar cf a.jar -C out .; "$VM" --embedded -cp .:a.jar Hello"#,
        "Error: Could not find or load main class Hello\n\
         Hint: Hello.java is not compiled: run javac Hello.java first, or, with a JDK, run the source: demitasse Hello.java\n\
         Hint: Hello.java is not compiled: run javac Hello.java first, or run the source: demitasse Hello.java\n\
         Hello, world!\n",
    ),
    (
        "a_topic_after_a_space_gets_a_hint",
        r#"for words in '--explain init,gc' '--explain Absent' init; do "$VM" --embedded $words Hello 2>&1 | sed -n /^Hint/p; done"#,
        "Hint: 'init,gc' is a topic, and a topic follows an equals sign: --explain=init,gc\n",
    ),
    (
        "what_the_embedded_library_lacks_names_the_jdk_that_was_passed_over",
        r#"fake 11.0.2; for program in java.time.Duration Hello.java; do
               JAVA_HOME=11.0.2 PATH=/nowhere "$VM" $program 2>&1 | sed -n '$s/;.*//p'; done"#,
        "Not using JAVA_HOME, 11.0.2: it is version 11.0.2\nNot using JAVA_HOME, 11.0.2: it is version 11.0.2\n",
    ),
    (
        "agents_need_a_jdk",
        r#"for flag in -javaagent:a.jar -agentlib:jdwp -agentpath:/a.so -Xrunjdwp; do
               "$VM" --embedded $flag Hello 2>&1 | head -1 | cut -d: -f2; done"#,
        " -javaagent needs a JDK\n -agentlib needs a JDK\n -agentpath needs a JDK\n -Xrun needs a JDK\n",
    ),
    (
        "what_needs_a_jdk_says_so",
        r#"for what in Hello.java '-m a/b'; do "$VM" --embedded $what 2>&1 | head -1 | cut -d: -f2; done"#,
        " Running a source file needs a JDK\n --module needs a JDK\n",
    ),
    (
        "tuning_flags_are_accepted_in_silence",
        r#""$VM" --embedded -server -Xint -Xshare:off -XX:+UseG1GC -XX:TieredStopAtLevel=1 -XX:HeapDumpPath=. Hello"#,
        "Hello, world!\n",
    ),
    (
        "the_environment_adds_options_that_the_command_line_overrides",
        r#"JAVA_TOOL_OPTIONS=-Xmx1k JDK_JAVA_OPTIONS='--embedded -cp "no where"' "$VM" -Xmx64m -cp . Hello"#,
        "NOTE: Picked up JDK_JAVA_OPTIONS: --embedded -cp \"no where\"\nPicked up JAVA_TOOL_OPTIONS: -Xmx1k\nHello, world!\n",
    ),
    (
        "argument_files_in_other_encodings_work_or_are_named",
        r#"printf '\xef\xbb\xbf--embedded\r\nHello 世界' > a; "$VM" @a; printf '\xff\xfeH\0' > b; "$VM" @b || true"#,
        "Hello, 世界!\nError: the argument file `b' is in UTF-16: save it as UTF-8\n",
    ),
    (
        "each_log_output_has_its_own_tags_and_decorators",
        r#""$VM" --embedded -verbose:gc -Xlog:disable -Xlog:class+init,verification:stdout:tags -Xlog:class+load:a.log:none Hello > said
           grep 'Hello[^$]\|Hello$' said | sed 's/ [0-9][0-9]* / /'; grep -c Serial said || true; grep -c '^Hello source: file:' a.log"#,
        "[verification] End class verification for: Hello\n[class,init  ] Initializing 'Hello'(no method)\nHello, world!\n0\n1\n",
    ),
    (
        "a_log_on_a_redirected_stream_is_neither_rotated_nor_emptied",
        r#"echo before > said; "$VM" --embedded -Xlog:gc:/dev/stdout:none Hello >> said; cat said"#,
        "before\nUsing Serial\nHello, world!\n",
    ),
    (
        "a_flag_whose_effect_is_lacking_gets_one_warning",
        r#"flags='--embedded -XX:+UnlockDiagnosticVMOptions -XX:+PauseAtExit'
           for more in -XX:+PauseAtExit -XX:-PauseAtExit -XX:-PrintWarnings; do "$VM" $flags $more Hello; done"#,
        "demitasse 64-Bit VM warning: -XX:+PauseAtExit has no effect: the VM does not pause\n\
         Hello, world!\nHello, world!\nHello, world!\n",
    ),
    (
        "verbose_class_names_each_source",
        r#""$VM" --embedded -verbose:class Hello | grep -c "^\[[0-9.]*s\]\[info\]\[class,load\] Hello source: file:$PWD/$""#,
        "1\n",
    ),
];

pub fn tests() -> Vec<Test> {
    let test = |&(name, script, expected): &'static (&str, &str, &str)| {
        Test::new(format!("launcher::{name}"), move || {
            let script = format!("fake() {{ mkdir $1; echo \"JAVA_VERSION=\\\"$1\\\"\" > $1/release; }}\n{script}");
            assert_same_text(expected, &Sandbox::copy_of(&project().join("examples")).succeed(&Vm::plain(), &script));
        })
    };
    SCRIPTS.iter().map(test).collect()
}
