//! The VM's record of a class loader: its namespace, its arena, and what its classes keep alive.
//!
//! Whatever the metadata refers to in the heap (the `ClassLoader`, mirrors, resolved constants) is
//! in a [`ConstantCell`]: an element of a pinned `Object[]`. Those arrays form a chain, so a record
//! has a single root, its anchor, and dies when a full collection does not reach that.
#![allow(unsafe_code)] // The chain of arrays is held by bare references, and a dead loader's arena is freed.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};

use hashbrown::HashMap;
use heap::{Placement, Ref};
use parking_lot::{Mutex, RwLock};

use crate::metaspace::{Arena, AtomicMeta, Meta};
use crate::{Class, ClassRef, ConstantCell, Handle, KnownField, Obj, Object, Result, Thread, known_classes, vm_fields};

pub type LoaderRef = Meta<Loader>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lifetime {
    /// The bootstrap loader and the library's built-in ones.
    Permanent,
    Unloadable,
}

pub struct Loader {
    pub arena: Arena,
    pub lifetime: Lifetime,
    /// The classes of which this is an initiating loader (JVMS 5.3), by name.
    pub dictionary: RwLock<HashMap<&'static str, ClassRef>>,
    /// The loader's parent, which therefore lives at least as long.
    pub parent: AtomicMeta<Loader>,
    /// What events call it. Unlike its address, it is small and is never used again.
    pub(crate) number: OnceLock<u32>,
    classes: Mutex<Vec<ClassRef>>,
    object: OnceLock<ConstantCell>,
    object_class: AtomicMeta<Class>,
    anchor: AtomicU32,
    cells: Mutex<NewestCells>,
    dependencies: Mutex<Vec<LoaderRef>>,
}

/// The last array of a loader's chain.
#[derive(Default)]
struct NewestCells {
    array: Ref,
    length: u16,
    taken: u16,
}

impl NewestCells {
    fn take(&mut self) -> Option<ConstantCell> {
        if self.taken == self.length {
            return None;
        }
        self.taken += 1;
        // SAFETY: the array is pinned, and lives as long as the loader.
        Some(unsafe { ConstantCell::element(self.array, self.taken - 1) })
    }
}

static LOADERS: Mutex<Vec<LoaderRef>> = Mutex::new(Vec::new());
static PARENT: KnownField = KnownField::new("java/lang/ClassLoader", "parent");

impl Loader {
    pub(crate) fn new(lifetime: Lifetime) -> LoaderRef {
        let arena = Arena::default();
        let loader = arena.alloc(Self {
            arena: Arena::new(lifetime),
            lifetime,
            dictionary: RwLock::default(),
            parent: AtomicMeta::default(),
            number: OnceLock::new(),
            classes: Mutex::default(),
            object: OnceLock::new(),
            object_class: AtomicMeta::new(),
            anchor: AtomicU32::new(0),
            cells: Mutex::default(),
            dependencies: Mutex::default(),
        });
        loader.arena.take_over(arena);
        LOADERS.lock().push(loader);
        loader
    }

    /// The record of a `ClassLoader` object; `None` is the bootstrap loader.
    pub fn of(thread: &mut Thread, object: Option<Handle>) -> Result<LoaderRef> {
        let Some(object) = object else { return Ok(crate::boot_loader()) };
        if let Some(loader) = Self::existing(object) {
            return Ok(loader);
        }
        let class = object.class();
        let built_in =
            class.name.starts_with("jdk/internal/loader/ClassLoaders$") || class.name.starts_with("sun/misc/Launcher$");
        let lifetime = if built_in && class.loader.is_boot() { Lifetime::Permanent } else { Lifetime::Unloadable };
        thread.check_native_stack()?;
        let parent = object.handle(thread, &PARENT);
        let parent = Self::of(thread, parent)?;
        let loader = Self::anchored(thread, lifetime, Some(object))?;
        loader.parent.set(parent);
        if !crate::settings().class_unloading {
            crate::boot_loader().new_cell(thread)?.set(thread, Some(object));
        }
        // If two threads race, one record is unreachable, and the next full collection frees it.
        vm_fields::LOADER.set_once(object, loader);
        Ok(Self::existing(object).unwrap_or(loader))
    }

    /// The record of a `ClassLoader` object, if it has needed one.
    pub fn existing(object: impl Object) -> Option<LoaderRef> {
        vm_fields::LOADER.get(object)
    }

    /// A home for a hidden class that can be unloaded before this loader. A handle in the current
    /// scope keeps it alive until the class has a mirror.
    pub fn new_home(&self, thread: &mut Thread) -> Result<LoaderRef> {
        let object = self.object(thread);
        let home = Self::anchored(thread, Lifetime::Unloadable, object)?;
        home.parent.set(self.this());
        Ok(home)
    }

