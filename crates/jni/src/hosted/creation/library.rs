//! Makes the executable a library in the eyes of the dynamic loader, and of a linker that is given `-ljvm`.
//!
//! It needs a name and exports, and the tables that hold those have no room. So larger copies go in a new segment at
//! the end of the file, whose header takes the place of the one that named the program's interpreter.

use std::io;

use object::pod::{self, Pod};
use object::{I64, LittleEndian as LE, U16, U32, U64, elf};

use super::image::{Image, read, unfit};
use crate::hosted::elf::VERSION;
use crate::hosted::exports::Export;
use crate::hosted::libjvm::NAME;

const PAGE: u64 = 4096;

type Symbol = elf::Sym64<LE>;
type Dynamic = elf::Dyn64<LE>;

/// The addresses of `exports` and `replaced` count from the start of the image. `replaced` names an import.
pub fn convert(image: &mut Image, exports: &[Export], replaced: Export) -> io::Result<()> {
    check(image)?;
    let sections = Sections::find(image)?;
    let mut tables = Tables::read(image, &sections)?;
    let version = last_needed_version(image)? + 1;
    tables.bind(image, replaced)?;
    let first_export = tables.symbols.len();
    for &export in exports {
        tables.export(image, export, version)?;
    }
    let (name, version_name) = (tables.add_string(NAME), tables.add_string(VERSION));
    let file = definition(name, NAME, elf::VER_NDX_GLOBAL.0, false);
    let definitions = [file, definition(version_name, VERSION, version, true)].concat();

    let mut segment = NewSegment::begin(image);
    let strings = segment.place(sections.strings, &tables.strings);
    let symbols = segment.place(sections.symbols, &tables.symbols);
    let versions = segment.place(sections.versions, &tables.versions);
    let definitions = segment.place(sections.definitions, &definitions);
    let hashes = segment.place(sections.hashes, &hash_table(first_export, tables.symbols.len()));
    let dynamic = tables.dynamic_with(&[
        (elf::DT_SONAME, name.into()),
        (elf::DT_STRTAB, strings),
        (elf::DT_STRSZ, tables.strings.len() as u64),
        (elf::DT_SYMTAB, symbols),
        (elf::DT_VERSYM, versions),
        (elf::DT_VERDEF, definitions),
        (elf::DT_VERDEFNUM, 2),
        (elf::DT_HASH, hashes),
        // In place of the flag that marks an executable. The VM's threads outlive any `dlclose`.
        (elf::DT_FLAGS_1, (elf::DF_1_NOW | elf::DF_1_NODELETE).0),
    ]);
    segment.place(sections.dynamic, &dynamic);
    segment.finish(sections.dynamic);
    Ok(())
}

fn check(image: &Image) -> io::Result<()> {
    if image.header.e_type.get(LE) != elf::ET_DYN {
        return Err(unfit("it is not position-independent"));
    }
    if !image.segments.iter().any(|segment| segment.p_type.get(LE) == elf::PT_INTERP) {
        return Err(unfit("it is not linked dynamically"));
    }
    for (index, section) in image.sections.iter().enumerate() {
        if section.sh_type.get(LE) == elf::SHT_RELA {
            // Only an executable may copy the C library's variables, or reach its thread-local ones directly.
            let is_unfit =
                |it: &elf::Rela64<LE>| matches!(it.r_type(LE, false), elf::R_X86_64_COPY | elf::R_X86_64_TPOFF64);
            if image.entries(index)?.iter().any(is_unfit) {
                return Err(unfit("it has relocations that only an executable can have"));
            }
        }
    }
    Ok(())
}

/// The index of each table's section.
struct Sections {
    strings: usize,
    symbols: usize,
    versions: usize,
    dynamic: usize,
    definitions: usize,
    hashes: usize,
}

