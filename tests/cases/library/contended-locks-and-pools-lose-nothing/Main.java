// Many threads at once, with time-outs and interrupts among them: no update, element, task or wake-up is lost.
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;
import static java.util.concurrent.TimeUnit.*;

public class Main {
    static final int THREADS = 4, ROUNDS = Integer.getInteger("rounds", 100);
    static int guarded, copy;

    interface Step { void take(int thread, int round) throws Exception; }

    static void together(Step step) throws Exception {
        ExecutorService pool = Executors.newCachedThreadPool();
        CyclicBarrier start = new CyclicBarrier(THREADS);
        List<Callable<Void>> tasks = new ArrayList<>();
        for (int i = 0; i < THREADS; i++) {
            int thread = i;
            tasks.add(() -> {
                start.await();
                for (int round = 0; round < ROUNDS; round++) step.take(thread, round);
                return null;
            });
        }
        for (Future<Void> task : pool.invokeAll(tasks)) task.get();
        pool.shutdown();
        if (!pool.awaitTermination(1, MINUTES)) throw new AssertionError();
    }

    static void increment() {
        int seen = guarded;
        if (seen % 16 == 0) Thread.yield();
        guarded = seen + 1;
    }

    static void report(String what, long count) {
        System.out.println(what + " " + (count == THREADS * ROUNDS ? "complete" : count));
        guarded = 0;
    }

    static class Sum extends RecursiveTask<Integer> {
        final int from, to;
        Sum(int from, int to) { this.from = from; this.to = to; }

        protected Integer compute() {
            if (to - from == 1) return 1;
            Sum left = new Sum(from, (from + to) / 2), right = new Sum((from + to) / 2, to);
            left.fork();
            right.fork();
            return left.join() + right.join();
        }
    }

    public static void main(String[] args) throws Exception {
        for (Lock lock : List.of(new ReentrantLock(), new ReentrantLock(true))) {
            together((thread, round) -> {
                if (thread % 2 == 0) lock.lock();
                else while (!lock.tryLock(round % 50, MICROSECONDS)) continue;
                increment();
                lock.unlock();
            });
            report("lock", guarded);
        }
        Semaphore one = new Semaphore(1);
        together((thread, round) -> {
            if (thread % 2 == 0) one.acquire();
            else while (!one.tryAcquire(round % 50, MICROSECONDS)) continue;
            increment();
            one.release();
        });
        report("semaphore", guarded);
        ReadWriteLock both = new ReentrantReadWriteLock();
        together((thread, round) -> {
            both.writeLock().lock();
            increment();
            copy = guarded;
            both.writeLock().unlock();
            both.readLock().lock();
            if (copy != guarded) throw new AssertionError();
            both.readLock().unlock();
        });
        report("read and write", guarded);

        LongAdder count = new LongAdder();
        for (BlockingQueue<Integer> queue : List.<BlockingQueue<Integer>>of(new ArrayBlockingQueue<>(1), new LinkedBlockingQueue<>(),
                new LinkedBlockingDeque<>(2), new PriorityBlockingQueue<>(), new SynchronousQueue<>(), new SynchronousQueue<>(true))) {
            together((thread, round) -> {
                Integer taken = null;
                switch (thread) {
                    case 0 -> queue.put(1);
                    case 1 -> { for (long wait = 20; !queue.offer(3, wait, MICROSECONDS); ) wait *= 2; }
                    case 2 -> count.add(queue.take());
                    default -> { for (long wait = 20; (taken = queue.poll(wait, MICROSECONDS)) == null; ) wait *= 2; count.add(taken); }
                }
            });
            report(queue.getClass().getSimpleName(), count.sumThenReset());
        }
        Queue<Integer> free = new ConcurrentLinkedQueue<>();
        together((thread, round) -> {
            free.add(round);
            for (int element : free) if (element < 0) throw new AssertionError();
            if (free.poll() != null) count.increment();
        });
        report("lock-free queue", count.sumThenReset() + free.size());
        Phaser phaser = new Phaser(THREADS);
        together((thread, round) -> { if (phaser.arriveAndAwaitAdvance() == round + 1) count.increment(); });
        report("phaser", count.sumThenReset());

        // Threads come and go all the time in this pool.
        ThreadPoolExecutor restless = new ThreadPoolExecutor(0, 2, 1, MICROSECONDS, new ArrayBlockingQueue<>(2), new ThreadPoolExecutor.CallerRunsPolicy());
        together((thread, round) -> restless.submit(count::increment).get());
        restless.shutdown();
        report("pool " + restless.awaitTermination(1, MINUTES), count.sumThenReset());
        ScheduledExecutorService clock = Executors.newScheduledThreadPool(2);
        together((thread, round) -> clock.schedule(count::increment, round % 7, MILLISECONDS));
        clock.shutdown();
        report("scheduled " + clock.awaitTermination(1, MINUTES), count.sumThenReset());
        ForkJoinPool forks = new ForkJoinPool(3);
        together((thread, round) -> count.add(CompletableFuture.supplyAsync(() -> 3, forks)
                .thenCombine(CompletableFuture.supplyAsync(() -> 2, forks), (x, y) -> x - y).join()));
        report("stages", count.sumThenReset());
        report("fork and join", forks.invoke(new Sum(0, THREADS * ROUNDS)));
        CompletableFuture<Integer> source = new CompletableFuture<>(), chain = source;
        for (int i = 0; i < THREADS * ROUNDS * 50; i++) chain = chain.thenCompose(CompletableFuture::completedFuture).thenApply(n -> n + 1);
        source.complete(0);
        report("a chain too long for recursion", chain.join() / 50);
        forks.shutdown();
        System.out.println(forks.awaitTermination(1, MINUTES));
    }
}
