//! `--make-java-home`: a folder shaped like a JDK, whose `bin/java` and `lib/server/libjvm.so` are this executable.
//!
//! The first is a copy, because tools resolve links to find the home that a `java` belongs to, as we do ourselves.
//! The second is a copy that has been made a library. All the rest is links into the real JDK.

use crate::console::{Stream, say};
use crate::failure::LaunchError;
use crate::invocation::FromC;
use crate::library::{Choice, java_file, needs_jdk};
use platform::files::real_path;
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::Path;
use std::{env, fs, io};
use vm::Library;

pub fn make(folder: &Path, choice: &Choice) -> Result<(), LaunchError> {
    let Library::Jdk { home, .. } = &choice.library else { return Err(needs_jdk("--make-java-home")) };
    let warning = fill(folder, home)
        .map_err(|why| LaunchError::error(format!("cannot make a Java home in {}: {why}", folder.display())))?;
    say(Stream::Stdout, &format!("Made {} from the JDK at {}\n", folder.display(), home.display()));
    if let Some(warning) = warning {
        say(Stream::Stdout, &format!("Note: {warning}\n"));
    }
    Ok(())
}

/// Gives what the user should know of the result.
fn fill(folder: &Path, jdk: &Path) -> io::Result<Option<String>> {
    check_place(folder, jdk)?;
    fs::create_dir_all(folder)?;
    if fs::read_dir(folder)?.next().is_some() {
        return Err(io::Error::other("the folder is not empty"));
    }
    let libraries = platform::library::FOLDER;
    link_all_but(|path| path.ends_with("bin") || path.ends_with(libraries), jdk, folder)?;
    link_all_but(|path| path.ends_with(java_file()), &jdk.join("bin"), &folder.join("bin"))?;
    fs::copy(env::current_exe()?, folder.join("bin").join(java_file()))?;
    if libraries == "bin" {
        // On Windows the tools are copies, which need the VM that lies beside them.
        return Ok(Some(format!("{} is HotSpot, which a C program that loads it will get", vm_file())));
    }
    fill_libraries(&folder.join(libraries), &jdk.join(libraries))
}

fn check_place(folder: &Path, jdk: &Path) -> io::Result<()> {
    // The JDK's image tells the real one, when `jdk` is itself a home of links.
    let image = real_path(&jdk.join("lib/modules"))?;
    let real = image.ancestors().nth(2).unwrap_or(jdk);
    let nearest = std::path::absolute(folder)?.ancestors().find_map(|path| real_path(path).ok());
    if nearest.is_some_and(|path| path.starts_with(jdk) || path.starts_with(real)) {
        return Err(io::Error::other("it is inside the JDK"));
    }
    Ok(())
}

/// Every folder that holds one of the JDK's VMs is left out, so that nobody gets HotSpot unawares.
fn fill_libraries(folder: &Path, jdk: &Path) -> io::Result<Option<String>> {
    link_all_but(|path| path.ends_with("server") || path.join(vm_file()).exists(), jdk, folder)?;
    let server = folder.join("server");
    fs::create_dir(&server)?;
    match jni::shared_library::<FromC>() {
        Ok(library) => fs::write(server.join(vm_file()), library).map(|()| None),
        Err(why) => Ok(Some(format!("it has no {}, so no C program can create a VM from it: {why}", vm_file()))),
    }
}

fn vm_file() -> String {
    format!("{DLL_PREFIX}jvm{DLL_SUFFIX}")
}

fn link_all_but(is_exception: impl Fn(&Path) -> bool, from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        if !is_exception(&entry.path()) {
            platform::files::link(&entry.path(), &to.join(entry.file_name()))?;
        }
    }
    Ok(())
}
