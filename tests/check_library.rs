//! `--check-library`, on the programs in `tests/check_library`.

use crate::support::{Sandbox, Test, Vm, assert_same_text, project};

/// Each test's name, its script, and what that must print. `check` prints the exit status too.
const SCRIPTS: &[(&str, &str, &str)] = &[
    (
        "what_is_inherited_or_linked_by_the_vm_is_not_missing",
        r#"javac -d out Main.java; check --embedded -cp out Main; check -cp out; check -cp out Absent
           check -cp nowhere; check --jdk "$JDK" -cp out Main"#,
        "Checked 3 classes: the embedded library has all that is named.\n0\n\
         Checked 3 classes: the embedded library has all that is named.\n0\n\
         Error: Could not find or load main class Absent\n1\n\
         Error: the class path holds no class to check\n1\n\
         Error: --check-library checks the embedded library, so it cannot go with --jdk\n1\n",
    ),
    (
        "each_gap_is_listed_once_with_a_place",
        "javac -d out Wants.java; rm out/Own.class; check --embedded -cp out Wants",
        "Warning: the class path has no class Own, named in Wants.main(Wants.java:18)\n\
         class java.io.Externalizable, named in Wants\n\
         class java.io.ObjectInput, named in Wants.readExternal\n\
         class java.io.ObjectOutput, named in Wants.writeExternal\n\
         class java.net.Socket, named in Wants.sockets\n\
         class java.nio.charset.CharsetDecoder, named in Wants.main(Wants.java:14)\n\
         class java.sql.SQLException, named in Wants.main\n\
         class java.time.Instant, named in Wants.main(Wants.java:10)\n\
         class java.util.InvalidPropertiesFormatException, named in Wants.main(Wants.java:13)\n\
         class java.util.TimerTask, named in Task\n\
         class java.util.zip.ZipException, named in Wants.main(Wants.java:13)\n\
         constructor java.io.InputStreamReader(java.io.InputStream, java.nio.charset.CharsetDecoder), \
         named in Wants.main(Wants.java:14)\n\
         field java.util.Locale.JAPAN, named in Wants.main(Wants.java:9)\n\
         method java.util.Properties.loadFromXML(java.io.InputStream), named in Wants.main(Wants.java:12)\n\
         Checked 3 classes: the embedded library lacks what is listed; run with --jdk HOME to use a JDK's library.\n1\n",
    ),
    (
        "jars_and_their_manifests_are_followed",
        r#"javac -d out Main.java Wants.java; mkdir 'my lib'
           printf 'Class-Path: my%%20lib/task.jar app.jar absent.jar\n' > manifest
           (cd out; jar cfme ../app.jar ../manifest Main Main*.class; jar cf '../my lib/task.jar' Task.class)
           check -jar app.jar; check -cp 'my lib/*' | cut -d, -f1 | sed 2d; check -jar 'my lib/task.jar'"#,
        "class java.util.TimerTask, named in Task\n\
         Checked 4 classes: the embedded library lacks what is listed; run with --jdk HOME to use a JDK's library.\n1\n\
         class java.util.TimerTask\n1\n\
         no main manifest attribute, in my lib/task.jar\n1\n",
    ),
    (
        "a_file_that_cannot_be_read_fails_the_check",
        r#"javac -d out Main.java; head -c 40 out/Main.class > out/Cut.class; echo text > bad.jar
           mkdir out/misplaced; cp out/Main.class out/misplaced
           check -cp out Main; check -cp bad.jar | cut -d: -f1,2"#,
        "Error: cannot check out/Cut.class: java.lang.ClassFormatError: Truncated class file\n\
         Checked 3 classes, but not what could not be read.\n1\n\
         Error: cannot check bad.jar\nError: the class path holds no class to check\n1\n",
    ),
];

pub fn tests() -> Vec<Test> {
    let test = |&(name, script, expected): &'static (&str, &str, &str)| {
        Test::new(format!("check_library::{name}"), move || {
            let script = format!("check() {{ \"$VM\" --check-library \"$@\" 2>&1 && echo 0 || echo $?; }}\n{script}");
            let sandbox = Sandbox::copy_of(&project().join("tests/check_library"));
            assert_same_text(expected, &sandbox.succeed(&Vm::plain(), &script));
        })
    };
    SCRIPTS.iter().map(test).collect()
}
