//! The listings and transcripts in the docs are what the product gives today.
//!
//! A block opened with `java FILE` must be that file of `docs/lessons`. In a `console` block, each line
//! that starts with `$ ` is run there, and must print the lines that follow it.

use crate::support::{Sandbox, Test, Vm, assert_same_text, project, recording};
use std::fs;
use std::path::Path;

pub fn tests() -> Vec<Test> {
    let files = fs::read_dir(project().join("docs/lessons")).unwrap().map(|entry| entry.unwrap().path());
    let lessons = files.filter(|path| path.extension().is_some_and(|end| end == "md") && !path.ends_with("README.md"));
    let test = |page: std::path::PathBuf| {
        Test::new(format!("lessons::{}", page.file_stem().unwrap().display()), move || check(&page))
    };
    lessons.chain([project().join("README.md")]).map(test).collect()
}

fn check(page: &Path) {
    let sandbox = Sandbox::copy_of(&project().join("docs/lessons"));
    let written = fs::read_to_string(page).unwrap();
    // Every second piece is a block.
    let pieces = written.split("```").enumerate().map(|(number, piece)| match piece.split_once('\n') {
        Some(("console", lines)) if number % 2 == 1 => format!("console\n{}", transcript(&sandbox, lines)),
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
        assert_same_text(&written, &true_text);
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
