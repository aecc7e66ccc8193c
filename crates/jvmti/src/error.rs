//! `jvmtiError`: why a function did not do what was asked.

pub type Result<T> = std::result::Result<T, Error>;

macro_rules! errors {
    ($($variant:ident $number:literal $name:literal)*) => {
        #[allow(dead_code)] // An agent may ask for the name of one that never happens here.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Error {
            $($variant = $number,)*
        }

        /// The name that `jvmti.h` has for this number.
        pub fn name_of(number: i32) -> Option<&'static str> {
            match number {
                0 => Some("JVMTI_ERROR_NONE"),
                $($number => Some(concat!("JVMTI_ERROR_", $name)),)*
                _ => None,
            }
        }
    };
}

errors! {
    InvalidThread 10 "INVALID_THREAD"
    InvalidThreadGroup 11 "INVALID_THREAD_GROUP"
    InvalidPriority 12 "INVALID_PRIORITY"
    ThreadNotSuspended 13 "THREAD_NOT_SUSPENDED"
    ThreadSuspended 14 "THREAD_SUSPENDED"
    ThreadNotAlive 15 "THREAD_NOT_ALIVE"
    InvalidObject 20 "INVALID_OBJECT"
    InvalidClass 21 "INVALID_CLASS"
    ClassNotPrepared 22 "CLASS_NOT_PREPARED"
    InvalidMethodId 23 "INVALID_METHODID"
    InvalidLocation 24 "INVALID_LOCATION"
    InvalidFieldId 25 "INVALID_FIELDID"
    InvalidModule 26 "INVALID_MODULE"
    NoMoreFrames 31 "NO_MORE_FRAMES"
    OpaqueFrame 32 "OPAQUE_FRAME"
    TypeMismatch 34 "TYPE_MISMATCH"
    InvalidSlot 35 "INVALID_SLOT"
    Duplicate 40 "DUPLICATE"
    NotFound 41 "NOT_FOUND"
    InvalidMonitor 50 "INVALID_MONITOR"
    NotMonitorOwner 51 "NOT_MONITOR_OWNER"
    Interrupt 52 "INTERRUPT"
    InvalidClassFormat 60 "INVALID_CLASS_FORMAT"
    CircularClassDefinition 61 "CIRCULAR_CLASS_DEFINITION"
    FailsVerification 62 "FAILS_VERIFICATION"
    UnsupportedRedefinitionMethodAdded 63 "UNSUPPORTED_REDEFINITION_METHOD_ADDED"
    UnsupportedRedefinitionSchemaChanged 64 "UNSUPPORTED_REDEFINITION_SCHEMA_CHANGED"
    InvalidTypestate 65 "INVALID_TYPESTATE"
    UnsupportedRedefinitionHierarchyChanged 66 "UNSUPPORTED_REDEFINITION_HIERARCHY_CHANGED"
    UnsupportedRedefinitionMethodDeleted 67 "UNSUPPORTED_REDEFINITION_METHOD_DELETED"
    UnsupportedVersion 68 "UNSUPPORTED_VERSION"
    NamesDontMatch 69 "NAMES_DONT_MATCH"
    UnsupportedRedefinitionClassModifiersChanged 70 "UNSUPPORTED_REDEFINITION_CLASS_MODIFIERS_CHANGED"
    UnsupportedRedefinitionMethodModifiersChanged 71 "UNSUPPORTED_REDEFINITION_METHOD_MODIFIERS_CHANGED"
    UnsupportedRedefinitionClassAttributeChanged 72 "UNSUPPORTED_REDEFINITION_CLASS_ATTRIBUTE_CHANGED"
    UnsupportedOperation 73 "UNSUPPORTED_OPERATION"
    UnmodifiableClass 79 "UNMODIFIABLE_CLASS"
    UnmodifiableModule 80 "UNMODIFIABLE_MODULE"
    NotAvailable 98 "NOT_AVAILABLE"
    MustPossessCapability 99 "MUST_POSSESS_CAPABILITY"
    NullPointer 100 "NULL_POINTER"
    AbsentInformation 101 "ABSENT_INFORMATION"
    InvalidEventType 102 "INVALID_EVENT_TYPE"
    IllegalArgument 103 "ILLEGAL_ARGUMENT"
    NativeMethod 104 "NATIVE_METHOD"
    ClassLoaderUnsupported 106 "CLASS_LOADER_UNSUPPORTED"
    OutOfMemory 110 "OUT_OF_MEMORY"
    AccessDenied 111 "ACCESS_DENIED"
    WrongPhase 112 "WRONG_PHASE"
    Internal 113 "INTERNAL"
    UnattachedThread 115 "UNATTACHED_THREAD"
    InvalidEnvironment 116 "INVALID_ENVIRONMENT"
}

/// The exception is dropped as the function returns. If it says that memory has run out, the error will say that.
impl From<runtime::Thrown> for Error {
    fn from(_: runtime::Thrown) -> Error {
        Error::Internal
    }
}
