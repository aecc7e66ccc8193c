//! `--lesson`: lists the lessons, or writes one's files to the current folder and gives the words that run it.

mod archive;

use crate::command::{Action, Command};
use crate::console::{Stream, say};
use crate::failure::LaunchError;
use crate::library;
use archive::Lesson;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;
use vm::Library;

pub fn list() -> String {
    let line = |lesson: Lesson| {
        let need = lesson.needed_jdk().map(|release| format!(" (needs JDK {release} or later)"));
        format!("  {:<22}{}{}\n", lesson.name, lesson.title, need.unwrap_or_default())
    };
    let lines = String::from_iter(archive::lessons().map(line));
    format!("Run one with demitasse --lesson NAME; it needs no JDK unless it says so.\n\n{lines}")
}

/// Writes the lesson's files, and returns the command line that runs it. The `given` words come after the lesson's
/// own options, and so prevail.
pub fn prepare(name: &str, command: &Command, given: impl Iterator<Item = String>) -> Result<Vec<String>, LaunchError> {
    let Some(lesson) = archive::lessons().find(|lesson| lesson.name == name) else {
        return Err(LaunchError::error(format!("there is no lesson '{name}'\n{}", list().trim_end())));
    };
    if command.action != Action::Nothing || command.class_path.is_some() {
        return Err(LaunchError::error("--lesson runs its own program, so it takes no other, and no class path"));
    }
    if let Some(release) = lesson.needed_jdk() {
        let is_enough =
            matches!(library::choose(&command.library)?.library, Library::Jdk { feature, .. } if feature >= release);
        if !is_enough {
            let how = "name one with --jdk HOME or JAVA_HOME";
            return Err(LaunchError::error(format!("the lesson '{name}' needs JDK {release} or later: {how}")));
        }
    }
    let page = command.explain.html.is_none().then(|| format!("{name}.html"));
    if let Some(page) = &page {
        check_is_page(page)?;
    }
    let classes = format!("{name}-classes");
    let mut notes = write_files(&lesson, Path::new(&classes))?;
    if let Some(page) = &page {
        let manner = if Path::new(page).exists() { "is written anew" } else { "is written" };
        notes.push(format!("{page} {manner} when the run ends: open it in a browser to step through the run."));
    }
    let run = format!("demitasse {} -cp {classes} {}", lesson.options, lesson.main_class);
    say(Stream::Stderr, &format!("{}\n\n{}\n\n{}\n\n$ {run}\n", lesson.title, lesson.introduction, notes.join("\n")));

    let mut words: Vec<String> = lesson.options.split_whitespace().map(String::from).collect();
    words.extend(page.into_iter().flat_map(|page| ["--explain-html".into(), page]));
    words.extend(["--explain-source", &classes, "-cp", &classes].map(String::from));
    words.extend(given);
    words.push(lesson.main_class.into());
    Ok(words)
}

/// An earlier run's page may be replaced, but no other file.
fn check_is_page(path: &str) -> Result<(), LaunchError> {
    match fs::read(path) {
        Ok(bytes) if !bytes.is_empty() && !explain::is_page(&bytes) => Err(LaunchError::error(format!(
            "{path} is here, and is no page of demitasse's; move it, or name another with --explain-html"
        ))),
        _ => Ok(()),
    }
}

/// Returns what to tell the student of them.
fn write_files(lesson: &Lesson, classes: &Path) -> Result<Vec<String>, LaunchError> {
    let refused =
        |path: &Path, error: io::Error| LaunchError::error(format!("cannot write {}: {error}", path.display()));
    fs::create_dir_all(classes).map_err(|error| refused(classes, error))?;
    let mut notes = Vec::new();
    for file in &lesson.files {
        // The page must show the source that the classes were compiled from, so that has a copy beside them.
        let path = classes.join(file.name);
        if !write_if_absent(&path, file.contents).map_err(|error| refused(&path, error))? {
            return Err(LaunchError::error(format!(
                "{} is not the lesson's; move or remove it, and the lesson will write its own",
                path.display()
            )));
        }
        if file.name.ends_with(".java") {
            let path = Path::new(file.name);
            notes.push(match write_if_absent(path, file.contents).map_err(|error| refused(path, error))? {
                true => format!("{} is its source.", file.name),
                false => format!(
                    "{} here differs from the lesson's, and is left as it is. This run is of the one in {}.",
                    file.name,
                    classes.display()
                ),
            });
        }
    }
    Ok(notes)
}

/// Returns whether the file now has these contents.
fn write_if_absent(path: &Path, contents: &[u8]) -> io::Result<bool> {
    match fs::read(path) {
        Ok(present) => Ok(present == contents),
        Err(error) if error.kind() == ErrorKind::NotFound => fs::write(path, contents).map(|()| true),
        Err(error) => Err(error),
    }
}
