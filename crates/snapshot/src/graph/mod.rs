//! The objects that the module system makes as it starts, as bytes.
//!
//! A JDK is written to find them ready: if the two static fields in [`ROOTS`] are set, it takes its class loaders and
//! its boot layer from there, gives the application's loader this run's class path, and resolves nothing.
//!
//! | Part | Holds |
//! | --- | --- |
//! | Classes | The descriptor of each class that the rest names, by its place here. |
//! | Strings | How many of the objects are interned strings. |
//! | Objects | For each, its [`origin`] and identity hash. Objects are numbered from 1, and 0 is null. |
//! | Bystanders | The same for the other mirrors and constants that had a hash, so that a program finds them with one. |
//! | Contents | The fields or elements of each copied object, with numbers for references. |
//! | Roots | The numbers of the two roots. |
//! | Modules | What the VM had been told of each module: see `modules`. |

mod modules;
mod restore;
mod save;

use classfile::Truncated;
use heap::layout;
use runtime::{ClassRef, Form, Kind, KnownStatic, Thrown};

pub use restore::restore;
pub use save::save;

const ARCHIVED_BOOT_LAYER: &str = "jdk/internal/module/ArchivedBootLayer";

static ROOTS: [KnownStatic; 2] = [
    KnownStatic::new("jdk/internal/loader/ArchivedClassLoaders", "archivedClassLoaders"),
    KnownStatic::new(ARCHIVED_BOOT_LAYER, "archivedBootLayer"),
];

/// Where a restored object comes from. Any but a copy may be known outside the graph, so it must keep its identity.
mod origin {
    /// It is allocated: a class and a length follow.
    pub const COPY: u8 = 0;
    /// It is an interned string: its text follows.
    pub const INTERNED: u8 = 1;
    /// It is the mirror of the class that follows.
    pub const MIRROR: u8 = 2;
    /// It is the value of a `static final`, such as an enum's constant: a class and the index of its field follow.
    pub const CONSTANT: u8 = 3;
}

/// Why a graph is not saved, or not restored.
pub enum Failure {
    /// The boot can go on without it.
    Refused(String),
    Thrown(Thrown),
}

impl From<Thrown> for Failure {
    fn from(thrown: Thrown) -> Self {
        Self::Thrown(thrown)
    }
}

impl From<Truncated> for Failure {
    fn from(_: Truncated) -> Self {
        Self::Refused("the graph is malformed".into())
    }
}

/// Where an object's fields or elements start.
fn contents_start(class: ClassRef) -> usize {
    if class.is_array() { layout::ELEMENTS } else { layout::FIELDS }
}

/// Calls `visit` with the offset of each reference in an object of this class and, if it is an array, this length.
#[inline]
fn for_each_reference(class: ClassRef, length: usize, mut visit: impl FnMut(usize)) {
    if class.form == Form::Array(Kind::Reference) {
        (0..length).for_each(|index| visit(layout::ELEMENTS + index * size_of::<u32>()));
    } else {
        class.reference_offsets.iter().for_each(|&offset| visit(offset as usize));
    }
}
