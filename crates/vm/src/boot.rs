//! The start of the VM (JVMS 5.2) and its orderly exit (5.7).

use runtime::services::{self, Services};
use runtime::{Handle, KnownClass, KnownMethod, Library, Options, Result, Thread, known_classes, strings};

use crate::Error;
use crate::binding::Natives;

static SYSTEM: KnownClass = KnownClass::new("java/lang/System");
static THREAD: KnownClass = KnownClass::new("java/lang/Thread");

/// Makes the VM, with the calling OS thread as its main thread, and boots the class library.
pub fn start(options: Options, native_stack: usize) -> std::result::Result<Thread, Error> {
    runtime::start(options)?;
    services::install(Services { loading: &loader::ClassLoading, execution: &NoInterpreter, binding: &Natives });
    loader::open_boot_sources()?;
    let mut thread = Thread::attach(runtime::options().stack_size, native_stack)?;
    thread.scope(|thread| {
        let booted = match runtime::library() {
            Library::Embedded => boot_embedded_library(thread),
            Library::Jdk { .. } => {
                return Err(Error::Start("this build cannot boot a JDK: run with --embedded".into()));
            }
        };
        booted.map_err(|thrown| Error::Start(Error::caught(thread, thrown).to_string()))
    })?;
    natives::signals::install();
    Ok(thread)
}

struct NoInterpreter;

impl services::Execution for NoInterpreter {
    fn call(&self, _: &mut Thread, _: runtime::MethodRef, _: &[runtime::Value]) -> Result<runtime::Value> {
        eprintln!("Error: this build has no interpreter");
        std::process::exit(1)
    }
}

fn boot_embedded_library(thread: &mut Thread) -> Result<()> {
    // Statics live in mirrors, so `Class` is loaded before anything is initialised.
    known_classes::CLASS.get(thread)?;
    thread.prepare_spare_errors()?;
    known_classes::STRING.initialized(thread)?;
    known_classes::CLASS.initialized(thread)?;
    become_thread(thread, None, "main")?;
    let system = SYSTEM.get(thread)?;
    thread.call_static(system, "initPhase1", "()V", &[])?;
    thread.call_static(system, "initPhase3", "()V", &[]).map(drop)
}

/// Gives the current thread a new `java.lang.Thread`. The embedded library has no groups.
pub fn become_thread(thread: &mut Thread, group: Option<Handle>, name: &str) -> Result<()> {
    static NAMED: KnownMethod = KnownMethod::new("java/lang/Thread", "<init>", "(Ljava/lang/String;)V");
    static IN_GROUP: KnownMethod =
        KnownMethod::new("java/lang/Thread", "<init>", "(Ljava/lang/ThreadGroup;Ljava/lang/String;)V");
    let class = THREAD.initialized(thread)?;
    let (object, name) = (thread.new_instance(class)?, strings::new(thread, name)?);
    natives::thread::adopt(thread, object);
    match group {
        Some(group) => IN_GROUP.call(thread, &[object.into(), group.into(), name.into()]),
        None => NAMED.call(thread, &[object.into(), name.into()]),
    }?;
    natives::thread::mark_running(thread);
    Ok(())
}

/// Ends the main thread, which others may be joining. As on HotSpot, its OS thread goes on under
/// another name, to wait for the other threads and to run the shutdown hooks.
pub fn shut_down(mut thread: Thread) {
    static GROUP: KnownMethod = KnownMethod::new("java/lang/Thread", "getThreadGroup", "()Ljava/lang/ThreadGroup;");
    static SHUTDOWN: KnownMethod = KnownMethod::new("java/lang/Shutdown", "shutdown", "()V");
    /// With the heap still full, any of these steps may fail. The others are worth trying all the same.
    fn attempt<T>(thread: &mut Thread, step: impl FnOnce(&mut Thread) -> Result<T>) -> Option<T> {
        step(thread).map_err(|thrown| thread.catch(thrown)).ok()
    }
    let group = match runtime::library() {
        Library::Embedded => None,
        Library::Jdk { .. } => attempt(&mut thread, |thread| GROUP.call(thread, &[thread.object().into()])),
    };
    natives::thread::exit(&mut thread);
    attempt(&mut thread, |thread| become_thread(thread, group.and_then(runtime::Value::reference), "DestroyJavaVM"));
    natives::thread::await_non_daemons(&mut thread);
    attempt(&mut thread, |thread| SHUTDOWN.call(thread, &[]));
    thread.detach();
}
