//! A scratch folder in which shell scripts run with a fixed environment and a time limit.

use super::needs::{missing, require_jars_of};
use super::vm::find_jdk;
use super::{Vm, project};
use std::io::{Read, Seek};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};
use tempfile::TempDir;

/// Time limits are set for a release build on an idle machine; tests run a debug build on a busy one.
const SLACK: u32 = 5;

/// A script's output is compared up to this many bytes.
const OUTPUT_LIMIT: u64 = 16 << 20;

/// Stands before each script, on its first line. A command that is not installed ends the script, and is noted.
const PRELUDE: &str = r#"command_not_found_handle() { echo "$1" > "$MISSING"; kill $$; }; "#;

/// A test's `javac` is too short for HotSpot's optimizing compiler to pay.
const WITH_JDK: &str = r#"javac() { command javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC "$@"; }; "#;

/// Without the JDK that a script is meant for, another one on `PATH` must not stand in for it.
const WITHOUT_JDK: &str =
    r#"for tool in java javac jar; do eval "$tool() { command_not_found_handle $tool; }"; done; "#;

/// The folder is removed when this is dropped.
pub struct Sandbox {
    folder: TempDir,
    /// The version of the JDK that is `$JDK`, and first on `PATH`.
    pub jdk: u32,
    /// How long a script may take, before [`SLACK`].
    pub limit: Duration,
}

impl Sandbox {
    /// An empty folder.
    pub fn new() -> Sandbox {
        Sandbox { folder: TempDir::new().unwrap(), jdk: 17, limit: Duration::from_secs(30) }
    }

    /// A copy of a folder's contents.
    pub fn copy_of(source: &Path) -> Sandbox {
        let sandbox = Sandbox::new();
        copy_folder(source, sandbox.path());
        sandbox
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Runs a bash script in which `"$VM"` starts `vm`. Returns its stdout and stderr as they
    /// interleaved, then a line that says how it ended: `[exit 0]`.
    pub fn run(&self, vm: &Vm, script: &str) -> String {
        let jdk = find_jdk(self.jdk);
        if jdk.is_none() && script.contains("$JDK") {
            missing(format!("JDK {}", self.jdk));
        }
        require_jars_of(script);
        let note = tempfile::NamedTempFile::new().unwrap();
        let prelude = [PRELUDE, if jdk.is_some() { WITH_JDK } else { WITHOUT_JDK }].concat();
        let path = env::var_os("PATH").unwrap();
        let path = env::join_paths(jdk.iter().map(|jdk| jdk.join("bin")).chain(env::split_paths(&path))).unwrap();
        let limit = self.limit * SLACK;
        let mut output = tempfile::tempfile().unwrap();
        let start = Instant::now();
        // `timeout` leads a process group, so it ends whatever the script started too.
        let status = Command::new("timeout")
            .args(["--signal=KILL", &limit.as_secs().to_string(), "bash", "-c", &(prelude + script)])
            .current_dir(self.path())
            .env_clear()
            .env("PATH", path)
            .env("HOME", env::home_dir().unwrap())
            .env("XDG_CACHE_HOME", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"))
            .envs(jdk.map(|home| ("JDK", home)))
            .env("MISSING", note.path())
            .env("VM", project().join("tests/support/vm"))
            .env("VM_COMMAND", vm.command())
            .envs([("LC_ALL", "C.UTF-8"), ("TZ", "UTC")])
            .stdin(Stdio::null())
            .stdout(output.try_clone().unwrap())
            .stderr(output.try_clone().unwrap())
            .status()
            .unwrap_or_else(|error| missing(format!("the command timeout ({error})")));
        if let Some(command) = fs::read_to_string(note.path()).unwrap().lines().next() {
            missing(format!("the command {command}"));
        }
        let ending = match status.code() {
            Some(code) => format!("exit {code}"),
            None if start.elapsed() >= limit => format!("no answer in {limit:?}"),
            None => status.to_string(),
        };
        let mut bytes = Vec::new();
        output.rewind().unwrap();
        output.take(OUTPUT_LIMIT).read_to_end(&mut bytes).unwrap();
        format!("{}[{ending}]\n", String::from_utf8_lossy(&bytes))
    }

    /// Runs a script whose every command must succeed, and returns what it printed.
    #[track_caller]
    pub fn succeed(&self, vm: &Vm, script: &str) -> String {
        let said = self.run(vm, &format!("set -e\n{script}"));
        let Some(output) = said.strip_suffix("[exit 0]\n") else { panic!("`{script}` failed:\n{said}") };
        output.to_owned()
    }
}

/// Copies a folder's contents into another, which need not exist.
pub fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    assert!(Command::new("cp").arg("-a").arg(from.join(".")).arg(to).status().unwrap().success());
}
