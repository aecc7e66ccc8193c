//! What a VM offers beyond the specification. Here that is one event of HotSpot's, for a class that has been unloaded.

use runtime::Thread;

use crate::border::{Array, Chars, Out, c_array, c_string};
use crate::environment::Env;
use crate::error::{Error, Result};
use crate::event::{self, Event};
use crate::table::{Table, functions};

/// `jvmtiExtensionEventInfo`.
#[derive(Clone, Copy)]
#[repr(C)]
struct EventInfo {
    index: i32,
    id: Chars,
    short_description: Chars,
    param_count: i32,
    params: Array<ParameterInfo>,
}

/// `jvmtiParamInfo`.
#[derive(Clone, Copy)]
#[repr(C)]
struct ParameterInfo {
    name: Chars,
    kind: i32,
    base_type: i32,
    null_ok: bool,
}

const KIND_IN_POINTER: i32 = 92;
const TYPE_CHAR: i32 = 115;
const TYPE_JNI_ENV: i32 = 117;

pub fn add_functions(table: &mut Table) {
    functions! { table;
        124 ON_LOAD_OR_LIVE NOTHING => |_: &mut Thread, _: &Env, count, list: Out<Array<u8>>| list.give_list(count, &[]);
        125 ON_LOAD_OR_LIVE NOTHING => events;
        126 ON_LOAD_OR_LIVE NOTHING => set_callback;
    }
}

fn events(_: &mut Thread, _: &Env, count: Out<i32>, list: Out<Array<EventInfo>>) -> Result<()> {
    let parameter = |name, base_type| {
        c_string(name).map(|name| ParameterInfo { name, kind: KIND_IN_POINTER, base_type, null_ok: false })
    };
    let parameters = [parameter("JNI Environment", TYPE_JNI_ENV)?, parameter("Class", TYPE_CHAR)?];
    let unload = EventInfo {
        index: Event::ClassUnload as i32,
        id: c_string("com.sun.hotspot.events.ClassUnload")?,
        short_description: c_string("A class has been unloaded")?,
        param_count: parameters.len() as i32,
        params: c_array(&parameters)?,
    };
    list.give_list(count, &[unload])
}

/// Setting the callback of an extension enables its event.
fn set_callback(thread: &mut Thread, env: &Env, index: i32, callback: usize) -> Result<()> {
    if index != Event::ClassUnload as i32 {
        return Err(Error::IllegalArgument);
    }
    env.subscriptions.set_callback(Event::ClassUnload, callback);
    env.subscriptions.enable(Event::ClassUnload, None, callback != 0);
    event::recount(thread);
    Ok(())
}
