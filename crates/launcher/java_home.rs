//! `--make-java-home`: a folder shaped like a JDK, whose `bin/java` is this executable.
//!
//! That one file is a copy, because tools resolve links to find the home that a `java` belongs to, as
//! we do ourselves. All the rest is links into the real JDK.

use crate::console::{Stream, say};
use crate::failure::LaunchError;
use crate::library::{Choice, java_file, needs_jdk};
use platform::files::real_path;
use std::path::Path;
use std::{env, fs, io};
use vm::Library;

pub fn make(folder: &Path, choice: &Choice) -> Result<(), LaunchError> {
    let Library::Jdk { home, .. } = &choice.library else { return Err(needs_jdk("--make-java-home")) };
    fill(folder, home)
        .map_err(|why| LaunchError::error(format!("cannot make a Java home in {}: {why}", folder.display())))?;
    say(Stream::Stdout, &format!("Made {} from the JDK at {}\n", folder.display(), home.display()));
    Ok(())
}

fn fill(folder: &Path, jdk: &Path) -> io::Result<()> {
    // The JDK's `lib` tells the real one, when `jdk` is itself a home of links.
    let real = real_path(&jdk.join("lib"))?;
    let nearest = std::path::absolute(folder)?.ancestors().find_map(|path| real_path(path).ok());
    if nearest.is_some_and(|path| path.starts_with(jdk) || real.parent().is_some_and(|real| path.starts_with(real))) {
        return Err(io::Error::other("it is inside the JDK"));
    }
    fs::create_dir_all(folder)?;
    if fs::read_dir(folder)?.next().is_some() {
        return Err(io::Error::other("the folder is not empty"));
    }
    link_all_but("bin", jdk, folder)?;
    fs::create_dir(folder.join("bin"))?;
    link_all_but(&java_file(), &jdk.join("bin"), &folder.join("bin"))?;
    fs::copy(env::current_exe()?, folder.join("bin").join(java_file())).map(drop)
}

fn link_all_but(exception: &str, from: &Path, to: &Path) -> io::Result<()> {
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name();
        if name != exception {
            platform::files::link(&from.join(&name), &to.join(&name))?;
        }
    }
    Ok(())
}
