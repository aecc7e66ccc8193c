//! The launcher's own messages.

use platform::embedder;

/// Where a message goes. `java` writes to stderr for `-version`, and to stdout for `--version`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Stdout,
    Stderr,
}

/// Writes a message. Unlike `print!`, it does not panic when the stream is closed.
pub fn say(stream: Stream, message: &str) {
    say_exactly(stream, &message.replace('\n', platform::console::LINE_END));
}

/// The same, with line feeds as they are. That is how a VM that has begun to start writes, even on Windows.
pub fn say_exactly(stream: Stream, message: &str) {
    // What it quotes of the command line goes back as the bytes that were typed.
    let message = platform::text::to_os(message);
    let _ = match stream {
        Stream::Stdout => embedder::write_output(message.as_encoded_bytes()),
        Stream::Stderr => embedder::write_error(message.as_encoded_bytes()),
    };
}
