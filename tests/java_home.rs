//! A folder from `--make-java-home` stands in for a JDK under the tools that start `bin/java`.

use crate::support::{Case, Library, Sandbox, Test, Vm, assert_same_text, project};
use std::time::Duration;

const MAKE: &str = r#""$VM" --make-java-home home > /dev/null"#;

pub fn tests() -> Vec<Test> {
    let mut tests = vec![
        Test::new("java_home::refuses_to_overwrite", refuses_to_overwrite),
        Test::new("java_home::starts_under_the_jdks_launcher", starts_under_the_jdks_launcher),
        Test::new("java_home::home_of_an_earlier_release", home_of_an_earlier_release),
        Test::new("java_home::maven", maven),
        Test::new("java_home::jtreg_othervm", || jtreg("-othervm")),
        Test::new("java_home::jtreg_agentvm", || jtreg("-agentvm")),
    ];
    tests.extend(
        [17, 21, 25]
            .map(|jdk| Test::new(format!("java_home::jdk{jdk}::is_its_own_home"), move || is_its_own_home(jdk))),
    );
    tests
}

fn is_its_own_home(jdk: u32) {
    let script = format!(
        r#"{MAKE}
        echo 'class P {{ public static void main(String[] a) {{ for (var p : a) System.out.println(System.getProperty(p)); }} }}' > P.java
        home/bin/javac P.java
        ln -s home/bin/java linked
        JAVA_HOME=$JDK ./linked P java.home java.specification.version"#
    );
    let sandbox = Sandbox::new();
    let home = sandbox.path().canonicalize().unwrap().join("home");
    assert_same_text(&format!("{}\n{jdk}\n", home.display()), &sandbox.succeed(&Vm::on(Library::Jdk(jdk)), &script));
}

/// The JDK's `java` is a C program that loads the `libjvm.so` of the home that it lies in.
fn starts_under_the_jdks_launcher() {
    if !cfg!(all(target_os = "linux", target_arch = "x86_64")) {
        crate::support::missing("Linux on x86-64".to_owned());
    }
    let script = format!(
        r#"{MAKE}
        echo 'class P {{ public static void main(String[] a) {{ System.out.println(System.getProperty(a[0])); }} }}' > P.java
        javac P.java
        cp "$JDK/bin/java" home/bin/launcher
        home/bin/launcher P java.vm.vendor
        (ulimit -f 0; home/bin/java P java.vm.vendor) | cat
        find home/lib/ -follow -name libjvm.so"#
    );
    let expected = "demitasse\ndemitasse\nhome/lib/server/libjvm.so\n";
    assert_same_text(expected, &Sandbox::new().succeed(&Vm::on(Library::Jdk(17)), &script));
}

/// Its `lib` is one link. An upgrade in place puts a new executable in it.
fn home_of_an_earlier_release() {
    let script = format!(
        r#"{MAKE}
        rm -r home/lib; ln -s "$JDK/lib" home/lib
        home/bin/java --make-java-home next > /dev/null
        for home in home next; do $home/bin/java -version 2>&1 | grep -c "JDK 17 at .*/$home "; done"#
    );
    assert_same_text("1\n1\n", &Sandbox::new().succeed(&Vm::on(Library::Jdk(17)), &script));
}

fn refuses_to_overwrite() {
    // The JDK here is a mock, so that a fault cannot harm the real one.
    let script = r#"mkdir -p jdk/lib jdk/bin full; touch jdk/lib/{modules,libjava.so} full/file; echo 'JAVA_VERSION="17"' > jdk/release
        "$VM" --jdk jdk --make-java-home home > /dev/null
        for folder in full jdk/lib/new home/lib/new; do "$VM" --jdk home --make-java-home $folder || true; done
        ls full jdk/lib"#;
    let expected = "Error: cannot make a Java home in full: the folder is not empty\n\
        Error: cannot make a Java home in jdk/lib/new: it is inside the JDK\n\
        Error: cannot make a Java home in home/lib/new: it is inside the JDK\n\
        full:\nfile\n\njdk/lib:\nlibjava.so\nmodules\n";
    assert_same_text(expected, &Sandbox::new().succeed(&Vm::plain(), script));
}

fn maven() {
    let script = format!(
        r#"{MAKE}
        export JAVA_HOME=$PWD/home MAVEN_SKIP_RC=1 MAVEN_OPTS=-Duser.home=$PWD
        mvn --batch-mode --offline --show-version validate"#
    );
    let sandbox = Case::at(project().join("tests/cases/apps/maven")).sandbox();
    let said = sandbox.succeed(&Vm::on(Library::Jdk(17)), &script);
    let runtime = format!("runtime: {}/home\n", sandbox.path().canonicalize().unwrap().display());
    assert!(said.contains(&runtime) && said.contains("BUILD SUCCESS"), "{said}");
}

fn jtreg(mode: &str) {
    let mut sandbox = Sandbox::copy_of(&project().join("tests/jtreg"));
    sandbox.limit = Duration::from_secs(120);
    let script = format!("{MAKE}\njtreg -jdk:home {mode} -timeoutFactor:5 -verbose:fail,error *.java");
    let said = sandbox.succeed(&Vm::on(Library::Jdk(17)), &script);
    assert!(said.contains("Test results: passed: 3\n"), "{said}");
}
