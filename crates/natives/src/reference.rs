//! The library's view of the collector: `java.lang.ref`, and the memory methods of `Runtime`.

use events::GcCause;
use runtime::{Handle, KnownField, Object, Result, Thread, collection, heap, native};

use crate::table::{Table, checked};

static REFERENT: KnownField = KnownField::new("java/lang/ref/Reference", "referent");

pub(crate) static NATIVES: Table = checked(&[
    (
        "java/lang/ref/Reference",
        &[
            ("refersTo0", "(Ljava/lang/Object;)Z", native!(refers_to)),
            ("clear0", "()V", native!(clear)),
            ("hasReferencePendingList", "()Z", pure!(|| collection::has_cleared_references())),
            ("waitForReferencePendingList", "()V", native!(await_pending)),
            ("getAndClearReferencePendingList", "()Ljava/lang/ref/Reference;", native!(take_pending)),
        ],
    ),
    (
        "java/lang/ref/PhantomReference",
        &[("refersTo0", "(Ljava/lang/Object;)Z", native!(refers_to)), ("clear0", "()V", native!(clear))],
    ),
    (
        "java/lang/ref/Finalizer",
        &[
            ("isFinalizationEnabled", "()Z", native!(|_: &mut Thread| Ok(runtime::settings().finalization))),
            // It feeds only the flight recorder's statistics.
            ("reportComplete", "(Ljava/lang/Object;)V", native!(|_: &mut Thread| Ok(()))),
        ],
    ),
    (
        "java/lang/Runtime",
        &[
            ("gc", "()V", native!(gc)),
            (
                "freeMemory",
                "()J",
                native!(|_: &mut Thread| Ok(heap().committed().saturating_sub(heap().used()) as i64)),
            ),
            ("totalMemory", "()J", native!(|_: &mut Thread| Ok(heap().committed() as i64))),
            ("maxMemory", "()J", native!(|_: &mut Thread| Ok(heap().maximum() as i64))),
        ],
    ),
]);

fn gc(thread: &mut Thread) -> Result<()> {
    if runtime::options().explicit_gc {
        thread.collect(GcCause::Explicit);
    }
    Ok(())
}

fn refers_to(thread: &mut Thread, this: Handle, object: Option<Handle>) -> Result<bool> {
    Ok(this.reference(thread, &REFERENT) == object.map(|object| object.obj(thread)))
}

fn clear(_: &mut Thread, this: Handle) -> Result<()> {
    this.set_reference(&REFERENT, None::<Handle>);
    Ok(())
}

fn await_pending(thread: &mut Thread) -> Result<()> {
    thread.await_cleared_references();
    Ok(())
}

fn take_pending<'s>(thread: &mut Thread<'s>) -> Result<Option<Handle<'s>>> {
    Ok(thread.take_cleared_references())
}
