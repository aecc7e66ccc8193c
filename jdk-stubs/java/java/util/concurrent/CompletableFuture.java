package java.util.concurrent;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import jdk.internal.concurrent.Deadline;

/** A future that anyone may complete, and on which further steps can be hung. {@link Stage} is its mechanism. */
public class CompletableFuture<T> implements Future<T>, CompletionStage<T> {
    /** A common pool of one thread could not run two tasks at once. */
    private static final Executor ASYNC =
            ForkJoinPool.getCommonPoolParallelism() > 1 ? ForkJoinPool.commonPool() : task -> new Thread(task).start();

    private final Stage<T> stage = new Stage<>();

    public CompletableFuture() {}

    public <U> CompletableFuture<U> newIncompleteFuture() { return new CompletableFuture<>(); }
    public Executor defaultExecutor() { return ASYNC; }
    public CompletableFuture<T> toCompletableFuture() { return this; }

    // First steps

    public static <U> CompletableFuture<U> completedFuture(U value) { return settled(Outcome.of(value)); }

    public static <U> CompletableFuture<U> failedFuture(Throwable failure) {
        return settled(Outcome.failed(Objects.requireNonNull(failure)));
    }

    private static <U> CompletableFuture<U> settled(Outcome<U> outcome) {
        CompletableFuture<U> future = new CompletableFuture<>();
        future.stage.settle(outcome);
        return future;
    }

    public static <U> CompletableFuture<U> supplyAsync(Supplier<U> supplier) { return supplyAsync(supplier, ASYNC); }
    public static CompletableFuture<Void> runAsync(Runnable action) { return runAsync(action, ASYNC); }

    public static <U> CompletableFuture<U> supplyAsync(Supplier<U> supplier, Executor executor) {
        return new CompletableFuture<U>().completeAsync(supplier, executor);
    }

    public static CompletableFuture<Void> runAsync(Runnable action, Executor executor) {
        Objects.requireNonNull(action);
        return supplyAsync(() -> nothingAfter(action), executor);
    }

    private static Void nothingAfter(Runnable action) {
        action.run();
        return null;
    }

    public static CompletableFuture<Void> allOf(CompletableFuture<?>... futures) {
        List<CompletableFuture<?>> parts = List.of(futures);
        if (parts.isEmpty()) return completedFuture(null);
        CompletableFuture<Void> all = new CompletableFuture<>();
        AtomicInteger pending = new AtomicInteger(parts.size());
        for (CompletableFuture<?> part : parts) {
            part.stage.whenSettled(() -> pending.decrementAndGet() > 0 ? null : all.settle(firstFailure(parts)));
        }
        return all;
    }

    private static Outcome<Void> firstFailure(List<CompletableFuture<?>> parts) {
        for (CompletableFuture<?> part : parts) {
            if (part.stage.outcome.failure != null) return part.stage.outcome.passedOn(null);
        }
        return Outcome.of(null);
    }

    public static CompletableFuture<Object> anyOf(CompletableFuture<?>... futures) {
        CompletableFuture<Object> any = new CompletableFuture<>();
        for (CompletableFuture<?> part : List.of(futures)) any.follow(part);
        return any;
    }

    // Completing

    public boolean complete(T value) { return stage.complete(Outcome.of(value)); }

    public boolean completeExceptionally(Throwable failure) {
        return stage.complete(Outcome.failed(Objects.requireNonNull(failure)));
    }

    public boolean cancel(boolean mayInterrupt) {
        return stage.complete(Outcome.failed(new CancellationException())) || isCancelled();
    }

    public void obtrudeValue(T value) { stage.overrule(Outcome.of(value)); }
    public void obtrudeException(Throwable failure) { stage.overrule(Outcome.failed(Objects.requireNonNull(failure))); }

    public CompletableFuture<T> completeAsync(Supplier<? extends T> supplier) {
        return completeAsync(supplier, defaultExecutor());
    }

    public CompletableFuture<T> completeAsync(Supplier<? extends T> supplier, Executor executor) {
        Objects.requireNonNull(supplier);
        performOn(executor, () -> Outcome.of(supplier.get()));
        return this;
    }

