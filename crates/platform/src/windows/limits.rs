//! Windows has no `ulimit`.

/// A process may open millions of files already.
pub fn raise_open_file_limit() {}
