//! `Object`, but for its monitor, and the two natives of `String`.

use events::{Finding, Interning, Topics};
use runtime::{Handle, Object, Result, Thread, known_classes, native, strings};

use crate::table::{Table, checked};

pub static NATIVES: Table = checked(&[
    (
        "java/lang/Object",
        &[
            ("getClass", "()Ljava/lang/Class;", native!(|thread: &mut Thread, it: Handle| it.class().mirror(thread))),
            ("hashCode", "()I", native!(|thread: &mut Thread, it: Handle| Ok(it.identity_hash(thread)))),
            ("clone", "()Ljava/lang/Object;", native!(clone)),
        ],
    ),
    ("java/lang/String", &[("intern", "()Ljava/lang/String;", native!(intern))]),
    ("java/lang/StringUTF16", &[("isBigEndian", "()Z", pure!(|| cfg!(target_endian = "big")))]),
    // A native's arguments are roots, which is all that this one asks for.
    ("java/lang/ref/Reference", &[("reachabilityFence", "(Ljava/lang/Object;)V", pure!(|| ()))]),
]);

fn intern<'s>(thread: &mut Thread<'s>, string: Handle) -> Result<Handle<'s>> {
    let was_there = runtime::reasons::wanted(Topics::ALLOC) && {
        let units = strings::to_utf16(thread, string);
        strings::has_interned(thread, &units)
    };
    let interned = strings::intern(thread, string);
    thread.report_finding(Topics::ALLOC, || {
        thread.activations().skip(1).find(|it| !it.method.class.traits.hidden).filter(|it| it.is_programs())?;
        let outcome = match was_there {
            false => Interning::Added,
            true if interned.is_same(string) => Interning::FoundItself,
            true => Interning::Found,
        };
        Some(Finding::Interned { text: strings::to_string(thread, string), is_literal: false, outcome })
    });
    Ok(interned)
}

fn clone<'s>(thread: &mut Thread<'s>, original: Handle) -> Result<Handle<'s>> {
    let class = original.class();
    let is_cloneable = class.is_array() || class.is_subtype_of(known_classes::CLONEABLE.get(thread)?);
    // The collector knows a `Reference` by its identity, so none can be copied.
    if !is_cloneable || class.strength.is_some() {
        return Err(thread.throw("java/lang/CloneNotSupportedException", class.binary_name()));
    }
    let copy = thread.copy_of(original)?;
    thread.register_finalizer(copy)?;
    Ok(copy)
}
