//! The stand-in for `libjvm.so`, or `jvm.dll`, which the JDK's C libraries ask for by that name.
//!
//! It is made as the VM starts, and its symbols lead to our functions. The libraries bind every
//! import as they load, so each one that we do not export gets a stub that throws.

use std::fs::File;
use std::io;
use std::path::Path;

use parking_lot::Mutex;
use platform::files::MappedFile;
use platform::library::{SharedLibrary, Visibility};
use runtime::errors;

use super::abi::{STUB_SIZE, numbered_stubs};
#[cfg(unix)]
use super::elf as format;
use super::exports::Export;
#[cfg(windows)]
use super::pe as format;
use super::references::Globals;
use super::state::{Jni, Tables};
use super::upcall::{address, serve};
use super::{exports, functions, invocation};

pub const NAME: &str = if cfg!(windows) { "jvm.dll" } else { "libjvm.so" };
const STUBS: usize = 512;

/// Stands in for `libjvm.so`, and loads the `libjava.so` of the JDK at `home`. Any OS thread may call it. It does nothing
/// once a call has succeeded.
pub fn start(home: &Path) -> io::Result<()> {
    static LOADING: Mutex<()> = Mutex::new(());
    let _one_at_a_time = LOADING.lock();
    if Jni::is_installed() { Ok(()) } else { load_libraries(home) }
}

fn load_libraries(home: &Path) -> io::Result<()> {
    let path = exports::jdk_library(home, "java");
    let implemented = exports::all();
    let lacking = lacking_for(&path, &implemented).map_err(|error| located(&path, error))?;
    // SAFETY: each export is a function with the signature that the JDK's libraries declare for it.
    let stubbed = match unsafe { format::load(NAME, &with_stubs(&implemented, &lacking)) } {
        #[cfg(unix)]
        Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
            // In a home that we have made, only the real JDK has HotSpot.
            let libjava = platform::files::real_path(&path)?;
            let original = libjava.ancestors().nth(2).unwrap_or(home).join(exports::HOTSPOT);
            take_over(&original, &implemented).map_err(|error| located(&original, error))?
        }
        loaded => loaded.map(|()| lacking)?,
    };
    // SAFETY: the JDK's own code is trusted.
    let libjava = unsafe { SharedLibrary::load(&path, Visibility::Local) }?;

    let tables = Tables {
        env: functions::table().finish(),
        vm: super::creation::guard(invocation::table()).finish(),
        management: exports::management_table().finish(),
    };
    Jni { libjava, stubbed, tables, globals: Globals::strong(), weak_globals: Globals::weak() }.install();
    Ok(())
}

/// The functions that a library wants of `libjvm.so`, and that are not implemented.
fn lacking_for(library: &Path, implemented: &[Export]) -> io::Result<Vec<String>> {
    // SAFETY: an installed library does not change while programs use it.
    let file = unsafe { MappedFile::new(&File::open(library)?) }?;
    let imports = format::imports(&file, "JVM_").map_err(|_| io::Error::other("not a shared library"))?;
    Ok(lacking(imports, implemented))
}

fn lacking<'a>(names: impl IntoIterator<Item = &'a str>, implemented: &[Export]) -> Vec<String> {
    let is_lacking = |name: &&str| name.starts_with("JVM_") && !implemented.iter().any(|export| export.name == *name);
    names.into_iter().filter(is_lacking).take(STUBS).map(String::from).collect()
}

fn with_stubs<'a>(implemented: &[Export<'a>], stubbed: &'a [String]) -> Vec<Export<'a>> {
    let mut all = implemented.to_vec();
    for (index, name) in stubbed.iter().enumerate() {
        all.push(Export { name, address: address!(stubs) + index * STUB_SIZE });
    }
    all
}

/// Makes HotSpot's library the stand-in, and gives the names that have got a stub.
#[cfg(unix)]
fn take_over(path: &Path, implemented: &[Export]) -> io::Result<Vec<String>> {
    let original = super::takeover::Original::load(path)?;
    let stubbed = lacking(original.names(), implemented);
    // SAFETY: as in `start`.
    unsafe { original.redirect(&with_stubs(implemented, &stubbed)) }?;
    Ok(stubbed)
}

fn located(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

/// Stub `n` calls `missing(n)`.
#[unsafe(naked)]
unsafe extern "C" fn stubs() {
    numbered_stubs!(STUBS, missing)
}

extern "C" fn missing(index: u32) -> u64 {
    let name = &Jni::get().stubbed[index as usize];
    serve(0, &mut |thread| Err(thread.throw(errors::UNSATISFIED_LINK, format!("demitasse does not implement {name}"))))
        .integer
}
