package java.util.concurrent;

import java.util.ArrayDeque;
import java.util.Iterator;

/** Forked tasks that have not started. Whoever takes one out must run it. */
final class TaskDeque {
    private final ArrayDeque<ForkJoinTask<?>> tasks = new ArrayDeque<>();

    synchronized void add(ForkJoinTask<?> task) {
        task.home = this;
        tasks.addLast(task);
    }

    synchronized ForkJoinTask<?> takeNewest() { return tasks.pollLast(); }
    synchronized ForkJoinTask<?> takeOldest() { return tasks.pollFirst(); }
    synchronized int size() { return tasks.size(); }

    synchronized boolean take(ForkJoinTask<?> task) {
        for (Iterator<ForkJoinTask<?>> cursor = tasks.descendingIterator(); cursor.hasNext(); ) {
            if (cursor.next() == task) {
                cursor.remove();
                return true;
            }
        }
        return false;
    }
}
