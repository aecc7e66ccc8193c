package java.lang;

/** Ends a thread without a message. */
public class ThreadDeath extends Error {
    public ThreadDeath() {}
}
