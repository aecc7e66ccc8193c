//! The functions that the stand-in for `libjvm.so` exports. Few are needed, because the table of natives implements
//! the Java methods in front of most.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::ffi::{CStr, c_char};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use parking_lot::RawMutex;
use parking_lot::lock_api::RawMutex as _;
use platform::library::{SharedLibrary, Visibility};
use platform::system::temporary_folder;
use runtime::{Handle, Result, Thread, errors, known_classes, strings};

use super::abi::variadic;
use super::platform_text::command_line_string;
use super::state::Jni;
use super::table::{Slots, Table};
use super::upcall::{Name, address, entry, serve};
use super::{invocation, printf, versions};

/// Where a JDK has the real `libjvm.so`.
#[cfg(unix)]
pub const HOTSPOT: &str = "lib/server/libjvm.so";

/// A function that a library exports.
#[derive(Clone, Copy)]
pub struct Export<'a> {
    pub name: &'a str,
    pub address: usize,
}

/// The functions of `libjvm.so` that are implemented.
pub fn jvm_functions() -> Vec<&'static str> {
    all().into_iter().map(|export| export.name).collect()
}

/// Those made by `entry` take a `JNIEnv*` first, or nothing at all.
pub fn all() -> Vec<Export<'static>> {
    let functions = [
        ("JNI_CreateJavaVM", address!(invocation::create_vm)),
        ("JNI_GetCreatedJavaVMs", address!(invocation::created_vms)),
        ("JNI_GetDefaultJavaVMInitArgs", address!(invocation::default_arguments)),
        ("JVM_ActiveProcessorCount", address!(processors)),
        ("JVM_CurrentTimeMillis", address!(current_time_millis)),
        ("JVM_FindClassFromBootLoader", entry(find_boot_class)),
        ("JVM_FindLibraryEntry", address!(find_entry)),
        ("JVM_GetAllThreads", entry(natives::thread::all_threads)),
        ("JVM_GetManagement", address!(management)),
        ("JVM_GetProperties", entry(properties)),
        ("JVM_GetTemporaryDirectory", entry(|thread: &mut Thread<'static>| strings::new(thread, &temporary_folder()))),
        (
            "JVM_GetVmArguments",
            entry(|thread: &mut Thread<'static>| string_array(thread, &runtime::options().arguments)),
        ),
        #[cfg(windows)]
        ("JVM_GetThreadInterruptEvent", entry(super::interrupt_events::of_current_thread)),
        ("JVM_IsContainerized", address!(no)),
        ("JVM_IsForeignLinkerSupported", entry(|_: &mut Thread| Ok(true))),
        ("JVM_IsPreviewEnabled", entry(|_: &mut Thread| Ok(runtime::options().enable_preview))),
        ("JVM_IsStaticallyLinked", address!(no)),
        ("JVM_IsSupportedJNIVersion", address!(versions::is_supported)),
        ("JVM_IsUseContainerSupport", address!(no)),
        ("JVM_LoadLibrary", address!(load_library)),
        ("JVM_LoadZipLibrary", address!(load_zip_library)),
        ("JVM_MaxObjectInspectionAge", address!(time_since_full_collection)),
        ("JVM_NanoTime", address!(nano_time)),
        ("JVM_NativePath", address!(native_path)),
        ("JVM_PrintWarningAtDynamicAgentLoad", address!(super::tools::warns_of_late_agents)),
        #[cfg(windows)]
        ("JVM_RaiseSignal", address!(raise_signal)),
        ("JVM_RawMonitorCreate", address!(raw_monitor_create)),
        ("JVM_RawMonitorDestroy", address!(raw_monitor_destroy)),
        ("JVM_RawMonitorEnter", address!(raw_monitor_enter)),
        ("JVM_RawMonitorExit", address!(raw_monitor_exit)),
        ("JVM_SupportsCX8", entry(|_: &mut Thread| Ok(true))),
        ("JVM_UnloadLibrary", address!(unload_library)),
        ("jio_fprintf", variadic!(printf::jio_fprintf, 2)),
        ("jio_snprintf", variadic!(printf::jio_snprintf, 3)),
        ("jio_vfprintf", address!(printf::jio_vfprintf)),
        ("jio_vsnprintf", address!(printf::jio_vsnprintf)),
    ];
    functions.into_iter().map(|(name, address)| Export { name, address }).collect()
}

/// HotSpot's table of management functions. The table of natives implements the beans, so it has only a version.
pub fn management_table() -> Slots {
    const SLOTS: usize = 64;
    const GET_VERSION: usize = 2;
    let version = entry(|_: &mut Thread| Ok(0x2003_0000));
    let unsupported = entry(|thread: &mut Thread| -> Result<()> {
        let method = thread.activations().next().map(|top| top.method.external_name()).unwrap_or_default();
        Err(thread.throw(errors::UNSUPPORTED_OPERATION, format!("demitasse does not implement '{method}'")))
    });
    let mut table = Slots::of::<[usize; SLOTS]>();
    table.repeat(0..=SLOTS - 1, &[unsupported]);
    table.set(GET_VERSION, version);
    table
}

extern "C" fn management() -> Table {
    Jni::get().tables.management
}

extern "C" fn no() -> bool {
    false
}

extern "C" fn processors() -> i32 {
    runtime::processors()
}

extern "C" fn current_time_millis() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as i64
}

/// In milliseconds. RMI forces a collection when it has been too long.
extern "C" fn time_since_full_collection() -> i64 {
    runtime::uptime().saturating_sub(runtime::totals::totals(events::GcKind::Full).after.at).as_millis() as i64
}

extern "C" fn nano_time() -> i64 {
    platform::clock::monotonic().as_nanos() as i64
}

fn string_array<'s>(thread: &mut Thread<'s>, texts: &[String]) -> Result<Handle<'s>> {
    let class = known_classes::STRING.get(thread)?;
    thread.new_array_from(class, texts, |thread, text| command_line_string(thread, text).map(Some))
}

