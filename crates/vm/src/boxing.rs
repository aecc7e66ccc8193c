//! Reports the program's boxing. A box from the cache is no allocation, so nothing else would tell of it.

use events::state::Value;
use events::{Finding, Topics};
use runtime::{Args, Handle, Kind, MethodRef, NativeFn, Replaced, Thread, Unfinished, replacement};

const BOXES: [&str; 8] = ["Boolean", "Byte", "Character", "Short", "Integer", "Long", "Float", "Double"];

/// What to run before `method`, if it is a box's `valueOf` and someone wants to know.
pub fn watch(method: MethodRef) -> Option<NativeFn> {
    let is_box = || method.class.name.strip_prefix("java/lang/").is_some_and(|name| BOXES.contains(&name));
    let takes_one_primitive = || method.descriptor().find(')') == Some(2);
    let is_watched =
        runtime::reasons::wanted(Topics::ALLOC) && is_box() && method.has_name("valueOf") && takes_one_primitive();
    is_watched.then_some(replacement!(report_and_decline))
}

fn report_and_decline<'s>(thread: &mut Thread<'s>, args: Args<'s>) -> Replaced<Handle<'s>> {
    thread.report_finding(Topics::ALLOC, || {
        thread.activations().nth(1).filter(|caller| caller.is_programs())?;
        let slot = args.slot(0);
        let is_small = |number: i64| i8::try_from(number).is_ok();
        // The ranges are those that each `valueOf` promises to cache.
        let (value, is_cached) = match args.method().argument_kinds().next()? {
            Kind::Boolean => (Value::Boolean(slot as u32 != 0), true),
            Kind::Char => (Value::Char(slot as u16), slot as u16 <= 127),
            Kind::Long => (Value::Long(slot as i64), is_small(slot as i64)),
            Kind::Float => (Value::Float(slot as u32), false),
            Kind::Double => (Value::Double(slot), false),
            _ => (Value::Int(slot as i32), is_small((slot as i32).into())),
        };
        Some(Finding::Boxing { class: args.method().class.binary_name(), value, is_cached })
    });
    Err(Unfinished::Declined)
}
