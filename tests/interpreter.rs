//! The interpreter's mechanisms: tail calls, and what the optimizer removes.

use crate::support::{Library, Sandbox, Test, Vm, executable, project};

pub fn tests() -> Vec<Test> {
    let mut tests = vec![Test::new("interpreter::the_vm_finds_no_missed_tail_call", the_vm_finds_no_missed_tail_call)];
    // Only a build with debug assertions has symbols, and handlers that miss on request.
    let is_our_build = executable() == env!("CARGO_BIN_EXE_demitasse");
    if is_our_build && cfg!(all(debug_assertions, any(target_arch = "x86_64", target_arch = "aarch64"))) {
        tests.push(Test::new("interpreter::every_handler_tail_calls", every_handler_tail_calls));
        tests.push(Test::new("interpreter::a_missed_tail_call_is_harmless", a_missed_tail_call_is_harmless));
    }
    tests.push(Test::new("interpreter::only_a_large_program_is_optimized_in_the_background", in_the_background));
    tests.push(Test::new("interpreter::only_a_warm_method_is_fused", only_a_warm_method_is_fused));
    tests.push(Test::new("interpreter::inlining_spares_a_reentry_and_a_throw", inlining_spares_a_reentry_and_a_throw));
    for library in [Library::Embedded, Library::Jdk(17)] {
        let mut add = |name: &str, check: fn(Library)| {
            tests.push(Test::new(format!("interpreter::{library}::{name}"), move || check(library)))
        };
        add("objects_that_stay_in_a_loop_cost_no_collection", objects_that_stay_in_a_loop_cost_no_collection);
        add("each_switch_keeps_the_allocation", each_switch_keeps_the_allocation);
        add("an_escape_is_explained", an_escape_is_explained);
        add("a_confined_object_loses_its_locks", a_confined_object_loses_its_locks);
        add("watching_allocations_removes_as_many", watching_allocations_removes_as_many);
        add("an_initializer_and_a_call_of_many_classes_are_optimized", initializers_and_many_classes_are_optimized);
        add("many_loops_are_optimized_one_by_one", many_loops_are_optimized_one_by_one);
    }
    tests
}

/// With its warnings on, the VM reads every handler as soon as any code is warm.
fn the_vm_finds_no_missed_tail_call() {
    let script = r#"
        echo 'class Warm { public static void main(String[] args) { for (int i = 0; i < 100_000; i++); } }' > Warm.java
        javac Warm.java; RUST_LOG=demitasse_interpreter=info "$VM" Warm 2> log
        grep 'misses a tail call' log || true; grep -cE ' ([0-9]+) of \1 superinstructions are usable' log"#;
    assert_eq!(Sandbox::new().succeed(&Vm::on(Library::Embedded), script), "1\n");
}

/// A handler with no `ret` can leave only by a jump, so the native stack stays flat over it.
fn every_handler_tail_calls() {
    let script = format!("objdump -d --demangle --no-show-raw-insn '{}' > code", executable());
    let sandbox = Sandbox::new();
    sandbox.succeed(&Vm::plain(), &script);
    let code = std::fs::read_to_string(sandbox.path().join("code")).unwrap();
    let is_handler = |function: &&str| {
        function.lines().next().is_some_and(|name| name.contains("handlers::") && name.contains("handler>"))
    };
    let handlers: Vec<&str> = code.split("\n\n").filter(is_handler).collect();
    assert!(handlers.len() > 400, "only {} handlers were found", handlers.len());
    for handler in handlers {
        assert!(!handler.contains("\tret"), "a handler returns:\n{handler}");
    }
}

/// Were the spoiled handlers run, each of these would overflow the native stack.
fn a_missed_tail_call_is_harmless() {
    let sandbox = Sandbox::copy_of(&project().join("tests/optimized"));
    sandbox.succeed(&Vm::plain(), "javac -d out Deep.java");
    let run = |spoiled: &str| {
        let variables = format!("DEMITASSE_MISS_TAIL_CALLS={spoiled} RUST_LOG=demitasse_interpreter=warn");
        let output = sandbox.succeed(&Vm::on(Library::Embedded), &format!("{variables} \"$VM\" -cp out Deep 2>&1"));
        assert!(output.lines().any(|line| line == "1783293664 75025 -729091839"), "{spoiled}:\n{output}");
        output
    };
    assert!(!run("none").contains("stands in"));
    for op in ["IntAdd", "LoopIfLt", "CallStatic", "Return"] {
        let output = run(op);
        let stand_ins: Vec<_> = output.lines().filter(|line| line.contains("stands in")).collect();
        assert!(!stand_ins.is_empty() && stand_ins.iter().all(|line| line.contains(op)), "{op}:\n{output}");
    }
    run("all");
}

