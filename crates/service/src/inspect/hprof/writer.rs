//! HPROF's framing. A file is a header and records, each of which is a tag, a time, a length and a body. The heap is
//! many small entries, which have no length of their own and are gathered into records called segments.

use std::io::{self, BufWriter, Write};
use std::time::{SystemTime, UNIX_EPOCH};

use hashbrown::HashMap;

/// A segment is ended when it has this many bytes.
const SEGMENT_SIZE: usize = 1 << 20;

#[derive(Clone, Copy)]
pub enum Tag {
    Name = 0x01,
    LoadClass = 0x02,
    Frame = 0x04,
    Trace = 0x05,
    HeapSegment = 0x1c,
    HeapEnd = 0x2c,
}

/// Numbers, which HPROF has with the high byte first.
#[derive(Default)]
pub struct Body(Vec<u8>);

impl Body {
    /// The low `size` bytes of a number.
    pub fn number(&mut self, bits: u64, size: usize) -> &mut Self {
        self.0.extend_from_slice(&bits.to_be_bytes()[8 - size..]);
        self
    }

    pub fn u1(&mut self, number: u8) -> &mut Self {
        self.number(number.into(), 1)
    }

    pub fn u2(&mut self, number: u16) -> &mut Self {
        self.number(number.into(), 2)
    }

    pub fn u4(&mut self, number: u32) -> &mut Self {
        self.number(number.into(), 4)
    }

    pub fn id(&mut self, id: u64) -> &mut Self {
        self.number(id, Writer::ID_SIZE)
    }

    /// Numbers of `size` bytes each, as they lie in memory.
    pub fn elements(&mut self, bytes: &[u8], size: usize) {
        let start = self.0.len();
        self.0.extend_from_slice(bytes);
        if size > 1 {
            self.0[start..].chunks_exact_mut(size).for_each(<[u8]>::reverse);
        }
    }
}

pub struct Writer<'w> {
    out: BufWriter<&'w mut dyn Write>,
    names: HashMap<&'static str, u64>,
    /// The entries that no record has taken yet.
    segment: Body,
    /// The bytes that a large entry has still to bring, for a segment whose length has been written already.
    promised: usize,
}

impl<'w> Writer<'w> {
    pub const ID_SIZE: usize = 8;

    pub fn new(out: &'w mut dyn Write) -> io::Result<Self> {
        let mut out = BufWriter::with_capacity(64 << 10, out);
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        out.write_all(b"JAVA PROFILE 1.0.2\0")?;
        out.write_all(&Body::default().u4(Self::ID_SIZE as u32).number(now.as_millis() as u64, 8).0)?;
        Ok(Self { out, names: HashMap::new(), segment: Body::default(), promised: 0 })
    }

    fn header(&mut self, tag: Tag, length: usize) -> io::Result<()> {
        let length = u32::try_from(length).map_err(|_| io::ErrorKind::FileTooLarge)?;
        self.out.write_all(&Body::default().u1(tag as u8).u4(0).u4(length).0)
    }

    pub fn record(&mut self, tag: Tag, body: &Body) -> io::Result<()> {
        self.header(tag, body.0.len())?;
        self.out.write_all(&body.0)
    }

    /// The id of a text, which is written when it is first asked for.
    pub fn name(&mut self, text: &'static str) -> io::Result<u64> {
        if let Some(&id) = self.names.get(text) {
            return Ok(id);
        }
        let id = self.names.len() as u64 + 1;
        self.names.insert(text, id);
        let mut body = Body::default();
        body.id(id).elements(text.as_bytes(), 1);
        self.record(Tag::Name, &body).map(|()| id)
    }

    /// Starts an entry of the heap, and gives the place for the rest of it.
    pub fn entry(&mut self, tag: u8) -> io::Result<&mut Body> {
        if self.promised > 0 || self.segment.0.len() >= SEGMENT_SIZE {
            self.flush_segment()?;
        }
        Ok(self.segment.u1(tag))
    }

    /// Starts an entry that has `size` bytes after its tag. If it is large, it gets a segment to itself, so that it can
    /// pass through in parts ([`Self::more`]) and need not be held in memory.
    pub fn sized_entry(&mut self, tag: u8, size: usize) -> io::Result<&mut Body> {
        if size < SEGMENT_SIZE {
            return self.entry(tag);
        }
        self.flush_segment()?;
        self.promised = 1 + size;
        self.header(Tag::HeapSegment, self.promised)?;
        Ok(self.segment.u1(tag))
    }

    /// The place for the next part of a [`Self::sized_entry`].
    pub fn more(&mut self) -> io::Result<&mut Body> {
        if self.promised > 0 {
            self.flush_segment()?;
        }
        Ok(&mut self.segment)
    }

    fn flush_segment(&mut self) -> io::Result<()> {
        let length = self.segment.0.len();
        if self.promised > 0 {
            self.promised -= length;
        } else if length > 0 {
            self.header(Tag::HeapSegment, length)?;
        }
        self.out.write_all(&self.segment.0)?;
        self.segment.0.clear();
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.flush_segment()?;
        self.header(Tag::HeapEnd, 0)?;
        self.out.flush()
    }
}
