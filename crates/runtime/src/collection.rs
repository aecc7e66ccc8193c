//! The runtime's side of a collection: it stops the world, and tells the heap of layouts and roots.
#![allow(unsafe_code)] // Other threads' roots are read while they are stopped.

use std::sync::atomic::{AtomicU32, Ordering};

use events::{Collection, Event, GcCause, GcKind, HeapUsage, SpaceUsage, Topics};
use heap::{Layout, Ref, Request, Strength, World};
use parking_lot::{Condvar, Mutex, RwLock};

use crate::soft_references::{self, SoftPolicy};
use crate::thread::Stopped;
use crate::totals::{self, Occupancy};
use crate::{
    Class, ClassRef, Form, Handle, Kind, KnownField, Lifetime, Loader, LoaderRef, Obj, Object, RawObject, Thread,
};

/// References that another crate keeps outside the heap. The methods run with the world stopped, perhaps more than
/// once in a collection. Safe code has [`crate::WeakTable`] instead.
///
/// # Safety
/// A method must visit each of its references once, and each must be null or have been kept up to date since its
/// object was last known to be alive.
pub unsafe trait Roots: Sync {
    fn strong(&self, _visit: &mut dyn FnMut(&mut Ref)) {}
    /// `visit` returns false for a dead object.
    fn weak(&self, _visit: &mut dyn FnMut(&mut Ref) -> bool) {}
}

/// What lasts from one collection to the next.
struct Collector {
    roots: RwLock<Vec<&'static dyn Roots>>,
    preparations: RwLock<Vec<fn(&Thread)>>,
    /// `Reference` objects that collections have cleared, until the library takes them.
    cleared: Mutex<Vec<Ref>>,
    /// Signalled when that list grows.
    has_cleared: Condvar,
    /// Counted under `-XX:+StressGC`.
    allocations: AtomicU32,
}

static COLLECTOR: Collector = Collector {
    roots: RwLock::new(Vec::new()),
    preparations: RwLock::new(Vec::new()),
    cleared: Mutex::new(Vec::new()),
    has_cleared: Condvar::new(),
    allocations: AtomicU32::new(0),
};

static QUEUE: KnownField = KnownField::new("java/lang/ref/Reference", "queue");
static NEXT: KnownField = KnownField::new("java/lang/ref/Reference", "next");
static DISCOVERED: KnownField = KnownField::new("java/lang/ref/Reference", "discovered");

pub fn add_roots(roots: &'static dyn Roots) {
    COLLECTOR.roots.write().push(roots);
}

/// Has `prepare` run before each collection, when the world is stopped and objects can still be used.
pub fn before_each(prepare: fn(&Thread)) {
    COLLECTOR.preparations.write().push(prepare);
}

pub(crate) fn count_stressed_allocation() -> u32 {
    COLLECTOR.allocations.fetch_add(1, Ordering::Relaxed)
}

/// Whether a collection has cleared references that the library has yet to take.
pub fn has_cleared_references() -> bool {
    !COLLECTOR.cleared.lock().is_empty()
}

impl<'s> Thread<'s> {
    pub fn await_cleared_references(&mut self) {
        self.blocking(|| COLLECTOR.has_cleared.wait_while(&mut COLLECTOR.cleared.lock(), |list| list.is_empty()));
    }

