//! What `JNI_CreateJavaVM` needs from the crates after this one.

pub use runtime::Attached;

/// Reads options and boots, as the `java` command does.
pub trait Launcher {
    /// The feature release of the JDK in whose home the library lies.
    fn release() -> Option<u16>;

    /// Boots a VM with the calling thread as its main thread, or says why it cannot.
    fn create(options: Vec<String>, ignores_unrecognized: bool) -> Result<(), NotCreated>;

    /// Waits for the threads that are not daemons, runs the shutdown hooks, and detaches the thread.
    fn destroy(thread: Attached);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotCreated {
    /// An option is unknown. Another attempt may follow.
    UnknownOption,
    /// An option has a bad value. Another attempt may follow.
    InvalidOption,
    /// The boot has failed, and a process has only one.
    Failed,
}
