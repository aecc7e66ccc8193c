//! Objects: their sizes and hashes, the tags that an agent puts on them, and walks of the heap.

pub mod deaths;
mod iteration;
mod references;
mod tags;
mod visit;

use events::GcCause;
use runtime::{Handle, Object, Thread};

use crate::border::Out;
use crate::environment::Env;
use crate::error::Result;
use crate::table::{Table, functions};

pub use tags::Tags;

pub fn add_functions(table: &mut Table) {
    functions! { table;
        58 START_OR_LIVE NOTHING => hash_code;
        108 LIVE NOTHING => collect;
        154 START_OR_LIVE NOTHING => |_: &mut Thread, _: &Env, it: Handle, size: Out<i64>| size.give(it.size() as i64);
    }
    tags::add_functions(table);
    iteration::add_functions(table);
    references::add_functions(table);
}

fn hash_code(thread: &mut Thread, _: &Env, object: Handle, hash: Out<i32>) -> Result<()> {
    hash.give(object.identity_hash(thread))
}

fn collect(thread: &mut Thread, _: &Env) -> Result<()> {
    thread.collect(GcCause::Explicit);
    deaths::announce(thread);
    Ok(())
}
