//! Chooses the class library: the one that is asked for, else the first supported JDK that is found,
//! else the embedded one.

use crate::failure::LaunchError;
use platform::files::real_path;
use platform::system::registry_text;
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};
use std::{env, fs};
use vm::{Library, Options};

const SUPPORTED: [u16; 3] = [17, 21, 25];
const WHAT_WE_TAKE: &str =
    "demitasse runs on the class library of JDK 17, 21 or 25, on Linux with glibc and on Windows";

#[derive(Debug, Default, PartialEq, Eq)]
pub enum Wanted {
    #[default]
    Any,
    Embedded,
    Jdk(PathBuf),
}

pub struct Choice {
    pub library: Library,
    pub release: Release,
    /// Why each JDK that was found before this library is not used.
    pub passed_over: Vec<String>,
}

/// The text of a JDK's `release` file; empty for the embedded library.
#[derive(Default)]
pub struct Release(String);

impl Release {
    pub fn get(&self, key: &str) -> Option<&str> {
        let value = self.0.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix('='))?;
        Some(value.trim_matches('"'))
    }
}

pub fn choose(wanted: &Wanted) -> Result<Choice, LaunchError> {
    let mut passed_over = Vec::new();
    match wanted {
        Wanted::Embedded => {}
        Wanted::Jdk(home) => {
            return inspect(home)
                .map_err(|why| LaunchError::error(format!("--jdk {}: {why}\n{WHAT_WE_TAKE}.", home.display())));
        }
        Wanted::Any => {
            type Search = fn() -> Option<PathBuf>;
            let searches: [(&str, Search); 3] =
                [("this Java home", own_home), ("JAVA_HOME", java_home), ("the java on PATH", home_on_path)];
            for (how, home) in searches.into_iter().filter_map(|(how, search)| Some((how, search()?))) {
                match inspect(&home) {
                    Ok(choice) => return Ok(Choice { passed_over, ..choice }),
                    Err(why) => passed_over.push(format!("Not using {how}, {}: {why}; {WHAT_WE_TAKE}", home.display())),
                }
            }
        }
    }
    Ok(Choice { library: Library::Embedded, release: Release::default(), passed_over })
}

/// The refusal of something that the embedded library cannot do.
pub fn needs_jdk(what: &str) -> LaunchError {
    let mut failure = LaunchError::error(format!("{what} needs a JDK: name one with --jdk HOME or JAVA_HOME"));
    failure.needs_jdk = true;
    failure
}

impl Choice {
    /// Adds to a refusal for lack of a JDK which ones would do, and why those that were found would not.
    pub fn explain(&self, failure: LaunchError) -> LaunchError {
        match self.passed_over.as_slice() {
            _ if !failure.needs_jdk => failure,
            [] => LaunchError::plain(format!("{failure}\n{WHAT_WE_TAKE}.")),
            notes => LaunchError::plain(format!("{failure}\n{}", notes.join("\n"))),
        }
    }

    /// Lets the embedded library say the same when it lacks a class.
    pub fn inform(&self, options: &mut Options) {
        if self.library.is_embedded() && !self.passed_over.is_empty() {
            options.properties.push(("demitasse.passed.over".into(), self.passed_over.join("\n")));
        }
    }
}

/// The name of the `java` command's file.
pub fn java_file() -> String {
    format!("java{}", env::consts::EXE_SUFFIX)
}

/// The folder whose `bin/java` this executable is, after `--make-java-home`.
fn own_home() -> Option<PathBuf> {
    let executable = env::current_exe().ok().filter(|path| path.ends_with(Path::new("bin").join(java_file())))?;
    home_of(&executable).filter(|home| ["lib", "lib/modules"].iter().any(|link| home.join(link).is_symlink()))
}

fn java_home() -> Option<PathBuf> {
    env::var_os("JAVA_HOME").filter(|home| !home.is_empty()).map(PathBuf::from)
}

fn home_on_path() -> Option<PathBuf> {
    let file = java_file();
    let folder = env::split_paths(&env::var_os("PATH")?).find(|folder| folder.join(&file).is_file())?;
    // What Oracle's installer puts on the `PATH` of Windows only starts the JDK that the registry names.
    let registered = folder.ends_with("javapath").then(registered_home).flatten();
    registered.or_else(|| home_of(&real_path(&folder.join(file)).ok()?))
}

fn registered_home() -> Option<PathBuf> {
    const KEY: &str = r"SOFTWARE\JavaSoft\JDK";
    let version = registry_text(KEY, "CurrentVersion")?;
    registry_text(&format!(r"{KEY}\{version}"), "JavaHome").map(PathBuf::from)
}

fn home_of(java: &Path) -> Option<PathBuf> {
    java.ancestors().nth(2).map(Path::to_owned)
}

/// The JDK at `home`, or why it will not do.
pub fn inspect(home: &Path) -> Result<Choice, String> {
    if let Some(refusal) = jni::REFUSAL {
        return Err(refusal.into());
    }
    let home = real_path(home).map_err(|_| "there is no such folder")?;
    let release = fs::read_to_string(home.join("release"));
    let release = Release(release.map_err(|_| "it has no `release` file, so it is no JDK or a very old one")?);
    let version = release.get("JAVA_VERSION").ok_or("its `release` file gives no version")?;
    let feature = version.split(|c: char| !c.is_ascii_digit()).next().and_then(|number| number.parse().ok());
    let feature = feature.filter(|feature| SUPPORTED.contains(feature)).ok_or(format!("it is version {version}"))?;
    if release.get("LIBC") == Some("musl")
        || release.get("OS_ARCH").is_some_and(|arch| arch.replace("amd64", "x86_64") != env::consts::ARCH)
    {
        return Err("it was built for another platform".into());
    }
    let libjava = format!("{}/{DLL_PREFIX}java{DLL_SUFFIX}", platform::library::FOLDER);
    if let Some(missing) = ["lib/modules", &libjava].iter().find(|file| !home.join(file).is_file()) {
        return Err(format!("it has no {missing}"));
    }
    Ok(Choice { library: Library::Jdk { home, feature }, release, passed_over: Vec::new() })
}
