package java.util.concurrent;

/** A fork/join task with no result. */
public abstract class RecursiveAction extends ForkJoinTask<Void> {
    public RecursiveAction() {}

    protected abstract void compute();

    public final Void getRawResult() { return null; }
    protected final void setRawResult(Void none) {}

    protected final boolean exec() {
        compute();
        return true;
    }
}
