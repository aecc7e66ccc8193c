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

/// Tables, with an index that the compiler makes. Every method of the library is looked up at its first call, and few
/// are listed, so it is built to say no quickly.
pub struct Catalog {
    tables: &'static [Table],
    /// By the hash of a class's name: a bit for each table that has such a class.
    buckets: [u64; BUCKETS],
}

const BUCKETS: usize = 256;

impl Catalog {
    pub const fn of(tables: &'static [Table]) -> Self {
        let mut buckets = [0; BUCKETS];
        let mut number = 0;
        while number < tables.len() {
            let mut classes = tables[number];
            while let [(class, _), others @ ..] = classes {
                buckets[bucket_of(class)] |= 1 << number;
                classes = others;
            }
            number += 1;
        }
        Self { tables, buckets }
    }

    /// The function for a method. Tables speak only of the boot loader's classes.
    #[inline]
    pub fn find(&self, method: MethodRef) -> Option<NativeFn> {
        let class = method.class.name;
        if self.buckets[bucket_of(class)] == 0 || !method.class.loader.is_boot() {
            return None;
        }
        // What the tables name is ASCII, which need not be decoded.
        self.search(class, || {
            let (file, member) = (method.file(), method.member());
            (file.modified_utf8(member.name_index), file.modified_utf8(member.descriptor_index))
        })
    }

    /// What [`Catalog::find`] would have for such a method.
    pub fn find_named(&self, class: &str, name: &[u8], descriptor: &[u8]) -> Option<NativeFn> {
        self.search(class, || (name, descriptor))
    }

    /// `method` gives the name and the descriptor, and is asked only if a table has the class.
    fn search<'a>(&self, class: &str, method: impl Fn() -> (&'a [u8], &'a [u8])) -> Option<NativeFn> {
        let mut candidates = self.buckets[bucket_of(class)];
        while candidates != 0 {
            let table = self.tables[candidates.trailing_zeros() as usize];
            for (_, entries) in table.iter().filter(|part| part.0 == class) {
                let (name, descriptor) = method();
                let entry = entries.iter().find(|entry| entry.0.as_bytes() == name && entry.1.as_bytes() == descriptor);
                if let Some(&(_, _, function)) = entry {
                    return Some(function);
                }
            }
            candidates &= candidates - 1;
        }
        None
    }

    /// The class, name and descriptor of each method.
    pub fn methods(&self) -> impl Iterator<Item = [&'static str; 3]> {
        let parts = self.tables.iter().copied().flatten();
        parts.flat_map(|&(class, entries)| entries.iter().map(move |&(name, descriptor, _)| [class, name, descriptor]))
    }
}

/// Names begin alike, so this looks at the length and the end.
#[inline]
const fn bucket_of(class: &str) -> usize {
    match *class.as_bytes() {
        [.., before_last, last] => (class.len() + 5 * before_last as usize + 11 * last as usize) % BUCKETS,
        _ => 0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_listed_method_is_found_and_no_other() {
        let catalog = Catalog::of(crate::NATIVES);
        let has = |class, name: &str, descriptor: &str| {
            catalog.find_named(class, name.as_bytes(), descriptor.as_bytes()).is_some()
        };
        for [class, name, descriptor] in catalog.methods() {
            assert!(has(class, name, descriptor), "{class}.{name}{descriptor}");
            assert!(!has(&class[1..], name, descriptor) && !has(class, "", descriptor) && !has(class, name, "()"));
        }
    }
}
