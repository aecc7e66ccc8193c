//! For each lesson, the page's frames and statics at every line are what JDI reads from HotSpot there.
//!
//! Both sides are brought to the words of `debugger/Debugger.java`, and compared thread by thread.

use super::page::{Page, in_order};
use crate::support::{Case, Library, Sandbox, Test, Vm, assert_same_text, project};
use serde_json::Value;
use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::PathBuf;

/// Of a lesson that loops, this many lines are compared.
const MOST_LINES: usize = 300;
/// Fewer of one that fills the heap, since each VM runs out after its own number of turns.
const LINES_BEFORE_EXHAUSTION: usize = 100;
/// All of one that has threads, since a thread that polls for another may take any number of turns.
const LINES_WITH_THREADS: usize = 10_000;

/// The thread's name, and then its frames and the statics.
type Moment = Vec<String>;

pub fn tests() -> Vec<Test> {
    let folders = ["docs/lessons", "tests/recording/programs/values"].map(|folder| project().join(folder));
    let files = folders.iter().flat_map(|folder| fs::read_dir(folder).unwrap()).map(|entry| entry.unwrap().path());
    let sources = files.filter(|file| file.extension().is_some_and(|end| end == "java"));
    // The page draws a virtual thread's frames on its carrier's stack, and JDI gives them a thread of their own.
    let is_comparable = |source: String| source.contains("void main(") && !source.contains("Thread.ofVirtual");
    let programs = sources.filter(|file| is_comparable(fs::read_to_string(file).unwrap()));
    let test = |file: PathBuf| {
        let main = file.file_stem().unwrap().display().to_string();
        Test::new(format!("recording::jdi::{main}"), move || compare(Sandbox::copy_of(file.parent().unwrap()), &main))
    };
    programs.map(test).collect()
}

fn compare(sandbox: Sandbox, main: &str) {
    let commands = commands_of(&sandbox, main);
    let debugger = Case::at(project().join("tests/recording/debugger")).sandbox();
    let debugger_classes = debugger.path().join("out");
    let Commands { sources, flags } = commands;
    let source = fs::read_to_string(sandbox.path().join(format!("{main}.java"))).unwrap();
    let most = if source.contains("new Thread(") { LINES_WITH_THREADS } else { MOST_LINES };
    let lines = if source.contains("catch (VirtualMachineError") { LINES_BEFORE_EXHAUSTION } else { most };
    let quick = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";
    sandbox.succeed(&Vm::plain(), &format!("javac -g -d out {sources}"));

    let debug =
        format!("java {quick} -cp '{}' Debugger {lines} {main} {quick} {flags} -cp out", debugger_classes.display());
    let read = sandbox.succeed(&Vm::plain(), &debug);
    let expected: Vec<Moment> = read.lines().map(|line| line.split('\t').map(String::from).collect()).collect();
    assert!(!expected.is_empty());

    let record = format!(r#""$VM" --explain=gc --explain-html run.html {flags} -cp out {main}"#);
    // On HotSpot's own library, whose classes some variables name.
    sandbox.run(&Vm::on(Library::Jdk(sandbox.jdk)), &record);
    let recorded = moments_of(&Page::read(&sandbox.path().join("run.html")), lines);
    assert_same_text(&transcript(expected), &transcript(recorded));
}

/// What a lesson's text compiles the program with, and the sizes that it runs it with.
struct Commands {
    sources: String,
    flags: String,
}

fn commands_of(sandbox: &Sandbox, main: &str) -> Commands {
    let files = fs::read_dir(sandbox.path()).unwrap().map(|entry| entry.unwrap().path());
    let texts = files.filter(|file| file.extension().is_some_and(|end| end == "md"));
    let file = format!("{main}.java");
    let mut texts = texts.map(|text| fs::read_to_string(text).unwrap());
    let lesson = texts.find(|text| text.contains(&format!("```java {file}"))).unwrap_or_default();
    let words = || lesson.lines().filter(|line| line.starts_with("$ ")).flat_map(str::split_whitespace);
    // Not the method area's: what suits the embedded library is too little for a JDK to boot.
    let is_size = |word: &&str| word.starts_with("-Xm");
    Commands {
        sources: Vec::from_iter(words().filter(|word| word.ends_with(".java")).chain([&*file])).join(" "),
        flags: Vec::from_iter(words().filter(is_size)).join(" "),
    }
}

fn moments_of(page: &Page, lines: usize) -> Vec<Moment> {
    let mut moments = Vec::new();
    page.replay(|step, areas| {
        // A return has a sentence, and a line has none.
        if step["topic"] == "line" && step["text"].is_null() {
            moments.push(moment(page, step, areas));
        }
        moments.len() < lines
    });
    moments
}

fn moment(page: &Page, step: &Value, areas: &Value) -> Moment {
    let mut words = vec![text(&step["thread"])];
    let frames = in_order(&areas["threads"][step["id"].to_string()]["frames"]);
    for frame in frames.into_iter().rev().filter(|frame| frame.get("locals").is_some()) {
        let place = page.place(frame);
        words.push(format!("{}:{} pc {}", text(&place["method"]), place["line"], frame["pc"]));
        // javac names no variable in a method that has only its own, and JDI then sees none.
        let locals = in_order(&frame["locals"]).into_iter().filter(|local| !text(&local[0]).starts_with("slot "));
        add(&mut words, locals.map(|local| (text(&local[0]), &local[1])).collect());
    }
    let mut statics = BTreeMap::new();
    for class in in_order(&areas["classes"]) {
        for field in in_order(&class["statics"]).into_iter().filter(|field| !is_zero(&field[1])) {
            statics.insert(format!("{}.{}", text(&class["name"]), text(&field[0])), &field[1]);
        }
    }
    add(&mut words, statics);
    words
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().into()
}

fn is_zero(value: &Value) -> bool {
    ["null", "false", "0", "0L", "0.0", "0.0f", r"'\u0000'"].iter().any(|zero| value == zero)
}

fn add(words: &mut Moment, variables: BTreeMap<String, &Value>) {
    for (name, value) in variables {
        words.push(format!("{name} ="));
        match value.as_array() {
            Some(reference) => {
                words.push(format!("@{}", text(&reference[0])));
                words.extend(reference.get(1).map(|string| text(string).replace(char::is_whitespace, " ")));
            }
            None => words.push(text(value)),
        }
    }
}

/// Each thread's moments. Its objects are numbered as it meets them, so the same ones must be the same on both sides.
fn transcript(moments: Vec<Moment>) -> String {
    let mut threads = BTreeMap::<String, Vec<Moment>>::new();
    for moment in moments {
        threads.entry(moment[0].clone()).or_default().push(moment);
    }
    let has_several = threads.len() > 1;
    let mut lines = Vec::new();
    for moments in threads.values_mut() {
        if has_several {
            // How often one thread polls for another is up to the scheduler.
            moments.dedup();
        }
        let mut numbers = HashMap::new();
        for moment in moments.iter() {
            let words = moment.iter().map(|word| renumbered(word, &mut numbers));
            lines.push(Vec::from_iter(words).join(" ") + "\n");
        }
    }
    lines.concat()
}

fn renumbered(word: &str, numbers: &mut HashMap<String, usize>) -> String {
    let Some((class, _)) = word.strip_prefix('@').and_then(|name| name.split_once('#')) else { return word.into() };
    let next = numbers.len() + 1;
    format!("{class}#{}", numbers.entry(word.into()).or_insert(next))
}
