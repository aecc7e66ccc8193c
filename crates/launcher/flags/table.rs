//! Every `-XX:` flag of HotSpot 17, 21 and 25, and of demitasse.
//!
//! `hotspot.tsv` is written by `regenerate`. `own.tsv` has the flags that HotSpot lacks, and those whose default is
//! another here. Both are sorted by name and searched where they lie, so a start parses only the rows that it needs.
//! A flag that differs between versions has a row for each form. The columns are those of [`Row`].

use super::value::{Type, Value};

const HOTSPOT: &str = include_str!("hotspot.tsv");
const OWN: &str = include_str!("own.tsv");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub name: &'static str,
    /// The versions of HotSpot that the row describes: `17 21`.
    versions: &'static str,
    /// HotSpot's name for the type. It is empty if the flag is obsolete or renamed.
    pub type_name: &'static str,
    /// `product`, `C2 diagnostic`...
    pub kind: &'static str,
    default: &'static str,
    /// The least value and the greatest, if there are such.
    range: &'static str,
    status: &'static str,
}

/// How far a flag is on its way out of HotSpot, and since which version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Current,
    Deprecated { since: &'static str },
    Renamed { since: &'static str, to: &'static str },
    Obsolete { since: &'static str },
}

/// The flag as HotSpot of this version has it, or else as another version does. One command line then serves every
/// class library.
pub fn find(name: &str, version: u16) -> Option<Row> {
    let in_use = || forms(name).find(Row::has_value);
    forms(name).find(|row| row.describes(version)).or_else(in_use).or_else(|| forms(name).next())
}

/// The flag's rows, for all versions.
pub fn forms(name: &str) -> impl Iterator<Item = Row> {
    let is_own = rows_named(OWN, name).next().is_some();
    rows_named(if is_own { OWN } else { HOTSPOT }, name)
}

/// Each flag that has a value in this version, in no particular order.
pub fn all(version: u16) -> impl Iterator<Item = Row> {
    let is_not_own = |row: &Row| rows_named(OWN, row.name).next().is_none();
    let rows = OWN.lines().map(Row::parse).chain(HOTSPOT.lines().map(Row::parse).filter(is_not_own));
    rows.filter(move |row| row.describes(version) && row.has_value())
}

fn rows_named(table: &'static str, name: &str) -> impl Iterator<Item = Row> {
    let lines = table[first_line_from(table, name)..].lines();
    lines.take_while(move |line| name_in(line) == name).map(Row::parse)
}

/// The offset of the first line whose name is not before `name`, by a binary search over the text.
fn first_line_from(table: &str, name: &str) -> usize {
    // Each is the start of a line, or the end of the table.
    let (mut low, mut high) = (0, table.len());
    while low < high {
        let middle = low.midpoint(high);
        let start = table[..middle].rfind('\n').map_or(0, |newline| newline + 1);
        let end = table[middle..].find('\n').map_or(table.len(), |newline| middle + newline + 1);
        if name_in(&table[start..end]) < name {
            low = end;
        } else {
            high = start;
        }
    }
    low
}

fn name_in(line: &str) -> &str {
    line.split('\t').next().unwrap_or(line)
}

impl Row {
    fn parse(line: &'static str) -> Row {
        let mut columns = line.split('\t');
        let mut next = || columns.next().unwrap_or("");
        Row {
            name: next(),
            versions: next(),
            type_name: next(),
            kind: next(),
            default: next(),
            range: next(),
            status: next(),
        }
    }

    pub fn describes(&self, version: u16) -> bool {
        self.versions.split(' ').any(|listed| listed.parse() == Ok(version))
    }

    /// An obsolete or renamed flag has none.
    pub fn has_value(&self) -> bool {
        !self.type_name.is_empty()
    }

    pub fn value_type(&self) -> Type {
        Type::named(self.type_name)
    }

    pub fn default(&self) -> Value {
        // The optimizer's threshold is tuned where the VM's other defaults are.
        if self.name == "CompileThreshold" {
            let options = vm::Options::new(vm::Library::Embedded);
            return Value::Integer(options.compile_threshold.into());
        }
        self.value_type().parse(self.default).expect("a default has its flag's type")
    }

    /// The least value and the greatest, if the flag has limits beyond those of its type.
    pub fn range(&self) -> Option<[Value; 2]> {
        let (least, most) = self.range.split_once(' ')?;
        Some([self.value_type().parse(least)?, self.value_type().parse(most)?])
    }

    pub fn status(&self) -> Status {
        let mut words = self.status.split(' ');
        match (words.next(), words.next(), words.next()) {
            (Some("deprecated"), Some(since), _) => Status::Deprecated { since },
            (Some("renamed"), Some(since), Some(to)) => Status::Renamed { since, to },
            (Some("obsolete"), Some(since), _) => Status::Obsolete { since },
            _ => Status::Current,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_is_found_and_well_formed() {
        for table in [OWN, HOTSPOT] {
            assert!(table.is_ascii() && table.lines().map(name_in).is_sorted());
            for row in table.lines().map(Row::parse) {
                assert!(rows_named(table, row.name).any(|found| found == row), "{row:?}");
                assert_eq!(row.range().is_some(), !row.range.is_empty(), "{row:?}");
                assert_eq!(row.status() == Status::Current, row.status.is_empty(), "{row:?}");
                if row.has_value() {
                    row.default();
                }
            }
        }
    }

    #[test]
    fn a_name_must_match_whole() {
        for name in ["", "A", "MaxHeap", "MaxHeapSizes", "maxheapsize", "zzz", "é"] {
            assert_eq!(find(name, 17), None);
        }
    }

    #[test]
    fn the_row_of_the_version_comes_first_and_any_other_will_do() {
        assert_eq!(find("ZGenerational", 21).unwrap().status(), Status::Current);
        assert_eq!(find("ZGenerational", 25).unwrap().status(), Status::Obsolete { since: "24.0" });
        assert_eq!(find("ZGenerational", 17).unwrap().type_name, "bool");
    }
}