    /// Takes the cleared references as the library wants them: a list that is linked through `discovered`.
    pub fn take_cleared_references(&self) -> Option<Handle<'s>> {
        let cleared = std::mem::take(&mut *COLLECTOR.cleared.lock());
        // SAFETY: they were roots until now, and this thread is running.
        let references = cleared.into_iter().filter_map(|reference| unsafe { Obj::new(reference) });
        let mut head = None;
        for reference in references.rev() {
            reference.set_reference(&DISCOVERED, head);
            head = Some(reference);
        }
        head.map(|head| self.root(head))
    }

    /// What a full collection would start from. `threads` are all of them.
    pub fn strong_roots<'t>(&'t self, threads: &'t [Stopped]) -> Vec<Obj<'t>> {
        let mut roots = Vec::new();
        // SAFETY: a root is null or a live object, which cannot move while this thread is borrowed.
        let mut keep = |root: &mut Ref| roots.extend(unsafe { Obj::new(*root) });
        // SAFETY: these are the roots of a full collection.
        unsafe { visit_roots(threads, true, &mut keep) };
        roots
    }

    /// Collects the whole heap.
    pub fn collect(&mut self, cause: GcCause) {
        self.collect_as(cause, Request { full: true, clear_soft: cause == GcCause::LastResort, ..Request::default() });
        self.checkpoint();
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

fn collect(thread: &Thread, threads: &[Stopped], cause: GcCause, request: Request) {
    let before = crate::listening(Topics::GC).then(heap_usage);
    crate::tools::tool().inspect(|tool| tool.collection_starting());
    COLLECTOR.preparations.read().iter().for_each(|prepare| prepare(thread));
    let occupancy = Occupancy::now();
    let free = crate::heap().maximum().saturating_sub(totals::used_after_latest());
    let mut world = StoppedWorld { threads, soft_policy: SoftPolicy::new(thread, free), dead: Vec::new() };
    if !request.full && !request.clear_soft {
        threads.iter().for_each(|stopped| stopped.find_young_roots(stopped.index == thread.index));
    }
    // SAFETY: every thread is stopped, and their TLABs are retired before the heap moves anything.
    let report = unsafe {
        threads.iter().for_each(|thread| (*thread.tlab.get()).retire());
        crate::heap().collect(&mut world, request)
    };
    log::debug!("{:?} collection with {} helper threads", report.kind, report.helpers);
    crate::heap().next_copy_pages(&report).into_iter().for_each(crate::pager::request);
    soft_references::advance_clock(thread);
    let kind = if report.kind == heap::Kind::Full { GcKind::Full } else { GcKind::Young };
    let cause = if report.promotion_failed { GcCause::PromotionFailure } else { cause };
    let number = totals::count();
    totals::raise_count(kind);
    thread.report_reason(Topics::GC, || {
        let is_pinned = request.placement == heap::Placement::Pinned;
        (request.needed > 0).then_some(events::Reason::NoRoom { size: request.needed as u64, is_pinned })
    });
    thread.report(Topics::GC, || {
        Event::Collected(Collection {
            number,
            kind,
            cause,
            before: before.unwrap_or_default(),
            after: heap_usage(),
            ages: report.ages.iter().map(|&bytes| bytes as u64).collect(),
            tenuring_threshold: report.tenuring_threshold,
            promoted: report.promoted.bytes as u64,
            pause: report.duration,
        })
    });
    crate::tools::tool().inspect(|tool| tool.collection_finished(&world.dead));
    if !world.dead.is_empty() {
        crate::services::loading().unloading(&world.dead);
        // SAFETY: the collection did not reach their anchors.
        unsafe { Loader::unload(&world.dead) };
    }
    totals::add(kind, cause, occupancy, report.duration);
    if kind == GcKind::Full {
        thread.report_method_area_use();
    }
}

/// # Safety
/// Unless `full`, each thread's young roots have been found for this collection.
#[inline]
unsafe fn visit_roots(threads: &[Stopped], full: bool, visit: &mut dyn FnMut(&mut Ref)) {
    for thread in threads {
        // SAFETY: the world is stopped, and the caller promises the rest.
        unsafe {
            thread.visit_own_roots(visit);
            if full { thread.visit_stack_roots(visit) } else { thread.visit_young_roots(visit) }
        }
    }
    COLLECTOR.cleared.lock().iter_mut().for_each(&mut *visit);
    COLLECTOR.roots.read().iter().for_each(|roots| roots.strong(visit));
    // Anchors are pinned, so only a full collection needs to know of them.
    if full {
        let permanent = Loader::all().into_iter().filter(|loader| loader.lifetime == Lifetime::Permanent);
        let running = threads.iter().flat_map(|thread| thread.frames()).map(|frame| frame.code().method.class.home);
        permanent.chain(running).for_each(|loader| visit(&mut loader.anchor()));
    }
}

struct StoppedWorld<'a> {
    threads: &'a [Stopped],
    soft_policy: SoftPolicy,
    dead: Vec<LoaderRef>,
}

