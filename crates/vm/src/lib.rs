//! The whole VM, put together: its start (JVMS 5.2), its exit (5.7), and the API for embedding it.
//!
//! ```no_run
//! use demitasse_vm::{Library, Options, Value};
//!
//! let mut options = Options::new(Library::Embedded);
//! options.properties.push(("java.class.path".into(), "out".into()));
//! let sum = demitasse_vm::run(options, |vm| vm.call_static("Sums", "add", "(II)I", &[Value::Int(2), Value::Int(3)]))?;
//! assert_eq!(sum, Value::Int(5));
//! # Ok::<(), demitasse_vm::Error>(())
//! ```
//!
//! # Invariants
//!
//! - **A process has one VM, once.** As with `java`, `System.exit` ends the process.
//! - **No reference into the heap leaves this crate.** Values and exceptions are copied out.
//! - While the embedding program is not in a method of [`Vm`], other Java threads run and collect freely.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod agents;
mod binding;
mod boot;
mod boxing;
mod error;
#[doc(hidden)]
pub mod invocation;
mod jdk_boot;
mod main_method;
mod output;
mod uncaught;
mod value;

use std::sync::Arc;

use runtime::Attached;

pub use agents::AGENT_REFUSAL;
pub use error::Error;
pub use events;
pub use runtime::{Agent, AgentKind};
pub use runtime::{
    Flag, FlagOrigin, Flags, Launch, Library, Options, Settings, Sharing, Verify, address_space, report_faults,
};
pub use value::Value;

/// Subscribes to events. Call it before [`run`].
pub fn listen(listener: Arc<dyn events::Listener>) {
    recorder::install_for(listener.topics());
    runtime::listen(listener);
}

/// The flags that `jlink --add-options` has stored in a library's image, separated by white space. It is for the
/// caller to apply them. The image stays open for [`run`], which must be given the same library.
pub fn linked_options(library: &Library) -> Result<Vec<u8>, Error> {
    match library {
        Library::Embedded => Ok(Vec::new()),
        Library::Jdk { home, .. } => Ok(loader::linked_options(home)?),
    }
}

/// Starts the VM and runs `body` on its main thread. Then it waits for every thread that is not a
/// daemon, runs the shutdown hooks, and returns what `body` returned.
///
/// The main thread is a new OS thread, unless the caller is the process's first thread and has the
/// stack that the options ask for.
pub fn run<T: Send>(options: Options, body: impl FnOnce(&mut Vm) -> Result<T, Error> + Send) -> Result<T, Error> {
    run_with(options, Settings::default(), body)
}

/// Does as [`run`] does, with settings other than the default ones.
pub fn run_with<T: Send>(
    options: Options,
    settings: Settings,
    body: impl FnOnce(&mut Vm) -> Result<T, Error> + Send,
) -> Result<T, Error> {
    let native_stack = natives::thread::native_stack_size(options.stack_size);
    let life = move || {
        let mut vm = Vm(boot::start(options, settings, native_stack)?);
        let result = body(&mut vm);
        boot::shut_down(vm.0, i32::from(result.is_err()));
        result
    };
    // Handing over to another thread and back is a tenth of a short run.
    let result = if address_space::can_grow_stack(native_stack) {
        life()
    } else {
        std::thread::scope(|scope| {
            let main =
                std::thread::Builder::new().name("main".into()).stack_size(native_stack).spawn_scoped(scope, life)?;
            main.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    };
    runtime::listeners().iter().for_each(|listener| listener.finish());
    result
}

/// A running VM, as its main thread sees it.
pub struct Vm(Attached);

impl Vm {
    /// Runs a program's `main` as `java` does. An exception that ends it goes to the thread's
    /// handler, which prints it, and the result is [`Error::Uncaught`]. If the main class cannot be
    /// loaded, the class library says why and ends the process with status 1.
    ///
    /// Classes are found through the property `java.class.path`, which for [`Launch::Jar`] must name the jar.
    pub fn run_main(&mut self, launch: &Launch, arguments: &[String]) -> Result<(), Error> {
        self.0.run(|thread| main_method::run(thread, launch, arguments))
    }

    /// Goes as far as [`Vm::run_main`] does before it initializes the main class.
    pub fn check_main(&mut self, launch: &Launch) -> Result<(), Error> {
        self.0.run(|thread| main_method::find(thread, launch).map(drop))
    }

    /// Calls a static method, whatever its access, of a class that the system class loader finds.
    /// `class` is a binary name (`java.lang.Math`), and `descriptor` is as in class files (`(II)I`).
    pub fn call_static(
        &mut self,
        class: &str,
        name: &str,
        descriptor: &str,
        arguments: &[Value],
    ) -> Result<Value, Error> {
        self.0.run(|thread| value::call_static(thread, class, name, descriptor, arguments))
    }
}
