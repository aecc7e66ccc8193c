//! The values of the `-XX:` flags. Only those that were set are kept; the table has the others' defaults.

use vm::FlagOrigin;

use super::table::{self, Row};
use super::value::Value;

#[derive(Debug)]
pub struct Values {
    /// The version of HotSpot whose flags come first: that of the class library.
    version: u16,
    /// In the order in which each was last set.
    set: Vec<Flag>,
}

#[derive(Clone, Debug)]
pub struct Flag {
    pub name: &'static str,
    pub value: Value,
    pub origin: FlagOrigin,
}

/// A kind of flag that cannot be used until another flag has unlocked it.
pub struct Lock {
    pub kind: &'static str,
    pub key: &'static str,
}

static LOCKS: [Lock; 2] = [
    Lock { kind: "diagnostic", key: "UnlockDiagnosticVMOptions" },
    Lock { kind: "experimental", key: "UnlockExperimentalVMOptions" },
];

impl Values {
    pub fn new(version: u16) -> Values {
        Values { version, set: Vec::new() }
    }

    pub fn version(&self) -> u16 {
        self.version
    }

    pub fn row(&self, name: &str) -> Option<Row> {
        table::find(name, self.version)
    }

    pub fn set(&mut self, name: &'static str, value: Value, origin: FlagOrigin) {
        self.set.retain(|flag| flag.name != name);
        self.set.push(Flag { name, value, origin });
    }

    /// The flags that were set.
    pub fn iter(&self) -> impl Iterator<Item = &Flag> {
        self.set.iter()
    }

    /// The value of a flag that was set.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.iter().find(|flag| flag.name == name).map(|flag| &flag.value)
    }

    /// Whether the flag was set with `+`.
    pub fn is_on(&self, name: &str) -> bool {
        self.get(name) == Some(&Value::Switch(true))
    }

    /// Whether the flag was set with `-`.
    pub fn is_off(&self, name: &str) -> bool {
        self.get(name) == Some(&Value::Switch(false))
    }

    /// The flag as it was set, or else with its default.
    pub fn final_value(&self, row: &Row) -> Flag {
        let default = || Flag { name: row.name, value: row.default(), origin: FlagOrigin::Default };
        self.iter().find(|flag| flag.name == row.name).cloned().unwrap_or_else(default)
    }

    /// The lock that is on this flag now, if any.
    pub fn lock_on(&self, row: &Row) -> Option<&'static Lock> {
        let lock = LOCKS.iter().find(|lock| row.kind.ends_with(lock.kind))?;
        // The options that GraalVM links into its image make products of its compiler's flags.
        let is_graals = row.kind.starts_with("JVMCI") && self.is_on("EnableJVMCIProduct");
        let is_open = self.is_on(lock.key) || is_graals;
        (!is_open).then_some(lock)
    }

    /// The flags that a listing shows, by name: those that were set, and the version's that are not locked.
    pub fn visible_rows(&self) -> Vec<Row> {
        let mut rows: Vec<Row> = table::all(self.version).filter(|row| self.lock_on(row).is_none()).collect();
        rows.extend(self.iter().filter_map(|flag| self.row(flag.name)).filter(Row::has_value));
        rows.sort_by_key(|row| row.name);
        rows.dedup();
        rows
    }

    fn describe(&self, row: &Row) -> vm::Flag {
        let Flag { value, origin, .. } = self.final_value(row);
        let mut flag = vm::Flag::default();
        flag.name = row.name.into();
        flag.type_name = row.type_name.into();
        flag.value = value.to_string();
        flag.kind = row.kind.into();
        flag.origin = origin;
        flag
    }
}

impl vm::Flags for Values {
    fn all(&self) -> Vec<vm::Flag> {
        self.visible_rows().iter().map(|row| self.describe(row)).collect()
    }

    fn named(&self, name: &str) -> Option<vm::Flag> {
        let row = self.row(name).filter(Row::has_value)?;
        let is_visible = self.get(name).is_some() || row.describes(self.version) && self.lock_on(&row).is_none();
        is_visible.then(|| self.describe(&row))
    }

    fn parse(&self, name: &str, text: &str) -> Option<String> {
        let row = self.row(name).filter(Row::has_value)?;
        let value = row.value_type().parse(text)?;
        row.range().is_none_or(|[least, most]| least <= value && value <= most).then(|| value.to_string())
    }
}
