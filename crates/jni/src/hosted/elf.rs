//! Shared libraries in ELF: writing one that has no code, only symbols with absolute addresses, and listing what a
//! real one imports.

use std::io;

use object::read::elf::{FileHeader as _, Sym as _};
use object::write::elf::{FileHeader, ProgramHeader, SinglePhase, Sym, Verdef, Writer};
use object::write::{self, StringId};
use object::{Endianness, LittleEndian, elf, read};
use platform::library::SharedLibrary;

use super::exports::Export;

/// The size of the hash table in which the dynamic loader looks symbols up.
const BUCKETS: u32 = 61;
/// The version that all symbols have. The one before it stands for the file itself.
const VERSION_INDEX: elf::VersionIndex = elf::VersionIndex(2);
const SEGMENTS: usize = 3;

/// A name, with its place in the library's table of strings.
#[derive(Clone, Copy)]
struct Name<'a> {
    text: &'a str,
    id: StringId,
}

type Image<'a> = Writer<'a, SinglePhase>;

/// The version in which a JDK's libraries ask for the VM's symbols.
pub const VERSION: &str = "SUNWprivate_1.1";

/// Has the dynamic loader take these exports for the library of this name or path.
///
/// # Safety
/// Each export must be what those who link to it take it for.
pub unsafe fn load(soname: &str, exports: &[Export]) -> io::Result<()> {
    let image = library(soname, VERSION, exports).map_err(io::Error::other)?;
    // SAFETY: the caller's promise, and the image is well formed.
    unsafe { SharedLibrary::load_image(c"libjvm.so", &image) }.map(drop)
}

/// A library that answers to `soname`, and defines each export in `version`.
fn library(soname: &str, version: &str, exports: &[Export]) -> write::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut image = Writer::new_single_phase(Endianness::Little, true, &mut bytes);
    let machine = if cfg!(target_arch = "aarch64") { elf::EM_AARCH64 } else { elf::EM_X86_64 };
    image.write_file_header(&FileHeader { e_type: elf::ET_DYN, e_machine: machine, ..Default::default() })?;
    image.write_program_headers_placeholder(SEGMENTS as u32);

    let soname = add_name(&mut image, soname);
    let version = add_name(&mut image, version);
    let symbols = write_symbols(&mut image, exports);
    let hashes = write_hashes(&mut image, exports);
    let (strings, strings_size) = image.write_dynstr()?;
    let symbol_versions = write_symbol_versions(&mut image, exports.len());
    let definitions = image.write_align_gnu_verdef(2);
    define_version(&mut image, soname, elf::VER_NDX_GLOBAL, elf::VER_FLG_BASE);
    define_version(&mut image, version, VERSION_INDEX, elf::VersionFlags(0));

    // The library is loaded as it lies in the file, so an offset is an address too.
    let dynamic = image.write_align_dynamic();
    image.write_dynamic_string(elf::DT_SONAME, soname.id)?;
    image.write_dynamic(elf::DT_SYMTAB, symbols)?;
    image.write_dynamic(elf::DT_SYMENT, size_of::<elf::Sym64<LittleEndian>>() as u64)?;
    image.write_dynamic(elf::DT_HASH, hashes)?;
    image.write_dynamic(elf::DT_STRTAB, strings)?;
    image.write_dynamic(elf::DT_STRSZ, strings_size.into())?;
    image.write_dynamic(elf::DT_VERSYM, symbol_versions)?;
    image.write_dynamic(elf::DT_VERDEF, definitions)?;
    image.write_dynamic(elf::DT_VERDEFNUM, 2)?;
    image.write_dynamic(elf::DT_NULL, 0)?;
    let end = image.offset();

    let segments: [ProgramHeader; SEGMENTS] = [
        segment(elf::PT_LOAD, 0..end, platform::memory::page_size() as u64),
        segment(elf::PT_DYNAMIC, dynamic..end, 8),
        // Without it the loader would make every stack executable.
        segment(elf::PT_GNU_STACK, 0..0, 16),
    ];
    let mut headers = Vec::new();
    image.write_headers_to(&mut headers, &segments)?;
    bytes[..headers.len()].copy_from_slice(&headers);
    Ok(bytes)
}

