//! The loader of DLLs.

use std::ffi::CStr;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::ptr::null_mut;
use std::{env, fs, io};

use windows_sys::Win32::Foundation::{FreeLibrary, HMODULE};
use windows_sys::Win32::System::LibraryLoader::{GetProcAddress, LOAD_WITH_ALTERED_SEARCH_PATH, LoadLibraryExW};

use super::strings;
use crate::visibility::Visibility;

/// The folder of an installation that holds its shared libraries.
pub const FOLDER: &str = "bin";

/// The folders in which the system looks for a library that is named without one.
pub fn search_path() -> String {
    let own = env::current_exe().ok().and_then(|program| Some(program.parent()?.into()));
    let root = env::var_os("SystemRoot");
    let system = root.as_ref().map(|root| Path::new(root).join("system32").into());
    let folders = [own, system, root, env::var_os("PATH"), Some(".".into())];
    folders.into_iter().flatten().map(crate::text::from_os).collect::<Vec<_>>().join(";")
}

/// A loaded library. It stays loaded until [`SharedLibrary::unload`], whether or not it is dropped.
#[derive(Debug)]
pub struct SharedLibrary(usize);

impl SharedLibrary {
    /// Loads a library. Each of its imports names the library that it is from, so visibility means nothing.
    ///
    /// # Safety
    /// The library's initializers run, and must be sound.
    pub unsafe fn load(path: &Path, _: Visibility) -> io::Result<SharedLibrary> {
        // The libraries that it needs are looked for beside it first. The loader takes only backslashes for that.
        let (path, flags) = match path.is_absolute() {
            true => (std::path::absolute(path)?, LOAD_WITH_ALTERED_SEARCH_PATH),
            false => (path.to_owned(), 0),
        };
        let path = strings::to_wide(path.as_os_str())?;
        // SAFETY: the path is terminated, and the caller answers for the code.
        let handle = unsafe { LoadLibraryExW(path.as_ptr(), null_mut(), flags) };
        if handle.is_null() { Err(io::Error::last_os_error()) } else { Ok(SharedLibrary(handle as usize)) }
    }

    /// Loads a library that is in no file, for all that import from `name`.
    ///
    /// Windows loads only files, and cannot delete one that is loaded. So the image is kept in the user's cache
    /// folder, where the next process finds it.
    ///
    /// # Safety
    /// The image must be a well-formed library, whose symbols are what their users take them for.
    pub unsafe fn load_image(name: &CStr, image: &[u8]) -> io::Result<SharedLibrary> {
        let mut hasher = DefaultHasher::new();
        image.hash(&mut hasher);
        let caches = crate::private_files::user_cache_folder().unwrap_or_else(env::temp_dir);
        let folder = caches.join(format!(r"demitasse\{:016x}", hasher.finish()));
        let path = folder.join(strings::from_c(name));
        keep(&folder, &path, image)
            .map_err(|error| io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display())))?;
        // SAFETY: the caller's promise.
        unsafe { Self::load(&path, Visibility::Global) }
    }

    /// The address of a symbol.
    pub fn find(&self, name: &CStr) -> Option<usize> {
        // SAFETY: the library is loaded, and the name is terminated.
        unsafe { GetProcAddress(self.0 as HMODULE, name.as_ptr().cast()) }.map(|function| function as usize)
    }

    /// The number by which the system's C functions know the library. It is the address of its image.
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
        unsafe { FreeLibrary(self.0 as HMODULE) };
    }
}

/// Sees to it that the file has these contents. It appears whole, because another process may be doing the same.
fn keep(folder: &Path, path: &Path, contents: &[u8]) -> io::Result<()> {
    let is_there = || fs::read(path).is_ok_and(|found| found == contents);
    if is_there() {
        return Ok(());
    }
    fs::create_dir_all(folder)?;
    let draft = folder.join(std::process::id().to_string());
    fs::write(&draft, contents)?;
    fs::rename(&draft, path).or_else(|error| {
        fs::remove_file(&draft)?;
        if is_there() { Ok(()) } else { Err(error) }
    })
}
