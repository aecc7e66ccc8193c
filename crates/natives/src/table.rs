//! What a table of natives is, and how it is searched.

use runtime::{MethodRef, NativeFn};

/// Boot classes, each with its methods as (name, descriptor, function).
pub type Table = &'static [(&'static str, &'static [(&'static str, &'static str, NativeFn)])];

/// Holds each function against its descriptor while the table is compiled:
///
/// ```compile_fail,E0080
/// use demitasse_natives::table::{Table, checked};
/// use runtime::{Thread, native};
/// static WRONG: Table = checked(&[("java/lang/System", &[("nanoTime", "()J", native!(|_: &mut Thread| Ok(1i32)))])]);
/// ```
///
/// A table does not say which methods are static, so that is left for when one is bound.
pub const fn checked(table: Table) -> Table {
    let mut classes = table;
    while let [(_, entries), other_classes @ ..] = classes {
        let mut entries = *entries;
        while let [(name, descriptor, function), other_entries @ ..] = entries {
            let signature = function.signature();
            // The compiler shows this message, which can only be one plain string.
            assert!(signature.fits(descriptor, false) || signature.fits(descriptor, true), "{}", *name);
            entries = other_entries;
        }
        classes = other_classes;
    }
    table
}

/// The function that `tables` have for a method. They speak only of the boot loader's classes.
pub fn find(tables: &[Table], method: MethodRef) -> Option<NativeFn> {
    if !method.class.loader.is_boot() {
        return None;
    }
    let mut entries = entries_of(tables, method.class.name);
    entries.find(|(name, descriptor, _)| method.is_named(name, descriptor)).map(|&(_, _, function)| function)
}

/// Whether [`find`] would have such a method.
pub fn lists(tables: &[Table], class: &str, name: &str, descriptor: &str) -> bool {
    entries_of(tables, class).any(|entry| (entry.0, entry.1) == (name, descriptor))
}

fn entries_of(tables: &[Table], class: &str) -> impl Iterator<Item = &'static (&'static str, &'static str, NativeFn)> {
    let parts = tables.iter().copied().flatten();
    parts.filter(move |(name, _)| *name == class).flat_map(|(_, entries)| *entries)
}
