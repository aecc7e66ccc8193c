//! The system properties that the VM gives the class library. What the library adds or changes is not among them.

use natives::jdk::{properties, set_property};
use platform::text;

use crate::border::{Array, Chars, Out, Text, c_bytes};
use crate::environment::Env;
use crate::error::{Error, Result};
use crate::table::{Table, functions};

pub fn add_functions(table: &mut Table) {
    functions! { threadless table;
        130 ON_LOAD_OR_LIVE NOTHING => names;
        131 ON_LOAD_OR_LIVE NOTHING => get;
        132 ON_LOAD NOTHING => set;
    }
}

pub fn value_of(name: &str) -> Option<String> {
    properties().into_iter().rfind(|(key, _)| key == name).map(|(_, value)| value)
}

fn names(_: &Env, count: Out<i32>, list: Out<Array<Chars>>) -> Result<()> {
    let mut names: Vec<String> = properties().into_iter().map(|(name, _)| name).collect();
    names.sort_unstable();
    names.dedup();
    let names = names.iter().map(|name| c_bytes(&text::to_bytes(name))).collect::<Result<Vec<_>>>()?;
    list.give_list(count, &names)
}

fn get(_: &Env, name: Text, value: Out<Chars>) -> Result<()> {
    let found = value_of(&text::from_bytes(&name.bytes)).ok_or(Error::NotAvailable)?;
    value.give(c_bytes(&text::to_bytes(&found))?)
}

/// As on HotSpot, only a property that exists can be set, and not one that says which VM this is. With no value, it
/// only tells whether the property could be set.
fn set(_: &Env, name: Text, value: Option<Text>) -> Result<()> {
    let name = text::from_bytes(&name.bytes);
    if value_of(&name).is_none() || name.starts_with("java.vm.") {
        return Err(Error::NotAvailable);
    }
    if let Some(value) = value {
        set_property(&name, &text::from_bytes(&value.bytes));
    }
    Ok(())
}
