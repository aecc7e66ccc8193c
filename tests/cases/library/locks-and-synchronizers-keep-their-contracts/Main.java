// Locks, conditions, semaphores and barriers: who may take them, in which order, and how a wait ends.
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;
import static java.util.concurrent.TimeUnit.*;

public class Main {
    interface Body { void run() throws Exception; }

    static void show(Object... parts) { System.out.println(Arrays.toString(parts).replaceAll("@[0-9a-f]+", "")); }

    static void attempt(Body body) {
        try { body.run(); } catch (Throwable e) { show(Thread.currentThread().getName(), e); }
    }

    /** Returns once the thread waits, or has ended. */
    static Thread parked(String name, Body body) throws InterruptedException {
        Thread thread = new Thread(() -> attempt(body), name);
        thread.start();
        while (thread.isAlive() && LockSupport.getBlocker(thread) == null) Thread.sleep(1);
        return thread;
    }

    static void join(Thread... threads) throws InterruptedException { for (Thread thread : threads) thread.join(); }

    static class Mutex extends AbstractQueuedSynchronizer {
        protected boolean tryAcquire(int n) { return compareAndSetState(0, 1); }
        protected boolean tryRelease(int n) { setState(0); return true; }
    }

    public static void main(String[] args) throws Exception {
        ReentrantLock lock = new ReentrantLock(true);
        Condition ready = lock.newCondition();
        attempt(lock::unlock);
        attempt(ready::signal);
        attempt(ready::await);
        attempt(() -> lock.hasWaiters(new ReentrantLock().newCondition()));
        lock.lock();
        lock.lock();
        List<String> order = new ArrayList<>();
        Body visit = () -> { lock.lockInterruptibly(); order.add(Thread.currentThread().getName()); lock.unlock(); };
        Thread a = parked("a", visit), b = parked("b", visit), c = parked("c", visit);
        show(lock, lock.getHoldCount(), lock.getQueueLength(), lock.hasQueuedThread(b), lock.isFair());
        b.interrupt();
        join(b);
        join(parked("timed", () -> show(lock.tryLock(), lock.tryLock(5, MILLISECONDS), lock.getHoldCount())));
        show(ready.await(5, MILLISECONDS), ready.awaitNanos(1000) <= 0, lock.getHoldCount());
        lock.unlock();
        lock.unlock();
        join(a, c);
        show(order, lock, lock.hasQueuedThreads());

        order.clear();
        Body wait = () -> {
            lock.lock();
            try { ready.await(); order.add(Thread.currentThread().getName() + Thread.interrupted()); } finally { lock.unlock(); }
        };
        a = parked("a", wait);
        b = parked("b", wait);
        c = parked("c", wait);
        a.interrupt();
        join(a);
        lock.lock();
        ready.signal();
        show(lock.getWaitQueueLength(ready), lock.getQueueLength());
        b.interrupt();
        ready.signalAll();
        lock.unlock();
        join(b, c);
        show(order);

        ReentrantReadWriteLock both = new ReentrantReadWriteLock();
        attempt(both.readLock()::unlock);
        attempt(both.writeLock()::unlock);
        attempt(both.readLock()::newCondition);
        both.writeLock().lock();
        both.readLock().lock();
        show(both, both.readLock(), both.writeLock());
        both.writeLock().unlock();
        a = parked("writer", () -> { both.writeLock().lock(); show("wrote"); both.writeLock().unlock(); });
        b = parked("reader", () -> { both.readLock().lock(); show("read after the waiting writer"); both.readLock().unlock(); });
        both.readLock().lock();
        show(both.writeLock().tryLock(), both.getReadHoldCount(), both.getQueueLength());
        both.readLock().unlock();
        both.readLock().unlock();
        join(a, b);

        StampedLock stamped = new StampedLock();
        long look = stamped.tryOptimisticRead(), stamp = stamped.readLock();
        show(stamped, stamped.validate(look), stamped.tryWriteLock(), stamped.validate(0));
        stamp = stamped.tryConvertToWriteLock(stamp);
        show(stamped, stamped.validate(look), stamped.tryOptimisticRead(), StampedLock.isWriteLockStamp(stamp));
        attempt(() -> stamped.unlockRead(look));
        stamped.unlock(stamped.tryConvertToReadLock(stamp));
        show(stamped, stamped.validate(look), stamped.validate(stamped.tryOptimisticRead()));

        Mutex mutex = new Mutex();
        mutex.acquire(1);
        a = parked("a", () -> { mutex.acquire(1); show("acquired", Thread.interrupted()); });
        a.interrupt();
        show(mutex, mutex.getFirstQueuedThread().getName(), mutex.hasContended(), mutex.hasQueuedPredecessors());
        mutex.release(1);
        join(a);
        attempt(() -> mutex.acquireShared(1));

        Semaphore permits = new Semaphore(-1, true);
        attempt(() -> permits.acquire(-1));
        a = parked("a", () -> permits.acquire(3));
        b = parked("b", permits::acquire);
        permits.release(2);
        show(permits, permits.tryAcquire(5, MILLISECONDS), permits.getQueueLength());
        a.interrupt();
        join(a, b);
        permits.release(Integer.MAX_VALUE);
        attempt(permits::release);
        show(permits.drainPermits(), permits.tryAcquire());

        CyclicBarrier barrier = new CyclicBarrier(2, () -> show("tripped by", Thread.currentThread().getName()));
        int[] index = new int[1];
        a = parked("a", () -> index[0] = barrier.await());
        show(barrier.getNumberWaiting(), barrier.await());
        join(a);
        attempt(() -> barrier.await(5, MILLISECONDS));
        attempt(barrier::await);
        show(index[0], barrier.isBroken(), barrier.getNumberWaiting());
        barrier.reset();
        a = parked("a", barrier::await);
        barrier.reset();
        join(a);
        CyclicBarrier failing = new CyclicBarrier(1, () -> { throw new IllegalStateException("action"); });
        attempt(failing::await);
        show(barrier.isBroken(), failing.isBroken());

        Phaser phaser = new Phaser(1) {
            protected boolean onAdvance(int phase, int parties) { show("phase", phase, parties); return phase == 1; }
        };
        phaser.register();
        a = parked("a", () -> { phaser.arriveAndAwaitAdvance(); phaser.arriveAndDeregister(); });
        show(phaser);
        attempt(() -> phaser.awaitAdvanceInterruptibly(0, 5, MILLISECONDS));
        show(phaser.arriveAndAwaitAdvance());
        join(a);
        show(phaser.arrive(), phaser.isTerminated(), phaser.getPhase(), phaser.register());
        attempt(() -> new Phaser().arrive());

        Exchanger<String> exchanger = new Exchanger<>();
        attempt(() -> exchanger.exchange("x", 5, MILLISECONDS));
        a = parked("a", () -> order.add(exchanger.exchange("from a")));
        show(exchanger.exchange(null));
        join(a);
        CountDownLatch latch = new CountDownLatch(1);
        show(order, latch, latch.await(1, MILLISECONDS));

        AtomicIntegerArray ints = new AtomicIntegerArray(new int[] {1, 2, 3});
        AtomicLongArray longs = new AtomicLongArray(2);
        AtomicReferenceArray<Object> objects = new AtomicReferenceArray<>(new String[] {"a", null});
        show(ints.incrementAndGet(0), ints.getAndSet(2, 9), ints.compareAndExchange(1, 2, 5), ints.updateAndGet(1, n -> n * n), ints);
        show(longs.addAndGet(1, 1L << 40), longs.compareAndSet(0, 1, 2), longs, objects.compareAndSet(1, null, 7), objects);
        attempt(() -> ints.get(3));
        attempt(() -> objects.set(-1, ""));
        AtomicStampedReference<String> aba = new AtomicStampedReference<>("a", 0);
        LongAccumulator most = new LongAccumulator(Math::max, Long.MIN_VALUE);
        DoubleAdder sum = new DoubleAdder();
        for (int n : new int[] {3, 9, 4}) { most.accumulate(n); sum.add(n / 2.0); }
        show(aba.compareAndSet("a", "b", 1, 2), aba.compareAndSet("a", "b", 0, 1), aba.getStamp(), most, sum, sum.intValue());
        attempt(() -> ThreadLocalRandom.current().setSeed(1));
        attempt(() -> ThreadLocalRandom.current().nextInt(3, 3));
        show(ThreadLocalRandom.current().ints(200, 1, 4).boxed().collect(TreeSet::new, TreeSet::add, TreeSet::addAll).toString());

        ThreadGroup group = new ThreadGroup("team") {
            public void uncaughtException(Thread thread, Throwable e) { show("the group hears of", thread, e); }
        };
        group.setMaxPriority(3);
        InheritableThreadLocal<String> name = new InheritableThreadLocal<>();
        name.set("inherited");
        Thread member = new Thread(new ThreadGroup(group, "inner"), () -> {
            while (!Thread.interrupted()) LockSupport.park();
            throw new IllegalStateException(name.get());
        }, "member");
        member.start();
        show(group, group.getParent(), group.getParent().getParent().getName(), group.activeCount(), group.activeGroupCount(), Thread.activeCount());
        group.list();
        group.interrupt();
        join(member);
        show(member, member.getThreadGroup(), group.activeCount());
    }
}
