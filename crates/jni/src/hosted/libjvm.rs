//! The stand-in for `libjvm.so`, which the JDK's C libraries ask for by that name.
//!
//! It is written to a file in memory, and its symbols hold the addresses of our functions. Few are
//! needed, because the table of natives implements the Java methods in front of most. The libraries
//! bind every import as they load, so each of the others gets a stub that throws.

use std::arch::naked_asm;
use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::fs::File;
use std::io::{self, Write};
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::sync::OnceLock;
use std::time::{SystemTime, UNIX_EPOCH};

use parking_lot::RawMutex;
use parking_lot::lock_api::RawMutex as _;
use runtime::{Handle, Library, Result, Thread, errors, known_classes, strings};

use super::abi::{Returned, VaList, variadic};
use super::references::GlobalRoots;
use super::upcall::{address, entry, serve};
use super::{elf, invocation};

static LIBJAVA: OnceLock<usize> = OnceLock::new();
/// The names that have a stub, in the stubs' order.
static STUBBED: OnceLock<Vec<String>> = OnceLock::new();
const STUBS: usize = 512;
const STUB_SIZE: usize = 10;

/// Stands in for `libjvm.so`, and loads the `libjava.so` of the JDK at `home`.
pub fn start(home: &Path) -> io::Result<()> {
    let path = home.join("lib/libjava.so");
    let located = |error: io::Error| io::Error::new(error.kind(), format!("{}: {error}", path.display()));
    // SAFETY: an installed library does not change while programs use it.
    let file = unsafe { memmap2::Mmap::map(&File::open(&path).map_err(located)?) }.map_err(located)?;
    let imports = elf::imports(&file).ok_or_else(|| located(io::Error::other("not a shared library")))?;

    let mut symbols = functions();
    let lacking = |name: &&str| name.starts_with("JVM_") && !symbols.iter().any(|symbol| symbol.0 == *name);
    let stubbed = STUBBED.get_or_init(|| imports.into_iter().filter(lacking).take(STUBS).map(String::from).collect());
    symbols.extend(stubbed.iter().enumerate().map(|(index, name)| (&**name, address!(stubs) + index * STUB_SIZE)));

    // SAFETY: the name is terminated.
    let descriptor = unsafe { libc::memfd_create(c"libjvm.so".as_ptr(), libc::MFD_CLOEXEC) };
    if descriptor < 0 {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the descriptor is new, and nothing else owns it.
    let mut image = unsafe { File::from_raw_fd(descriptor) };
    image.write_all(&elf::library("libjvm.so", "SUNWprivate_1.1", &symbols))?;
    // The loader remembers the path. Spelled oddly, it is not mistaken for a later file with this descriptor.
    open(&CString::new(format!("/proc/self/./fd/{}", image.as_raw_fd()))?, libc::RTLD_GLOBAL)?;

    let libjava = open(&CString::new(path.as_os_str().as_bytes())?, libc::RTLD_LOCAL)?;
    LIBJAVA.get_or_init(|| libjava);
    runtime::collection::add_roots(&GlobalRoots);
    Ok(())
}

pub fn is_started() -> bool {
    LIBJAVA.get().is_some()
}

/// The address of a function of `libjava.so`.
pub fn find_in_libjava(name: &str) -> Option<usize> {
    Some(find_entry(*LIBJAVA.get()?, CString::new(name).ok()?.as_ptr())).filter(|&address| address != 0)
}

fn open(path: &CStr, scope: c_int) -> io::Result<usize> {
    // SAFETY: the path is terminated, and so is the message that follows a failure.
    unsafe {
        match libc::dlopen(path.as_ptr(), libc::RTLD_LAZY | scope) as usize {
            0 => Err(io::Error::other(CStr::from_ptr(libc::dlerror()).to_string_lossy())),
            library => Ok(library),
        }
    }
}

/// Stub `n` calls `missing(n)`.
#[unsafe(naked)]
unsafe extern "C" fn stubs() {
    naked_asm!(
        ".set .Ldemitasse_stub, 0",
        ".rept {count}",
        // Spelled out so that every stub has one size: `mov edi, n` and `jmp 2f`.
        ".byte 0xbf; .long .Ldemitasse_stub; .byte 0xe9; .long 2f - . - 4",
        ".set .Ldemitasse_stub, .Ldemitasse_stub + 1",
        ".endr",
        "2: jmp {missing}",
        count = const STUBS,
        missing = sym missing,
    )
}

extern "C" fn missing(index: u32) -> Returned {
    let name = &STUBBED.get().expect("stubs are named before they are linked")[index as usize];
    serve(0, &mut |thread| Err(thread.throw(errors::UNSATISFIED_LINK, format!("demitasse does not implement {name}"))))
}

/// The functions of `libjvm.so` that are implemented.
pub fn jvm_functions() -> Vec<&'static str> {
    functions().into_iter().map(|function| function.0).collect()
}

