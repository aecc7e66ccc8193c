//! The kinds of event, and what the specification says of each.

use crate::capabilities::Can;
use crate::phase::Phases;

macro_rules! kinds {
    ($($name:ident $number:literal $phases:ident $capability:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Event {
            $($name = $number,)*
        }

        impl Event {
            pub const ALL: &[Event] = &[$(Event::$name,)*];

            /// When it is sent, and what an environment needs to enable it.
            pub fn rule(self) -> (Phases, Can) {
                match self {
                    $(Event::$name => (Phases::$phases, Can::$capability),)*
                }
            }
        }
    };
}

kinds! {
    // HotSpot's extension, on which the JDK's debugger relies.
    ClassUnload 49 LIVE NOTHING
    VmInit 50 LIVE NOTHING
    VmDeath 51 LIVE NOTHING
    ThreadStart 52 START_OR_LIVE NOTHING
    ThreadEnd 53 START_OR_LIVE NOTHING
    ClassFileLoadHook 54 BEFORE_DEATH NOTHING
    ClassLoad 55 START_OR_LIVE NOTHING
    ClassPrepare 56 START_OR_LIVE NOTHING
    VmStart 57 START_OR_LIVE NOTHING
    Exception 58 LIVE GENERATE_EXCEPTION_EVENTS
    ExceptionCatch 59 LIVE GENERATE_EXCEPTION_EVENTS
    SingleStep 60 LIVE GENERATE_SINGLE_STEP_EVENTS
    FramePop 61 LIVE GENERATE_FRAME_POP_EVENTS
    Breakpoint 62 LIVE GENERATE_BREAKPOINT_EVENTS
    FieldAccess 63 LIVE GENERATE_FIELD_ACCESS_EVENTS
    FieldModification 64 LIVE GENERATE_FIELD_MODIFICATION_EVENTS
    MethodEntry 65 LIVE GENERATE_METHOD_ENTRY_EVENTS
    MethodExit 66 LIVE GENERATE_METHOD_EXIT_EVENTS
    NativeMethodBind 67 BEFORE_DEATH GENERATE_NATIVE_METHOD_BIND_EVENTS
    CompiledMethodLoad 68 LIVE GENERATE_COMPILED_METHOD_LOAD_EVENTS
    CompiledMethodUnload 69 LIVE GENERATE_COMPILED_METHOD_LOAD_EVENTS
    DynamicCodeGenerated 70 BEFORE_DEATH NOTHING
    DataDumpRequest 71 LIVE NOTHING
    MonitorWait 73 LIVE GENERATE_MONITOR_EVENTS
    MonitorWaited 74 LIVE GENERATE_MONITOR_EVENTS
    MonitorContendedEnter 75 LIVE GENERATE_MONITOR_EVENTS
    MonitorContendedEntered 76 LIVE GENERATE_MONITOR_EVENTS
    ResourceExhausted 80 LIVE NOTHING
    GarbageCollectionStart 81 LIVE GENERATE_GARBAGE_COLLECTION_EVENTS
    GarbageCollectionFinish 82 LIVE GENERATE_GARBAGE_COLLECTION_EVENTS
    ObjectFree 83 LIVE GENERATE_OBJECT_FREE_EVENTS
    VmObjectAlloc 84 LIVE GENERATE_VM_OBJECT_ALLOC_EVENTS
    SampledObjectAlloc 86 LIVE GENERATE_SAMPLED_OBJECT_ALLOC_EVENTS
    VirtualThreadStart 87 START_OR_LIVE SUPPORT_VIRTUAL_THREADS
    VirtualThreadEnd 88 START_OR_LIVE SUPPORT_VIRTUAL_THREADS
}

impl Event {
    /// Its place among an environment's callbacks. `jvmtiEventCallbacks` has those from the second on.
    pub fn index(self) -> usize {
        self as usize - Event::ClassUnload as usize
    }

    pub fn bit(self) -> u64 {
        1 << self.index()
    }

    pub fn numbered(number: i32) -> Option<Event> {
        Event::ALL.iter().copied().find(|&event| event as i32 == number)
    }

    /// Whether it cannot be enabled for one thread alone.
    pub fn is_global(self) -> bool {
        use Event::*;
        matches!(self, VmInit | VmStart | VmDeath | ThreadStart | VirtualThreadStart | DataDumpRequest)
            || matches!(self, CompiledMethodLoad | CompiledMethodUnload | DynamicCodeGenerated)
    }

    /// Whether its callback has a `jthread` after the `JNIEnv*`.
    pub fn names_thread(self) -> bool {
        use Event::*;
        !matches!(self, VmStart | VmDeath | ClassFileLoadHook | ResourceExhausted | ClassUnload | ObjectFree)
    }
}
