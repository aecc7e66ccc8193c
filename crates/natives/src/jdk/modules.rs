//! `java.lang.Module`: the library tells the VM of each module, and the VM tells each class of its own.

use std::sync::OnceLock;

use loader::modules::{self, Declaration, ModuleId, ModuleRef, Whom};
use runtime::{Class, ClassRef, ConstantCell, Handle, Kind, KnownField, Loader, Object, Result, Thread};
use runtime::{KnownMethod, boot_loader, native, strings};

use crate::table::{Table, checked};

static NAME: KnownField = KnownField::new("java/lang/Module", "name");
static LOADER: KnownField = KnownField::new("java/lang/Module", "loader");
static CLASS_MODULE: KnownField = KnownField::new("java/lang/Class", "module");
static UNNAMED_MODULE: KnownField = KnownField::new("java/lang/ClassLoader", "unnamedModule");
static BOOT_UNNAMED_MODULE: OnceLock<ConstantCell> = OnceLock::new();

pub static NATIVES: Table = checked(&[
    (
        "java/lang/Module",
        &[
            (
                "defineModule0",
                "(Ljava/lang/Module;ZLjava/lang/String;Ljava/lang/String;[Ljava/lang/Object;)V",
                native!(define),
            ),
            ("addReads0", "(Ljava/lang/Module;Ljava/lang/Module;)V", native!(add_reads)),
            ("addExports0", "(Ljava/lang/Module;Ljava/lang/String;Ljava/lang/Module;)V", native!(export_to_one)),
            (
                "addExportsToAll0",
                "(Ljava/lang/Module;Ljava/lang/String;)V",
                native!(|thread: &mut Thread, from, package| export(thread, from, package, Whom::Everyone)),
            ),
            (
                "addExportsToAllUnnamed0",
                "(Ljava/lang/Module;Ljava/lang/String;)V",
                native!(|thread: &mut Thread, from, package| export(thread, from, package, Whom::AllUnnamed)),
            ),
        ],
    ),
    (
        "jdk/internal/loader/BootLoader",
        &[("setBootLoaderUnnamedModule0", "(Ljava/lang/Module;)V", native!(set_boot_unnamed_module))],
    ),
]);

/// Sets a mirror's module. Until `java.base` is defined there is none to set.
pub(super) fn assign(thread: &Thread, class: ClassRef, mirror: impl Object) {
    if modules::is_base_defined() {
        let module = match (modules::of_class(class), class.loader.object(thread)) {
            (Some(named), _) => named.object(thread),
            (None, Some(loader)) => loader.handle(thread, &UNNAMED_MODULE),
            (None, None) => BOOT_UNNAMED_MODULE.get().and_then(|cell| cell.handle(thread)),
        };
        mirror.set_reference(&CLASS_MODULE, module);
    }
}

fn set_boot_unnamed_module(thread: &mut Thread, module: Handle) -> Result<()> {
    let cell = boot_loader().new_cell(thread)?;
    cell.set(thread, Some(module));
    BOOT_UNNAMED_MODULE.get_or_init(|| cell);
    Ok(())
}

fn internal_name(thread: &Thread, package: impl Object) -> String {
    match strings::text(thread, package) {
        strings::Text::Latin1(bytes) => {
            bytes.iter().map(|&byte| if byte == b'.' { '/' } else { byte.into() }).collect()
        }
        strings::Text::Utf16(units) => classfile::text::from_utf16(units).replace('.', "/"),
    }
}

fn define(
    thread: &mut Thread,
    module: Handle,
    open: bool,
    version: Option<Handle>,
    location: Option<Handle>,
    packages: Handle,
) -> Result<()> {
    let text = |string: Option<Handle>| string.map(|string| strings::to_string(thread, string));
    let packages = (0..packages.length()).filter_map(|index| packages.reference_element(thread, index));
    let declaration = Declaration {
        name: text(module.handle(thread, &NAME)).unwrap_or_default(),
        version: text(version),
        location: text(location),
        open,
        packages: packages.map(|package| internal_name(thread, package).into()).collect(),
    };
    declare(thread, module, declaration).map(drop)
}

/// Tells the VM of a named module. The first is `java.base`, which the mirrors made so far are then put in.
pub fn declare(thread: &mut Thread, module: Handle, declaration: Declaration) -> Result<ModuleRef> {
    let loader = module.handle(thread, &LOADER);
    let loader = Loader::of(thread, loader)?;
    let was_defined = modules::is_base_defined();
    let defined = modules::define(thread, module, loader, declaration)?;
    if !was_defined {
        let primitives = Kind::ALL.into_iter().filter(|&kind| kind != Kind::Reference).map(Class::primitive);
        for class in Loader::all().into_iter().flat_map(|loader| loader.classes()).chain(primitives) {
            class.existing_mirror(thread).inspect(|&mirror| assign(thread, class, mirror));
        }
    }
    Ok(defined)
}

fn add_reads(thread: &mut Thread, from: Handle, to: Option<Handle>) -> Result<()> {
    let to = to.map(|to| ModuleId::of_object(thread, to)).transpose()?;
    ModuleId::of_object(thread, from).map(|from| modules::add_reads(from, to.map_or(Whom::AllUnnamed, Whom::One)))
}

fn export_to_one(thread: &mut Thread, from: Handle, package: Handle, to: Handle) -> Result<()> {
    ModuleId::of_object(thread, to).and_then(|to| export(thread, from, package, Whom::One(to)))
}

fn export(thread: &mut Thread, from: Handle, package: Handle, to: Whom) -> Result<()> {
    let (from, package) = (ModuleId::of_object(thread, from)?, internal_name(thread, package));
    modules::add_exports(thread, from, &package, to)
}

/// Adds one of the JDK's modules to those that the program has started with, unless it is among them.
pub fn load(thread: &mut Thread, name: &str) -> Result<()> {
    static LOAD_MODULE: KnownMethod =
        KnownMethod::new("jdk/internal/module/Modules", "loadModule", "(Ljava/lang/String;)Ljava/lang/Module;");
    let name = strings::new(thread, name)?;
    LOAD_MODULE.call(thread, &[name.into()]).map(drop)
}