impl Sections {
    /// It adds the two that an executable lacks.
    fn find(image: &mut Image) -> io::Result<Sections> {
        let symbols = image.find_section(elf::SHT_DYNSYM)?;
        let strings = image.sections[symbols].sh_link.get(LE) as usize;
        for section in &mut image.sections {
            if matches!(section.sh_type.get(LE), elf::SHT_HASH | elf::SHT_GNU_HASH) {
                section.sh_type.set(LE, elf::SHT_PROGBITS);
            }
        }
        let mut add = |kind, link: usize, count, entry_size| {
            let mut section = image.sections[symbols];
            section.sh_name.set(LE, 0);
            section.sh_type.set(LE, kind);
            section.sh_link.set(LE, link as u32);
            section.sh_info.set(LE, count);
            section.sh_entsize.set(LE, entry_size);
            image.sections.push(section);
            image.sections.len() - 1
        };
        let definitions = add(elf::SHT_GNU_VERDEF, strings, 2, 0);
        let hashes = add(elf::SHT_HASH, symbols, 0, 4);
        let versions = image.find_section(elf::SHT_GNU_VERSYM)?;
        let dynamic = image.find_section(elf::SHT_DYNAMIC)?;
        Ok(Sections { strings, symbols, versions, dynamic, definitions, hashes })
    }
}

/// Copies of the dynamic loader's tables. They only grow, so the relocations' indexes stay true.
struct Tables {
    strings: Vec<u8>,
    symbols: Vec<Symbol>,
    versions: Vec<U16<LE>>,
    dynamic: Vec<Dynamic>,
}

impl Tables {
    fn read(image: &Image, sections: &Sections) -> io::Result<Tables> {
        Ok(Tables {
            strings: image.entries(sections.strings)?,
            symbols: image.entries(sections.symbols)?,
            versions: image.entries(sections.versions)?,
            dynamic: image.entries(sections.dynamic)?,
        })
    }

    fn add_string(&mut self, text: &str) -> u32 {
        let offset = self.strings.len() as u32;
        self.strings.extend(text.bytes().chain([0]));
        offset
    }

    fn export(&mut self, image: &Image, export: Export, version: u16) -> io::Result<()> {
        let name = self.add_string(export.name);
        self.symbols.push(function(image, name, export.address)?);
        self.versions.push(U16::new(LE, version));
        Ok(())
    }

    /// Defines a symbol that was an import. Being hidden, it is bound without a search, and only for this library.
    fn bind(&mut self, image: &Image, import: Export) -> io::Result<()> {
        for (symbol, version) in self.symbols.iter_mut().zip(&mut self.versions) {
            let name = symbol.st_name.get(LE);
            let text = self.strings.get(name as usize..).and_then(|rest| rest.split(|&byte| byte == 0).next());
            if text == Some(import.name.as_bytes()) {
                *symbol = function(image, name, import.address)?;
                symbol.st_other = elf::SymbolOther(elf::STV_HIDDEN.0);
                version.set(LE, elf::VER_NDX_GLOBAL.0);
                return Ok(());
            }
        }
        Err(unfit(&format!("it does not import {}", import.name)))
    }

    /// The dynamic section, with these entries in place of any that have their tags.
    fn dynamic_with(&self, changes: &[(elf::DynamicTag, u64)]) -> Vec<Dynamic> {
        let is_dropped = |tag| matches!(tag, elf::DT_NULL | elf::DT_DEBUG | elf::DT_GNU_HASH);
        let stays = |tag| !is_dropped(tag) && changes.iter().all(|change| change.0 != tag);
        let mut entries = self.dynamic.clone();
        entries.retain(|entry| stays(entry.d_tag.get(LE)));
        for &(tag, value) in changes.iter().chain(&[(elf::DT_NULL, 0)]) {
            entries.push(Dynamic { d_tag: I64::new(LE, tag), d_val: U64::new(LE, value) });
        }
        entries
    }
}

fn function(image: &Image, name: u32, address: usize) -> io::Result<Symbol> {
    let address = address as u64;
    let section = image.sections.iter().position(|section| {
        let is_code = section.sh_flags.get(LE).contains(elf::SHF_EXECINSTR);
        is_code && address.wrapping_sub(section.sh_addr.get(LE)) < section.sh_size.get(LE)
    });
    let section = section.ok_or_else(|| unfit("its file is not the one that is running"))?;
    Ok(Symbol {
        st_name: U32::new(LE, name),
        st_info: elf::SymbolInfo::new(elf::STB_GLOBAL, elf::STT_FUNC),
        st_other: elf::SymbolOther(0),
        st_shndx: U16::new(LE, elf::SymbolSection(section as u16)),
        st_value: U64::new(LE, address),
        st_size: U64::new(LE, 0),
    })
}

