//! The runtime's side of a collection: it stops the world, and tells the heap of layouts and roots.
#![allow(unsafe_code)] // Other threads' roots are read while they are stopped.

use std::sync::Arc;
use std::time::Duration;

use events::{Collection, Event, GcCause, GcKind, HeapUsage, SpaceUsage, Topics};
use heap::{Layout, Ref, Request, Strength, Usage, World};
use parking_lot::{Condvar, Mutex, RwLock};

use crate::{Class, ClassRef, Form, Kind, KnownField, Lifetime, Loader, LoaderRef, Obj, Object, Thread, ThreadRecord};

/// References that another crate keeps outside the heap. The methods run with the world stopped,
/// and the visits perhaps more than once in a collection.
pub trait Roots: Sync {
    /// A collection is about to start, and objects can still be used.
    fn prepare(&self, _collector: &Thread) {}
    fn strong(&self, _visit: &mut dyn FnMut(&mut Ref)) {}
    /// `visit` returns false for a dead object.
    fn weak(&self, _visit: &mut dyn FnMut(&mut Ref) -> bool) {}
}

static ROOTS: RwLock<Vec<&'static dyn Roots>> = RwLock::new(Vec::new());
/// `Reference` objects that collections have cleared, until the library takes them.
pub static PENDING_REFERENCES: Mutex<Vec<Ref>> = Mutex::new(Vec::new());
/// Signalled when that list grows.
pub static REFERENCES_PENDING: Condvar = Condvar::new();
static TOTALS: Mutex<[Totals; 2]> =
    Mutex::new([Totals { count: 0, time: Duration::ZERO, after: Usage::NONE, ended: Duration::ZERO }; 2]);
static PEAK: Mutex<[usize; 4]> = Mutex::new([0; 4]);
static QUEUE: KnownField = KnownField::new("java/lang/ref/Reference", "queue");
static NEXT: KnownField = KnownField::new("java/lang/ref/Reference", "next");

/// The collections of one kind so far.
#[derive(Clone, Copy, Debug)]
pub struct Totals {
    pub count: u64,
    pub time: Duration,
    /// What was in use after the latest.
    pub after: Usage,
    /// The VM's uptime at the end of the latest.
    pub ended: Duration,
}

/// The most that each space has held.
pub fn peak() -> Usage {
    raise_peak(crate::heap().usage())
}

/// Forgets the peak of one space, numbered as in [`Usage::by_space`].
pub fn reset_peak(space: usize) {
    PEAK.lock().iter_mut().skip(space).take(1).for_each(|peak| *peak = 0);
}

fn raise_peak(now: Usage) -> Usage {
    let mut peak = PEAK.lock();
    *peak = std::array::from_fn(|space| peak[space].max(now.by_space()[space]));
    let [eden, survivor, old, large] = *peak;
    Usage { eden, survivor, old, large }
}

pub fn totals(kind: GcKind) -> Totals {
    TOTALS.lock()[kind as usize]
}

pub fn add_roots(roots: &'static dyn Roots) {
    ROOTS.write().push(roots);
}

impl Thread {
    /// Collects the whole heap.
    pub fn collect(&mut self, cause: GcCause) {
        self.collect_as(cause, Request { full: true, clear_soft: cause == GcCause::LastResort, ..Request::default() });
    }

    pub(crate) fn collect_as(&mut self, cause: GcCause, request: Request) {
        // It would wait for itself.
        if !self.is_in_critical_region() {
            self.stop_world_to_collect(|_| None, |thread, threads| collect(thread, threads, cause, request));
        }
    }

    /// Collects so that `allocate` can succeed, and calls it before another thread can take the room. If a plain
    /// collection is not enough, a last one clears soft references. The thread must be in no critical region.
    pub(crate) fn collect_for<T>(&mut self, request: Request, allocate: impl Fn(&Self) -> Option<T>) -> Option<T> {
        let is_large = crate::heap().skips_eden(request.needed, request.placement);
        let cause = if is_large { GcCause::LargeAllocation } else { GcCause::AllocationFailure };
        // Another thread may have collected while this one waited for its turn.
        self.stop_world_to_collect(
            |thread| allocate(thread).map(Some),
            |thread, threads| {
                collect(thread, threads, cause, request);
                allocate(thread).or_else(|| {
                    collect(thread, threads, GcCause::LastResort, Request { clear_soft: true, ..request });
                    allocate(thread)
                })
            },
        )
    }
}