    public CompletableFuture<T> orTimeout(long timeout, TimeUnit unit) {
        return unlessDoneIn(timeout, unit, () -> completeExceptionally(new TimeoutException()));
    }

    public CompletableFuture<T> completeOnTimeout(T value, long timeout, TimeUnit unit) {
        return unlessDoneIn(timeout, unit, () -> complete(value));
    }

    private CompletableFuture<T> unlessDoneIn(long timeout, TimeUnit unit, Runnable action) {
        Objects.requireNonNull(unit);
        if (stage.outcome != null) return this;
        Future<?> alarm = Alarms.CLOCK.schedule(action, timeout, unit);
        watch((value, failure) -> alarm.cancel(false), null);
        return this;
    }

    public static Executor delayedExecutor(long delay, TimeUnit unit) { return delayedExecutor(delay, unit, ASYNC); }

    public static Executor delayedExecutor(long delay, TimeUnit unit, Executor executor) {
        Objects.requireNonNull(unit);
        Objects.requireNonNull(executor);
        return task -> Alarms.CLOCK.schedule(() -> executor.execute(task), delay, unit);
    }

    private static final class Alarms {
        static final ScheduledThreadPoolExecutor CLOCK = new ScheduledThreadPoolExecutor(1, body -> {
            Thread thread = new Thread(body, "CompletableFutureDelayScheduler");
            thread.setDaemon(true);
            return thread;
        });

        static {
            CLOCK.setRemoveOnCancelPolicy(true);
        }
    }

    // The result

    public boolean isDone() { return stage.outcome != null; }
    public boolean isCompletedExceptionally() { return isDone() && stage.outcome.failure != null; }
    public boolean isCancelled() { return isDone() && stage.outcome.failure instanceof CancellationException; }
    public int getNumberOfDependents() { return stage.reactionCount(); }

    public T get() throws InterruptedException, ExecutionException {
        return reportChecked(stage.await(Deadline.NEVER));
    }

