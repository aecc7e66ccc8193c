//! `monitorenter` and `monitorexit`.
//!
//! A method whose locking the translator could not see to be structured (JVMS 2.11.10) *lists* its monitors.
//! Its frame has an `Object[]` of the objects that it has locked, or null, so the collector needs no help.

use runtime::{Handle, Object, Result, Thread, errors, known_classes};

use crate::machine::Machine;

pub fn enter(m: &mut Machine, thread: &mut Thread) -> Result<()> {
    let object = m.operand(thread)?;
    if let Some(transfer) = monitor::enter_or_unmount(thread, object)? {
        return super::transfers::make(transfer, m, thread);
    }
    m.ip = m.ip.after(1);
    Ok(())
}

pub fn exit(m: &mut Machine, thread: &mut Thread) -> Result<()> {
    let object = m.operand(thread)?;
    monitor::exit(thread, object)?;
    m.ip = m.ip.after(1);
    Ok(())
}

/// The objects of the list in a slot.
fn locked<'s>(m: &Machine, thread: &Thread<'s>, slot: usize) -> Vec<Handle<'s>> {
    let Some(list) = m.object(slot) else { return Vec::new() };
    (0..list.length()).filter_map(|index| list.element_handle(thread, index)).collect()
}

fn new_list<'s>(thread: &mut Thread<'s>, objects: &[Handle]) -> Result<Handle<'s>> {
    let class = known_classes::OBJECT.get(thread)?;
    thread.new_array_from(class, objects, |thread, &object| Ok(Some(thread.root(object))))
}

/// The result is the new list. A virtual thread that has to wait here keeps its carrier.
pub fn enter_listed(m: &mut Machine, thread: &mut Thread) -> Result<()> {
    let object = m.operand(thread)?;
    let mut objects = locked(m, thread, m.ip.c() as usize);
    objects.push(object);
    let list = new_list(thread, &objects)?;
    monitor::enter(thread, object)?;
    m.complete(list.raw().bits());
    Ok(())
}

/// The result is the new list. A method may not exit a monitor that only its caller has entered.
pub fn exit_listed(m: &mut Machine, thread: &mut Thread) -> Result<()> {
    let object = m.operand(thread)?;
    let mut objects = locked(m, thread, m.ip.c() as usize);
    let Some(index) = objects.iter().rposition(|held| held.is_same(object)) else {
        return Err(thread.throw_bare(errors::ILLEGAL_MONITOR_STATE));
    };
    objects.remove(index);
    let list = new_list(thread, &objects)?;
    monitor::exit(thread, object)?;
    m.complete(list.raw().bits());
    Ok(())
}

/// The method is about to end. Whatever it still holds is released, and that is an error.
pub fn check_unlocked(m: &mut Machine, thread: &mut Thread) -> Result<()> {
    let objects = locked(m, thread, m.ip.b().into());
    objects.iter().rev().try_for_each(|&object| monitor::exit(thread, object))?;
    m.ip = m.ip.after(1);
    if objects.is_empty() { Ok(()) } else { Err(thread.throw_bare(errors::ILLEGAL_MONITOR_STATE)) }
}
