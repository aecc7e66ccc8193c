package java.lang.ref;

/** The collector puts this kind on its queue without clearing it, so the referent lives on to be finalized. */
class FinalReference<T> extends Reference<T> {
    FinalReference(T referent, ReferenceQueue<? super T> queue) {
        super(referent, queue);
    }
}
