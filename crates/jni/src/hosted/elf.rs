//! Just enough ELF: to write a shared library that has no code, only symbols with absolute addresses,
//! and to list what a real one imports.

const HEADER: usize = 64;
const SEGMENT: usize = 56;
const SECTION: usize = 64;
const SYMBOL: usize = 24;
const BUCKETS: usize = 61;

/// The System V ABI's hash of a symbol or version name.
fn hash(name: &str) -> u64 {
    name.bytes().fold(0, |hash, byte| {
        let hash = ((hash << 4) + u64::from(byte)) & 0xffff_ffff;
        (hash ^ (hash & 0xf000_0000) >> 24) & 0x0fff_ffff
    })
}

#[derive(Default)]
struct Image(Vec<u8>);

impl Image {
    /// Appends little-endian fields, given as (size, value).
    fn put(&mut self, fields: &[(usize, u64)]) {
        fields.iter().for_each(|&(size, value)| self.0.extend_from_slice(&value.to_le_bytes()[..size]));
    }

    /// Aligns the end, and gives its offset.
    fn mark(&mut self) -> u64 {
        self.0.resize(self.0.len().next_multiple_of(8), 0);
        self.0.len() as u64
    }

    fn string(&mut self, text: &str) -> u64 {
        let start = self.0.len();
        self.0.extend(text.bytes().chain([0]));
        start as u64
    }
}

/// A library that defines each symbol, in `version`, as a function at the given address.
pub fn library(soname: &str, version: &str, symbols: &[(&str, usize)]) -> Vec<u8> {
    let mut image = Image(vec![0; HEADER + 3 * SEGMENT]);
    let strings = image.string("");
    let names: Vec<u64> = symbols.iter().map(|symbol| image.string(symbol.0) - strings).collect();
    let versions = [soname, version].map(|name| (hash(name), image.string(name) - strings));

    let table = image.mark();
    image.put(&[(8, 0); 3]);
    for (&name, symbol) in names.iter().zip(symbols) {
        // STB_GLOBAL and STT_FUNC, in SHN_ABS.
        image.put(&[(4, name), (2, 0x12), (2, 0xfff1), (8, symbol.1 as u64), (8, 0)]);
    }

    let hashes = image.mark();
    let (mut buckets, mut chains) = ([0; BUCKETS], vec![0]);
    for (index, symbol) in (1..).zip(symbols) {
        chains.push(std::mem::replace(&mut buckets[hash(symbol.0) as usize % BUCKETS], index));
    }
    image.put(&[(4, BUCKETS as u64), (4, chains.len() as u64)]);
    buckets.iter().chain(&chains).for_each(|&index| image.put(&[(4, index)]));

    let symbol_versions = image.mark();
    (0..=symbols.len()).for_each(|index| image.put(&[(2, if index == 0 { 0 } else { 2 })]));
    let definitions = image.mark();
    // The first definition is VER_FLG_BASE, and names the file. Each is followed by its one name.
    for (index, (hash, name)) in (1..).zip(versions) {
        let first = u64::from(index == 1);
        image.put(&[(2, 1), (2, first), (2, index), (2, 1), (4, hash), (4, 20), (4, 28 * first), (4, name), (4, 0)]);
    }

    let dynamic = image.mark();
    let entries = [
        (4, hashes),                    // DT_HASH
        (5, strings),                   // DT_STRTAB
        (6, table),                     // DT_SYMTAB
        (10, table - strings),          // DT_STRSZ
        (11, SYMBOL as u64),            // DT_SYMENT
        (14, versions[0].1),            // DT_SONAME
        (0x6fff_fff0, symbol_versions), // DT_VERSYM
        (0x6fff_fffc, definitions),     // DT_VERDEF
        (0x6fff_fffd, 2),               // DT_VERDEFNUM
        (0, 0),
    ];
    entries.iter().for_each(|&(tag, value)| image.put(&[(8, tag), (8, value)]));
    let end = image.mark();

    let mut header = Image(b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0".to_vec());
    // ET_DYN for EM_X86_64, with three segments and no sections.
    header.put(&[(2, 3), (2, 62), (4, 1), (8, 0), (8, HEADER as u64), (8, 0), (4, 0)]);
    header.put(&[(2, HEADER as u64), (2, SEGMENT as u64), (2, 3), (6, 0)]);
    // PT_LOAD, PT_DYNAMIC, and PT_GNU_STACK, without which the loader would make every stack executable.
    for (kind, start, size, align) in [(1, 0, end, 4096), (2, dynamic, end - dynamic, 8), (0x6474_e551, 0, 0, 16)] {
        header.put(&[(4, kind), (4, 6), (8, start), (8, start), (8, start), (8, size), (8, size), (8, align)]);
    }
    image.0[..header.0.len()].copy_from_slice(&header.0);
    image.0
}

/// The undefined symbols of a library; `None` if it is no well-formed one.
pub fn imports(file: &[u8]) -> Option<Vec<&str>> {
    let field = |bytes: &[u8], at: usize, size: usize| {
        Some(bytes.get(at..at + size)?.iter().rev().fold(0, |value, &byte| value << 8 | usize::from(byte)))
    };
    let contents = |section: &[u8]| file.get(field(section, 24, 8)?..)?.get(..field(section, 32, 8)?);
    let sections = file.get(field(file, 40, 8)?..)?.chunks_exact(SECTION).take(field(file, 60, 2)?);
    // SHT_DYNSYM, which links to its strings.
    let table = sections.clone().find(|section| field(section, 4, 4) == Some(11))?;
    let strings = contents(sections.clone().nth(field(table, 40, 4)?)?)?;
    let undefined = contents(table)?.chunks_exact(SYMBOL).skip(1).filter(|symbol| field(symbol, 6, 2) == Some(0));
    let name = |symbol| std::ffi::CStr::from_bytes_until_nul(strings.get(field(symbol, 0, 4)?..)?).ok()?.to_str().ok();
    undefined.map(name).collect()
}
