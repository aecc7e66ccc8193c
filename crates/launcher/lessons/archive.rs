//! The lessons inside the executable. `pack` makes them from `docs/lessons`.
//!
//! A piece is a 32-bit little-endian length, and that many bytes. The archive has a piece for each lesson, which holds
//! a piece for each text of [`Lesson`], in order, and then two for each file: its name and its contents.

/// No page of it is touched unless `--lesson` is given.
static ARCHIVE: &[u8] = include_bytes!("lessons.bin");

pub struct Lesson {
    pub name: &'static str,
    pub title: &'static str,
    pub introduction: &'static str,
    /// The options that it runs with, between spaces.
    pub options: &'static str,
    pub main_class: &'static str,
    /// Its sources and its classes.
    pub files: Vec<File>,
}

impl Lesson {
    /// The release of the JDK that it needs, if the embedded library will not do. Only such a lesson is compiled for a
    /// later release than that library follows.
    pub fn needed_jdk(&self) -> Option<u16> {
        const EMBEDDED_RELEASE: u16 = 17;
        let class = self.files.iter().find(|file| file.name.ends_with(".class"))?;
        // JVMS 4.1.
        let major_version = u16::from_be_bytes([class.contents[6], class.contents[7]]);
        Some(major_version - 44).filter(|&release| release > EMBEDDED_RELEASE)
    }
}

pub struct File {
    pub name: &'static str,
    pub contents: &'static [u8],
}

pub fn lessons() -> impl Iterator<Item = Lesson> {
    pieces(ARCHIVE).map(|bytes| read(bytes).expect("`pack` writes whole lessons"))
}

fn read(bytes: &'static [u8]) -> Option<Lesson> {
    let mut pieces = pieces(bytes);
    let mut text = || std::str::from_utf8(pieces.next()?).ok();
    let (name, title, introduction, options, main_class) = (text()?, text()?, text()?, text()?, text()?);
    let mut files = Vec::new();
    while let Some(name) = pieces.next() {
        files.push(File { name: std::str::from_utf8(name).ok()?, contents: pieces.next()? });
    }
    Some(Lesson { name, title, introduction, options, main_class, files })
}

fn pieces(mut bytes: &'static [u8]) -> impl Iterator<Item = &'static [u8]> {
    std::iter::from_fn(move || {
        let (length, rest) = bytes.split_first_chunk()?;
        let (piece, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        bytes = rest;
        Some(piece)
    })
}
