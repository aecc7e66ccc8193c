//! What `--step-lines`, `--explain-at` and `--explain-html` record of the data areas is true, and bounded.

mod areas;
mod jdi;
mod page;
mod runs;
mod scene;

use crate::support::{Library, Test};

const LIBRARIES: [Library; 4] = [Library::Embedded, Library::Jdk(17), Library::Jdk(21), Library::Jdk(25)];

pub fn tests() -> Vec<Test> {
    let mut tests = jdi::tests();
    for library in LIBRARIES {
        for (name, check) in areas::CHECKS.into_iter().chain(runs::CHECKS) {
            tests.push(Test::new(format!("recording::{library}::{name}"), move || check(library)));
        }
    }
    for (name, check) in runs::CHECKS_OF_ANY_LIBRARY {
        tests.push(Test::new(format!("recording::{name}"), move || check(Library::Embedded)));
    }
    tests
}