/// Keys and values in turn.
fn properties<'s>(thread: &mut Thread<'s>) -> Result<Handle<'s>> {
    string_array(thread, &natives::jdk::properties().into_iter().flat_map(<[String; 2]>::from).collect::<Vec<_>>())
}

/// The JDK's own launcher looks for its helper with this. A class that is not there is no error.
fn find_boot_class<'s>(thread: &mut Thread<'s>, Name(name): Name) -> Result<Option<Handle<'s>>> {
    match loader::load_class(thread, runtime::boot_loader(), &name) {
        Ok(class) => class.mirror(thread).map(Some),
        Err(_) => Ok(thread.take_pending().and(None)),
    }
}

extern "C" fn find_entry(library: usize, name: *const c_char) -> usize {
    // SAFETY: libjava passes the handle of a loaded library, and a terminated name.
    let (library, name) = unsafe { (SharedLibrary::from_handle(library), CStr::from_ptr(name)) };
    library.find(name).unwrap_or(0)
}

/// The library's initializers run here, so the thread stays outside the VM unless it has to throw.
extern "C" fn load_library(path: *const c_char, throw: bool) -> usize {
    // SAFETY: libjava passes a terminated path.
    let path = PathBuf::from(platform::strings::from_c(unsafe { CStr::from_ptr(path) }));
    #[cfg(unix)]
    answer_to_hotspots_path_before(&path);
    // SAFETY: a program that loads a library trusts it.
    match unsafe { SharedLibrary::load(&path, Visibility::Local) } {
        Ok(library) => library.into_handle(),
        Err(error) if throw => {
            let message = format!("{}: {error}", path.display());
            serve(0, &mut |thread| Err(thread.throw(errors::UNSATISFIED_LINK, &message)));
            0
        }
        Err(_) => 0,
    }
}

/// A bridge to another language finds the running VM by opening its library under `java.home`. It must find this one.
/// The JDK's own libraries never do, so most programs are spared the cost.
#[cfg(unix)]
fn answer_to_hotspots_path_before(library: &Path) {
    let Some(home) = runtime::java_home() else { return };
    if library.parent() == Some(&home.join("lib")) {
        return;
    }
    static ALIAS: std::sync::Once = std::sync::Once::new();
    ALIAS.call_once(|| {
        if let Some(path) = home.join(HOTSPOT).to_str() {
            // It fails under `ulimit -f`, where the library at that path is the stand-in already.
            // SAFETY: these are the stand-in's own exports.
            let _ = unsafe { super::elf::load(path, &all()) };
        }
    });
}

/// Where a JDK has one of its C libraries, such as `java`.
pub fn jdk_library(home: &Path, name: &str) -> PathBuf {
    home.join(platform::library::FOLDER).join(format!("{DLL_PREFIX}{name}{DLL_SUFFIX}"))
}

extern "C" fn unload_library(library: usize) {
    // SAFETY: libjava passes the handle of a library whose class loader is gone.
    unsafe { SharedLibrary::from_handle(library).unload() }
}

extern "C" fn load_zip_library() -> usize {
    let Some(home) = runtime::java_home() else { return 0 };
    // SAFETY: the JDK's own code is trusted.
    unsafe { SharedLibrary::load(&jdk_library(home, "zip"), Visibility::Local) }.map_or(0, SharedLibrary::into_handle)
}

/// Every system takes a path with forward slashes as it is.
extern "C" fn native_path(path: *mut c_char) -> *mut c_char {
    path
}

/// AWT raises `TERM` when the user logs off.
#[cfg(windows)]
extern "C" fn raise_signal(signal: i32) -> bool {
    platform::signals::Signal(signal).raise();
    true
}

extern "C" fn raw_monitor_create() -> Box<RawMutex> {
    Box::new(RawMutex::INIT)
}

extern "C" fn raw_monitor_destroy(_: Box<RawMutex>) {}

extern "C" fn raw_monitor_enter(monitor: &RawMutex) -> i32 {
    monitor.lock();
    0
}

extern "C" fn raw_monitor_exit(monitor: &RawMutex) {
    // SAFETY: libzip leaves only a monitor that it has entered.
    unsafe { monitor.unlock() }
}
