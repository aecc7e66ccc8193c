//! `-Xlog`: the VM's events as the lines of HotSpot's unified log (JEP 158), which tools and scripts read.
//!
//! A [`Configuration`] is built from the options, and says which messages go to which output. A message has a set
//! of tags and a level; `selection` matches those, `messages` makes messages of events, `decorators` puts the time
//! and the like in front of each, and `file` rotates the files.
//!
//! # Invariants
//!
//! - This crate knows nothing of the VM but its events. A tag of HotSpot that has no event is accepted, and is silent.
//! - The VM is asked only for the topics that some output shows.
//! - **Logging never disturbs the program.** An output that cannot be opened stops the launch; one that fails later
//!   only loses lines.

#![forbid(unsafe_code)]

mod configuration;
mod decorators;
mod file;
mod log;
mod messages;
mod selection;

pub use configuration::Configuration;
pub use log::Log;
pub use messages::HeapSizes;

/// What `-Xlog:help` prints.
pub fn help() -> String {
    format!(
        "{}\nAvailable log tags:\n {}\n",
        include_str!("help.txt"),
        Vec::from_iter(selection::known_tags()).join(", ")
    )
}
