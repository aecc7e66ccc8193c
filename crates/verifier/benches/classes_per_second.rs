//! How fast the classes of the installed JDK's `java.base` are parsed and verified, on one thread.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/verifier/library.rs"]
mod library;

use classfile::{ClassFile, Options};
use std::hint::black_box;
use std::time::Instant;

fn main() {
    let classes = library::java_base();
    let megabytes = classes.iter().map(|bytes| bytes.len()).sum::<usize>() as f64 / 1e6;
    println!("{} classes, {megabytes:.1} MB; the best of 5 runs", classes.len());
    let mut library = library::Library::new(&[]);
    for (title, trusted, verifies) in
        [("parse, trusted", true, false), ("parse and check", false, false), ("parse, check and verify", false, true)]
    {
        let run = |_| {
            let start = Instant::now();
            for &bytes in &classes {
                let file =
                    black_box(ClassFile::parse(bytes.into(), Options { trusted, ..Options::default() }).unwrap());
                if verifies {
                    library.verify_own(&file).unwrap();
                }
            }
            start.elapsed()
        };
        let seconds = (0..5).map(run).min().unwrap().as_secs_f64();
        println!("{title:24} {:9.0} classes/s {:7.0} MB/s", classes.len() as f64 / seconds, megabytes / seconds);
    }
}
