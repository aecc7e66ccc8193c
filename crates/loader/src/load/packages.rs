//! A security manager may keep code from a package. Loaders ask it when they are called, but the VM calls a loader
//! only once for each name. So the VM has it asked too, the first time that each protection domain uses a class.
//!
//! A use counts even if no manager is installed yet: what has been resolved once must not fail later (JVMS 5.4.3).

use std::sync::LazyLock;

use hashbrown::{HashMap, HashSet};
use parking_lot::Mutex;
use runtime::profile::SecurityManager;
use runtime::{
    ClassRef, ConstantCell, Handle, KnownField, KnownMethod, KnownStatic, LoaderRef, Obj, Object, Result, Thread,
};

pub static PROTECTION_DOMAIN: KnownField = KnownField::new("java/lang/Class", "protectionDomain");
static MANAGER: KnownStatic = KnownStatic::new("java/lang/System", "security");
static CHECK: KnownMethod = KnownMethod::new(
    "java/lang/ClassLoader",
    "checkPackageAccess",
    "(Ljava/lang/Class;Ljava/security/ProtectionDomain;)V",
);

/// A protection domain, and the classes that it has been allowed to find through one loader.
struct Domain {
    object: ConstantCell,
    admitted: HashSet<ClassRef>,
}

struct Admissions {
    /// Whether this run could ever have a security manager. If not, nothing is recorded.
    are_needed: bool,
    by_loader: Mutex<HashMap<LoaderRef, Vec<Domain>>>,
}

static ADMISSIONS: LazyLock<Admissions> = LazyLock::new(|| {
    let wish = runtime::options().property("java.security.manager");
    let are_needed = match runtime::profile().security_manager {
        SecurityManager::UnlessDisallowed => wish != Some("disallow"),
        SecurityManager::OnRequest => wish.is_some_and(|wish| wish != "disallow"),
        SecurityManager::Never => false,
    };
    Admissions { are_needed, by_loader: Mutex::default() }
});

/// Whether the program has a security manager now.
pub fn are_guarded(thread: &mut Thread) -> Result<bool> {
    Ok(ADMISSIONS.are_needed && thread.scope(|thread| MANAGER.get(thread).map(|it| it.reference().is_some()))?)
}

/// Throws the manager's `SecurityException` unless the code of `user` may have `class`, which it found through `loader`.
pub fn check_package_access(thread: &mut Thread, user: ClassRef, loader: LoaderRef, class: ClassRef) -> Result<()> {
    // What a spun class uses, its host has resolved, or the VM has chosen.
    if loader.is_boot() || !ADMISSIONS.are_needed || user.traits.spun {
        return Ok(());
    }
    thread.scope(|thread| {
        let Some(domain) = domain_of(thread, user).map(|domain| thread.root(domain)) else { return Ok(()) };
        if user.loader == loader {
            check_domain(thread, domain, loader, class)
        } else {
            // A record would have `loader` keep the user's loader alive.
            ask_manager(thread, domain, loader, class.element())
        }
    })
}

/// The same for a class that `loader` is about to define in `domain`.
pub fn check_domain(thread: &mut Thread, domain: Handle, loader: LoaderRef, class: ClassRef) -> Result<()> {
    let class = class.element();
    if loader.is_boot() || !ADMISSIONS.are_needed || is_free_to(thread, domain, class) {
        return Ok(());
    }
    if with_record(thread, loader, domain, |record| record.admitted.contains(&class)) == Some(true) {
        return Ok(());
    }
    ask_manager(thread, domain, loader, class)?;
    if with_record(thread, loader, domain, |record| record.admitted.insert(class)).is_none() {
        let object = loader.new_cell(thread)?;
        object.set(thread, Some(domain));
        let record = Domain { object, admitted: HashSet::from_iter([class]) };
        ADMISSIONS.by_loader.lock().entry(loader).or_default().push(record);
    }
    Ok(())
}

fn domain_of<'t>(thread: &'t Thread, class: ClassRef) -> Option<Obj<'t>> {
    class.existing_mirror(thread)?.reference(thread, &PROTECTION_DOMAIN)
}

/// A domain needs no leave to use its own classes, or a primitive type.
fn is_free_to(thread: &Thread, domain: Handle, class: ClassRef) -> bool {
    class.is_primitive() || domain_of(thread, class).is_some_and(|own| own.is_same(domain))
}

fn with_record<T>(
    thread: &Thread,
    loader: LoaderRef,
    domain: Handle,
    body: impl FnOnce(&mut Domain) -> T,
) -> Option<T> {
    let mut by_loader = ADMISSIONS.by_loader.lock();
    let is_it = |record: &&mut Domain| record.object.get(thread).is_some_and(|object| object.is_same(domain));
    by_loader.get_mut(&loader)?.iter_mut().rfind(is_it).map(body)
}

fn ask_manager(thread: &mut Thread, domain: Handle, loader: LoaderRef, class: ClassRef) -> Result<()> {
    if !are_guarded(thread)? || is_free_to(thread, domain, class) {
        return Ok(());
    }
    thread.scope(|thread| {
        let (loader, mirror) = (loader.object(thread), class.mirror(thread)?);
        CHECK.call(thread, &[loader.into(), mirror.into(), domain.into()]).map(drop)
    })
}

/// Drops what is known of loaders that are being unloaded.
pub fn forget(dead: &HashSet<LoaderRef>) {
    ADMISSIONS.by_loader.lock().retain(|loader, _| !dead.contains(loader));
}