// SAFETY: the methods that the heap's helpers call take `&self`, and none of those uses `threads`.
unsafe impl Sync for StoppedWorld<'_> {}

#[inline(always)]
fn class_of(word: u32) -> &'static Class {
    // SAFETY: the heap passes on an object's class word, and no loader is freed before the collection has ended.
    unsafe { ClassRef::from_bits(word) }.expect("an object has a class").get()
}

/// An object that the heap asks about.
#[inline(always)]
fn asked_about<'a>(object: Ref) -> Option<Obj<'a>> {
    // SAFETY: the heap names only whole objects, which stay where they are until the question is answered.
    unsafe { Obj::new(object) }
}

/// Whether a reference field is null. The field's value may be out of date in the middle of a collection.
fn is_null(object: Obj, field: &KnownField) -> bool {
    // SAFETY: both fields that it is asked of belong to every `Reference`, and the bits are only compared.
    unsafe { object.get_at::<u32>(field.offset()) == 0 }
}

/// The loader that a mirror's class lives in, or that a `ClassLoader` stands for.
#[cold]
fn represented_loader(object: Ref, class: &Class) -> Option<LoaderRef> {
    let object = asked_about(object)?;
    if class.traits.is_mirror { Some(Class::of_mirror(object).home) } else { Loader::existing(object) }
}

impl World for StoppedWorld<'_> {
    fn most_threads(&self) -> usize {
        if crate::address_space::check_room(0).is_err() {
            return 1;
        }
        // Where helpers put their copies depends on timing, and an explanation should read the same on every run.
        let by_default = || if crate::listening(Topics::REASONS) { 1 } else { crate::processors() as usize };
        crate::settings().gc_threads.unwrap_or_else(by_default)
    }

    #[inline(always)]
    fn layout(&self, object: Ref, class: u32) -> Layout<'_> {
        let class = class_of(class);
        match (class.form, asked_about(object)) {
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
        // SAFETY: `collect` has found the young roots, unless it asked for a full collection.
        unsafe { visit_roots(self.threads, full, visit) };
    }

    fn weak_roots(&mut self, full: bool, visit: &mut dyn FnMut(&mut Ref) -> bool) {
        crate::strings::sweep(full, visit);
        COLLECTOR.roots.read().iter().for_each(|roots| roots.weak(visit));
        if full {
            let dead = |loader: &LoaderRef| !loader.anchor().is_null() && !visit(&mut loader.anchor());
            self.dead.extend(Loader::all().into_iter().filter(dead));
        }
    }

    #[inline(always)]
    fn marked(&self, object: Ref, class: u32, mut keep: impl FnMut(Ref)) {
        let class = class_of(class);
        if class.home.lifetime == Lifetime::Unloadable {
            keep(class.home.anchor());
        }
        if (class.traits.is_mirror || class.traits.is_loader)
            && let Some(loader) = represented_loader(object, class)
            && loader.lifetime == Lifetime::Unloadable
        {
            keep(loader.anchor());
        }
    }

    fn is_active(&self, reference: Ref) -> bool {
        asked_about(reference).is_some_and(|reference| is_null(reference, &NEXT))
    }

    fn is_neglected(&self, reference: Ref) -> bool {
        asked_about(reference).is_some_and(|reference| self.soft_policy.is_neglected(reference))
    }

    fn pending(&mut self, mut references: Vec<Ref>) {
        // With no queue there is no one to tell, and the embedded library may not have started its handler.
        references.retain(|&reference| asked_about(reference).is_some_and(|it| !is_null(it, &QUEUE)));
        for reference in references.iter().filter_map(|&reference| asked_about(reference)) {
            // A final reference keeps its referent, so a link to itself is what marks it as done.
            if matches!(reference.class().strength, Some((Strength::Final, _))) {
                reference.set_reference(&NEXT, Some(reference));
            }
        }
        COLLECTOR.cleared.lock().extend(references);
        COLLECTOR.has_cleared.notify_all();
    }
}
