//! A case: a folder with a small Java program and the output that HotSpot gives it.

use super::sandbox::copy_folder;
use super::{Library, Sandbox, Vm, compiler, jdk_home, project};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::Duration;

const DEFAULT_BUILD: &str = "javac -g -encoding UTF-8 -nowarn -d out *.java";
const DEFAULT_RUN: &str = r#""$VM" -cp out Main"#;

#[derive(Clone, Debug)]
pub struct Case {
    /// `GROUP/NAME`.
    pub name: String,
    pub folder: PathBuf,
    /// The version of the JDK that builds it and that recorded its output.
    pub jdk: u32,
    /// The libraries that it is meant for.
    pub libraries: Vec<Library>,
    limit: Duration,
}

impl Case {
    /// Every case of `tests/cases`, by name.
    pub fn all() -> Vec<Case> {
        let groups = entries(&project().join("tests/cases")).into_iter().filter(|path| path.is_dir());
        groups.flat_map(|group| entries(&group)).filter(|path| path.is_dir()).map(Case::at).collect()
    }

    /// The case in a folder. Its own `settings` override its group's.
    pub fn at(folder: PathBuf) -> Case {
        let group = folder.parent().unwrap();
        let settings =
            [&folder, group].map(|place| fs::read_to_string(place.join("settings")).unwrap_or_default()).join("\n");
        let setting = |key| settings.lines().find_map(|line| line.strip_prefix(key)).map(str::trim);
        let jdk = setting("jdk:").map_or(17, |version| version.parse().unwrap());
        let libraries = match setting("library:").unwrap_or("both") {
            "embedded" => vec![Library::Embedded],
            "jdk" => vec![Library::Jdk(jdk)],
            "both" => vec![Library::Embedded, Library::Jdk(jdk)],
            other => panic!("{}: unknown library {other}", folder.display()),
        };
        let limit = Duration::from_secs(setting("timeout:").map_or(30, |seconds| seconds.parse().unwrap()));
        let name = folder.strip_prefix(group.parent().unwrap()).unwrap().display().to_string();
        Case { name, folder, jdk, libraries, limit }
    }

    /// The recorded output, which ends with `[exit N]`.
    pub fn expected(&self) -> String {
        fs::read_to_string(self.folder.join("expected.txt")).unwrap()
    }

    /// The script that runs the case.
    pub fn script(&self) -> String {
        fs::read_to_string(self.folder.join("run.sh")).unwrap_or(DEFAULT_RUN.into())
    }

    /// A fresh copy of the built case.
    pub fn sandbox(&self) -> Sandbox {
        let mut sandbox = Sandbox::copy_of(&self.built());
        (sandbox.jdk, sandbox.limit) = (self.jdk, self.limit);
        sandbox
    }

    /// Builds the case once for each state of its files.
    fn built(&self) -> PathBuf {
        let mut hasher = DefaultHasher::new();
        jdk_home(self.jdk).hash(&mut hasher);
        hash_folder(&self.folder, &mut hasher);
        let built = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("cases/{:016x}", hasher.finish()));
        if !built.exists() {
            let mut sandbox = Sandbox::copy_of(&self.folder);
            (sandbox.jdk, sandbox.limit) = (self.jdk, Duration::from_secs(120));
            let script = fs::read_to_string(self.folder.join("build.sh")).unwrap_or(DEFAULT_BUILD.into());
            let is_plain = script == DEFAULT_BUILD && self.jdk == compiler::JDK;
            // If that fails, so does the script, which says why.
            if !(is_plain && compiler::compile(sandbox.path())) {
                sandbox.succeed(&Vm::hotspot(self.jdk), &format!("mkdir -p out\n{script}"));
            }
            // The folder appears whole or not at all, because another test may be building it too.
            let staging = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
            copy_folder(sandbox.path(), staging.path());
            fs::create_dir_all(built.parent().unwrap()).unwrap();
            assert!(fs::rename(staging.path(), &built).is_ok() || built.exists());
        }
        built
    }
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn hash_folder(folder: &Path, hasher: &mut DefaultHasher) {
    for path in entries(folder).into_iter().filter(|path| !path.ends_with("expected.txt")) {
        path.file_name().hash(hasher);
        if path.is_dir() { hash_folder(&path, hasher) } else { fs::read(path).unwrap().hash(hasher) }
    }
}
