//! What the recorder remembers from one report to the next.

use events::{GcKind, Move};
use runtime::Thread;
use runtime::totals::totals;

use crate::classes::Classes;
use crate::names::Names;
use crate::reach::Reach;
use crate::roster::Roster;
use crate::shapes::Shapes;

#[derive(Default)]
pub struct Book {
    pub names: Names,
    pub shapes: Shapes,
    pub classes: Classes,
    pub roster: Roster,
    pub reach: Reach,
    /// How many collections of each kind it has caught up with.
    young_collections: u64,
    full_collections: u64,
}

impl Book {
    /// Takes account of the collections since it was last used, and says what they did to the named objects.
    /// Nothing else in the book may be used before this, since objects have moved and classes may be gone.
    pub fn catch_up(&mut self, thread: &Thread) -> Vec<Move> {
        let young = totals(GcKind::Young).count;
        let full = totals(GcKind::Full).count;
        let kind = if full != self.full_collections {
            GcKind::Full
        } else if young != self.young_collections {
            GcKind::Young
        } else {
            return Vec::new();
        };
        self.young_collections = young;
        self.full_collections = full;

        self.reach.forget_addresses();
        if kind == GcKind::Full {
            self.shapes = Shapes::default();
            self.classes.forget_pointers();
        }
        self.names.follow_collection(thread, kind)
    }
}
