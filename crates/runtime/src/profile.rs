//! What differs from one class library to another, as data.
//!
//! The rest of the VM never asks which library is in use. It asks [`crate::profile()`] the one question that
//! it has, such as "do thread groups list their threads?". To support another JDK, add a row to [`JDKS`]
//! that says how it differs from the one before.

/// The contract between the VM and one class library.
#[derive(Debug)]
#[non_exhaustive]
pub struct Profile {
    /// The release of Java whose fields, natives and messages the library has.
    pub release: u16,
    /// The newest class file version that runs on it (JVMS 4.1).
    pub max_major_version: u16,
    /// About what booting it takes of the method area, and again of the C heap, in bytes.
    pub boot_footprint: usize,
    /// The class whose `main` compiles and runs a source file, with its module.
    pub source_launcher: &'static str,

    // The parts of the platform that it has.
    /// Its classes are in modules: the boot loader finds them in a run-time image, and each mirror names its module.
    pub has_modules: bool,
    /// It has `java.lang.invoke`, and so can link any call site.
    pub has_method_handles: bool,
    /// It can serialize objects, lambdas among them.
    pub has_serialization: bool,
    /// Its own methods instruct the VM by annotations, such as `@CallerSensitive` and `@Hidden`.
    pub has_vm_annotations: bool,
    /// It installs signal handlers of its own, through `jdk.internal.misc.Signal`. Otherwise the VM does.
    pub has_signal_handlers: bool,
    /// Its private methods and fields are OpenJDK's, so the VM may replace those whose contracts it knows.
    pub has_jdk_internals: bool,
    /// It lacks much of the platform, so an error about one of its classes may be its fault, not the program's.
    pub is_partial: bool,
    /// Whether a program may install a security manager.
    pub security_manager: SecurityManager,

    // Threads.
    /// A thread's status, priority and the like are in `Thread.holder`, and not in the `Thread` itself.
    pub thread_fields_in_holder: bool,
    /// A `ThreadGroup` lists its threads, so one that the VM makes must be added to its group.
    pub groups_list_threads: bool,
    /// One thread can stop, suspend and resume another.
    pub can_stop_threads: bool,
    /// The VM keeps a cache of scoped values for each thread.
    pub has_scoped_values: bool,
    /// A virtual thread owns the monitors that it enters, and so can unmount with them. Otherwise its carrier does.
    pub virtual_threads_own_monitors: bool,
    /// The first id that the library may give to a thread. It keeps those below for its first threads.
    pub first_thread_id: i64,

    // What the VM fills in, and how it calls the library.
    /// The VM sets `Class.modifiers` and `Class.primitive`, for which older libraries have native methods.
    pub mirrors_hold_modifiers: bool,
    /// A stack walk keeps a frame's method in `ClassFrameInfo`, and counts frames in place of giving an end index.
    pub has_class_frames: bool,
    /// `MethodHandleNatives` is told the constant pool index of a call site or a dynamic constant.
    pub linkers_take_pool_index: bool,
    /// The constructor of `DirectByteBuffer` that JNI uses takes its capacity as a `long`.
    pub direct_buffers_take_long: bool,
    /// `ClassLoader.findNative` is told the class and the method too, to check that they may use native code.
    pub checks_native_access: bool,
    /// JVMTI counts a thread in `Object.wait` among those that contend for the monitor.
    pub waiters_contend: bool,
    /// The major number of the newest JNI version.
    pub jni_version: u16,

    /// The names and messages that HotSpot has in this release.
    pub wording: Wording,
}

/// What the property `java.security.manager` must say for a program to have a security manager.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecurityManager {
    /// Anything but `disallow`, or nothing.
    UnlessDisallowed,
    /// Anything but `disallow`.
    OnRequest,
    /// The library has none.
    Never,
}

/// Where HotSpot's own words have changed between releases.
#[derive(Debug)]
#[non_exhaustive]
pub struct Wording {
    /// A lambda's class is `Main$$Lambda$1`, and not `Main$$Lambda`.
    pub numbers_lambdas: bool,
    /// A `NoSuchFieldError` names the class and the field's type, and not just the field.
    pub describes_missing_field: bool,
    /// The error for a subclass that a sealed class does not permit says which check failed.
    pub explains_sealed_failure: bool,
    /// Reflection's "wrong number of arguments" gives both numbers.
    pub counts_wrong_arguments: bool,
    /// Reflection's error for a receiver of the wrong class names both classes.
    pub names_wrong_receiver: bool,
    /// A reflective call of a `VarHandle`'s access mode is refused in words, and not as a missing native method.
    pub refuses_reflective_var_handle: bool,
    /// Reflection is built on method handles, so a call that finds nothing to run fails in their words.
    pub reflects_as_handles: bool,
    /// A call through an interface reports conflicting or re-abstracted default methods as a virtual call does.
    pub itables_hold_overpasses: bool,
}

/// The supported JDKs, oldest first.
pub static JDKS: &[Profile] = &[JDK_17, JDK_21, JDK_25];

