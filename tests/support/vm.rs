//! The VMs that a test can start: ours on either class library, and HotSpot as the oracle.

use super::missing;
use std::path::{Path, PathBuf};
use std::{env, fmt, fs};

/// The home of the JDK of that feature version: the system's, or the one that `tests/setup` installed.
pub fn jdk_home(version: u32) -> PathBuf {
    find_jdk(version).unwrap_or_else(|| missing(format!("JDK {version}")))
}

pub fn find_jdk(version: u32) -> Option<PathBuf> {
    let system = fs::read_dir("/usr/lib/jvm").into_iter().flatten().flatten().map(|entry| entry.path());
    let system = system.filter(|home| feature_version(home) == Some(version));
    let installed = env::home_dir().unwrap_or_default().join(format!(".cache/demitasse-jdks/{version}"));
    let home = system.chain([installed.join("lib/jvm"), installed]).find(|home| home.join("bin/javac").exists());
    Some(home?.canonicalize().unwrap())
}

fn feature_version(home: &Path) -> Option<u32> {
    let release = fs::read_to_string(home.join("release")).ok()?;
    let version = release.lines().find_map(|line| line.strip_prefix("JAVA_VERSION=\""))?;
    version.strip_prefix("1.").unwrap_or(version).split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// A class library that demitasse runs on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Library {
    Embedded,
    Jdk(u32),
}

impl fmt::Display for Library {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Library::Embedded => f.write_str("embedded"),
            Library::Jdk(version) => write!(f, "jdk{version}"),
        }
    }
}

/// The executable under test: Cargo's, unless `TESTED_VM` names another build.
pub fn executable() -> String {
    env::var("TESTED_VM").unwrap_or_else(|_| env!("CARGO_BIN_EXE_demitasse").into())
}

/// A VM's executable and its first arguments.
#[derive(Clone, Debug)]
pub struct Vm(Vec<String>);

impl Vm {
    /// demitasse, left to choose its library.
    pub fn plain() -> Vm {
        Vm(vec![executable()])
    }

    /// demitasse on this library.
    pub fn on(library: Library) -> Vm {
        match library {
            Library::Embedded => Vm::plain().with(&["--embedded"]),
            Library::Jdk(version) => Vm::plain().with(&["--jdk", jdk_home(version).to_str().unwrap()]),
        }
    }

    /// HotSpot's interpreter in the JDK of that version.
    pub fn hotspot(version: u32) -> Vm {
        Vm(vec![format!("{}/bin/java", jdk_home(version).display())]).with(&["-Xint", "-XX:+UseSerialGC"])
    }

    /// The same VM with more flags.
    pub fn with(mut self, flags: &[&str]) -> Vm {
        self.0.extend(flags.iter().map(|flag| flag.to_string()));
        self
    }

    /// The command, quoted for the shell.
    pub fn command(&self) -> String {
        self.0.iter().map(|word| format!("'{}' ", word.replace('\'', r"'\''"))).collect()
    }
}
