//! What the cases of `java.lang.foreign` cannot show: other JDKs, and limits that HotSpot does not have.

use crate::support::{Case, Library, Sandbox, Test, Vm, assert_same_text, project};

pub fn tests() -> Vec<Test> {
    let tests = [
        Test::new("foreign::preview_of_jdk21", preview_of_jdk21),
        Test::new("foreign::incubator_of_jdk17_is_refused", incubator_of_jdk17_is_refused),
        Test::new("foreign::trampolines_run_out_and_are_reused", trampolines_run_out_and_are_reused),
    ];
    tests.into_iter().filter(|_| jni::REFUSAL.is_none()).collect()
}

fn preview_of_jdk21() {
    let case = Case::at(project().join("tests/cases/foreign/c-calls-java-with-every-kind-of-value"));
    let mut sandbox = case.sandbox();
    sandbox.jdk = 21;
    let script = format!("javac --enable-preview --release 21 -d out Main.java 2> notes\n{}", case.script());
    assert_same_text(&case.expected(), &sandbox.run(&Vm::on(Library::Jdk(21)).with(&["--enable-preview"]), &script));
}

fn incubator_of_jdk17_is_refused() {
    let script = r#"echo 'class P { public static void main(String[] a) { jdk.incubator.foreign.CLinker.getInstance(); } }' > P.java
        javac --add-modules jdk.incubator.foreign P.java
        "$VM" --add-modules jdk.incubator.foreign --enable-native-access=ALL-UNNAMED P"#;
    let said = Sandbox::new().run(&Vm::on(Library::Jdk(17)), script);
    let refusal = "UnsupportedOperationException: demitasse does not support jdk.incubator.foreign.CLinker";
    assert!(said.contains(refusal), "{said}");
}

fn trampolines_run_out_and_are_reused() {
    let mut sandbox = Sandbox::copy_of(&project().join("tests/foreign"));
    sandbox.jdk = 25;
    let script = "javac Trampolines.java\n\"$VM\" --enable-native-access=ALL-UNNAMED Trampolines";
    let expected = "12000: Failed to allocate upcall stub: all 12000 are in use\n\
        the first gives 0 and the last 11999\n\
        once their arena is dead, the next gives -1\n";
    assert_same_text(expected, &sandbox.succeed(&Vm::on(Library::Jdk(25)), script));
}
