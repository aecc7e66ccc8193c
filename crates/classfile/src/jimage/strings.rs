//! An image's table of strings, each of which ends with a zero byte.

#[derive(Clone, Copy)]
pub(super) struct Strings<'a>(pub &'a [u8]);

impl<'a> Strings<'a> {
    /// Empty if there is none at this offset.
    pub fn at(&self, offset: u64) -> &'a [u8] {
        let rest = self.0.get(offset as usize..).unwrap_or_default();
        std::ffi::CStr::from_bytes_until_nul(rest).map_or(&[], |string| string.to_bytes())
    }
}
