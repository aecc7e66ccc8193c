//! The console. It holds UTF-16, and takes plain bytes to be in a code page that is seldom UTF-8.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::os::windows::io::AsRawHandle;
use std::sync::{Mutex, PoisonError};

use windows_sys::Win32::System::Console::{ENABLE_VIRTUAL_TERMINAL_PROCESSING, GetConsoleMode, SetConsoleMode};

/// What ends a line of text.
pub const LINE_END: &str = "\r\n";

/// Whether the standard error stream is a terminal that acts on ANSI's codes for colors. A console must be asked to.
pub fn enable_colors() -> bool {
    let stream = io::stderr();
    match mode(&stream) {
        // SAFETY: the handle is a console's.
        Some(mode) => unsafe { SetConsoleMode(stream.as_raw_handle(), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0 },
        // The terminal of Git for Windows is a pipe.
        None => stream.is_terminal(),
    }
}

/// `None` if the stream is no console.
fn mode(stream: &impl AsRawHandle) -> Option<u32> {
    let mut mode = 0;
    // SAFETY: it writes only to `mode`, and refuses a handle of another kind.
    (unsafe { GetConsoleMode(stream.as_raw_handle(), &mut mode) } != 0).then_some(mode)
}

/// Reads the standard input, which is `file`. What is typed at a console comes as UTF-8.
pub fn read(mut file: &File, buffer: &mut [u8]) -> io::Result<usize> {
    if mode(file).is_some() { io::stdin().read(buffer) } else { file.read(buffer) }
}

/// Writes to the standard stream of this number, which is `file`. A console shows the bytes as UTF-8.
pub fn write_all(number: i32, mut file: &File, bytes: &[u8]) -> io::Result<()> {
    /// For each stream, the first bytes of a character whose others are still to come.
    static UNFINISHED: [Mutex<Vec<u8>>; 3] = [const { Mutex::new(Vec::new()) }; 3];
    if mode(file).is_none() {
        return file.write_all(bytes);
    }
    let mut unfinished = UNFINISHED[number as usize].lock().unwrap_or_else(PoisonError::into_inner);
    let bytes = [unfinished.as_slice(), bytes].concat();
    let last = bytes.utf8_chunks().last().map_or(&[][..], |chunk| chunk.invalid());
    let is_cut_short = str::from_utf8(last).is_err_and(|error| error.error_len().is_none());
    let (whole, rest) = bytes.split_at(bytes.len() - if is_cut_short { last.len() } else { 0 });
    *unfinished = rest.to_vec();

    // The standard library's streams convert to UTF-16, and refuse all but valid text.
    let text = String::from_utf8_lossy(whole);
    let stream: &mut dyn Write = if number == 1 { &mut io::stdout() } else { &mut io::stderr() };
    stream.write_all(text.as_bytes())?;
    stream.flush()
}
