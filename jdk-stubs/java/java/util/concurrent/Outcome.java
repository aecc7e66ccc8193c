package java.util.concurrent;

/** How a task ended: with a value, which may be null, or with a failure. */
final class Outcome<V> {
    /** For a future that makes a new CancellationException for each caller. */
    private static final Outcome<?> CANCELLED = new Outcome<>(null, null);

    final V value;
    /** Null unless the task threw. */
    final Throwable failure;

    private Outcome(V value, Throwable failure) {
        this.value = value;
        this.failure = failure;
    }

    static <V> Outcome<V> of(V value) { return new Outcome<>(value, null); }
    static <V> Outcome<V> failed(Throwable failure) { return new Outcome<>(null, failure); }

    @SuppressWarnings("unchecked")
    static <V> Outcome<V> cancelled() { return (Outcome<V>) CANCELLED; }

    /** The failure of a stage that depends on one that failed so. */
    static <V> Outcome<V> inherited(Throwable failure) {
        return failed(failure instanceof CompletionException ? failure : new CompletionException(failure));
    }

    /** This outcome, as that of a stage that only passes it on. */
    <U> Outcome<U> passedOn(U result) { return failure == null ? of(result) : inherited(failure); }

    /** What Future.get does. */
    V report() throws ExecutionException {
        if (this == CANCELLED) throw new CancellationException();
        if (failure != null) throw new ExecutionException(failure);
        return value;
    }

    /** What a future's toString ends with. */
    public String toString() {
        if (this == CANCELLED) return "[Cancelled]";
        return failure == null ? "[Completed normally]" : "[Completed exceptionally: " + failure + "]";
    }
}
