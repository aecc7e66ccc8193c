//! Booting an installed JDK's class library. It expects HotSpot's order, less what can wait until it is used.

use std::path::Path;

use runtime::{ClassRef, KnownClass, Object, Result, Thread, Thrown, Value, known_classes, strings};

use crate::{Error, agents};

/// Stands in for the crate in a build that lacks it.
#[cfg(not(feature = "snapshot"))]
mod snapshot {
    use runtime::{Result, Sharing, Thread};

    pub fn open() {
        if runtime::settings().sharing == Sharing::On {
            eprintln!("demitasse 64-Bit VM warning: -Xshare:on has no effect: this build has no snapshots");
        }
    }

    pub fn restore(_: &mut Thread) -> Result<bool> {
        Ok(false)
    }

    pub fn save(_: &mut Thread) -> Result<()> {
        Ok(())
    }
}

pub fn boot(thread: &mut Thread, home: &'static Path) -> std::result::Result<(), Error> {
    runtime::errands::for_the_boot(|| prepare_ahead(home));
    runtime::address_space::prefault_allocator(runtime::profile());
    snapshot::open();
    // An agent's library needs `libjvm.so` as it is loaded, so this boot cannot leave that to the errand.
    if !runtime::settings().agents.is_empty() {
        jni::start(home)?;
    }
    agents::load_agents(thread).map_err(Error::Start)?;

    interpreter::postpone_optimization(true);
    natives::thread::early::begin();
    let system = initialize_first_classes(thread);
    // Where both fail, the missing library is the cause.
    jni::start(home)?;
    let system = system.map_err(|thrown| failure(thread, thrown))?;
    if !run_phases_1_and_2(thread, system).map_err(|thrown| failure(thread, thrown))? {
        // The library has said why, on standard output.
        std::process::exit(1);
    }
    natives::thread::early::finish().map_err(Error::Start)?;

    agents::enter_start_phase(thread);
    thread.call_static(system, "initPhase3", "()V", &[]).map_err(|thrown| failure(thread, thrown))?;
    interpreter::postpone_optimization(false);
    Ok(())
}

fn failure(thread: &mut Thread, thrown: Thrown) -> Error {
    Error::Start(Error::caught(thread, thrown).to_string())
}

/// What the boot will ask of the system. Each answer is quicker the second time.
fn prepare_ahead(home: &Path) {
    /// About what it allocates, if it has a snapshot.
    const OBJECTS: usize = 352 << 10;
    runtime::processors();
    // The boot reports a failure.
    _ = jni::start(home);
    platform::system::load_locale();
    platform::system::account();
    let eden = runtime::heap().first_eden_pages(OBJECTS);
    platform::memory::populate(eden.start, eden.len());
}

/// Makes the main thread, and gives `System`.
fn initialize_first_classes(thread: &mut Thread) -> Result<ClassRef> {
    let initialize = |thread: &mut Thread, name| KnownClass::new(name).initialized(thread);
    // Statics live in mirrors, so `Class` is loaded before anything is initialized.
    known_classes::CLASS.get(thread)?;
    thread.prepare_spare_errors()?;
    describe_machine(thread)?;
    known_classes::STRING.initialized(thread)?;
    let system = initialize(thread, "java/lang/System")?;
    known_classes::CLASS.initialized(thread)?;

    let groups = initialize(thread, "java/lang/ThreadGroup")?;
    let (root, name) = (thread.construct(groups, "()V", &[])?, strings::new(thread, "main")?);
    let descriptor = "(Ljava/lang/ThreadGroup;Ljava/lang/String;)V";
    let group = thread.construct(groups, descriptor, &[root.into(), name.into()])?;
    natives::thread::set_main_group(thread, group)?;
    natives::thread::construct(thread, Some(group), Some("main"), false)?;

    // These hand other packages their secrets as they are initialized, and nothing else makes that happen in time.
    for name in ["java/lang/Module", "java/lang/reflect/Method", "java/lang/ref/Finalizer"] {
        initialize(thread, name)?;
    }
    Ok(system)
}

/// False if the module system could not start.
fn run_phases_1_and_2(thread: &mut Thread, system: ClassRef) -> Result<bool> {
    thread.call_static(system, "initPhase1", "()V", &[])?;
    agents::vm_starts_early(thread);
    // Phase 2 would initialize it through a `MethodHandles.Lookup`, which most small programs never need.
    KnownClass::new("java/net/URL").initialized(thread)?;
    thread.with_own_hashes("modules", |thread| start_modules(thread, system))
}

/// Phase 2. With a snapshot's objects in place, the library has next to nothing left to do in it.
fn start_modules(thread: &mut Thread, system: ClassRef) -> Result<bool> {
    let is_restored = snapshot::restore(thread)?;
    let has_started = thread.call_static(system, "initPhase2", "(ZZ)I", &[false.into(), false.into()])?.int() == 0;
    if has_started && !is_restored {
        snapshot::save(thread)?;
    }
    Ok(has_started)
}

/// `UnsafeConstants` gives its fields no true values, so that `javac` cannot fold them.
fn describe_machine(thread: &mut Thread) -> Result<()> {
    let class = KnownClass::new("jdk/internal/misc/UnsafeConstants").initialized(thread)?;
    let mirror = class.mirror(thread)?;
    let page_size = platform::memory::page_size() as i32;
    // Both x86-64 and aarch64 allow plain accesses that are not aligned.
    for (name, value) in [("ADDRESS_SIZE0", 8), ("PAGE_SIZE", page_size), ("UNALIGNED_ACCESS", 1)] {
        class.field_named(name).inspect(|field| mirror.set_field(field, Value::Int(value)));
    }
    Ok(())
}