/// What a loop of `Hot` prints, with a line for each collection and each decision of escape analysis.
fn run(library: Library, flags: &str, name: &str) -> String {
    let script =
        format!("javac -g -d out Hot.java\n\"$VM\" -Xmn8m -verbose:gc --explain=escape {flags} -cp out Hot {name}");
    Sandbox::copy_of(&project().join("tests/optimized")).succeed(&Vm::on(library), &script)
}

fn collects(output: &str) -> bool {
    output.contains("Pause")
}

fn objects_that_stay_in_a_loop_cost_no_collection(library: Library) {
    for (name, sum) in [("local", "4500001500000"), ("iterated", "9000000"), ("phases", "4505001450000")] {
        let output = run(library, "", name);
        assert!(output.lines().any(|line| line == sum) && !collects(&output), "{name}:\n{output}");
    }
}

fn each_switch_keeps_the_allocation(library: Library) {
    for flag in ["-XX:-Inline", "-XX:-DoEscapeAnalysis", "-XX:-EliminateLocks", "-XX:-Optimize"] {
        let output = run(library, flag, "local");
        assert!(output.contains("4500001500000") && collects(&output), "{flag}:\n{output}");
    }
}

fn an_escape_is_explained(library: Library) {
    let output = run(library, "", "stored");
    assert!(output.contains("it is stored in a static field") && collects(&output), "{output}");
}

fn a_confined_object_loses_its_locks(library: Library) {
    let script = "javac -g -d out Buffers.java\n\"$VM\" --explain=escape -cp out Buffers";
    let output = Sandbox::copy_of(&project().join("tests/optimized")).succeed(&Vm::on(library), script);
    let verdict = |method: &str| {
        let start = format!("[escape] in Buffers.{method}, new java.lang.StringBuffer");
        output.lines().find(|line| line.starts_with(&start)).unwrap_or_else(|| panic!("{method}:\n{output}"))
    };
    assert!(verdict("confined").ends_with("so its locking is removed"), "{output}");
    assert!(verdict("published").ends_with("it is stored in a static field (at Buffers.publish(Buffers.java:20))"));
    assert!(output.ends_with("300000\n"), "{output}");
}

fn watching_allocations_removes_as_many(library: Library) {
    let output = run(library, "--explain=alloc,escape", "local");
    assert!(output.contains("[alloc] new") && output.contains("does not escape") && !collects(&output), "{output}");
}

/// The listings of a method's optimized forms, from the log of a run.
fn optimized_forms<'a>(log: &'a str, method: &str) -> Vec<&'a str> {
    let is_wanted =
        |entry: &&str| entry.lines().next().is_some_and(|it| it.contains(method) && it.ends_with("optimized:"));
    log.split("[DEBUG").filter(is_wanted).collect()
}

fn initializers_and_many_classes_are_optimized(library: Library) {
    let script = "javac -d out Shapes.java\nRUST_LOG=demitasse_interpreter=debug \"$VM\" -cp out Shapes 2>&1";
    let log = Sandbox::copy_of(&project().join("tests/optimized")).succeed(&Vm::on(library), script);
    assert!(log.lines().any(|line| line == "325010"));
    let initializer = optimized_forms(&log, "Shapes.<clinit>")[0];
    assert!(!initializer.contains("Link") && !initializer.contains("Call"), "{initializer}");
    let call = optimized_forms(&log, "Shapes.corners")[0];
    assert_eq!(call.matches("Class/").count(), 4, "{call}");
}

fn many_loops_are_optimized_one_by_one(library: Library) {
    let each =
        |number| format!("for (int i = 0; i < 40_000; i++) sum = sum * 31 + (i ^ {number}) + (sum >> 7) % 1000;\n");
    let loops: String = (0..500).map(each).collect();
    let source = format!("class Many {{ public static void main(String[] a) {{ long sum = 0;\n{loops} }} }}");
    let sandbox = Sandbox::new();
    std::fs::write(sandbox.path().join("Many.java"), source).unwrap();
    let log =
        sandbox.succeed(&Vm::on(library), "javac Many.java\nRUST_LOG=demitasse_interpreter=debug \"$VM\" Many 2>&1");
    let forms = optimized_forms(&log, "Many.main");
    assert_eq!(forms.len(), 500);
    assert!(forms.iter().all(|form| form.lines().count() < 30), "{}", forms[0]);
}

