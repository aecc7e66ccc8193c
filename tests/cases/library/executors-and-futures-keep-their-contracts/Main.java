// Pools grow, queue, reject and end as specified, with the JDK's names and texts; stages pass values and failures on.
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import static java.util.concurrent.TimeUnit.*;

public class Main {
    static void show(Object... parts) { System.out.println(Arrays.toString(parts).replaceAll("@[0-9a-f]+", "")); }
    static String name() { return Thread.currentThread().getName(); }
    static <T> T fail(String why) { throw new IllegalStateException(why); }

    static void attempt(Callable<?> body) {
        try { show(body.call()); } catch (Throwable e) { show(e, e.getCause()); }
    }

    record Job(String label, CountDownLatch gate) implements Runnable, Callable<String> {
        public void run() { try { gate.await(); } catch (InterruptedException e) { } }
        public String call() throws InterruptedException { gate.await(); return label; }
        public String toString() { return label; }
    }

    static void pools() throws Exception {
        CountDownLatch gate = new CountDownLatch(1), never = new CountDownLatch(1);
        ThreadPoolExecutor pool = new ThreadPoolExecutor(1, 2, 5, MILLISECONDS, new ArrayBlockingQueue<>(1)) {
            protected void terminated() { show("terminated", isTerminated(), isTerminating()); }
        };
        for (String label : List.of("core", "queued", "extra")) pool.execute(new Job(label, gate));
        while (pool.getActiveCount() < 2) Thread.sleep(1);
        attempt(() -> pool.submit((Callable<String>) new Job("too many", gate)));
        pool.setRejectedExecutionHandler(new ThreadPoolExecutor.CallerRunsPolicy());
        pool.execute(() -> show(name()));
        pool.setRejectedExecutionHandler(new ThreadPoolExecutor.DiscardOldestPolicy());
        pool.execute(new Job("newer", gate));
        show(pool.getQueue(), pool.getLargestPoolSize(), pool.getTaskCount());
        gate.countDown();
        while (pool.getPoolSize() > 1 || pool.getCompletedTaskCount() < 3) Thread.sleep(1);
        pool.allowCoreThreadTimeOut(true);
        while (pool.getPoolSize() > 0) Thread.sleep(1);
        attempt(() -> { pool.setKeepAliveTime(0, SECONDS); return null; });
        attempt(() -> { pool.setMaximumPoolSize(0); return null; });
        show(pool);
        pool.shutdown();
        show(pool.awaitTermination(1, MINUTES), pool);

        ExecutorService single = Executors.newSingleThreadExecutor();
        BlockingQueue<String> deaths = new LinkedBlockingQueue<>();
        Thread.setDefaultUncaughtExceptionHandler((thread, e) -> deaths.add(thread.getName() + " " + e));
        single.execute(() -> fail("kills its thread"));
        show(deaths.take(), single.submit(Main::name).get(), single instanceof ThreadPoolExecutor);
        Future<String> failed = single.submit(() -> fail("kept"));
        attempt(failed::get);
        Future<String> stuck = single.submit((Callable<String>) new Job("stuck", never));
        attempt(() -> stuck.get(5, MILLISECONDS));
        show(failed, stuck, stuck.cancel(true), stuck.cancel(true), stuck, stuck.isDone());
        attempt(stuck::get);
        attempt(() -> single.submit(Thread::interrupted).get());
        attempt(() -> single.invokeAny(List.of(() -> fail("first"), () -> "second")));
        attempt(() -> single.invokeAny(List.of(() -> fail("first"), () -> fail("last"))));
        attempt(() -> single.invokeAny(List.of()));
        attempt(() -> single.invokeAny(List.of(new Job("slow", never)), 5, MILLISECONDS));
        attempt(() -> single.invokeAll(List.of(new Job("slow", never), new Job("unstarted", gate)), 5, MILLISECONDS));
        CompletionService<String> service = new ExecutorCompletionService<>(single);
        service.submit(() -> { }, "result");
        show(service.take().get(), service.poll());
        CountDownLatch started = new CountDownLatch(1);
        single.execute(() -> { started.countDown(); new Job("running", never).run(); });
        single.execute(new Job("waiting", never));
        started.await();
        single.shutdown();
        show(single.awaitTermination(5, MILLISECONDS), single.shutdownNow(), single.awaitTermination(1, MINUTES));

        ScheduledThreadPoolExecutor clock = new ScheduledThreadPoolExecutor(1);
        AtomicInteger runs = new AtomicInteger();
        attempt(() -> clock.scheduleAtFixedRate(() -> { }, 0, 0, SECONDS));
        attempt(clock.scheduleAtFixedRate(() -> { if (runs.incrementAndGet() == 3) fail("third run"); }, 0, 1, MILLISECONDS)::get);
        ScheduledFuture<?> periodic = clock.scheduleWithFixedDelay(() -> { }, 1, 1, DAYS);
        ScheduledFuture<?> distant = clock.schedule(() -> { }, Long.MAX_VALUE, DAYS);
        ScheduledFuture<String> soon = clock.schedule(Main::name, 20, MILLISECONDS);
        show(runs, periodic.getDelay(HOURS), soon.compareTo(periodic), distant.compareTo(periodic), distant.cancel(false));
        clock.shutdown();
        show(soon.get(), periodic.isCancelled(), clock.awaitTermination(1, MINUTES));

        ForkJoinPool forks = new ForkJoinPool(1);
        show(forks.toString(), forks.getParallelism(), ForkJoinTask.inForkJoinPool());
        ForkJoinTask<Object> direct = ForkJoinTask.adapt(() -> { throw new java.io.IOException("checked"); });
        attempt(direct::invoke);
        forks.execute(() -> fail("unwatched"));
        show(deaths.take(), direct.isCompletedAbnormally(), direct.cancel(true));
        show(forks.submit(() -> { ForkJoinTask<?> part = ForkJoinTask.adapt(() -> { }).fork(); return forks.awaitQuiescence(1, MINUTES) && part.isDone(); }).get(1, MINUTES));
        forks.shutdown();
        attempt(() -> forks.submit(() -> 1));
        show(forks.awaitTermination(1, MINUTES), forks.isTerminated());
    }

