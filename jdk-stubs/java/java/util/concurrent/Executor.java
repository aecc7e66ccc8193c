package java.util.concurrent;

/** Runs tasks, on whichever thread it sees fit. */
public interface Executor {
    void execute(Runnable task);
}
