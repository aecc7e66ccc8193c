//! `Object`, but for its monitor, and the two natives of `String`.

use heap::layout;
use runtime::{Handle, Object, Result, Thread, known_classes, native, strings};

use super::arraycopy::copy_bytes;
use crate::Table;

pub static NATIVES: Table = &[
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
];

fn intern(thread: &mut Thread, string: Handle) -> Result<Handle> {
    Ok(strings::intern(thread, string))
}

fn clone(thread: &mut Thread, original: Handle) -> Result<Handle> {
    let class = original.class();
    let (copy, start) = if class.is_array() {
        (thread.new_array(class, original.length() as i32)?, layout::ELEMENTS)
    } else if class.is_subtype_of(known_classes::CLONEABLE.get(thread)?) && class.strength.is_none() {
        // An instance's fields begin where an array has its length.
        (thread.new_instance(class)?, layout::LENGTH)
    } else {
        return Err(thread.throw("java/lang/CloneNotSupportedException", class.binary_name()));
    };
    let bytes = original.size() - start;
    copy_bytes(original, start, copy, start, bytes);
    runtime::mark_cards(copy, start, bytes);
    thread.register_finalizer(copy)?;
    Ok(copy)
}
