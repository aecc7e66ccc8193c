//! How a library's symbols are found.

/// Whether libraries that are loaded later may link to a library's symbols without naming it.
#[derive(Clone, Copy, Debug)]
pub enum Visibility {
    Global,
    Local,
}