/// `jdk-stubs` follows JDK 17 wherever it has the same class.
pub static EMBEDDED: Profile = Profile {
    max_major_version: 69,
    boot_footprint: 160 << 10,
    has_modules: false,
    has_method_handles: false,
    has_serialization: false,
    has_vm_annotations: false,
    has_signal_handlers: false,
    has_jdk_internals: false,
    is_partial: true,
    can_stop_threads: false,
    security_manager: SecurityManager::Never,
    ..JDK_17
};

const JDK_17: Profile = Profile {
    release: 17,
    max_major_version: 61,
    boot_footprint: 2 << 20,
    source_launcher: "jdk.compiler/com.sun.tools.javac.launcher.Main",
    has_modules: true,
    has_method_handles: true,
    has_serialization: true,
    has_vm_annotations: true,
    has_signal_handlers: true,
    has_jdk_internals: true,
    is_partial: false,
    security_manager: SecurityManager::UnlessDisallowed,
    thread_fields_in_holder: false,
    groups_list_threads: true,
    can_stop_threads: true,
    has_scoped_values: false,
    virtual_threads_own_monitors: false,
    first_thread_id: 2,
    mirrors_hold_modifiers: false,
    has_class_frames: false,
    linkers_take_pool_index: true,
    direct_buffers_take_long: false,
    checks_native_access: false,
    waiters_contend: true,
    jni_version: 10,
    wording: Wording {
        numbers_lambdas: true,
        describes_missing_field: false,
        explains_sealed_failure: false,
        counts_wrong_arguments: false,
        names_wrong_receiver: false,
        refuses_reflective_var_handle: false,
        reflects_as_handles: false,
        itables_hold_overpasses: false,
    },
};

const JDK_21: Profile = Profile {
    release: 21,
    max_major_version: 65,
    security_manager: SecurityManager::OnRequest,
    thread_fields_in_holder: true,
    groups_list_threads: false,
    can_stop_threads: false,
    has_scoped_values: true,
    linkers_take_pool_index: false,
    direct_buffers_take_long: true,
    jni_version: 21,
    wording: Wording {
        numbers_lambdas: false,
        describes_missing_field: true,
        counts_wrong_arguments: true,
        reflects_as_handles: true,
        ..JDK_17.wording
    },
    ..JDK_17
};

const JDK_25: Profile = Profile {
    release: 25,
    max_major_version: 69,
    source_launcher: "jdk.compiler/com.sun.tools.javac.launcher.SourceLauncher",
    security_manager: SecurityManager::Never,
    virtual_threads_own_monitors: true,
    first_thread_id: 4,
    mirrors_hold_modifiers: true,
    has_class_frames: true,
    checks_native_access: true,
    waiters_contend: false,
    jni_version: 24,
    wording: Wording {
        explains_sealed_failure: true,
        names_wrong_receiver: true,
        refuses_reflective_var_handle: true,
        itables_hold_overpasses: true,
        ..JDK_21.wording
    },
    ..JDK_21
};

impl Profile {
    /// The row for a JDK. A release that has none gets the nearest one before it, or else the oldest.
    pub fn of_jdk(release: u16) -> &'static Self {
        JDKS.iter().rfind(|row| row.release <= release).unwrap_or(&JDKS[0])
    }

    /// Fields that the VM adds to a boot class, unless it declares one of that name. Reflection omits them.
    pub fn injected_fields(&self, class: &str) -> &'static [(&'static str, &'static str)] {
        const OBJECT: &str = "Ljava/lang/Object;";
        match class.strip_prefix("java/lang/") {
            Some("Class") => &[("vmClass", "I"), ("protectionDomain", OBJECT), ("signers", OBJECT)],
            Some("ClassLoader") => &[("vmLoader", "I")],
            Some("Thread") if self.has_scoped_values => &[("scopedValueCache", OBJECT)],
            Some("Module") => &[("vmModule", "I")],
            Some("invoke/ResolvedMethodName") => &[("vmtarget", "I"), ("vmholder", OBJECT)],
            Some("invoke/MemberName") => &[("vmindex", "I")],
            Some("VirtualThread") if self.virtual_threads_own_monitors => {
                &[("vmLockId", "I"), ("vmAwaited", OBJECT), ("vmEntries", "I"), ("vmIsWaiting", "Z")]
            }
            None if class == "jdk/internal/vm/Continuation" => &[("vmPins", "I"), ("vmMonitors", "I")],
            None if class == "jdk/internal/vm/StackChunk" => &[
                ("vmSlots", OBJECT),
                ("vmReferences", OBJECT),
                ("vmPc", "I"),
                ("vmFirstReference", "I"),
                ("vmIsAtMonitor", "Z"),
            ],
            _ => &[],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_jdk_finds_its_own_row_and_runs_its_own_class_files() {
        for row in JDKS {
            assert_eq!(Profile::of_jdk(row.release).release, row.release);
            assert_eq!(row.max_major_version, row.release + 44);
        }
    }

    #[test]
    fn a_release_without_a_row_gets_the_one_before() {
        assert_eq!([11, 20, 22].map(|release| Profile::of_jdk(release).release), [17, 17, 21]);
    }
}
