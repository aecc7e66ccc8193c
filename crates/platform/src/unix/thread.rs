//! The calling thread and its stack.

use std::thread::JoinHandle;

use super::AS_ON_LINUX;
use super::limits::Limit;

/// A number that no other live thread has, and that is not zero. A fault's handler may ask for it.
pub fn current_id() -> usize {
    // SAFETY: it only names the calling thread.
    unsafe { libc::pthread_self() as usize }
}

/// The number by which the system's tools know the calling thread.
#[cfg(target_os = "linux")]
pub fn system_id() -> u64 {
    // SAFETY: `gettid` has no precondition. glibc has a function for it only from 2.30.
    unsafe { libc::syscall(libc::SYS_gettid) as u64 }
}

/// The number by which the system's tools know the calling thread.
#[cfg(target_os = "macos")]
pub fn system_id() -> u64 {
    let mut id = 0;
    // SAFETY: the call names the calling thread, and writes only to `id`.
    unsafe { libc::pthread_threadid_np(libc::pthread_self(), &mut id) };
    id
}

/// Whether the caller is the process's first thread, and its stack can surely grow by `bytes`.
pub fn can_grow_stack(bytes: usize) -> bool {
    // Arguments and the environment may take a quarter of the limit, and the caller's frames some more.
    AS_ON_LINUX
        && is_first()
        && Limit::AddressSpace.soft().is_none()
        && Limit::Stack.soft().is_some_and(|stack| stack / 4 >= bytes)
}

#[cfg(target_os = "linux")]
fn is_first() -> bool {
    system_id() == u64::from(std::process::id())
}

#[cfg(target_os = "macos")]
fn is_first() -> bool {
    // SAFETY: it has no precondition.
    unsafe { libc::pthread_main_np() == 1 }
}

/// Moves a new thread off the caller's processor, if it may use another. Linux often queues it behind its busy maker
/// for milliseconds, while another processor is idle.
#[cfg(target_os = "linux")]
pub fn move_away(thread: &JoinHandle<()>) {
    use std::os::unix::thread::JoinHandleExt;
    const SIZE: usize = size_of::<libc::cpu_set_t>();
    let thread = thread.as_pthread_t() as libc::pthread_t;
    // SAFETY: zeros are an empty set, each call is given the size of its set, and the handle keeps the thread's name valid.
    unsafe {
        let mut allowed: libc::cpu_set_t = std::mem::zeroed();
        let Ok(here) = usize::try_from(libc::sched_getcpu()) else { return };
        if here >= 8 * SIZE || libc::sched_getaffinity(0, SIZE, &mut allowed) != 0 {
            return;
        }
        let mut others = allowed;
        libc::CPU_CLR(here, &mut others);
        // An empty set is refused.
        if libc::pthread_setaffinity_np(thread, SIZE, &others) == 0 {
            libc::pthread_setaffinity_np(thread, SIZE, &allowed);
        }
    }
}

#[cfg(not(target_os = "linux"))]
pub fn move_away(_thread: &JoinHandle<()>) {}

/// Gives the calling thread the name that tools such as `top` show, as far as there is room for it. The first thread
/// keeps its name, which is the process's.
pub fn set_name(name: &str) {
    /// With the terminator.
    const ROOM: usize = 16;
    if is_first() {
        return;
    }
    let mut text = [0; ROOM];
    let length = name.len().min(ROOM - 1);
    text[..length].copy_from_slice(&name.as_bytes()[..length]);
    // SAFETY: the text is terminated, and no longer than the system takes.
    unsafe {
        #[cfg(target_os = "linux")]
        libc::pthread_setname_np(libc::pthread_self(), text.as_ptr().cast());
        #[cfg(target_os = "macos")]
        libc::pthread_setname_np(text.as_ptr().cast());
    }
}

/// How much of the calling thread's stack is left, if the system tells.
pub fn free_stack() -> Option<usize> {
    let lowest = lowest_of_stack()?;
    (&raw const lowest).addr().checked_sub(lowest)
}

#[cfg(target_os = "linux")]
fn lowest_of_stack() -> Option<usize> {
    let mut attributes = std::mem::MaybeUninit::uninit();
    let mut lowest = std::ptr::null_mut();
    let mut size = 0;
    // SAFETY: the attributes are used only once they are filled.
    unsafe {
        if libc::pthread_getattr_np(libc::pthread_self(), attributes.as_mut_ptr()) != 0 {
            return None;
        }
        libc::pthread_attr_getstack(attributes.as_ptr(), &mut lowest, &mut size);
        libc::pthread_attr_destroy(attributes.as_mut_ptr());
    }
    Some(lowest.addr())
}

#[cfg(target_os = "macos")]
fn lowest_of_stack() -> Option<usize> {
    // SAFETY: both only read what is kept of the calling thread.
    let (highest, size) = unsafe {
        let thread = libc::pthread_self();
        (libc::pthread_get_stackaddr_np(thread), libc::pthread_get_stacksize_np(thread))
    };
    highest.addr().checked_sub(size)
}
