//! DLLs in PE: writing one that only leads to our functions, and listing what a real one imports.
//!
//! An export of a DLL must lie inside it. So each is the same indirect jump, through a word of its own that is filled in
//! once the library is loaded. The file holds no address, and so serves every run.

use std::ffi::CString;
use std::io;

use object::read::pe::{Import, PeFile64};
use object::write::pe::{NtHeaders, Writer};
use object::{LittleEndian, pe, read, write};
use platform::library::SharedLibrary;

use super::exports::Export;

/// The bytes that an export has in each of two sections: for its jump, and for its target.
const ROW: u32 = 8;
const SECTION_ALIGNMENT: u32 = 4096;
const FILE_ALIGNMENT: u32 = 512;
const DIRECTORY_SIZE: u32 = size_of::<pe::ImageExportDirectory>() as u32;

/// Has the loader take these exports for the library of this name.
///
/// # Safety
/// Each export must be what those who link to it take it for.
pub unsafe fn load(name: &str, exports: &[Export]) -> io::Result<()> {
    // The loader finds a name by bisection.
    let mut exports = exports.to_vec();
    exports.sort_by_key(|export| export.name);
    let (image, targets) = library(name, &exports).map_err(io::Error::other)?;
    // SAFETY: the image is well formed, and nothing calls an export until it has its target.
    let base = unsafe { SharedLibrary::load_image(&CString::new(name)?, &image) }?.into_handle();
    let targets = (base + targets as usize) as *mut usize;
    for (index, export) in exports.iter().enumerate() {
        // SAFETY: the section is writable, and has a word for each export.
        unsafe { targets.add(index).write(export.address) };
    }
    Ok(())
}

/// The image, and the distance from its start to the exports' targets once it is loaded.
fn library(name: &str, exports: &[Export]) -> write::Result<(Vec<u8>, u32)> {
    let mut bytes = Vec::new();
    let mut image = Writer::new(true, SECTION_ALIGNMENT, FILE_ALIGNMENT, &mut bytes);
    image.reserve_dos_header();
    image.reserve_nt_headers(pe::IMAGE_NUMBEROF_DIRECTORY_ENTRIES);
    image.reserve_section_headers(3);
    let jumps = image.reserve_text_section(ROW * exports.len() as u32);
    let targets = image.reserve_bss_section(ROW * exports.len() as u32);
    let table = export_table(name, exports, image.virtual_len(), jumps.virtual_address);
    let place_of_table = image.reserve_edata_section(table.len() as u32);

    image.write_empty_dos_header()?;
    image.write_nt_headers(headers());
    image.write_section_headers();
    image
        .write_section(jumps.file_offset, &jump(targets.virtual_address - jumps.virtual_address).repeat(exports.len()));
    image.write_section(place_of_table.file_offset, &table);
    Ok((bytes, targets.virtual_address))
}

/// `jmp [rip + n]`, for a target that is kept at this distance from the jump, and padding.
fn jump(distance: u32) -> [u8; ROW as usize] {
    const LENGTH: u32 = 6;
    let [a, b, c, d] = (distance - LENGTH).to_le_bytes();
    [0xff, 0x25, a, b, c, d, 0xcc, 0xcc]
}

/// The section `.edata`, to be loaded at `start`: a directory, its three columns, and the names.
fn export_table(name: &str, exports: &[Export], start: u32, jumps: u32) -> Vec<u8> {
    let count = exports.len() as u32;
    let functions = start + DIRECTORY_SIZE;
    let names = functions + 4 * count;
    let ordinals = names + 4 * count;
    let texts = ordinals + 2 * count;
    let directory = pe::ImageExportDirectory {
        characteristics: 0.into(),
        time_date_stamp: 0.into(),
        major_version: 0.into(),
        minor_version: 0.into(),
        name: texts.into(),
        base: 1.into(),
        number_of_functions: count.into(),
        number_of_names: count.into(),
        address_of_functions: functions.into(),
        address_of_names: names.into(),
        address_of_name_ordinals: ordinals.into(),
    };

    let mut table = object::bytes_of(&directory).to_vec();
    table.extend((0..count).flat_map(|index| (jumps + ROW * index).to_le_bytes()));
    let mut text = format!("{name}\0");
    for export in exports {
        table.extend((texts + text.len() as u32).to_le_bytes());
        text.extend([export.name, "\0"]);
    }
    table.extend((0..count as u16).flat_map(u16::to_le_bytes));
    table.extend(text.bytes());
    table
}

/// For a library that may be loaded anywhere, and has no initializer.
fn headers() -> NtHeaders {
    NtHeaders {
        machine: pe::IMAGE_FILE_MACHINE_AMD64,
        time_date_stamp: 0,
        characteristics: pe::IMAGE_FILE_DLL | pe::IMAGE_FILE_EXECUTABLE_IMAGE | pe::IMAGE_FILE_LARGE_ADDRESS_AWARE,
        major_linker_version: 0,
        minor_linker_version: 0,
        address_of_entry_point: 0,
        image_base: 0x1_8000_0000,
        major_operating_system_version: 6,
        minor_operating_system_version: 0,
        major_image_version: 0,
        minor_image_version: 0,
        major_subsystem_version: 6,
        minor_subsystem_version: 0,
        subsystem: pe::IMAGE_SUBSYSTEM_WINDOWS_CUI,
        dll_characteristics: pe::IMAGE_DLLCHARACTERISTICS_DYNAMIC_BASE | pe::IMAGE_DLLCHARACTERISTICS_NX_COMPAT,
        size_of_stack_reserve: 0,
        size_of_stack_commit: 0,
        size_of_heap_reserve: 0,
        size_of_heap_commit: 0,
    }
}

/// The names that a library imports, of those that start with `prefix`.
pub fn imports<'a>(file: &'a [u8], prefix: &str) -> read::Result<Vec<&'a str>> {
    let mut names = Vec::new();
    let Some(table) = PeFile64::parse(file)?.import_table()? else { return Ok(names) };
    let mut libraries = table.descriptors()?;
    while let Some(library) = libraries.next()? {
        let mut thunks = table.thunks(library.original_first_thunk.get(LittleEndian))?;
        while let Some(thunk) = thunks.next::<pe::ImageNtHeaders64>()? {
            if let Import::Name(_, name) = table.import::<pe::ImageNtHeaders64>(thunk)? {
                names.extend(str::from_utf8(name).ok().filter(|name| name.starts_with(prefix)));
            }
        }
    }
    Ok(names)
}
