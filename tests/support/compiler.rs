//! One `javac` that stays running. Most cases are a few lines, and starting it for each would take longer than testing them.

use super::{jdk_home, project};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;

/// The JDK whose compiler it is.
pub const JDK: u32 = 17;

/// It ends when this process does, since its input closes.
static COMPILER: Mutex<Option<Child>> = Mutex::new(None);

/// Does a case's default build in this folder, and says whether that worked.
pub fn compile(folder: &Path) -> bool {
    let java = jdk_home(JDK).join("bin/java");
    let mut compiler = COMPILER.lock().unwrap();
    let child = compiler.get_or_insert_with(|| {
        Command::new(java)
            .args(["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"])
            .arg(project().join("tests/support/Compiler.java"))
            .env_clear()
            .env("LC_ALL", "C.UTF-8")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap()
    });
    let mut status = String::new();
    let asked = writeln!(child.stdin.as_mut().unwrap(), "{}", folder.display());
    let answered = asked.and_then(|()| BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut status));
    answered.is_ok() && status.trim() == "0"
}
