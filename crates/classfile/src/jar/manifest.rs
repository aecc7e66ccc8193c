//! `META-INF/MANIFEST.MF` (JAR File Specification), with the habits of `java.util.jar.Manifest`: a last line that has
//! no line break is dropped, a byte-order mark is an error, and a repeated attribute replaces the earlier one.

use std::fmt;

/// The longest line, with its line break.
const MAX_LINE: usize = 512;
const MAX_NAME: usize = 70;

/// A malformed manifest, with the message of Java's `IOException`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ManifestError {
    pub problem: String,
    pub line: usize,
}

impl fmt::Display for ManifestError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (line {})", self.problem, self.line)
    }
}

impl std::error::Error for ManifestError {}

/// The attributes between two empty lines, each a name and a value.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Section(pub Vec<(String, String)>);

impl Section {
    /// Names are compared without regard to case.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().rfind(|(other, _)| other.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Manifest {
    pub main: Section,
    /// The sections about single entries. Each starts with a `Name` attribute.
    pub entries: Vec<Section>,
}

impl Manifest {
    pub fn parse(bytes: &[u8]) -> Result<Manifest, ManifestError> {
        let mut lines = Lines { rest: bytes, number: 0 };
        let mut manifest = Manifest::default();
        while let Some(header) = lines.next_header()?.filter(|header| !header.is_empty()) {
            manifest.main.0.push(lines.attribute(&header)?);
        }
        let mut in_section = false;
        while let Some(header) = lines.next_header()? {
            match manifest.entries.last_mut() {
                _ if header.is_empty() => {}
                Some(section) if in_section => section.0.push(lines.attribute(&header)?),
                _ if header.get(..6).is_some_and(|start| start.eq_ignore_ascii_case(b"Name: ")) => {
                    manifest.entries.push(Section(vec![lines.attribute(&header)?]));
                }
                _ => return Err(lines.error("invalid manifest format")),
            }
            in_section = !header.is_empty();
        }
        Ok(manifest)
    }

    /// An attribute of the main section.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.main.get(name)
    }

    pub fn main_class(&self) -> Option<&str> {
        self.get("Main-Class").map(|name| name.trim_matches(|character| character <= ' '))
    }

    /// The URLs of `Class-Path`, which are relative to the jar and still percent-encoded.
    pub fn class_path(&self) -> impl Iterator<Item = &str> {
        self.get("Class-Path").unwrap_or_default().split_ascii_whitespace()
    }

    pub fn is_multi_release(&self) -> bool {
        self.get("Multi-Release").is_some_and(|value| value.eq_ignore_ascii_case("true"))
    }
}

struct Lines<'a> {
    rest: &'a [u8],
    /// The number of the line last read.
    number: usize,
}

impl<'a> Lines<'a> {
    fn error(&self, problem: impl Into<String>) -> ManifestError {
        ManifestError { problem: problem.into(), line: self.number }
    }

    fn next_line(&mut self) -> Result<Option<&'a [u8]>, ManifestError> {
        self.number += 1;
        let Some(length) = self.rest.iter().take(MAX_LINE).position(|byte| matches!(byte, b'\n' | b'\r')) else {
            return if self.rest.len() < MAX_LINE { Ok(None) } else { Err(self.error("line too long")) };
        };
        let (line, rest) = self.rest.split_at(length);
        self.rest = rest.strip_prefix(b"\r\n").unwrap_or(&rest[1..]);
        Ok(Some(line))
    }

    /// A line joined with its continuations, as bytes, since a line may break inside a character.
    fn next_header(&mut self) -> Result<Option<Vec<u8>>, ManifestError> {
        let Some(line) = self.next_line()? else { return Ok(None) };
        if line.starts_with(b" ") {
            return Err(self.error("misplaced continuation line"));
        }
        let mut header = line.to_vec();
        while !header.is_empty() && self.rest.starts_with(b" ") {
            let Some(continuation) = self.next_line()? else { return Ok(None) };
            header.extend_from_slice(&continuation[1..]);
        }
        Ok(Some(header))
    }

    fn attribute(&self, header: &[u8]) -> Result<(String, String), ManifestError> {
        let header = String::from_utf8_lossy(header);
        let parts = header.split_once(':').and_then(|(name, rest)| Some((name, rest.strip_prefix(' ')?)));
        let (name, value) = parts.ok_or_else(|| self.error("invalid header field"))?;
        let is_legal = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_';
        if name.is_empty() || name.len() > MAX_NAME || !name.bytes().all(is_legal) {
            return Err(self.error(format!("invalid header field name: {name}")));
        }
        Ok((name.into(), value.into()))
    }
}