    fn anchored(thread: &mut Thread, lifetime: Lifetime, object: Option<Handle>) -> Result<LoaderRef> {
        let cells = Self::new_cells(thread, 12)?;
        let loader = Self::new(lifetime);
        loader.append(cells);
        let cell = loader.new_cell(thread)?;
        cell.set(thread, object);
        loader.object.get_or_init(|| cell);
        if let Some(object) = object {
            loader.object_class.set(object.class());
        }
        Ok(loader)
    }

    /// Every record. They stay valid until the caller next lets a collection happen.
    pub fn all() -> Vec<LoaderRef> {
        LOADERS.lock().clone()
    }

    pub fn this(&self) -> LoaderRef {
        Meta::of(self)
    }

    pub fn is_boot(&self) -> bool {
        self.this() == crate::boot_loader()
    }

    /// The `ClassLoader`; `None` for the bootstrap loader.
    pub fn object<'s>(&self, thread: &Thread<'s>) -> Option<Handle<'s>> {
        self.object.get()?.handle(thread)
    }

    /// The same, without a handle.
    pub(crate) fn bare_object<'t>(&self, thread: &'t Thread) -> Option<Obj<'t>> {
        self.object.get()?.get(thread)
    }

    /// The class of that object.
    pub fn object_class(&self) -> Option<ClassRef> {
        self.object_class.get()
    }

    /// The class recorded under this name.
    pub fn find(&self, name: &str) -> Option<ClassRef> {
        self.dictionary.read().get(name).copied()
    }

    /// The classes whose home this is, array classes included.
    pub fn classes(&self) -> Vec<ClassRef> {
        self.classes.lock().clone()
    }

    pub(super) fn record(&self, class: ClassRef) {
        self.classes.lock().push(class);
    }

    /// Whether this record is sure to live as long as `other`, so that code there may point into it.
    pub fn outlives(&self, other: LoaderRef) -> bool {
        self.lifetime == Lifetime::Permanent
            || std::iter::successors(Some(other), |loader| loader.parent.get()).any(|loader| loader == self.this())
            || other.dependencies.lock().contains(&self.this())
    }

    /// Keeps `class` loaded for as long as this record lives. Whoever stores a pointer to another
    /// loader's class in this one's metadata calls it first.
    pub fn depend_on(&self, thread: &mut Thread, class: ClassRef) -> Result<()> {
        if !class.home.outlives(self.this()) {
            thread.scope(|thread| {
                let anchor = class.home.rooted_anchor(thread);
                self.new_cell(thread).map(|cell| cell.set(thread, anchor))
            })?;
            self.dependencies.lock().push(class.home);
        }
        Ok(())
    }

    /// A place for a reference that lives as long as this record.
    pub fn new_cell(&self, thread: &mut Thread) -> Result<ConstantCell> {
        loop {
            let mut cells = self.cells.lock();
            if let Some(cell) = cells.take() {
                return Ok(cell);
            }
            let length = u32::from(cells.length);
            drop(cells);
            thread.scope(|thread| Self::new_cells(thread, (length * 2).clamp(28, 1020)).map(|new| self.append(new)))?;
        }
    }

    fn new_cells<'s>(thread: &mut Thread<'s>, length: u32) -> Result<Handle<'s>> {
        let class = known_classes::OBJECT.get(thread)?.array_class(thread)?;
        thread.allocate(class, heap::layout::ELEMENTS + 4 * length as usize, Placement::Pinned, Some(length as i32))
    }

    /// Element 0 of each array leads to the next.
    fn append(&self, array: Handle) {
        let mut cells = self.cells.lock();
        // SAFETY: the array is pinned, and lives as long as this record.
        match unsafe { Obj::new(cells.array) } {
            Some(last) => last.set_reference_element(0, Some(array)),
            None => self.anchor.store(array.raw().bits(), Ordering::Release),
        }
        *cells = NewestCells { array: array.raw(), length: array.length() as u16, taken: 1 };
    }

    /// Keeps this record's classes loaded until the thread's current scope ends.
    pub fn keep_loaded(&self, thread: &Thread) {
        if self.lifetime == Lifetime::Unloadable {
            self.rooted_anchor(thread);
        }
    }

    fn rooted_anchor<'s>(&self, thread: &Thread<'s>) -> Option<Handle<'s>> {
        // SAFETY: the anchor is pinned, and lives as long as this record.
        unsafe { Obj::new(self.anchor()) }.map(|anchor| thread.root(anchor))
    }

    pub(crate) fn anchor(&self) -> Ref {
        // SAFETY: only `append` writes the word.
        unsafe { Ref::from_bits(self.anchor.load(Ordering::Acquire)) }
    }

    /// Frees records that a collection has found dead.
    ///
    /// # Safety
    /// Their anchors must have been unreachable, and the world must be stopped.
    pub(crate) unsafe fn unload(dead: &[LoaderRef]) {
        let doomed: hashbrown::HashSet<LoaderRef> = dead.iter().copied().collect();
        LOADERS.lock().retain(|loader| !doomed.contains(loader));
        for loader in doomed {
            // SAFETY: every instance, mirror, frame and dependent record would have kept the anchor alive.
            unsafe { Arena::free(&raw const loader.get().arena) };
        }
    }
}
