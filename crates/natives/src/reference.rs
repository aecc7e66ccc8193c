//! The library's view of the collector: `java.lang.ref`, and the memory methods of `Runtime`.

use events::GcCause;
use runtime::collection::{PENDING_REFERENCES, REFERENCES_PENDING};
use runtime::{Handle, KnownField, Obj, Object, Result, Thread, heap, native};

use crate::Table;

static REFERENT: KnownField = KnownField::new("java/lang/ref/Reference", "referent");
static DISCOVERED: KnownField = KnownField::new("java/lang/ref/Reference", "discovered");

pub(crate) static NATIVES: Table = &[
    (
        "java/lang/ref/Reference",
        &[
            ("refersTo0", "(Ljava/lang/Object;)Z", native!(refers_to)),
            ("clear0", "()V", native!(clear)),
            ("hasReferencePendingList", "()Z", native!(|_: &mut Thread| Ok(!PENDING_REFERENCES.lock().is_empty()))),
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
];

fn gc(thread: &mut Thread) -> Result<()> {
    if runtime::options().explicit_gc {
        thread.collect(GcCause::Explicit);
    }
    Ok(())
}

fn refers_to(thread: &mut Thread, this: Handle, object: Option<Handle>) -> Result<bool> {
    Ok(this.reference(thread, REFERENT.offset()) == object.map(|object| object.obj(thread)))
}

fn clear(_: &mut Thread, this: Handle) -> Result<()> {
    this.set_reference(REFERENT.offset(), None::<Handle>);
    Ok(())
}

fn await_pending(thread: &mut Thread) -> Result<()> {
    thread.blocking(|| REFERENCES_PENDING.wait_while(&mut PENDING_REFERENCES.lock(), |pending| pending.is_empty()));
    Ok(())
}

/// The library wants a list that is linked through `discovered`.
fn take_pending(thread: &mut Thread) -> Result<Option<Handle>> {
    let pending = std::mem::take(&mut *PENDING_REFERENCES.lock());
    let head = pending.into_iter().rev().filter_map(Obj::new).fold(None, |next, reference| {
        reference.set_reference(DISCOVERED.offset(), next);
        Some(reference)
    });
    Ok(head.map(|head| thread.root(head)))
}
