package java.lang;

/** Named by a constructor of Thread, to which programs pass null. Groups themselves need a JDK. */
public class ThreadGroup {
    private ThreadGroup() {}
}
