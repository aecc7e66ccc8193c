//! `jobject`: the address of a root, with the kind of the reference in its low bits.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use parking_lot::Mutex;
use runtime::{Handle, Obj, Object, Ref, Thread};

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct Reference(pub u64);

const TAG: u64 = 3;

impl Reference {
    pub const NULL: Self = Self(0);

    pub fn local(handle: Handle) -> Self {
        Self(handle.root().as_ptr() as u64)
    }

    pub fn is_local(self) -> bool {
        self.0 & TAG == 0
    }

    /// As `GetObjectRefType` numbers them: invalid, local, global, weak.
    pub fn kind(self) -> i32 {
        if self == Self::NULL { 0 } else { (self.0 & TAG) as i32 + 1 }
    }

    fn root<'a>(self) -> Option<&'a AtomicU32> {
        // SAFETY: JNI lets C use a reference only while it is valid, and so while its root exists.
        unsafe { ((self.0 & !TAG) as *const AtomicU32).as_ref() }
    }

    #[inline]
    pub fn object<'t>(self, _: &'t Thread) -> Option<Obj<'t>> {
        // SAFETY: the collector keeps a root up to date.
        unsafe { Obj::from_bits(self.root()?.load(Relaxed)) }
    }

    /// A handle of its own, because a weak reference may be cleared at any collection.
    #[inline]
    pub fn handle<'s>(self, thread: &Thread<'s>) -> Option<Handle<'s>> {
        self.object(thread).map(|object| thread.root(object))
    }

    pub fn set(self, object: Ref) {
        if let Some(root) = self.root() {
            root.store(object.bits(), Relaxed);
        }
    }
}

/// The roots of global references, or of weak global ones.
pub struct Globals {
    tag: u64,
    roots: Mutex<Slots>,
}

struct Slots {
    #[allow(clippy::vec_box)] // A root must not move.
    blocks: Vec<Box<[AtomicU32; 64]>>,
    free: Vec<Reference>,
}

impl Globals {
    pub fn strong() -> Self {
        Self::new(1)
    }

    pub fn weak() -> Self {
        Self::new(2)
    }

    fn new(tag: u64) -> Self {
        Self { tag, roots: Mutex::new(Slots { blocks: Vec::new(), free: Vec::new() }) }
    }

    pub fn add(&self, object: Option<Handle>) -> Reference {
        let Some(object) = object else { return Reference::NULL };
        let Slots { blocks, free } = &mut *self.roots.lock();
        if free.is_empty() {
            blocks.push(Box::new([const { AtomicU32::new(0) }; 64]));
            free.extend(blocks[blocks.len() - 1].iter().map(|root| Reference(root.as_ptr() as u64 | self.tag)));
        }
        free.pop().inspect(|reference| reference.set(object.raw())).unwrap_or(Reference::NULL)
    }

    pub fn delete(&self, reference: Reference) {
        if reference.0 & TAG == self.tag {
            reference.set(Ref::NULL);
            self.roots.lock().free.push(reference);
        }
    }

    /// Has `visit` move each object, or say that it is dead.
    pub fn update(&self, mut visit: impl FnMut(&mut Ref) -> bool) {
        for root in self.roots.lock().blocks.iter().flat_map(|block| block.iter()) {
            // SAFETY: only `Reference::set` writes a root.
            let mut object = unsafe { Ref::from_bits(root.load(Relaxed)) };
            if !object.is_null() {
                root.store(if visit(&mut object) { object.bits() } else { 0 }, Relaxed);
            }
        }
    }
}