fn add_name<'a>(image: &mut Image<'a>, text: &'a str) -> Name<'a> {
    Name { text, id: image.add_dynamic_string(text.as_bytes()) }
}

/// This and the next two give the offset of the table that they write.
fn write_symbols<'a>(image: &mut Image<'a>, exports: &[Export<'a>]) -> u64 {
    let start = image.write_null_dynamic_symbol();
    for export in exports {
        let name = add_name(image, export.name);
        let symbol = Sym {
            section: None,
            st_name: image.dynamic_string_offset(Some(name.id)),
            st_info: elf::SymbolInfo::new(elf::STB_GLOBAL, elf::STT_FUNC),
            st_other: elf::SymbolOther(0),
            st_shndx: elf::SHN_ABS,
            st_value: export.address as u64,
            st_size: 0,
        };
        image.write_dynamic_symbol(&symbol);
    }
    start
}

fn write_hashes(image: &mut Image, exports: &[Export]) -> u64 {
    image.write_hash(BUCKETS, exports.len() as u32 + 1, |index| {
        // The first symbol is the null one.
        let export = exports[index.checked_sub(1)? as usize];
        Some(elf::hash(export.name.as_bytes()))
    })
}

fn write_symbol_versions(image: &mut Image, count: usize) -> u64 {
    let start = image.write_null_gnu_versym();
    for _ in 0..count {
        image.write_gnu_versym(VERSION_INDEX.into());
    }
    start
}

fn define_version(image: &mut Image, name: Name, index: elf::VersionIndex, flags: elf::VersionFlags) {
    let definition = Verdef {
        version: elf::VER_DEF_CURRENT,
        flags,
        index,
        aux_count: 1,
        name: image.dynamic_string_offset(Some(name.id)),
        hash: elf::hash(name.text.as_bytes()),
    };
    image.write_gnu_verdef(&definition);
}

fn segment(kind: elf::ProgramType, place: std::ops::Range<u64>, alignment: u64) -> ProgramHeader {
    let size = place.end - place.start;
    ProgramHeader {
        p_type: kind,
        p_flags: elf::PF_R | elf::PF_W,
        p_offset: place.start,
        p_vaddr: place.start,
        p_paddr: place.start,
        p_filesz: size,
        p_memsz: size,
        p_align: alignment,
    }
}

/// The names that a library imports, of those that start with `prefix`.
pub fn imports<'a>(file: &'a [u8], prefix: &str) -> read::Result<Vec<&'a str>> {
    let header = elf::FileHeader64::<LittleEndian>::parse(file)?;
    let endian = header.endian()?;
    let symbols = header.sections(endian, file)?.symbols(endian, file, elf::SHT_DYNSYM)?;
    let mut names = Vec::new();
    for symbol in symbols.iter().filter(|symbol| symbol.is_undefined(endian)) {
        let name = symbols.symbol_name(endian, symbol)?;
        if name.starts_with(prefix.as_bytes()) {
            names.extend(str::from_utf8(name).ok());
        }
    }
    Ok(names)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_dynamic_loader_finds_each_export_at_its_address() {
        // More than there are buckets, so that some share one.
        let names: Vec<String> = (0..200).map(|number| format!("demitasse_test_{number}")).collect();
        let exports: Vec<_> = (0x1000..).zip(&names).map(|(address, name)| Export { name, address }).collect();
        let image = library("libdemitasse-test.so", "TEST_1", &exports).unwrap();
        // SAFETY: nothing calls these symbols.
        let loaded = unsafe { SharedLibrary::load_image(c"test", &image) }.unwrap();
        for export in exports {
            assert_eq!(loaded.find(&std::ffi::CString::new(export.name).unwrap()), Some(export.address));
        }
        assert_eq!(loaded.find(c"demitasse_test_200"), None);
    }

    #[test]
    fn a_file_that_is_no_library_is_refused() {
        assert!(imports(b"#!/bin/sh\n", "JVM_").is_err());
    }
}
