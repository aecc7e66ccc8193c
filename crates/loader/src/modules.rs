//! The VM's record of run-time modules (JVMS 5.3.6): their packages, what they read and what they export.
//!
//! The library's module system decides all of it, and tells the VM through the natives of
//! `java.lang.Module`. Until it does, and always on the embedded library, each class is in the
//! unnamed module of its loader, where nothing is hidden. Package names are in internal form.

use std::borrow::Cow;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

use hashbrown::{HashMap, HashSet};
use parking_lot::RwLock;
use runtime::metaspace::{AtomicMeta, Erased};
use runtime::{ClassRef, ConstantCell, Handle, KnownField, LoaderRef, Meta, Object, Result, Thread, errors, vm_fields};

use crate::messages::{binary, loader_name};
use crate::trust::is_privileged;

/// A named module. It lives in its loader's arena.
pub struct Module {
    pub name: String,
    pub version: Option<String>,
    pub location: Option<String>,
    pub loader: LoaderRef,
    /// An open module exports every package, as far as the VM is concerned.
    pub open: bool,
    object: ConstantCell,
    reads: RwLock<Audience>,
    is_transformed: AtomicBool,
    /// This record, as classes and the `java.lang.Module` point to it.
    erased: AtomicMeta<Erased>,
}

pub type ModuleRef = Meta<Module>;

/// A module, named or not.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum ModuleId {
    Named(ModuleRef),
    Unnamed(LoaderRef),
}

/// The modules that a `reads` or an `exports` is about.
#[derive(Clone, Copy)]
pub enum Whom {
    Everyone,
    AllUnnamed,
    One(ModuleId),
}

#[derive(Default)]
struct Audience {
    everyone: bool,
    all_unnamed: bool,
    /// Mostly a few.
    listed: Vec<ModuleId>,
}

struct Package {
    module: ModuleRef,
    exports: Audience,
}

#[derive(Default)]
struct Namespace {
    modules: Vec<ModuleRef>,
    packages: HashMap<Cow<'static, str>, Package>,
}

/// The arguments of `Module.defineModule0`.
pub struct Declaration {
    pub name: String,
    pub version: Option<String>,
    pub location: Option<String>,
    pub open: bool,
    pub packages: Vec<Cow<'static, str>>,
}

/// Every named module of the VM.
#[derive(Default)]
struct ModuleGraph {
    namespaces: RwLock<HashMap<LoaderRef, Namespace>>,
    base_defined: AtomicBool,
}

static GRAPH: LazyLock<ModuleGraph> = LazyLock::new(ModuleGraph::default);
static MODULE_LOADER: KnownField = KnownField::new("java/lang/Module", "loader");

impl Module {
    /// The `java.lang.Module`.
    pub fn object<'s>(&self, thread: &Thread<'s>) -> Option<Handle<'s>> {
        self.object.handle(thread)
    }

    /// Notes that an agent has changed one of its classes, and says whether that is the first.
    pub fn note_transformed(&self) -> bool {
        !self.is_transformed.swap(true, Ordering::AcqRel)
    }

    pub fn packages(&self) -> Vec<String> {
        let mut names = Vec::new();
        self.for_each_package(|name, _| names.push(name.to_owned()));
        names
    }

    /// Whom it has been told to read.
    pub fn reads(&self) -> Vec<Whom> {
        self.reads.read().members().collect()
    }

    /// Each package that it has been told to export, and to whom.
    pub fn exports(&self) -> Vec<(String, Whom)> {
        let mut exports = Vec::new();
        self.for_each_package(|name, package| {
            exports.extend(package.exports.members().map(|whom| (name.to_owned(), whom)));
        });
        exports
    }

    fn for_each_package(&self, mut visit: impl FnMut(&str, &Package)) {
        for (name, package) in &GRAPH.namespaces.read()[&self.loader].packages {
            if std::ptr::eq(package.module.get(), self) {
                visit(name, package);
            }
        }
    }
}

impl ModuleId {
    /// The module that a `java.lang.Module` stands for.
    pub fn of_object(thread: &mut Thread, object: Handle) -> Result<Self> {
        if let Some(module) = vm_fields::MODULE.get(object).and_then(|module| module.downcast()) {
            return Ok(Self::Named(module));
        }
        let loader = object.handle(thread, &MODULE_LOADER);
        runtime::Loader::of(thread, loader).map(Self::Unnamed)
    }

    pub fn loader(self) -> LoaderRef {
        match self {
            Self::Named(module) => module.loader,
            Self::Unnamed(loader) => loader,
        }
    }
}

impl Audience {
    fn add(&mut self, whom: Whom) {
        match whom {
            Whom::Everyone => self.everyone = true,
            Whom::AllUnnamed => self.all_unnamed = true,
            Whom::One(module) if !self.listed.contains(&module) => self.listed.push(module),
            Whom::One(_) => {}
        }
    }

    fn members(&self) -> impl Iterator<Item = Whom> {
        let groups = [self.everyone.then_some(Whom::Everyone), self.all_unnamed.then_some(Whom::AllUnnamed)];
        groups.into_iter().flatten().chain(self.listed.iter().copied().map(Whom::One))
    }

    fn includes(&self, module: ModuleId) -> bool {
        self.everyone || self.all_unnamed && matches!(module, ModuleId::Unnamed(_)) || self.listed.contains(&module)
    }
}

