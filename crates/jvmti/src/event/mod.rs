//! Events. An environment gets one if it has a callback for it, and has enabled it for all threads or for the one on
//! which it happens. `subscriptions` keeps track of that, and `posting` makes the calls.

mod kinds;
mod posting;
mod subscriptions;

pub use kinds::Event;
pub use posting::{Argument, post, post_restricted, post_to};
pub use subscriptions::{Subscriptions, add_functions, forget_thread, is_wanted, is_wanted_on, recount};
