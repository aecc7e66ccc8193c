//! The VM's own code, which runs as the executable, or as a library that was made from a copy of it.
//!
//! An executable finds its thread-local variables at fixed distances below the address in the `fs` register. In another
//! program's process that memory is not ours. So in the library those instructions use `gs`, which Linux leaves free,
//! and each thread points `gs` at the end of the block that the dynamic loader keeps for it. As with `fs`, the word at
//! that address holds the address itself.
//!
//! A new thread inherits `gs` from its parent, so wherever one first comes into our code it must pass [`on_any_thread`].

use std::ffi::{CStr, OsStr, c_char, c_int, c_void};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::ptr::null_mut;
use std::sync::OnceLock;

/// The argument of `__tls_get_addr`: a library's number, and an offset in its block of variables.
#[repr(C)]
struct TlsIndex {
    module: usize,
    offset: usize,
}

unsafe extern "C" {
    fn __tls_get_addr(index: &TlsIndex) -> *mut usize;
    /// The linker defines it at the start of the image.
    static __ehdr_start: libc::Elf64_Ehdr;
}

/// The last word of the library's block. It is unset in the executable.
static END_OF_BLOCK: OnceLock<TlsIndex> = OnceLock::new();

/// The distance of some code of ours from the start of the image.
pub fn offset_of(address: usize) -> usize {
    address - (&raw const __ehdr_start).addr()
}

/// The bytes of the running executable, even if its file has been replaced since.
pub fn read_executable() -> io::Result<Vec<u8>> {
    std::fs::read("/proc/self/exe")
}

/// Notes that this code is the library. Its exports call this before all else.
///
/// # Safety
/// It must be so: the last word of its thread-local block must be spare, and its variables be reached through `gs`.
pub unsafe fn run_as_library() {
    END_OF_BLOCK.get_or_init(|| {
        // SAFETY: the program headers are loaded with the header, and `dlinfo` writes one number.
        unsafe {
            let header = &raw const __ehdr_start;
            let first = header.byte_add((*header).e_phoff as usize).cast::<libc::Elf64_Phdr>();
            let segments = std::slice::from_raw_parts(first, (*header).e_phnum.into());
            let size = segments.iter().find(|it| it.p_type == libc::PT_TLS).map_or(0, |it| it.p_memsz as usize);
            let mut module = 0usize;
            libc::dlinfo(loaded().handle, libc::RTLD_DI_TLS_MODID, (&raw mut module).cast());
            TlsIndex { module, offset: size - size_of::<usize>() }
        }
    });
}

/// Runs `body` on a thread that may never have been in our code. The caller must use no thread-local variable itself.
#[inline]
pub fn on_any_thread<T>(body: impl FnOnce() -> T) -> T {
    /// The compiler takes the address of a variable for a constant, and could compute it too early.
    #[inline(never)]
    fn afterwards<T>(body: impl FnOnce() -> T) -> T {
        body()
    }
    if let Some(end_of_block) = END_OF_BLOCK.get() {
        point_gs_at(end_of_block);
    }
    afterwards(body)
}

fn point_gs_at(end_of_block: &TlsIndex) {
    const ARCH_SET_GS: c_int = 0x1001;
    // SAFETY: the word is this thread's alone, and starts out zero. Only our own variables are reached through `gs`.
    unsafe {
        let end = __tls_get_addr(end_of_block);
        if end.read() == 0 {
            if libc::syscall(libc::SYS_arch_prctl, ARCH_SET_GS, end) != 0 {
                libc::abort();
            }
            end.write(end.addr());
        }
    }
}

type Start = unsafe extern "C" fn(*mut c_void) -> *mut c_void;

/// What the library calls in place of `pthread_create`, so that its own threads pass [`on_any_thread`] too.
///
/// # Safety
/// As for `pthread_create`.
pub unsafe extern "C" fn create_thread(
    thread: *mut c_void,
    attributes: *const c_void,
    start: Start,
    argument: *mut c_void,
) -> c_int {
    type Task = (Start, *mut c_void);
    type Create = unsafe extern "C" fn(*mut c_void, *const c_void, Start, *mut c_void) -> c_int;
    unsafe extern "C" fn run(task: *mut c_void) -> *mut c_void {
        // SAFETY: the task was boxed for this thread alone, and its function takes its argument.
        unsafe {
            let (start, argument) = *Box::from_raw(task.cast::<Task>());
            on_any_thread(|| start(argument))
        }
    }
    let task = Box::into_raw(Box::<Task>::new((start, argument)));
    // SAFETY: the caller's promise. The library does not export the name, so this finds the C library's function.
    unsafe {
        let create = libc::dlsym(libc::RTLD_DEFAULT, c"pthread_create".as_ptr());
        let create = std::mem::transmute::<*mut c_void, Option<Create>>(create);
        let status = create.map_or(libc::ENOSYS, |create| create(thread, attributes, run, task.cast()));
        if status != 0 {
            drop(Box::from_raw(task));
        }
        status
    }
}

/// The file that this code was loaded from.
pub fn path() -> io::Result<PathBuf> {
    if END_OF_BLOCK.get().is_none() {
        return std::env::current_exe();
    }
    // The name may be relative to a working folder that has changed since. The origin is not.
    let Loaded { handle, name } = loaded();
    let mut origin = vec![0 as c_char; 2 * libc::PATH_MAX as usize];
    // SAFETY: the loader writes one terminated path, which is a working folder and a name at most. It keeps the name.
    let (origin, name) = unsafe {
        if libc::dlinfo(handle, libc::RTLD_DI_ORIGIN, origin.as_mut_ptr().cast()) != 0 {
            return Err(io::Error::other("the dynamic loader does not say where the library is"));
        }
        (CStr::from_ptr(origin.as_ptr()), CStr::from_ptr(name))
    };
    let [origin, name] = [origin, name].map(|text| Path::new(OsStr::from_bytes(text.to_bytes())));
    origin.join(name.file_name().unwrap_or_default()).canonicalize()
}

/// This image, as the dynamic loader knows it.
struct Loaded {
    handle: *mut c_void,
    name: *const c_char,
}

fn loaded() -> Loaded {
    /// It asks for the loader's record, which serves as a handle.
    const RTLD_DL_LINKMAP: c_int = 2;
    let mut handle = null_mut();
    // SAFETY: zeros are a valid `Dl_info`, and the call only fills that and the handle.
    unsafe {
        let mut information: libc::Dl_info = std::mem::zeroed();
        libc::dladdr1((&raw const __ehdr_start).cast(), &mut information, &mut handle, RTLD_DL_LINKMAP);
        Loaded { handle, name: information.dli_fname }
    }
}
