//! What the program writes: its start and its end, each piece under the thread that wrote it.

use crate::names::grouped;
use events::Stream;
use serde_json::{Value, json};
use std::collections::VecDeque;

/// The page holds about this many bytes from the start of the output, and this many from its end.
pub const MAX_START: usize = 256 << 10;
const MAX_END: usize = 8 << 10;
/// What a piece's JSON takes beside its text and its thread's name.
const PIECE_OVERHEAD: usize = 40;

/// Text that one thread wrote to one stream.
pub struct Piece {
    thread: String,
    stream: Stream,
    pub text: String,
}

impl Piece {
    pub fn is_from_same_source(&self, other: &Piece) -> bool {
        self.thread == other.thread && self.stream == other.stream
    }

    pub fn topic(&self) -> &'static str {
        topic(self.stream)
    }

    pub fn shape(&self) -> Value {
        json!({ "thread": self.thread, "stream": self.topic(), "text": self.text })
    }

    fn overhead(&self) -> usize {
        self.thread.len() + PIECE_OVERHEAD
    }
}

pub fn topic(stream: Stream) -> &'static str {
    if stream == Stream::Stdout { "out" } else { "err" }
}

#[derive(Default)]
pub struct Output {
    /// For each stream, the first bytes of a character whose rest is yet to be written.
    unfinished: [Vec<u8>; 2],
    /// The bytes of the page that the start takes.
    start_size: usize,
    /// What waits for the next step.
    held: Vec<Piece>,
    /// The latest pieces, once the start is full.
    end: VecDeque<Piece>,
    end_size: usize,
    left_out: u64,
}

impl Output {
    /// The characters that this write completes, if any.
    pub fn decode(&mut self, thread: &str, stream: Stream, bytes: &[u8]) -> Option<Piece> {
        let unfinished = &mut self.unfinished[usize::from(stream == Stream::Stderr)];
        unfinished.extend(bytes);
        let invalid_end = unfinished.utf8_chunks().last()?.invalid();
        let may_go_on = std::str::from_utf8(invalid_end).is_err_and(|error| error.error_len().is_none());
        let rest = unfinished.split_off(unfinished.len() - if may_go_on { invalid_end.len() } else { 0 });
        let text = String::from_utf8_lossy(&std::mem::replace(unfinished, rest)).into_owned();
        (!text.is_empty()).then(|| Piece { thread: thread.into(), stream, text })
    }

    /// Counts the piece among the start, if there is room for it there.
    pub fn take_room(&mut self, piece: &Piece) -> bool {
        if !self.end.is_empty() {
            return false;
        }
        let joins_held = self.held.last().is_some_and(|last| last.is_from_same_source(piece));
        let size = super::document::size_of(&json!(piece.text)) + if joins_held { 0 } else { piece.overhead() };
        self.start_size += size;
        self.start_size <= MAX_START
    }

    /// Keeps the piece for the next step.
    pub fn hold(&mut self, piece: Piece) {
        match self.held.last_mut() {
            Some(last) if last.is_from_same_source(&piece) => last.text += &piece.text,
            _ => self.held.push(piece),
        }
    }

    pub fn is_holding(&self) -> bool {
        !self.held.is_empty()
    }

    pub fn take_held(&mut self) -> Vec<Piece> {
        std::mem::take(&mut self.held)
    }

    /// Keeps the piece for the last step, unless later ones push it out.
    pub fn keep_for_end(&mut self, mut piece: Piece) {
        let excess = piece.text.len().saturating_sub(MAX_END / 2);
        let cut = (excess..).find(|index| piece.text.is_char_boundary(*index)).unwrap_or(excess);
        self.left_out += cut as u64;
        piece.text.drain(..cut);
        self.end_size += piece.text.len() + piece.overhead();
        self.end.push_back(piece);
        while self.end_size > MAX_END
            && self.end.len() > 1
            && let Some(oldest) = self.end.pop_front()
        {
            self.end_size -= oldest.text.len() + oldest.overhead();
            self.left_out += oldest.text.len() as u64;
        }
    }

    /// Holds the end for the last step, with a mark where output is missing.
    pub fn release_end(&mut self) {
        if let Some(first) = self.end.front_mut().filter(|_| self.left_out > 0) {
            first.text.insert_str(0, &format!("\n[... {} bytes are left out ...]\n", grouped(self.left_out)));
        }
        for piece in std::mem::take(&mut self.end) {
            self.hold(piece);
        }
    }

    pub fn note(&self) -> Option<String> {
        (self.left_out > 0).then(|| format!("{} bytes of output are left out.", grouped(self.left_out)))
    }
}
