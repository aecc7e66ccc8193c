//! Debuggers see what they see on HotSpot. Each class of `tests/debugger` is a session with one of its programs, and
//! runs on the JDK's own VM. `RECORD=1` writes the transcripts from HotSpot.

use crate::support::{Case, Library, Test, Vm, assert_same_text, project, recording};
use std::fs;

/// Each session with the JDKs that it runs on. The first of them records it.
const SESSIONS: &[(&str, &[u32])] = &[
    ("Events", &[17, 25]),
    ("Threads", &[17, 25]),
    ("Changes", &[17, 21]),
    ("VirtualThreads", &[21, 25]),
    ("Jdb", &[17]),
];

pub fn tests() -> Vec<Test> {
    let on_each = |&(session, jdks): &(&'static str, &'static [u32])| {
        jdks.iter().map(move |&jdk| test(session, jdk, jdk == jdks[0]))
    };
    SESSIONS.iter().flat_map(on_each).collect()
}

fn test(session: &'static str, jdk: u32, records: bool) -> Test {
    Test::new(format!("debugger::jdk{jdk}::{session}"), move || {
        let case = Case::at(project().join("tests/debugger"));
        let run = |vm| {
            let mut sandbox = case.sandbox();
            sandbox.jdk = jdk;
            sandbox.run(&vm, &format!(r#""$JDK/bin/java" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp out {session}"#))
        };
        let transcript = case.folder.join(format!("transcripts/{session}.txt"));
        if recording() && records {
            fs::write(&transcript, run(Vm::hotspot(jdk))).unwrap();
        }
        assert_same_text(&fs::read_to_string(transcript).unwrap(), &run(Vm::on(Library::Jdk(jdk))));
    })
}
