//! The monitors of a method whose locking the translator could not see to be structured (JVMS 2.11.10).
//!
//! The frame has an `Object[]` of the objects that it has locked, or null, so the collector needs no help.

use runtime::{Handle, Object, Result, Thread, errors, known_classes};

use crate::machine::Machine;

fn locked(m: &Machine, thread: &Thread, slot: usize) -> Vec<Handle> {
    let Some(list) = m.object(slot) else { return Vec::new() };
    (0..list.length()).filter_map(|index| list.element_handle(thread, index)).collect()
}

/// `monitorenter` or `monitorexit`. The result is the new list.
pub fn change(enters: bool, m: &mut Machine, thread: &mut Thread) -> Result<()> {
    let (object, mut objects) = (m.operand(thread)?, locked(m, thread, m.ip.c() as usize));
    match objects.iter().rposition(|held| held.is_same(object)) {
        _ if enters => objects.push(object),
        Some(index) => _ = objects.remove(index),
        None => return Err(thread.throw_bare(errors::ILLEGAL_MONITOR_STATE)),
    }
    let class = known_classes::OBJECT.get(thread)?;
    let list = thread.new_array_from(class, &objects, |_, &object| Ok(Some(object)))?;
    if enters { monitor::enter(thread, object) } else { monitor::exit(thread, object) }?;
    m.complete(list.raw().0);
    Ok(())
}

/// The method is about to end. Whatever it still holds is released, and that is an error.
pub fn check_unlocked(m: &mut Machine, thread: &mut Thread) -> Result<()> {
    let objects = locked(m, thread, m.ip.b().into());
    objects.iter().rev().try_for_each(|&object| monitor::exit(thread, object))?;
    m.ip = m.ip.after(1);
    if objects.is_empty() { Ok(()) } else { Err(thread.throw_bare(errors::ILLEGAL_MONITOR_STATE)) }
}