    static void stages() throws Exception {
        CompletableFuture<Integer> source = new CompletableFuture<>();
        List<String> order = new ArrayList<>();
        for (String outer : List.of("a", "b")) {
            CompletableFuture<Void> next = source.thenRun(() -> order.add(outer));
            for (int i : List.of(1, 2, 3)) next.thenRun(() -> order.add(outer + i)).thenRun(() -> order.add(outer + i + "x"));
        }
        source.thenRun(() -> order.add("cancelled")).cancel(true);
        show(source, source.getNow(-1), source.complete(1), source.complete(2), source, order);

        CompletableFuture<Integer> good = CompletableFuture.completedFuture(6), open = new CompletableFuture<>();
        CompletableFuture<Integer> bad = CompletableFuture.failedFuture(new java.io.IOException("bad")), cancelled = new CompletableFuture<>();
        cancelled.cancel(false);
        Executor direct = Runnable::run, refusing = task -> { throw new RejectedExecutionException("no"); };
        for (CompletableFuture<Integer> first : List.of(good, bad, cancelled)) {
            attempt(first::get);
            attempt(first::join);
            for (CompletableFuture<?> next : List.of(first.copy(), first.thenApplyAsync(n -> n / 0, direct), first.thenAcceptAsync(n -> { }, refusing),
                    first.thenCombine(good, Integer::sum), good.thenAcceptBoth(first, (x, y) -> { }), first.runAfterBoth(bad, () -> { }),
                    open.applyToEither(first, n -> -n), first.acceptEither(open, n -> { }), first.thenCompose(n -> bad), first.thenCompose(n -> open),
                    first.handle((n, e) -> n + " " + e), first.copy().exceptionally(e -> e.toString().length()), first.exceptionallyCompose(e -> good),
                    first.whenComplete((n, e) -> fail("watcher")), CompletableFuture.allOf(good, first), CompletableFuture.anyOf(open, first))) {
                show(next.isDone(), next.isCancelled(), next.handle((value, e) -> value + " " + e).getNow("pending"));
            }
            attempt(first.copy()::get);
        }
        attempt(() -> CompletableFuture.allOf().isDone() + " " + CompletableFuture.anyOf().isDone());
        attempt(() -> open.get(5, MILLISECONDS));
        attempt(open.copy().orTimeout(5, MILLISECONDS)::join);
        attempt(open.copy().completeOnTimeout(7, 5, MILLISECONDS)::join);
        attempt(CompletableFuture.supplyAsync(Main::name, CompletableFuture.delayedExecutor(1, MILLISECONDS, direct))::join);
        attempt(() -> CompletableFuture.runAsync(() -> { }, refusing));
        attempt(CompletableFuture.supplyAsync(() -> CompletableFuture.supplyAsync(() -> "nested").join())::join);
    }

    public static void main(String[] args) throws Exception {
        pools();
        stages();
    }
}