/// How full each space is, as events tell it.
pub fn heap_usage() -> HeapUsage {
    let (used, capacity) = (crate::heap().usage(), crate::heap().capacities());
    let space = |used: usize, capacity: usize| SpaceUsage { used: used as u64, capacity: capacity as u64 };
    HeapUsage {
        eden: space(used.eden, capacity.eden),
        survivor: space(used.survivor, capacity.survivor),
        old: space(used.old, capacity.old),
        large: space(used.large, capacity.large),
    }
}

fn collect(thread: &Thread, threads: &[Arc<ThreadRecord>], cause: GcCause, request: Request) {
    let before = crate::listening(Topics::GC).then(heap_usage);
    ROOTS.read().iter().for_each(|roots| roots.prepare(thread));
    let mut world = Stopped { threads, dead: Vec::new() };
    // SAFETY: every thread is stopped, and their TLABs are retired before the heap moves anything.
    let report = unsafe {
        threads.iter().for_each(|thread| (*thread.tlab.get()).retire());
        crate::heap().collect(&mut world, request)
    };
    let kind = if report.kind == heap::Kind::Full { GcKind::Full } else { GcKind::Young };
    raise_peak(report.before);
    let number = {
        let mut totals = TOTALS.lock();
        totals[kind as usize].count += 1;
        totals[kind as usize].time += report.duration;
        totals[kind as usize].after = report.after;
        totals[kind as usize].ended = crate::uptime();
        totals[0].count + totals[1].count - 1
    };
    thread.report(Topics::GC, || {
        Event::Collected(Collection {
            number,
            kind,
            cause: if report.promotion_failed { GcCause::PromotionFailure } else { cause },
            before: before.unwrap_or_default(),
            after: heap_usage(),
            ages: report.ages.iter().map(|&bytes| bytes as u64).collect(),
            tenuring_threshold: report.tenuring_threshold,
            promoted: report.promoted.bytes as u64,
            pause: report.duration,
        })
    });
    if !world.dead.is_empty() {
        crate::services::loading().unloading(&world.dead);
        // SAFETY: the collection did not reach their anchors.
        unsafe { Loader::unload(&world.dead) };
    }
}

struct Stopped<'a> {
    threads: &'a [Arc<ThreadRecord>],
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
            let permanent = Loader::all().into_iter().filter(|loader| loader.lifetime == Lifetime::Permanent);
            let running = self.threads.iter().flat_map(|thread| thread.frames()).map(|frame| frame.1.method.class.home);
            permanent.chain(running).for_each(|loader| visit(&mut loader.anchor()));
        }
    }

    fn weak_roots(&mut self, full: bool, visit: &mut dyn FnMut(&mut Ref) -> bool) {
        crate::strings::sweep(full, visit);
        ROOTS.read().iter().for_each(|roots| roots.weak(visit));
        if full {
            let dead = |loader: &LoaderRef| !loader.anchor().is_null() && !visit(&mut loader.anchor());
            self.dead.extend(Loader::all().into_iter().filter(dead));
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

    fn pending(&mut self, mut references: Vec<Ref>) {
        // With no queue there is no one to tell, and the embedded library may not have started its handler.
        references.retain(|&reference| Obj::new(reference).is_some_and(|it| it.get::<u32>(QUEUE.offset()) != 0));
        for reference in references.iter().filter_map(|&reference| Obj::new(reference)) {
            // A final reference keeps its referent, so a link to itself is what marks it as done.
            if matches!(reference.class().strength, Some((Strength::Final, _))) {
                reference.set_reference(NEXT.offset(), Some(reference));
            }
        }
        PENDING_REFERENCES.lock().extend(references);
        REFERENCES_PENDING.notify_all();
    }
}
