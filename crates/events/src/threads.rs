//! Why a virtual thread leaves its carrier, and why it cannot.

/// What a virtual thread is doing as it unmounts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unmounting {
    /// It has ended.
    End,
    /// `Thread.yield`.
    Yield,
    /// `Thread.sleep`.
    Sleep,
    /// `Thread.join` of another virtual thread.
    Join,
    /// It waits for a socket or a pipe.
    Io,
    /// Any other `LockSupport.park`.
    Park,
    /// It wants a monitor that another thread holds.
    Monitor,
    /// `Object.wait`.
    Wait,
}

/// What keeps a virtual thread on its carrier.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pinning {
    /// A `<clinit>` is running.
    Initializer {
        /// The binary name of its class.
        class: String,
    },
    /// It waits for another thread's `<clinit>`.
    AwaitsInitializer {
        /// The binary name of its class.
        class: String,
    },
    /// Native code, or the VM itself, has called a method that is still running.
    NativeFrame {
        /// That method, as `Class.method`.
        called: String,
    },
    /// It holds a monitor that it cannot take along.
    Monitor,
    /// It waits to enter a monitor, or in `Object.wait`, on a JDK where monitors belong to the carrier.
    AtMonitor,
    /// The library has asked for it, with `Continuation.pin`.
    CriticalSection,
}
