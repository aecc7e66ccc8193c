//! The file of a heap dump: its name, its making, and what is said about it.
//!
//! A dump holds every secret of the program, so only its owner may read it. It takes the place of no other file unless
//! it is told to, and then only once it is complete. What a full disk has cut short is removed.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use events::GcCause;
use flate2::Compression;
use flate2::write::GzEncoder;
use parking_lot::Mutex;
use platform::{private_files, text};
use runtime::Thread;

use super::hprof;
use crate::flags;

pub struct Dump {
    /// As `platform::text` has it.
    pub path: String,
    pub collects_first: bool,
    pub gzip_level: Option<u32>,
    pub overwrites: bool,
}

pub enum DumpError {
    NotCreated(io::Error),
    NotCompleted(io::Error),
}

impl Dump {
    pub fn heading(&self) -> String {
        format!("Dumping heap to {} ...\n", self.path)
    }

    /// The result is a line that says how it went.
    pub fn write_and_report(&self, thread: &mut Thread) -> String {
        let start = Instant::now();
        match self.write(thread) {
            Ok(size) => format!("Heap dump file created [{size} bytes in {:.3} secs]\n", start.elapsed().as_secs_f64()),
            Err(DumpError::NotCreated(error)) => format!("Unable to create {}: {}\n", self.path, reason(&error)),
            Err(DumpError::NotCompleted(error)) => {
                format!("Dump file is incomplete: {}. It has been removed.\n", reason(&error))
            }
        }
    }

    /// Gives the size of the file.
    pub fn write(&self, thread: &mut Thread) -> Result<u64, DumpError> {
        let path = text::to_path(&self.path);
        let draft = self.draft_for(&path).map_err(DumpError::NotCreated)?;
        let file = private_files::create_file(&draft, 0).map_err(DumpError::NotCreated)?;
        if self.collects_first {
            thread.collect(GcCause::Explicit);
        }
        let finish = |thread: &mut Thread| {
            self.fill(thread, &file)?;
            // Some file systems tell only now that they are full.
            thread.blocking(|| file.sync_data())?;
            if draft != path {
                fs::rename(&draft, &path)?;
            }
            Ok(file.metadata()?.len())
        };
        thread.scope(finish).inspect_err(|_| drop(fs::remove_file(&draft))).map_err(DumpError::NotCompleted)
    }

    /// The name under which the dump is written.
    fn draft_for(&self, path: &Path) -> io::Result<PathBuf> {
        match fs::symlink_metadata(path) {
            Ok(old) if self.overwrites && old.is_file() => {
                Ok(text::to_path(&format!("{}.{}.part", self.path, std::process::id())))
            }
            Ok(_) if self.overwrites => Err(io::Error::other("only a regular file is overwritten")),
            _ => Ok(path.to_owned()),
        }
    }

    fn fill(&self, thread: &mut Thread, mut file: &File) -> io::Result<()> {
        let Some(level) = self.gzip_level else {
            return thread.stop_world(|thread, threads| hprof::write(thread, threads, &mut file));
        };
        let mut compressor = GzEncoder::new(file, Compression::new(level));
        thread.stop_world(|thread, threads| hprof::write(thread, threads, &mut compressor))?;
        compressor.try_finish()
    }
}

/// The system's words for an error, without the number that Rust adds.
pub fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_owned()
}

pub fn gzip_level(text: &str) -> Result<u32, String> {
    let level = text.parse().ok().filter(|level| (1..=9).contains(level));
    level.ok_or_else(|| format!("Compression level out of range (1-9): {text}"))
}

/// `%p` stands for the process's id, and `%%` for `%`.
pub fn with_process_id(name: &str) -> String {
    let id = std::process::id().to_string();
    Vec::from_iter(name.split("%%").map(|part| part.replace("%p", &id))).join("%")
}

/// `-XX:+HeapDumpOnOutOfMemoryError`, which writes one dump at most.
pub fn on_out_of_memory(thread: &mut Thread, message: &str) {
    static IS_DUMPED: Mutex<bool> = Mutex::new(false);
    if !flags::is_on("HeapDumpOnOutOfMemoryError") {
        return;
    }
    // Another thread that runs out meanwhile waits here, so that it cannot end the process first.
    let mut is_dumped = thread.blocking(|| IS_DUMPED.lock());
    if std::mem::replace(&mut *is_dumped, true) {
        return;
    }
    let gzip_level = gzip_level(&flags::value("HeapDumpGzipLevel")).ok();
    let dump = Dump { path: path_by_flag(gzip_level.is_some()), collects_first: false, gzip_level, overwrites: false };
    say(thread, &format!("java.lang.OutOfMemoryError: {message}\n{}", dump.heading()));
    let report = dump.write_and_report(thread);
    say(thread, &report);
}

/// `-XX:HeapDumpPath` names a file or a folder.
fn path_by_flag(is_compressed: bool) -> String {
    let given = with_process_id(&flags::value("HeapDumpPath"));
    let name = format!("java_pid{}.hprof{}", std::process::id(), if is_compressed { ".gz" } else { "" });
    let place = text::to_path(&given);
    if given.is_empty() || place.is_dir() { text::from_os(place.join(name)) } else { given }
}

fn say(thread: &mut Thread, lines: &str) {
    let _ = thread.blocking(|| io::stdout().write_all(&text::to_bytes(lines)));
}
