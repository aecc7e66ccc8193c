//! Prefixes of native methods. To wrap the native method `foo`, an agent renames it `prefix_foo`, and adds a `foo` that
//! has bytecode. The function to bind is still the one for `foo`.

use runtime::{MethodRef, access};

use crate::border::{In, Text};
use crate::environment::{self, Env};
use crate::error::Result;
use crate::table::{Table, functions};

pub fn add_functions(table: &mut Table) {
    functions! { threadless table;
        73 ANY SET_NATIVE_METHOD_PREFIX => set_one;
        74 ANY SET_NATIVE_METHOD_PREFIX => set_all;
    }
}

fn set_one(env: &Env, prefix: Option<Text>) -> Result<()> {
    *env.native_prefixes.lock() = prefix.into_iter().map(|prefix| prefix.string).collect();
    Ok(())
}

fn set_all(env: &Env, count: i32, prefixes: In<u64>) -> Result<()> {
    let prefixes = prefixes.list(count)?.into_iter().map(|address| Ok(Text::at(address)?.string));
    *env.native_prefixes.lock() = prefixes.collect::<Result<_>>()?;
    Ok(())
}

/// The method that has the name of this native one, without the prefixes. The last to be applied comes off first.
pub fn wrapper_of(native: MethodRef) -> Option<MethodRef> {
    let prefixes: Vec<String> = environment::all().flat_map(|env| env.native_prefixes.lock().clone()).collect();
    let name = prefixes.iter().rfold(native.name(), |name, prefix| name.strip_prefix(prefix.as_str()).unwrap_or(name));
    let wrapper = native.class.declared_method(name, native.descriptor());
    wrapper.filter(|wrapper| !wrapper.is(access::NATIVE) && wrapper.is_static() == native.is_static())
}
