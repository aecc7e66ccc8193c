//! The listings and transcripts in the docs are what the product gives today.
//!
//! A block opened with `java FILE` must be that file of `docs/lessons`. In a `console` block, each line
//! that starts with `$ ` is run there, and must print the lines that follow it. Some sizes follow the class library and
//! the VM's own records, so numbers are not compared in a `console approximate` block, nor in a line about the method area.

use crate::support::{Library, Sandbox, Test, Vm, assert_same_text, project, recording};
use std::fs;
use std::path::Path;

pub fn tests() -> Vec<Test> {
    let files = fs::read_dir(project().join("docs/lessons")).unwrap().map(|entry| entry.unwrap().path());
    let lessons = files.filter(|path| path.extension().is_some_and(|end| end == "md") && !path.ends_with("README.md"));
    let test = |page: std::path::PathBuf| {
        Test::new(format!("lessons::{}", page.file_stem().unwrap().display()), move || check(&page))
    };
    let mut tests: Vec<_> = lessons.chain([project().join("README.md")]).map(test).collect();
    tests.push(Test::new("lessons::each_runs_from_the_executable_alone", each_runs_from_the_executable_alone));
    tests.push(Test::new("lessons::one_that_needs_a_jdk_says_so", one_that_needs_a_jdk_says_so));
    tests.push(Test::new("lessons::a_students_files_are_kept", a_students_files_are_kept));
    tests.push(Test::new("lessons::an_unknown_name_gets_the_list", an_unknown_name_gets_the_list));
    tests
}

fn check(page: &Path) {
    let mut sandbox = Sandbox::copy_of(&project().join("docs/lessons"));
    let written = fs::read_to_string(page).unwrap();
    if written.contains("This lesson needs JDK 21") {
        sandbox.jdk = 21;
    }
    // Every second piece is a block.
    let pieces = written.split("```").enumerate().map(|(number, piece)| match piece.split_once('\n') {
        Some((opening, lines)) if number % 2 == 1 && opening.starts_with("console") => {
            format!("{opening}\n{}", transcript(&sandbox, lines))
        }
        Some((opening, _)) if number % 2 == 1 && opening.starts_with("java ") => {
            format!("{opening}\n{}", fs::read_to_string(sandbox.path().join(&opening["java ".len()..])).unwrap())
        }
        _ => piece.to_owned(),
    });
    let true_text = pieces.collect::<Vec<_>>().join("```");
    assert_ne!(true_text.matches("\n$ demitasse").count(), 0, "{} runs nothing", page.display());
    if recording() {
        fs::write(page, true_text).unwrap();
    } else {
        assert_same_text(&without_varying_numbers(&written), &without_varying_numbers(&true_text));
    }
}

fn without_varying_numbers(page: &str) -> String {
    let mut is_approximate = false;
    let mask = |line: &str| {
        if line.starts_with("```") {
            is_approximate = line.trim_end() == "```console approximate";
        }
        let varies = is_approximate || line.contains("method area");
        let is_size = |word: &&str| word.contains(|c: char| c.is_ascii_digit()) && !word.contains(char::is_alphabetic);
        let is_unit = |word: &&str| ["bytes", "KiB", "MiB"].iter().any(|unit| word.starts_with(unit));
        match varies {
            true => Vec::from_iter(line.split(' ').filter(|word| !is_size(word) && !is_unit(word))).join(" ") + "\n",
            false => without_monitor_index(line) + "\n",
        }
    };
    page.lines().map(mask).collect()
}

/// Which monitor a mark word names depends on whether an earlier `join` had to wait, and so took one.
fn without_monitor_index(line: &str) -> String {
    const HEAVYWEIGHT: u64 = 0b11 << 32;
    let Some((start, word)) = line.split_once(" -> 0x") else { return line.to_owned() };
    match u64::from_str_radix(word, 16) {
        Ok(mark) if mark & HEAVYWEIGHT == HEAVYWEIGHT => format!("{start} -> monitor, hash {}", mark & 0xffff_ffff),
        _ => line.to_owned(),
    }
}

