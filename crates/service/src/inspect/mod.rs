//! Looking at every object in the heap, while the world is stopped.
//!
//! Eden has gaps that nothing marks, so the heap cannot be read from end to end. [`each_object`] follows references
//! from the collector's roots instead, and so never sees garbage. It allocates nothing in the heap, which may be full.

pub mod dump_file;
pub mod histogram;
mod hprof;
pub mod synchronizers;

use runtime::{KnownField, Obj, Object, Thread};

static REFERENT: KnownField = KnownField::new("java/lang/ref/Reference", "referent");

/// Each object that `roots` lead to, once. Weak references are followed too, since their objects are still there.
fn each_object<'t>(thread: &'t Thread, mut roots: Vec<Obj<'t>>) -> impl Iterator<Item = Obj<'t>> {
    let mut seen = Seen::default();
    roots.retain(|&root| seen.insert(root));
    let mut pending = roots;
    std::iter::from_fn(move || {
        let object = pending.pop()?;
        let referent = object.class().strength.and_then(|_| object.reference(thread, &REFERENT));
        let next = object.strong_references(thread).flatten().chain(referent);
        pending.extend(next.filter(|&next| seen.insert(next)));
        Some(object)
    })
}

/// A set of objects: a bit for each value that a reference can have, in pages that are made when first needed.
#[derive(Default)]
struct Seen(Vec<Option<Box<[u64; Seen::PAGE_WORDS]>>>);

impl Seen {
    const PAGE_WORDS: usize = 512;

    /// Returns whether the object is new to the set.
    fn insert(&mut self, object: Obj) -> bool {
        let bits = object.raw().bits() as usize;
        let (index, bit) = (bits / 64, 1 << (bits % 64));
        let page = index / Self::PAGE_WORDS;
        if page >= self.0.len() {
            self.0.resize(page + 1, None);
        }
        let word = &mut self.0[page].get_or_insert_with(|| Box::new([0; Self::PAGE_WORDS]))[index % Self::PAGE_WORDS];
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }
}