/// The highest index among the versions that the image needs of other libraries. Its own come after that.
fn last_needed_version(image: &Image) -> io::Result<u16> {
    let section = image.find_section(elf::SHT_GNU_VERNEED)?;
    let mut file_at = image.range(section)?.start as u64;
    let mut last = elf::VER_NDX_GLOBAL.0;
    for _ in 0..image.sections[section].sh_info.get(LE) {
        let file: elf::Verneed<LE> = read(&image.bytes, file_at, 1)?[0];
        let mut version_at = file_at + u64::from(file.vn_aux.get(LE));
        for _ in 0..file.vn_cnt.get(LE) {
            let version: elf::Vernaux<LE> = read(&image.bytes, version_at, 1)?[0];
            last = last.max(version.vna_other.get(LE).0);
            version_at += u64::from(version.vna_next.get(LE));
        }
        file_at += u64::from(file.vn_next.get(LE));
    }
    Ok(last)
}

/// Defines a version. The first of the two stands for the file itself.
fn definition(name: u32, text: &str, index: u16, is_last: bool) -> Vec<u8> {
    let (head, tail) = (size_of::<elf::Verdef<LE>>() as u32, size_of::<elf::Verdaux<LE>>() as u32);
    let definition = elf::Verdef {
        vd_version: U16::new(LE, elf::VER_DEF_CURRENT),
        vd_flags: U16::new(LE, if is_last { elf::VersionFlags(0) } else { elf::VER_FLG_BASE }),
        vd_ndx: U16::new(LE, elf::VersionIndex(index)),
        vd_cnt: U16::new(LE, 1),
        vd_hash: U32::new(LE, elf::hash(text.as_bytes())),
        vd_aux: U32::new(LE, head),
        vd_next: U32::new(LE, if is_last { 0 } else { head + tail }),
    };
    let name = elf::Verdaux { vda_name: U32::new(LE, name), vda_next: U32::new(LE, 0) };
    [pod::bytes_of(&definition), pod::bytes_of(&name)].concat()
}

/// It has one bucket, whose chain is the exports, so a search finds nothing else.
fn hash_table(first_export: usize, symbols: usize) -> Vec<u32> {
    let next = |symbol: usize| if symbol >= first_export && symbol + 1 < symbols { symbol as u32 + 1 } else { 0 };
    let head = [1, symbols as u32, first_export as u32];
    head.into_iter().chain((0..symbols).map(next)).collect()
}

/// A segment that is being added to the end of the file, and will be loaded above all the others.
struct NewSegment<'a> {
    image: &'a mut Image,
    offset: u64,
    address: u64,
}

impl<'a> NewSegment<'a> {
    fn begin(image: &'a mut Image) -> Self {
        let ends = image.segments.iter().map(|segment| segment.p_vaddr.get(LE) + segment.p_memsz.get(LE));
        let address = ends.max().unwrap_or(0).next_multiple_of(PAGE);
        let offset = (image.bytes.len() as u64).next_multiple_of(PAGE);
        image.bytes.resize(offset as usize, 0);
        Self { image, offset, address }
    }

    /// Makes these entries the contents of a section, and gives their address.
    fn place<T: Pod>(&mut self, section: usize, entries: &[T]) -> u64 {
        let offset = self.image.append(entries);
        let address = self.address + (offset - self.offset);
        let section = &mut self.image.sections[section];
        section.sh_offset.set(LE, offset);
        section.sh_addr.set(LE, address);
        section.sh_size.set(LE, size_of_val(entries) as u64);
        address
    }

    fn finish(self, dynamic: usize) {
        let dynamic = self.image.sections[dynamic];
        let segments = &mut self.image.segments;
        segments.retain(|segment| !matches!(segment.p_type.get(LE), elf::PT_INTERP | elf::PT_DYNAMIC));
        let mut add = |kind, offset, size, alignment| {
            let address = U64::new(LE, self.address + (offset - self.offset));
            segments.push(elf::ProgramHeader64 {
                p_type: U32::new(LE, kind),
                p_flags: U32::new(LE, elf::PF_R | elf::PF_W),
                p_offset: U64::new(LE, offset),
                p_vaddr: address,
                p_paddr: address,
                p_filesz: U64::new(LE, size),
                p_memsz: U64::new(LE, size),
                p_align: U64::new(LE, alignment),
            });
        };
        add(elf::PT_LOAD, self.offset, self.image.bytes.len() as u64 - self.offset, PAGE);
        add(elf::PT_DYNAMIC, dynamic.sh_offset.get(LE), dynamic.sh_size.get(LE), 8);
    }
}