    public T get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        Outcome<T> outcome = stage.await(Deadline.in(timeout, unit));
        if (outcome == null) throw new TimeoutException();
        return reportChecked(outcome);
    }

    public T join() { return reportUnchecked(stage.awaitUninterruptibly()); }
    public T getNow(T fallback) { return stage.outcome == null ? fallback : reportUnchecked(stage.outcome); }

    private T reportChecked(Outcome<T> outcome) throws ExecutionException {
        if (outcome.failure instanceof CancellationException cancelled) throw cancelled;
        if (outcome.failure instanceof CompletionException wrapper && wrapper.getCause() != null) {
            throw new ExecutionException(wrapper.getCause());
        }
        return outcome.report();
    }

    private T reportUnchecked(Outcome<T> outcome) {
        if (outcome.failure == null) return outcome.value;
        if (outcome.failure instanceof CancellationException cancelled) throw cancelled;
        throw (CompletionException) Outcome.inherited(outcome.failure).failure;
    }

    public String toString() {
        if (stage.outcome != null) return super.toString() + stage.outcome;
        int count = stage.reactionCount();
        return super.toString() + (count == 0 ? "[Not completed]" : "[Not completed, " + count + " dependents]");
    }

    // How one future leads to another. A null executor stands for whichever thread completes the source.

    /** Which outcomes a step is for. Any other passes it by. */
    private enum Trigger { SUCCESS, FAILURE, EITHER }

    /** Gives the target's outcome, or null if it has arranged for that to come later. */
    private interface Step<S, U> {
        Outcome<U> take(Outcome<? extends S> source, CompletableFuture<U> target);
    }

    @SuppressWarnings("unchecked")
    private <S, U> CompletableFuture<U> then(
            CompletableFuture<? extends S> source, Trigger trigger, Executor executor, Step<S, U> step) {
        CompletableFuture<U> target = newIncompleteFuture();
        source.stage.whenSettled(() -> {
            Outcome<? extends S> outcome = source.stage.outcome;
            boolean passesBy = trigger == (outcome.failure == null ? Trigger.FAILURE : Trigger.SUCCESS);
            // A step for failures keeps the type of the value.
            if (passesBy) return target.settle(outcome.passedOn((U) outcome.value));
            if (executor == null) return target.perform(() -> step.take(outcome, target));
            return target.perform(() -> target.performOn(executor, () -> step.take(outcome, target)));
        });
        return target;
    }

    /** Returns what a reaction must: this future's stage if this has settled it, or else null. */
    private Stage<T> settle(Outcome<T> outcome) { return outcome != null && stage.settle(outcome) ? stage : null; }

    /** Settles this future with what the work gives or throws. If it is cancelled already, the work is not done. */
    private Stage<T> perform(Supplier<Outcome<T>> work) {
        if (stage.outcome != null) return null;
        try {
            return settle(work.get());
        } catch (Throwable thrown) {
            return settle(Outcome.inherited(thrown));
        }
    }

    /** Returns null, for the outcome comes later. */
    private Outcome<T> performOn(Executor executor, Supplier<Outcome<T>> work) {
        executor.execute(() -> {
            if (perform(work) != null) stage.propagate();
        });
        return null;
    }

    /** Has this future end as the leader does. Returns the outcome if that is known now, and otherwise null. */
    private Outcome<T> outcomeOf(CompletionStage<? extends T> leader) {
        Stage<? extends T> led = leader.toCompletableFuture().stage;
        if (led.outcome != null) return led.outcome.passedOn(led.outcome.value);
        led.whenSettled(() -> settle(led.outcome.passedOn(led.outcome.value)));
        return null;
    }

    private CompletableFuture<T> follow(CompletionStage<? extends T> leader) {
        Outcome<T> known = outcomeOf(leader);
        if (known != null) stage.complete(known);
        return this;
    }

    private CompletableFuture<Void> both(CompletionStage<?> other) { return allOf(this, other.toCompletableFuture()); }

    private static <S> CompletableFuture<S> either(CompletionStage<? extends S> first,
            CompletionStage<? extends S> second) {
        return new CompletableFuture<S>().follow(first).follow(second);
    }

    private <S, U> CompletableFuture<U> map(
            CompletableFuture<? extends S> source, Function<? super S, ? extends U> function, Executor executor) {
        Objects.requireNonNull(function);
        return this.<S, U>then(source, Trigger.SUCCESS, executor,
                (outcome, target) -> Outcome.of(function.apply(outcome.value)));
    }

    private CompletableFuture<Void> accept(CompletableFuture<T> source, Consumer<? super T> action, Executor executor) {
        Objects.requireNonNull(action);
        return this.<T, Void>map(source, value -> nothingAfter(() -> action.accept(value)), executor);
    }

    private CompletableFuture<Void> run(CompletableFuture<?> source, Runnable action, Executor executor) {
        Objects.requireNonNull(action);
        return map(source, value -> nothingAfter(action), executor);
    }

    private <U, V> CompletableFuture<V> combine(CompletionStage<? extends U> other,
            BiFunction<? super T, ? super U, ? extends V> function, Executor executor) {
        Objects.requireNonNull(function);
        CompletableFuture<? extends U> second = other.toCompletableFuture();
        return map(both(second), none -> function.apply(stage.outcome.value, second.stage.outcome.value), executor);
    }

    private <U> CompletableFuture<Void> acceptBoth(
            CompletionStage<? extends U> other, BiConsumer<? super T, ? super U> action, Executor executor) {
        Objects.requireNonNull(action);
        return this.<U, Void>combine(other, (first, second) -> nothingAfter(() -> action.accept(first, second)),
                executor);
    }

    private <U> CompletableFuture<U> compose(Function<? super T, ? extends CompletionStage<U>> function,
            Executor executor) {
        Objects.requireNonNull(function);
        Step<T, U> step = (outcome, target) -> target.outcomeOf(function.apply(outcome.value));
        return then(this, Trigger.SUCCESS, executor, step);
    }

    private <U> CompletableFuture<U> handleOn(BiFunction<? super T, Throwable, ? extends U> function,
            Executor executor) {
        Objects.requireNonNull(function);
        Step<T, U> step = (outcome, target) -> Outcome.of(function.apply(outcome.value, outcome.failure));
        return then(this, Trigger.EITHER, executor, step);
    }

    private CompletableFuture<T> watch(BiConsumer<? super T, ? super Throwable> action, Executor executor) {
        Objects.requireNonNull(action);
        Step<T, T> step = (outcome, target) -> {
            try {
                action.accept(outcome.value, outcome.failure);
            } catch (Throwable thrown) {
                if (outcome.failure == null) throw thrown;
                if (thrown != outcome.failure) outcome.failure.addSuppressed(thrown);
            }
            return outcome.passedOn(outcome.value);
        };
        return then(this, Trigger.EITHER, executor, step);
    }

    private CompletableFuture<T> recover(Function<Throwable, ? extends T> function, Executor executor) {
        Objects.requireNonNull(function);
        Step<T, T> step = (outcome, target) -> Outcome.of(function.apply(outcome.failure));
        return then(this, Trigger.FAILURE, executor, step);
    }

    private CompletableFuture<T> recoverWith(Function<Throwable, ? extends CompletionStage<T>> function,
            Executor executor) {
        Objects.requireNonNull(function);
        Step<T, T> step = (outcome, target) -> target.outcomeOf(function.apply(outcome.failure));
        return then(this, Trigger.FAILURE, executor, step);
    }

    // Further steps, each in three forms

    public CompletableFuture<T> copy() { return this.<T>newIncompleteFuture().follow(this); }

    public <U> CompletableFuture<U> thenApply(Function<? super T, ? extends U> function) {
        return map(this, function, null);
    }

    public <U> CompletableFuture<U> thenApplyAsync(Function<? super T, ? extends U> function) {
        return map(this, function, defaultExecutor());
    }

    public <U> CompletableFuture<U> thenApplyAsync(Function<? super T, ? extends U> function, Executor executor) {
        return map(this, function, Objects.requireNonNull(executor));
    }

    public CompletableFuture<Void> thenAccept(Consumer<? super T> action) {
        return accept(this, action, null);
    }

    public CompletableFuture<Void> thenAcceptAsync(Consumer<? super T> action) {
        return accept(this, action, defaultExecutor());
    }

    public CompletableFuture<Void> thenAcceptAsync(Consumer<? super T> action, Executor executor) {
        return accept(this, action, Objects.requireNonNull(executor));
    }

    public CompletableFuture<Void> thenRun(Runnable action) {
        return run(this, action, null);
    }

    public CompletableFuture<Void> thenRunAsync(Runnable action) {
        return run(this, action, defaultExecutor());
    }

    public CompletableFuture<Void> thenRunAsync(Runnable action, Executor executor) {
        return run(this, action, Objects.requireNonNull(executor));
    }

    public <U, V> CompletableFuture<V> thenCombine(
            CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> function) {
        return combine(other, function, null);
    }

    public <U, V> CompletableFuture<V> thenCombineAsync(
            CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> function) {
        return combine(other, function, defaultExecutor());
    }

    public <U, V> CompletableFuture<V> thenCombineAsync(CompletionStage<? extends U> other,
            BiFunction<? super T, ? super U, ? extends V> function, Executor executor) {
        return combine(other, function, Objects.requireNonNull(executor));
    }

    public <U> CompletableFuture<Void> thenAcceptBoth(
            CompletionStage<? extends U> other, BiConsumer<? super T, ? super U> action) {
        return acceptBoth(other, action, null);
    }

    public <U> CompletableFuture<Void> thenAcceptBothAsync(
            CompletionStage<? extends U> other, BiConsumer<? super T, ? super U> action) {
        return acceptBoth(other, action, defaultExecutor());
    }

    public <U> CompletableFuture<Void> thenAcceptBothAsync(
            CompletionStage<? extends U> other, BiConsumer<? super T, ? super U> action, Executor executor) {
        return acceptBoth(other, action, Objects.requireNonNull(executor));
    }

    public CompletableFuture<Void> runAfterBoth(CompletionStage<?> other, Runnable action) {
        return run(both(other), action, null);
    }

    public CompletableFuture<Void> runAfterBothAsync(CompletionStage<?> other, Runnable action) {
        return run(both(other), action, defaultExecutor());
    }

    public CompletableFuture<Void> runAfterBothAsync(CompletionStage<?> other, Runnable action, Executor executor) {
        return run(both(other), action, Objects.requireNonNull(executor));
    }

    public <U> CompletableFuture<U> applyToEither(CompletionStage<? extends T> other, Function<? super T, U> function) {
        return this.<T, U>map(either(this, other), function, null);
    }

    public <U> CompletableFuture<U> applyToEitherAsync(
            CompletionStage<? extends T> other, Function<? super T, U> function) {
        return this.<T, U>map(either(this, other), function, defaultExecutor());
    }

    public <U> CompletableFuture<U> applyToEitherAsync(
            CompletionStage<? extends T> other, Function<? super T, U> function, Executor executor) {
        return this.<T, U>map(either(this, other), function, Objects.requireNonNull(executor));
    }

    public CompletableFuture<Void> acceptEither(CompletionStage<? extends T> other, Consumer<? super T> action) {
        return accept(either(this, other), action, null);
    }

    public CompletableFuture<Void> acceptEitherAsync(CompletionStage<? extends T> other, Consumer<? super T> action) {
        return accept(either(this, other), action, defaultExecutor());
    }

    public CompletableFuture<Void> acceptEitherAsync(
            CompletionStage<? extends T> other, Consumer<? super T> action, Executor executor) {
        return accept(either(this, other), action, Objects.requireNonNull(executor));
    }

    public CompletableFuture<Void> runAfterEither(CompletionStage<?> other, Runnable action) {
        return run(either(this, other), action, null);
    }

    public CompletableFuture<Void> runAfterEitherAsync(CompletionStage<?> other, Runnable action) {
        return run(either(this, other), action, defaultExecutor());
    }

    public CompletableFuture<Void> runAfterEitherAsync(CompletionStage<?> other, Runnable action, Executor executor) {
        return run(either(this, other), action, Objects.requireNonNull(executor));
    }

    public <U> CompletableFuture<U> thenCompose(Function<? super T, ? extends CompletionStage<U>> function) {
        return compose(function, null);
    }

    public <U> CompletableFuture<U> thenComposeAsync(Function<? super T, ? extends CompletionStage<U>> function) {
        return compose(function, defaultExecutor());
    }

    public <U> CompletableFuture<U> thenComposeAsync(
            Function<? super T, ? extends CompletionStage<U>> function, Executor executor) {
        return compose(function, Objects.requireNonNull(executor));
    }

    public <U> CompletableFuture<U> handle(BiFunction<? super T, Throwable, ? extends U> function) {
        return handleOn(function, null);
    }

    public <U> CompletableFuture<U> handleAsync(BiFunction<? super T, Throwable, ? extends U> function) {
        return handleOn(function, defaultExecutor());
    }

    public <U> CompletableFuture<U> handleAsync(
            BiFunction<? super T, Throwable, ? extends U> function, Executor executor) {
        return handleOn(function, Objects.requireNonNull(executor));
    }

    public CompletableFuture<T> whenComplete(BiConsumer<? super T, ? super Throwable> action) {
        return watch(action, null);
    }

    public CompletableFuture<T> whenCompleteAsync(BiConsumer<? super T, ? super Throwable> action) {
        return watch(action, defaultExecutor());
    }

    public CompletableFuture<T> whenCompleteAsync(BiConsumer<? super T, ? super Throwable> action, Executor executor) {
        return watch(action, Objects.requireNonNull(executor));
    }

    public CompletableFuture<T> exceptionally(Function<Throwable, ? extends T> function) {
        return recover(function, null);
    }

    public CompletableFuture<T> exceptionallyAsync(Function<Throwable, ? extends T> function) {
        return recover(function, defaultExecutor());
    }

    public CompletableFuture<T> exceptionallyAsync(Function<Throwable, ? extends T> function, Executor executor) {
        return recover(function, Objects.requireNonNull(executor));
    }

    public CompletableFuture<T> exceptionallyCompose(Function<Throwable, ? extends CompletionStage<T>> function) {
        return recoverWith(function, null);
    }

    public CompletableFuture<T> exceptionallyComposeAsync(Function<Throwable, ? extends CompletionStage<T>> function) {
        return recoverWith(function, defaultExecutor());
    }

    public CompletableFuture<T> exceptionallyComposeAsync(
            Function<Throwable, ? extends CompletionStage<T>> function, Executor executor) {
        return recoverWith(function, Objects.requireNonNull(executor));
    }
}
