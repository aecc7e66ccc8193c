//! The runtime's side of a collection: it stops the world, and tells the heap of layouts and roots.
#![allow(unsafe_code)] // Other threads' roots are read while they are stopped.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use heap::{Layout, Ref, Request, Strength, World};
use parking_lot::{Mutex, RwLock};

use crate::{Class, ClassRef, Form, Kind, KnownField, Lifetime, Loader, LoaderRef, Obj, Object, Thread, ThreadRecord};

/// References that another crate keeps outside the heap. Both methods run with the world stopped,
/// perhaps more than once in a collection.
pub trait Roots: Sync {
    fn strong(&self, _visit: &mut dyn FnMut(&mut Ref)) {}
    /// `visit` returns false for a dead object.
    fn weak(&self, _visit: &mut dyn FnMut(&mut Ref) -> bool) {}
}

static ROOTS: RwLock<Vec<&'static dyn Roots>> = RwLock::new(Vec::new());
/// `Reference` objects that collections have cleared, until the library takes them.
pub static PENDING_REFERENCES: Mutex<Vec<Ref>> = Mutex::new(Vec::new());
static COLLECTIONS: AtomicU64 = AtomicU64::new(0);
static NEXT: KnownField = KnownField::new("java/lang/ref/Reference", "next");

pub fn add_roots(roots: &'static dyn Roots) {
    ROOTS.write().push(roots);
}

impl Thread {
    pub fn collect(&mut self, request: Request) {
        self.stop_world(|_, threads| collect(threads, request));
    }

    /// Collects so that `allocate` can succeed, and calls it before another thread can take the room.
    pub(crate) fn collect_for<T>(&mut self, request: Request, allocate: impl Fn(&Self) -> Option<T>) -> Option<T> {
        let seen = COLLECTIONS.load(Ordering::Relaxed);
        self.stop_world(|thread, threads| {
            // Another thread may have collected while this one waited.
            let early = if COLLECTIONS.load(Ordering::Relaxed) == seen { None } else { allocate(thread) };
            early.or_else(|| {
                collect(threads, request);
                allocate(thread)
            })
        })
    }
}

fn collect(threads: &[Arc<ThreadRecord>], request: Request) -> heap::Report {
    let mut world = Stopped { threads, loaders: Loader::all(), dead: Vec::new() };
    // SAFETY: every thread is stopped, and their TLABs are retired before the heap moves anything.
    let report = unsafe {
        threads.iter().for_each(|thread| (*thread.tlab.get()).retire());
        crate::heap().collect(&mut world, request)
    };
    COLLECTIONS.fetch_add(1, Ordering::Relaxed);
    if !world.dead.is_empty() {
        crate::services::loading().unloading(&world.dead);
        // SAFETY: the collection did not reach their anchors.
        unsafe { Loader::unload(&world.dead) };
    }
    report
}

struct Stopped<'a> {
    threads: &'a [Arc<ThreadRecord>],
    loaders: Vec<LoaderRef>,
    dead: Vec<LoaderRef>,
}

#[inline(always)]
fn class_of(word: u32) -> &'static Class {
    ClassRef::from_bits(word).expect("an object has a class").get()
}

impl World for Stopped<'_> {
    #[inline(always)]
    fn layout(&self, object: Ref, class: u32) -> Layout<'_> {
        let class = class_of(class);
        match (class.form, Obj::new(object)) {
            (Form::Array(kind), _) => {
                Layout::Array { shift: kind.size().trailing_zeros() as u8, references: kind == Kind::Reference }
            }
            (_, Some(mirror)) if class.traits.is_mirror => Class::of_mirror(mirror).mirror_layout(class),
            _ => Layout::Instance {
                size: class.instance_size,
                references: class.reference_offsets,
                strength: class.strength,
            },
        }
    }

    fn roots(&mut self, full: bool, visit: &mut dyn FnMut(&mut Ref)) {
        for thread in self.threads {
            // SAFETY: the world is stopped.
            unsafe { thread.visit_roots(visit) };
        }
        PENDING_REFERENCES.lock().iter_mut().for_each(&mut *visit);
        ROOTS.read().iter().for_each(|roots| roots.strong(visit));
        // Anchors are pinned, so only a full collection needs to know of them.
        if full {
            let permanent = self.loaders.iter().copied().filter(|loader| loader.lifetime == Lifetime::Permanent);
            let running = self.threads.iter().flat_map(|thread| thread.frames()).map(|frame| frame.1.method.class.home);
            permanent.chain(running).for_each(|loader| visit(&mut loader.anchor()));
        }
    }

    fn weak_roots(&mut self, full: bool, visit: &mut dyn FnMut(&mut Ref) -> bool) {
        crate::strings::sweep(visit);
        ROOTS.read().iter().for_each(|roots| roots.weak(visit));
        if full {
            let mut dead = |loader: &mut LoaderRef| !loader.anchor().is_null() && !visit(&mut loader.anchor());
            self.dead.extend(self.loaders.extract_if(.., &mut dead));
        }
    }

    #[inline]
    fn marked(&mut self, object: Ref, class: u32, keep: &mut dyn FnMut(Ref)) {
        let class = class_of(class);
        let represented = match Obj::new(object) {
            Some(mirror) if class.traits.is_mirror => Some(Class::of_mirror(mirror).home),
            Some(loader) if class.traits.is_loader => Loader::existing(loader),
            _ => None,
        };
        for loader in std::iter::once(class.home).chain(represented) {
            if loader.lifetime == Lifetime::Unloadable {
                keep(loader.anchor());
            }
        }
    }

    fn is_active(&self, reference: Ref) -> bool {
        Obj::new(reference).is_some_and(|reference| reference.get::<u32>(NEXT.offset()) == 0)
    }

    fn pending(&mut self, references: Vec<Ref>) {
        for reference in references.iter().filter_map(|&reference| Obj::new(reference)) {
            // A final reference keeps its referent, so a link to itself is what marks it as done.
            if matches!(reference.class().strength, Some((Strength::Final, _))) {
                reference.set_reference(NEXT.offset(), Some(reference));
            }
        }
        PENDING_REFERENCES.lock().extend(references);
    }
}