fn only_a_warm_method_is_fused() {
    let source = "class Laps { static int[] cells = {1, 2};
        static int cold(int x) { return cells[x & 1] + x; }
        static int warm(int x) { return cells[x & 1] + x; }
        public static void main(String[] a) {
            int sum = 0;
            for (int i = 0; i < 2_000; i++) sum += warm(i) + (i < 100 ? cold(i) : 0);
            System.out.println(sum);
        }
    }";
    let sandbox = Sandbox::new();
    std::fs::write(sandbox.path().join("Laps.java"), source).unwrap();
    let script = "javac Laps.java; RUST_LOG=demitasse_interpreter::warm=debug \"$VM\" Laps 2>&1";
    let log = sandbox.succeed(&Vm::on(Library::Embedded), script);
    assert!(log.lines().any(|line| line == "2007100"), "{log}");
    assert!(log.contains("Laps.warm(I)I is warm") && log.contains("Laps.main") && !log.contains("Laps.cold"), "{log}");
    // Only a release build has superinstructions.
    let is_release = executable() != env!("CARGO_BIN_EXE_demitasse") || !cfg!(debug_assertions);
    assert_eq!(log.contains("Laps.warm(I)I is warm, and gets 0 "), !is_release, "{log}");
}

fn inlining_spares_a_reentry_and_a_throw() {
    let source = "class Spared { int count;
        synchronized void inner() { count++; }
        synchronized void outer() { inner(); }
        static void raise(Error error) { throw error; }
        static int caught(Error error) { try { raise(error); return 0; } catch (Error e) { return 1; } }
        public static void main(String[] a) {
            Spared it = new Spared();
            Error error = new Error();
            for (int i = 0; i < 20_000; i++) { it.outer(); caught(error); }
        }
    }";
    let sandbox = Sandbox::new();
    std::fs::write(sandbox.path().join("Spared.java"), source).unwrap();
    sandbox.succeed(&Vm::plain(), "javac Spared.java");
    let count = |flags: &str, method: &str, op: &str| {
        let script = format!("RUST_LOG=demitasse_interpreter=debug \"$VM\" {flags} Spared 2>&1");
        let log = sandbox.succeed(&Vm::on(Library::Embedded), &script);
        let listing = log.split("\n[").find(|it| it.contains(&format!("Spared.{method}, optimized")));
        listing.unwrap_or_else(|| panic!("{log}")).matches(op).count()
    };
    assert_eq!(count("", "outer()V", "MonitorEnter"), 1);
    assert_eq!(count("-XX:-EliminateNestedLocks", "outer()V", "MonitorEnter"), 2);
    assert_eq!(count("", "caught(Ljava/lang/Error;)I", "InstanceOf"), 1);
}

/// `warm` never gets hot, so only the other thread can optimize it. The program waits for the log to say so, and the loop
/// that comes next is then left to that thread too.
fn in_the_background() {
    let run = |methods: usize, flags: &str, patience: u32| {
        let declared: String = (0..methods).map(|number| format!("static void m{number}() {{}}\n")).collect();
        let called: String = (0..methods).map(|number| format!("m{number}();")).collect();
        let source = format!(
            "class Large {{ {declared} static void warm() {{}} static void hot() {{}}
                static int sum(int n) {{ int sum = 0; for (int i = 0; i < n; i++) sum += i; return sum; }}
                public static void main(String[] a) throws Exception {{
                    {called}
                    for (int i = 0; i < 5_000; i++) warm();
                    for (int i = 0; i < 20_000; i++) hot();
                    System.in.read();
                    int early = sum(60_000);
                    System.in.read();
                    if (early != 1_799_970_000 || sum(60_000) != early) throw new Error();
                }}
            }}"
        );
        let sandbox = Sandbox::new();
        std::fs::write(sandbox.path().join("Large.java"), source).unwrap();
        let script = format!(
            "javac Large.java; : > log
            await() {{ for _ in $(seq {patience}); do grep -q $1 log && break; sleep 0.1; done; }}
            {{ await Large.warm; echo; await Large.sum; }} |
                RUST_LOG=demitasse_interpreter::background=debug \"$VM\" -XX:ActiveProcessorCount=2 {flags} Large 2> log
            cat log"
        );
        sandbox.succeed(&Vm::on(Library::Embedded), &script)
    };
    let log = run(2000, "", 1000);
    assert!(log.contains("Large.warm()V was optimized in the background"), "{log}");
    assert!(log.contains("a loop of Large.sum(I)I was optimized in the background"), "{log}");
    assert_eq!(run(2000, "-Xbatch", 5), "");
    assert_eq!(run(10, "", 5), "");
}