/// Those made by `entry` take a `JNIEnv*` first, or nothing at all.
fn functions() -> Vec<(&'static str, usize)> {
    vec![
        ("JNI_GetCreatedJavaVMs", address!(invocation::created_vms)),
        ("JVM_ActiveProcessorCount", address!(processors)),
        ("JVM_CurrentTimeMillis", address!(current_time_millis)),
        ("JVM_FindLibraryEntry", address!(find_entry)),
        ("JVM_GetAllThreads", entry(natives::thread::all_threads)),
        ("JVM_GetManagement", address!(management)),
        ("JVM_GetProperties", entry(properties)),
        ("JVM_GetTemporaryDirectory", entry(|thread: &mut Thread| strings::new(thread, "/tmp"))),
        ("JVM_GetVmArguments", entry(|thread: &mut Thread| string_array(thread, &runtime::options().arguments))),
        ("JVM_IsContainerized", address!(no)),
        ("JVM_IsContinuationsSupported", address!(no)),
        ("JVM_IsForeignLinkerSupported", address!(no)),
        ("JVM_IsPreviewEnabled", entry(|_: &mut Thread| Ok(runtime::options().enable_preview))),
        ("JVM_IsStaticallyLinked", address!(no)),
        ("JVM_IsSupportedJNIVersion", address!(invocation::is_supported_version)),
        ("JVM_IsUseContainerSupport", address!(no)),
        ("JVM_LoadLibrary", address!(load_library)),
        ("JVM_LoadZipLibrary", address!(load_zip_library)),
        ("JVM_MaxObjectInspectionAge", address!(time_since_full_collection)),
        ("JVM_NanoTime", address!(nano_time)),
        ("JVM_NativePath", address!(native_path)),
        ("JVM_RawMonitorCreate", address!(raw_monitor_create)),
        ("JVM_RawMonitorDestroy", address!(raw_monitor_destroy)),
        ("JVM_RawMonitorEnter", address!(raw_monitor_enter)),
        ("JVM_RawMonitorExit", address!(raw_monitor_exit)),
        ("JVM_SupportsCX8", entry(|_: &mut Thread| Ok(true))),
        ("JVM_UnloadLibrary", address!(libc::dlclose)),
        ("jio_fprintf", variadic!(vfprintf, 2, "rdx")),
        ("jio_snprintf", variadic!(jio_vsnprintf, 3, "rcx")),
        ("jio_vfprintf", address!(vfprintf)),
        ("jio_vsnprintf", address!(jio_vsnprintf)),
    ]
}

/// HotSpot's table of management functions. The table of natives implements the beans, so it has only a version.
extern "C" fn management() -> &'static [usize; 64] {
    const GET_VERSION: usize = 2;
    static TABLE: OnceLock<[usize; 64]> = OnceLock::new();
    let version = entry(|_: &mut Thread| Ok(0x2003_0000));
    let unsupported = entry(|thread: &mut Thread| -> Result<()> {
        let method = thread.activations().next().map(|top| top.method.external_name()).unwrap_or_default();
        Err(thread.throw(errors::UNSUPPORTED_OPERATION, format!("demitasse does not implement '{method}'")))
    });
    TABLE.get_or_init(|| std::array::from_fn(|index| if index == GET_VERSION { version } else { unsupported }))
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
    runtime::uptime().saturating_sub(runtime::collection::totals(events::GcKind::Full).ended).as_millis() as i64
}

extern "C" fn nano_time() -> i64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: it writes only to `time`.
    unsafe { libc::clock_gettime(libc::CLOCK_MONOTONIC, &mut time) };
    time.tv_sec * 1_000_000_000 + time.tv_nsec
}

fn string_array(thread: &mut Thread, texts: &[String]) -> Result<Handle> {
    let class = known_classes::STRING.get(thread)?;
    thread.new_array_from(class, texts, |thread, text| strings::new(thread, text).map(Some))
}

/// Keys and values in turn.
fn properties(thread: &mut Thread) -> Result<Handle> {
    string_array(thread, &natives::jdk::properties().into_iter().flat_map(<[String; 2]>::from).collect::<Vec<_>>())
}

extern "C" fn find_entry(library: usize, name: *const c_char) -> usize {
    // SAFETY: the callers pass a handle from `dlopen`, and a terminated name.
    unsafe { libc::dlsym(library as *mut c_void, name) as usize }
}

/// The library's initializers run here, so the thread stays outside the VM unless it has to throw.
extern "C" fn load_library(path: *const c_char, throw: bool) -> usize {
    // SAFETY: libjava passes a terminated path.
    let path = unsafe { CStr::from_ptr(path) };
    open(path, libc::RTLD_LOCAL).unwrap_or_else(|error| {
        if throw {
            let message = format!("{}: {error}", path.to_string_lossy());
            serve(0, &mut |thread| Err(thread.throw(errors::UNSATISFIED_LINK, &message)));
        }
        0
    })
}

extern "C" fn load_zip_library() -> usize {
    let Library::Jdk { home, .. } = runtime::library() else { return 0 };
    CString::new(home.join("lib/libzip.so").as_os_str().as_bytes()).map_or(0, |path| load_library(path.as_ptr(), false))
}

/// A Unix path is native already.
extern "C" fn native_path(path: *mut c_char) -> *mut c_char {
    path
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

unsafe extern "C" {
    fn vfprintf(stream: *mut libc::FILE, format: *const c_char, arguments: *mut VaList) -> c_int;
    fn vsnprintf(buffer: *mut c_char, size: usize, format: *const c_char, arguments: *mut VaList) -> c_int;
}

/// `vsnprintf`, but text that does not fit gives -1.
unsafe extern "C" fn jio_vsnprintf(
    buffer: *mut c_char,
    size: isize,
    format: *const c_char,
    list: *mut VaList,
) -> c_int {
    // SAFETY: the caller keeps the contract of `vsnprintf`.
    let length = if size > 0 { unsafe { vsnprintf(buffer, size as usize, format, list) } } else { -1 };
    if (length as isize) < size { length } else { -1 }
}
