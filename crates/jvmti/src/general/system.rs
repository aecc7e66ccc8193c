//! Memory, the environment itself, and facts about the VM.

use std::sync::atomic::Ordering::{Acquire, Release};

use runtime::Thread;

use crate::border::{Array, Chars, In, Out, allocate, c_string, deallocate};
use crate::environment::{self, Env};
use crate::error::{self, Error, Result};
use crate::event;
use crate::phase::Phases;
use crate::table::{Table, functions};

/// A `jlocation` is the index of a bytecode.
const LOCATION_IS_BCI: i32 = 1;

pub fn add_functions(table: &mut Table) {
    functions! { threadless table;
        46 ANY NOTHING => allocate_for_agent;
        47 ANY NOTHING => free;
        88 ANY NOTHING => |_: &Env, version: Out<i32>| version.give(environment::version());
        128 ANY NOTHING => error_name;
        129 ANY NOTHING => |_: &Env, format: Out<i32>| format.give(LOCATION_IS_BCI);
        133 ANY NOTHING => phase;
        144 ANY NOTHING => |_: &Env, count: Out<i32>| count.give(runtime::processors());
        147 ANY NOTHING => |env: &Env, data: Out<usize>| data.give(env.storage.load(Acquire));
        148 ANY NOTHING => set_storage;
        150 ANY NOTHING => set_verbose_flag;
    }
    functions! { table;
        127 ANY NOTHING => dispose;
    }
}

fn allocate_for_agent(_: &Env, size: i64, block: Out<Array<u8>>) -> Result<()> {
    let size = usize::try_from(size).map_err(|_| Error::IllegalArgument)?;
    block.give(allocate(size)?)
}

fn free(_: &Env, block: Option<In<u8>>) -> Result<()> {
    block.into_iter().for_each(deallocate);
    Ok(())
}

fn error_name(_: &Env, number: i32, name: Out<Chars>) -> Result<()> {
    name.give(c_string(error::name_of(number).ok_or(Error::IllegalArgument)?)?)
}

fn phase(env: &Env, number: Out<i32>) -> Result<()> {
    number.give(match env.phase() {
        Phases::ON_LOAD => 1,
        Phases::PRIMORDIAL => 2,
        Phases::START => 6,
        Phases::LIVE => 4,
        _ => 8,
    })
}

fn set_storage(env: &Env, data: usize) -> Result<()> {
    env.storage.store(data, Release);
    Ok(())
}

/// The logs of collections, classes and JNI are chosen on the command line. HotSpot has nothing for "other" either.
fn set_verbose_flag(_: &Env, flag: i32, _is_on: bool) -> Result<()> {
    match flag {
        0 => Ok(()),
        1 | 2 | 4 => Err(Error::NotAvailable),
        _ => Err(Error::IllegalArgument),
    }
}

fn dispose(thread: &mut Thread, env: &Env) -> Result<()> {
    env.dispose();
    env.tags.clear();
    event::recount(thread);
    Ok(())
}
