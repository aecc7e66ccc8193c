//! Strings, which C sees as UTF-16 or as modified UTF-8.

use std::ffi::CStr;

use classfile::text::{decode_modified_utf8, encode_modified_utf8};
use runtime::strings::{self, Text};
use runtime::{Handle, Result, Thread};

use crate::hosted::upcall::{copy_out, give, items};

pub fn new<'s>(thread: &mut Thread<'s>, units: *mut u16, length: i32) -> Result<Handle<'s>> {
    strings::from_utf16(thread, items(units, length))
}

pub fn new_utf<'s>(thread: &mut Thread<'s>, bytes: Option<&CStr>) -> Result<Option<Handle<'s>>> {
    bytes.map(|bytes| strings::from_utf16(thread, &decode_modified_utf8(bytes.to_bytes()))).transpose()
}

pub fn length(thread: &mut Thread, string: Handle) -> Result<i32> {
    Ok(match strings::text(thread, string) {
        Text::Latin1(bytes) => bytes.len() as i32,
        Text::Utf16(units) => units.len() as i32,
    })
}

pub fn utf_length(thread: &mut Thread, string: Handle) -> Result<i64> {
    Ok(encode_modified_utf8(&strings::to_utf16(thread, string)).len() as i64)
}

pub fn chars(thread: &mut Thread, string: Handle, is_copy: *mut bool) -> Result<usize> {
    let units = strings::to_utf16(thread, string);
    copy_out(thread, &raw const *units, is_copy)
}

pub fn utf_chars(thread: &mut Thread, string: Handle, is_copy: *mut bool) -> Result<usize> {
    let bytes = encode_modified_utf8(&strings::to_utf16(thread, string));
    copy_out(thread, &raw const *bytes, is_copy)
}

fn units(thread: &mut Thread, string: Handle, start: i32, length: i32) -> Result<Vec<u16>> {
    let range = start as usize..(start as usize).wrapping_add(length as usize);
    let units = match strings::text(thread, string) {
        Text::Latin1(bytes) => bytes.get(range).map(|bytes| bytes.iter().map(|&byte| byte.into()).collect()),
        Text::Utf16(units) => units.get(range).map(<[u16]>::to_vec),
    };
    units.ok_or_else(|| thread.throw_bare("java/lang/StringIndexOutOfBoundsException"))
}

pub fn region(thread: &mut Thread, string: Handle, start: i32, length: i32, buffer: *mut u16) -> Result<()> {
    let units = units(thread, string, start, length)?;
    units.into_iter().enumerate().for_each(|(index, unit)| give(buffer.wrapping_add(index), unit));
    Ok(())
}

/// As HotSpot does, it ends the text with a zero.
pub fn utf_region(thread: &mut Thread, string: Handle, start: i32, length: i32, buffer: *mut u8) -> Result<()> {
    let bytes = encode_modified_utf8(&units(thread, string, start, length)?);
    bytes.into_iter().chain([0]).enumerate().for_each(|(index, byte)| give(buffer.wrapping_add(index), byte));
    Ok(())
}
