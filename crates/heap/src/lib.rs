//! The Java heap: where objects live, and how their memory comes back.
//!
//! The heap is one reserved range of addresses, touched only as it is used:
//!
//! ```text
//! | old space ->      <- large space | <- pinned space | survivor | survivor | Eden -> |
//! '---------------------- tenured ---------------------'------------- young -----------'
//! ```
//!
//! - A thread bumps new objects from its own [`Tlab`], a piece of Eden (`allocate`).
//! - A young collection (`scavenge`) copies the live young objects into the empty survivor space, or into the old
//!   space once they are old enough. The card table (`cards`) finds the tenured objects that point at young ones.
//! - A full collection (`mark`, then `compact`) slides every movable live object to the bottom of the old space.
//! - A collection of either kind begins on one thread, and starts helpers if it turns out to be long (`crew`).
//! - Large and pinned objects come from two free lists (`free_list`). A pinned object never moves. A large one moves
//!   only when the holes between them have used up the addresses: then a full collection slides them all to the old space.
//! - The spaces have far more addresses than `-Xmx` has bytes. The limit is a budget that they share (`sizing`), so
//!   small and large objects can each use nearly all of it, and a promotion always finds an address.
//!
//! The crate knows nothing of classes or threads. It asks a [`World`] for the shapes of objects and for the roots.

mod allocate;
mod bitmap;
mod cards;
mod collect;
mod compact;
mod copy_buffer;
mod crew;
mod forecast;
mod free_list;
mod mark;
mod object;
mod references;
mod report;
mod scavenge;
mod scavenger;
mod side_table;
mod sizing;
mod slide;
mod spaces;
mod verify;
mod world;

pub use allocate::{Allocation, Origin, Placement, Tlab};
pub use cards::{CARD_SHIFT, DIRTY};
pub use collect::Request;
pub use object::{BASE, HASH_MASK, MAX_AGE, Ref, layout};
pub use platform::memory::{Reservation, prefetch_all, prefetch_range};
pub use report::{Kind, Report, Tally, Usage};
pub use sizing::Config;
pub use spaces::{Heap, Space};
pub use world::{Layout, Strength, World};
