//! A log file, and its rotation: when it is full it is renamed to `name.0`, `name.1`..., over the oldest of those.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use platform::clock::DateTime;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rotation {
    /// How many full files are kept. With 0 there is one file, which each run starts again.
    pub count: u64,
    /// The bytes at which a file is full. With 0 it never is.
    pub size: u64,
}

impl Default for Rotation {
    fn default() -> Rotation {
        Rotation { count: 5, size: 20 << 20 }
    }
}

pub struct LogFile {
    path: PathBuf,
    file: File,
    rotation: Rotation,
    written: u64,
    /// The number that the file gets when it is full.
    next_number: u64,
}

/// The name with the process's id for `%p`, the time for `%t` and the host's name for `%hn`.
pub fn expand_name(pattern: &str) -> String {
    let DateTime { year, month, day, hour, minute, second, .. } = DateTime::local(SystemTime::now());
    let time = format!("{year:04}-{month:02}-{day:02}_{hour:02}-{minute:02}-{second:02}");
    let host = platform::system::host_name().unwrap_or_default();
    pattern.replacen("%p", &std::process::id().to_string(), 1).replacen("%t", &time, 1).replacen("%hn", &host, 1)
}

impl LogFile {
    /// Under rotation, a file that an earlier run has left is kept as a full one.
    pub fn open(path: PathBuf, mut rotation: Rotation) -> io::Result<LogFile> {
        let existing = fs::metadata(&path).ok();
        // `/dev/stdout` is a link to whatever the output is, which must be neither renamed nor emptied.
        let is_stream = path.starts_with("/dev") && path.is_symlink() || path.starts_with("/proc");
        let is_special = is_stream || existing.as_ref().is_some_and(|metadata| !metadata.is_file());
        let mut next_number = 0;
        if is_special {
            rotation.count = 0;
        } else if existing.is_some() && rotation.count == 0 {
            File::create(&path)?;
        } else if existing.is_some() {
            // A missing file has no time, and so comes before the oldest.
            let modified = |number| fs::metadata(numbered(&path, number, rotation)).and_then(|it| it.modified()).ok();
            let oldest = (0..rotation.count).min_by_key(|&number| modified(number)).unwrap_or(0);
            // If it cannot be renamed, it is added to.
            let _ = fs::rename(&path, numbered(&path, oldest, rotation));
            next_number = (oldest + 1) % rotation.count;
        }
        Ok(LogFile { file: open_to_append(&path)?, path, rotation, written: 0, next_number })
    }

    pub fn write(&mut self, line: &[u8]) -> io::Result<()> {
        self.file.write_all(line)?;
        self.written += line.len() as u64;
        let Rotation { count, size } = self.rotation;
        if count > 0 && size > 0 && self.written >= size {
            self.rotate()?;
        }
        Ok(())
    }

    fn rotate(&mut self) -> io::Result<()> {
        let full = numbered(&self.path, self.next_number, self.rotation);
        self.written = 0;
        self.next_number = (self.next_number + 1) % self.rotation.count;
        // Someone may have removed the file. A new one is wanted all the same.
        let _ = fs::rename(&self.path, full);
        self.file = open_to_append(&self.path)?;
        Ok(())
    }
}

fn open_to_append(path: &Path) -> io::Result<File> {
    File::options().create(true).append(true).open(path)
}

/// All numbers have as many digits as the highest.
fn numbered(path: &Path, number: u64, rotation: Rotation) -> PathBuf {
    let digits = (rotation.count - 1).to_string().len();
    let mut name = path.as_os_str().to_owned();
    name.push(format!(".{number:0digits$}"));
    name.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Writes the lines as one run would, and gives each file of the folder as `name=text`.
    fn run(folder: &Path, count: u64, size: u64, lines: &[&str]) -> Vec<String> {
        let mut file = LogFile::open(folder.join("log"), Rotation { count, size }).unwrap();
        lines.iter().for_each(|line| file.write(line.as_bytes()).unwrap());
        let describe = |entry: fs::DirEntry| {
            format!("{}={}", entry.file_name().display(), fs::read_to_string(entry.path()).unwrap())
        };
        let mut files: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| describe(entry.unwrap())).collect();
        files.sort();
        files
    }

    #[test]
    fn a_full_file_takes_the_place_of_the_oldest() {
        let folder = tempfile::tempdir().unwrap();
        let files = run(folder.path(), 2, 2, &["a", "b", "cc", "ddd", "e"]);
        assert_eq!(files, ["log.0=ddd", "log.1=cc", "log=e"]);
    }

    #[test]
    fn an_earlier_runs_file_is_kept_only_under_rotation() {
        let folder = tempfile::tempdir().unwrap();
        run(folder.path(), 11, 0, &["first"]);
        run(folder.path(), 11, 0, &["second"]);
        assert_eq!(run(folder.path(), 11, 0, &["third"]), ["log.00=first", "log.01=second", "log=third"]);
        assert_eq!(run(folder.path(), 0, 1, &["a", "b"]), ["log.00=first", "log.01=second", "log=ab"]);
    }
}
