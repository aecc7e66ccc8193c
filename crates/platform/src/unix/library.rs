//! The dynamic loader.

use std::ffi::{CStr, c_void};
use std::io;
use std::path::Path;

use super::strings;
use crate::visibility::Visibility;

/// The folder of an installation that holds its shared libraries.
pub const FOLDER: &str = "lib";

/// The folders in which the system looks for a library that is named without one: the user's, then the usual ones,
/// with those in which OpenJDK and Debian have libraries for JNI.
pub fn search_path() -> String {
    let own = std::env::var_os("LD_LIBRARY_PATH").map_or_else(String::new, |path| crate::text::from_os(path) + ":");
    let system = format!("{}-linux-gnu", std::env::consts::ARCH);
    format!(
        "{own}/usr/java/packages/lib:/usr/lib/{system}/jni:/lib/{system}:/usr/lib/{system}:\
         /usr/lib/jni:/usr/lib64:/lib64:/lib:/usr/lib"
    )
}

/// A loaded library. It stays loaded until [`SharedLibrary::unload`], whether or not it is dropped.
#[derive(Debug)]
pub struct SharedLibrary(usize);

impl SharedLibrary {
    /// Loads a library. The error's text is the system's own.
    ///
    /// # Safety
    /// The library's initializers run, and must be sound.
    pub unsafe fn load(path: &Path, visibility: Visibility) -> io::Result<SharedLibrary> {
        let path = strings::to_c(path)?;
        let scope = match visibility {
            Visibility::Global => libc::RTLD_GLOBAL,
            Visibility::Local => libc::RTLD_LOCAL,
        };
        // SAFETY: the path is terminated, and the caller answers for the code.
        let handle = unsafe { libc::dlopen(path.as_ptr(), libc::RTLD_LAZY | scope) };
        if handle.is_null() {
            // SAFETY: a terminated message follows a failure, and belongs to this thread.
            let message = unsafe { CStr::from_ptr(libc::dlerror()) };
            return Err(io::Error::other(message.to_string_lossy()));
        }
        Ok(SharedLibrary(handle as usize))
    }

    /// Loads a library that is in no file, for all to link to. `name` is what tools show for its memory.
    ///
    /// # Safety
    /// The image must be a well-formed library, whose symbols are what their users take them for.
    #[cfg(target_os = "linux")]
    pub unsafe fn load_image(name: &CStr, image: &[u8]) -> io::Result<SharedLibrary> {
        use std::io::Write;
        use std::os::fd::FromRawFd;

        // The limit holds for a file in memory too, and passing it raises a signal.
        if super::limits::Limit::FileSize.soft().is_some_and(|limit| limit < image.len()) {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        // SAFETY: the name is terminated.
        let descriptor = unsafe { libc::memfd_create(name.as_ptr(), libc::MFD_CLOEXEC) };
        if descriptor < 0 {
            return Err(io::Error::last_os_error());
        }
        // SAFETY: the descriptor is new, and nothing else owns it.
        let mut file = unsafe { std::fs::File::from_raw_fd(descriptor) };
        file.write_all(image)?;
        // The loader remembers the path. Spelled oddly, it is not mistaken for a later file with this descriptor.
        let path = format!("/proc/self/./fd/{descriptor}");
        // SAFETY: the caller's promise.
        unsafe { Self::load(path.as_ref(), Visibility::Global) }
    }

    /// Loads a library that is in no file, which this system cannot do.
    ///
    /// # Safety
    /// The image must be a well-formed library, whose symbols are what their users take them for.
    #[cfg(not(target_os = "linux"))]
    pub unsafe fn load_image(_name: &CStr, _image: &[u8]) -> io::Result<SharedLibrary> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// The address of a symbol.
    pub fn find(&self, name: &CStr) -> Option<usize> {
        // SAFETY: the library is loaded, and the name is terminated.
        let address = unsafe { libc::dlsym(self.0 as *mut c_void, name.as_ptr()) };
        (!address.is_null()).then_some(address as usize)
    }

    /// The number by which the system's C functions know the library.
    pub fn into_handle(self) -> usize {
        self.0
    }

    /// # Safety
    /// The handle must be the system's for a library that stays loaded while the result is in use.
    pub unsafe fn from_handle(handle: usize) -> SharedLibrary {
        SharedLibrary(handle)
    }

    /// # Safety
    /// Nothing may use the library's code or data again, and its finalizers must be sound.
    pub unsafe fn unload(self) {
        // SAFETY: the caller's promise.
        unsafe { libc::dlclose(self.0 as *mut c_void) };
    }
}
