//! Records where everything is: the stacks, the heap, the method area and the locks (JVMS 2.5), as an
//! [`events::state::State`]. It also gives each object that is shown one name for its whole life.
//!
//! The core calls it through [`runtime::recording::Recording`], and only if a listener has made `vm` install it.
//!
//! | File | Job |
//! | --- | --- |
//! | `hooks`, `steps` | What the core calls, and the reports that come of it |
//! | `audience` | What the listeners want |
//! | `book` | What is remembered from one report to the next: `names`, `shapes`, `classes`, `roster`, `reach` |
//! | `snapshot` | Takes one state, from `frames`, `objects` and `method_area`, which read through `values` |
//!
//! # Invariants
//!
//! - **It only reads.** It runs no Java code, allocates nothing in the heap, makes no handle and touches no mark word.
//! - **It keeps nothing alive.** It knows objects by their addresses and by weak references, and classes by pointers
//!   that it forgets after each full collection.
//! - The book's lock is never held while the thread could be stopped.

#![forbid(unsafe_code)]

mod audience;
mod book;
mod classes;
mod frames;
mod hooks;
mod method_area;
mod names;
mod objects;
mod reach;
mod roster;
mod shapes;
mod snapshot;
mod steps;
mod values;

use std::sync::LazyLock;

use events::Topics;

/// Starts to record, if reports of these topics have any use for that.
pub fn install_for(topics: Topics) {
    static RECORDER: LazyLock<hooks::Recorder> = LazyLock::new(hooks::Recorder::default);
    if topics.intersects(Topics::ALLOC | Topics::LOCKS | Topics::INIT | Topics::STEP | Topics::LINES | Topics::END) {
        runtime::recording::install(&*RECORDER);
    }
}
