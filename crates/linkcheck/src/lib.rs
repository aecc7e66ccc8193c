//! Finds what the classes on a path name and the embedded library lacks, before a program fails halfway for it.
//!
//! The VM resolves a symbolic reference when an instruction first needs it (JVMS 5.4.3). This crate looks all of them
//! up at once, by the same rules, in the class files alone.
//!
//! # Invariants
//!
//! - **Nothing runs.** There is no VM, so what a program finds by reflection is not seen.
//! - A member is not reported if a class in which it might be is itself missing. That class is.

#![forbid(unsafe_code)]

mod class_path;
mod lookup;
mod references;

use std::collections::BTreeMap;
use std::path::PathBuf;

use lookup::{Classes, Owner};

pub use class_path::{ClassPath, main_class_of};

/// What is missing, as in `method java.lang.String.indent(int)`, and the first place that names it.
pub type Gaps = BTreeMap<String, String>;

#[derive(Debug, Default)]
pub struct Findings {
    /// How many classes were checked.
    pub checked: usize,
    /// What a JDK's library would be asked for.
    pub in_library: Gaps,
    /// What belongs to the program, so that a JDK would not help.
    pub in_program: Gaps,
}

/// A jar or a class file that cannot be read, and why.
#[derive(Debug)]
pub struct Unreadable {
    pub path: PathBuf,
    pub reason: String,
}

pub fn check(path: &ClassPath) -> Findings {
    let classes = Classes::new(path);
    let mut findings = Findings::default();
    for class in classes.of_program() {
        findings.checked += 1;
        for (reference, place) in references::of(class) {
            let Some(gap) = classes.gap(reference) else { continue };
            let gaps = match gap.owner {
                Owner::Library => &mut findings.in_library,
                Owner::Program => &mut findings.in_program,
            };
            gaps.entry(gap.description).or_insert_with(|| place.describe(class));
        }
    }
    findings
}
