//! Finding the handler of an exception (JVMS 2.10).

use runtime::thread::Position;
use runtime::{Handle, Object, Result, Thread, Thrown, UNIT};

use crate::forms::Tables;
use crate::handlers::Handler;
use crate::instruction::Ip;
use crate::machine::Machine;

/// Pops frames until one catches the pending exception. It stays pending if it reaches a boundary.
pub fn unwind(thrown: Thrown, m: &mut Machine, thread: &mut Thread) -> Result<Handler> {
    let mut exception: Handle = thread.catch(thrown);
    // A handler may lead back into its own range, with no branch that would poll.
    thread.poll();
    let mut position = thread.position.get();
    while let Some(code) = position.frame.code() {
        let tables = Tables::of(code);
        for catch in tables.catches((position.pc - code.entry()) as usize / UNIT) {
            if catch.catch_type != 0 {
                thread.position.set(position);
                match loader::resolve_class(thread, tables.scope_method(catch.scope).class, catch.catch_type) {
                    Ok(class) if exception.is_instance_of(class) => {}
                    Ok(_) => continue,
                    // The failure to resolve takes the exception's place.
                    Err(failure) => {
                        exception = thread.catch(failure);
                        continue;
                    }
                }
            }
            let handler = Ip::at(code.entry()).after(catch.unit as usize);
            *m = Machine::new(thread, Position { pc: handler.offset(), ..position }, [exception.raw().0.into(), 0]);
            return Ok(handler.handler());
        }
        position = position.frame.caller_position();
    }
    Err(thread.throw_object(exception))
}
