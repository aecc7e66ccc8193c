package java.lang;

import java.util.ArrayList;
import java.util.List;
import jdk.internal.vm.Scope;

/** A named set of threads, in a tree of such sets. It lists nothing: each thread knows its group. */
public class ThreadGroup implements Thread.UncaughtExceptionHandler {
    static final ThreadGroup MAIN = new ThreadGroup(new ThreadGroup(), "main");

    private final ThreadGroup parent;
    private final String name;
    private volatile int maxPriority;
    /** Replaced whole, under the group's monitor. */
    private volatile ThreadGroup[] children = {};

    /** The root. */
    private ThreadGroup() {
        parent = null;
        name = "system";
        maxPriority = Thread.MAX_PRIORITY;
    }

    public ThreadGroup(String name) {
        this(Thread.currentThread().getThreadGroup(), name);
    }

    public ThreadGroup(ThreadGroup parent, String name) {
        this.parent = parent;
        this.name = name;
        maxPriority = parent.maxPriority;
        parent.adopt(this);
    }

    private synchronized void adopt(ThreadGroup child) {
        ThreadGroup[] more = new ThreadGroup[children.length + 1];
        System.arraycopy(children, 0, more, 0, children.length);
        more[children.length] = child;
        children = more;
    }

    public final String getName() {
        return name;
    }

    public final ThreadGroup getParent() {
        return parent;
    }

    public final boolean parentOf(ThreadGroup group) {
        while (group != null && group != this) group = group.parent;
        return group != null;
    }

    public final int getMaxPriority() {
        return maxPriority;
    }

    public final void setMaxPriority(int priority) {
        if (priority < Thread.MIN_PRIORITY || priority > Thread.MAX_PRIORITY) return;
        maxPriority = parent == null ? priority : Math.min(priority, parent.maxPriority);
        for (ThreadGroup child : children) child.setMaxPriority(priority);
    }

    private List<Thread> threads(boolean deep) {
        List<Thread> found = new ArrayList<>();
        for (Thread thread : Thread.all()) {
            if (thread.getThreadGroup() == this) found.add(thread);
        }
        if (!deep) return found;
        for (ThreadGroup child : children) found.addAll(child.threads(true));
        return found;
    }

    private List<ThreadGroup> groups(boolean deep) {
        List<ThreadGroup> found = new ArrayList<>(List.of(children));
        if (!deep) return found;
        for (ThreadGroup child : children) found.addAll(child.groups(true));
        return found;
    }

    private static <T> int fill(T[] into, List<T> found) {
        int count = Math.min(into.length, found.size());
        for (int i = 0; i < count; i++) into[i] = found.get(i);
        return count;
    }

    public int activeCount() {
        return threads(true).size();
    }

    public int activeGroupCount() {
        return groups(true).size();
    }

    public int enumerate(Thread[] into) {
        return fill(into, threads(true));
    }

    public int enumerate(Thread[] into, boolean deep) {
        return fill(into, threads(deep));
    }

    public int enumerate(ThreadGroup[] into) {
        return fill(into, groups(true));
    }

    public int enumerate(ThreadGroup[] into, boolean deep) {
        return fill(into, groups(deep));
    }

    public final void interrupt() {
        for (Thread thread : threads(true)) thread.interrupt();
    }

    public void list() {
        list("");
    }

    private void list(String indent) {
        System.out.println(indent + this);
        for (Thread thread : threads(false)) System.out.println(indent + "    " + thread);
        for (ThreadGroup child : children) child.list(indent + "    ");
    }

    /** What happens for a thread that has no handler of its own. */
    public void uncaughtException(Thread thread, Throwable thrown) {
        Thread.UncaughtExceptionHandler shared = Thread.getDefaultUncaughtExceptionHandler();
        if (parent != null) {
            parent.uncaughtException(thread, thrown);
        } else if (shared != null) {
            shared.uncaughtException(thread, thrown);
        } else if (!(thrown instanceof ThreadDeath)) {
            System.err.print("Exception in thread \"".concat(thread.getName()).concat("\" "));
            thrown.printStackTrace(System.err);
            Scope.explain(thrown);
        }
    }

    public String toString() {
        return getClass().getName() + "[name=" + name + ",maxpri=" + maxPriority + "]";
    }
}
