//! How many objects each class has, and the bytes that they take, in the columns of `jmap -histo`.

use std::cmp::Reverse;

use events::GcCause;
use hashbrown::HashMap;
use natives::thread::dump::module_of;
use runtime::thread::Stopped;
use runtime::{ClassRef, Object, Thread};

#[derive(Clone, Copy, Default)]
struct Amount {
    objects: usize,
    bytes: usize,
}

/// A collection first drops what only weak references lead to.
pub fn take(thread: &mut Thread, collects_first: bool) -> String {
    if collects_first {
        thread.collect(GcCause::Explicit);
    }
    thread.stop_world(tabulate)
}

fn tabulate(thread: &Thread, threads: &[Stopped]) -> String {
    let mut amounts: HashMap<ClassRef, Amount> = HashMap::new();
    let mut total = Amount::default();
    for object in super::each_object(thread, thread.strong_roots(threads)) {
        for amount in [amounts.entry(object.class()).or_default(), &mut total] {
            amount.objects += 1;
            amount.bytes += object.size();
        }
    }
    let mut rows = Vec::from_iter(amounts);
    rows.sort_by_key(|(class, amount)| (Reverse(amount.bytes), class.name));

    let mut text = format!(" num     #instances         #bytes  class name (module)\n{}\n", "-".repeat(55));
    for ((class, Amount { objects, bytes }), rank) in rows.into_iter().zip(1..) {
        let module = module_of(class).map(|module| format!(" ({module})")).unwrap_or_default();
        text += &format!("{rank:4}: {objects:13} {bytes:14}  {}{module}\n", class.binary_name());
    }
    text + &format!("Total {:13} {:14}\n", total.objects, total.bytes)
}
