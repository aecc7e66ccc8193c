//! The last resort for a `libjvm.so`, when `ulimit -f` forbids writing even the small stand-in.
//!
//! The dynamic loader takes a library only from a file, and the one file of that name is HotSpot's. So that is loaded,
//! and in this process's copy its symbols are pointed at our functions before anything links to them. Its VM never starts.

use std::ffi::CString;
use std::fs::File;
use std::io;
use std::path::Path;

use object::read::elf::{FileHeader as _, ProgramHeader as _, SectionHeader as _, Sym as _};
use object::{LittleEndian, elf, read};
use platform::files::MappedFile;
use platform::library::{SharedLibrary, Visibility};

use super::exports::Export;

type Symbol = elf::Sym64<LittleEndian>;

/// HotSpot's library, loaded, and its table of symbols.
pub struct Original {
    table: *mut [Symbol],
    /// Whether the table shares its pages with code.
    is_among_code: bool,
    /// Each symbol's name, if the library defines it.
    names: Vec<Option<String>>,
}

impl Original {
    pub fn load(path: &Path) -> io::Result<Original> {
        // SAFETY: an installed library does not change while programs use it.
        let file = unsafe { MappedFile::new(&File::open(path)?) }?;
        let layout = Layout::of(&file).map_err(io::Error::other)?;
        // SAFETY: the JDK's own code is trusted.
        let library = unsafe { SharedLibrary::load(path, Visibility::Global) }?;

        // Any function tells where the library was loaded.
        let known = layout.names.iter().position(|name| name.as_deref() == Some(LANDMARK));
        let found = library.find(&CString::new(LANDMARK)?);
        let (index, address) = known.zip(found).ok_or_else(|| io::Error::other("it is no VM's library"))?;
        let base = address - layout.symbols[index].st_value(LittleEndian) as usize;

        let table = std::ptr::slice_from_raw_parts_mut((base + layout.table) as *mut Symbol, layout.symbols.len());
        Ok(Original { table, is_among_code: layout.is_among_code, names: layout.names })
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().flatten().map(String::as_str)
    }

    /// From now on, whoever looks one of these names up in the library gets the export's address.
    ///
    /// # Safety
    /// Each export must be a function with the signature of the one that it replaces.
    pub unsafe fn redirect(&self, exports: &[Export]) -> io::Result<()> {
        let rewrite = || {
            // SAFETY: the table is loaded and writable, and no other thread of the VM exists yet to look symbols up.
            let table = unsafe { &mut *self.table };
            for (symbol, name) in table.iter_mut().zip(&self.names) {
                if let Some(export) = exports.iter().find(|export| Some(export.name) == name.as_deref()) {
                    symbol.st_shndx.set(LittleEndian, elf::SHN_ABS);
                    symbol.st_value.set(LittleEndian, export.address as u64);
                }
            }
        };
        let start = self.table.addr();
        let end = start + self.table.len() * size_of::<Symbol>();
        // SAFETY: the table is in the library's read-only pages, and nothing runs the library's code.
        unsafe { platform::memory::change_read_only(start..end, self.is_among_code, rewrite) }
    }
}

const LANDMARK: &str = "JNI_CreateJavaVM";

/// What the library's file says of its table of symbols.
struct Layout<'a> {
    /// Its distance from where the library is loaded.
    table: usize,
    is_among_code: bool,
    symbols: &'a [Symbol],
    names: Vec<Option<String>>,
}

impl Layout<'_> {
    fn of(file: &[u8]) -> read::Result<Layout<'_>> {
        let header = elf::FileHeader64::<LittleEndian>::parse(file)?;
        let endian = header.endian()?;
        let sections = header.sections(endian, file)?;
        let symbols = sections.symbols(endian, file, elf::SHT_DYNSYM)?;
        let table = sections.section(symbols.section())?.sh_addr(endian);

        let is_among_code = header.program_headers(endian, file)?.iter().any(|segment| {
            let start = segment.p_vaddr(endian);
            segment.p_flags(endian).contains(elf::PF_X) && (start..start + segment.p_memsz(endian)).contains(&table)
        });
        let mut names = Vec::new();
        for symbol in symbols.iter() {
            let name = String::from_utf8_lossy(symbols.symbol_name(endian, symbol)?);
            names.push((!symbol.is_undefined(endian)).then(|| name.into_owned()));
        }
        Ok(Layout { table: table as usize, is_among_code, symbols: symbols.symbols(), names })
    }
}
