//! `--check-library`: says what a program needs and the embedded library lacks, and runs nothing.

use std::path::PathBuf;
use std::{env, fs};

use linkcheck::{ClassPath, Gaps};
use platform::text;
use vm::{Launch, Options};

use crate::command::{Action, Command};
use crate::console::{Stream, say};
use crate::failure::LaunchError;
use crate::program;

pub fn run(command: &Command, options: &Options) -> Result<(), LaunchError> {
    if !options.library.is_embedded() {
        return Err(LaunchError::error("--check-library checks the embedded library, so it cannot go with --jdk"));
    }
    let path = ClassPath::read(search_order(command, options));
    for file in &path.unreadable {
        say(Stream::Stderr, &format!("Error: cannot check {}: {}\n", text::from_os(&file.path), file.reason));
    }
    if let Some(main) = main_class(command)?.filter(|main| !path.contains(main)) {
        return Err(LaunchError::error(format!("Could not find or load main class {main}")));
    }
    let findings = linkcheck::check(&path);
    if findings.checked == 0 {
        return Err(LaunchError::error("the class path holds no class to check"));
    }
    say(Stream::Stderr, &listing("Warning: the class path has no ", &findings.in_program));
    say(Stream::Stdout, &listing("", &findings.in_library));
    let classes = if findings.checked == 1 { "1 class".into() } else { format!("{} classes", findings.checked) };
    if !findings.in_library.is_empty() {
        let verdict = format!("Checked {classes}: the embedded library lacks what is listed");
        return Err(LaunchError::plain(format!("{verdict}; run with --jdk HOME to use a JDK's library.")));
    }
    if !path.unreadable.is_empty() {
        return Err(LaunchError::plain(format!("Checked {classes}, but not what could not be read.")));
    }
    say(Stream::Stdout, &format!("Checked {classes}: the embedded library has all that is named.\n"));
    Ok(())
}

/// The folders and jars of the bootstrap, extension and application loaders.
fn search_order(command: &Command, options: &Options) -> Vec<PathBuf> {
    let mut entries = options.boot_class_path.clone();
    for folder in options.property("java.ext.dirs").map(split).unwrap_or_default() {
        let mut files: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path()).collect();
        files.retain(|file| file.is_dir() || file.extension().is_some_and(|it| it.eq_ignore_ascii_case("jar")));
        files.sort();
        entries.extend(files);
    }
    let class_path = match &command.action {
        Action::Run(Launch::Jar(jar)) => jar.clone(),
        _ => program::class_path(command, options).unwrap_or_default(),
    };
    let or_current = |entry: PathBuf| if entry.as_os_str().is_empty() { ".".into() } else { entry };
    entries.extend(split(&class_path).into_iter().map(or_current));
    entries
}

fn split(list: &str) -> Vec<PathBuf> {
    env::split_paths(&text::to_os(list)).collect()
}

fn main_class(command: &Command) -> Result<Option<String>, LaunchError> {
    match &command.action {
        Action::Run(Launch::Class(name)) => Ok(Some(name.clone())),
        Action::Run(Launch::Jar(jar)) => match linkcheck::main_class_of(&text::to_path(jar)) {
            Some(name) => Ok(Some(name)),
            None => Err(LaunchError::plain(format!("no main manifest attribute, in {jar}"))),
        },
        _ => Ok(None),
    }
}

fn listing(prefix: &str, gaps: &Gaps) -> String {
    let mut lines = String::new();
    for (what, place) in gaps {
        lines += &format!("{prefix}{what}, named in {place}\n");
    }
    lines
}
