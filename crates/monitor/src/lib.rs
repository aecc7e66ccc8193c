//! Every object's monitor (JVMS 2.11.10, JLS 17.1 and 17.2).
//!
//! Most locks are only ever used by one thread, and most of the rest are never fought over. So a lock starts in its
//! cheapest form, in the lock half of the object's mark word, and climbs only when it must:
//!
//! ```text
//!           first enter            another thread enters               spinning fails, or wait
//! unowned --------------> biased -------------------------> lightweight ------------------------> heavyweight
//!                                   (its owner is stopped)       ^------------------------------------'
//!                                                                          idle at a collection
//! ```
//!
//! `word` is the encoding, `protocol` the transitions, and `inflated` the monitor on which threads park. They know
//! threads and objects only through traits, so that a model checker can run them; `java` supplies the real ones.
//! `owners` and `unmounted` are for virtual threads.

mod debugged;
mod inflated;
mod java;
#[cfg(test)]
mod model;
mod owners;
mod protocol;
mod table;
mod unmounted;
mod word;

pub use java::{
    Holders, enter, enter_unreported, exit, holders, holds_lock, notify, notify_all, notify_is_idle, owner, try_enter,
    try_exit, wait,
};
pub use owners::{lock_id_of, name_of_owner, switch_thread, virtual_threads_keep_monitors};
pub use unmounted::{awaited_by_unmounted, enter_or_unmount, report_thawed, resume, take_woken, unmount_to_wait};
