//! The reasons for which the fast path stops.

macro_rules! define {
    ($d:tt $($(#[$doc:meta])* $name:ident)*) => {
        /// Why the fast path has stopped. `slow` deals with each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(u8)]
        pub enum Exit { $($(#[$doc])* $name,)* }

        impl Exit {
            pub const ALL: &[Exit] = &[$(Exit::$name,)*];
        }

        /// Calls a macro with the name of every exit.
        macro_rules! with_every_exit {
            ($d callback:ident) => { $d callback! { $($name)* } };
        }
        pub(crate) use with_every_exit;
    };
}

define! { $
    /// The method that Rust called has returned.
    Finished
    /// A handler that cannot jump to the next one has done its work.
    Continue
    /// The method in the accumulator has no code yet.
    Translate
    /// A counter has reached a multiple of `LAP`, which may be zero.
    LapOfCalls LapOfLoop
    Poll StackLimit Resume Step
    LinkValue LinkAppendix LinkMirror LinkUnary LinkTypeTest LinkPutField LinkPutStatic LinkCall LinkMultiArray
    Initialize CacheMiss
    /// The method in the accumulator has not been selected for this receiver's class.
    Select
    Native NativeValue
    New NewArray NewMultiArray RegisterFinalizer GetClass
    Lock Unlock LockListed UnlockListed CheckUnlocked
    CheckCast CheckStore
    Throw NullPointer DivisionByZero
    /// `Unsafe` has reached a page that its mapped file no longer has.
    LostPage
    /// The accumulator has the index, and the length above it.
    OutOfBounds
}