/// Records the named module that `object` stands for.
pub fn define(thread: &mut Thread, object: Handle, loader: LoaderRef, declaration: Declaration) -> Result<ModuleRef> {
    const ILLEGAL_STATE: &str = "java/lang/IllegalStateException";
    let Declaration { name, version, location, open, packages } = declaration;
    if name == "java.base" && !loader.is_boot() {
        return Err(thread.throw(errors::ILLEGAL_ARGUMENT, "Class loader must be the boot class loader"));
    }
    let prohibited = packages.iter().find(|package| *package == "java" || package.starts_with("java/"));
    if let Some(package) = prohibited.filter(|_| !is_privileged(loader)) {
        let (loader, package) = (loader_name(thread, loader), binary(package));
        let message =
            format!("Class loader (instance of): {loader} tried to define prohibited package name: {package}");
        return Err(thread.throw(errors::ILLEGAL_ARGUMENT, message));
    }
    // The boot loader's modules are defined after it has loaded some of their classes.
    let loaded = if loader.is_boot() { Vec::new() } else { loader.classes() };
    let in_use: HashSet<_> = loaded.iter().map(|class| class.package()).collect();
    let cell = loader.new_cell(thread)?;
    let mut namespaces = GRAPH.namespaces.write();
    let namespace = namespaces.entry(loader).or_default();
    let taken = packages.iter().find_map(|package| Some((package, namespace.packages.get(package)?.module)));
    let conflict = if namespace.modules.iter().any(|module| module.name == name) {
        Some(format!("Module {name} is already defined"))
    } else if let Some((package, other)) = taken {
        let (package, other) = (binary(package), &other.name);
        Some(format!(
            "Package {package} for module {name} is already in another module, {other}, defined to the class loader"
        ))
    } else {
        packages.iter().find(|package| in_use.contains(&package[..])).map(|package| {
            let package = binary(package);
            format!("Package {package} for module {name} is already in the unnamed module defined to the class loader")
        })
    };
    if let Some(message) = conflict {
        drop(namespaces);
        return Err(thread.throw(ILLEGAL_STATE, message));
    }
    let is_base = loader.is_boot() && name == "java.base";
    let module = loader.arena.alloc(Module {
        name,
        version,
        location,
        loader,
        open,
        object: cell,
        reads: RwLock::default(),
        is_transformed: AtomicBool::new(false),
        erased: AtomicMeta::new(),
    });
    let erased = module.erased.set_once(loader.arena.erase(module));
    cell.set(thread, Some(object));
    vm_fields::MODULE.set_once(object, erased);
    namespace.modules.push(module);
    namespace
        .packages
        .extend(packages.into_iter().map(|name| (name, Package { module, exports: Audience::default() })));
    GRAPH.base_defined.fetch_or(is_base, Ordering::Release);
    Ok(module)
}

/// Every named module, the bootstrap loader's first, and each loader's in the order of their definition.
pub fn all() -> Vec<ModuleRef> {
    let namespaces = GRAPH.namespaces.read();
    let in_order = runtime::Loader::all().into_iter().filter_map(|loader| namespaces.get(&loader));
    in_order.flat_map(|namespace| namespace.modules.iter().copied()).collect()
}

/// Whether the module system has come as far as defining `java.base`.
pub fn is_base_defined() -> bool {
    GRAPH.base_defined.load(Ordering::Acquire)
}

/// The named module of `loader` that has this package.
pub fn of_package(loader: LoaderRef, package: &str) -> Option<ModuleRef> {
    Some(GRAPH.namespaces.read().get(&loader)?.packages.get(package)?.module)
}

/// The named module of a class. An array class is in its element type's, and a primitive type in `java.base`.
pub fn of_class(class: ClassRef) -> Option<ModuleRef> {
    if let Some(known) = class.module.get() {
        return known.downcast();
    }
    let package = if class.element().is_primitive() { "java/lang" } else { class.package() };
    let module = of_package(class.loader, package)?;
    class.module.set(module.erased.get()?);
    Some(module)
}

/// An unnamed module reads every other already.
pub fn add_reads(from: ModuleId, to: Whom) {
    if let ModuleId::Named(module) = from {
        module.reads.write().add(to);
    }
}

/// An unnamed module exports every package already.
pub fn add_exports(thread: &mut Thread, from: ModuleId, package: &str, to: Whom) -> Result<()> {
    let ModuleId::Named(module) = from else { return Ok(()) };
    let mut namespaces = GRAPH.namespaces.write();
    let found = namespaces.get_mut(&module.loader).and_then(|namespace| namespace.packages.get_mut(package));
    if let Some(package) = found.filter(|package| package.module == module) {
        package.exports.add(to);
        return Ok(());
    }
    drop(namespaces);
    Err(thread.throw(errors::ILLEGAL_ARGUMENT, format!("Package {package} not found in from_module {}", module.name)))
}

pub(crate) fn reads(from: ModuleId, to: ModuleId) -> bool {
    match (from, to) {
        (ModuleId::Unnamed(_), _) => true,
        (_, ModuleId::Named(base)) if base.loader.is_boot() && base.name == "java.base" => true,
        (ModuleId::Named(module), _) => module.reads.read().includes(to),
    }
}

pub(crate) fn exports(from: ModuleId, package: &str, to: ModuleId) -> bool {
    let ModuleId::Named(module) = from else { return true };
    let namespaces = GRAPH.namespaces.read();
    let package = namespaces.get(&module.loader).and_then(|namespace| namespace.packages.get(package));
    module.open || package.is_some_and(|package| package.exports.includes(to))
}

/// Drops the modules of loaders that are being unloaded, and every mention of them.
pub(crate) fn forget(dead: &HashSet<LoaderRef>) {
    let mut namespaces = GRAPH.namespaces.write();
    namespaces.retain(|loader, _| !dead.contains(loader));
    let purge = |audience: &mut Audience| audience.listed.retain(|module| !dead.contains(&module.loader()));
    for namespace in namespaces.values_mut() {
        namespace.modules.iter().for_each(|module| purge(&mut module.reads.write()));
        namespace.packages.values_mut().for_each(|package| purge(&mut package.exports));
    }
}
