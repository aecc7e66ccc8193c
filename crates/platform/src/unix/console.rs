//! The terminal, which is a file like any other.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};

/// What ends a line of text.
pub const LINE_END: &str = "\n";

/// Whether the standard error stream is a terminal that acts on ANSI's codes for colors.
pub fn enable_colors() -> bool {
    io::stderr().is_terminal()
}

/// Reads the standard input, which is `file`.
pub fn read(mut file: &File, buffer: &mut [u8]) -> io::Result<usize> {
    file.read(buffer)
}

/// Writes to a standard stream, which is `file`.
pub fn write_all(_number: i32, mut file: &File, bytes: &[u8]) -> io::Result<()> {
    file.write_all(bytes)
}