fn transcript(sandbox: &Sandbox, lines: &str) -> String {
    let run = |command| sandbox.succeed(&Vm::plain(), &format!("demitasse() {{ \"$VM\" \"$@\"; }}\n{command}"));
    lines
        .lines()
        .filter_map(|line| line.strip_prefix("$ "))
        .map(|command| format!("$ {command}\n{}", run(command)))
        .collect()
}

/// Starts the VM with no JDK to be found.
const ALONE: &str = r#"demitasse() { eval "env -i $VM_COMMAND" '"$@"'; }; "#;

fn each_runs_from_the_executable_alone() {
    let sandbox = Sandbox::new();
    let list = sandbox.succeed(&Vm::plain(), &format!("{ALONE} demitasse --lesson"));
    let names: Vec<_> = list.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).collect();
    let pages = fs::read_dir(project().join("docs/lessons")).unwrap().map(|entry| entry.unwrap().path());
    assert_eq!(names.len() + 1, pages.filter(|path| path.extension().is_some_and(|end| end == "md")).count());
    for name in names.into_iter().filter(|&name| name != "virtual-threads") {
        let said = sandbox.succeed(&Vm::plain(), &format!("{ALONE} demitasse --lesson {name}"));
        let source = said.lines().find_map(|line| line.strip_suffix(" is its source.")).expect(&said);
        let text = fs::read_to_string(project().join("docs/lessons").join(source)).unwrap();
        assert_eq!(fs::read_to_string(sandbox.path().join(source)).unwrap(), text);
        let page = fs::read_to_string(sandbox.path().join(format!("{name}.html"))).unwrap();
        assert!(page.contains("public static void main"), "the page of {name} has no source");
        assert!(said.lines().any(|line| line.starts_with('[')), "{name} explains nothing:\n{said}");
    }
}

fn one_that_needs_a_jdk_says_so() {
    let sandbox = Sandbox::new();
    let script = r#""$VM" --lesson virtual-threads"#;
    for library in [Library::Embedded, Library::Jdk(17)] {
        let said = sandbox.run(&Vm::on(library), script);
        assert!(said.starts_with("Error: the lesson 'virtual-threads' needs JDK 21 or later"), "{said}");
        assert!(said.ends_with("[exit 1]\n") && fs::read_dir(sandbox.path()).unwrap().next().is_none());
    }
    let said = sandbox.succeed(&Vm::on(Library::Jdk(25)), script);
    assert!(said.contains(r#"[threads] "host" is pinned"#) && said.contains("host goes on"), "{said}");
    assert!(fs::read_to_string(sandbox.path().join("virtual-threads.html")).unwrap().contains("is mounted on"));
}

fn a_students_files_are_kept() {
    let (sandbox, vm) = (Sandbox::new(), Vm::on(Library::Embedded));
    let read = |name: &str| fs::read_to_string(sandbox.path().join(name)).unwrap();
    let script = r#""$VM" --lesson init-order; echo "// my own" > Order.java; "$VM" --lesson=init-order"#;
    let said = sandbox.succeed(&vm, script);
    assert!(said.contains("Order.java here differs from the lesson's, and is left as it is"), "{said}");
    assert!(said.contains("init-order.html is written anew") && said.matches("first is 0").count() == 2, "{said}");
    assert_eq!(read("Order.java"), "// my own\n");
    assert!(read("init-order.html").contains("static int peek()"));

    let said = sandbox.run(&vm, r#"echo notes > frames.html; "$VM" --lesson frames"#);
    assert!(said.starts_with("Error: frames.html is here") && said.ends_with("[exit 1]\n"), "{said}");
    assert_eq!(read("frames.html"), "notes\n");
    sandbox.succeed(&vm, r#""$VM" --lesson frames --explain-html other.html; test -s other.html"#);
}

fn an_unknown_name_gets_the_list() {
    let sandbox = Sandbox::new();
    let said = sandbox.run(&Vm::plain(), r#""$VM" --lesson init"#);
    assert!(said.starts_with("Error: there is no lesson 'init'") && said.contains("\n  init-order "), "{said}");
    assert!(said.ends_with("[exit 1]\n") && fs::read_dir(sandbox.path()).unwrap().next().is_none());
}
