//! The start of the VM (JVMS 5.2) and its orderly exit (5.7).

use events::{End, EndReason};
use runtime::services::{self, Services};
use runtime::{Attached, KnownClass, KnownMethod, Library, Options, Result, Settings, Thread, known_classes};

use crate::Error;
use crate::binding::Natives;

static SYSTEM: KnownClass = KnownClass::new("java/lang/System");

/// Makes the VM, with the calling OS thread as its main thread, and boots the class library.
pub fn start(mut options: Options, settings: Settings, native_stack: usize) -> std::result::Result<Attached, Error> {
    if settings.raise_open_file_limit {
        platform::files::raise_open_file_limit();
    }
    platform::clock::sharpen_timers();
    if let Some(limit) = platform::memory::data_limit() {
        // The rest is for classes, stacks and C's heap.
        options.max_heap = options.max_heap.min(limit / 4 * 3);
    }
    if options.library.is_embedded() && !settings.agents.is_empty() {
        return Err(Error::Start("an agent needs a JDK's class library".into()));
    }
    runtime::start(options, settings)?;
    interpreter::install();
    services::install(Services {
        loading: &loader::ClassLoading,
        execution: &interpreter::Interpreter,
        binding: &Natives,
    });
    loader::open_boot_sources()?;
    let mut thread = Attached::new(runtime::options().stack_size, native_stack)
        .map_err(|error| Error::Start(format!("Could not reserve enough space for the main thread: {error}")))?;
    thread.run(|thread| {
        let booted = match runtime::library() {
            Library::Embedded => boot_embedded_library(thread),
            Library::Jdk { home, .. } => return crate::jdk_boot::boot(thread, home),
        };
        booted.map_err(|thrown| Error::Start(Error::caught(thread, thrown).to_string()))
    })?;
    #[cfg(feature = "service")]
    service::install();
    natives::signals::install();
    thread.run(crate::agents::enter_live_phase).map_err(Error::Start)?;
    #[cfg(feature = "service")]
    if runtime::settings().management_agent {
        thread.run(|thread| {
            service::start_management_agent(thread).map_err(|it| Error::Start(Error::caught(thread, it).to_string()))
        })?;
    }
    Ok(thread)
}

fn boot_embedded_library(thread: &mut Thread) -> Result<()> {
    runtime::address_space::prefault_allocator(runtime::profile());
    interpreter::take_first_forms_from(stubs::first_form);
    // Statics live in mirrors, so `Class` is loaded before anything is initialized.
    known_classes::CLASS.get(thread)?;
    thread.prepare_spare_errors()?;
    known_classes::STRING.initialized(thread)?;
    known_classes::CLASS.initialized(thread)?;
    natives::thread::construct(thread, None, Some("main"), false)?;
    let system = SYSTEM.get(thread)?;
    thread.call_static(system, "initPhase1", "()V", &[])?;
    if runtime::options().property("file.encoding").is_some() {
        thread.call_static(system, "initEncoding", "()V", &[])?;
    }
    thread.call_static(system, "initPhase3", "()V", &[]).map(drop)
}

/// Ends the main thread, which others may be joining. As on HotSpot, its OS thread goes on under
/// another name, to wait for the other threads and to run the shutdown hooks.
pub fn shut_down(mut thread: Attached, status: i32) {
    static SHUTDOWN: KnownMethod = KnownMethod::new("java/lang/Shutdown", "shutdown", "()V");
    /// With the heap still full, any of these steps may fail. The others are worth trying all the same.
    fn attempt<T>(thread: &mut Thread, step: impl FnOnce(&mut Thread) -> Result<T>) -> Option<T> {
        step(thread).map_err(|thrown| thread.catch(thrown)).ok()
    }
    thread.run(|thread| {
        natives::thread::exit(thread);
        let group = natives::thread::main_group(thread);
        attempt(thread, |thread| natives::thread::construct(thread, group, Some("DestroyJavaVM"), false));
        natives::thread::await_non_daemons(thread);
        attempt(thread, |thread| SHUTDOWN.call(thread, &[]).map(drop));
        runtime::tools::tool().inspect(|tool| tool.vm_ending(thread));
        thread.report_end(End::new(EndReason::LastThread, status));
    });
    thread.detach();
}
