//! A file that an explanation is written to.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

/// A file whose first failure is kept for the end: explaining must not change how the program runs.
pub struct OutputFile {
    path: PathBuf,
    writer: BufWriter<File>,
    outcome: io::Result<()>,
}

impl OutputFile {
    pub fn create(path: &Path) -> io::Result<OutputFile> {
        let file = File::create(path).map_err(|error| cannot_write(path, error))?;
        Ok(OutputFile { path: path.into(), writer: BufWriter::new(file), outcome: Ok(()) })
    }

    pub fn write(&mut self, text: &str) {
        if self.outcome.is_ok() {
            self.outcome = self.writer.write_all(text.as_bytes());
        }
    }

    pub fn close(mut self) {
        if let Err(error) = self.outcome.and_then(|()| self.writer.flush()) {
            let _ = writeln!(io::stderr(), "Error: {}", cannot_write(&self.path, error));
        }
    }
}

fn cannot_write(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display()))
}
